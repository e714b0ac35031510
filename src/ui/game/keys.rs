//! Shortcuts. A control lists its key codes in `data-key`, and pressing one clicks it.
//!
//! Codes name physical keys, so shortcuts work with a Korean layout too.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent};

pub fn install() {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, |event| {
        if let Some(control) = event.dyn_ref().and_then(control_for) {
            event.prevent_default();
            control.click();
        }
    })
    .forget();
    // A button clicked with the mouse would otherwise keep the focus, and take the next Enter for itself.
    // It goes before the click is handled, since removing a focused element makes the browser restyle the page there and then.
    EventListener::new_with_options(&document(), "click", EventListenerOptions::run_in_capture_phase(), |event| {
        if event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0)
            && let Some(button) = focused().filter(|focused| focused.tag_name() == "BUTTON")
        {
            let _ = button.blur();
        }
    })
    .forget();
}

fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok()
}

fn control_for(event: &KeyboardEvent) -> Option<HtmlElement> {
    let code = event.code().replace("NumpadEnter", "Enter").replace("Numpad", "Digit");
    let handles_it = |focused: HtmlElement| match focused.tag_name().as_str() {
        "INPUT" if focused.get_attribute("type").as_deref() == Some("range") => {
            ["Arrow", "Page", "Home", "End"].iter().any(|own| code.starts_with(own))
        }
        "INPUT" | "TEXTAREA" | "SELECT" => code != "Escape",
        "BUTTON" | "A" | "SUMMARY" => code == "Enter" || code == "Space",
        _ => false,
    };
    // A control that has dealt with the key may have closed already, leaving the focus elsewhere.
    if event.default_prevented()
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || focused().is_some_and(handles_it)
    {
        return None;
    }
    // Holding a key down walks on, but never spends a choice.
    let held = if event.repeat() { "[data-repeats]" } else { "" };
    let selector = format!("[data-key~=\"{code}\"]{held}:not(:disabled, [inert] *)");
    document().query_selector(&selector).ok()??.dyn_into().ok()
}
