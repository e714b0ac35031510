//! Rates and charts over many runs. Any bar opens one of its runs.

use super::batch::Batch;
use super::form::{job_fields, run_form};
use super::progress::progress;
use super::state::{self, Lab, command};
use crate::content::Choice;
use crate::lab::{Bar, Chart, Estimate, Job, Metric, SimFile, Task, bar_label};
use crate::run::Seed;
use crate::ui::browser::files;
use crate::ui::widgets::{Button, on_click};
use yew::prelude::*;

const BARS_AT_FIRST: usize = 8;

fn start(lab: &mut Lab) -> Result<(), String> {
    lab.request(Task::Simulate, 1).map(|request| lab.run(vec![request]))
}

/// Plays a seed of the present tab's batch, here, and watches it in the game.
pub fn watch(seed: &str) {
    let link = state::read(|lab| {
        let batch = lab.batches.get(&lab.tab)?;
        Some(Job::new(&batch.content, &batch.requests[0].plan).ok()?.play(Seed::parse(seed).ok()?).link().to_string())
    });
    link.inspect(|link| super::watch_in_game(link));
}

pub fn range(metric: Metric, Estimate { interval: [low, high], .. }: Estimate) -> String {
    format!("[{}, {}]", metric.show(low), metric.show(high))
}

fn export() {
    let json = state::read(|lab| {
        let batch = lab.batches.get(&lab.tab)?;
        let (plan, fingerprint) = (batch.requests[0].plan.clone(), format!("{:016x}", batch.content.fingerprint()));
        let file = SimFile::new(plan, fingerprint, batch.seeds_done.clone(), batch.results[0].stats.clone()).ok()?;
        serde_json::to_string(&file.with_measures(&batch.content)).ok()
    });
    files::download("ruinseed-sim.json", "application/json", &json.unwrap_or_default());
}

pub fn page(lab: &Lab) -> Html {
    let batch = lab.batches.get(&lab.tab).filter(|batch| batch.runs_done > 0);
    html! { <>{ run_form(lab, job_fields(lab, 1), start) }{ progress(lab, lab.say(INTRO)) }{ for batch.map(|batch| results(lab, batch)) }</> }
}

fn results(lab: &Lab, batch: &Batch) -> Html {
    let stats = &batch.results[0].stats;
    let figure = |metric: Metric| {
        let estimate = stats.estimate(metric);
        html! { <div data-testid={metric.word()}><dt>{ lab.say(metric.name()) }</dt><dd>{ metric.show(estimate.value) }<small>{ range(metric, estimate) }</small></dd></div> }
    };
    html! {
        <>
            <dl class="figures">{ for Metric::of_mode(batch.requests[0].plan.mode).map(figure) }</dl>
            <div class="charts">{ for Chart::ALL.iter().filter(|&&kind| kind != Chart::CardWins).map(|&kind| chart(lab, batch, kind)) }</div>
            <div class="actions"><a class="button" href="#lab=worth">{ lab.say(TO_WORTH) }</a><Button onclick={on_click(export)} test="export-json">{ lab.say(EXPORT) }</Button></div>
        </>
    }
}

fn chart(lab: &Lab, batch: &Batch, chart: Chart) -> Html {
    let (bars, [title, share_of]) = (batch.results[0].stats.bars(chart), chart.words());
    let scale = bars.iter().map(|bar| bar.share.interval[1]).fold(1e-9, f64::max);
    let row = |bar: &Bar| {
        let [low, value, high] =
            [bar.share.interval[0], bar.share.value, bar.share.interval[1]].map(|share| 100.0 * share / scale);
        let (seed, detail) =
            (bar.seed.clone(), lab.fill(DETAIL, &[&bar.hits, &bar.of, &range(Metric::WinRate, bar.share), &bar.seed]));
        html! {
            <button type="button" class="bar" title={detail} data-testid="bar" onclick={on_click(move || watch(&seed))}
                style={format!("--low:{low:.1}%;--value:{value:.1}%;--high:{high:.1}%")}>
                <span>{ bar_label(lab.lang, &batch.content, chart, &bar.key) }</span><i /><b>{ Metric::WinRate.show(bar.share.value) }</b>
            </button>
        }
    };
    let usual = if chart == Chart::FightSeconds { 2 * BARS_AT_FIRST } else { BARS_AT_FIRST };
    let shown = if lab.value(chart.word()).is_empty() { usual } else { usize::MAX };
    html! {
        if !bars.is_empty() {
            <section class="graph" data-testid={format!("chart-{}", chart.word())}>
                <h2>{ lab.say(title) }<small>{ lab.say(share_of) }</small></h2>
                { for bars.iter().take(shown).map(row) }
                if bars.len() > shown { <Button onclick={command(move |lab| lab.set(chart.word(), "all"))}>{ lab.fill(ALL, &[&bars.len()]) }</Button> }
            </section>
        }
    }
}

phrases! {
    INTRO: "A bot plays thousands of seeds on the real rules, with your edits. Click any bar to watch a run from it.",
        "봇이 실제 규칙과 수정한 테이블로 수천 개의 시드를 플레이합니다. 막대를 누르면 그에 해당하는 런을 볼 수 있습니다.";
    DETAIL: "{0} of {1} ({2}). Watch seed {3}", "{1} 중 {0} ({2}). 시드 {3} 관전";
    ALL: "Show all {0}", "{0}개 모두 보기";
    TO_WORTH: "What is each card worth?", "카드별 가치 보기";
    EXPORT: "Save as JSON", "JSON으로 저장";
}
