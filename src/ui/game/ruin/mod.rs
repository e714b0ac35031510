//! Ruins on screen.

mod chart;
mod choices;
mod doors;
mod encounters;
mod minimap;
mod outlook;

pub use minimap::Minimap;

use super::parts::{icon, prop, tint};
use crate::content::{Choice, Content, Gimmick, Prize, RoomKind};
use yew::prelude::*;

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

/// In the colour of its tag, if it has one.
fn prize_icon(content: &Content, prize: &Prize) -> Html {
    html! { <span class="prize-icon" style={prize.tag.map_or("--tint:var(--gold)".into(), |tag| tint(&content.tags[tag].color))}>{ icon(&prize.icon.0) }</span> }
}
