//! The native sizes of `docs/performance.md`: links, and memory as Linux reports it.

mod support;

use ruinseed::unstable::*;
use std::process::{Command, Stdio};
use support::job;

fn megabytes(process: &str, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once(field)?.1.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

fn links() {
    for &mode in Mode::ALL {
        let (job, runs) = (job(mode), if mode == Mode::Campaign { 40 } else { 500 });
        let mut lengths: Vec<usize> = (0..runs).map(|seed| job.play(Seed::Number(seed)).summary().link.len()).collect();
        lengths.sort_unstable();
        println!("median {} link: {} characters", mode.word(), lengths[lengths.len() / 2]);
    }
}

fn long_runs() {
    let plan = Plan::new(Mode::Campaign, &Options::default(), "random");
    let whole = Job::new(&support::first_edition(), &plan).expect("any tables have this bot").play(Seed::Number(1));
    for steps in [5000, 50_000] {
        let (link, before) = (whole.until(steps).summary().link, megabytes("self", "VmRSS"));
        // Several copies, so that memory freed earlier does not hide what one takes.
        let copies: Vec<_> = (0..20).map(|_| Link::parse(&link).and_then(|link| link.open(&mut Silence))).collect();
        let held = megabytes("self", "VmRSS").zip(before).map_or(0.0, |(after, before)| (after - before) / 20.0);
        println!("a run of {steps} actions: {held:.1} MB");
        std::mem::forget(copies);
    }
}

fn simulation() {
    for runs in ["100000", "1000000"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ruinseed"));
        command.args(["sim", "--mode", "ruin", "--runs", runs]).stdout(Stdio::null()).stderr(Stdio::null());
        let (mut child, mut peak) = (command.spawn().expect("the CLI is built"), 0.0);
        while child.try_wait().is_ok_and(|status| status.is_none()) {
            peak = megabytes(&child.id().to_string(), "VmHWM").unwrap_or(peak);
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        println!("peak memory at {runs} runs: {peak:.1} MB");
    }
}

fn main() {
    links();
    long_runs();
    simulation();
}
