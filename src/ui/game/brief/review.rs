//! A review or the tour, a stop at a time.

use super::questions::text_box;
use super::summary::summary;
use super::{letter, opening, senders};
use crate::run::{Answer, Asking, Exhibit, Question};
use crate::session::{Walkthrough, Watched};
use crate::ui::game::parts::{Button, Dressed, Modal, icon, on_click};
use crate::ui::game::store::{self, Dialog, Store};
use crate::words::{self, ChangeGroup, Lang};
use yew::prelude::*;

/// A whole edition has hundreds of changes.
const CHANGES_LISTED: usize = 200;

pub(super) fn turn_to(page: usize) -> Callback<MouseEvent> {
    on_click(move || store::turn_to(page, None))
}

#[inline(never)]
pub(super) fn page(store: &Store, walkthrough: &Walkthrough) -> Html {
    match walkthrough.stop() {
        Some((_, stop)) => stop_page(store.prefs.lang, walkthrough, stop),
        None if walkthrough.page() == 0 => cover(store.prefs.lang, walkthrough),
        None => summary(store, walkthrough),
    }
}

fn lines(group: &ChangeGroup) -> Html {
    html! { <ul class="changed">{ for group.lines.iter().map(|line| html! { <li>{ line }</li> }) }</ul> }
}

fn cover(lang: Lang, walkthrough: &Walkthrough) -> Html {
    let (brief, changes) = (walkthrough.correspondence().0, walkthrough.changes(lang));
    let body = html! {
        <>
            <p class="about">{ lang.fill(REVIEW, &[&walkthrough.stops()]) }</p>
            { opening(lang, brief) }
            <p>{ lang.say(HOW) }</p>
            if !changes.is_empty() {
                <details class="quoted" data-testid="all-changes">
                    <summary>{ lang.fill(ALL_CHANGES, &[&changes.len()]) }</summary>
                    { for changes.iter().take(CHANGES_LISTED).map(|group| html! { <><h3>{ &group.name }</h3>{ lines(group) }</> }) }
                    { for words::and_more(lang, changes.len(), CHANGES_LISTED) }
                </details>
            }
        </>
    };
    letter(
        body,
        html! { <Button class="primary" onclick={turn_to(1)} keys="Enter KeyG PageDown" test="tour-next">{ lang.say(START) }</Button> },
    )
}

fn watch_button(lang: Lang, walkthrough: &Walkthrough, side: Watched) -> Html {
    let (page, is_shown) = (walkthrough.page(), walkthrough.watched == Some(side));
    let (label, test) = if side == Watched::Before { (BEFORE, "watch-before") } else { (AFTER, "watch-after") };
    html! {
        <button type="button" class="button" aria-pressed={is_shown.to_string()} data-testid={test}
            onclick={on_click(move || store::turn_to(page, (!is_shown).then_some(side)))}>{ "▶ " }{ lang.say(label) }</button>
    }
}

fn picture(walkthrough: &Walkthrough, group: &ChangeGroup) -> Option<Html> {
    let (content, row) = (walkthrough.host().game().content(), &group.row);
    match group.table.as_str() {
        "monsters" => Some(content.monsters.get(row)?.costume().picture("idle", "")),
        "heroes" => Some(content.heroes.get(row)?.costume().picture("idle", "")),
        "foes" => Some(content.foes.get(row)?.costume().picture("idle", "")),
        "cards" => Some(icon(&content.cards.get(row)?.icon.0)),
        "items" => Some(icon(&content.items.get(row)?.icon.0)),
        _ => None,
    }
}

/// A change, or a stop whose run could not be had.
fn stop_page(lang: Lang, walkthrough: &Walkthrough, stop: &Question) -> Html {
    let Some(Exhibit::Change { table, row, effect }) = stop.shows else {
        return letter(html! { <p class="warning">{ lang.say(NOTHING_TO_SHOW) }</p> }, Html::default());
    };
    let changes = walkthrough.changes(lang);
    let group = changes.iter().find(|group| (group.table, group.row) == (table, row));
    let host = walkthrough.host();
    let setup = words::setup(lang, host.game().content(), host.origin().mode, &host.origin().options);
    let body = html! {
        <>
            <header class="quoted">{ for group.and_then(|group| picture(walkthrough, group)) }<h2>{ words::question_title(lang, stop, changes) }</h2></header>
            <div class="quoted" data-testid="change">{ group.map_or_else(|| lang.say(UNCHANGED).into(), lines) }</div>
            { for effect.map(|effect| html! { <p class="measured" data-testid="effect"><b>{ words::measured_effect(lang, effect) }</b><small>{ lang.fill(MEASURED, &[&setup]) }</small></p> }) }
            if !stop.text.is_empty() { { senders(lang, html! { <p>{ &stop.text }</p> }) } }
        </>
    };
    letter(
        body,
        [Watched::Before, Watched::After].into_iter().map(|side| watch_button(lang, walkthrough, side)).collect(),
    )
}

fn give(question: usize, answer: &Answer, pick: Option<u8>) {
    store::give_verdict(question, Answer { asking: Asking::Closed, pick, text: answer.text.clone() });
}

