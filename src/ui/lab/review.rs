//! The design review, played in the workers.

use super::batch::{Batch, Phase};
use super::composing::toggle;
use super::form::{number, run_form};
use super::progress::progress;
use super::state::{self, Lab, command};
use crate::lab::{self, REVIEW_STYLE, Request, Review, Task, departures_body, review_body, review_page, review_plans};
use crate::ui::browser::{files, site};
use crate::ui::widgets::{Button, on_click};
use yew::prelude::*;

const DEFAULT_RUNS: u64 = 250;
const THINKER: &str = "review-thinker";

fn try_start(lab: &mut Lab) -> Result<(), String> {
    let (content, runs) = (
        lab.draft.content.clone().map_err(|faults| faults.to_string())?,
        lab.number("review-runs", DEFAULT_RUNS, [1, 1_000_000])?,
    );
    let request = |plan: lab::Plan| Request {
        task: Task::Simulate,
        seeds: 0..plan.review_runs(runs),
        plan,
        edition: content.edition(),
        edits: content.edits().to_vec(),
    };
    let mut plans = review_plans(&content).map_err(|error| error.to_string())?;
    plans.retain(|plan| !plan.is_thinkers() || !lab.value(THINKER).is_empty());
    lab.run(plans.into_iter().map(request).collect());
    Ok(())
}

pub fn start(lab: &mut Lab) {
    try_start(lab).unwrap_or_else(|cause| lab.refuse(cause));
}

/// With the number of seeds that the quick modes had.
fn finished(batch: &Batch) -> Option<(Review, u64)> {
    let played =
        |plan: &lab::Plan| batch.requests.iter().zip(&batch.results).find(|(request, _)| request.plan == *plan);
    let review = (batch.phase == Phase::Done).then(|| {
        lab::review(&batch.content, &|_, plan| {
            Ok(played(plan).map(|(_, findings)| findings.stats.clone()).unwrap_or_default())
        })
    });
    review?.ok().zip(batch.requests.iter().map(|request| request.seeds.end).max())
}

fn save(as_json: bool) {
    let Some((review, runs)) = state::read(|lab| finished(lab.batches.get(&lab.tab)?)) else { return };
    match as_json {
        true => files::download(
            "ruinseed-review.json",
            "application/json",
            &serde_json::to_string(&review).unwrap_or_default(),
        ),
        false => files::download("ruinseed-review.html", "text/html", &review_page(&review, runs, &site::absolute(""))),
    }
}

/// The review escapes every word that it takes from a table.
fn styled(body: String) -> Html {
    Html::from_html_unchecked(format!("<div><style>{REVIEW_STYLE}</style>{body}</div>").into())
}

pub fn page(lab: &Lab) -> Html {
    let review = lab.batches.get(&lab.tab).and_then(finished).map(|(review, runs)| {
        let body = review_body(&review, runs, &[lab.lang], &site::absolute(""));
        html! {
            <>
                <div class="actions">
                    <Button onclick={on_click(|| drop(gloo::utils::window().print()))}>{ lab.say(PRINT) }</Button>
                    <Button onclick={on_click(|| save(false))} test="save-review">{ lab.say(HTML) }</Button>
                    <Button onclick={on_click(|| save(true))} test="save-review-json">{ lab.say(JSON) }</Button>
                </div>
                <div data-testid="design-review">{ styled(body) }</div>
            </>
        }
    });
    let thinks = !lab.value(THINKER).is_empty();
    let thinker = toggle(
        lab.say(WITH_THINKER),
        THINKER,
        thinks,
        command(move |lab| lab.set(THINKER, if thinks { "" } else { "yes" })),
    );
    html! {
        <>
            { run_form(lab, html! { <>{ number(lab, "review-runs", RUNS, DEFAULT_RUNS) }{ thinker }</> }, try_start) }
            { progress(lab, "") }
            { review.unwrap_or_else(|| html! { <><p class="intro">{ lab.say(INTRO) }</p>{ styled(departures_body(lab.lang, &site::absolute(""))) }</> }) }
        </>
    }
}

phrases! {
    INTRO: "The design review plays every system now, and sets each target beside what the bots measure.", "디자인 리뷰는 지금 모든 시스템을 플레이해, 목표치와 봇의 측정값을 나란히 보여 줍니다.";
    RUNS: "Seeds a target", "목표당 시드 수";
    WITH_THINKER: "With the thinker (slow)", "탐색 봇 포함(느림)";
    PRINT: "Print", "인쇄";
    HTML: "Save as HTML", "HTML로 저장";
    JSON: "Save as JSON", "JSON으로 저장";
}
