//! What each group of changes does: the edited tables against themselves with that group taken back.

use super::{Comparison, Difference, Metric};
use crate::rules::Mode;
use crate::words::ChangeGroup;

/// Up to this many groups each get all the seeds. More share them, so that a whole edition's changes are weighed in about a minute.
const GROUPS_IN_FULL: u64 = 12;
const FEWEST_SEEDS: u64 = 50;

/// How many of a comparison's `runs` each group is weighed on.
pub fn runs_for_each(groups: &[ChangeGroup], runs: u64) -> u64 {
    let weighed = groups.iter().filter(|group| group.bears_on_play).count() as u64;
    (runs.saturating_mul(GROUPS_IN_FULL) / weighed.max(GROUPS_IN_FULL)).max(FEWEST_SEEDS).min(runs)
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
