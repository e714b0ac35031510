//! The design review: every target beside its measurement, the table check's findings, and the departures.

use super::goals::{GoalVerdict, Status, review_goals};
use super::guide::{Departure, Guide};
use super::stage_review::{StagesReview, review_stages};
use super::{Plan, Simulator, Stats};
use crate::content::{Content, Fault};
use crate::content::{Label, Name};
use crate::rules::SetupError;
use serde::Serialize;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Debug, Serialize)]
pub struct Review {
    pub build: &'static str,
    pub edition: u32,
    pub fingerprint: String,
    /// How the tables differ from the shipped ones.
    pub edits: Vec<String>,
    /// Whether no target is missed, but for the known misses.
    pub passed: bool,
    /// The measured outcomes, by status.
    pub statuses: BTreeMap<Status, usize>,
    /// How many of those that are met lie outside the design's own range.
    pub met_only_when_widened: usize,
    /// The targets that only do arithmetic on the tables, or read a weight back, by status.
    pub table_checks: BTreeMap<Status, usize>,
    pub goals: Vec<GoalVerdict>,
    #[serde(flatten)]
    pub stages: StagesReview,
    pub warnings: Vec<Fault>,
    pub departures: &'static [Departure],
    /// The bots' names, by id.
    #[serde(skip)]
    pub bots: BTreeMap<Name, Label>,
}

impl Review {
    pub fn known_misses(&self) -> usize {
        [&self.statuses, &self.table_checks].into_iter().filter_map(|counts| counts.get(&Status::KnownMiss)).sum()
    }
}

/// # Errors
/// If a target names something that cannot be played.
pub fn review(content: &Arc<Content>, simulate: Simulator) -> Result<Review, SetupError> {
    let (goals, stages) = (review_goals(content, simulate)?, review_stages(content, simulate)?);
    let of_stages = || stages.stages.iter().flat_map(|stage| &stage.targets);
    let all = goals
        .iter()
        .map(|goal| (goal.is_outcome, goal.status))
        .chain(of_stages().map(|one| (one.is_outcome, one.status)));
    let (mut statuses, mut table_checks) = (BTreeMap::new(), BTreeMap::new());
    for (is_outcome, status) in all.filter(|&(_, status)| status != Status::Baseline) {
        *if is_outcome { &mut statuses } else { &mut table_checks }.entry(status).or_default() += 1;
    }
    Ok(Review {
        build: crate::BUILD,
        edition: content.edition(),
        fingerprint: format!("{:016x}", content.fingerprint()),
        edits: content.edits().iter().map(ToString::to_string).collect(),
        passed: [&statuses, &table_checks].iter().all(|counts| !counts.contains_key(&Status::Missed)),
        statuses,
        met_only_when_widened: of_stages()
            .filter(|one| one.is_outcome && one.status == Status::Met && !one.in_design)
            .count(),
        table_checks,
        goals,
        stages,
        warnings: content.warnings().to_vec(),
        departures: &Guide::shipped().departures,
        bots: content.bots.rows().iter().map(|bot| (bot.id, bot.label.clone())).collect(),
    })
}

/// Every plan that `review` will ask for, once each, so that they can all be played first.
///
/// # Errors
/// As `review`.
pub fn review_plans(content: &Arc<Content>) -> Result<Vec<Plan>, SetupError> {
    let plans = RefCell::new(BTreeSet::new());
    review(content, &|_, plan| {
        plans.borrow_mut().insert(plan.clone());
        Ok(Stats::default())
    })?;
    Ok(plans.into_inner().into_iter().collect())
}
