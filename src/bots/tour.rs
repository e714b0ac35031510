//! Finds a telling moment of each system by playing, so that the tour cannot go stale.

use super::Bot;
use crate::content::{Content, Rank};
use crate::rules::{Game, Mode, Outcome, Prompt, Silence};
use crate::run::{Origin, Run, Seed, Sight};
use std::sync::Arc;

/// Edited tables may never show a sight, and the page waits for the search.
const STEPS_TRIED: usize = 8000;
/// The extraction is watched from this many steps before its end.
const LAST_STEPS: usize = 2;

impl Sight {
    fn mode(self) -> Mode {
        match self {
            Self::Region => Mode::Field,
            Self::StageBoss => Mode::Stage,
            Self::Extraction => Mode::Raid,
            Self::Academy => Mode::Campaign,
            _ => Mode::Ruin,
        }
    }

    fn is_in(self, game: &Game, step: usize) -> bool {
        let view = game.view();
        match (self, view.prompt) {
            (Self::Region, Prompt::Explore) => step > 12,
            (Self::Doors, Prompt::Explore) => step > 8 && view.ruin().is_some_and(|ruin| ruin.exits().count() > 1),
            (Self::Preview, Prompt::Preview(encounter)) => encounter.enemies.len() >= 3 && step > 12,
            (Self::Pick, Prompt::Offer(_)) => view.build.held().len() >= 4,
            (Self::Awakening, _) => view.build.held().iter().any(|held| held.awakened),
            (Self::Backpack, Prompt::Find(_)) | (Self::Lever, Prompt::Switch) => true,
            (Self::Backpack, Prompt::Overflow) => !view.content.settings.finds_are_offered,
            (Self::RuinBoss, Prompt::Preview(encounter)) => encounter.rank == Rank::Boss,
            (Self::Analysis, Prompt::Ended(haul)) => {
                haul.outcome == Outcome::Lost && view.last_battle().is_some_and(|battle| battle.rank == Rank::Boss)
            }
            (Self::StageBoss, Prompt::Duel) => {
                view.stage_run().is_some_and(|stage_run| stage_run.index() + 1 == stage_run.submaps().len())
            }
            (Self::Extraction, Prompt::Ended(haul)) => haul.items.total() > 5,
            (Self::Academy, Prompt::Academy) => view.outings() >= 4,
            _ => false,
        }
    }

    /// A bot's run, and the step at which it shows this. A campaign is played no further.
    pub fn find(self, content: &Arc<Content>) -> Option<(Run, usize)> {
        let (bot, mut tried) = (Bot::best(content), 0..STEPS_TRIED);
        for seed in 1.. {
            let mut run = Run::new(content.clone(), Origin::new(Seed::Number(seed), self.mode())).ok()?;
            let (key, mut found) = (run.origin().seed.key(), None);
            while let Some(step) = bot.choose(&run, key).filter(|_| found.is_none() || self != Self::Academy) {
                tried.next()?;
                run.play(step, &mut Silence).ok()?;
                // A seek lands just after an action, so a moment in the time that follows one cannot be shown.
                let seen = run.ticks().0 == 0 && self.is_in(run.game(), run.steps().len());
                found = found.or(seen.then_some(run.steps().len()));
            }
            if let Some(step) = found {
                run.feedback.credit_bot(0..run.steps().len());
                return Some((run, if self == Self::Extraction { step.saturating_sub(LAST_STEPS) } else { step }));
            }
            tried.next()?;
        }
        None
    }
}
