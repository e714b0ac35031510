//! Sets each stage's targets beside what the bots measure.

use super::counts::interval;
use super::goals::{Status, allowance};
use super::{Measures, Plan, Simulator};
use crate::content::*;
use crate::rules::stage::combinations;
use crate::rules::{GROWTHS, Mode, Options, SetupError};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A rate's band is widened by this many points at both ends, and any other by this share.
const RATE_MARGIN: f64 = 5.0;
const MARGIN: f64 = 0.15;
/// The design's figures are whole numbers.
const ROUNDING: f64 = 0.5;

#[derive(Debug, Serialize)]
pub struct Verdict {
    pub measure: Measure,
    pub bot: Option<Name>,
    pub submap: Option<i32>,
    /// The band. Rates are in percent here.
    pub low: f64,
    pub high: Option<f64>,
    pub value: f64,
    /// 95%, for rates.
    pub interval: Option<[f64; 2]>,
    /// How far outside the band the value is; 0 inside.
    pub miss: f64,
    /// The design's own range, before it is widened, and whether the value is inside that.
    pub design_low: f64,
    pub design_high: Option<f64>,
    pub in_design: bool,
    /// False for arithmetic on the tables.
    pub is_outcome: bool,
    pub status: Status,
}

#[derive(Debug, Serialize)]
pub struct Rates {
    pub label: String,
    pub label_ko: String,
    pub bot: Name,
    pub clear: f64,
    pub star2: f64,
    pub star3: f64,
    pub seconds: f64,
}

#[derive(Debug, Serialize)]
pub struct StageReview {
    pub stage: i32,
    pub name: String,
    pub name_ko: String,
    pub conditions: [Name; 2],
    pub targets: Vec<Verdict>,
    /// Melee, then ranged.
    pub bosses_by_reach: [usize; 2],
    /// The share of the stage's time that its longest submap takes.
    pub longest_submap_share: f64,
    /// With the growth that the design expects on replays.
    pub with_growth: Vec<Rates>,
    /// Each boss that has no escort, fought fresh as practice.
    pub lone_bosses: Vec<Rates>,
}

#[derive(Debug, Serialize)]
pub struct StagesReview {
    pub stages: Vec<StageReview>,
    pub condition_use: BTreeMap<Name, usize>,
    /// As text, since it passes 2^128.
    pub region_combinations: String,
    /// Targets inside their bands, and all of them.
    pub rates_met: [usize; 2],
    pub times_met: [usize; 2],
    /// How many of those are inside the design's own range.
    pub rates_in_design: usize,
    pub times_in_design: usize,
    pub worst_rate_miss: f64,
}

fn play(
    content: &Arc<Content>,
    simulate: Simulator,
    stage: Id<Stage>,
    bot: &str,
    option: (&str, Option<String>),
) -> Result<Measures, SetupError> {
    let options =
        Options::default().with("stage", Some(content.stages[stage].stage.to_string())).with(option.0, option.1);
    Ok(simulate(content, &Plan::new(Mode::Stage, &options, bot))?.measures(content))
}

/// How many different sets of ordinary monsters the stage can hold, escorts included.
fn count_combinations(content: &Content, stage: Id<Stage>) -> u128 {
    let submaps = content.submaps_of(stage);
    let is_paired = |id: Id<Submap>| submaps.iter().any(|&later| content.submaps[later].differs_from == Some(id));
    let count = |submap: &Submap| {
        let own = combinations(submap);
        let earlier = submap.differs_from.map(|earlier| combinations(&content.submaps[earlier]));
        earlier.map_or(own.len(), |earlier| {
            own.len() * earlier.len() - own.iter().filter(|one| earlier.contains(one)).count()
        })
    };
    submaps
        .iter()
        .filter(|&&id| !is_paired(id))
        .fold(1, |product, &id| product.saturating_mul(count(&content.submaps[id]) as u128))
}

