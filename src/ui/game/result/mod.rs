//! The result of an outing, and of the run if it ends there.

mod outing;
mod post_mortem;
mod route;
mod scoreboard;
mod sketch;
mod tableau;
mod verdict;

pub use outing::{figures, outing_end, outing_result};
pub use route::{Standing, journey, stop};
pub use scoreboard::billing;
pub use sketch::sketch;
pub use tableau::{build, leader, squad, tableau, victor};
pub use verdict::verdict;
