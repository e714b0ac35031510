//! What changed against an edition, with each change's measured effect, and the review that is made of it.

mod draft;

pub use draft::Draft;

use super::batch::Batch;
use super::editions;
use super::form::{plain_job_fields, run_form};
use super::progress::progress;
use super::state::{self, Lab, Tab, command};
use crate::content::{Content, Edit};
use crate::lab::{Comparison, Difference, Job, Request, Task, by_effect, runs_for_each};
use crate::run::Seed;
use crate::ui::widgets::{Button, on_click};
use crate::words::{self, ChangeGroup, Lang};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use yew::prelude::*;

const RUNS_SHARE: u64 = 5;
/// The rest fold: of the groups, and of one group's lines.
const GROUPS_SHOWN: usize = 12;
const LINES_SHOWN: usize = 4;
const UNFOLDED: &str = "all-changes";

type Weighed = (ChangeGroup, Option<Difference>);
/// The language, the two editions and the edits.
type Sides = (Lang, [u32; 2], Vec<Edit>);

/// The last list that was made, since two editions take a while to tell apart.
#[derive(Default)]
pub struct Found(RefCell<Option<(Sides, Rc<[ChangeGroup]>)>>);

fn groups(lab: &Lab, before: &Content) -> Rc<[ChangeGroup]> {
    let after = lab.content();
    let (sides, mut last) =
        ((lab.lang, [before.edition(), after.edition()], after.edits().to_vec()), lab.changes.0.borrow_mut());
    last.take_if(|(known, _)| *known != sides);
    last.get_or_insert_with(|| (sides, words::changes(lab.lang, before, &after).into())).1.clone()
}

fn start(lab: &mut Lab) -> Result<(), String> {
    let before = editions::against(lab)?;
    let (whole, groups) = (lab.request(Task::Compare(before.edition()), RUNS_SHARE)?, groups(lab, &before));
    if groups.is_empty() {
        return Err(lab.say(NOTHING).into());
    }
    Comparison::jobs(lab.lang, &before, &lab.content(), &whole.plan)?;
    let seeds = whole.seeds.start..whole.seeds.start + runs_for_each(&groups, whole.seeds.end - whole.seeds.start);
    let weigh = |group: &ChangeGroup| Request {
        task: Task::Weigh(before.edition(), group.rows()),
        seeds: seeds.clone(),
        ..whole.clone()
    };
    let each: Vec<Request> = groups.iter().filter(|group| group.bears_on_play).map(weigh).collect();
    lab.run([vec![whole], each].concat());
    Ok(())
}

/// The batch, if it is of the tables in hand.
fn measured<'a>(lab: &'a Lab, before: &Content) -> Option<&'a Batch> {
    let is_current = |batch: &&Batch| {
        let Request { task, edition, edits, .. } = &batch.requests[0];
        *task == Task::Compare(before.edition())
            && (*edition, &edits[..]) == (lab.draft.base.edition(), lab.draft.edits())
    };
    lab.batches.get(&Tab::Changes).filter(is_current)
}

fn weighed(lab: &Lab, before: &Content) -> Vec<Weighed> {
    let batch = measured(lab, before);
    let mut effects = batch
        .into_iter()
        .flat_map(|batch| batch.results[1..].iter().map(|found| found.comparison.in_wins(batch.requests[0].plan.mode)));
    let weigh = |group: &ChangeGroup| (group.clone(), group.bears_on_play.then(|| effects.next().flatten()).flatten());
    by_effect(groups(lab, before).iter().map(weigh).collect())
}

/// The seed that was typed, or else one whose outcome the changes turn.
fn seed(lab: &Lab, before: &Content) -> String {
    let turned = measured(lab, before).and_then(|batch| batch.results[0].comparison.turned_seed);
    Some(lab.walkthrough.seed.trim().to_owned())
        .filter(|seed| !seed.is_empty())
        .unwrap_or(turned.unwrap_or(1).to_string())
}

fn watch(content: &Arc<Content>, seed: &str) {
    let link = state::read(|lab| {
        let played = || Ok(Job::new(content, &lab.plan())?.play(Seed::parse(seed)?).link().to_string());
        played().map_err(|error| words::link_problem(lab.lang, &error))
    });
    match link {
        Ok(link) => super::watch_in_game(&link),
        Err(cause) => state::update(|lab| lab.refuse(cause)),
    }
}

