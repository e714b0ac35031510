//! Items in hand: counted stock, and the backpack whose contents fight.

mod arrange;
mod backpack;
mod footprint;
mod gear;
mod packing;

mod stock;

pub(super) use arrange::Packing;
pub use arrange::Spare;
pub use backpack::{Backpack, Packed, Provenance};
pub use gear::Gear;
pub use stock::Stock;
