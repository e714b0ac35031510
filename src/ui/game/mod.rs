//! The game's page: a folder a screen. It draws what the store holds and sends actions back; it decides nothing.
//!
//! A screen that is `#[inline(never)]` is so that the build can leave it out of the first download.

mod academy;
pub mod api;
mod app;
mod battle;
mod brief;
mod cards;
mod field;
mod frame;
mod items;
mod keys;
mod parts;
mod raid;
mod result;
mod ruin;
mod scene;
mod setting;
mod share;
mod stage;
mod store;
mod story;
mod terrain;
mod theatre;
mod timeline;
mod title;

/// Draws the game into `root`.
pub fn mount(root: web_sys::Element) -> yew::AppHandle<impl yew::BaseComponent> {
    yew::Renderer::<app::App>::with_root(root).render()
}

/// Starts the whole page.
pub fn start() {
    // The build loads the program without a page, to check the tables.
    if web_sys::window().is_some() {
        super::browser::tables::once_installed(start_page);
    }
}

fn start_page() {
    store::crash::install();
    store::follow_address();
    store::address::on_change(store::follow_address);
    keys::install();
    let (window, document) = (gloo::utils::window(), gloo::utils::document());
    gloo::events::EventListener::new(&window, "pagehide", |_| store::suspend()).forget();
    gloo::events::EventListener::new(&document, "visibilitychange", |_| store::suspend()).forget();
    if let Some(root) = document.get_element_by_id("app") {
        mount(root);
    }
    api::install();
}
