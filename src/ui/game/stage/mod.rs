//! Stages on screen.

mod arena;
mod briefing;
mod controls;
mod drama;
mod result;
mod stars;
mod telegraph;

pub use arena::Duel;
pub use briefing::briefing;
pub use result::stage_result;
pub use stars::{goal_text, star_row};
