//! The preparation screen: support, backpack and squad, then departure.

use super::plans::terms;
use super::squad::SquadEditor;
use crate::rules::campaign::Supporter;
use crate::rules::{Action, Point};
use crate::ui::game::items::{BackpackEditor, stock_chips};
use crate::ui::game::parts::{Button, Ui, diorama, heading, on_click, section, tint};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PrepareProps {
    pub ui: Ui,
    pub ruin: Point,
    pub back: Callback<MouseEvent>,
}

#[component]
pub fn Prepare(PrepareProps { ui, ruin, back }: &PrepareProps) -> Html {
    let preferred = use_state(|| None::<Point>);
    let (view, content) = (ui.view(), ui.content());
    let Some(node) = view.campaign().and_then(|campaign| campaign.node_at(*ruin)) else { return Html::default() };
    let (archetype, tier) = (&content.archetypes[node.ruin.archetype], &content.tiers[node.ruin.tier]);
    let (mut circles, choices) = (view.circles_over(*ruin), view.support_choices(*ruin));
    circles.retain(|circle| circle.lacks_mage || choices.contains(&Some(circle.at)));
    let support = circles.iter().filter(|circle| !circle.lacks_mage).min_by_key(|circle| Some(circle.at) != *preferred);

    let choice = |circle: &Supporter| {
        let (prefer, at) = (preferred.setter(), circle.at);
        let name = circle.outpost_level.map_or(ui.say(ACADEMY).into(), |level| ui.fill(OUTPOST, &[&level]));
        html! {
            <button type="button" class="button" data-testid="supporter" disabled={circle.lacks_mage} aria-pressed={(Some(circle) == support).to_string()}
                onclick={on_click(move || prefer.set(Some(at)))}>{ name }if circle.lacks_mage { { ui.say(LACKS_MAGE) } }</button>
        }
    };
    let recall = html! {
        <>
            if !circles.is_empty() { <div class="supporters">{ for circles.iter().map(choice) }</div> }
            if let Some(support) = support {
                <div data-testid="recall-stock">{ stock_chips(ui, support.stock.iter().filter(|&(item, _)| content.items[item].is_gear())) }</div>
                <p class="note">{ ui.say(if support.stock.iter().any(|(item, _)| content.items[item].is_gear()) { RECALL_HELP } else { NOTHING_SPARE }) }</p>
            } else {
                <p class="note">{ ui.say(NO_CIRCLE_HELP) }</p>
            }
        </>
    };
    let embark = Action::Embark { ruin: *ruin, support: support.map(|support| support.at) };
    let gimmick = &content.gimmicks[archetype.gimmick];
    html! {
        <div class="academy prepare" data-testid="prepare-screen" style={tint(&archetype.color)}>
            <div class="academy-page plate">
                <div class="destination">
                    { diorama(&archetype.id, None, Some(&content.monsters[archetype.boss])) }
                    { heading(ui.fill(EXPEDITION, &[&ui.name(&archetype.label)]), ui.fill(ABOUT, &[&tier.tier, &tier.squad_level, &ui.lang.text(&gimmick.text_en, &gimmick.text_ko)])) }
                </div>
                { section("recall", ui.say(if support.is_some() { RECALL } else { NO_CIRCLE }), recall) }
                { section("", ui.say(BACKPACK), html! { <BackpackEditor ui={ui.clone()} spares={ui.say(WAREHOUSE)} /> }) }
                { section("", ui.say(SQUAD), html! { <SquadEditor ui={ui.clone()} /> }) }
            </div>
            <footer class="advice">
                <Button onclick={back} keys="Escape" test="back">{ ui.say(BACK) }</Button>
                <p tabindex="0">{ terms(ui, embark) }</p>
                <Button class="primary" keys="Enter" test="embark" onclick={ui.act(embark)} disabled={!ui.allows(embark)}>
                    { ui.say(DEPART) }
                </Button>
            </footer>
        </div>
    }
}

phrases! {
    EXPEDITION: "Expedition: {0}", "출정 준비: {0}";
    ABOUT: "Tier {0} · Lv {1}+ · {2}", "티어 {0} · 권장 Lv {1} · {2}";
    RECALL: "Warehouse Recall", "창고 소환";
    RECALL_HELP: "Summon circles will offer copies of the spare gear in this warehouse. The originals stay safe.",
        "유적의 소환진에서 이 창고에 있는 장비의 복사본을 불러올 수 있습니다. 원본은 그대로 남습니다.";
    NOTHING_SPARE: "This warehouse has no spare gear, so summon circles will have nothing to offer.",
        "이 창고에는 남는 장비가 없어 소환진에서 불러올 것이 없습니다.";
    NO_CIRCLE: "No Summon Circle", "소환진 없음";
    NO_CIRCLE_HELP: "No warehouse supports this ruin, so you will have only what you pack and find.",
        "이 유적을 지원하는 창고가 없습니다. 챙겨 간 것과 안에서 찾은 것만 쓸 수 있습니다.";
    ACADEMY: "Academy", "아카데미";
    OUTPOST: "Outpost Lv {0}", "거점 Lv {0}";
    LACKS_MAGE: " (needs a mage)", " (마법사 필요)";
    WAREHOUSE: "Academy warehouse", "아카데미 창고";
    BACKPACK: "Backpack", "배낭";
    SQUAD: "Squad", "소대 편성";
    BACK: "Back", "뒤로";
    DEPART: "Depart", "출정";
}
