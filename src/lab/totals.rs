//! The links of a playtest or a review, added up. Every figure knows the rows behind it.

use super::inbox::{InboxRun, answer_text};
use super::{Estimate, InboxEntry, Plan};
use crate::content::Content;
use crate::rules::{Outcome, Silence};
use crate::run::{Brief, Link, Run, Whereabouts};
use crate::words::{self, Lang};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// With fewer runs, a win rate is uncertain by more than about 17 points either way.
const SMALL_SAMPLE: usize = 30;

/// What `links --summary` prints.
#[derive(Debug, Serialize)]
pub struct Gist {
    pub testers: usize,
    pub names: Vec<String>,
    pub runs: usize,
    pub win_rate: f64,
    pub interval: [f64; 2],
    pub small_sample: bool,
    /// The runs that were not won, by where they ended.
    pub ends: BTreeMap<String, usize>,
    /// By question id, and then by answer.
    pub answers: BTreeMap<String, BTreeMap<String, usize>>,
}

pub struct Totals<'a> {
    pub lang: Lang,
    entries: Vec<&'a InboxEntry>,
    /// The replies and runs that count: no invitation, and of one attempt only the last link that was sent.
    rows: Vec<usize>,
    /// One of those of the commonest setup, for its brief, its tables and its mode.
    pub(super) sample: Option<Run>,
}

pub(super) fn grouped<K: PartialEq>(keyed: impl Iterator<Item = (K, usize)>) -> Vec<(K, Vec<usize>)> {
    let mut groups: Vec<(K, Vec<usize>)> = Vec::new();
    for (key, row) in keyed {
        match groups.iter_mut().rfind(|(known, _)| *known == key) {
            Some((_, rows)) => rows.push(row),
            None => groups.push((key, vec![row])),
        }
    }
    groups
}

/// Each brief that has a reply among the entries, with those replies, the most answered first.
pub fn briefs_among(entries: &[&InboxEntry]) -> Vec<(String, Vec<usize>)> {
    let replied = |(row, entry): (usize, &&InboxEntry)| {
        Some((entry.run.as_ref().filter(|run| !run.seed_only)?.brief.clone()?, row))
    };
    let mut briefs = grouped(entries.iter().enumerate().filter_map(replied));
    briefs.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
    briefs
}

impl<'a> Totals<'a> {
    /// Of the replies to one brief, or with none of every run.
    pub fn new(lang: Lang, entries: Vec<&'a InboxEntry>, brief: Option<&str>) -> Self {
        let mut latest = BTreeMap::new();
        for (row, entry) in entries.iter().enumerate() {
            let counts = |run: &&InboxRun| !run.seed_only && brief.is_none_or(|id| run.brief.as_deref() == Some(id));
            let Some(run) = entry.run.as_ref().filter(counts) else { continue };
            // Only a signed reply can stand in for an earlier one.
            let alone = (run.attempt.is_none() || entry.tester.is_none()).then_some(row);
            let kept = latest.entry((alone, &run.brief, &entry.tester, run.attempt, &run.summary.seed)).or_default();
            *kept = (run.summary.steps, row).max(*kept);
        }
        let mut rows: Vec<usize> = latest.into_values().map(|(_, row)| row).collect();
        rows.sort_unstable();
        let mut totals = Self { lang, entries, rows, sample: None };
        let setup = |row: usize| (&totals.run(row).brief, totals.run(row).summary.mode, totals.run(row).table_edits);
        let commonest =
            grouped(totals.rows.iter().map(|&row| (setup(row), row))).into_iter().max_by_key(|(_, rows)| rows.len());
        let link = commonest.and_then(|(_, rows)| Link::parse(&totals.run(rows[0]).summary.link).ok());
        totals.sample = link.and_then(|link| link.open(&mut Silence).ok());
        totals
    }

