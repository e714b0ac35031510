//! The page. It draws what the store holds and sends actions back; it decides nothing.

#[macro_use]
mod text;

mod academy;
mod app;
mod battle;
mod browser;
mod cards;
mod field;
mod frame;
mod items;
mod raid;
mod result;
mod ruin;
mod stage;
mod store;
mod title;
mod widgets;

pub use browser::api;

/// Draws the game into `root`.
pub fn mount(root: web_sys::Element) -> yew::AppHandle<impl yew::BaseComponent> {
    yew::Renderer::<app::App>::with_root(root).render()
}

/// Starts the whole page.
pub fn start() {
    browser::crash::install();
    store::follow_address();
    browser::address::on_change(store::follow_address);
    browser::keys::install();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        mount(root);
    }
    api::install();
}
