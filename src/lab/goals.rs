//! Measures the rows of `goals.csv`.

use super::counts::Share;
use super::{Chart, Estimate, Metric, Plan, Shelf, Simulator, Stats};
use crate::content::{Content, Gauge, Goal, Id, Name, System};
use crate::rules::SetupError;
use crate::run::Link;
use serde::Serialize;
use std::sync::Arc;

choice! {
    Status {
        Met = "met",
        /// Outside the band, but by less than the sampling error.
        Near = "near",
        Missed = "missed",
        /// Missed, and marked in the tables as known.
        KnownMiss = "known_miss",
        /// It has no band.
        Baseline = "baseline",
    }
}

impl Status {
    /// `allowance` is how far outside its band a known miss may fall.
    pub(super) fn judge(
        value: f64,
        interval: Option<[f64; 2]>,
        [low, high]: [Option<f64>; 2],
        allowance: Option<f64>,
    ) -> Self {
        let reaches = |[from, to]: [f64; 2]| low.is_none_or(|low| to >= low) && high.is_none_or(|high| from <= high);
        // A band of one value can be met only as closely as the runs can measure.
        let near = if low == high { Self::Met } else { Self::Near };
        match () {
            () if low.or(high).is_none() => Self::Baseline,
            () if reaches([value; 2]) => Self::Met,
            () if interval.is_some_and(reaches) => near,
            () if allowance.is_some_and(|far| reaches([value - far, value + far])) => Self::KnownMiss,
            () => Self::Missed,
        }
    }
}

pub(super) fn allowance(known_miss: bool, limit: Option<i32>) -> Option<f64> {
    known_miss.then(|| limit.map_or(f64::INFINITY, f64::from))
}

#[derive(Debug, Serialize)]
pub struct GoalVerdict {
    pub id: Name,
    pub system: System,
    pub name: String,
    pub name_ko: String,
    pub bot: Name,
    pub runs: u64,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub value: f64,
    /// 95%, for rates.
    pub interval: Option<[f64; 2]>,
    pub status: Status,
    /// False where it only reads back a weight that a table gives.
    pub is_outcome: bool,
}

fn plan(content: &Content, goal: &Goal) -> Result<Plan, SetupError> {
    let (mode, options) = Link::mode_and_options(&goal.run.0)?;
    let peril = goal.peril.map(|peril| content.perils[peril].level.to_string());
    let options = options.with("peril", peril.or(options.get("peril").map(Into::into)));
    let joined =
        |names: &[Name]| (!names.is_empty()).then(|| names.iter().map(Name::as_str).collect::<Vec<_>>().join("+"));
    Ok(Plan {
        random_picks: goal.random_picks,
        side_outings: goal.side_outings,
        modules: joined(&goal.modules),
        careless: goal.careless.iter().map(ToString::to_string).collect(),
        without: goal.without.iter().map(ToString::to_string).collect(),
        favour: joined(&goal.favour),
        thorough: matches!(
            goal.measure,
            Gauge::FavouriteWins | Gauge::EncounterRate | Gauge::MonsterShare | Gauge::BetterFormation | Gauge::Inputs
        ),
        with_worth: goal.measure == Gauge::WidestWorth,
        ..Plan::new(mode, &options, &goal.bot)
    })
}

type Measured = (f64, Option<[f64; 2]>);

/// The lowest and the highest.
fn extremes(all: impl Iterator<Item = Measured> + Clone) -> [Measured; 2] {
    let order = |a: &Measured, b: &Measured| a.0.total_cmp(&b.0);
    [all.clone().min_by(order), all.max_by(order)].map(Option::unwrap_or_default)
}

fn gap(all: impl Iterator<Item = Measured> + Clone) -> Measured {
    let [lowest, highest] = extremes(all);
    difference(highest, lowest)
}

