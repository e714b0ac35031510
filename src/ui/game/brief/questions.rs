//! A playtest's questions. Each answer is in the run as it is typed.

use super::senders;
use crate::run::{Answer, Form, MAX_ANSWER, Question};
use crate::session::{Message, Session};
use crate::ui::game::parts::{Button, Modal, on_click, send};
use crate::ui::game::store::{self, Dialog};
use crate::words::{self, Lang};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub(super) fn text_box(lang: Lang, label: &str, text: &str, typed: impl Fn(String) + 'static) -> Html {
    let oninput =
        Callback::from(move |event: InputEvent| typed(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    html! {
        <textarea class="prose" rows="3" value={text.to_owned()} {oninput} maxlength={MAX_ANSWER.to_string()} data-testid="answer-text"
            aria-label={label.to_owned()} placeholder={lang.fill(UP_TO, &[&MAX_ANSWER])} />
    }
}

fn question(lang: Lang, index: usize, question: &Question, answer: &Answer) -> Html {
    let option = |pick: u8| {
        let is_picked = answer.pick == Some(pick);
        let onclick = send(Message::Answer(index, Answer { pick: Some(pick), ..answer.clone() }));
        html! { <button type="button" class="button" aria-pressed={is_picked.to_string()} data-testid="answer-option" {onclick}>{ words::answer_words(lang, question, pick) }</button> }
    };
    let answer = answer.clone();
    html! {
        <fieldset key={index} class="asked" data-testid="brief-question" data-id={question.id.clone()}>
            <legend>{ &question.text }</legend>
            if question.kind == Form::Text {
                { text_box(lang, &question.text, &answer.text.clone(), move |text| store::send(Message::Answer(index, Answer { text, ..answer.clone() }))) }
            } else {
                <div class={classes!("picks", (question.kind == Form::Scale).then_some("scale"))}>{ for (0..question.picks()).map(option) }</div>
                if question.kind == Form::Scale { <p class="ends">{ for question.options.iter().map(|end| html! { <span>{ end }</span> }) }</p> }
            }
        </fieldset>
    }
}

pub fn questions(lang: Lang, session: &Session, is_sending: bool) -> Html {
    let Some((brief, reply)) = session.timeline().whole().feedback.correspondence() else { return Html::default() };
    let open = session.open_questions(is_sending);
    let is_answered = open.iter().any(|&index| reply.answers[index].is_given());
    let asked = open.iter().map(|&index| question(lang, index, &brief.questions[index], &reply.answers[index]));
    html! {
        <Modal {lang} title={lang.say(if is_sending { LAST } else { TITLE })} class="questions" test="brief-questions">
            { senders(lang, asked.collect()) }
            <div class="actions">
                if !is_sending { <Button onclick={on_click(|| store::set_dialog(None))} test="answer-later">{ lang.say(LATER) }</Button> }
                <Button class="primary" onclick={on_click(move || store::close_questions(is_sending))} keys="Enter" test="answer-done">
                    { lang.say(if is_sending { TO_REPLY } else if is_answered { DONE } else { SKIP }) }
                </Button>
            </div>
        </Modal>
    }
}

/// For questions that were put off, so that the player could look at the screen first.
pub fn waiting_bar(lang: Lang, session: &Session) -> Option<Html> {
    let waiting = Some(session.open_questions(false).len()).filter(|&waiting| waiting > 0)?;
    Some(html! {
        <div class="guest-bar" data-testid="question-bar">
            <p>{ lang.fill(WAITING, &[&waiting]) }</p>
            <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Questions { is_sending: false })))} test="answer-now">{ lang.say(ANSWER) }</Button>
        </div>
    })
}

phrases! {
    TITLE: "A quick question", "잠깐, 질문이 있어요";
    LAST: "Before you send", "보내기 전에";
    UP_TO: "Up to {0} characters", "{0}자까지";
    LATER: "Let me look first", "화면부터 볼게요";
    DONE: "Done", "완료";
    SKIP: "Skip", "건너뛰기";
    TO_REPLY: "Make my reply", "답장 만들기";
    WAITING: "Questions waiting: {0}", "답하지 않은 질문 {0}개";
    ANSWER: "Answer", "답하기";
}
