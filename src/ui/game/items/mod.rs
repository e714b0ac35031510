//! Items on screen: how they look, the backpack, and the Harvest Stash.

mod backpack;
mod find;
mod grid;
mod look;
mod stash;

pub use backpack::BackpackEditor;
pub use find::find;
pub use look::{GEAR_SLOTS, bill, cost, item_row, item_summary, outline, stock_chips};
pub use stash::{backpack_button, overflow, stash_title};
