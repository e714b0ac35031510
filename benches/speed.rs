//! The native times of `docs/performance.md`.

mod support;

use divan::Bencher;
use divan::counter::ItemsCount;
use ruinseed::unstable::*;
use std::process::Command;
use support::job;

/// The `random` bot does not win, and edition 1 has no clock, so its campaign is as long as is wanted.
fn long_campaign(steps: usize) -> Run {
    let plan = Plan::new(Mode::Campaign, &Options::default(), "random");
    Job::new(&support::first_edition(), &plan).expect("any tables have this bot").play(Seed::Number(1)).until(steps)
}

/// An item is a run.
#[divan::bench(args = [(Mode::Ruin, 5000), (Mode::Stage, 3000), (Mode::Field, 500), (Mode::Raid, 250), (Mode::Campaign, 30)].map(Batch::of), sample_count = 5)]
fn simulate(bencher: Bencher, batch: &Batch) {
    let job = job(batch.mode);
    bencher.counter(ItemsCount::new(batch.runs)).bench(|| job.simulate(0..batch.runs));
}

#[derive(Debug)]
struct Batch {
    mode: Mode,
    runs: u64,
}

impl Batch {
    fn of((mode, runs): (Mode, u64)) -> Self {
        Self { mode, runs }
    }
}

#[divan::bench(args = [Mode::Ruin, Mode::Stage, Mode::Field, Mode::Raid, Mode::Campaign])]
fn imagine(bencher: Bencher, mode: Mode) {
    let (run, mut stream) = (job(mode).play(Seed::Number(1)).until(20), SeedKey(1).stream(Purpose::Scout, 0, 0));
    bencher.bench_local(|| run.game().view().imagine(&mut stream));
}

#[divan::bench(args = [5000, 50_000], sample_count = 5)]
fn open(bencher: Bencher, steps: usize) {
    let link = long_campaign(steps).summary().link;
    bencher.bench(|| Link::parse(&link).and_then(|link| link.open(&mut Silence)));
}

/// Each sample is a seek to another step.
#[divan::bench(args = [5000, 50_000], sample_count = 200, sample_size = 1)]
fn seek(bencher: Bencher, steps: usize) {
    let (run, mut goals) = (long_campaign(steps), (0..steps).step_by(steps / 200 + 1).cycle());
    bencher.bench_local(|| run.until(goals.next().unwrap_or_default()));
}

/// The whole command, start-up included.
#[divan::bench(args = ["1", "2"], sample_count = 5)]
fn threads(threads: &str) {
    let words = ["sim", "--mode", "ruin", "--bot", "learner", "--runs", "20000", "--threads", threads];
    Command::new(env!("CARGO_BIN_EXE_ruinseed")).args(words).output().expect("the CLI is built");
}

fn main() {
    divan::main();
}
