//! The field: a seeded tile world, walked under fog.

mod atlas;
mod generate;
mod path;
mod play;
mod spawn;
mod world;

pub use atlas::Atlas;
pub use play::Field;
pub use spawn::{encounter_rate, roll_group};
pub use world::{Point, Site, SiteKind, World};
