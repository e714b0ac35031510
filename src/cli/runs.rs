//! The commands about single runs: `play`, `replay` and `scout`.

use super::args::{Play, Replay, Scout, TableOptions};
use super::parallel::seed_range;
use super::print::{Printer, warn};
use super::{Outcome, files};
use crate::lab::{Job, scout_group, scout_run};
use crate::rules::{Event, Prompt, Silence};
use crate::run::{Link, LinkError, MAX_LINK_BYTES, Run, Seed};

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

pub fn play(args: &Play, data: &TableOptions, out: &mut Printer) -> Outcome {
    let job = Job::new(&data.content()?, &args.bot.plan(&args.run)?)?;
    let mut play = |seed: Seed| {
        let (run, stopped) = job.play_or_stop(seed);
        if run.game().view().outcome() == crate::rules::Outcome::Playing {
            let cause = stopped.map_or("it has no move".into(), |error| error.to_string());
            warn(&format!("the bot stopped at step {} of seed {}: {cause}", run.steps().len(), run.origin().seed));
        }
        if let Err(error) = Link::parse(&run.link().to_string()) {
            warn(&format!("this run will not open: {error}"));
        }
        print_run(&run, args.events, out)
    };
    match args.count {
        1 => play(args.run.seed()?),
        count => seed_range(&args.run.seed()?, count)?.map(Seed::Number).try_for_each(play),
    }
}

/// A link or a file that holds one, and its whole run.
pub(super) fn open(source: &str, data: &TableOptions) -> Result<(Link, Run), Box<dyn std::error::Error + Send + Sync>> {
    let link = Link::parse(&files::text(source, MAX_LINK_BYTES)?)?;
    let run = match (&link.payload, data.is_given().then(|| data.content()).transpose()?) {
        (None, Some(content)) => Run::new(content, link.origin.clone())?,
        (Some(payload), Some(content)) if payload.fingerprint != content.fingerprint() => {
            return Err(LinkError::OtherTables { link: payload.fingerprint, here: content.fingerprint() }.into());
        }
        _ => link.open(&mut Silence)?,
    };
    Ok((link, run))
}

pub fn replay(args: &Replay, data: &TableOptions, out: &mut Printer) -> Outcome {
    let (link, run) = open(&args.link, data)?;
    let steps = run.steps().len();
    match args.at.map(Into::into).or(link.at).unwrap_or(steps.into()) {
        at if at.step > steps => Err(LinkError::NoSuchStep { at: at.step.to_string(), steps }.into()),
        at if args.forecast => super::causes::forecast(&run.at(at), out),
        at => print_run(&run.at(at), args.events, out),
    }
}

pub fn scout(args: &Scout, data: &TableOptions, out: &mut Printer) -> Outcome {
    let job = Job::new(&data.content()?, &args.run.plan("random")?)?;
    let mut scout = |seed: Seed| match &args.tag {
        Some(tag) => out.scouted(&scout_group(&job.content, &seed, tag)?),
        None => out.scouted(&scout_run(&job.start(seed))),
    };
    match args.count {
        1 => scout(args.run.seed()?),
        count => seed_range(&args.run.seed()?, count)?.map(Seed::Number).try_for_each(scout),
    }
}
