//! The field on screen.

mod land;
mod map;
mod region;

pub use map::FieldMap;
pub use region::region_panel;
