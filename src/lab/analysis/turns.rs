//! Judges one step: was there a better move, and was what came of it far from what could be expected?
//!
//! A few futures pick out a suspect, and many fresh ones must then bear it out, since the best of several noisy
//! figures always looks better than it is.

use super::Analyst;
use crate::bots::{Dice, choices};
use crate::lab::Estimate;
use crate::lab::counts::Z;
use crate::lab::metrics::Moments;
use crate::rules::{Action, Ticks, View};
use serde::{Deserialize, Serialize};

/// A run has dozens of steps to suspect, so a change must be this many standard errors, and not two.
const SIGNIFICANCE: f64 = 3.0;
const LEAST_MISTAKE: f64 = 0.03;
const LEAST_LUCK: f64 = 0.1;
/// The fresh futures, as a multiple of the samples.
const PROOF: u32 = 4;

choice!(Cause { Choice = "choice", Luck = "luck" });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The steps taken before it.
    pub step: usize,
    pub cause: Cause,
    pub played: Action,
    pub better: Option<Action>,
    futures: u32,
    /// After the better move, or as could be expected; and after the move played, or as it fell out.
    wins: [u32; 2],
    differences: Moments,
}

impl Turn {
    pub fn change(&self) -> Estimate {
        self.differences.mean(self.futures.into())
    }

    /// What might have been, and what was.
    pub fn percents(&self) -> [u32; 2] {
        self.wins.map(|wins| (200 * wins + self.futures) / (2 * self.futures))
    }

    fn is_beyond(&self, least: f64) -> bool {
        let Estimate { value, interval: [low, high] } = self.change();
        let error = ((high - low) / (2.0 * Z)).max(1.0 / f64::from(self.futures));
        value.abs() >= least && value.abs() >= SIGNIFICANCE * error
    }
}

/// The bot undoes these at its next step, so they are judged by the move that commits to them.
fn is_housekeeping(action: Action) -> bool {
    matches!(
        action,
        Action::Swap { .. } | Action::Pack { .. } | Action::Unpack { .. } | Action::Shift { .. } | Action::Tidy
    )
}

impl Analyst {
    fn results(&self, view: View, first: Option<Action>, series: u32, count: u32) -> Vec<bool> {
        match view.has_succeeded() {
            Some(has_succeeded) => vec![has_succeeded; count as usize],
            None => (0..count).map(|number| self.futures(series).succeeds(view, first, number)).collect(),
        }
    }

    /// The choices on show, what the bot would do, and putting right the backpack or the squad's wounds.
    fn alternatives(&self, view: View, step: usize, played: Action) -> Vec<Action> {
        let own =
            self.bot.decide(view, Dice::new(self.run.origin().seed.key()), step, Ticks(0)).map(|step| step.action);
        let remedies = [Action::Tidy, Action::Rest].into_iter().filter(|&action| view.allows(action).is_ok());
        let has_spares = view.spares().next().is_some();
        let mut all = choices(view);
        for action in own.into_iter().chain(remedies.filter(|&action| action != Action::Tidy || has_spares)) {
            all.extend((!all.contains(&action)).then_some(action));
        }
        all.retain(|&action| action != played);
        all
    }

    pub(super) fn turns_at(&self, step: usize) -> Vec<Turn> {
        let (before, after, played) = (self.run.until(step), self.run.until(step + 1), self.run.steps()[step].action);
        let (before, after) = (before.game().view(), after.game().view());
        if is_housekeeping(played) {
            return Vec::new();
        }
        let (few, many) = ((self.samples * 2).div_ceil(3), self.samples * PROOF);
        let rate = |view: View, first| {
            self.results(view, first, 0, few).into_iter().filter(|&won| won).count() as f64 / f64::from(few)
        };
        let expected = rate(before, Some(played));
        let rivals = if expected < 1.0 { self.alternatives(before, step, played) } else { Vec::new() };
        let best =
            rivals.into_iter().map(|rival| (rate(before, Some(rival)), rival)).max_by(|a, b| a.0.total_cmp(&b.0));
        let better = best.filter(|&(rate, _)| rate - expected >= LEAST_MISTAKE).map(|(_, rival)| rival);
        let is_surprise = (rate(after, None) - expected).abs() >= LEAST_LUCK;
        if better.is_none() && !is_surprise {
            return Vec::new();
        }

        let as_played = self.results(before, Some(played), 1, many);
        let turn = |cause, better, [might_have_been, was]: [&[bool]; 2]| {
            let mut differences = Moments::default();
            might_have_been
                .iter()
                .zip(was)
                .for_each(|(&other, &own)| differences.count(i64::from(own) - i64::from(other)));
            let wins = [might_have_been, was].map(|results| results.iter().filter(|&&won| won).count() as u32);
            Turn { step, cause, played, better, futures: many, wins, differences }
        };
        let mistake = better.map(|_| turn(Cause::Choice, better, [&self.results(before, better, 1, many), &as_played]));
        let luck = is_surprise.then(|| turn(Cause::Luck, None, [&as_played, &self.results(after, None, 1, many)]));
        let mistake = mistake.filter(|turn| turn.change().value < 0.0 && turn.is_beyond(LEAST_MISTAKE));
        mistake.into_iter().chain(luck.filter(|turn| turn.is_beyond(LEAST_LUCK))).collect()
    }
}
