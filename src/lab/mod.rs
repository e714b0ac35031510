//! Measures the real rules over many seeds, and shows what a seed holds.

mod counts;
mod raid_stats;
mod review;
mod scout;
mod stage_stats;
mod stats;
mod tune;

pub use review::{Review, Simulator, Verdict, review};
pub use scout::{scout_group, scout_run};
pub use stats::{Measures, Stats};
pub use tune::{Tuning, tune};

use crate::bots::Bot;
use crate::content::Content;
use crate::rules::{Game, Mode, Options, Setup, SetupError};
use crate::run::Seed;
use std::sync::Arc;

/// What to simulate. Run k is the run that the bot plays on seed k.
pub struct Job {
    pub content: Arc<Content>,
    pub mode: Mode,
    pub options: Options,
    pub bot: Bot,
}

impl Job {
    /// The results of separate ranges merge exactly.
    ///
    /// # Errors
    /// If an option names nothing in the tables.
    pub fn simulate(&self, seeds: impl Iterator<Item = u64>) -> Result<Stats, SetupError> {
        let mut stats = Stats::default();
        for seed in seeds {
            let setup = Setup { seed: Seed::Number(seed).key(), mode: self.mode, options: self.options.clone() };
            let mut game = Game::new(self.content.clone(), &setup)?;
            let mut observer = stats.observer();
            let steps = self.bot.play_out(&mut game, setup.seed, |game, action| observer.before(game.view(), action));
            observer.finish(game.view(), steps);
        }
        Ok(stats)
    }
}
