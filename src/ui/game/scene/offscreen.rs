//! Canvases that are painted once and kept, for what is too dear to draw in every frame.

use super::{Painter, Xy};
use js_sys::{Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};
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

    /// An element that shows what was painted, which the browser can move without drawing it again.
    pub fn into_still(self) -> Option<Element> {
        let still: Function = Reflect::get(&js_sys::global(), &"ruinseedStill".into()).ok()?.dyn_into().ok()?;
        still.call1(&JsValue::NULL, &self.canvas).ok()?.dyn_into().ok()
    }
}
