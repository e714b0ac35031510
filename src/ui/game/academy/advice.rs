//! The next sensible thing to do, one click away.

use super::{Page, Pager};
use crate::bots::{advice, fortress_level, frontier};
use crate::rules::campaign::Campaign;
use crate::rules::{Action, Point};

use crate::ui::game::parts::{Button, Ui};
use yew::prelude::*;

/// What the action is for, and the word on its button.
fn explain(ui: &Ui, campaign: &Campaign, action: Action) -> Option<(String, &'static str)> {
    let content = ui.content();
    let item_name = |item: &str| content.items.get(item).map(|item| ui.name(&item.label));
    let region_at = |x, y| campaign.known_world().site_at(Point { x, y }).map(|site| site.region);
    let (text, verb) = match action {
        Action::Feast => (ui.say(FEAST).into(), DO_FEAST),
        Action::Enlarge => (ui.say(ENLARGE).into(), DO_ENLARGE),
        Action::Outfit => (ui.say(OUTFIT).into(), DO_OUTFIT),
        Action::CashIn => {
            (ui.fill(CASH_IN, &[&ui.view().gear().surplus(content, campaign.warehouse()).value(content)]), DO_CASH_IN)
        }
        Action::Raid { map, tier } => {
            (ui.fill(RAID, &[&ui.name(&content.map_info.get(&map)?.label), &tier]), DO_TRAVEL)
        }
        Action::Challenge { stage } => (ui.fill(CHALLENGE, &[&stage]), DO_CHALLENGE),
        Action::Grow { .. } => (ui.say(GROW).into(), DO_ENHANCE),
        Action::Tidy => (ui.say(TIDY).into(), DO_TIDY),
        Action::Enhance { item } => (ui.fill(ENHANCE, &[&item_name(&item)?]), DO_ENHANCE),
        Action::Buy { item } => (ui.fill(BUY, &[&item_name(&item)?, &content.items.get(&item)?.price]), DO_BUY),
        Action::Raise { x, y } => (ui.fill(RAISE, &[&ui.name(&content.regions[region_at(x, y)?].label)]), DO_RAISE),
        Action::Ship { item, .. } => (ui.fill(SHIP, &[&item_name(&item)?]), DO_SHIP),
        Action::Embark { ruin, .. } => {
            let ruin = &campaign.node_at(ruin)?.ruin;
            (
                ui.fill(EMBARK, &[&ui.name(&content.archetypes[ruin.archetype].label), &content.tiers[ruin.tier].tier]),
                DO_EMBARK,
            )
        }
        Action::Travel { x, y } => {
            let (here, next) = (region_at(x, y)?, frontier(content, campaign.known_world(), ui.view().squad.level()));
            let (phrase, region) = match campaign.known_world().is_conquered(next) {
                _ if here != next => (FIND, &content.regions[next]),
                true => (TRAIN, &content.regions[here]),
                false => (CONQUER, &content.regions[here]),
            };
            (ui.fill(phrase, &[&ui.name(&region.label), &fortress_level(content, region)]), DO_TRAVEL)
        }
        _ => return None,
    };
    Some((text, ui.say(verb)))
}

pub(super) fn advice_bar(ui: &Ui, campaign: &Campaign, pager: &Pager) -> Html {
    let advice = advice(ui.view(), true).and_then(|action| Some((action, explain(ui, campaign, action)?)));
    let Some((action, (text, verb))) = advice else { return Html::default() };
    html! {
        <footer class="advice plate">
            <p tabindex="0"><b>{ ui.say(NEXT) }</b>{ text }</p>
            if let Action::Embark { ruin, .. } = action {
                <Button onclick={pager.to(Page::Prepare(ruin))} keys="KeyP">{ ui.say(PREPARE) }</Button>
            }
            <Button class="primary" onclick={ui.choose(action)} keys="Enter" test="advice" face={ui.step.to_string()}>{ verb }</Button>
        </footer>
    }
}

phrases! {
    OUTFIT: "The warehouse has better equipment than the squad wears.", "창고에 더 좋은 장비가 있습니다.";
    DO_OUTFIT: "Equip", "장착";
    CASH_IN: "Goods and outdone equipment would sell for {0} gold.", "물품과 남는 장비를 팔면 {0}골드를 받습니다.";
    DO_CASH_IN: "Sell", "판매";
    RAID: "Raid {0} (tier {1}) for equipment.", "{0}(티어 {1}) 레이드에서 장비를 구하세요.";
    CHALLENGE: "Try Stage {0}: its stars raise your rank.", "스테이지 {0}에 도전하세요. 별을 얻으면 계급이 오릅니다.";
    DO_CHALLENGE: "Play", "도전";
    GROW: "The next stage expects more growth, and you can afford it.", "다음 스테이지에 필요한 성장을 올릴 수 있습니다.";
    NEXT: "Next", "다음";
    PREPARE: "Prepare", "출정 준비";
    FEAST: "Turn your chimera meat into experience.", "키메라 고기로 만찬을 열어 경험치를 얻으세요.";
    DO_FEAST: "Feast", "만찬";
    ENLARGE: "You can afford a larger backpack.", "배낭을 넓힐 수 있습니다.";
    DO_ENLARGE: "Enlarge", "확장";
    TIDY: "Your gear could be packed better.", "배낭을 더 알차게 꾸릴 수 있습니다.";
    DO_TIDY: "Pack for me", "자동 배치";
    ENHANCE: "You have what it takes to enhance the {0}.", "{0:을} 강화할 재료가 모였습니다.";
    DO_ENHANCE: "Enhance", "강화";
    BUY: "{0} would strengthen the backpack, for {1} gold.", "{0:을} 사면 배낭이 강해집니다 ({1}골드).";
    DO_BUY: "Buy", "구매";
    RAISE: "{0} has a ruin with no summon circle. An outpost would help.", "{0}에 소환진이 닿지 않는 유적이 있습니다. 거점을 키우세요.";
    DO_RAISE: "Build", "건설";
    SHIP: "Ship a spare {0} to your outpost, to be summoned in ruins.", "남는 {0:을} 거점에 보내 두면 유적에서 소환할 수 있습니다.";
    DO_SHIP: "Ship", "운송";
    EMBARK: "{0} (tier {1}) suits the squad, and its boss guards a prize.", "{0}(티어 {1})에 도전할 때입니다. 보스가 보상을 지키고 있습니다.";
    DO_EMBARK: "Depart", "출정";
    CONQUER: "Explore {0}, and take its fortress from Lv {1}.", "{0:을} 탐험하고, Lv {1}부터 요새를 공략하세요.";
    TRAIN: "Gain a few more levels in {0} before moving on.", "다음 지역에 가기 전에 {0}에서 레벨을 더 올리세요.";
    FIND: "Follow the road onward, and find the waystone of {0}.", "길을 따라가 {0}의 이정표를 찾으세요.";
    DO_TRAVEL: "Set out", "출발";
}
