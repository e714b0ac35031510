//! Instructions, counted by callgrind. Unlike times, they are the same on every run.

mod support;

use gungraun::{library_benchmark, library_benchmark_group, main};
use ruinseed::unstable::{Job, Mode, Stats};
use support::job;

#[library_benchmark(setup = job)]
#[bench::ruin(Mode::Ruin)]
#[bench::stage(Mode::Stage)]
#[bench::field(Mode::Field)]
#[bench::raid(Mode::Raid)]
#[bench::campaign(Mode::Campaign)]
fn twenty_runs(job: Job) -> Stats {
    std::hint::black_box(job.simulate(0..20))
}

fn first_editions_job(mode: Mode) -> Job {
    support::job_on(&support::first_edition(), mode)
}

// Those tables never change, so any difference here is the engine's.
#[library_benchmark(setup = first_editions_job)]
#[bench::ruin(Mode::Ruin)]
#[bench::stage(Mode::Stage)]
#[bench::field(Mode::Field)]
#[bench::raid(Mode::Raid)]
#[bench::campaign(Mode::Campaign)]
fn twenty_runs_of_edition_1(job: Job) -> Stats {
    std::hint::black_box(job.simulate(0..20))
}

library_benchmark_group!(name = simulation, benchmarks = [twenty_runs, twenty_runs_of_edition_1]);
main!(library_benchmark_groups = simulation);
