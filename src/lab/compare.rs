//! Two sets of tables on the same seeds. Luck is the same on both sides, so it mostly cancels.

use super::counts::merge_maps;
use super::metrics::{METRICS, Moments};
use super::{Chart, Estimate, Job, Metric, Plan};
use crate::content::{Content, Edit, Name};
use crate::rules::{Mode, View};
use crate::words::{self, Lang};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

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
    /// For each card, leader and archetype, its runs and their differences in wins.
    slices: BTreeMap<Slicing, BTreeMap<String, (u64, Moments)>>,
}

choice!(Slicing { Card = "card", Leader = "leader", Archetype = "archetype" });

impl Slicing {
    /// The slices that a finished run is in.
    fn of(view: View<'_>) -> impl Iterator<Item = (Self, Name)> {
        let content = view.content;
        let cards = view.build.held().iter().map(|held| (Self::Card, content.cards[held.card].id));
        let leader = view.squad.members().first().map(|leader| (Self::Leader, content.heroes[leader.hero].id));
        cards.chain(leader).chain(view.ruin().map(|ruin| (Self::Archetype, content.archetypes[ruin.archetype()].id)))
    }

    /// The chart that names the same things.
    pub fn chart(self) -> Chart {
        [Chart::PickRate, Chart::Leaders, Chart::Archetypes][self as usize]
    }
}

/// The difference in the win rate among the seeds that have a thing on either side.
#[derive(Clone, Debug, Serialize)]
pub struct Slice {
    pub id: String,
    pub runs: u64,
    #[serde(flatten)]
    pub difference: Estimate,
    pub noise: bool,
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
    /// Both sides' jobs.
    ///
    /// # Errors
    /// In words, if either side lacks something that the plan names.
    pub fn jobs(lang: Lang, base: &Arc<Content>, edited: &Arc<Content>, plan: &Plan) -> Result<[Job; 2], String> {
        let edited = Job::new(edited, plan).map_err(|error| words::link_problem(lang, &error.into()))?;
        Ok([Job::new(base, plan).map_err(|error| lang.fill(ONLY_EDITED, &[&error.key, &error.value]))?, edited])
    }

    pub fn play(shipped: &Job, edited: &Job, seeds: impl Iterator<Item = u64>) -> Self {
        let mut comparison = Self::default();
        for seed in seeds {
            let mut slices = BTreeSet::new();
            let [(before, digest), (after, edited_digest)] = [shipped, edited].map(|job| {
                let (game, steps) = job.play_out(seed, |_, _| {});
                slices.extend(Slicing::of(game.view()));
                (Metric::sample(game.view(), steps), game.digest())
            });
            comparison.runs += 1;
            comparison.changed_runs += u64::from(digest != edited_digest);
            let turned = before[Metric::WinRate as usize] != after[Metric::WinRate as usize];
            comparison.turned_seed = comparison.turned_seed.or(turned.then_some(seed));
            for (slicing, id) in slices {
                let (runs, gains) = comparison.slices.entry(slicing).or_default().entry(id.to_string()).or_default();
                *runs += 1;
                gains.count(after[Metric::WinRate as usize] - before[Metric::WinRate as usize]);
            }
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
        let add = |own: &mut (u64, Moments), (runs, gains)| {
            own.0 += runs;
            own.1.merge(gains);
        };
        merge_maps(&mut self.slices, other.slices, |own, other| merge_maps(own, other, add));
    }

    /// Those that are more than noise first, and then the largest changes.
    pub fn slices(&self, slicing: Slicing) -> Vec<Slice> {
        let slice = |(id, &(runs, gains)): (&String, &(u64, Moments))| {
            let difference @ Estimate { interval: [low, high], .. } = gains.mean(runs);
            Slice {
                id: id.clone(),
                runs,
                difference,
                noise: low <= 0.0 && 0.0 <= high || gains.squares() < FEWEST_TELLING_RUNS,
            }
        };
        let mut slices: Vec<Slice> = self.slices.get(&slicing).into_iter().flatten().map(slice).collect();
        slices
            .sort_by(|a, b| a.noise.cmp(&b.noise).then(b.difference.value.abs().total_cmp(&a.difference.value.abs())));
        slices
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

/// Why no run of `plan` went differently on `edited`.
pub fn why_unchanged(lang: Lang, base: &Content, edited: &Content, plan: &Plan) -> String {
    let steers_bots = |edit: &Edit| matches!(edit.table().as_str(), "bots" | "policy");
    match base.fingerprint() == edited.fingerprint() && !edited.edits().iter().any(steers_bots) {
        true => lang.say(NO_RULE).into(),
        false => lang.fill(NEVER_MET, &[&plan.describe(lang, edited)]),
    }
}

phrases! {
    NO_RULE: "The edits change names, pictures or targets, and no rule.", "이름, 그림, 목표치만 바뀌었고 규칙은 그대로입니다.";
    NEVER_MET: "None of these runs ({0}) met what was edited, or it was too small a change to show. It may lie in another region, ruin, tier, stage, map or mode.",
        "이 런들({0})은 수정한 내용을 만나지 않았거나, 차이가 드러나기에는 변화가 너무 작습니다. 다른 지역·유적·티어·스테이지·맵이나 모드에서 쓰이는 값일 수 있습니다.";
    ONLY_EDITED: "The {0} “{1}” is only in the edited tables, so there is nothing to compare it with. Simulate it instead.",
        "{0} “{1}”: 수정한 테이블에만 있어 비교할 대상이 없습니다. 시뮬레이션으로 측정해 주세요.";
}