fn by_reach<'a>(content: &Content, foes: impl Iterator<Item = &'a Id<Foe>> + Clone) -> [usize; 2] {
    [Reach::Melee, Reach::Ranged].map(|reach| foes.clone().filter(|&&foe| content.foes[foe].reach == reach).count())
}

/// One stage's targets, each with its measurement.
pub(super) fn verdicts(
    content: &Arc<Content>,
    simulate: Simulator,
    stage: Id<Stage>,
) -> Result<Vec<Verdict>, SetupError> {
    let submaps = content.submaps_of(stage);
    let mut targets: Vec<&StageTarget> = content.targets.rows().iter().filter(|target| target.stage == stage).collect();
    targets.sort_by_key(|target| (target.measure, target.low * i32::from(target.submap.is_none())));
    let mut played = BTreeMap::new();
    for bot in targets.iter().filter_map(|target| target.bot) {
        if let std::collections::btree_map::Entry::Vacant(entry) = played.entry(bot) {
            entry.insert(play(content, simulate, stage, &content.bots[bot].id, ("growth", None))?);
        }
    }
    let judge = |target: &StageTarget| {
        let measures = target.bot.map(|bot| &played[&bot]);
        let (whole, staged) = (measures.map_or(0.0, |all| all.win_rate), measures.and_then(|all| all.stage.as_ref()));
        let submap = submaps.iter().position(|&id| Some(id) == target.submap);
        let rate = match target.measure {
            Measure::Clear => Some(whole),
            Measure::Star2 => staged.map(|staged| staged.star2_rate),
            Measure::Star3 => staged.map(|staged| staged.star3_rate),
            _ => None,
        };
        let (low, high) = (f64::from(target.low), target.high.map(f64::from));
        let widened = |unit: f64| (low * unit * (1.0 - MARGIN), high.map(|high| high * unit * (1.0 + MARGIN)));
        let (value, (low, high)) = match (rate, target.measure) {
            (Some(rate), _) => {
                (100.0 * rate, ((low - RATE_MARGIN).max(0.0), high.map(|high| (high + RATE_MARGIN).min(100.0))))
            }
            (_, Measure::Seconds) => {
                (staged.zip(submap).map_or(0.0, |(staged, submap)| staged.submap_seconds[submap]), widened(1.0))
            }
            (_, Measure::Dps) => (staged.map_or(0.0, |staged| staged.dps), widened(0.01)),
            (_, Measure::Combinations) => (count_combinations(content, stage) as f64, (low, high)),
            _ => {
                let pools = submaps
                    .iter()
                    .map(|&id| &content.submaps[id])
                    .filter(|submap| submap.boss.is_none())
                    .flat_map(|submap| &submap.pool);
                let [melee, ranged] = by_reach(content, pools);
                (melee as f64 / ranged.max(1) as f64, widened(1.0))
            }
        };
        let interval = rate.zip(measures).map(|(rate, all)| interval(rate, all.runs).map(|end| 100.0 * end));
        let per_unit = if target.measure == Measure::Dps { 100.0 } else { 1.0 };
        let (design_low, design_high) =
            (f64::from(target.low) / per_unit, target.high.map(|high| f64::from(high) / per_unit));
        Verdict {
            status: Status::judge(value, interval, [Some(low), high], allowance(target.known_miss, target.miss_limit)),
            measure: target.measure,
            bot: target.bot.map(|bot| content.bots[bot].id),
            submap: submap.map(|index| index as i32 + 1),
            low,
            high,
            value,
            interval,
            miss: (low - value).max(high.map_or(0.0, |high| value - high)).max(0.0),
            design_low,
            design_high,
            in_design: value >= design_low - ROUNDING / per_unit
                && design_high.is_none_or(|high| value <= high + ROUNDING / per_unit),
            is_outcome: target.bot.is_some(),
        }
    };
    Ok(targets.into_iter().map(judge).collect())
}

