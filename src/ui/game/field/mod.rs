//! The field on screen.

mod land;
mod map;
mod quest;
mod region;
mod walking;
mod world_map;

pub use map::FieldMap;

pub use walking::{arrows, on_tile, use_stride};
pub use world_map::{Travel, site_entry, world_map};
