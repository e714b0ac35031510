//! What is recorded when an edition is frozen, so that any later change to it is caught.

use super::{Job, Plan, describe_scouted, scout_run};
use crate::content::{Choice, Content, Edit, Name};
use crate::rules::{Action, Mode, Options, Outcome, Prompt, Silence};
use crate::run::{Run, Seed, Step};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Each ending is looked for on this many seeds, with each bot.
const SEEDS_TRIED: u64 = 40;
const SEEDS_LISTED: u64 = 5;

fn job(content: &Arc<Content>, plan: &Plan) -> Job {
    Job::new(content, plan).expect("the plans are made from the tables")
}

/// Every mode, with each value of its options.
fn setups(content: &Content) -> Vec<(Mode, Options)> {
    let tiers = || content.tiers.rows().iter().map(|tier| tier.tier.to_string()).collect();
    let options = [
        (Mode::Field, "region", content.regions.names()),
        (Mode::Ruin, "archetype", content.archetypes.names()),
        (Mode::Ruin, "tier", tiers()),
        (Mode::Ruin, "peril", content.twists(content.highest_peril()).map(|twist| twist.level.to_string()).collect()),
        (Mode::Stage, "stage", content.stages.rows().iter().map(|stage| stage.stage.to_string()).collect()),
        (Mode::Raid, "map", content.map_info.names()),
    ];
    let each = |(mode, key, values): (Mode, &'static str, Vec<String>)| {
        values.into_iter().map(move |value| (mode, Options::default().with(key, Some(value))))
    };
    [(Mode::Campaign, Options::default())].into_iter().chain(options.into_iter().flat_map(each)).collect()
}

/// The run as it would be had the player gone home at the first chance after a few steps.
fn given_up(whole: &Run) -> Option<Run> {
    let mut run =
        (5..whole.steps().len()).map(|step| whole.until(step)).find(|run| run.game().allows(Action::Leave).is_ok())?;
    run.act(Action::Leave, &mut Silence).ok().map(|()| run)
}

/// A raid in which the squad stands about until the clock runs out.
fn timed_out(mut run: Run) -> Option<Run> {
    while run.game().view().outcome() == Outcome::Playing {
        let linger = Some(Action::Linger).filter(|&linger| run.game().allows(linger).is_ok());
        let action = linger.or_else(|| run.game().legal_actions().next())?;
        run.play(Step::now(action), &mut Silence).ok()?;
    }
    Some(run)
}

/// Runs of every mode, option and ending, one on edited tables, and one with notes.
pub fn golden_runs(content: &Arc<Content>) -> Vec<Run> {
    let (mut runs, bots) = (Vec::new(), content.bots.names());
    for (mode, options) in setups(content) {
        let mut endings = BTreeSet::new();
        let seeds = if mode == Mode::Campaign { 1 } else { SEEDS_TRIED };
        for bot in &bots {
            let job = job(content, &Plan::new(mode, &options, bot));
            runs.extend((0..seeds).map(|seed| job.play(Seed::Number(seed))).filter(|run| {
                let haul = if let Prompt::Ended(haul) = run.game().view().prompt { Some(haul) } else { None };
                endings.insert(haul.map(|haul| (haul.outcome, haul.raid, haul.stage.map(|result| result.stars))))
            }));
        }
    }
    let plan = |mode| Plan::new(mode, &Options::default(), &bots[0]);
    for (&mode, seed) in
        Mode::ALL.iter().zip(["BCD-FGH-JKL", "검은숲", "9007199254740993", "18446744073709551615", "abc"])
    {
        let seed = Seed::parse(seed).expect("these are seeds");
        let whole = job(content, &plan(mode)).play(seed.clone());
        runs.extend([whole.until(whole.steps().len().min(60) / 2)].into_iter().chain(given_up(&whole)));
        if mode != Mode::Campaign {
            runs.push(job(content, &Plan { bot: "random".into(), ..plan(mode) }).play(seed));
        }
    }
    runs.extend(timed_out(job(content, &plan(Mode::Raid)).start(Seed::Number(0))));
    let name = |name| Name::from(name).expect("a short name");
    let sturdier = content.heroes.rows().iter().map(|hero| Edit::Set {
        table: name("heroes"),
        row: hero.id,
        column: name("hp"),
        value: (2 * hero.hp).to_string(),
    });
    runs.extend(
        content
            .edited(&sturdier.collect::<Vec<_>>())
            .map(|edited| job(&edited, &plan(Mode::Ruin)).play(Seed::Number(0))),
    );
    let mut noted = job(content, &plan(Mode::Ruin)).play(Seed::Number(1));
    noted.feedback.pin(3, "A note, <b>with markup</b>");
    noted.feedback.pin(9, "=여기서 막혔어요");
    (noted.feedback.rewinds, noted.feedback.minutes, noted.feedback.rating) = (2, 7, Some(4));
    runs.push(noted);
    runs
}

/// What the first seeds of every mode hold, for people to read and for a test to compare.
pub fn seed_catalogue(content: &Arc<Content>) -> String {
    let mut catalogue = String::new();
    // A seed has one world, whichever region it is entered by.
    for (mode, options) in setups(content).into_iter().filter(|&(mode, _)| mode != Mode::Field) {
        let named: String = options.pairs().map(|(key, value)| format!(" {key}={value}")).collect();
        catalogue += &format!("\n{}{named}\n", mode.word());
        let job = job(content, &Plan::new(mode, &options, "random"));
        for seed in 0..SEEDS_LISTED {
            catalogue += &format!("  {}\n", describe_scouted(&scout_run(&job.start(Seed::Number(seed)))));
        }
    }
    catalogue.trim_start().to_owned()
}
