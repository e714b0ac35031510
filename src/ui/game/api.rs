//! `window.ruinseed`. Calls take and give plain JSON values, act at once, and throw on bad input.

use crate::rules::Action;
use crate::session::{Effect, Message, Pace, Timeline};
use crate::ui::game::store;
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Reply = Result<JsValue, JsError>;
type Call = fn(&JsValue) -> Reply;

fn to_json(value: &impl Serialize) -> Reply {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .map_err(|error| JsError::new(&error.to_string()))
}

/// `{"walk": {"x": 1}}` or `"fight"` as `{"type": "walk", "x": 1}` or `{"type": "fight"}`.
///
/// Serde can tag this way itself, but its reader for that adds a tenth to the download.
fn tagged(action: JsValue) -> JsValue {
    let (flat, kind) =
        (Object::new(), action.dyn_ref::<Object>().map_or(action.clone(), |action| Object::keys(action).get(0)));
    let _ = Reflect::set(&flat, &"type".into(), &kind);
    Object::assign(&flat, Reflect::get(&action, &kind).unwrap_or_default().unchecked_ref()).into()
}

fn untagged(flat: &JsValue) -> Result<Action, serde_wasm_bindgen::Error> {
    let kind = Reflect::get(flat, &"type".into()).ok().filter(JsValue::is_string);
    let (nested, kind) = (Object::new(), kind.ok_or_else(|| serde_wasm_bindgen::Error::new("missing field `type`"))?);
    let _ = Reflect::set(&nested, &kind, flat);
    serde_wasm_bindgen::from_value(kind).or_else(|_| serde_wasm_bindgen::from_value(nested.into()))
}

fn with_timeline<T>(read: impl FnOnce(&Timeline) -> T) -> Result<T, JsError> {
    store::read(|store| store.session.as_ref().map(|session| read(session.timeline())))
        .ok_or_else(|| JsError::new("no run is open; call open(link) first"))
}

/// # Errors
/// If no run is open.
pub fn summary() -> Reply {
    to_json(&with_timeline(|timeline| timeline.run().summary())?)
}

/// # Errors
/// If no run is open.
pub fn legal_actions() -> Reply {
    let actions = with_timeline(|timeline| timeline.run().game().legal_actions().collect::<Vec<_>>())?;
    actions.iter().map(|action| Ok(tagged(to_json(action)?))).collect::<Result<Array, _>>().map(Into::into)
}

/// Gives the summary after the action.
///
/// # Errors
/// If the value is not an action, or the action is not legal now.
pub fn act(action: &JsValue) -> Reply {
    with_timeline(|_| ())?;
    // Going through JSON text first turns a cyclic or exotic object into an error, not an endless descent.
    let plain = js_sys::JSON::stringify(action).ok().and_then(|text| text.as_string()).filter(|text| text.len() < 1000);
    let plain = plain.and_then(|text| js_sys::JSON::parse(&text).ok()).filter(JsValue::is_object);
    let not_an_action = |cause: &str| JsError::new(&format!("not an action: {cause}; legalActions() lists them"));
    let action = untagged(&plain.ok_or_else(|| not_an_action("it must be a small plain object"))?)
        .map_err(|error| not_an_action(error.to_string().trim_start_matches("Error: ")))?;
    let effects = store::send_from_script(Message::Act { action, pace: Pace::Instant, drawn_at: None });
    match effects.iter().find_map(|effect| if let Effect::Refused(error) = effect { Some(error) } else { None }) {
        Some(error) => Err(JsError::new(&format!("illegal action: {error}"))),
        None => summary(),
    }
}

/// # Errors
/// If the link does not open, in which case nothing changes.
pub fn open(link: &JsValue) -> Reply {
    to_json(&store::open(&link.as_string().ok_or_else(|| JsError::new("a link is a string"))?)?)
}

/// # Errors
/// If the run has no such step.
pub fn seek(step: &JsValue) -> Reply {
    let steps = with_timeline(Timeline::total_steps)?;
    let step = step.as_f64().filter(|step| step.fract() == 0.0 && (0.0..=steps as f64).contains(step));
    let step = step.ok_or_else(|| JsError::new(&format!("a step of this run is a whole number from 0 to {steps}")))?;
    store::send_from_script(Message::Seek((step as usize).into()));
    summary()
}

fn named(error: JsError) -> JsValue {
    let error: js_sys::Error = JsValue::from(error).unchecked_into();
    error.set_name(store::crash::REFUSAL_NAME);
    error.into()
}

pub(in crate::ui) fn install() {
    let api = Object::new();
    let calls: [(&str, Call); 5] = [
        ("summary", |_| summary()),
        ("legalActions", |_| legal_actions()),
        ("act", act),
        ("open", open),
        ("seek", seek),
    ];
    for (name, call) in calls {
        let function =
            Closure::<dyn Fn(JsValue) -> Result<JsValue, JsValue>>::new(move |argument| call(&argument).map_err(named));
        let _ = Reflect::set(&api, &name.into(), &function.into_js_value());
    }
    let _ = Reflect::set(&gloo::utils::window(), &"ruinseed".into(), &api);
}