fn group(lab: &Lab, place: usize, (group, effect): &Weighed) -> Html {
    let lines = |lines: &[String]| html! { <ul class="quoted">{ for lines.iter().map(|line| html! { <li>{ line }</li> }) }</ul> };
    let (shown, folded) = group.lines.split_at(group.lines.len().min(LINES_SHOWN));
    let class = effect.map(|effect| {
        if effect.noise {
            "note"
        } else if effect.difference.value > 0.0 {
            "good"
        } else {
            "warning"
        }
    });
    html! {
        <li key={format!("{}.{}", group.table, group.row)} class="draft-item" data-testid="changed">
            <h2 class="quoted">{ &group.name }</h2>
            { for effect.map(|effect| html! { <p {class} data-testid="effect">{ words::measured_effect(lab.lang, effect.in_tenths()) }</p> }) }
            { lines(shown) }
            if !folded.is_empty() { <details><summary>{ lab.fill(MORE, &[&folded.len()]) }</summary>{ lines(folded) }</details> }
            { draft::reason_fields(lab, place, group) }
        </li>
    }
}

fn list(lab: &Lab, before: &Arc<Content>) -> Html {
    let (all, seed) = (weighed(lab, before), seed(lab, before));
    let shown = if lab.value(UNFOLDED).is_empty() { all.len().min(GROUPS_SHOWN) } else { all.len() };
    let whole =
        measured(lab, before).and_then(|batch| batch.results[0].comparison.in_wins(batch.requests[0].plan.mode));
    let side = |(content, label, test): (Arc<Content>, _, &'static str)| {
        let (text, seed) = (lab.fill(label, &[&seed]), seed.clone());
        html! { <Button onclick={on_click(move || watch(&content, &seed))} {test}>{ text }</Button> }
    };
    html! {
        <>
            if all.is_empty() {
                <p class="intro">{ lab.say(NOTHING) }</p>
            } else {
                <div class="fields">
                    { for whole.map(|whole| html! { <p data-testid="whole-effect"><b>{ lab.fill(TOGETHER, &[&words::measured_effect(lab.lang, whole.in_tenths())]) }</b></p> }) }
                    { for [(before.clone(), BEFORE, "watch-before"), (lab.content(), AFTER, "watch-after")].map(side) }
                </div>
            }
            <ul class="draft-items">{ for all[..shown].iter().enumerate().map(|(place, weighed)| group(lab, place, weighed)) }</ul>
            if shown < all.len() { <Button onclick={command(|lab| lab.set(UNFOLDED, "all"))} test="show-all">{ lab.fill(MORE, &[&(all.len() - shown)]) }</Button> }
            { draft::form(lab, before.edition(), &all, &seed) }
        </>
    }
}

pub fn page(lab: &Lab) -> Html {
    html! {
        <div class="composer">
            { run_form(lab, html! { <>{ editions::against_field(lab) }{ plain_job_fields(lab, RUNS_SHARE) }</> }, start) }
            { progress(lab, lab.say(INTRO)) }
            { editions::against(lab).map_or_else(|cause| html! { <p class="warning">{ cause }</p> }, |before| list(lab, &before)) }
        </div>
    }
}

phrases! {
    INTRO: "What changed, in the game's words. Run measures each change with a bot, and puts the largest effects first.",
        "바뀐 내용을 게임의 말로 보여 줍니다. 실행하면 변경마다 봇으로 효과를 재고, 효과가 큰 순서로 정렬합니다.";
    NOTHING: "Nothing has changed. Edit a table, or set the tables against an earlier edition.", "바뀐 것이 없습니다. 테이블을 수정하거나 이전 에디션과 비교해 보세요.";
    MORE: "{0} more", "{0}개 더 보기";
    TOGETHER: "All together: {0}", "모두 합쳐서: {0}";
    BEFORE: "▶ Seed {0} before", "▶ 시드 {0} 변경 전";
    AFTER: "▶ Seed {0} after", "▶ 시드 {0} 변경 후";
}
