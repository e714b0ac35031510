//! What each kind of decision is worth, and the best simple strategy. Taking one up lets the next run build on it.

use super::batch::Batch;
use super::deltas::{Delta, chart};
use super::form::{job_fields, run_form};
use super::progress::progress;
use super::state::{Lab, command};
use crate::lab::{Contest, Habit, HabitWorth, Job, Metric, Task};
use crate::words;
use yew::prelude::*;

const RUNS_SHARE: u64 = 10;

fn start(lab: &mut Lab) -> Result<(), String> {
    let request = lab.request(Task::Strategies, RUNS_SHARE)?;
    let contest = Job::new(&lab.content(), &request.plan).and_then(|job| Contest::new(&job, &request.plan));
    contest.map_err(|error| words::link_problem(lab.lang, &error.into()))?;
    lab.run(vec![request]);
    Ok(())
}

fn take_up(habit: Habit) -> Callback<MouseEvent> {
    command(move |lab| {
        lab.set(habit.option(), habit.id());
        start(lab).unwrap_or_else(|cause| lab.refuse(cause));
    })
}

pub fn page(lab: &Lab) -> Html {
    let batch = lab.batches.get(&lab.tab).filter(|batch| batch.runs_done > 0);
    html! { <>{ run_form(lab, job_fields(lab, RUNS_SHARE), start) }{ progress(lab, lab.say(INTRO)) }{ for batch.map(|batch| results(lab, batch)) }</> }
}

fn results(lab: &Lab, batch: &Batch) -> Html {
    let (content, report) =
        (&*batch.content, batch.results[0].strategies.report(&batch.content, &batch.requests[0].plan));
    let delta = |HabitWorth { habit, estimate }: HabitWorth| {
        let is_care = matches!(habit, Habit::Careless(_));
        let label = if is_care { habit.subject(lab.lang, content) } else { habit.describe(lab.lang, content) };
        Delta {
            id: habit.id().into(),
            label,
            note: String::new(),
            change: estimate,
            onclick: (!is_care).then(|| take_up(habit)),
        }
    };
    let best = report.best.map(|HabitWorth { habit, estimate }| {
        html! {
            <div data-testid="best-strategy">
                <dt>{ lab.say(BEST) }</dt>
                <dd>{ habit.describe(lab.lang, content) }<small>{ lab.fill(ON_OTHER_SEEDS, &[&estimate.in_points()]) }</small></dd>
            </div>
        }
    });
    html! {
        <>
            <dl class="figures">
                <div><dt>{ lab.say(PLAIN) }</dt><dd>{ Metric::WinRate.show(report.win_rate.value) }<small>{ super::simulate::range(Metric::WinRate, report.win_rate) }</small></dd></div>
                { for best }
            </dl>
            <div class="charts">
                { chart(lab, "decisions".into(), [lab.say(DECISIONS), lab.say(OVER_CARELESS)], report.decisions.into_iter().map(delta).collect()) }
                { chart(lab, "strategies".into(), [lab.say(STRATEGIES), lab.say(OVER_PLAIN)], report.strategies.into_iter().map(delta).collect()) }
            </div>
        </>
    }
}

phrases! {
    INTRO: "The bot plays the same seeds careless about each kind of decision, and with each favoured tag, leader and lever. Click a strategy to take it up and search on from there.",
        "봇이 같은 시드를 결정 종류마다 대충 골라 보고, 태그·리더·기믹마다 선호해 가며 플레이합니다. 전략을 누르면 그 전략을 적용한 채 이어서 탐색합니다.";
    PLAIN: "Win rate as set", "현재 설정의 승률";
    BEST: "Best strategy found", "찾은 최고의 전략";
    ON_OTHER_SEEDS: "{0} points, on seeds that did not choose it", "고를 때 쓰지 않은 시드에서 {0}%p";
    DECISIONS: "What each decision is worth", "결정별 가치";
    OVER_CARELESS: "points, over taking no care", "대충 골랐을 때 대비 승률(%p)";
    STRATEGIES: "Strategies", "전략";
    OVER_PLAIN: "points, over the bot as set", "현재 설정 대비 승률(%p)";
}
