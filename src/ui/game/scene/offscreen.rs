//! Canvases that are painted once and kept, for what is too dear to draw in every frame.

use super::{Painter, Xy};
use wasm_bindgen::JsCast;
use web_sys::Element;

impl Painter {
    /// A blank canvas as fine as this one.
    pub fn offscreen(size: Xy) -> Option<Self> {
        Self::new(gloo::utils::document().create_element("canvas").ok()?.unchecked_into(), size)
    }

    /// The nearest length that is a whole number of the screen's pixels.
    pub fn snap(&self, length: f64) -> f64 {
        (length * self.density).round() / self.density
    }

    /// To show it in the page, where the browser moves it without drawing it again.
    pub fn element(&self) -> &Element {
        &self.canvas
    }
}
