use crate::run::{MAX_NOTE_CHARS, MAX_NOTES, Note};
use crate::ui::store::{self, Session};
use crate::ui::widgets::{Button, Modal, Ui, icon, on_click};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

fn pin(step: usize) {
    let (text, mut is_kept) = (store::read(|store| store.note_draft.clone()), false);
    store::change_feedback(|feedback| is_kept = feedback.pin(step, &text));
    if is_kept {
        store::set_dialog(None);
    }
    store::update(|store| {
        store.wants_timeline |= is_kept;
        if is_kept {
            store.note_draft.clear();
        }
        store.toast(store.prefs.lang.fill(if is_kept { PINNED } else { REFUSED }, &[&MAX_NOTE_CHARS, &MAX_NOTES]));
    });
}

pub fn notes(session: &Session, ui: &Ui) -> Html {
    let step = session.step();
    let entry = |(index, Note { step, text }): (usize, &Note)| {
        let step = *step;
        let remove = on_click(move || {
            store::change_feedback(|feedback| {
                drop((index < feedback.notes.len()).then(|| feedback.notes.remove(index)))
            })
        });
        html! {
            <li>
                <Button onclick={on_click(move || store::seek(step))}>{ ui.fill(STEP, &[&step]) }</Button>
                <span>{ text }</span>
                <Button class="bare" onclick={remove} title={ui.say(DELETE)} test="delete-note">{ icon("trash-can") }</Button>
            </li>
        }
    };
    let oninput = Callback::from(|event: InputEvent| {
        store::update(|store| store.note_draft = event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let onkeydown = Callback::from(move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.shift_key() && !key.is_composing() {
            key.prevent_default();
            pin(step);
        }
    });
    html! {
        <Modal lang={ui.lang} title={ui.say(TITLE)} test="notes">
            <textarea value={store::read(|store| store.note_draft.clone())} {oninput} class="prose" data-testid="note-text" data-first="" rows="3" maxlength={MAX_NOTE_CHARS.to_string()}
                aria-label={ui.say(PROMPT)} placeholder={ui.say(PROMPT)} {onkeydown} />
            <Button class="primary" onclick={on_click(move || pin(step))} test="pin-note">{ ui.fill(PIN, &[&step]) }</Button>
            <ul class="rows">{ for session.whole().feedback.notes.iter().enumerate().map(entry) }</ul>
        </Modal>
    }
}

phrases! {
    TITLE: "Notes", "메모";
    PROMPT: "What did you notice here?", "여기서 느낀 점을 적어 주세요";
    PIN: "Pin to step {0}", "스텝 {0}에 남기기";
    STEP: "Step {0}", "스텝 {0}";
    DELETE: "Delete this note", "이 메모 삭제";
    PINNED: "The note now travels in the link", "메모를 링크에 담았습니다";
    REFUSED: "A note takes 1 to {0} characters, and a run {1} notes", "메모는 1~{0}자씩, 런 하나에 {1}개까지 남길 수 있습니다";
}
