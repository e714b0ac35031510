//! What lies behind each door that the squad can take.

use super::chart::Chart;
use crate::content::RoomKind;
use crate::rules::Action;
use crate::ui::game::parts::Ui;
use yew::prelude::*;

pub fn doors(ui: &Ui, chart: &Chart) -> Html {
    let door = |(number, &index): (usize, &usize)| {
        let room = chart.rooms[index];
        let promise = match room.kind {
            _ if chart.ruin.is_looted(index) => ui.say(EMPTY).into(),
            None | Some(RoomKind::Entry) => ui.say(UNSEEN).into(),
            Some(RoomKind::Combat) => ui.say(COMBAT).into(),
            Some(RoomKind::Elite) => ui.say(ELITE).into(),
            Some(RoomKind::Treasure) => ui.say(TREASURE).into(),
            Some(RoomKind::Camp) => ui.fill(CAMP, &[&ui.content().settings.camp_heal_percent]),
            Some(RoomKind::Summon) => ui.say(SUMMON).into(),
            Some(RoomKind::Event) => ui.say(EVENT).into(),
            Some(RoomKind::Switch) => ui.say(SWITCH).into(),
            Some(RoomKind::Boss) => ui.say(BOSS).into(),
        };
        // The room on the map is the same choice, and has its key.
        html! {
            <button type="button" class="door plate" data-testid="door" data-face={ui.step.to_string()} tabindex="-1" onclick={ui.act(Action::Enter { room: room.id })}>
                <span class="sight">{ chart.picture(index) }</span>
                <b><span class="number">{ number }</span>{ chart.name(index) }</b>
                <span class="promise">{ promise }</span>
            </button>
        }
    };
    html! { <div class="doors">{ for (1..).zip(&chart.exits).map(door) }</div> }
}

phrases! {
    EMPTY: "Nothing is left", "남은 것이 없음";
    UNSEEN: "Too dark to see", "어두워 보이지 않음";
    COMBAT: "Win card EXP", "싸워서 카드 경험치 획득";
    ELITE: "A hard fight: win a chest", "강적을 이기면 보물상자";
    TREASURE: "Loot, with no fight", "싸움 없이 전리품 획득";
    CAMP: "Heal {0}%, or train", "HP {0}% 회복 또는 훈련";
    SUMMON: "Gear, for ochl", "오클로 장비 소환";
    EVENT: "A choice, at a price", "대가가 따르는 선택";
    SWITCH: "Changes the way ahead", "앞길을 바꾸는 장치";
    BOSS: "The master of the ruin", "유적의 주인";
}
