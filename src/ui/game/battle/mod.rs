//! Battles on screen: the preview, the playback and the rewards.

mod captions;
mod director;
mod floor;
mod hand;
mod inspect;
mod intent;
mod muster;
mod playback;
mod preview;
mod reel;
mod report;

pub use playback::{Playback, bystanders};
pub use preview::Preview;
