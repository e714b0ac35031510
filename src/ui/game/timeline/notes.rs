use crate::run::{Liberty, MAX_NOTE_CHARS, MAX_NOTES, Note, Position};
use crate::session::{Message, Session};
use crate::ui::game::parts::{Button, Modal, Ui, icon, on_click, send};
use crate::ui::game::store::{self, Store};
use crate::words;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

fn pin() {
    store::update(|store| {
        let verdict = if store.pin_draft() { PINNED } else { REFUSED };
        store.toast(store.prefs.lang.fill(verdict, &[&MAX_NOTE_CHARS, &MAX_NOTES]));
    });
}

/// The notes of the step shown, in a strip of their own, so that they cover nothing.
#[inline(never)]
pub fn pinned_notes(store: &Store, session: &Session, ui: &Ui) -> Html {
    let Position { step, millis } = session.position();
    let note = |note: &Note| {
        let time =
            note.millis.filter(|_| note.millis != millis).map(|millis| words::tenths_of_seconds(ui.lang, millis));
        html! { <p data-testid="pinned-note">{ icon("chat-bubble") }{ for time.map(|time| html! { <b>{ time }{ " " }</b> }) }{ &note.text }</p> }
    };
    let notes = &session.timeline().whole().feedback.notes;
    let here: Vec<Html> = notes.iter().filter(|note| note.step == step).map(note).collect();
    let close = on_click(move || store::update(|store| store.notes_closed_at = Some(step)));
    html! {
        if !here.is_empty() && store.notes_closed_at != Some(step) {
            <section class="pinned" data-testid="pinned-notes">
                <div class="pinned-text" tabindex="0">{ for here }</div>
                <Button class="bare" onclick={close} title={ui.say(CLOSE)} test="close-note">{ "✕" }</Button>
            </section>
        }
    }
}

pub fn notes(store: &Store, session: &Session, ui: &Ui) -> Html {
    let notes = &session.timeline().whole().feedback.notes;
    let entry = |(index, note): (usize, &Note)| {
        let doomed = note.clone();
        let remove = on_click(move || {
            store::send(Message::Unpin(doomed.clone()));
            store::update(|store| store.unpinned = Some(doomed.clone()));
        });
        html! {
            <li key={index}>
                <Button onclick={send(Message::Seek(note.position()))} disabled={!session.allows(Liberty::Rewind)}>{ words::position(ui.lang, note.position()) }</Button>
                <span>{ &note.text }</span>
                <Button class="bare" onclick={remove} title={ui.say(DELETE)} test="delete-note" face={notes.len().to_string()}>{ icon("trash-can") }</Button>
            </li>
        }
    };
    let undo = store.unpinned.clone().map(|note| {
        let text = note.text.clone();
        let restore = on_click(move || {
            store::send(Message::Pin(note.clone()));
            store::update(|store| store.unpinned = None);
        });
        html! { <li key="undo" role="status"><span><s>{ text }</s></span><Button onclick={restore} test="undo-delete">{ ui.say(UNDO) }</Button></li> }
    });
    let oninput = Callback::from(|event: InputEvent| {
        store::update(|store| store.set_note_draft(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    let onkeydown = Callback::from(move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.shift_key() && !key.is_composing() {
            key.prevent_default();
            pin();
        }
    });
    html! {
        <Modal lang={ui.lang} title={ui.say(TITLE)} test="notes">
            <textarea value={store.note_draft.clone()} {oninput} class="prose" data-testid="note-text" data-first="" rows="3" maxlength={MAX_NOTE_CHARS.to_string()}
                aria-label={ui.say(PROMPT)} placeholder={ui.say(PROMPT)} {onkeydown} />
            <Button class="primary" onclick={on_click(pin)} test="pin-note">{ ui.fill(PIN, &[&words::position(ui.lang, session.position())]) }</Button>
            <ul class="rows">{ for notes.iter().enumerate().map(entry).chain(undo) }</ul>
        </Modal>
    }
}

phrases! {
    TITLE: "Notes", "메모";
    PROMPT: "What did you notice here?", "여기서 느낀 점을 적어 주세요";
    DELETE: "Delete this note", "이 메모 삭제";
    PINNED: "The note now travels in the link", "메모를 링크에 담았습니다";
    REFUSED: "A note takes 1 to {0} characters, and a run {1} notes", "메모는 1~{0}자씩, 런 하나에 {1}개까지 남길 수 있습니다";
    PIN: "Pin here: {0}", "여기에 남기기: {0}";
    CLOSE: "Close the note", "메모 닫기";
    UNDO: "Undo", "되돌리기";
}
