//! The commands about the tables and their targets: `check`, `report` and `tune`.

use super::args::{Report, TableOptions, Tune};
use super::parallel::{Crew, seed_range};
use super::print::{Printer, printable};
use super::{Outcome, files};
use crate::content::{Choice, Faults};
use crate::lab::{self, Review};
use crate::run::Seed;
use std::collections::BTreeMap;
use std::io::Write;

pub fn check(data: &TableOptions, out: &mut Printer) -> Outcome {
    match data.import()?.check(true) {
        (Ok(content), warnings) => out.findings(&Faults::default(), &warnings, Some(content.fingerprint())),
        (Err(faults), warnings) => {
            out.findings(&faults, &warnings, None)?;
            Err(format!("the tables have faults:\n{faults}").into())
        }
    }
}

pub fn report(args: &Report, data: &TableOptions, out: &mut Printer) -> Outcome {
    let content = data.content()?;
    args.html.as_deref().map(files::check_writable).transpose()?;
    let mut plans = lab::review_plans(&content)?;
    plans.retain(|plan| !(args.no_thinker && plan.is_thinkers()));
    let (crew, mut played) =
        (Crew::new(&args.threads, plans.iter().map(|plan| plan.review_runs(args.runs)).sum())?, BTreeMap::new());
    for plan in plans {
        let seeds = seed_range(&Seed::Number(args.first_seed), plan.review_runs(args.runs))?;
        played.insert(plan.clone(), crew.simulate(&content, &plan, &seeds)?);
    }
    crew.finish();
    let review = lab::review(&content, &|_, plan| Ok(played.get(plan).cloned().unwrap_or_default()))?;
    if let Some(file) = &args.html {
        files::write_file(file, &lab::review_page(&review, args.runs, &args.site))?;
    }
    if out.json { out.line(&review) } else { print_review(&review, &mut out.out) }?;
    match review.passed && !(args.strict && review.known_misses() > 0) {
        true => Ok(()),
        false => Err("the design review has missed targets".into()),
    }
}

fn target_line(name: &str, band: [Option<f64>; 2], value: f64, interval: Option<[f64; 2]>, status: &str) -> String {
    let band = match band {
        [Some(low), Some(high)] => format!("{low:.1} to {high:.1}"),
        [Some(low), None] => format!("{low:.0} or more"),
        [None, high] => high.map(|high| format!("{high:.0} or less")).unwrap_or_default(),
    };
    let interval = interval.map(|[low, high]| format!("({low:.1} to {high:.1})")).unwrap_or_default();
    format!("  {:<58}{band:<18}{value:>12.2} {interval:<18}{status}", printable(name))
}

fn outside_the_design(verdict: &lab::StageVerdict) -> String {
    let high = verdict.design_high.map_or("or more".into(), |high| format!("to {high}"));
    format!(", {} the design's {} {high}", if verdict.in_design { "inside" } else { "outside" }, verdict.design_low)
}

fn print_review(review: &Review, out: &mut impl Write) -> Outcome {
    writeln!(
        out,
        "Bot results: a model of players. Each line is a target's band, then its measurement (with a 95% interval)."
    )?;
    for goals in review.goals.chunk_by(|a, b| a.system == b.system) {
        writeln!(out, "\n{}", goals[0].system.word())?;
        for goal in goals {
            writeln!(
                out,
                "{}",
                target_line(&goal.name, [goal.low, goal.high], goal.value, goal.interval, goal.status.word())
            )?;
        }
    }
    for stage in &review.stages.stages {
        writeln!(
            out,
            "\nstage {}: {} ({} + {})",
            stage.stage,
            printable(&stage.name),
            stage.conditions[0],
            stage.conditions[1]
        )?;
        for verdict in &stage.targets {
            let what = verdict.submap.map_or(verdict.measure.word().into(), |submap| format!("submap {submap}, s"));
            let name = verdict.bot.map_or(what.clone(), |bot| format!("{what}, {bot}"));
            writeln!(
                out,
                "{}",
                target_line(
                    &name,
                    [Some(verdict.low), verdict.high],
                    verdict.value,
                    verdict.interval,
                    &format!("{}{}", verdict.status.word(), outside_the_design(verdict))
                )
            )?;
        }
        let ([melee, ranged], share) = (stage.bosses_by_reach, 100.0 * stage.longest_submap_share);
        writeln!(out, "  bosses, melee to ranged, {melee}:{ranged}; the longest submap takes {share:.0}% of the time")?;
        for rates in &stage.with_growth {
            let [clear, star2, star3] = [rates.clear, rates.star2, rates.star3].map(|rate| 100.0 * rate);
            writeln!(
                out,
                "  {} with {} growth: clear {clear:.1}, star2 {star2:.1}, star3 {star3:.1}",
                rates.bot, rates.label
            )?;
        }
        for rates in &stage.lone_bosses {
            let boss = printable(&rates.label);
            writeln!(
                out,
                "  {} against {boss} alone: clear {:.1} in {:.0} s",
                rates.bot,
                100.0 * rates.clear,
                rates.seconds
            )?;
        }
    }
    let stages = &review.stages;
    let uses: Vec<String> = stages.condition_use.iter().map(|(id, uses)| format!("{id} {uses}")).collect();
    writeln!(
        out,
        "\nCondition use: {}\nCombinations over all stages: {}",
        uses.join(", "),
        stages.region_combinations
    )?;
    let ([rates, all_rates], [times, all_times]) = (stages.rates_met, stages.times_met);
    writeln!(
        out,
        "Stages inside their bands: {rates} of {all_rates} rates (worst miss {:.1}), {times} of {all_times} times\nInside the design's own ranges: {} rates, {} times",
        stages.worst_rate_miss, stages.rates_in_design, stages.times_in_design
    )?;
    review.warnings.iter().try_for_each(|warning| writeln!(out, "Warning: {}", printable(&warning.to_string())))?;
    let [outcomes, checks] = [&review.statuses, &review.table_checks].map(|counts| {
        counts.iter().map(|(status, count)| format!("{} {count}", status.word())).collect::<Vec<_>>().join(", ")
    });
    Ok(writeln!(
        out,
        "Measured outcomes: {outcomes}. Of those met, {} are met only in a widened band.\nTable checks: {checks}. --html lists the {} departures from the designs too.",
        review.met_only_when_widened,
        review.departures.len()
    )?)
}

pub fn tune(args: &Tune, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (seeds, crew) = (seed_range(&Seed::Number(args.first_seed), args.runs)?, Crew::new(&args.threads, 0)?);
    let progress = |pass, loss| eprintln!("pass {pass} of {}: distance from the targets {loss:.1}", args.passes);
    let tuning =
        lab::tune(&data.content()?, &|content, plan| crew.simulate(content, plan, &seeds), args.passes, progress)?;
    if out.json {
        return out.line(&tuning);
    }
    for edit in &tuning.edits {
        writeln!(out.out, "{}.csv, {}, {}: {} -> {}", edit.table, edit.row, edit.column, edit.from, edit.to)?;
    }
    let (count, before, after) = (tuning.edits.len(), tuning.distance_before, tuning.distance_after);
    Ok(writeln!(out.out, "{count} edits take the distance from {before:.1} to {after:.1}")?)
}
