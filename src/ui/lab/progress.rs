//! How a tab's work is going, and what went wrong with it.

use super::batch::{Batch, Phase};
use super::state::{Lab, Question, Tab, command};
use crate::content::Edit;
use crate::ui::widgets::Button;
use crate::words::Phrase;
use crate::words::and_more;
use yew::prelude::*;

const LINES_SHOWN: usize = 30;

pub fn notice(lab: &Lab) -> Html {
    let Some(notice) = lab.notice.as_ref().filter(|notice| notice.tab == lab.tab) else { return Html::default() };
    let (class, role, test) =
        if notice.is_error { ("warning", "alert", "error") } else { ("good", "status", "lab-notice") };
    let more = and_more(lab.lang, notice.lines.len() + notice.more, notice.lines.len().min(LINES_SHOWN));
    html! {
        <div class={classes!("notice", class)} {role} data-testid={test}>
            { for notice.lines.iter().take(LINES_SHOWN).map(|line| html! { <p>{ line }</p> }) }
            { for more.map(|more| html! { <p>{ more }</p> }) }
        </div>
    }
}

/// What the lab asks before it writes over the designer's work.
pub fn question(lab: &Lab) -> Html {
    let Some(Question { text, answers }) = &lab.question else { return Html::default() };
    let answer = |(label, test, edits): &(Phrase, &'static str, Vec<Edit>)| {
        let edits = edits.clone();
        let onclick = command(move |lab| {
            lab.question = None;
            lab.draft.apply(&edits);
        });
        html! { <Button {onclick} test={*test}>{ lab.say(*label) }</Button> }
    };
    html! {
        <div class="notice question" role="alert" data-testid="question">
            <p>{ text }</p>
            <div class="fields">
                { for answers.iter().map(answer) }
                <Button onclick={command(|lab| lab.question = None)} test="question-cancel">{ lab.say(CANCEL) }</Button>
            </div>
        </div>
    }
}

/// `intro` says what the tab is for, until it has results.
pub fn progress(lab: &Lab, intro: &'static str) -> Html {
    html! { <>{ notice(lab) }{ lab.batches.get(&lab.tab).map_or_else(|| html! { <p class="intro">{ intro }</p> }, |batch| status(lab, batch)) }</> }
}

fn status(lab: &Lab, batch: &Batch) -> Html {
    let (done, all, seconds) = (batch.runs_done, batch.runs(), format!("{:.1}", batch.millis / 1000.0));
    let retry = command(|lab| lab.run(lab.batches[&lab.tab].requests.clone()));
    let failure = |text: String| {
        html! {
            <div class="progress warning" role="alert" data-testid="error"><p>{ text }</p><Button onclick={&retry} test="lab-retry">{ lab.say(RETRY) }</Button></div>
        }
    };
    let edits = batch.content.edits().len();
    let tables = if edits == 0 { lab.say(SHIPPED).into() } else { lab.fill(EDITED, &[&edits]) };
    // The form is shared by the tabs, and may have changed since.
    let played = match lab.tab {
        Tab::Review => lab.say(EVERY_MODE).into(),
        _ => batch.requests[0].plan.describe(lab.lang, &batch.content),
    };
    let unfinished = batch.results.iter().find_map(|findings| findings.stats.unfinished_note(lab.lang));
    match &batch.phase {
        Phase::Running => html! {
            <div class="progress" data-testid="lab-progress">
                <progress max={all.to_string()} value={done.to_string()} aria-label={lab.say(PROGRESS)} />
                <p>{ lab.fill(if lab.tab != Tab::Links { RUNNING } else if super::links::is_reading(lab) { READING } else { BESIDE }, &[&done, &all, &lab.pool.workers()]) }if lab.tab != Tab::Links { { format!(" · {played}") } }</p>
                <Button onclick={command(Lab::cancel)} test="lab-cancel">{ lab.say(CANCEL) }</Button>
            </div>
        },
        Phase::Done | Phase::Cancelled if lab.tab == Tab::Links => Html::default(),
        Phase::Done | Phase::Cancelled => html! {
            <div class="progress" role="status" data-testid="lab-done" data-millis={batch.millis.to_string()}>
                <p>
                    { lab.fill(if batch.phase == Phase::Done { DONE } else { CANCELLED }, &[&done, &seconds, &tables, &played]) }
                    { for unfinished.map(|note| html! { <b class="warning" data-testid="unfinished">{ " " }{ note }</b> }) }
                    if batch.content.edits() != lab.content().edits() { <b class="warning">{ lab.say(STALE) }</b> }
                </p>
            </div>
        },
        Phase::Crashed(cause) => failure(lab.fill(CRASHED, &[cause])),
        Phase::Outdated => failure(lab.say(OUTDATED).into()),
    }
}

phrases! {
    PROGRESS: "Progress", "진행률";
    RUNNING: "{0} of {1} runs, on {2} workers", "{1}회 중 {0}회 · 워커 {2}개";
    CANCEL: "Cancel", "취소";
    SHIPPED: "the shipped tables", "기본 테이블";
    EDITED: "edited tables (changes: {0})", "수정한 테이블({0}건)";
    STALE: " The tables have changed since.", " 그 뒤로 테이블이 바뀌었습니다.";
    CRASHED: "A worker stopped ({0}). Nothing is lost.", "워커가 멈췄습니다({0}). 잃은 내용은 없습니다.";
    OUTDATED: "A worker is from another build than this page. Try again, or reload the page.", "워커의 빌드가 이 페이지와 다릅니다. 다시 시도하거나 새로고침해 주세요.";
    RETRY: "Try again", "다시 시도";
    DONE: "Bot results for {3}: {0} runs in {1} s, on {2}. Intervals are 95%.", "봇 결과({3}): {2}에서 {0}회, {1}초. 구간은 95% 신뢰구간입니다.";
    CANCELLED: "Cancelled. Bot results for {3}: the first {0} runs, on {2}.", "취소했습니다. {2}에서 먼저 끝난 {0}회의 봇 결과입니다({3}).";
    EVERY_MODE: "every mode and bot", "모든 모드와 봇";
    BESIDE: "Bots are playing the same: {0} of {1} runs, on {2} workers", "봇이 같은 조건으로 플레이 중: {1}회 중 {0}회 · 워커 {2}개";
    READING: "{0} of {1} links, on {2} workers", "링크 {1}개 중 {0}개 · 워커 {2}개";
}
