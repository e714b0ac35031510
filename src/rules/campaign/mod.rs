//! The campaign: the academy between outings, and all that lasts from one to the next.

mod academy;
mod calendar;
mod check;
mod chronicle;
mod circles;
mod nodes;
mod play;
mod progress;

pub use calendar::days_for;
pub use chronicle::{Deed, Venture};
pub use circles::Supporter;
pub use nodes::{Node, NodeState};
pub use progress::{Campaign, Outpost};
