//! One function for each command.

use super::args::{BotOptions, Play, Replay, Report, RunOptions, Scout, Sim, Tune};
use super::print::Printer;
use super::{Outcome, files};
use crate::bots::Bot;
use crate::content::Content;
use crate::lab::{self, Job, Stats, scout_group, scout_run};
use crate::rules::{Event, Mode, Options, Prompt, SetupError, Silence};
use crate::run::{Link, LinkError, MAX_LINK_BYTES, Origin, Run, Seed};
use rayon::prelude::*;
use std::ops::RangeInclusive;
use std::path::Path;

/// Seeds are handed to threads this many at a time.
const CHUNK: u64 = 64;

impl RunOptions {
    fn origin(&self) -> Result<Origin, LinkError> {
        let options = Options::read(|key| match key {
            "region" => self.region.clone(),
            "archetype" => self.archetype.clone(),
            "tier" => self.tier.clone(),
            "stage" => self.stage.clone(),
            "map" => self.map.clone(),
            "submap" => self.submap.clone(),
            "growth" => self.growth.clone(),
            _ => self.attempt.clone(),
        });
        let seed = self.seed.as_deref().map_or(Ok(Seed::Number(0)), Seed::parse)?;
        Ok(Origin { seed, mode: Mode::parse(self.mode.as_deref())?, options })
    }
}

impl BotOptions {
    fn bot(&self, content: &Content) -> Result<Bot, SetupError> {
        let mut bot = Bot::named(content, &self.bot)?;
        if self.random_picks {
            bot = bot.with_random_picks();
        }
        if self.no_side_outings {
            bot = bot.without_side_outings();
        }
        match &self.modules {
            Some(plan) => bot.with_plan(content, plan),
            None => Ok(bot),
        }
    }
}

fn seed_range(first: &Seed, count: u64) -> Result<RangeInclusive<u64>, String> {
    let Seed::Number(first) = *first else {
        return Err(format!("counting up needs a numeric seed, and `{first}` is text"));
    };
    Ok(first..=first.checked_add(count - 1).ok_or("the seeds would pass the largest, 18446744073709551615")?)
}

fn print_run(run: &Run, events: bool, out: &mut Printer) -> Outcome {
    if !events {
        return out.summary(&run.summary());
    }
    let (mut replay, mut events) = (run.until(0), Vec::new());
    if let Prompt::Offer(offer) = replay.game().view().prompt {
        events.push(Event::offer(replay.game().content(), offer));
    }
    for &step in run.steps() {
        replay.play(step, &mut events)?;
        events.drain(..).try_for_each(|event| out.event(&event))?;
    }
    replay.advance(run.ticks(), &mut events);
    events.iter().try_for_each(|event| out.event(event))
}

/// Simulates on every thread of the present pool.
fn in_parallel(job: &Job, seeds: &RangeInclusive<u64>) -> Result<Stats, SetupError> {
    let chunk = |index: u64| job.simulate((seeds.start() + index * CHUNK..=*seeds.end()).take(CHUNK as usize));
    (0..=(seeds.end() - seeds.start()) / CHUNK)
        .into_par_iter()
        .map(chunk)
        .try_reduce(Stats::default, |sum, stats| Ok(sum.merged(stats)))
}

pub fn report(args: &Report, data: Option<&Path>, out: &mut Printer) -> Outcome {
    let seeds = seed_range(&Seed::Number(args.first_seed), args.runs)?;
    out.review(&lab::review(&files::content(data)?, &|job| in_parallel(job, &seeds))?)
}

pub fn tune(args: &Tune, data: Option<&Path>, out: &mut Printer) -> Outcome {
    let seeds = seed_range(&Seed::Number(args.first_seed), args.runs)?;
    let progress = |pass, loss| eprintln!("pass {pass} of {}: distance from the targets {loss:.1}", args.passes);
    out.tuning(&lab::tune(&files::content(data)?, &|job| in_parallel(job, &seeds), args.passes, progress)?)
}

pub fn play(args: &Play, data: Option<&Path>, out: &mut Printer) -> Outcome {
    let content = files::content(data)?;
    let bot = args.bot.bot(&content)?;
    let mut run = Run::new(content, args.run.origin()?)?;
    bot.finish(&mut run, &mut Silence, |_, _| {});
    if run.link().to_string().len() > MAX_LINK_BYTES {
        eprintln!("ruinseed: warning: this run's link is over the limit of 1 MB, so it will not open");
    }
    print_run(&run, args.events, out)
}

pub fn replay(args: &Replay, data: Option<&Path>, out: &mut Printer) -> Outcome {
    let link = Link::parse(&files::link_text(&args.link)?)?;
    let content = files::content(data)?;
    let run = match &link.payload {
        None => Run::new(content, link.origin.clone())?,
        Some(payload) if data.is_some() && payload.fingerprint != content.fingerprint() => {
            return Err(LinkError::OtherTables { link: payload.fingerprint, here: content.fingerprint() }.into());
        }
        Some(_) => link.open(&mut Silence)?,
    };
    let steps = run.steps().len();
    match args.at.or(link.at).unwrap_or(steps) {
        at if at > steps => Err(LinkError::NoSuchStep { at: at.to_string(), steps }.into()),
        at => print_run(&run.until(at), args.events, out),
    }
}

pub fn sim(args: &Sim, data: Option<&Path>, out: &mut Printer) -> Outcome {
    let content = files::content(data)?;
    let Origin { seed, mode, options } = args.run.origin()?;
    let seeds = seed_range(&args.first_seed.map_or(seed, Seed::Number), args.runs)?;
    let job = Job { bot: args.bot.bot(&content)?, content, mode, options };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let stats = pool.install(|| in_parallel(&job, &seeds))?;
    out.measures(&args.bot.bot, &stats.measures(&job.content))
}

pub fn scout(args: &Scout, data: Option<&Path>, out: &mut Printer) -> Outcome {
    let (content, origin) = (files::content(data)?, args.run.origin()?);
    let mut scout = |seed: Seed| match &args.tag {
        Some(tag) => out.scouted(&scout_group(&content, &seed, tag)?),
        None => out.scouted(&scout_run(&Run::new(content.clone(), Origin { seed, ..origin.clone() })?)),
    };
    if args.count == 1 {
        return scout(origin.seed.clone());
    }
    seed_range(&origin.seed, args.count)?.map(Seed::Number).try_for_each(scout)
}

pub fn check(data: Option<&Path>, out: &mut Printer) -> Outcome {
    match Content::from_tables(files::tables(data)?) {
        Ok(content) => out.findings(&[], content.warnings(), Some(content.fingerprint())),
        Err(faults) => {
            out.findings(&faults.0, &[], None)?;
            Err(format!("the tables have faults:\n{faults}").into())
        }
    }
}
