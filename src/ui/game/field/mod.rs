//! The field on screen.

mod bestiary;
mod hud;
mod land;
mod map;
mod quest;
mod region;
mod world_map;

pub use map::FieldMap;
pub use world_map::{Travel, site_entry, world_map};
