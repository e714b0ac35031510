//! Moves the stage cells that the design leaves open toward the targets, one cell at a time.

use super::Simulator;
use super::stage_review::{Verdict, verdicts};
use crate::content::*;
use crate::rules::SetupError;
use serde::Serialize;
use std::sync::Arc;

/// Rates are aimed this many points inside the design's ranges, so that they stay there on other seeds.
const INSET: f64 = 1.0;
/// Being outside the design's range at all costs this much, and each squared point outside the widened band this much.
const OUTSIDE: f64 = 6.0;
const BEYOND_BAND: f64 = 10.0;
/// A cell goes on in a direction that helps for at most this many steps in a pass.
const MAX_STRIDE: usize = 4;

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub table: &'static str,
    pub row: Name,
    pub column: &'static str,
    pub from: i32,
    pub to: i32,
}

#[derive(Debug, Serialize)]
pub struct Tuning {
    pub edits: Vec<Change>,
    pub distance_before: f64,
    pub distance_after: f64,
}

struct Knob {
    change: Change,
    step: i32,
    min: i32,
    stage: Id<Stage>,
}

/// The design gives the bosses' numbers, the growth ratios, and the HP, shield, hit and dodge thresholds. The rest is open.
/// The bots are not: to fit the players to the targets would prove nothing.
fn knobs(content: &Content) -> Vec<Knob> {
    let mut knobs = Vec::new();
    let mut add = |table, row: Name, column, from: i32, step: i32, min: i32, stage| {
        knobs.push(Knob { change: Change { table, row, column, from, to: from }, step: step.max(1), min, stage });
    };
    for id in content.stages_in_order() {
        let stage = &content.stages[id];
        add(
            "stages",
            stage.id,
            "minion_attack_percent",
            stage.minion_attack_percent,
            stage.minion_attack_percent / 5,
            50,
            id,
        );
        for (column, condition, threshold) in
            [("threshold2", stage.slot2, stage.threshold2), ("threshold3", stage.slot3, stage.threshold3)]
        {
            if matches!(
                content.conditions[condition].kind,
                ConditionKind::Misses | ConditionKind::Potions | ConditionKind::Time
            ) {
                add("stages", stage.id, column, threshold, threshold / 60, 0, id);
            }
        }
        for submap in content.submaps_of(id).into_iter().map(|submap| &content.submaps[submap]) {
            submap
                .boss_period_ms
                .into_iter()
                .for_each(|period| add("submaps", submap.id, "boss_period_ms", period, 300, 1800, id));
        }
        for level in stage.expected.iter().map(|&step| &content.growth[step]).filter(|step| step.axis == Axis::Level) {
            add("growth", level.id, "hp", level.hp, 3, 10, id);
            add("growth", level.id, "shield", level.shield, 3, 10, id);
        }
    }
    knobs
}

/// How far from the design it is: in points for a rate, and in percent for a time.
fn distance(verdict: &Verdict) -> f64 {
    let (low, high, value) = (verdict.design_low, verdict.design_high.unwrap_or(f64::MAX), verdict.value);
    let (unit, inset) = match verdict.measure {
        Measure::Seconds => (100.0 / high, 0.0),
        _ if verdict.interval.is_none() => return 0.0,
        _ => (1.0, INSET.min((high - low) / 2.0)),
    };
    let from_design = (low + inset - value).max(value + inset - high).max(0.0);
    let outside = if verdict.in_design { 0.0 } else { OUTSIDE };
    outside + unit * from_design + BEYOND_BAND * (unit * verdict.miss).powi(2)
}

struct Search<'a> {
    base: &'a Arc<Content>,
    simulate: Simulator<'a>,
    knobs: Vec<Knob>,
    /// By stage.
    distances: Vec<f64>,
}

impl Search<'_> {
    fn total(&self) -> f64 {
        self.distances.iter().sum()
    }

    /// The tables with every knob where it stands, unless the table check refuses that.
    fn content(&self) -> Option<Arc<Content>> {
        let set = |Knob { change, .. }: &Knob| {
            let (table, column) = (Name::from(change.table).ok()?, Name::from(change.column).ok()?);
            Some(Edit::Set { table, row: change.row, column, value: change.to.to_string() })
        };
        let edits: Vec<Edit> = self.base.edits().iter().cloned().chain(self.knobs.iter().filter_map(set)).collect();
        self.base.edited(&edits).ok()
    }

    fn measure(&self, content: &Arc<Content>, only: Option<Id<Stage>>) -> Result<Vec<f64>, SetupError> {
        let of_stage = |stage: Id<Stage>| match only {
            Some(only) if only != stage => Ok(self.distances[stage.index()]),
            _ => Ok(verdicts(content, self.simulate, stage)?.iter().map(distance).sum()),
        };
        content.stages.ids().map(of_stage).collect()
    }

    /// Keeps one step of a knob if it brings the targets nearer, and says whether it did.
    fn try_step(&mut self, index: usize, direction: i32) -> Result<bool, SetupError> {
        let Knob { change: Change { to: before, .. }, step, min, stage } = self.knobs[index];
        let solved = self.distances[stage.index()] == 0.0;
        if solved || before + direction * step < min {
            return Ok(false);
        }
        self.knobs[index].change.to += direction * step;
        let distances = self.content().map(|content| self.measure(&content, Some(stage))).transpose()?;
        let better = distances.filter(|distances| distances.iter().sum::<f64>() < self.total());
        let improved = better.is_some();
        match better {
            Some(distances) => self.distances = distances,
            None => self.knobs[index].change.to = before,
        }
        Ok(improved)
    }
}

/// Every try plays the same seeds, so that a difference is the cell's and not the dice's.
///
/// # Errors
/// If a target names a bot that cannot play.
pub fn tune(
    content: &Arc<Content>,
    simulate: Simulator,
    passes: u32,
    progress: impl Fn(u32, f64),
) -> Result<Tuning, SetupError> {
    let mut search = Search { base: content, simulate, knobs: knobs(content), distances: Vec::new() };
    search.distances = search.measure(content, None)?;
    let distance_before = search.total();
    for pass in 1..=passes {
        for index in 0..search.knobs.len() {
            for direction in [1, -1] {
                let mut strides = 0;
                while strides < MAX_STRIDE && search.try_step(index, direction)? {
                    strides += 1;
                }
                if strides > 0 {
                    break;
                }
            }
        }
        progress(pass, search.total());
    }
    let distance_after = search.total();
    let edits = search.knobs.into_iter().map(|knob| knob.change).filter(|change| change.from != change.to).collect();
    Ok(Tuning { edits, distance_before, distance_after })
}
