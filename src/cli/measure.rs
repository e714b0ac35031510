//! The commands that play many seeds: `sim`, `merge`, `compare`, `sweep` and `find`.

use super::args::{Compare, Find, Merge, Sim, Sweep, TableOptions};
use super::parallel::{Crew, Seeds, seed_range};
use super::print::{Printer, warn};
use super::{Outcome, files};
use crate::content::{Choice, Content, MAX_TABLE_BYTES};
use crate::lab::{
    Cell, Comparison, Estimate, Job, Metric, Plan, Query, SimFile, Slicing, SweepPoint, best_value, sweep_values,
    why_unchanged,
};
use crate::rules::Mode;
use crate::run::Seed;
use crate::words::Lang;

use serde_json::json;
use std::error::Error;
use std::io::Write;

pub(super) const DEFAULT_RUNS: u64 = 1000;
const DEFAULT_SEARCH: u64 = 100_000;
const SLICES_SHOWN: usize = 5;
/// A search looks at this many batches before it checks whether it has enough.
const BATCHES_A_WAVE: u64 = 16;

impl Sim {
    pub(super) fn plan_and_seeds(&self, default_runs: u64) -> Result<(Plan, Seeds, u64), Box<dyn Error + Send + Sync>> {
        let (first, runs) = (self.first_seed.map_or(self.run.seed()?, Seed::Number), self.runs.unwrap_or(default_runs));
        Ok((Plan { thorough: self.thorough, ..self.bot.plan(&self.run)? }, seed_range(&first, runs)?, runs))
    }
}

fn fingerprint(content: &Content) -> String {
    format!("{:016x}", content.fingerprint())
}

fn print_file(file: &SimFile, content: &Content, out: &mut Printer) -> Outcome {
    match out.json {
        true => out.line(&file.with_measures(content)),
        false => out.measures(&file.plan.bot, &file.counts.measures(content)),
    }
}

fn twice(seed: u64) -> String {
    format!("seed {seed} is in two of the files")
}

pub fn sim(args: &Sim, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (content, (plan, seeds, runs)) = (data.content()?, args.plan_and_seeds(DEFAULT_RUNS)?);
    let crew = Crew::new(&args.threads, runs)?;
    let counts = crew.simulate(&content, &plan, &seeds)?;
    crew.finish();
    let file =
        SimFile::new(plan, fingerprint(&content), vec![[*seeds.start(), *seeds.end()]], counts).map_err(twice)?;
    print_file(&file, &content, out)
}

pub fn merge(args: &Merge, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (mut sum, mut ranges): (Option<SimFile>, Vec<[u64; 2]>) = (None, Vec::new());
    let content = data.content()?;
    for file in &args.files {
        let not_sim = |cause: &dyn Error| format!("{} is not the output of `sim --json`: {cause}", file.display());
        let share: SimFile = serde_json::from_str(&files::text(&file.to_string_lossy(), MAX_TABLE_BYTES)?)
            .map_err(|error| not_sim(&error))?;
        ranges.extend(share.ranges().map_err(|error| not_sim(&error))?);
        match &mut sum {
            Some(sum)
                if (sum.plan.without_defaults(&content), &sum.fingerprint)
                    != (share.plan.without_defaults(&content), &share.fingerprint) =>
            {
                return Err(
                    format!("{} has another mode, option, bot or tables than the first file", file.display()).into()
                );
            }
            Some(sum) => sum.counts.merge(share.counts),
            None => sum = Some(share),
        }
    }
    let SimFile { plan, fingerprint, counts, .. } = sum.ok_or("there is nothing to merge")?;
    print_file(&SimFile::new(plan, fingerprint, ranges, counts).map_err(twice)?, &content, out)
}

fn with_interval(metric: Metric, Estimate { value, interval: [low, high] }: Estimate) -> String {
    format!("{} ({} to {})", metric.show(value), metric.show(low), metric.show(high))
}

