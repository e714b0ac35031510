//! The raid: a hand-placed map whose contents are drawn at entry, a clock, and one way out.

mod imagine;
mod layout;
mod loot;
mod mobs;
mod outing;
mod play;
mod route;
mod senses;

pub use layout::{Cache, Exit, Layout};
pub use loot::{Find, Loot, roll_loot};
pub use mobs::{Mob, Mood, SeenMob};
pub use outing::{Raid, RaidEnd};
pub use route::Route;

use super::Point;
use crate::content::{Board, Pin};

fn tile_of(board: &Board, at: Point) -> usize {
    usize::from(at.y) * usize::from(board.width) + usize::from(at.x)
}

fn point_of(board: &Board, tile: usize) -> Point {
    Point { x: (tile % usize::from(board.width)) as u8, y: (tile / usize::from(board.width)) as u8 }
}

impl From<&Pin> for Point {
    fn from(pin: &Pin) -> Self {
        Self { x: pin.x as u8, y: pin.y as u8 }
    }
}
