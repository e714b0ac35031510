//! Runs in headless Chrome: the golden links, and the screens mounted in a real document.
#![cfg(target_arch = "wasm32")]

mod briefs;
mod doors;
mod field;
#[path = "../golden/mod.rs"]
mod golden;
mod home;
mod page;
mod screens;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
