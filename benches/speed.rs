//! Runs a second, on one thread. `docs/performance.md` records the results.

use ruinseed::unstable::{Bot, Content, Job, Mode, Options, Origin, Run, Seed, Silence};
use std::time::Instant;

const REPEATS: usize = 5;

fn learner(content: &Content) -> Bot {
    Bot::named(content, "learner").expect("the shipped tables have a learner")
}

fn main() {
    let content = Content::shipped();
    println!("{:<10}{:>10}{:>12}{:>20}", "mode", "runs/s", "battles/s", "median link, chars");
    for (label, mode, runs) in [
        ("ruin", Mode::Ruin, 5000),
        ("field", Mode::Field, 500),
        ("stage", Mode::Stage, 2000),
        ("raid", Mode::Raid, 500),
        ("campaign", Mode::Campaign, 40),
    ] {
        let job = Job { content: content.clone(), mode, options: Options::default(), bot: learner(&content) };
        let timed = |_| {
            let start = Instant::now();
            let battles = job.simulate(0..runs).expect("the default options are valid").measures(&content).battles;
            (start.elapsed(), battles)
        };
        let mut timings: Vec<_> = (0..REPEATS).map(timed).collect();
        timings.sort();
        let (elapsed, battles) = timings[REPEATS / 2];

        let link_length = |seed| {
            let mut run = Run::new(content.clone(), Origin::new(Seed::Number(seed), mode))
                .expect("the default options are valid");
            job.bot.finish(&mut run, &mut Silence, |_, _| {});
            run.summary().link.len()
        };
        let mut lengths: Vec<usize> = (0..runs.min(500)).map(link_length).collect();
        lengths.sort_unstable();
        let per_second = |count: u64| count as f64 / elapsed.as_secs_f64();
        println!(
            "{label:<10}{:>10.0}{:>12.0}{:>20}",
            per_second(runs),
            per_second(battles),
            lengths[lengths.len() / 2]
        );
    }
}
