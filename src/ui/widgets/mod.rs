//! Pieces that the game and the lab share.

mod button;
mod picture;
mod shape;

#[cfg(feature = "web")]
pub use button::bare_button;
pub use button::{Button, file_button};
pub use picture::Costume;
#[cfg(feature = "lab")]
pub use picture::figure_names;
pub use shape::shape;

use yew::{Callback, Html, MouseEvent, html};

/// An icon that `icons.js` fetches. The build makes them from the names used in `data/` and in calls to this function.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><@{"use"} href={format!("#i-{name}")} /></svg> }
}

pub fn on_click(run: impl Fn() + 'static) -> Callback<MouseEvent> {
    Callback::from(move |_| run())
}
