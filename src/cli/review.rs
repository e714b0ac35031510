//! Prints `report` and `tune`.

use super::Outcome;
use super::print::Printer;
use crate::content::Choice;
use crate::lab::{Review, Tuning, Verdict};
use std::io::Write;

fn verdict_line(verdict: &Verdict) -> String {
    let what = verdict.submap.map_or(verdict.measure.word().into(), |submap| format!("submap {submap}, s"));
    let band =
        verdict.high.map_or(format!("{:.0} or more", verdict.low), |high| format!("{:.1} to {high:.1}", verdict.low));
    let interval = verdict.interval.map(|[low, high]| format!("({low:.1} to {high:.1})")).unwrap_or_default();
    let miss = if verdict.miss > 0.0 { format!("missed by {:.1}", verdict.miss) } else { String::new() };
    let line = format!(
        "  {what:<14}{:<9}{band:<18}{:>14.2} {interval:<17}{miss}",
        verdict.bot.unwrap_or_default().as_str(),
        verdict.value
    );
    line.trim_end().to_owned()
}

impl Printer {
    pub fn review(&mut self, review: &Review) -> Outcome {
        if self.json {
            return self.line(review);
        }
        let out = &mut self.out;
        writeln!(
            out,
            "Bot results: a model of players. Each line is a target's band, then its measurement (with a 95% interval)."
        )?;
        for stage in &review.stages {
            writeln!(
                out,
                "\nStage {}: {} ({} + {})",
                stage.stage, stage.name, stage.conditions[0], stage.conditions[1]
            )?;
            stage.targets.iter().try_for_each(|verdict| writeln!(out, "{}", verdict_line(verdict)))?;
            let ([melee, ranged], share) = (stage.bosses_by_reach, 100.0 * stage.longest_submap_share);
            writeln!(
                out,
                "  bosses, melee to ranged, {melee}:{ranged}; the longest submap takes {share:.0}% of the time"
            )?;
            for rates in &stage.with_growth {
                let [clear, star2, star3] = [rates.clear, rates.star2, rates.star3].map(|rate| 100.0 * rate);
                writeln!(
                    out,
                    "  {} with {} growth: clear {clear:.1}, star2 {star2:.1}, star3 {star3:.1}",
                    rates.bot, rates.label
                )?;
            }
            for rates in &stage.lone_bosses {
                writeln!(
                    out,
                    "  {} against {} alone: clear {:.1} in {:.0} s",
                    rates.bot,
                    rates.label,
                    100.0 * rates.clear,
                    rates.seconds
                )?;
            }
        }
        let uses: Vec<String> = review.condition_use.iter().map(|(id, uses)| format!("{id} {uses}")).collect();
        writeln!(
            out,
            "\nCondition use: {}\nCombinations over all stages: {}",
            uses.join(", "),
            review.region_combinations
        )?;
        let ([rates, all_rates], [times, all_times]) = (review.rates_met, review.times_met);
        Ok(writeln!(
            out,
            "Inside their bands: {rates} of {all_rates} rates (worst miss {:.1}), {times} of {all_times} times",
            review.worst_rate_miss
        )?)
    }

    pub fn tuning(&mut self, tuning: &Tuning) -> Outcome {
        if self.json {
            return self.line(tuning);
        }
        for edit in &tuning.edits {
            writeln!(self.out, "{}.csv, {}, {}: {} -> {}", edit.table, edit.row, edit.column, edit.from, edit.to)?;
        }
        Ok(writeln!(
            self.out,
            "{} edits take the distance from {:.1} to {:.1}",
            tuning.edits.len(),
            tuning.distance_before,
            tuning.distance_after
        )?)
    }
}