fn review_stage(content: &Arc<Content>, simulate: Simulator, id: Id<Stage>) -> Result<StageReview, SetupError> {
    let (stage, submaps, targets) = (&content.stages[id], content.submaps_of(id), verdicts(content, simulate, id)?);
    // What is played must not depend on any result, so that it can all be listed first.
    let mut bots: Vec<Name> = Vec::new();
    for bot in targets.iter().filter(|verdict| verdict.measure <= Measure::Star3).filter_map(|verdict| verdict.bot) {
        if !bots.contains(&bot) {
            bots.push(bot);
        }
    }
    let rates = |Label { en: label, ko: label_ko }: Label, bot: Name, option| -> Result<Rates, SetupError> {
        let measures = play(content, simulate, id, &bot, option)?;
        let (star2, star3, seconds) = measures
            .stage
            .map_or((0.0, 0.0, 0.0), |all| (all.star2_rate, all.star3_rate, all.submap_seconds.iter().sum()));
        Ok(Rates { label, label_ko, bot, clear: measures.win_rate, star2, star3, seconds })
    };
    // The targets name their bots from the first play to the last, as the growths are ordered.
    let with_growth =
        GROWTHS.iter().zip(["첫 플레이", "재도전", "숙련"]).zip(&bots).skip(1).map(|((&growth, korean), &bot)| {
            rates(Label { en: growth.into(), ko: korean.into() }, bot, ("growth", Some(growth.into())))
        });
    let lone = (1..).zip(&submaps).filter_map(|(number, &id)| {
        Some((number, content.submaps[id].boss.filter(|_| content.submaps[id].max_count == 0)?))
    });
    let lone = lone.flat_map(|(number, boss): (u32, _)| bots.iter().map(move |&bot| (number, boss, bot)));
    let times = || targets.iter().filter(|verdict| verdict.measure == Measure::Seconds).map(|verdict| verdict.value);
    Ok(StageReview {
        stage: stage.stage,
        name: stage.label.en.clone(),
        name_ko: stage.label.ko.clone(),
        conditions: [stage.slot2, stage.slot3].map(|condition| content.conditions[condition].id),
        bosses_by_reach: by_reach(content, submaps.iter().filter_map(|&id| content.submaps[id].boss.as_ref())),
        longest_submap_share: times().fold(0.0, f64::max) / times().sum::<f64>().max(1.0),
        with_growth: with_growth.collect::<Result<_, _>>()?,
        lone_bosses: lone
            .map(|(number, boss, bot)| {
                rates(content.foes[boss].label.clone(), bot, ("submap", Some(number.to_string())))
            })
            .collect::<Result<_, _>>()?,
        targets,
    })
}

/// # Errors
/// If a target names a bot that cannot play.
pub fn review_stages(content: &Arc<Content>, simulate: Simulator) -> Result<StagesReview, SetupError> {
    let stages: Vec<StageReview> = content
        .stages_in_order()
        .into_iter()
        .map(|id| review_stage(content, simulate, id))
        .collect::<Result<_, _>>()?;
    let all = || stages.iter().flat_map(|stage| &stage.targets);
    let met = |counts: fn(&&Verdict) -> bool| {
        [all().filter(counts).filter(|verdict| verdict.miss == 0.0).count(), all().filter(counts).count()]
    };
    let uses = |condition: &Condition| {
        stages.iter().flat_map(|stage| stage.conditions).filter(|&id| id == condition.id).count()
    };
    Ok(StagesReview {
        condition_use: content.conditions.rows().iter().map(|condition| (condition.id, uses(condition))).collect(),
        region_combinations: format!(
            "{:.3e}",
            content.stages.ids().map(|id| count_combinations(content, id) as f64).product::<f64>()
        ),
        rates_met: met(|verdict| verdict.interval.is_some()),
        times_met: met(|verdict| verdict.measure == Measure::Seconds),
        rates_in_design: all().filter(|verdict| verdict.interval.is_some() && verdict.in_design).count(),
        times_in_design: all().filter(|verdict| verdict.measure == Measure::Seconds && verdict.in_design).count(),
        worst_rate_miss: all()
            .filter(|verdict| verdict.interval.is_some())
            .map(|verdict| verdict.miss)
            .fold(0.0, f64::max),
        stages,
    })
}
