//! Two sets of tables on the same seeds. Luck is the same on both sides, so it mostly cancels.

use super::metrics::{METRICS, Moments};
use super::{Estimate, Job, Metric};
use crate::rules::Mode;
use serde::{Deserialize, Serialize};

/// However one-sided they are, fewer changed runs than this can be chance (two-sided, at 5%).
const FEWEST_TELLING_RUNS: u64 = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub runs: u64,
    /// Runs that went differently in any way.
    pub changed_runs: u64,
    /// The lowest seed that one side won and the other did not.
    pub turned_seed: Option<u64>,
    /// Before, after, and each seed's difference.
    moments: [[Moments; 3]; METRICS],
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Difference {
    pub measure: Metric,
    pub shipped: Estimate,
    pub edited: Estimate,
    pub difference: Estimate,
    /// Whether chance alone could give it.
    pub noise: bool,
}

impl Comparison {
    pub fn play(shipped: &Job, edited: &Job, seeds: impl Iterator<Item = u64>) -> Self {
        let mut comparison = Self::default();
        for seed in seeds {
            let [(before, digest), (after, edited_digest)] = [shipped, edited].map(|job| {
                let (game, steps) = job.play_out(seed, |_, _| {});
                (Metric::sample(game.view(), steps), game.digest())
            });
            comparison.runs += 1;
            comparison.changed_runs += u64::from(digest != edited_digest);
            let turned = before[Metric::WinRate as usize] != after[Metric::WinRate as usize];
            comparison.turned_seed = comparison.turned_seed.or(turned.then_some(seed));
            for (moments, (before, after)) in comparison.moments.iter_mut().zip(before.into_iter().zip(after)) {
                moments
                    .iter_mut()
                    .zip([before, after, after - before])
                    .for_each(|(moments, value)| moments.count(value));
            }
        }
        comparison
    }

    pub fn merge(&mut self, other: Self) {
        self.runs += other.runs;
        self.changed_runs += other.changed_runs;
        self.turned_seed = self.turned_seed.into_iter().chain(other.turned_seed).min();
        let pairs = self.moments.iter_mut().flatten().zip(other.moments.into_iter().flatten());
        pairs.for_each(|(moments, other)| moments.merge(other));
    }

    pub fn differences(&self, mode: Mode) -> Vec<Difference> {
        let difference = |measure: Metric| {
            let [shipped, edited, paired] = self.moments[measure as usize];
            let difference @ Estimate { interval: [low, high], .. } = paired.mean(self.runs);
            let telling_runs = if measure.is_rate() { paired.squares() } else { self.changed_runs };
            Difference {
                measure,
                shipped: shipped.estimate(measure, self.runs),
                edited: edited.estimate(measure, self.runs),
                difference,
                noise: low <= 0.0 && 0.0 <= high || telling_runs < FEWEST_TELLING_RUNS,
            }
        };
        Metric::of_mode(mode).map(difference).collect()
    }
}
