//! Ruins on screen.

mod chart;
mod choices;
mod doors;
mod encounters;
mod minimap;

pub use minimap::Minimap;

use super::parts::{icon, prop};
use crate::content::{Choice, Gimmick, RoomKind};
use yew::Html;

/// The gimmicks whose switch is drawn in `www/art/props/rooms.js`. Any other shows its icon.
const DRAWN_SWITCHES: [&str; 5] = ["sluice", "bridge", "seals", "collapse", "mirrors"];

pub fn room_picture(kind: RoomKind, gimmick: &Gimmick) -> Html {
    match kind {
        RoomKind::Switch if DRAWN_SWITCHES.contains(&gimmick.id.as_str()) => {
            prop("rooms", format!("switch_{}", gimmick.id))
        }
        RoomKind::Switch => icon(&gimmick.icon.0),
        _ => prop("rooms", kind.word()),
    }
}
