//! Canvases that are painted once and kept, for what is too dear to draw in every frame.

use super::{Painter, Xy};
use wasm_bindgen::JsCast;

impl Painter {
    /// A blank canvas as fine as this one.
    pub fn offscreen(size: Xy) -> Option<Self> {
        Self::new(gloo::utils::document().create_element("canvas").ok()?.unchecked_into(), size)
    }

    /// The nearest length that is a whole number of the screen's pixels.
    pub fn snap(&self, length: f64) -> f64 {
        (length * self.density).round() / self.density
    }

    /// Copies an offscreen canvas pixel for pixel, which leaves no seams and needs no filtering.
    pub fn paste(&self, other: &Self, Xy(x, y): Xy) {
        let context = self.begin(1.0);
        let _ = context.reset_transform();
        let [left, top] = [x, y].map(|length| (length * self.density).round());
        let _ = context.draw_image_with_html_canvas_element(&other.canvas, left, top);
    }
}