    pub fn entry(&self, row: usize) -> &'a InboxEntry {
        self.entries[row]
    }

    pub(super) fn run(&self, row: usize) -> &'a InboxRun {
        self.entries[row].run.as_ref().expect("only links that opened are counted")
    }

    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub fn brief(&self) -> Option<&Brief> {
        self.sample.as_ref()?.feedback.brief.as_deref()
    }

    pub fn content(&self) -> Arc<Content> {
        self.sample.as_ref().map_or_else(Content::shipped, |run| run.game().content().clone())
    }

    /// Whether all played one seed, with the same options and tables.
    pub(super) fn is_one_game(&self) -> bool {
        let game = |row: usize| self.run(row).trace.as_ref().map(|trace| &trace.game);
        self.rows.iter().all(|&row| game(row) == game(self.rows[0]))
    }

    /// The same setup for a bot. If all played one seed, so is its kind of ruin.
    pub fn plan(&self, bot: &str) -> Option<Plan> {
        let sample = self.sample.as_ref().filter(|_| !self.runs().is_empty())?;
        let (origin, view) = (sample.origin(), sample.game().view());
        let ruin = view.ruin().filter(|_| self.is_one_game() && view.campaign().is_none());
        let archetype = ruin.map(|ruin| view.content.archetypes[ruin.archetype()].id.to_string());
        let archetype = archetype.or(origin.options.get("archetype").map(Into::into));
        Some(Plan::new(origin.mode, &origin.options.with("archetype", archetype), bot))
    }

    /// The rows that were played, which a review's replies are not.
    pub fn runs(&self) -> Vec<usize> {
        self.rows
            .iter()
            .copied()
            .filter(|&row| self.run(row).trace.as_ref().is_none_or(|trace| !trace.is_review))
            .collect()
    }

    pub fn won(&self, rows: &[usize]) -> Vec<usize> {
        rows.iter().copied().filter(|&row| self.run(row).summary.outcome == Outcome::Won).collect()
    }

    pub fn win_rate(&self, rows: &[usize]) -> Estimate {
        Estimate::rate(self.won(rows).len() as u64, rows.len() as u64)
    }

    /// Each person's rows. A link with no name is taken for a person of its own.
    pub fn people(&self) -> Vec<(Option<&'a str>, Vec<usize>)> {
        let mut people = BTreeMap::<_, Vec<usize>>::new();
        for &row in &self.rows {
            let name = self.entries[row].tester.as_deref();
            people.entry(name.ok_or(row)).or_default().push(row);
        }
        people.into_iter().map(|(name, rows)| (name.ok(), rows)).collect()
    }

    /// Each person's last attempt.
    pub fn last_attempts(&self) -> Vec<usize> {
        let last = |(_, rows): (_, Vec<usize>)| rows.into_iter().max_by_key(|&row| self.run(row).attempt);
        self.people().into_iter().filter_map(last).collect()
    }

    /// Where the runs that were not won ended, from the entrance on.
    pub fn ends(&self) -> Vec<(Whereabouts, Vec<usize>)> {
        let end = |row: usize| {
            let (number, id) =
                self.run(row).trace.as_ref().filter(|_| self.run(row).summary.outcome != Outcome::Won)?.end;
            Some((Whereabouts { number, id }, row))
        };
        let mut ends = grouped(self.runs().into_iter().filter_map(end));
        ends.sort();
        ends
    }

    /// Each person counts once, by the last thing that they said to it.
    pub(super) fn answered(&self, key: &str) -> Vec<(&'a Value, Vec<usize>)> {
        let last = |(_, rows): (_, Vec<usize>)| {
            let given = rows.into_iter().filter_map(|row| Some((self.run(row).answers.get(key)?, row)));
            given.max_by_key(|&(_, row)| self.run(row).attempt)
        };
        grouped(self.people().into_iter().filter_map(last))
    }

    pub fn is_small(&self) -> bool {
        self.rows.len() < SMALL_SAMPLE
    }

    pub fn gist(&self) -> Gist {
        let (runs, people, content) = (self.runs(), self.people(), self.content());
        let Estimate { value: win_rate, interval } = self.win_rate(&runs);
        let mut answers = BTreeMap::new();
        for key in self.rows.iter().flat_map(|&row| self.run(row).answers.keys()) {
            answers.entry(key.clone()).or_insert_with(|| {
                self.answered(key).into_iter().map(|(answer, rows)| (answer_text(answer), rows.len())).collect()
            });
        }
        let mut ends = BTreeMap::new();
        for (end, rows) in self.ends() {
            *ends.entry(words::whereabouts(self.lang, &content, end)).or_default() += rows.len();
        }
        let names = people.iter().filter_map(|(name, _)| name.map(String::from)).collect();
        Gist {
            testers: people.len(),
            names,
            runs: runs.len(),
            win_rate,
            interval,
            small_sample: self.is_small(),
            ends,
            answers,
        }
    }
}
