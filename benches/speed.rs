//! The native figures of `docs/performance.md`. Each time is the median of several.

use ruinseed::unstable::*;
use std::process::Command;
use std::time::Instant;

const REPEATS: usize = 5;

fn seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..REPEATS).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    times[REPEATS / 2]
}

fn job(mode: Mode, bot: &str) -> Job {
    Job::new(&Content::shipped(), &Plan::new(mode, &Options::default(), bot)).expect("the shipped tables have this bot")
}

/// A figure of `/proc`, in megabytes, where there is one.
fn memory(process: &str, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once(field)?.1.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

fn simulation() {
    println!("{:<10}{:>10}{:>12}{:>20}", "one thread", "runs/s", "battles/s", "median link, chars");
    for (mode, runs) in
        [(Mode::Ruin, 10_000), (Mode::Stage, 3000), (Mode::Field, 1000), (Mode::Raid, 500), (Mode::Campaign, 40)]
    {
        let job = job(mode, "learner");
        let (time, battles) = (seconds(|| job.simulate(0..runs)), job.simulate(0..runs).measures(&job.content).battles);
        let mut lengths: Vec<usize> =
            (0..runs.min(1000)).map(|seed| job.play(Seed::Number(seed)).summary().link.len()).collect();
        lengths.sort_unstable();
        println!(
            "{:<10}{:>10.0}{:>12.0}{:>20}",
            mode.word(),
            runs as f64 / time,
            battles as f64 / time,
            lengths[lengths.len() / 2]
        );
    }
}

fn sim(runs: &str, threads: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ruinseed"));
    command.args(["sim", "--mode", "ruin", "--bot", "learner", "--runs", runs, "--threads", threads]);
    command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null());
    command
}

fn scaling() {
    let [one, two] = ["1", "2"].map(|threads| seconds(|| sim("20000", threads).status()));
    println!("two threads: {:.2} times one", one / two);
    for runs in ["100000", "1000000"] {
        let (mut child, mut peak) = (sim(runs, "2").spawn().expect("the CLI is built"), 0.0);
        while child.try_wait().is_ok_and(|status| status.is_none()) {
            peak = memory(&child.id().to_string(), "VmHWM").unwrap_or(peak);
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        println!("peak memory at {runs} runs: {peak:.1} MB");
    }
}

/// The `random` bot does not win, so its campaign is as long as is wanted.
fn long_campaigns() {
    let whole = job(Mode::Campaign, "random").play(Seed::Number(1));
    for steps in [5000, 50_000] {
        let (link, before) = (whole.until(steps).summary().link, memory("self", "VmRSS"));
        let open = || Link::parse(&link).and_then(|link| link.open(&mut Silence)).expect("it was just played");
        // Several copies, so that memory freed earlier does not hide what one takes.
        let copies: Vec<Run> = (0..20).map(|_| open()).collect();
        let held = memory("self", "VmRSS").zip(before).map_or(0.0, |(after, before)| (after - before) / 20.0);
        let seek =
            (0..steps).step_by(steps / 200 + 1).map(|step| seconds(|| copies[0].until(step))).fold(0.0, f64::max);
        println!(
            "{steps} actions: opens in {:.0} ms, slowest seek {:.1} ms, {held:.1} MB",
            1000.0 * seconds(open),
            1000.0 * seek
        );
        std::mem::forget(copies);
    }
}

fn main() {
    simulation();
    long_campaigns();
    scaling();
}
