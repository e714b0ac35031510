//! A run under a brief: the invitation, each attempt at it, and when its questions come up.

use super::{Answer, Asking, Brief, BriefError, Feedback, Occasion, Origin, Reply, Run, Seed};
use crate::content::Rank;
use crate::rules::{Action, Prompt};

impl Run {
    /// The same seed and tables, unplayed, under a brief.
    ///
    /// # Errors
    /// If the brief breaks a limit, or asks at a moment that this mode lacks.
    pub fn invitation(&self, brief: Brief) -> Result<Self, BriefError> {
        brief.check(self.origin.mode)?;
        Ok(Self { feedback: Feedback { brief: Some(brief.into()), ..Feedback::default() }, ..self.unplayed() })
    }

    /// The attempt that follows `last`, or the first. What was said of the game stands, and the end's questions come again.
    pub fn attempt(&self, name: &str, last: Option<&Reply>, fresh: Seed) -> Option<Self> {
        let brief = self.feedback.brief.clone()?;
        let seed = if brief.fresh_seed { fresh } else { self.origin.seed.clone() };
        let mut run = Self::new(self.game.content().clone(), Origin { seed, ..self.origin.clone() }).ok()?;
        let mut reply = Reply { name: name.trim().into(), ..Reply::blank(&brief) };
        if let Some(last) = last.filter(|last| last.answers_to(&brief)) {
            reply.attempt = last.attempt.saturating_add(1);
            for ((answer, earlier), question) in reply.answers.iter_mut().zip(&last.answers).zip(&brief.questions) {
                if question.at != Occasion::End && earlier.is_given() {
                    *answer = Answer { asking: Asking::Closed, ..earlier.clone() };
                }
            }
        }
        (run.feedback.brief, run.feedback.reply) = (Some(brief), Some(reply));
        let due = run.questions_due();
        run.feedback.open_questions(&due);
        Some(run)
    }

    fn has_come_to(&self, occasion: Occasion) -> bool {
        let view = self.game.view();
        match (occasion, view.prompt) {
            (Occasion::Start, _)
            | (Occasion::Lever, Prompt::Switch)
            | (Occasion::Pick, Prompt::Offer(_))
            | (Occasion::Camp, Prompt::Camp) => true,
            (Occasion::Camp, _) => self.steps.last().is_some_and(|step| step.action == Action::Rest),
            (Occasion::Boss, Prompt::Preview(encounter)) => encounter.rank == Rank::Boss,
            (Occasion::Boss, Prompt::Duel) => view
                .stage_run()
                .is_some_and(|stage| view.content.submaps[stage.submaps()[stage.index()]].boss.is_some()),
            _ => false,
        }
    }

    /// The questions whose moment this is, for the first time. Those of the end wait for the reply to be sent.
    pub fn questions_due(&self) -> Vec<usize> {
        let Some((brief, reply)) = self.feedback.correspondence() else { return Vec::new() };
        let is_due = |&index: &usize| {
            reply.answers[index].asking == Asking::Ahead && self.has_come_to(brief.questions[index].at)
        };
        (0..brief.questions.len()).filter(is_due).collect()
    }
}

impl Feedback {
    /// A brief and the reply to it.
    pub fn correspondence(&self) -> Option<(&Brief, &Reply)> {
        self.brief.as_deref().zip(self.reply.as_ref())
    }

    pub fn open_questions(&mut self, due: &[usize]) {
        for (_, answer) in self
            .reply
            .iter_mut()
            .flat_map(|reply| reply.answers.iter_mut().enumerate())
            .filter(|(index, _)| due.contains(index))
        {
            answer.asking = Asking::Open;
        }
    }

    /// Says whether it was kept: it must be within the limits, and one that its question allows.
    pub fn answer(&mut self, question: usize, answer: Answer) -> bool {
        let Some((brief, reply)) = self.correspondence().filter(|(brief, _)| question < brief.questions.len()) else {
            return false;
        };
        let mut reply = reply.clone();
        reply.answers[question] = answer;
        let fits = reply.answers_to(brief) && reply.check().is_ok();
        if fits {
            self.reply = Some(reply);
        }
        fits
    }
}
