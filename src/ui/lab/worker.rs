//! The worker's side: JSON in, JSON out.

use crate::content::Content;
use crate::lab::{Findings, Workbench};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Sent once, with its `version`.
    Ready(String),
    Answer(Box<Findings>),
    /// `worker.js` sends this too, if the wasm does not load.
    Failed(String),
}

/// A cached worker can be older than the page.
pub fn version() -> String {
    format!("{} {:016x}", crate::BUILD, Content::shipped().fingerprint())
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: &Reply) {
    let _ = scope().post_message(&serde_json::to_string(reply).unwrap_or_default().into());
}

pub fn serve() {
    std::panic::set_hook(Box::new(|panic| send(&Reply::Failed(panic.to_string()))));
    let mut bench = Workbench::default();
    let answer = Closure::<dyn FnMut(MessageEvent)>::new(move |message: MessageEvent| {
        let request =
            serde_json::from_str(&message.data().as_string().unwrap_or_default()).map_err(|error| error.to_string());
        send(
            &request
                .and_then(|request| bench.answer(request))
                .map_or_else(Reply::Failed, |findings| Reply::Answer(findings.into())),
        );
    });
    scope().set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    send(&Reply::Ready(version()));
}
