//! Fighters and their blows on the canvas. Battles and stages both say who stands where and what has just happened.

mod acting;
mod blows;
mod horizon;
mod numbers;
mod performance;
mod puppet;
mod role;
mod spectacle;
mod spotlight;

pub use blows::covers_floor;
pub use horizon::set_horizon;
pub use performance::{Beat, FLIGHT_MS, LINGER_MS, Performance, WINDUP_MS};
pub use puppet::{Posture, Puppet, draw_boss_bar};
pub use role::{POSES, Role, source_look};
pub use spectacle::prepare_effects;
pub use spotlight::{Spotlight, Turn, tremble};

use crate::ui::game::scene::Sprite;

pub const GOLD: &str = "#ffd45e";
pub const MINT: &str = "#7fe8cc";
pub const RED: &str = "#ff5f7a";
pub const WARD: &str = "#9fd8ff";

/// A drawing from `www/art/props/blows.js`.
pub fn effect(name: &str) -> Sprite<'_> {
    Sprite::new("props/blows", name)
}
