//! The last page of a review or the tour.

use super::review::turn_to;
use super::{letter, name_field};
use crate::content::Content;
use crate::rules::Mode;
use crate::run::{Answer, Origin};
use crate::session::Walkthrough;
use crate::ui::game::parts::{Button, on_click};
use crate::ui::game::store::{self, Dialog, Store};
use crate::words::{self, Lang};
use yew::prelude::*;

fn inventory(lang: Lang, content: &Content) -> Html {
    let counts = [
        (HEROES, content.heroes.rows().len()),
        (CARDS, content.cards.rows().len()),
        (MONSTERS, content.monsters.rows().len() + content.foes.rows().len()),
        (RUINS, content.archetypes.rows().len()),
        (REGIONS, content.regions.rows().len()),
        (STAGES, content.stages.rows().len()),
    ];
    html! { <dl class="totals">{ for counts.map(|(name, count)| html! { <div><dt>{ lang.say(name) }</dt><dd>{ count }</dd></div> }) }</dl> }
}

pub fn summary(store: &Store, walkthrough: &Walkthrough) -> Html {
    let (lang, (brief, reply)) = (store.prefs.lang, walkthrough.correspondence());
    let (changes, count) =
        (walkthrough.changes(lang), |pick| reply.answers.iter().filter(|answer| answer.pick == pick).count());
    let line = |(index, (stop, answer)): (usize, (_, &Answer))| {
        let (class, mark) = match answer.pick {
            None => ("", "·"),
            Answer::APPROVED => ("approved", "✓"),
            _ => ("questioned", "?"),
        };
        html! {
            <button type="button" class={classes!("quoted", class)} onclick={turn_to(index + 1)} data-testid="verdict">
                <b>{ mark }</b><span>{ words::question_title(lang, stop, changes) }<small>{ &answer.text }</small></span>
            </button>
        }
    };
    let has_reply = !brief.is_tour() || count(None) < walkthrough.stops();
    let body = html! {
        <>
            <h2 class="quoted">{ words::brief_title(lang, brief) }</h2>
            if brief.is_tour() { { inventory(lang, walkthrough.host().game().content()) } }
            <p data-testid="review-summary">
                { if has_reply { lang.fill(COUNTS, &[&count(Answer::APPROVED), &count(Answer::QUESTIONED), &count(None)]) } else { lang.say(SEEN).into() } }
            </p>
            if has_reply { { name_field(store) } }
            <div class="verdicts">{ for brief.questions.iter().zip(&reply.answers).enumerate().map(line) }</div>
            { for walkthrough.trouble.map(|_| html! { <p class="warning">{ lang.say(NOT_KEPT) }</p> }) }
        </>
    };
    let (mode, options) = (walkthrough.host().origin().mode, walkthrough.host().origin().options.clone());
    let mode = if brief.is_tour() { Mode::Ruin } else { mode };
    let play =
        on_click(move || store::start(Origin { seed: store::fresh_seed(), mode, options: options.clone() }, false));
    let actions = html! {
        <>
            if brief.is_tour() {
                <Button onclick={on_click(|| store::go_to_lab("review"))} keys="KeyG PageDown" test="tour-next">{ lang.say(DESIGN_REVIEW) }</Button>
            }
            <Button class={classes!((!has_reply).then_some("primary"))} onclick={play} test="play-it">{ lang.say(PLAY) }</Button>
            if has_reply {
                <Button class="primary" onclick={on_click(|| store::set_dialog(Some(Dialog::Reply)))} keys="Enter" test="send-reply">{ lang.say(SEND) }</Button>
            }
        </>
    };
    letter(body, actions)
}

phrases! {
    HEROES: "Heroes", "영웅";
    CARDS: "Cards", "카드";
    MONSTERS: "Monsters", "몬스터";
    RUINS: "Ruins", "유적";
    REGIONS: "Regions", "지역";
    STAGES: "Stages", "스테이지";
    SEEN: "That was every system. Any run of it fits in a link.", "모든 시스템을 둘러봤습니다. 어떤 런이든 링크 하나에 담깁니다.";
    COUNTS: "Approved: {0}. Questioned: {1}. Left open: {2}.", "승인 {0}개, 질문 {1}개, 보류 {2}개.";
    NOT_KEPT: "This browser would not store your answers, so send them before you reload.", "답변이 저장되지 않았습니다. 새로고침하기 전에 보내 주세요.";
    DESIGN_REVIEW: "Design review", "디자인 리뷰";
    PLAY: "Play", "플레이";
    SEND: "Send my reply", "답장 보내기";
}
