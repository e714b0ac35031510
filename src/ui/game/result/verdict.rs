//! What ended the run, and what the player thought of it.

use crate::rules::Outcome;
use crate::run::{Liberty, MAX_RATING, Whereabouts};
use crate::session::Message;
use crate::ui::game::parts::{Button, Ui, icon, on_click, send};
use crate::ui::game::store;
use crate::words;
use yew::prelude::*;

/// The row above a result's buttons. A campaign is rated only when it ends.
pub fn verdict(ui: &Ui, outcome: Outcome) -> Html {
    html! {
        <div class="verdict">
            { cause(ui, outcome) }
            if store::read(|store| store.allows(Liberty::Lab)) {
                <Button onclick={on_click(store::analyse)} keys="Slash" test="analyse">{ icon("chart") }{ ui.say(if outcome == Outcome::Lost { WHY } else { ANALYSE }) }</Button>
            }
            if ui.view().outcome() != Outcome::Playing { { rating(ui) } }
        </div>
    }
}

fn cause(ui: &Ui, outcome: Outcome) -> Html {
    let defeat = words::defeat(ui.lang, ui.view()).filter(|_| outcome == Outcome::Lost);
    let place = words::whereabouts(ui.lang, ui.content(), Whereabouts::of(ui.view()));
    defeat
        .map(|defeat| html! { <p class="cause" data-testid="cause">{ format!("{place} · {defeat}") }</p> })
        .unwrap_or_default()
}

/// Only whoever played the run rates it; a guest sees that rating.
fn rating(ui: &Ui) -> Html {
    let session = store::read(|store| {
        store
            .session
            .as_ref()
            .map(|session| (session.timeline().whole().feedback.clone(), !session.keeping().is_shared()))
    });
    let Some((feedback, is_own)) = session else { return Html::default() };
    let face = |(score, face): (u8, &'static str)| {
        html! {
            <button type="button" aria-pressed={(feedback.rating == Some(score)).to_string()} aria-label={ui.fill(SCORE, &[&score, &MAX_RATING])}
                data-testid={format!("rate-{score}")} onclick={send(Message::Rate(score))}>{ face }</button>
        }
    };
    let faces = (1..=MAX_RATING).map(|score| (score, if Some(score) <= feedback.rating { "♥" } else { "♡" }));
    let played = ui.fill(PLAYED, &[&feedback.minutes, &feedback.rewinds, &feedback.auto_steps()]);
    html! {
        <div class="rating" role="group" aria-label={ui.say(ASK)}>
            if is_own {
                <span class="note">{ ui.say(if feedback.rating.is_some() { RATED } else { ASK }) }</span>
                <span>{ for faces.map(face) }</span>
            } else {
                <span class="note" data-testid="played">{ played }{ for feedback.rating.map(|score| format!(" · ♥ {score}/{MAX_RATING}")) }</span>
            }
        </div>
    }
}

phrases! {
    WHY: "Why?", "패인 분석";
    ANALYSE: "Analysis", "분석";
    ASK: "Was it fun?", "재미있었나요?";
    RATED: "It is in the link", "링크에 담았습니다";
    SCORE: "{0} out of {1}", "{1}점 만점에 {0}점";
    PLAYED: "{0} min · rewinds {1} · Auto steps {2}", "{0}분 · 되감기 {1}회 · 자동 {2} 스텝";
}
