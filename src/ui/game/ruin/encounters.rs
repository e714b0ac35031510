//! Event rooms and summon circles.

use super::choices::{answer, lasting_effects};
use crate::content::{EventOption, Id, Item, RuinEvent};
use crate::rules::Action;
use crate::rules::ruin::Ruin;
use crate::ui::game::items::{item_summary, outline};
use crate::ui::game::parts::{Button, Ui, icon, tint};
use yew::prelude::*;

fn sheet(ui: &Ui, test: &'static str, [emblem, options]: [Html; 2], title: String, text: String) -> Html {
    html! {
        <div class="sheet told" data-testid={test}>
            <p class="tale">{ emblem }<span><b>{ title }</b>{ text }</span></p>
            <div class="options">{ options }</div>
            <Button onclick={ui.choose(Action::Proceed)} keys="Digit0" test="walk-on">{ ui.say(WALK_ON) }</Button>
        </div>
    }
}

#[inline(never)]
pub fn event(ui: &Ui, id: Id<RuinEvent>) -> Html {
    let (content, event) = (ui.content(), &ui.content().events[id]);
    let options =
        (1..).zip(content.event_options.rows().iter().filter(|option| option.event == id)).map(|(number, option)| {
            answer(
                ui,
                number,
                "event-option",
                Action::Choose { option: option.id },
                ui.name(&option.label).into(),
                terms(ui, option),
            )
        });
    sheet(
        ui,
        "event-choice",
        [icon(&event.icon.0), options.collect()],
        ui.name(&event.label),
        ui.lang.text(&event.text_en, &event.text_ko),
    )
}

/// Everything that an option costs and gives, before it is chosen.
fn terms(ui: &Ui, option: &EventOption) -> Html {
    let item_name = |&item: &Id<Item>| ui.name(&ui.content().items[item].label);
    let amounts = |amounts: &[(_, i32)]| -> Vec<String> {
        amounts.iter().filter(|(_, amount)| *amount > 0).map(|(phrase, amount)| ui.fill(*phrase, &[amount])).collect()
    };
    let mut costs = amounts(&[(PAY_GOLD, option.gold_cost), (PAY_OCHL, option.ochl_cost)]);
    costs.extend(
        option
            .item_cost
            .iter()
            .map(|item| format!("{} −1", item_name(item)))
            .chain(option.ambush.then(|| ui.say(AMBUSH).into())),
    );
    let mut gains = amounts(&[
        (PICKS, option.picks),
        (CHESTS, option.chests),
        (GOLD, option.gold),
        (OCHL, option.ochl),
        (SURVEY, option.survey),
    ]);
    gains.extend(option.items.chunk_by(|a, b| a == b).map(|same| format!("{} +{}", item_name(&same[0]), same.len())));
    let gains = if option.chance < 100 {
        ui.fill(BY_CHANCE, &[&option.chance, &gains.join(" · ")])
    } else {
        gains.join(" · ")
    };
    html! {
        <>
            if !costs.is_empty() { <span class="bad">{ costs.join(" · ") }</span> }
            { lasting_effects(ui, option.toll_percent, [None, option.burden, option.boss_ability]) }
            if !gains.is_empty() { <span class="good">{ gains }</span> }
            { lasting_effects(ui, 0, [option.squad_ability, None, None]) }
        </>
    }
}

#[inline(never)]
pub fn summon(ui: &Ui, ruin: &Ruin, offers: &[Id<Item>]) -> Html {
    let content = ui.content();
    let options = (1..).zip(offers).map(|(number, &id)| {
        let item = &content.items[id];
        let title = html! { <><span style={tint(&item.color)} class="tinted">{ icon(&item.icon.0) }</span>{ ui.name(&item.label) }{ outline(item, 0) }</> };
        let summary = item_summary(ui, id, ui.view().backpack.enhancement(id));
        let details = html! { <><span>{ summary }</span><span class="bad">{ ui.fill(PAY_OCHL, &[&Ruin::summon_cost(content, id)]) }</span></> };
        answer(ui, number, "summon", Action::Summon { item: item.id }, title, details)
    });
    let (title, text) = match offers {
        _ if !ruin.is_supported() => (NO_CIRCLE, ui.say(DARK).into()),
        [] => (RECALL, ui.say(NOTHING_LEFT).into()),
        _ => (RECALL, ui.fill(RECALL_TEXT, &[&ruin.ochl()])),
    };
    sheet(ui, "summon-choice", [icon("magic-portal"), options.collect()], ui.say(title).into(), text)
}

phrases! {
    WALK_ON: "Walk on", "지나가기";
    PAY_GOLD: "Gold −{0}", "골드 −{0}";
    PAY_OCHL: "Ochl −{0}", "오클 −{0}";
    AMBUSH: "An elite attacks; it guards a chest", "보물상자를 지키는 엘리트와 전투";
    PICKS: "Card picks +{0}", "카드 선택 +{0}";
    CHESTS: "Chests +{0}", "보물상자 +{0}";
    GOLD: "Gold +{0}", "골드 +{0}";
    OCHL: "Ochl +{0}", "오클 +{0}";
    SURVEY: "Sight +{0}", "시야 +{0}";
    BY_CHANCE: "{0}% chance: {1}", "{0}% 확률로 {1}";
    RECALL: "Warehouse Recall", "창고 소환";
    RECALL_TEXT: "Summon copies for this expedition. You have {0} ochl.", "이번 탐사 동안 쓸 복사본을 소환합니다. 보유 오클 {0}.";
    NOTHING_LEFT: "The warehouse has nothing more to offer.", "창고에서 더 불러올 것이 없습니다.";
    NO_CIRCLE: "No Summon Circle", "소환진 없음";
    DARK: "No warehouse reaches this far, and the circle stays dark.", "지원하는 창고가 없어 마법진이 빛나지 않습니다.";
}
