//! What the forms of a playtest and a review share: fields for prose, and the link that comes of them.

use super::state::{self, Lab};
use crate::content::Content;
use crate::lab::Plan;
use crate::rules::Options;
use crate::run::{Brief, Link, LinkError, Origin, Run, Seed};
use crate::ui::browser::{clipboard, site};
use crate::ui::widgets::{Button, on_click};
use crate::words::{self, Phrase};
use std::sync::Arc;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// Many chat apps cut a message at about this length.
const CHAT_LIMIT: usize = 2000;

/// A line of text, or with `rows` over 1 a box.
pub fn prose(
    lab: &Lab,
    test: &'static str,
    label: Phrase,
    value: &str,
    rows: u8,
    set: impl Fn(&mut Lab, String) + 'static,
) -> Html {
    let oninput = Callback::from(move |event: InputEvent| {
        let text = event
            .target_dyn_into::<HtmlTextAreaElement>()
            .map_or_else(|| event.target_unchecked_into::<HtmlInputElement>().value(), |area| area.value());
        state::update(|lab| set(lab, text));
    });
    html! {
        <label class="prose-field">
            if rows > 1 {
                <textarea class="prose" rows={rows.to_string()} value={value.to_owned()} {oninput} data-testid={test} />
            } else {
                <input value={value.to_owned()} {oninput} data-testid={test} />
            }
            <span>{ lab.say(label) }</span>
        </label>
    }
}

pub fn toggle(
    label: impl Into<AttrValue>,
    test: impl Into<AttrValue>,
    is_on: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" class="button" aria-pressed={is_on.to_string()} data-testid={test.into()} {onclick}>{ label.into() }</button> }
}

/// The chosen mode and options on this seed, or seed 1 if it is blank.
fn unplayed(lab: &Lab, content: &Arc<Content>, seed: &str) -> Result<Run, LinkError> {
    let seed = if seed.trim().is_empty() { Seed::Number(1) } else { Seed::parse(seed)? };
    let Plan { mode, options, .. } = lab.plan().without_defaults(content);
    Ok(Run::new(content.clone(), Origin { seed, mode, options: Options::read(|key| options.get(key).cloned()) })?)
}

fn invitation(lab: &Lab, seed: &str, brief: Brief) -> Result<String, String> {
    let content = lab.draft.content.clone().map_err(|_| lab.say(HAS_FAULTS))?;
    let made = || {
        let link = unplayed(lab, &content, seed)?.invitation(brief)?.link().to_string();
        Link::parse(&link).map(|_| link)
    };
    made().map_err(|error| words::link_problem(lab.lang, &error))
}

/// The link to a brief, with the ways to try it and to send it; or why there is none yet.
pub fn outbox(lab: &Lab, seed: &str, brief: Brief) -> Html {
    let link = match invitation(lab, seed, brief) {
        Ok(link) => link,
        Err(cause) => {
            return html! { <p class="notice warning" role="status" data-testid="brief-problem">{ cause }</p> };
        }
    };
    let address: AttrValue = site::absolute(&link).into();
    let copy = {
        let address = address.clone();
        on_click(move || {
            let address = address.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let is_copied = clipboard::copy(&address).await;
                state::update(|lab| lab.tell(false, vec![lab.say(if is_copied { COPIED } else { BY_HAND }).into()]));
            });
        })
    };
    html! {
        <section class="outbox">
            <textarea readonly=true rows="2" value={address.clone()} data-testid="brief-link" aria-label={lab.say(LINK)} />
            <div class="fields">
                <Button onclick={on_click(move || super::open_in_game(&link))} test="try-brief">{ lab.say(TRY) }</Button>
                <Button class="primary" onclick={copy} test="copy-brief">{ lab.say(COPY) }</Button>
                <p class={if address.len() > CHAT_LIMIT { "warning" } else { "note" }}>
                    { lab.fill(if address.len() > CHAT_LIMIT { TOO_LONG } else { FACTS }, &[&address.len(), &lab.draft.edits().len()]) }
                </p>
            </div>
        </section>
    }
}

phrases! {
    HAS_FAULTS: "The edited tables have faults. Fix them under Edit first.", "수정한 테이블에 오류가 있습니다. 편집 탭에서 먼저 고쳐 주세요.";
    LINK: "The link to send", "보낼 링크";
    TRY: "Try it", "미리 해 보기";
    COPY: "Copy the link", "링크 복사";
    FACTS: "{0} characters. Table edits: {1}. Replies are added up under Many links.", "{0}자, 테이블 수정 {1}건. 답장은 링크 모음 탭에서 집계합니다.";
    TOO_LONG: "At {0} characters, some chat apps will cut it. Send it by mail or as a text file.", "{0}자라서 채팅 앱에서 잘릴 수 있습니다. 메일이나 텍스트 파일로 보내 주세요.";
    COPIED: "Copied the link.", "링크를 복사했습니다.";
    BY_HAND: "This browser would not copy the link. Copy it by hand.", "복사가 막혀 있습니다. 링크를 직접 복사해 주세요.";
}
