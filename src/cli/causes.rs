//! The commands that ask why: `analyse`, `worth`, `strategies`, and `replay --forecast`.

use super::Outcome;
use super::args::{Analyse, Sim, TableOptions};
use super::measure::DEFAULT_RUNS;
use super::parallel::{Crew, Seeds};
use super::print::{Printer, printable, warn};
use crate::bots::Forecast;
use crate::content::Choice;
use crate::lab::{
    Analysis, Analyst, Chapter, Contest, Estimate, HabitWorth, Job, Shelf, Strategies, Task, Valuer, Worth, explain,
    stage_faults,
};
use crate::rules::{Action, Mode};
use crate::run::Run;
use crate::words::Lang;
use serde_json::{Value, json};
use std::io::Write;

/// As `window.ruinseed` gives and takes it.
fn tagged(action: Action) -> Value {
    let (kind, mut fields) = match json!(action) {
        Value::Object(only) => only.into_iter().map(|(kind, fields)| (json!(kind), fields)).next().unwrap_or_default(),
        kind => (kind, json!({})),
    };
    fields["type"] = kind;
    fields
}

pub fn forecast(run: &Run, out: &mut Printer) -> Outcome {
    let Some(forecast) = Forecast::of(run.game().view()) else {
        warn(&format!("step {} is not a fight's preview, so it has no forecast", run.steps().len()));
        return out.summary(&run.summary());
    };
    if out.json {
        let (mut summary, (lost, whole)) = (json!(run.summary()), forecast.cost());
        let win_chance = f64::from(forecast.wins) / f64::from(forecast.fights);
        summary["forecast"] = json!({ "win_chance": win_chance, "hp_cost": lost.max(0) as f64 / whole as f64, "fights": forecast.fights });
        return out.line(&summary);
    }
    out.summary(&run.summary())?;
    out.rows(&[("forecast", format!("{}% to win, for {}% of HP", forecast.win_percent(), forecast.cost_percent()))])
}

pub fn analyse(args: &Analyse, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (_, run) = super::runs::open(&args.link, data)?;
    let mut chapters = Chapter::all(&run);
    let outings = chapters.len();
    chapters.retain(|chapter| args.outing.is_none_or(|number| number == chapter.number));
    if chapters.is_empty() {
        return Err(format!("there is no outing {} to analyse; the run has {outings}", args.outing.unwrap_or(1)).into());
    }
    let crew = Crew::new(&args.threads, chapters.iter().map(|chapter| chapter.pieces()).sum())?;
    let analyse = |&chapter: &Chapter| {
        let Some(last) = chapter.pieces().checked_sub(1) else { return (chapter, Analysis::default()) };
        let analyst = Analyst::new(run.clone(), chapter, args.samples);
        (chapter, crew.share(1, &(0..=last), |piece| analyst.work(*piece.start()), Analysis::merge))
    };
    let found: Vec<(Chapter, Analysis)> = chapters.iter().map(analyse).collect();
    crew.finish();
    match out.json {
        true => out.line(&as_json(&run, &found)),
        false => found.iter().try_for_each(|(chapter, analysis)| tell(&run, *chapter, analysis, out)),
    }
}

fn as_json(run: &Run, found: &[(Chapter, Analysis)]) -> Value {
    let (mut steps, mut turning_points, mut blows) = (Vec::new(), Vec::new(), Vec::new());
    for (chapter, analysis) in found {
        for chance in &analysis.chances {
            let Estimate { value, interval } = chance.estimate();
            steps.push(
                json!({ "step": chance.step, "outing": chapter.number, "win_chance": value, "interval": interval }),
            );
        }
        for turn in analysis.turning_points() {
            let (Estimate { value, interval }, reasons) = (turn.change(), explain(Lang::En, run, &turn));
            turning_points.push(json!({
                "step": turn.step, "outing": chapter.number, "kind": turn.cause, "change": value, "interval": interval,
                "played": tagged(turn.played), "better": turn.better.map(tagged), "title": reasons.title, "reasons": reasons.lines,
            }));
        }
        blows.extend((chapter.mode == Mode::Stage).then(|| stage_faults(run, *chapter)).into_iter().flatten());
    }
    json!({ "steps": steps, "turning_points": turning_points, "blows": blows })
}

