//! Sending a reply, and reading one.

use super::{letter, opening};
use crate::run::Run;
use crate::session::tables_before;
use crate::ui::browser::site;
use crate::ui::game::parts::{Button, Modal, on_click};
use crate::ui::game::share::Outbox;
use crate::ui::game::store::{self, Store};
use crate::words::{self, Lang};
use yew::prelude::*;

/// In a playtest, these stand in for a result's own buttons.
pub fn result_actions(lang: Lang) -> Option<Html> {
    store::read(|store| store.session.as_ref()?.playtest().map(drop))?;
    Some(html! {
        <>
            <Button onclick={on_click(store::next_attempt)} keys="KeyR" test="retry">{ lang.say(AGAIN) }</Button>
            <Button class="primary" onclick={on_click(store::send_reply)} keys="Enter" test="send-reply">{ lang.say(SEND) }</Button>
        </>
    })
}

pub fn reply_dialog(store: &Store) -> Html {
    let (lang, reviewed) =
        (store.prefs.lang, store.walkthrough.as_ref().map(|walkthrough| walkthrough.reply_link(&store.name)));
    let link = reviewed.or_else(|| Some(store.session.as_ref()?.timeline().whole().link()));
    html! {
        <Modal {lang} title={lang.say(TITLE)} class="share" test="reply-panel">
            <p>{ lang.say(PASTE_IT) }</p>
            { for link.map(|link| html! { <Outbox {lang} text={site::absolute(&link.to_string())} is_report=false /> }) }
        </Modal>
    }
}

fn answers(lang: Lang, run: &Run) -> Html {
    let Some((brief, reply)) = run.feedback.correspondence() else { return Html::default() };
    let changes =
        if brief.is_review() { words::changes(lang, &tables_before(run), run.game().content()) } else { Vec::new() };
    let line = |(question, answer): (_, &crate::run::Answer)| {
        let pick = answer.pick.map(|pick| words::answer_words(lang, question, pick));
        html! {
            <div>
                <dt>{ words::question_title(lang, question, &changes) }</dt>
                <dd>{ for pick.map(|pick| html! { <b>{ pick }{ " " }</b> }) }{ if answer.is_given() { &answer.text } else { "—" } }</dd>
            </div>
        }
    };
    let name = if reply.name.is_empty() { lang.say(NAMELESS) } else { &reply.name };
    html! {
        <>
            <p class="about quoted">{ if brief.is_review() { lang.fill(FROM, &[&name]) } else { lang.fill(FROM_ATTEMPT, &[&name, &reply.attempt]) } }</p>
            if !brief.is_tour() { { opening(lang, brief) } }
            <dl class="answers quoted" data-testid="answers">{ for brief.questions.iter().zip(&reply.answers).map(line) }</dl>
        </>
    }
}

pub fn answers_dialog(lang: Lang, run: &Run) -> Html {
    html! { <Modal {lang} title={lang.say(ANSWERS)} test="brief">{ answers(lang, run) }</Modal> }
}

/// The reply to a review has no play to show.
pub(super) fn review_reply(lang: Lang, run: &Run) -> Option<Html> {
    run.feedback.correspondence().filter(|(brief, _)| brief.is_review())?;
    let total = html! { <Button class="primary" onclick={on_click(|| store::go_to_lab("links"))} test="many-links">{ lang.say(TOTAL) }</Button> };
    Some(letter(answers(lang, run), total))
}

phrases! {
    AGAIN: "Try again", "다시 도전";
    SEND: "Send my reply", "답장 보내기";
    TITLE: "Your reply", "답장";
    PASTE_IT: "Thank you! Paste this link into the chat where you were asked.", "고맙습니다! 요청을 받은 채팅방에 이 링크를 붙여 넣어 주세요.";
    ANSWERS: "Answers", "답변";
    NAMELESS: "someone with no name", "이름 없는 사람";
    FROM: "A reply from {0}", "{0} 님의 답장";
    FROM_ATTEMPT: "A reply from {0}, attempt {1}", "{0} 님의 답장 · {1}번째 도전";
    TOTAL: "Add up many replies", "답장 모아 보기";
}
