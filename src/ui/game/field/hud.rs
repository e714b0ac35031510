//! The time, the ground underfoot, and the field's controls.

use super::quest::{explore_button, quest};
use crate::content::Daytime;
use crate::rules::field::Field;
use crate::rules::{Action, Point};
use crate::ui::game::parts::{Button, Ui, days, icon, on_click};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

pub fn hud(ui: &Ui, field: &Field, tile: Point) -> Html {
    let (content, known_world) = (ui.content(), field.known_world());
    let (sky, time) =
        if known_world.daytime(content) == Daytime::Night { (icon("moon"), NIGHT) } else { (icon("sun"), DAY) };
    let underfoot = known_world.tag(content, tile).map(|tag| {
        let biome = &content.biomes[content.terrain[tag].biome];
        let phrase = if biome.steps > 1 { SLOW_GOING } else { UNDERFOOT };
        ui.fill(phrase, &[&ui.name(&biome.label), &(ui.view().encounter_rate(tag) / 100), &biome.steps])
    });
    let (days_left, (hour, hours)) = (ui.view().days_left(), known_world.hour(content));
    let camp = match ui.view().squad.health_percent(content) >= 100 || field.days_left(content) == Some(1) {
        true => on_click(|| store::set_dialog(Some(Dialog::Camp))),
        false => ui.act(Action::Rest),
    };
    let food = field.days_left(content).filter(|&days| Some(days) < days_left);
    let dusk = 100 * content.settings.day_steps as u64 / hours;
    let exploring = ui.allows(Action::Leave);
    let omen = known_world.omen(content).map(|omen| &content.omens[omen]).filter(|omen| omen.rate_percent != 0);
    let [rank, items] = ui.view().rate_modifiers();
    let modifiers =
        [(icon("rank-3"), ui.say(RANK).to_owned(), rank), (icon("backpack"), ui.say(ITEMS).to_owned(), items)];
    let modifiers =
        modifiers.into_iter().chain(omen.map(|omen| (icon(&omen.icon.0), ui.name(&omen.label), omen.rate_percent)));
    let modifier = |(emblem, name, percent): (Html, String, i32)| {
        (percent != 0).then(|| html! { <span class="pill" title={ui.say(MODIFIER)}>{ emblem }{ format!("{name} {percent:+}%") }</span> })
    };
    html! {
        <>
            <div class="hud top">
                <span class={classes!("pill", "hour", days_left.filter(|&days| days <= content.policy.last_days).map(|_| "near"))} data-testid="hour"
                    style={format!("--hour:{}%;--dusk:{dusk}%", 100 * hour / hours)} title={ui.fill(UNTIL_DAWN, &[&(hours - hour)])}>
                    { sky }{ ui.fill(time, &[&known_world.day(content)]) }
                    { for days_left.map(|left| html! { <>{ icon("spiked-dragon-head") }{ ui.fill(LEFT, &[&days(ui.lang, left)]) }</> }) }
                </span>
                { for food.map(|left| html! { <span class="pill" data-testid="food" title={ui.say(FOOD_HELP)}>{ icon("sliced-bread") }{ days(ui.lang, left) }</span> }) }
                <span class="pill" data-testid="underfoot">{ underfoot }</span>
                { for modifiers.filter_map(modifier) }
                { quest(ui, field) }
            </div>
            <div class="hud bottom">
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Map)))} keys="KeyM" test="open-map">{ ui.say(MAP) }</Button>
                <Button onclick={camp} keys="KeyC" disabled={!ui.allows(Action::Rest)} test="camp" title={ui.say(CAMP_HELP)}>
                    { icon("campfire") }{ ui.fill(CAMP, &[&ui.view().camps_left()]) }
                </Button>
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Leave)))} keys="KeyH" disabled={!exploring} test="leave">{ ui.say(HOME) }</Button>
                { explore_button(ui) }
            </div>
        </>
    }
}

phrases! {
    DAY: "Day {0}", "{0}일째 낮";
    NIGHT: "Night {0}", "{0}일째 밤";
    UNDERFOOT: "{0} · {1}% encounters", "{0} · 조우 확률 {1}%";
    SLOW_GOING: "{0} · {1}% encounters · time ×{2}", "{0} · 조우 확률 {1}% · 시간 ×{2}";
    FOOD_HELP: "Food left, counting today. When it is gone, the squad goes home.", "오늘을 포함해 남은 식량입니다. 다 떨어지면 귀환합니다.";
    LEFT: "{0} left", "{0} 남음";
    UNTIL_DAWN: "Dawn is {0} tiles of road away. At night, woods, ruins and ash have stronger monsters.", "새벽까지 길로 {0}칸 남았습니다. 밤에는 숲과 유적, 잿더미에 더 강한 몬스터가 나옵니다.";
    CAMP: "Camp ×{0}", "야영 ×{0}";
    CAMP_HELP: "Heals everyone, raises the fallen and waits for dawn", "모두 회복하고 쓰러진 영웅도 일으킨 뒤 아침을 맞습니다";
    MAP: "Map", "지도";
    RANK: "Rank", "계급";
    ITEMS: "Items", "아이템";
    MODIFIER: "Changes the encounter rate", "조우 확률 보정";
    HOME: "Go home", "귀환";
}
