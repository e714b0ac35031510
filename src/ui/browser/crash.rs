//! After a panic the wasm cannot be trusted, so the message is written straight into the document.

use super::address;
use crate::ui::text::Lang;
use gloo::utils::{body, document, document_element};
use std::cell::RefCell;
use wasm_bindgen::JsValue;

thread_local!(static LINK: RefCell<String> = RefCell::default());

/// Notes the link that leads to what is about to run.
pub fn remember(link: String) {
    LINK.set(link);
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        let _ = show(&panic.to_string());
    }));
}

fn show(cause: &str) -> Result<(), JsValue> {
    let lang = document_element().get_attribute("lang").and_then(|code| Lang::from_code(&code)).unwrap_or(Lang::En);
    let link = address::absolute(&LINK.with_borrow(Clone::clone));
    let panel = document().create_element("div")?;
    panel.set_class_name("crash");
    panel.set_attribute("data-testid", "error")?;
    panel.set_attribute("role", "alert")?;
    for (tag, text) in [("h1", lang.say(CRASHED)), ("p", lang.say(SEND_THIS)), ("textarea", &link), ("pre", cause)] {
        let element = document().create_element(tag)?;
        element.set_text_content(Some(text));
        panel.append_child(&element)?;
    }
    body().append_child(&panel).map(drop)
}

phrases! {
    CRASHED: "The game has crashed", "게임이 멈췄습니다";
    SEND_THIS: "This link reproduces it. Please send it to the team with the message below. Reloading returns to your last step.",
        "이 링크로 문제를 재현할 수 있습니다. 아래 메시지와 함께 개발팀에 보내 주세요. 새로고침하면 마지막 스텝으로 돌아갑니다.";
}