pub fn compare(Compare { sim: args, against }: &Compare, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (content, (plan, seeds, runs)) = (data.content()?, args.plan_and_seeds(DEFAULT_RUNS)?);
    let other = against.map_or_else(|| Ok(content.unedited().clone()), super::files::edition)?;
    if content.edits().is_empty() && other.edition() == content.edition() {
        warn(&"the tables are the built-in ones, so both sides are the same; give --data, --set or --against");
    }
    let [shipped, edited] = Comparison::jobs(Lang::En, &other, &content, &plan)?;
    let crew = Crew::new(&args.threads, runs)?;
    let comparison =
        crew.share(plan.batch(), &seeds, |seeds| Comparison::play(&shipped, &edited, seeds), Comparison::merge);
    crew.finish();
    let (differences, changed) = (comparison.differences(plan.mode), comparison.changed_runs);
    if changed == 0 && !content.edits().is_empty() {
        warn(&format!("no run changed. {}", why_unchanged(Lang::En, &shipped.content, &content, &plan)));
    }
    if out.json {
        let edits: Vec<String> = content.edits().iter().map(ToString::to_string).collect();
        let turned = comparison.turned_seed.map(|seed| seed.to_string());
        let mut all = json!({ "runs": runs, "changed_runs": changed, "turned_seed": turned, "edits": edits, "differences": differences });
        Slicing::ALL
            .iter()
            .for_each(|&slicing| all[format!("by_{}", slicing.word())] = json!(comparison.slices(slicing)));
        return out.line(&all);
    }
    let mut rows = vec![(
        "bot results",
        format!("{}, {runs} seeds, of which {changed} went differently; 95% intervals", plan.bot),
    )];
    rows.extend(differences.iter().map(|row| {
        let [shipped, edited] = [row.shipped, row.edited].map(|side| row.measure.show(side.value));
        let verdict = if row.noise { "noise" } else { "real" };
        (
            row.measure.word(),
            format!("{shipped:>8} -> {edited:<8} {verdict:<6}{}", with_interval(row.measure, row.difference)),
        )
    }));
    for &slicing in Slicing::ALL {
        let real = comparison.slices(slicing).into_iter().filter(|slice| !slice.noise).take(SLICES_SHOWN);
        rows.extend(real.map(|slice| {
            (slicing.word(), format!("{}: {} points in {} seeds", slice.id, slice.difference.in_points(), slice.runs))
        }));
    }
    out.rows(&rows)
}

pub fn sweep(args: &Sweep, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (base, (plan, seeds, runs)) = (data.content()?, args.sim.plan_and_seeds(DEFAULT_RUNS)?);
    let cell = Cell::parse(&args.cell).ok_or_else(|| format!("`{}` is not TABLE.ROW.COLUMN", args.cell))?;
    if args.measure.is_rate() && args.target.is_some_and(|target| !(0.0..=1.0).contains(&target)) {
        return Err("a rate's target is from 0 to 1, as in --target 0.6".into());
    }
    let values = sweep_values(args.from, args.to, args.points);
    let contents = values.iter().map(|&value| base.edited(&[base.edits(), &[cell.set(value)]].concat()));
    let contents: Vec<_> = contents.collect::<Result<_, _>>()?;
    let (crew, mut points) = (Crew::new(&args.sim.threads, runs.saturating_mul(values.len() as u64))?, Vec::new());
    for (cell_value, content) in values.into_iter().zip(contents) {
        points
            .push(SweepPoint { cell_value, measured: crew.simulate(&content, &plan, &seeds)?.estimate(args.measure) });
    }
    crew.finish();
    let best = args.target.and_then(|target| best_value(&points, target));
    if out.json {
        return out.line(&json!({ "measure": args.measure, "runs": runs, "points": points, "meets_target": best }));
    }
    writeln!(
        out.out,
        "bot results: {} by {}, {runs} seeds a value, with 95% intervals",
        args.measure.word(),
        plan.bot
    )?;
    points.iter().try_for_each(|point| {
        writeln!(out.out, "{:>8}  {}", point.cell_value, with_interval(args.measure, point.measured))
    })?;
    let verdict =
        best.map_or("no value in this range meets the target".into(), |best| format!("about {best} meets the target"));
    Ok(args.target.iter().try_for_each(|_| writeln!(out.out, "{verdict}"))?)
}

pub fn find(args: &Find, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (content, (mut plan, seeds, runs)) = (data.content()?, args.sim.plan_and_seeds(DEFAULT_SEARCH)?);
    let id = |given: &Option<String>| given.as_ref().map(|id| id.trim().to_lowercase());
    let query = Query {
        // Here the archetype is what to look for, so each seed draws its own.
        archetype: plan.options.remove("archetype"),
        awakening: id(&args.awakening),
        card: id(&args.card),
        monster: id(&args.monster),
        item: id(&args.item),
        outcome: id(&args.outcome),
        stars: args.stars,
        close_loss: args.close_loss,
    };
    query.check(&content)?;
    if args.sim.run.mode.is_none() {
        let is_foe = |id: &String| content.foes.get(id).is_some() && content.monsters.get(id).is_none();
        plan.mode =
            if query.stars.is_some() || query.monster.as_ref().is_some_and(is_foe) { Mode::Stage } else { Mode::Ruin };
    }
    let (job, crew, wanted) = (Job::new(&content, &plan)?, Crew::new(&args.sim.threads, runs)?, args.count as usize);
    let (wave, mut found) = (BATCHES_A_WAVE * plan.batch(), Vec::new());
    for first in seeds.clone().step_by(wave as usize) {
        let search = |seeds: Seeds| query.search(&job, seeds).take(wanted).collect::<Vec<_>>();
        found.extend(crew.share(
            plan.batch(),
            &(first..=first.saturating_add(wave - 1).min(*seeds.end())),
            search,
            Vec::extend,
        ));
        if found.len() >= wanted {
            break;
        }
    }
    crew.finish();
    if found.is_empty() {
        warn(&format!("none of {runs} seeds matches"));
    }
    found.iter().take(wanted).try_for_each(|found| match out.json {
        true => out.line(found),
        false => {
            Ok(writeln!(out.out, "{}: {} in {} steps  {}", found.seed, found.outcome.word(), found.steps, found.link)?)
        }
    })
}
