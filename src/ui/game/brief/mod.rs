//! A brief as its reader meets it: a playtest's cover and questions, a review's pages, and the reply.

mod cover;
mod questions;
mod reply;
mod review;
mod summary;

pub use questions::{questions, waiting_bar};
pub use reply::{answers_dialog, reply_dialog, result_actions};
pub use review::{query, review_bar};

use super::store::{self, Store};
use crate::run::{Brief, MAX_NAME};
use crate::words::Lang;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// What stands in for the run, if anything does.
pub fn page(store: &Store) -> Option<Html> {
    match (&store.session, &store.walkthrough) {
        (None, Some(walkthrough)) => Some(review::page(store, walkthrough)),
        (Some(session), _) if session.is_invited() => Some(cover::invitation(store, session)),
        (Some(session), None) => reply::review_reply(store.prefs.lang, session.timeline().whole()),
        _ => None,
    }
}

/// A page whose body scrolls above its buttons.
fn letter(body: Html, actions: Html) -> Html {
    html! {
        <main class="letter plate" data-testid="brief">
            <div class="letter-body" tabindex="0">{ body }</div>
            <div class="actions">{ actions }</div>
        </main>
    }
}

/// Words that came in the link, marked as not the game's.
fn senders(lang: Lang, words: Html) -> Html {
    html! { <figure class="senders"><figcaption>{ lang.say(SENDERS) }</figcaption><div dir="auto" class="quoted">{ words }</div></figure> }
}

fn opening(lang: Lang, brief: &Brief) -> Html {
    senders(lang, html! { <><h2>{ &brief.title }</h2><p>{ &brief.text }</p></> })
}

fn name_field(store: &Store) -> Html {
    let oninput = Callback::from(|event: InputEvent| {
        store::update(|store| store.set_name(event.target_unchecked_into::<HtmlInputElement>().value()));
    });
    html! {
        <label class="signature">
            <span>{ store.prefs.lang.say(NAME) }</span>
            <input value={store.name.clone()} {oninput} maxlength={MAX_NAME.to_string()} autocomplete="nickname" data-testid="tester-name" />
        </label>
    }
}

phrases! {
    SENDERS: "Written by this link's sender", "링크를 보낸 사람이 쓴 글";
    NAME: "Your name", "이름";
}
