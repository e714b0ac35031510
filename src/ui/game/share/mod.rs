//! Sharing. The text is always on screen too, for browsers that can neither copy, share nor download.

mod qr;
mod report;

use super::parts::{Button, Modal, Ui, on_click};
use super::store::{self, Dialog};
use crate::run::{Link, MAX_LINK_BYTES};
use crate::session::Session;
use crate::ui::browser::site;
use crate::ui::browser::{clipboard, files};
use crate::words::Phrase;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlTextAreaElement, ShareData};
use yew::prelude::*;

/// Many chat apps cut a message, or stop making it a link, at about this length.
const CHAT_LIMIT: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Run,
    Moment,
    Seed,
    Challenge,
    Report,
}

pub fn share() {
    store::set_dialog(Some(Dialog::Share));
}

fn download_run(link: &str) {
    files::download("ruinseed-run.txt", "text/plain", link);
}

pub fn save_as_file() {
    let link = store::read(|store| store.session.as_ref().map(|session| session.timeline().whole().link()));
    link.inspect(|link| download_run(&site::absolute(&link.to_string())));
}

fn text_of(scope: Scope, session: &Session, ui: &Ui) -> String {
    let link = match scope {
        Scope::Run => session.timeline().whole().link(),
        Scope::Moment => {
            let whole = session.timeline().whole().link();
            Link { at: Some(session.position()).filter(|_| whole.payload.is_some()), ..whole }
        }
        Scope::Seed => session.timeline().whole().fresh_link(),
        Scope::Challenge => session.timeline().whole().challenge().link(),
        Scope::Report => return report::report(ui.lang, session.timeline().whole()),
    };
    site::absolute(&link.to_string())
}

fn open_share_sheet(address: &str) {
    let data = ShareData::new();
    data.set_url(address);
    let shared = JsFuture::from(gloo::utils::window().navigator().share_with_data(&data));
    // Closing the sheet rejects the promise.
    spawn_local(async { drop(shared.await) });
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub ui: Ui,
    pub challenges: bool,
}

#[component]
pub fn Share(ShareProps { ui, challenges }: &ShareProps) -> Html {
    let is_before_the_end = store::read(|store| {
        store.session.as_ref().is_some_and(|session| session.position() != session.timeline().whole().end())
    });
    let (scope, status) = (
        use_state(|| {
            if *challenges {
                Scope::Challenge
            } else if is_before_the_end {
                Scope::Moment
            } else {
                Scope::Run
            }
        }),
        use_state(|| None::<Phrase>),
    );
    let text: AttrValue = store::read(|store| store.session.as_ref().map(|session| text_of(*scope, session, ui)))
        .unwrap_or_default()
        .into();
    let copy = {
        let (text, status) = (text.clone(), status.setter());
        Callback::from(move |()| {
            let (text, status) = (text.clone(), status.clone());
            spawn_local(async move { status.set(Some(if clipboard::copy(&text).await { COPIED } else { BY_HAND })) });
        })
    };
    // Whatever is chosen is copied at once, so that the usual share is one tap.
    use_effect_with(*scope, {
        let copy = copy.clone();
        move |_| copy.emit(())
    });

    let is_report = *scope == Scope::Report;
    let choice = |(choice, label, test): (Scope, Phrase, &'static str)| {
        let choose = scope.setter();
        html! {
            <button type="button" class="button" aria-pressed={(choice == *scope).to_string()} data-testid={test}
                onclick={on_click(move || choose.set(choice))}>{ ui.say(label) }</button>
        }
    };
    let choices = [
        (Scope::Run, RUN, "share-run"),
        (Scope::Moment, MOMENT, "share-moment"),
        (Scope::Seed, SEED, "share-seed"),
        (Scope::Challenge, CHALLENGE, "share-challenge"),
        (Scope::Report, REPORT, "share-report"),
    ];
    let is_beatable =
        store::read(|store| store.session.as_ref().is_some_and(|session| session.timeline().whole().can_challenge()));
    let choices = choices.into_iter().filter(|&(scope, ..)| is_beatable || scope != Scope::Challenge);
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
        <Modal lang={ui.lang} title={ui.say(TITLE)} class="share" test="share-panel">
            <div class="choices" role="group" aria-label={ui.say(TITLE)}>{ for choices.map(choice) }</div>
            <div class="shared">
                <div>
                    <textarea readonly=true rows={if is_report { "6" } else { "3" }} value={text.clone()} data-testid="share-text" aria-label={ui.say(TITLE)} {onfocus} />
                    <p class="note" role="status">{ for status.map(|status| ui.say(status)) }</p>
                    if *scope == Scope::Challenge { <p class="note">{ ui.say(CHALLENGE_HELP) }</p> }
                    if text.len() > CHAT_LIMIT {
                        <p class="warning" data-testid="too-long">{ ui.fill(if is_report || text.len() <= MAX_LINK_BYTES { TOO_LONG } else { OVER_LIMIT }, &[&text.len()]) }</p>
                    }
                    <div class="actions">
                        <Button class="primary" onclick={copy.reform(drop)} test="copy">{ ui.say(COPY) }</Button>
                        if has_share_sheet && !is_report { <Button onclick={with_text(open_share_sheet)} test="share-sheet">{ ui.say(SEND) }</Button> }
                        <Button onclick={save} test="save-file">{ ui.say(SAVE) }</Button>
                    </div>
                </div>
                { for qr::qr_code(&text, ui.say(QR)).filter(|_| !is_report) }
            </div>
        </Modal>
    }
}

phrases! {
    TITLE: "Share", "공유";
    RUN: "The whole run", "런 전체";
    MOMENT: "This moment", "이 순간";
    SEED: "This seed, fresh", "시드만";
    CHALLENGE: "A challenge", "도전장";
    CHALLENGE_HELP: "It starts the same seed afresh, and your friend's result shows both scores.", "친구는 같은 시드를 처음부터 플레이하고, 결과에 두 점수가 함께 나옵니다.";
    REPORT: "Copy report", "리포트 복사";
    COPY: "Copy", "복사";
    SEND: "Send…", "보내기…";
    SAVE: "Save as a file", "파일로 저장";
    QR: "A QR code of the link", "링크의 QR 코드";
    COPIED: "✓ Copied", "✓ 복사했습니다";
    BY_HAND: "This browser would not copy it. Press and hold the text to copy it by hand.", "이 브라우저에서는 복사가 막혀 있습니다. 위의 글을 길게 눌러 직접 복사해 주세요.";
    TOO_LONG: "At {0} characters, this is too long for many chat apps. Send it as a file; the title screen opens those.", "{0}자라서 채팅 앱에서 잘릴 수 있습니다. 파일로 보내면 타이틀 화면에서 열 수 있습니다.";
    OVER_LIMIT: "At {0} characters, this link is over the limit of 1 MB and will not open.", "{0}자라서 크기 제한(1 MB)을 넘어 열 수 없는 링크입니다.";
}
