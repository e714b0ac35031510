//! The sheets of `data/`, by subject.

mod cards;
mod combat;
mod field;
mod ruin;
mod settings;

pub use cards::*;
pub use combat::*;
pub use field::*;
pub use ruin::*;
pub use settings::*;
