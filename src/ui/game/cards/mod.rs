//! Cards on screen: choosing, awakening, the build and the codex.

mod build;
mod codex;
mod face;
mod hints;
mod lasting;
mod opening;
mod pick;

pub use build::{build_button, build_details, build_summary, small_card};
pub use codex::codex;
pub use face::{card_color, trait_text};

pub use opening::Opening;
pub use pick::{awakening_choice, card_pick, leader_choice};
