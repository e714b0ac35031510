//! Shares seeds among threads, and shows how far they have got.

use super::args::Threads;
use crate::content::Content;
use crate::lab::{Job, Plan, Stats};
use crate::rules::SetupError;
use crate::run::Seed;
use crate::words::Lang;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Where there is no terminal to draw a bar on, as in CI, a line is printed this often.
const LOG_EVERY_SECONDS: u64 = 10;

pub type Seeds = RangeInclusive<u64>;

pub fn seed_range(first: &Seed, count: u64) -> Result<Seeds, String> {
    let Seed::Number(first) = *first else {
        return Err(format!("counting up needs a numeric seed, and `{first}` is text"));
    };
    Ok(first..=first.checked_add(count - 1).ok_or("the seeds would pass the largest, 18446744073709551615")?)
}

pub struct Crew {
    pool: rayon::ThreadPool,
    bar: ProgressBar,
    logged: AtomicU64,
}

impl Crew {
    /// With 0 `runs`, no progress is shown.
    pub fn new(threads: &Threads, runs: u64) -> Result<Self, rayon::ThreadPoolBuildError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.threads.unwrap_or(0).into()).build()?;
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} runs, {eta} left");
        let bar = if runs == 0 { ProgressBar::hidden() } else { ProgressBar::new(runs) };
        Ok(Self { pool, bar: bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())), logged: 0.into() })
    }

    fn advance(&self, runs: u64) {
        self.bar.inc(runs);
        let period = self.bar.elapsed().as_secs() / LOG_EVERY_SECONDS;
        if let Some(all) = self
            .bar
            .length()
            .filter(|_| self.bar.is_hidden() && self.logged.fetch_max(period, Ordering::Relaxed) < period)
        {
            eprintln!("ruinseed: {} of {all} runs", self.bar.position());
        }
    }

    /// Works on `seeds` in batches of `size`, and merges their results in order.
    pub fn share<T: Default + Send>(
        &self,
        size: u64,
        seeds: &Seeds,
        work: impl Fn(Seeds) -> T + Sync,
        merge: impl Fn(&mut T, T) + Sync,
    ) -> T {
        let batch = |index: u64| {
            let first = seeds.start() + index * size;
            let last = first.saturating_add(size - 1).min(*seeds.end());
            let result = work(first..=last);
            self.advance(last - first + 1);
            result
        };
        let merged = |mut sum: T, part: T| {
            merge(&mut sum, part);
            sum
        };
        self.pool.install(|| {
            (0..=(seeds.end() - seeds.start()) / size).into_par_iter().map(batch).reduce(T::default, merged)
        })
    }

    pub fn simulate(&self, content: &Arc<Content>, plan: &Plan, seeds: &Seeds) -> Result<Stats, SetupError> {
        let job = Job::new(content, plan)?;
        let stats = self.share(plan.batch(), seeds, |seeds| job.simulate(seeds), Stats::merge);
        stats.unfinished_note(Lang::En).inspect(|note| self.bar.suspend(|| super::print::warn(note)));
        Ok(stats)
    }

    pub fn finish(self) {
        self.bar.finish_and_clear();
    }
}
