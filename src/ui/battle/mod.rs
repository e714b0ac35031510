//! Battles on screen: the preview, the playback and the rewards.

mod board;
mod playback;
mod preview;
mod report;
mod theatre;

pub use playback::{Playback, aftermath};
pub use preview::Preview;
