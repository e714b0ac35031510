//! What lies behind each door that the squad can take.

use super::chart::Chart;
use super::outlook::{Outlook, boss_odds, boss_trick};
use super::prize_icon;
use crate::bots::Forecast;
use crate::content::{Pack, Prize, RoomKind};
use crate::rules::Action;
use crate::ui::game::parts::{Ui, icon};
use crate::words::Bearer;
use yew::prelude::*;

pub fn doors(ui: &Ui, chart: &Chart, outlook: &Outlook) -> Html {
    let content = ui.content();
    let door = |(number, &index): (usize, &usize)| {
        let (room, forecast) = (chart.rooms[index], outlook.get(index));
        let (pack, is_boss) = (room.door.pack.map(|pack| &content.packs[pack]), room.kind == Some(RoomKind::Boss));
        let prize = room.door.prize.filter(|_| !chart.ruin.is_looted(index)).map(|prize| &content.prizes[prize]);
        let (trick, told) =
            if is_boss { boss_trick(ui, chart) } else { pack.map(|pack| trick(ui, pack)).unwrap_or_default() };
        let stakes = forecast.map(|forecast| if is_boss { boss_odds(ui, forecast) } else { cost(ui, forecast) });
        // The room on the map is the same choice, and has its key.
        html! {
            <button type="button" class={classes!("door", "plate", pack.filter(|pack| pack.elite).map(|_| "elite"))} data-testid="door" data-face={ui.step.to_string()}
                data-pack={pack.map(|pack| pack.id.to_string())} data-prize={prize.map(|prize| prize.id.to_string())} onclick={ui.act(Action::Enter { room: room.id })}>
                <span class="sight">{ chart.picture(index) }</span>
                <b><span class="number">{ number }</span>{ chart.name(index) }</b>
                if !trick.is_empty() {
                    <span class="stakes">
                        <span class="trick">if pack.is_some_and(|pack| pack.elite) { <em>{ ui.say(ELITE) }</em> }{ trick }<i>{ format!(": {told}") }</i></span>
                        <span class="cost" data-testid="door-cost">{ for stakes }</span>
                    </span>
                }
                <span class="promise">{ prize.map_or_else(|| promise(ui, chart, index).into(), |prize| won(ui, prize, room.kind == Some(RoomKind::Elite))) }</span>
            </button>
        }
    };
    html! { <div class="doors">{ for (1..).zip(&chart.exits).map(door) }</div> }
}

fn trick(ui: &Ui, pack: &Pack) -> (String, String) {
    (ui.name(&ui.content().abilities[pack.trick].label), ui.voice().of(Bearer::Monster).ability(pack.trick))
}

fn cost(ui: &Ui, forecast: &Forecast) -> String {
    match forecast.win_percent() {
        100 => ui.fill(COST, &[&forecast.cost_percent()]),
        wins => ui.fill(RISK, &[&wins]),
    }
}

fn would_awaken(ui: &Ui) -> bool {
    ui.view().build.recipes(ui.content()).any(|recipe| recipe.is_ready())
}

/// An elite's own pick and chest come on top of its prize.
fn won(ui: &Ui, prize: &Prize, is_elite: bool) -> Html {
    let name = ui.name(&prize.label);
    html! {
        <>
            { prize_icon(ui.content(), prize) }
            { if is_elite { ui.fill(AND_ELITE, &[&name]) } else { name } }
            if (is_elite || prize.chests > 0) && would_awaken(ui) { <strong>{ icon("sparkles") }{ ui.say(AWAKENS) }</strong> }
        </>
    }
}

fn promise(ui: &Ui, chart: &Chart, room: usize) -> String {
    let phrase = match chart.rooms[room].kind {
        _ if chart.ruin.is_looted(room) => EMPTY,
        None | Some(RoomKind::Entry) => UNSEEN,
        Some(RoomKind::Combat) => COMBAT,
        Some(RoomKind::Elite) => HARD_FIGHT,
        Some(RoomKind::Treasure) if would_awaken(ui) => AWAKENING_CHEST,
        Some(RoomKind::Treasure) => TREASURE,
        Some(RoomKind::Camp) => CAMP,
        Some(RoomKind::Summon) if !chart.ruin.is_supported() => DARK_CIRCLE,
        Some(RoomKind::Summon) => SUMMON,
        Some(RoomKind::Event) => EVENT,
        Some(RoomKind::Switch) => SWITCH,
        Some(RoomKind::Boss) => BOSS,
    };
    ui.fill(phrase, &[&chart.ruin.camp_healing(ui.content())])
}

phrases! {
    COST: "−{0}% HP", "HP −{0}%";
    RISK: "{0}% to win", "승률 {0}%";
    ELITE: "Elite", "엘리트";
    AND_ELITE: "{0}, a card, a chest", "{0}·카드·보물상자";
    AWAKENS: "Awakens!", "각성!";
    EMPTY: "Nothing is left", "남은 것이 없음";
    UNSEEN: "Too dark to see", "어두워 보이지 않음";
    COMBAT: "Win card EXP", "싸워서 카드 경험치 획득";
    HARD_FIGHT: "A hard fight: win a chest", "강적을 이기면 보물상자";
    TREASURE: "A chest and an artefact, with no fight", "싸움 없이 보물상자와 아티팩트";
    AWAKENING_CHEST: "Its chest awakens a card", "보물상자에서 카드가 각성";
    CAMP: "Heal {0}%, or train", "HP {0}% 회복 또는 훈련";
    SUMMON: "Gear, for ochl", "오클로 장비 소환";
    DARK_CIRCLE: "No warehouse reaches it", "닿는 창고가 없음";
    EVENT: "A choice, at a price", "대가가 따르는 선택";
    SWITCH: "Changes the way ahead", "앞길을 바꾸는 장치";
    BOSS: "The master of the ruin", "유적의 주인";
}
