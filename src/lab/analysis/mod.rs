//! A played run, step by step: the chance of winning, and where choice or luck turned it. All of it is a bot's
//! estimate, from futures that know only what the player knew.

mod chapters;
mod reasons;
mod stage_faults;
mod turns;

pub use chapters::Chapter;
pub use reasons::{Reasons, explain};
pub use stage_faults::{StageFault, stage_faults};
pub use turns::{Cause, Turn};

use super::Estimate;
use crate::bots::{Bot, Dice, Futures};
use crate::content::ModuleType;
use crate::run::Run;
use serde::{Deserialize, Serialize};

/// Futures a step. Those of a ruin are several times cheaper than others.
const RUIN_SAMPLES: u32 = 100;
const LAND_SAMPLES: u32 = 40;
const MOST_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    pub step: usize,
    wins: u32,
    /// 0 once the outing is over, when `wins` says how it went.
    futures: u32,
}

impl Chance {
    pub fn estimate(self) -> Estimate {
        match self.futures {
            0 => Estimate { value: self.wins.into(), interval: [self.wins.into(); 2] },
            futures => Estimate::rate(self.wins.into(), futures.into()),
        }
    }
}

/// What has been found of one chapter so far, in order of step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub chances: Vec<Chance>,
    turns: Vec<Turn>,
}

impl Analysis {
    pub fn merge(&mut self, other: Self) {
        self.chances.extend(other.chances);
        self.chances.sort_by_key(|chance| chance.step);
        self.turns.extend(other.turns);
        self.turns.sort_by_key(|turn| (turn.step, turn.cause));
    }

    /// The largest few, in the order that they came. The worst choice is always among them.
    pub fn turning_points(&self) -> Vec<Turn> {
        let mut turns = self.turns.clone();
        turns.sort_by(|a, b| b.change().value.abs().total_cmp(&a.change().value.abs()));
        if let Some(worst) = turns.iter().position(|turn| turn.cause == Cause::Choice) {
            turns[..=worst].rotate_right(1);
        }
        turns.truncate(MOST_TURNS);
        turns.sort_by_key(|turn| (turn.step, turn.cause));
        turns
    }
}

/// Works on one chapter of a run, in pieces that can be done anywhere and in any order.
pub struct Analyst {
    run: Run,
    chapter: Chapter,
    bot: Bot,
    samples: u32,
}

impl Analyst {
    pub fn new(run: Run, chapter: Chapter, samples: Option<u32>) -> Self {
        let (content, last) = (run.game().content().clone(), run.until(chapter.last));
        let (view, mut bot) = (last.game().view(), Bot::best(&content));
        // A raider's aim is their own, so the bot robs the modules that they went into.
        if let Some(raid) = view.raid() {
            let entered = content.modules_of(raid.map()).filter(|(_, module)| {
                module.kind == ModuleType::Main
                    && raid.trail().iter().any(|at| module.distance_squared(at.x.into(), at.y.into()) == 0)
            });
            let plan = entered.fold("none".to_owned(), |plan, (_, module)| format!("{plan}+{}", module.id));
            bot = bot.with_plan(&content, &plan).expect("they are main modules");
        }
        let samples = samples.unwrap_or(if view.ruin().is_some() { RUIN_SAMPLES } else { LAND_SAMPLES });
        Self { run, chapter, bot, samples }
    }

    fn futures(&self, series: u32) -> Futures<'_> {
        Futures { bot: &self.bot, dice: Dice::new(self.run.origin().seed.key()), series }
    }

    /// Every step meets the same futures, so that the graph moves only where something changed.
    pub fn chance(&self, step: usize) -> Chance {
        let here = self.run.until(step);
        let view = here.game().view();
        if let Some(has_succeeded) = view.has_succeeded() {
            return Chance { step, wins: has_succeeded.into(), futures: 0 };
        }
        let wins = (0..self.samples).filter(|&number| self.futures(0).succeeds(view, None, number)).count() as u32;
        Chance { step, wins, futures: self.samples }
    }

    /// `piece` is below `Chapter::pieces`. The graph's come first.
    pub fn work(&self, piece: u64) -> Analysis {
        let (Chapter { first, last, .. }, piece) = (self.chapter, piece as usize);
        match (first + piece).checked_sub(last + 1) {
            None => Analysis { chances: vec![self.chance(first + piece)], turns: Vec::new() },
            Some(later) => Analysis { chances: Vec::new(), turns: self.turns_at(first + later) },
        }
    }
}
