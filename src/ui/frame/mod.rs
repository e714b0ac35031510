//! What surrounds every screen: the bars, the side panel and the dialogs.

mod bars;
mod dialogs;
mod side;

pub use bars::{guest_bar, share, top_bar};
pub use dialogs::dialog;
pub use side::side_panel;
