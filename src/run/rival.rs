//! A friend's run on the same seed, which a challenge carries so that both results can be shown.

use super::{ActError, Feedback, Run, Step};
use crate::rules::Mode;
use crate::rules::{Silence, Ticks};

/// It holds the moves and not the score, so that the score cannot be claimed without playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub steps: Vec<Step>,
    pub ticks: Ticks,
    pub rewinds: u32,
    pub auto_steps: u32,
}

impl Run {
    /// Whether a friend could be sent this run to beat. A campaign's link would be too long, and a stage has its stars.
    pub fn can_challenge(&self) -> bool {
        matches!(self.origin().mode, Mode::Ruin | Mode::Field | Mode::Raid)
            && self.game().legal_actions().next().is_none()
    }

    /// The same seed and tables, unplayed, with this run to beat.
    #[must_use]
    pub fn challenge(&self) -> Self {
        let (rewinds, auto_steps) = (self.feedback.rewinds, self.feedback.auto_steps() as u32);
        let rival = Rival { steps: self.steps.clone(), ticks: self.ticks, rewinds, auto_steps };
        Self { feedback: Feedback { rival: Some(rival.into()), ..Feedback::default() }, ..self.unplayed() }
    }

    /// The rival's run, played out.
    ///
    /// # Errors
    /// If one of its steps is refused.
    pub fn rivals_run(&self) -> Option<Result<Self, ActError>> {
        let (rival, mut run) = (self.feedback.rival.as_ref()?, self.unplayed());
        let played = rival.steps.iter().try_for_each(|&step| run.play(step, &mut Silence));
        run.advance(rival.ticks, &mut Silence);
        Some(played.map(|()| run))
    }
}
