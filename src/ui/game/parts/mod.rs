//! Pieces that several screens share.

mod bosses;
mod context;
mod days;
mod meters;
mod panel;
mod pictures;

pub use crate::ui::widgets::*;
pub use bosses::{diorama, raid_chief, stage_bosses};
pub use context::{Ui, cell_under, send, use_cue, use_timeout};
pub use days::{days, days_spent, homecoming};
pub use meters::{hearts, hp_bar, meter, points};
pub use panel::{Modal, heading, lines, section};
pub use pictures::{Dressed, backdrop, prop};

/// A style that sets the accent colour.
pub fn tint(color: &crate::content::Color) -> String {
    format!("--tint:{}", color.0)
}
