//! Ruins on screen.

mod choices;
mod encounters;
mod minimap;

pub use minimap::Minimap;

use super::text::Phrase;
use super::widgets::icon;
use crate::content::{Gimmick, RoomKind};
use yew::Html;

fn room_look(kind: RoomKind, gimmick: &Gimmick) -> (Html, Phrase) {
    match kind {
        RoomKind::Entry => (icon("dungeon-gate"), ENTRY),
        RoomKind::Combat => (icon("crossed-swords"), COMBAT),
        RoomKind::Elite => (icon("daemon-skull"), ELITE),
        RoomKind::Treasure => (icon("locked-chest"), TREASURE),
        RoomKind::Camp => (icon("campfire"), CAMP),
        RoomKind::Summon => (icon("magic-portal"), SUMMON),
        RoomKind::Event => (icon("scroll-quill"), EVENT),
        RoomKind::Switch => (icon(&gimmick.icon.0), SWITCH),
        RoomKind::Boss => (icon("crowned-skull"), BOSS),
    }
}

phrases! {
    ENTRY: "Entry", "입구";
    COMBAT: "Fight", "전투";
    ELITE: "Elite", "엘리트";
    TREASURE: "Chest", "보물";
    CAMP: "Camp", "야영";
    SUMMON: "Circle", "소환진";
    EVENT: "Event", "이벤트";
    SWITCH: "Switch", "기믹";
    BOSS: "Boss", "보스";
}
