//! The field: a seeded tile world, walked under fog.

mod generate;
mod imagine;
mod known_world;
mod outing;
mod path;
mod play;
mod spawn;
mod world;

pub use known_world::KnownWorld;
pub use outing::Field;
pub(super) use spawn::roll_garrison;
pub use spawn::{encounter_rate, roll_group};
pub use world::{Site, SiteKind, World};
