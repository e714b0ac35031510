//! A text on its way out. It is copied at once, so that the usual share is one tap.

use super::qr::qr_code;
use crate::run::MAX_LINK_BYTES;
use crate::ui::browser::{clipboard, files};
use crate::ui::game::parts::{Button, on_click};
use crate::words::{Lang, Phrase};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlTextAreaElement, ShareData};
use yew::prelude::*;

/// Many chat apps cut a message, or stop making it a link, at about this length.
const CHAT_LIMIT: usize = 2000;

pub(super) fn download_run(link: &str) {
    files::download("ruinseed-run.txt", "text/plain", link);
}

fn open_share_sheet(address: &str) {
    let data = ShareData::new();
    data.set_url(address);
    let shared = JsFuture::from(gloo::utils::window().navigator().share_with_data(&data));
    // Closing the sheet rejects the promise.
    spawn_local(async { drop(shared.await) });
}

#[derive(Properties, PartialEq)]
pub struct OutboxProps {
    pub lang: Lang,
    pub text: AttrValue,
    /// Markdown, and not a link.
    pub is_report: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Outbox(&OutboxProps { lang, ref text, is_report, ref children }: &OutboxProps) -> Html {
    let status = use_state(|| None::<Phrase>);
    let copy = {
        let (text, status) = (text.clone(), status.setter());
        Callback::from(move |()| {
            let (text, status) = (text.clone(), status.clone());
            spawn_local(async move { status.set(Some(if clipboard::copy(&text).await { COPIED } else { BY_HAND })) });
        })
    };
    use_effect_with(text.clone(), {
        let copy = copy.clone();
        move |_| copy.emit(())
    });
    let has_share_sheet = js_sys::Reflect::get(&gloo::utils::window().navigator(), &"share".into())
        .is_ok_and(|share| share.is_function());
    let with_text = |run: fn(&str)| {
        let text = text.clone();
        on_click(move || run(&text))
    };
    let save = with_text(if is_report {
        |text| files::download("ruinseed-report.md", "text/markdown", text)
    } else {
        download_run
    });
    let onfocus = Callback::from(|event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select());
    html! {
        <div class="shared">
            <div>
                <textarea readonly=true rows={if is_report { "6" } else { "3" }} value={text.clone()} data-testid="share-text" aria-label={lang.say(TEXT)} {onfocus} />
                <p class="note" role="status">{ for status.map(|status| lang.say(status)) }</p>
                { children.clone() }
                if text.len() > CHAT_LIMIT {
                    <p class="warning" data-testid="too-long">{ lang.fill(if is_report || text.len() <= MAX_LINK_BYTES { TOO_LONG } else { OVER_LIMIT }, &[&text.len()]) }</p>
                }
                <div class="actions">
                    <Button class="primary" onclick={copy.reform(drop)} test="copy">{ lang.say(COPY) }</Button>
                    if has_share_sheet && !is_report { <Button onclick={with_text(open_share_sheet)} test="share-sheet">{ lang.say(SEND) }</Button> }
                    <Button onclick={save} test="save-file">{ lang.say(SAVE) }</Button>
                </div>
            </div>
            { for qr_code(text, lang.say(QR)).filter(|_| !is_report) }
        </div>
    }
}

phrases! {
    TEXT: "What to send", "보낼 내용";
    COPY: "Copy", "복사";
    SEND: "Send…", "보내기…";
    SAVE: "Save as a file", "파일로 저장";
    QR: "A QR code of the link", "링크의 QR 코드";
    COPIED: "✓ Copied", "✓ 복사했습니다";
    BY_HAND: "This browser would not copy it. Press and hold the text to copy it by hand.", "이 브라우저에서는 복사가 막혀 있습니다. 위의 글을 길게 눌러 직접 복사해 주세요.";
    TOO_LONG: "At {0} characters, this is too long for many chat apps. Send it as a file; the title screen opens those.", "{0}자라서 채팅 앱에서 잘릴 수 있습니다. 파일로 보내면 타이틀 화면에서 열 수 있습니다.";
    OVER_LIMIT: "At {0} characters, this link is over the limit of 1 MB and will not open.", "{0}자라서 크기 제한(1 MB)을 넘어 열 수 없는 링크입니다.";
}
