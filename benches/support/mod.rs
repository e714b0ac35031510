//! What the benchmarks share.

use ruinseed::unstable::{Content, Editions, Job, Mode, Options, Plan};
use std::sync::Arc;

/// The `learner` bot on a mode's default options.
pub fn job(mode: Mode) -> Job {
    job_on(&Content::shipped(), mode)
}

pub fn job_on(content: &Arc<Content>, mode: Mode) -> Job {
    Job::new(content, &Plan::new(mode, &Options::default(), "learner")).expect("the tables have this bot")
}

pub fn first_edition() -> Arc<Content> {
    Editions::shipped().get(1).and_then(Result::ok).expect("it is compiled in")
}
