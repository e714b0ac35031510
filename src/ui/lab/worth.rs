//! What taking each card, leader, lever and item is worth. Any of them opens its face, to be edited and weighed again.

use super::batch::Batch;
use super::deltas::{Delta, chart};
use super::face::face;
use super::form::{job_fields, run_form};
use super::progress::progress;
use super::state::{Lab, Tab, command};
use crate::content::Choice;
use crate::lab::{Job, Shelf, Task, Valuation, Valuer};
use crate::words;
use yew::prelude::*;

const RUNS_SHARE: u64 = 5;
/// In the form: the shelf and id of the open face, and its worth before it was last edited.
const OPEN: &str = "face";
const EARLIER: &str = "face-before";

fn start(lab: &mut Lab) -> Result<(), String> {
    let request = lab.request(Task::Worth, RUNS_SHARE)?;
    let valuer = Job::new(&lab.content(), &request.plan).and_then(|job| Valuer::new(&job, &request.plan));
    valuer.map_err(|error| words::link_problem(lab.lang, &error.into()))?;
    lab.run(vec![request]);
    Ok(())
}

fn open_face(lab: &Lab) -> Option<(Shelf, &str)> {
    lab.value(OPEN).split_once(' ').and_then(|(shelf, id)| Some((Shelf::from_word(shelf)?, id)))
}

fn worth_of_open_face(lab: &Lab) -> Option<String> {
    let ((shelf, id), batch) = (open_face(lab)?, lab.batches.get(&Tab::Worth)?);
    Some(batch.results[0].worth.valuations(shelf).into_iter().find(|one| one.id == id)?.estimate.in_points())
}

/// After an edit on a face, on the same seeds.
pub fn weigh_again(lab: &mut Lab) {
    worth_of_open_face(lab).inspect(|earlier| lab.set(EARLIER, earlier));
    start(lab).unwrap_or_else(|cause| lab.refuse(cause));
}

pub fn page(lab: &Lab) -> Html {
    let open = open_face(lab).map(|(shelf, id)| {
        let now = worth_of_open_face(lab).unwrap_or_else(|| "…".into());
        let worth = match lab.value(EARLIER) {
            "" => lab.fill(POINTS, &[&now]),
            earlier => lab.fill(POINTS, &[&format!("{earlier} → {now}")]),
        };
        face(lab, shelf, id, worth, command(|lab| lab.set(OPEN, "")))
    });
    let shelves = lab
        .batches
        .get(&lab.tab)
        .into_iter()
        .flat_map(|batch| Shelf::ALL.iter().map(move |&shelf| shelf_chart(lab, batch, shelf)));
    html! {
        <>
            { run_form(lab, job_fields(lab, RUNS_SHARE), start) }
            { progress(lab, lab.say(INTRO)) }
            { open.unwrap_or_default() }
            <div class="charts">{ for shelves }</div>
        </>
    }
}

fn shelf_chart(lab: &Lab, batch: &Batch, shelf: Shelf) -> Html {
    let delta = |Valuation { id, estimate, pick_rate, .. }: Valuation| {
        let open = format!("{} {id}", shelf.word());
        let onclick = command(move |lab| {
            lab.set(OPEN, &open);
            lab.set(EARLIER, "");
        });
        let label = shelf.label(&batch.content, &id).map_or(id.clone(), |label| lab.lang.name(label));
        Delta {
            id,
            label,
            note: lab.fill(TAKEN, &[&format!("{:.0}", 100.0 * pick_rate)]),
            change: estimate,
            onclick: Some(onclick),
        }
    };
    let deltas = batch.results[0].worth.valuations(shelf).into_iter().map(delta).collect();
    let title = lab.say([CARDS, LEADERS, LEVERS, ITEMS, DOORS][shelf as usize]);
    chart(lab, format!("worth-{}", shelf.word()), [title, lab.say(AGAINST)], deltas)
}

phrases! {
    INTRO: "Wherever a bot is offered a choice, every option is played out on the same luck. A thing's worth is what taking it does to the chance of winning, against what else was on offer. Click one to edit its numbers.",
        "봇이 선택을 할 때마다 모든 선택지를 같은 운으로 끝까지 플레이합니다. 가치는 함께 나온 선택지와 비교해 승률이 얼마나 달라지는지입니다. 항목을 누르면 수치를 고칠 수 있습니다.";
    CARDS: "Cards", "카드";
    LEADERS: "Leaders", "리더";
    LEVERS: "Levers", "기믹";
    ITEMS: "Items", "아이템";
    DOORS: "Doors, by prize", "문(보상별)";
    AGAINST: "points, against the other options", "다른 선택지 대비 승률(%p)";
    TAKEN: "taken {0}%", "선택률 {0}%";
    POINTS: "Worth {0} points", "가치 {0}%p";
}
