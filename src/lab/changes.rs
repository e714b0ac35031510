//! What each group of changes does: the edited tables against themselves with that group taken back.

use super::{Comparison, Difference, Metric};
use crate::content::{Content, Edit, Name};
use crate::rules::Mode;
use crate::words::ChangeGroup;
use std::sync::Arc;

/// Up to this many groups each get all the seeds. More share them, so that a whole edition's changes are weighed in about a minute.
const GROUPS_IN_FULL: u64 = 12;
const FEWEST_SEEDS: u64 = 50;

impl ChangeGroup {
    /// Each with its table.
    pub fn rows(&self) -> Vec<(Name, Name)> {
        self.changes.iter().map(|change| (change.table, change.row)).collect()
    }
}

/// How many of a comparison's `runs` each group is weighed on.
pub fn runs_for_each(groups: &[ChangeGroup], runs: u64) -> u64 {
    let weighed = groups.iter().filter(|group| group.bears_on_play).count() as u64;
    (runs.saturating_mul(GROUPS_IN_FULL) / weighed.max(GROUPS_IN_FULL)).max(FEWEST_SEEDS).min(runs)
}

/// `None` if the other changes cannot stand without these rows'.
pub fn taken_back(before: &Content, after: &Arc<Content>, rows: &[(Name, Name)]) -> Option<Arc<Content>> {
    let is_own = |edit: &Edit| {
        let (&Edit::Set { table, row, .. } | &Edit::AddRow { table, row } | &Edit::RemoveRow { table, row }) = edit;
        rows.contains(&(table, row))
    };
    let mut tables = after.tables().clone();
    tables.apply(&before.tables().edits_from(after.tables()).into_iter().filter(is_own).collect::<Vec<_>>());
    after.changed_to(tables).ok().map(Arc::new)
}

impl Comparison {
    /// `None` before any seed has been played.
    pub fn in_wins(&self, mode: Mode) -> Option<Difference> {
        self.differences(mode).into_iter().find(|difference| difference.measure == Metric::WinRate && self.runs > 0)
    }
}

impl Difference {
    /// Points and their margin, in tenths, as a brief carries them. What may be chance is within its margin.
    pub fn in_tenths(&self) -> (i16, u16) {
        let [low, high] = self.difference.interval;
        let (points, margin) = ((1000.0 * self.difference.value).round() as i16, (500.0 * (high - low)).round() as u16);
        (points, if self.noise { margin.max(points.unsigned_abs()) } else { margin })
    }
}

/// The largest effects first, then those that could not be weighed, and last what does not bear on play.
pub fn by_effect(mut weighed: Vec<(ChangeGroup, Option<Difference>)>) -> Vec<(ChangeGroup, Option<Difference>)> {
    weighed.sort_by_key(|(group, effect)| {
        std::cmp::Reverse((group.bears_on_play, effect.map(|effect| (!effect.noise, effect.in_tenths().0.abs()))))
    });
    weighed
}
