//! The address bar, which follows the run.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

/// Marks a history entry as a run played in this tab, which a reload then simply continues. Its save's key follows.
const OWN: &str = "ruinseed:own:";
/// Safari throws past 100 writes in 30 s. A burst of 30 and two a second after it stay under that.
const BURST: f64 = 30.0;
const MILLIS_PER_WRITE: f64 = 500.0;

#[derive(Default)]
struct Throttle {
    /// When the writes so far will have been paid for.
    paid_at: f64,
    waiting: Option<Timeout>,
}

thread_local!(static THROTTLE: RefCell<Throttle> = RefCell::default());

/// The query and the fragment.
pub fn keys() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// For a run played in this tab, the key that it is saved under, which is empty if it is not.
pub type Owner = Option<String>;

pub fn owner() -> Owner {
    Some(window().history().ok()?.state().ok()?.as_string()?.strip_prefix(OWN)?.to_owned())
}

/// A link as an address that others can open.
pub fn absolute(link: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{link}", address.split(['?', '#']).next().unwrap_or_default())
}

fn write(link: &str, own: Owner, push: bool) {
    let state = own.map_or(JsValue::NULL, |key| [OWN, &key].concat().into());
    let Ok(history) = window().history() else { return };
    let address = Some(absolute(link));
    // A refused write leaves a stale address, but Share builds its link from the run.
    let _ = if push {
        history.push_state_with_url(&state, "", address.as_deref())
    } else {
        history.replace_state_with_url(&state, "", address.as_deref())
    };
}

fn cancel_waiting() {
    THROTTLE.with_borrow_mut(|throttle| throttle.waiting = None);
}

/// Adds a history entry, so that Back returns to what was showing.
pub fn push(link: &str, own: Owner) {
    cancel_waiting();
    write(link, own, true);
}

/// As `replace`, but without waiting for its turn, since the entry is about to be left.
pub fn replace_now(link: &str, own: Owner) {
    cancel_waiting();
    write(link, own, false);
}

pub fn replace(link: String, own: Owner) {
    THROTTLE.with_borrow_mut(|throttle| {
        let now = js_sys::Date::now();
        let wait = throttle.paid_at - now - BURST * MILLIS_PER_WRITE;
        throttle.waiting = None;
        if wait <= 0.0 {
            throttle.paid_at = throttle.paid_at.max(now) + MILLIS_PER_WRITE;
            write(&link, own, false);
        } else {
            throttle.waiting = Some(Timeout::new(wait as u32 + 1, move || replace(link, own)));
        }
    });
}

pub fn on_change(changed: fn()) {
    let listener = move |_: &web_sys::Event| {
        cancel_waiting();
        changed();
    };
    EventListener::new(&window(), "hashchange", listener).forget();
}