/// A value, and its interval if it has one.
fn gauge(content: &Content, goal: &Goal, stats: &Stats) -> Measured {
    let measures = stats.measures(content);
    let percent = |rate: Estimate| (100.0 * rate.value, Some(rate.interval.map(|end| 100.0 * end)));
    // What never happened has no interval, so that it cannot pass as being within sampling error.
    let share = |Share { hits, of }: Share| if of == 0 { (0.0, None) } else { percent(Estimate::rate(hits, of)) };
    let tile = |key: &str| share(stats.tiles.get(key).copied().unwrap_or_default());
    let (tag, awakenings) = (goal.tag.unwrap_or_default(), measures.awakenings.values().copied());
    let ruin = stats.ruin.clone().unwrap_or_default();
    let campaign = stats.campaign.clone().unwrap_or_default();
    let rates = |chart| stats.bars(chart).into_iter().map(|bar| percent(bar.share));
    match goal.measure {
        Gauge::Wins => percent(stats.estimate(Metric::WinRate)),
        Gauge::Awakened => percent(stats.estimate(Metric::AwakeningRate)),
        Gauge::FavouriteWins => share(stats.favourites),
        Gauge::EncounterRate => tile(&tag),
        Gauge::MonsterShare => tile(&format!("{tag} {}", goal.monster.unwrap_or_default())),
        Gauge::TopAwakening => share(Share { hits: awakenings.clone().max().unwrap_or(0), of: awakenings.sum() }),
        Gauge::AwakeningsSeen => (
            share(Share { of: awakenings.len() as u64, hits: awakenings.filter(|&count| count > 0).count() as u64 }).0,
            None,
        ),
        Gauge::AttributeGap => gap(rates(Chart::Attributes)),
        Gauge::StarterGap => gap(ruin.starters.values().copied().map(share)),
        Gauge::RarestPick => extremes(rates(Chart::PickRate))[0],
        Gauge::CommonestPick => extremes(rates(Chart::PickRate))[1],
        Gauge::RarestLever => extremes(ruin.levers.values().copied().map(share))[0],
        Gauge::WidestWorth => {
            let cards = stats.worth.as_ref().map(|worth| worth.valuations(Shelf::Cards)).unwrap_or_default();
            // An awakening is a choice only in the rare chest that could give two.
            let drafted =
                cards.iter().filter(|card| content.cards.get(&card.id).is_some_and(|card| card.active.is_none()));
            extremes(
                drafted.map(|card| {
                    percent(if card.estimate.value < 0.0 { card.estimate.negated() } else { card.estimate })
                }),
            )[1]
        }
        Gauge::DoorChoices => (ruin.door_choices.rate(), None),
        Gauge::TwinDoors => (100.0 * ruin.twin_doors.rate(), None),
        Gauge::FightCost => (100.0 * ruin.measures().median_fight_cost, None),
        Gauge::AwakeningWay => (100.0 * ruin.measures().median_awakening_way, None),
        Gauge::Picks => (ruin.picks.rate(), None),
        Gauge::BossLosses => share(ruin.boss_losses),
        Gauge::BetterFormation => share(ruin.better_formations),
        Gauge::LeftBehind => share(ruin.left_behind),
        Gauge::Rests => share(ruin.rests),
        Gauge::Trainings => share(ruin.trainings),
        Gauge::Stuck => (share(Share { hits: measures.unfinished, of: measures.runs }).0, None),
        Gauge::FightSeconds => (measures.median_fight_seconds, None),
        Gauge::Outings => (measures.median_outings.unwrap_or(0).into(), None),
        Gauge::HaulValue => (measures.raid.map_or(0.0, |raid| raid.mean_haul_value), None),
        Gauge::FinalePower => (100.0 * campaign.measures().finale_power.unwrap_or(0.0), None),
        Gauge::MedianFinalePower => (100.0 * campaign.measures().median_finale_power.unwrap_or(0.0), None),
        Gauge::Inputs => (campaign.measures().median_inputs.unwrap_or(0).into(), None),
        Gauge::Sieges => share(campaign.sieges),
        Gauge::FieldCost => (100.0 * measures.mean_field_cost.unwrap_or(0.0), None),
    }
}

/// The two are taken as independent.
fn difference(a: Measured, b: Measured) -> Measured {
    let margin = a.1.zip(b.1).map(|(a, b)| (a[1] - a[0]).hypot(b[1] - b[0]) / 2.0);
    (a.0 - b.0, margin.map(|margin| [a.0 - b.0 - margin, a.0 - b.0 + margin]))
}

/// A goal whose plan was given no runs is left out.
pub fn review_goals(content: &Arc<Content>, simulate: Simulator) -> Result<Vec<GoalVerdict>, SetupError> {
    let measure = |goal: &Goal| {
        let stats = simulate(content, &plan(content, goal)?)?;
        Ok((gauge(content, goal, &stats), stats.runs))
    };
    let measured: Vec<_> = content.goals.rows().iter().map(measure).collect::<Result<_, SetupError>>()?;
    let verdict = |(goal, &(own, runs)): (&Goal, _)| {
        let mut result = goal.minus.map_or(own, |other| difference(own, measured[other.index()].0));
        if !goal.gap_among.is_empty() {
            result = gap(goal.gap_among.iter().map(|other: &Id<Goal>| measured[other.index()].0).chain([own]));
        }
        if let Some(other) = goal.percent_of {
            result = (100.0 * result.0 / measured[other.index()].0.0.max(1.0), None);
        }
        let ((value, interval), [low, high]) = (result, [goal.low, goal.high].map(|end| end.map(f64::from)));
        GoalVerdict {
            id: goal.id,
            system: goal.system,
            name: goal.label.en.clone(),
            name_ko: goal.label.ko.clone(),
            bot: goal.bot,
            runs,
            low,
            high,
            value,
            interval,
            is_outcome: !matches!(goal.measure, Gauge::EncounterRate | Gauge::MonsterShare),
            status: Status::judge(
                value,
                interval.map(|interval| widened(value, interval, low == high)),
                [low, high],
                allowance(goal.known_miss, goal.miss_limit),
            ),
        }
    };
    Ok(content.goals.rows().iter().zip(&measured).map(verdict).filter(|verdict| verdict.runs > 0).collect())
}

/// One exact figure in twenty falls outside its 95% interval by chance, which is too often to fail a build on.
fn widened(value: f64, interval: [f64; 2], is_exact: bool) -> [f64; 2] {
    interval.map(|end| if is_exact { value + 1.7 * (end - value) } else { end })
}
