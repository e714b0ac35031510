//! The links that have been collected, and the work that is done on them: replays first, and then the bots beside them.

use crate::content::Content;
use crate::lab::{InboxEntry, Plan, Request, Task, Totals, briefs_among, distinct_links, without_repeats};
use crate::rules::{Mode, Options};
use crate::run::WrittenLink;
use crate::ui::lab::kept::Kept;
use crate::ui::lab::state::{Lab, Tab};

pub const MAX_LOG_BYTES: usize = 20_000_000;
/// In the form: whether new links join the old, and the brief whose replies are added up.
pub const KEEPS: &str = "keep-links";
pub const BRIEF: &str = "which-brief";
/// The value of `BRIEF` for every run, whatever its brief.
pub const EVERY_RUN: &str = "all";
/// A card's worth takes about thirty plays of each seed.
const WORTH_SHARE: u64 = 3;

pub struct Collection {
    pub links: Kept<Vec<WrittenLink>>,
    /// Those that the last reading took the place of.
    pub replaced: Vec<WrittenLink>,
    /// In English and Korean, once every link has been read.
    read: Vec<(u64, [InboxEntry; 2])>,
    /// The figure whose runs are listed, and those runs.
    pub opened: Option<(String, Vec<usize>)>,
}

impl Collection {
    pub fn load() -> Self {
        Self { links: Kept::load("lab.links"), replaced: Vec::new(), read: Vec::new(), opened: None }
    }
}

pub fn is_reading(lab: &Lab) -> bool {
    lab.batches.get(&Tab::Links).is_some_and(|batch| matches!(batch.requests[0].task, Task::Read(_)))
}

/// Those read so far, in the page's language.
pub fn entries(lab: &Lab) -> Vec<&InboxEntry> {
    let rows = if is_reading(lab) { &lab.batches[&Tab::Links].results[0].inbox } else { &lab.collection.read };
    rows.iter().map(|(_, [english, korean])| lab.lang.choose(english, korean)).collect()
}

/// Of the chosen brief, or else the most answered.
pub fn totals(lab: &Lab) -> Totals<'_> {
    let (entries, chosen) = (entries(lab), lab.value(BRIEF));
    let briefs = briefs_among(&entries);
    let brief = briefs.iter().find(|(id, _)| id == chosen).or(briefs.first()).filter(|_| chosen != EVERY_RUN);
    Totals::new(lab.lang, entries, brief.map(|(id, _)| id.as_str()))
}

/// Replays the collection, unless that has been done.
pub fn enter(lab: &mut Lab) {
    if lab.collection.read.is_empty() && !lab.batches.contains_key(&Tab::Links) && !lab.collection.links.is_empty() {
        replay(lab);
    }
}

fn replay(lab: &mut Lab) {
    lab.cancel();
    lab.batches.remove(&Tab::Links);
    (lab.collection.read, lab.collection.opened, lab.notice) = (Vec::new(), None, None);
    let links = lab.collection.links.to_vec();
    if !links.is_empty() {
        // Each link brings its own mode and tables.
        let (plan, edition) = (Plan::new(Mode::Ruin, &Options::default(), "random"), Content::shipped().edition());
        lab.run(vec![Request {
            seeds: 0..links.len() as u64,
            task: Task::Read(links),
            plan,
            edition,
            edits: Vec::new(),
        }]);
    }
}

/// Takes in the links of each text.
pub fn read(lab: &mut Lab, texts: &[String]) {
    if texts.iter().map(String::len).sum::<usize>() > MAX_LOG_BYTES {
        return lab.refuse(lab.say(TOO_LONG));
    }
    let (found, keeps): (Vec<_>, _) =
        (texts.iter().flat_map(|text| distinct_links(text)).collect(), !lab.value(KEEPS).is_empty());
    let is_empty = found.is_empty();
    let replaced = &mut lab.collection.replaced;
    lab.collection.links.change(|links| {
        if !keeps && !links.is_empty() {
            *replaced = std::mem::take(links);
        }
        *links = without_repeats(links.drain(..).chain(found));
    });
    replay(lab);
    if is_empty {
        lab.refuse(lab.say(NO_LINKS));
    }
}

pub fn clear(lab: &mut Lab) {
    let replaced = &mut lab.collection.replaced;
    lab.collection.links.change(|links| *replaced = std::mem::take(links));
    replay(lab);
}

/// The links that were replaced come back, beside the new ones.
pub fn bring_back(lab: &mut Lab) {
    let replaced = std::mem::take(&mut lab.collection.replaced);
    lab.collection.links.change(|links| *links = without_repeats(replaced.into_iter().chain(links.drain(..))));
    replay(lab);
}

/// For when the last link has been read.
pub fn finish_reading(lab: &mut Lab) {
    if is_reading(lab)
        && let Some(mut batch) = lab.batches.remove(&Tab::Links)
    {
        lab.collection.read = std::mem::take(&mut batch.results[0].inbox);
        play_beside(lab, false);
    }
}

/// Bots play what the people played. With `refights`, each person's last fight is also fought under the lab's edits.
pub fn play_beside(lab: &mut Lab, refights: bool) {
    if is_reading(lab) {
        return;
    }
    let totals = totals(lab);
    let content = totals.content();
    let request = |task, plan: Plan, share: u64| {
        let seeds = 0..plan.runs_beside().div_ceil(share);
        Request { task, plan, edition: content.edition(), edits: content.edits().to_vec(), seeds }
    };
    let plans: Vec<Plan> = content.bots.rows().iter().filter_map(|bot| totals.plan(&bot.id)).collect();
    let worth =
        plans.iter().find(|plan| plan.bot == "learner").or(plans.first()).filter(|plan| plan.mode != Mode::Campaign);
    let mut requests: Vec<Request> = plans.iter().map(|plan| request(Task::Simulate, plan.clone(), 1)).collect();
    requests.extend(worth.map(|plan| request(Task::Worth, plan.clone(), WORTH_SHARE)));
    if refights && !plans.is_empty() {
        let link = |row: usize| Some((row, totals.entry(row).run.as_ref()?.summary.link.clone()));
        let links: Vec<_> = totals.last_attempts().into_iter().filter_map(link).collect();
        let (plan, edition, edits) = (
            Plan::new(Mode::Ruin, &Options::default(), "random"),
            lab.draft.base.edition(),
            lab.draft.edits().to_vec(),
        );
        requests.insert(0, Request { seeds: 0..links.len() as u64, task: Task::Refight(links), plan, edition, edits });
    }
    lab.collection.opened = None;
    lab.cancel();
    lab.batches.remove(&Tab::Links);
    if !requests.is_empty() {
        lab.run_for(Tab::Links, requests);
    }
}

phrases! {
    NO_LINKS: "That text holds no links. Each has “#seed=” in it.", "링크를 찾지 못했습니다. 링크에는 “#seed=”가 들어 있습니다.";
    TOO_LONG: "That is over the limit of 20 MB.", "크기 제한(20 MB)을 넘습니다.";
}
