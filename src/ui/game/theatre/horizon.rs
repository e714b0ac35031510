//! Lines the place's floor up with the one that the fighters stand on.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The backdrop's floor will start this share of the way down `floor`.
pub fn set_horizon(floor: &Element, share: f64) {
    let bounds = floor.get_bounding_client_rect();
    if let Ok(Some(place)) = gloo::utils::document().query_selector(".page > .backdrop art-place") {
        let horizon = format!("{}px", (bounds.top() + share * bounds.height()).round() as i32);
        let _ = place.unchecked_into::<HtmlElement>().style().set_property("--horizon", &horizon);
    }
}
