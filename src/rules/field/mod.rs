//! The field: a seeded tile world, walked under fog.

mod atlas;
mod generate;
mod path;
mod play;
mod spawn;
mod trek;
mod world;

pub use atlas::Atlas;
pub use spawn::{encounter_rate, roll_group};
pub use trek::Field;
pub use world::{Point, Site, SiteKind, World};
