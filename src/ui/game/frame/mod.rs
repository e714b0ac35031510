//! What surrounds every screen: the bars, the dock and the dialogs.

mod bars;
mod dialogs;
mod dock;
mod hints;
mod legend;
mod menu;

pub use bars::{context_bar, storage_sign, top_bar};
pub use dialogs::dialog;

pub use dock::dock;
