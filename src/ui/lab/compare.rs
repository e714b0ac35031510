//! The edited tables against their own edition or another, on the same seeds.

use super::batch::Batch;
use super::deltas::{Delta, chart};
use super::editions;
use super::form::{job_fields, run_form};
use super::progress::progress;
use super::simulate::{range, watch};
use super::state::Lab;
use crate::content::Choice;
use crate::lab::{Comparison, Difference, Slicing, Task, bar_label, why_unchanged};
use crate::ui::widgets::{Button, on_click};
use yew::prelude::*;

const RUNS_SHARE: u64 = 2;

fn start(lab: &mut Lab) -> Result<(), String> {
    let other = editions::against(lab)?;
    if lab.draft.edits().is_empty() && other.edition() == lab.draft.base.edition() {
        return Err(lab.say(NO_EDITS).into());
    }
    let request = lab.request(Task::Compare(other.edition()), RUNS_SHARE)?;
    Comparison::jobs(lab.lang, &other, &lab.content(), &request.plan)?;
    lab.run(vec![request]);
    Ok(())
}

pub fn page(lab: &Lab) -> Html {
    let batch = lab.batches.get(&lab.tab).filter(|batch| batch.runs_done > 0);
    let fields = html! { <>{ job_fields(lab, RUNS_SHARE) }{ editions::against_field(lab) }</> };
    html! { <>{ run_form(lab, fields, start) }{ progress(lab, lab.say(INTRO)) }{ for batch.map(|batch| results(lab, batch)) }</> }
}

fn results(lab: &Lab, batch: &Batch) -> Html {
    let (comparison, ours) = (&batch.results[0].comparison, batch.content.edition());
    let theirs = if let Task::Compare(edition) = batch.requests[0].task { edition } else { ours };
    let edited = if batch.content.edits().is_empty() { EDITION } else { EDITED_EDITION };
    let sides = match theirs == ours {
        true => [SHIPPED, EDITED].map(|side| lab.say(side).to_owned()),
        false => [lab.fill(EDITION, &[&theirs]), lab.fill(edited, &[&ours])],
    };
    let titles = [lab.say(MEASURE), &sides[0], &sides[1], lab.say(DIFFERENCE), lab.say(VERDICT)];
    let row = |Difference { measure, shipped, edited, difference, noise }: Difference| {
        let (class, verdict) =
            if noise { ("note", NOISE) } else { ("good", if difference.value > 0.0 { HIGHER } else { LOWER }) };
        html! {
            <tr data-testid={measure.word()}>
                <th scope="row">{ lab.say(measure.name()) }</th>
                <td>{ measure.show(shipped.value) }</td>
                <td>{ measure.show(edited.value) }</td>
                <td><b>{ if difference.value > 0.0 { "+" } else { "" } }{ measure.show(difference.value) }</b><small>{ range(measure, difference) }</small></td>
                <td {class}>{ lab.say(verdict) }</td>
            </tr>
        }
    };
    let turned = comparison.turned_seed.map(|seed| html! {
        <Button onclick={on_click(move || watch(&seed.to_string()))} test="watch-turned">{ lab.fill(TURNED, &[&seed]) }</Button>
    });
    html! {
        <>
            <table class="results">
                <thead><tr>{ for titles.map(|title| html! { <th>{ title }</th> }) }</tr></thead>
                <tbody>{ for comparison.differences(batch.requests[0].plan.mode).into_iter().map(row) }</tbody>
            </table>
            <p class="intro">
                { lab.fill(CHANGED, &[&comparison.changed_runs, &comparison.runs]) }
                if comparison.changed_runs == 0 && theirs == ours { { " " }{ why_unchanged(lab.lang, batch.content.unedited(), &batch.content, &batch.requests[0].plan) } }
            </p>
            <div class="actions">{ for turned }</div>
            if comparison.changed_runs > 0 { <div class="charts">{ for Slicing::ALL.iter().map(|&slicing| slices(lab, batch, slicing)) }</div> }
        </>
    }
}

fn slices(lab: &Lab, batch: &Batch, slicing: Slicing) -> Html {
    let mut slices = batch.results[0].comparison.slices(slicing);
    slices.sort_by(|a, b| b.difference.value.total_cmp(&a.difference.value));
    let deltas = slices.into_iter().map(|slice| {
        let (label, note) =
            (bar_label(lab.lang, &batch.content, slicing.chart(), &slice.id), lab.fill(SEEDS, &[&slice.runs]));
        Delta { id: slice.id, label, note, change: slice.difference, onclick: None }
    });
    let title = lab.say([BY_CARD, BY_LEADER, BY_RUIN][slicing as usize]);
    chart(lab, format!("by-{}", slicing.word()), [title, lab.say(IN_WINS)], deltas.collect())
}

phrases! {
    INTRO: "Plays each seed on the shipped tables and on yours, and says which differences are more than noise.",
        "같은 시드를 기본 테이블과 수정한 테이블로 각각 플레이해, 차이가 우연인지 알려 줍니다.";
    NO_EDITS: "There is nothing to compare yet. Change a cell under Edit first.", "아직 비교할 것이 없습니다. 편집 탭에서 값을 먼저 바꿔 주세요.";
    MEASURE: "Measure", "항목";
    SHIPPED: "Shipped", "기본";
    EDITED: "Edited", "수정";
    DIFFERENCE: "Difference", "차이";
    VERDICT: "Verdict", "판정";
    NOISE: "≈ Noise", "≈ 오차 범위";
    HIGHER: "▲ Higher", "▲ 증가";
    LOWER: "▼ Lower", "▼ 감소";
    CHANGED: "{0} of {1} seeds went differently.", "시드 {1}개 중 {0}개의 진행이 달라졌습니다.";
    TURNED: "Watch seed {0}, whose outcome turned", "승패가 바뀐 시드 {0} 관전";
    BY_CARD: "By card", "카드별";
    BY_LEADER: "By leader", "리더별";
    BY_RUIN: "By ruin", "유적별";
    IN_WINS: "points of win rate, in seeds that have it on either side", "어느 한쪽에서든 해당하는 시드의 승률 차이(%p)";
    SEEDS: "{0} seeds", "시드 {0}개";
    EDITION: "Edition {0}", "에디션 {0}";
    EDITED_EDITION: "Edition {0}, edited", "에디션 {0} 수정본";
}
