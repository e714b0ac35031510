//! What a playtester sees first.

use super::{letter, name_field, opening};
use crate::rules::Outcome;
use crate::session::{Session, last_attempt};
use crate::ui::browser::storage::LocalStorage;
use crate::ui::game::parts::{Button, on_click};
use crate::ui::game::store::{self, Store};
use crate::words;
use yew::prelude::*;

#[inline(never)]
pub fn invitation(store: &Store, session: &Session) -> Html {
    let (lang, run) = (store.prefs.lang, session.timeline().whole());
    let Some(brief) = session.playtest() else { return Html::default() };
    let setup = words::setup(lang, run.game().content(), run.origin().mode, &run.origin().options);
    let body = html! {
        <>
            <p class="about">{ lang.fill(PLAYTEST, &[&setup, &brief.questions.len()]) }</p>
            { opening(lang, brief) }
            { name_field(store) }
            <p class="note">{ lang.say(PRIVACY) }</p>
        </>
    };
    let last = last_attempt(&LocalStorage, &run.link());
    let is_unfinished = last.as_ref().is_some_and(|(_, saved, _)| saved.outcome == Outcome::Playing);
    let start = last
        .as_ref()
        .map_or(lang.say(START).into(), |(.., reply)| lang.fill(AGAIN, &[&reply.attempt.saturating_add(1)]));
    let earlier = last.map(|(key, _, reply)| html! {
        <Button class={classes!(is_unfinished.then_some("primary"))} onclick={on_click(move || store::resume(&key))} test="brief-continue">
            { lang.fill(if is_unfinished { CONTINUE } else { SEE }, &[&reply.attempt]) }
        </Button>
    });
    let actions = html! {
        <>
            { for earlier }
            <Button class={classes!((!is_unfinished).then_some("primary"))} onclick={on_click(store::next_attempt)} keys="Enter" test="brief-start">{ start }</Button>
        </>
    };
    letter(body, actions)
}

phrases! {
    PLAYTEST: "A playtest · {0} · questions: {1}", "플레이테스트 · {0} · 질문 {1}개";
    PRIVACY: "At the end you get a link with your name, answers and moves, to send back. Nothing is sent by itself.",
        "끝나면 이름과 답변, 플레이 기록이 담긴 링크가 나옵니다. 직접 보내기 전에는 아무것도 전송되지 않습니다.";
    START: "Start", "시작";
    AGAIN: "Start attempt {0}", "{0}번째 도전 시작";
    CONTINUE: "Continue attempt {0}", "{0}번째 도전 이어하기";
    SEE: "Open attempt {0}", "{0}번째 도전 보기";
}
