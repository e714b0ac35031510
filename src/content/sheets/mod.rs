//! The sheets of `data/`, by subject.

mod academy;
mod bots;
mod cards;
mod combat;
mod doors;
mod field;
mod goals;
mod items;
mod primitives;
mod raid;
mod ruin;
mod scoring;
mod settings;
mod stage;
mod switches;

pub use academy::*;
pub use bots::*;
pub use cards::*;
pub use combat::*;
pub use doors::*;
pub use field::*;
pub use goals::*;
pub use items::*;
pub use primitives::*;
pub use raid::*;
pub use ruin::*;
pub use scoring::*;
pub use settings::*;
pub use stage::*;
pub use switches::*;