fn tell(run: &Run, chapter: Chapter, analysis: &Analysis, out: &mut Printer) -> Outcome {
    writeln!(
        out.out,
        "outing {} ({}), steps {} to {}",
        chapter.number,
        chapter.mode.word(),
        chapter.first,
        chapter.last
    )?;
    if chapter.mode == Mode::Stage {
        let line = |fault: &crate::lab::StageFault| {
            writeln!(out.out, "  stars {:?}  {}", fault.stars, printable(&fault.describe(Lang::En, run)))
        };
        return Ok(stage_faults(run, chapter).iter().try_for_each(line)?);
    }
    let percents: Vec<String> =
        analysis.chances.iter().map(|chance| format!("{:.0}", 100.0 * chance.estimate().value)).collect();
    writeln!(out.out, "  a bot's estimate of the chance at each step, in %: {}", percents.join(" "))?;
    for turn in analysis.turning_points() {
        let reasons = explain(Lang::En, run, &turn);
        let text = printable(&format!("{}. {}", reasons.title, reasons.lines.join(" ")));
        writeln!(out.out, "  step {}, {}, {} points: {text}", turn.step, turn.cause.word(), turn.change().in_points())?;
    }
    Ok(())
}

pub fn worth(args: &Sim, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (content, (plan, seeds, runs)) = (data.content()?, args.plan_and_seeds(DEFAULT_RUNS)?);
    let (valuer, crew) = (Valuer::new(&Job::new(&content, &plan)?, &plan)?, Crew::new(&args.threads, runs)?);
    let worth = crew.share(Task::Worth.batch(&plan), &seeds, |seeds: Seeds| valuer.weigh(seeds), Worth::merge);
    crew.finish();
    if out.json {
        let mut all = json!({ "runs": runs });
        Shelf::ALL.iter().for_each(|&shelf| all[shelf.word()] = json!(worth.valuations(shelf)));
        return out.line(&all);
    }
    let mut rows =
        vec![("bot results", format!("{}, {runs} seeds; points of win chance, with 95% intervals", plan.bot))];
    for &shelf in Shelf::ALL {
        rows.extend(worth.valuations(shelf).iter().map(|one| {
            (
                shelf.word(),
                format!(
                    "{:<22}{:>12}  taken {:.0}% of {} times",
                    one.id,
                    one.estimate.in_points(),
                    100.0 * one.pick_rate,
                    one.offers
                ),
            )
        }));
    }
    out.rows(&rows)
}

pub fn strategies(args: &Sim, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (content, (plan, seeds, runs)) = (data.content()?, args.plan_and_seeds(DEFAULT_RUNS)?);
    let (contest, crew) = (Contest::new(&Job::new(&content, &plan)?, &plan)?, Crew::new(&args.threads, runs)?);
    let found =
        crew.share(Task::Strategies.batch(&plan), &seeds, |seeds: Seeds| contest.play(seeds), Strategies::merge);
    crew.finish();
    let report = found.report(&content, &plan);
    if out.json {
        return out.line(&report);
    }
    let wins = 100.0 * report.win_rate.value;
    let mut rows =
        vec![("bot results", format!("{} wins {wins:.1}% of {runs} seeds; points, with 95% intervals", plan.bot))];
    let row = |name: &str, effect: &HabitWorth| format!("{name:<34}{:>12}", effect.estimate.in_points());
    rows.extend(report.decisions.iter().map(|effect| ("care over", row(effect.habit.id(), effect))));
    rows.extend(report.strategies.iter().map(|effect| ("strategy", row(&effect.habit.flag(), effect))));
    rows.extend(report.best.iter().map(|effect| ("best, on other seeds", row(&effect.habit.flag(), effect))));
    out.rows(&rows)
}
