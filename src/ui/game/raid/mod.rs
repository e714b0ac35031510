//! The raid on screen.

mod designer;
mod hud;
mod land;
mod map;
mod result;
mod things;

pub use hud::clock_pill;
pub use map::RaidMap;
pub use result::raid_result;

use crate::rules::combat::Millis;

/// Minutes and seconds, rounded up so that time left never shows 0:00.
pub fn clock(millis: Millis) -> String {
    let seconds = millis.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