/// Nothing on the cover and the summary, which have their own buttons.
#[inline(never)]
pub fn review_bar(lang: Lang, walkthrough: &Walkthrough) -> Html {
    let Some((index, stop)) = walkthrough.stop() else { return Html::default() };
    let (page, (brief, reply)) = (walkthrough.page(), walkthrough.correspondence());
    let (answer, title) = (&reply.answers[index], words::question_title(lang, stop, walkthrough.changes(lang)));
    let caption = match &stop.shows {
        Some(Exhibit::Sight(sight)) if stop.text.is_empty() => lang.say(words::sight_words(*sight)[1]).into(),
        Some(Exhibit::Change { .. }) if walkthrough.watched.is_some() => lang.say(SAME_SEED).into(),
        Some(Exhibit::Change { .. }) => Html::default(),
        _ if stop.text.is_empty() => Html::default(),
        _ => html! { <>{ lang.say(SENDER_SAYS) }<q class="quoted" dir="auto">{ &stop.text }</q></> },
    };
    let verdict = |pick, mark, label, test: &'static str, key: &'static str, then: fn(usize)| {
        let given = answer.clone();
        let onclick = on_click(move || {
            give(index, &given, pick);
            then(page);
        });
        html! {
            <button type="button" class="button" aria-pressed={(answer.pick == pick).to_string()} data-testid={test} data-key={key} {onclick}>
                { mark }{ lang.say(label) }
            </button>
        }
    };
    html! {
        <div class="guest-bar tour-bar" data-testid="tour">
            <p aria-live="polite" tabindex="0"><b class="quoted">{ format!("{page}/{} {title}", walkthrough.stops()) }</b>{ caption }</p>
            if walkthrough.watched.is_some() {
                { for [Watched::Before, Watched::After].map(|side| watch_button(lang, walkthrough, side)) }
                <Button class="primary" onclick={turn_to(page)} test="stop-watching">{ lang.say(TO_CHANGE) }</Button>
            } else {
                <Button onclick={turn_to(page - 1)} disabled={page == 1 && brief.is_tour()} test="tour-back">{ lang.say(BACK) }</Button>
                <Button onclick={on_click(store::go_to_title)} test="tour-end">{ lang.say(END) }</Button>
                { verdict(Answer::QUESTIONED, "? ", QUESTION, "question-it", "Minus", |_| store::set_dialog(Some(Dialog::Query))) }
                { verdict(Answer::APPROVED, "✓ ", APPROVE, "approve", "Equal", |page| store::turn_to(page + 1, None)) }
                <Button class="primary" onclick={turn_to(page + 1)} keys="KeyG PageDown" test="tour-next">{ lang.say(NEXT) }</Button>
            }
        </div>
    }
}

/// What the reviewer wants to ask about the stop in hand.
pub fn query(lang: Lang, walkthrough: &Walkthrough) -> Html {
    let Some((index, _)) = walkthrough.stop() else { return Html::default() };
    let answer = &walkthrough.correspondence().1.answers[index];
    let typed =
        move |text| store::give_verdict(index, Answer { asking: Asking::Closed, pick: Answer::QUESTIONED, text });
    html! {
        <Modal {lang} title={lang.say(ASK)} class="questions" test="query">
            { text_box(lang, lang.say(ASK), &answer.text, typed) }
            <div class="actions"><Button class="primary" onclick={turn_to(walkthrough.page() + 1)} test="answer-done">{ lang.say(NEXT) }</Button></div>
        </Modal>
    }
}

phrases! {
    REVIEW: "A build review · items: {0}", "빌드 리뷰 · 항목 {0}개";
    HOW: "Approve or question each item. At the end you get a link with your answers, to send back.", "항목마다 승인하거나 질문을 남겨 주세요. 끝나면 답변이 담긴 링크가 나옵니다.";
    ALL_CHANGES: "Everything that changed ({0})", "바뀐 것 모두 보기({0})";
    START: "Start", "시작";
    BEFORE: "Before", "변경 전";
    AFTER: "After", "변경 후";
    SAME_SEED: "A bot plays one seed, without this change or with it.", "봇이 같은 시드를 이 변경 없이, 또는 적용해서 플레이합니다.";
    TO_CHANGE: "Back to the item", "항목으로";
    MEASURED: "{0}. The sender measured it, against the same tables without this change", "{0}. 이 변경만 뺀 테이블과 비교해 보낸 사람이 측정한 값";
    UNCHANGED: "This link's tables have no such change.", "이 링크의 테이블에는 이런 변경이 없습니다.";
    NOTHING_TO_SHOW: "This stop has nothing to show on these tables.", "이 테이블에서는 보여 줄 장면이 없습니다.";
    SENDER_SAYS: "The sender: ", "보낸 사람: ";
    BACK: "Back", "이전";
    END: "End", "끝내기";
    QUESTION: "Ask", "질문";
    APPROVE: "Approve", "승인";
    NEXT: "Next", "다음";
    ASK: "What would you ask?", "무엇이 궁금한가요?";
}
