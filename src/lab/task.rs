//! Work in pieces, as it is sent to the page's workers.

use super::{
    Analysis, Analyst, Chapter, Comparison, Contest, Found, InboxEntry, Job, Plan, Query, Refight, Refighter, Stats,
    Strategies, Valuer, Worth, read_link,
};
use crate::content::{Content, Edit, Editions, Name};
use crate::rules::Silence;
use crate::run::{Link, WrittenLink};
use crate::words::Lang;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Simulate,
    /// With the edits, and on this edition without any.
    Compare(u32),
    /// With the edits, and with these rows of theirs as that edition has them.
    Weigh(u32, Vec<(Name, Name)>),
    /// The last fight of each link, which comes with its row, under the edits. The request's seeds number them.
    Refight(Vec<(usize, String)>),
    /// Up to this many matches.
    Find(Query, usize),
    /// Replays links, which the request's seeds number.
    Read(Vec<WrittenLink>),
    /// One chapter of a link's run. The request's seeds number its pieces.
    Analyse(String, Chapter),
    Worth,
    Strategies,
}

impl Task {
    /// How many seeds are handed out at a time.
    pub fn batch(&self, plan: &Plan) -> u64 {
        const STEPS: u64 = 4;
        const LINKS: u64 = 16;
        /// About how many runs these play for each seed.
        const BRANCHES: u64 = 30;
        match self {
            Self::Read(_) | Self::Refight(_) => LINKS,
            Self::Analyse(..) => STEPS,
            Self::Worth | Self::Strategies => plan.batch().div_ceil(BRANCHES),
            _ => plan.batch(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    pub plan: Plan,
    pub edition: u32,
    pub edits: Vec<Edit>,
    pub seeds: Range<u64>,
}

impl Request {
    /// The first part of it from `first` on, in the size that work is handed out.
    #[must_use]
    pub fn piece(&self, first: u64) -> Self {
        let size = self.task.batch(&self.plan);
        let seeds = first..first.saturating_add(size).min(self.seeds.end);
        let task = match &self.task {
            Task::Read(links) => Task::Read(links[seeds.start as usize..seeds.end as usize].to_vec()),
            Task::Refight(links) => Task::Refight(links[seeds.start as usize..seeds.end as usize].to_vec()),
            task => task.clone(),
        };
        Self { task, plan: self.plan.clone(), edition: self.edition, edits: self.edits.clone(), seeds }
    }
}

/// What a task gives. The parts of other tasks stay empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    pub stats: Stats,
    pub comparison: Comparison,
    pub found: Vec<Found>,
    pub analysis: Analysis,
    pub worth: Worth,
    pub strategies: Strategies,
    /// Each link's number, and its row in English and in Korean.
    pub inbox: Vec<(u64, [InboxEntry; 2])>,
    pub refights: Vec<(usize, Option<Refight>)>,
}

impl Findings {
    pub fn merge(&mut self, other: Self) {
        self.stats.merge(other.stats);
        self.comparison.merge(other.comparison);
        self.analysis.merge(other.analysis);
        self.worth.merge(other.worth);
        self.strategies.merge(other.strategies);
        for row in other.inbox {
            self.inbox.insert(self.inbox.partition_point(|(number, _)| *number < row.0), row);
        }
        self.refights.extend(other.refights);
        self.found.extend(other.found);
        self.found.sort_by_key(|found| found.seed.parse::<u64>().ok());
    }
}

/// The last thing made, and what it was made from.
struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    fn get(&mut self, key: K, make: impl FnOnce(&K) -> Result<V, String>) -> Result<&V, String> {
        let (key, value) = match self.0.take().filter(|(known, _)| *known == key) {
            Some(known) => known,
            None => make(&key).map(|value| (key, value))?,
        };
        Ok(&self.0.insert((key, value)).1)
    }
}

/// Answers requests. It keeps the last tables and bots, which take longer to make than a piece takes to play.
#[derive(Default)]
pub struct Workbench {
    content: Memo<(u32, Vec<Edit>), Arc<Content>>,
    job: Memo<(u32, Vec<Edit>, Plan), Job>,
    other_side: Memo<(u32, Plan), Job>,
    analyst: Memo<(String, Chapter), Analyst>,
}

impl Workbench {
    /// # Errors
    /// In words, if the edits or the plan do not work.
    pub fn answer(&mut self, Request { task, plan, edition, edits, seeds }: Request) -> Result<Findings, String> {
        let mut findings = Findings::default();
        let mut job = || {
            let content =
                self.content.get((edition, edits.clone()), |_| load(edition)?.edited(&edits).map_err(said))?;
            self.job.get((edition, edits.clone(), plan.clone()), |_| Job::new(content, &plan).map_err(said)).cloned()
        };
        match task {
            Task::Simulate => findings.stats = job()?.simulate(seeds),
            Task::Compare(other) => {
                let shipped =
                    self.other_side.get((other, plan.clone()), |_| Job::new(&load(other)?, &plan).map_err(said))?;
                findings.comparison = Comparison::play(shipped, &job()?, seeds);
            }
            Task::Weigh(other, rows) => {
                let edited = job()?;
                let without = edited.content.with_rows_of(&*load(other)?, &rows);
                if let Some(without) = without.and_then(|content| Job::new(&content, &plan).ok()) {
                    findings.comparison = Comparison::play(&without, &edited, seeds);
                }
            }
            Task::Refight(links) => {
                let mut refighter = Refighter::new(job()?.content);
                let open = |link: &str| Link::parse(link).ok()?.open(&mut Silence).ok();
                findings.refights = links
                    .iter()
                    .map(|(row, link)| (*row, open(link).and_then(|run| refighter.refight(&run))))
                    .collect();
            }
            Task::Read(links) => {
                findings.inbox = seeds.zip(links.iter().map(|link| read_link(link, [Lang::En, Lang::Ko]))).collect();
            }
            Task::Find(query, most) => findings.found = query.search(&job()?, seeds).take(most).collect(),
            Task::Analyse(link, chapter) => {
                let open =
                    |(link, _): &(String, _)| Link::parse(link).and_then(|link| link.open(&mut Silence)).map_err(said);
                let analyst = self.analyst.get((link, chapter), |key| Ok(Analyst::new(open(key)?, chapter, None)))?;
                seeds.for_each(|piece| findings.analysis.merge(analyst.work(piece)));
            }
            Task::Worth => findings.worth = Valuer::new(&job()?, &plan).map_err(said)?.weigh(seeds),
            Task::Strategies => findings.strategies = Contest::new(&job()?, &plan).map_err(said)?.play(seeds),
        }
        Ok(findings)
    }
}

fn said(error: impl ToString) -> String {
    error.to_string()
}

fn load(edition: u32) -> Result<Arc<Content>, String> {
    let found = Editions::shipped().get(edition).ok_or_else(|| format!("there is no edition {edition}"))?;
    found.map_err(|faults| faults.to_string())
}
