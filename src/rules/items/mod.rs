//! Items in hand: counted stock, and the backpack whose contents fight.

mod backpack;
mod footprint;
mod gear;
mod packing;
mod play;
mod stock;

pub use backpack::{Backpack, Packed, Provenance};
pub use gear::Gear;
pub use stock::Stock;
