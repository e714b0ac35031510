//! A run is a seed, a mode and a log of actions. This layer keeps the log and turns it into links.

mod brief;
mod daily;
mod feedback;
mod journal;
mod link;
mod origin;
mod playtest;
mod position;
mod rival;
mod saved;
mod seed;
mod whereabouts;

pub use brief::*;
pub use feedback::{Feedback, MAX_NOTE_CHARS, MAX_NOTES, MAX_RATING, Note};
pub use journal::{Journal, Mark};
pub use link::{
    Link, LinkError, MAX_EDITS, MAX_LINK_BYTES, Payload, WrittenLink, action_kind, action_kinds, find_links,
    looks_like_a_link,
};
pub use origin::Origin;
pub use position::Position;
pub use rival::Rival;
pub use saved::{Fork, SavedRun};
pub use seed::{MAX_SEED_CHARS, Seed, SeedError};
pub use whereabouts::Whereabouts;

use crate::content::Content;
use crate::rules::{Action, EventSink, Game, Mode, Outcome, Refusal, Score, SetupError, Silence, Ticks};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MAX_ACTIONS: usize = 100_000;
/// A seek replays at most this many steps.
const CHECKPOINT_EVERY: usize = 128;

/// An action, and the game time that passed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub ticks: Ticks,
    pub action: Action,
}

impl Step {
    /// An action with no time before it or, for a wait, no limit but the next cue.
    pub fn now(action: Action) -> Self {
        Self { ticks: Ticks(if action == Action::Wait { u32::MAX } else { 0 }), action }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub seed: String,
    pub mode: Mode,
    pub edition: u32,
    pub steps: usize,
    pub outcome: Outcome,
    #[serde(default)]
    pub score: i64,
    /// In a campaign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<i32>,
    pub digest: String,
    pub link: String,
    pub rewinds: u32,
    pub auto_steps: usize,
    pub minutes: u32,
    pub rating: Option<u8>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the run has reached the limit of 100,000 actions")]
    Full,
}

#[derive(Clone, Debug)]
pub struct Run {
    origin: Origin,
    steps: Vec<Step>,
    /// Game time since the last action.
    ticks: Ticks,
    /// The game before step 0, and after every `CHECKPOINT_EVERY` steps.
    checkpoints: Vec<Arc<Game>>,
    game: Game,
    pub feedback: Feedback,
}

impl Run {
    /// # Errors
    /// If an option names nothing in the tables.
    pub fn new(content: Arc<Content>, origin: Origin) -> Result<Self, SetupError> {
        let game = Game::new(content, &origin.setup())?;
        let checkpoints = vec![Arc::new(game.clone())];
        Ok(Self { origin, steps: Vec::new(), ticks: Ticks(0), checkpoints, game, feedback: Feedback::default() })
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// # Errors
    /// If the action is refused, in which case nothing is logged or changed.
    pub fn act(&mut self, action: Action, events: &mut impl EventSink) -> Result<(), ActError> {
        if action == Action::Wait {
            return self.wait(Ticks(u32::MAX), events);
        }
        if self.steps.len() == MAX_ACTIONS {
            return Err(ActError::Full);
        }
        self.game.apply(action, events)?;
        self.steps.push(Step { ticks: std::mem::take(&mut self.ticks), action });
        if self.steps.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(Arc::new(self.game.clone()));
        }
        Ok(())
    }

    /// Lets time run to the next cue, or for `limit` if that is sooner. Waiting is not a step.
    ///
    /// # Errors
    /// If no stage is running.
    pub fn wait(&mut self, limit: Ticks, events: &mut impl EventSink) -> Result<(), ActError> {
        self.game.allows(Action::Wait)?;
        self.advance(Ticks(self.game.until_cue().0.min(limit.0)), events);
        Ok(())
    }

    /// Time is logged only while a stage is running.
    pub fn advance(&mut self, ticks: Ticks, events: &mut impl EventSink) {
        self.ticks.0 = self.ticks.0.saturating_add(self.game.advance(ticks, events).0);
    }

    /// Game time since the last step.
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// # Errors
    /// As `act`. The ticks of a `Wait` are its limit.
    pub fn play(&mut self, step: Step, events: &mut impl EventSink) -> Result<(), ActError> {
        if step.action == Action::Wait {
            return self.wait(step.ticks, events);
        }
        self.advance(step.ticks, events);
        self.act(step.action, events)
    }

    /// The run as it stood after `steps` steps.
    pub fn until(&self, steps: usize) -> Self {
        self.at(steps.into())
    }

    /// The moment that the run has reached.
    pub fn end(&self) -> Position {
        Position { step: self.steps.len(), millis: (self.ticks.0 > 0).then(|| self.ticks.0.saturating_mul(10)) }
    }

    /// The run as it stood at a moment. The last step, with no time given, is the run's end.
    pub fn at(&self, Position { step: steps, millis }: Position) -> Self {
        if steps > self.steps.len() || steps == self.steps.len() && millis.is_none() {
            return self.clone();
        }
        let kept = steps / CHECKPOINT_EVERY;
        let mut run = Self {
            origin: self.origin.clone(),
            steps: self.steps[..kept * CHECKPOINT_EVERY].to_vec(),
            ticks: Ticks(0),
            checkpoints: self.checkpoints[..=kept].to_vec(),
            game: Game::clone(&self.checkpoints[kept]),
            feedback: self.feedback.until(steps),
        };
        for &step in &self.steps[kept * CHECKPOINT_EVERY..steps] {
            run.play(step, &mut Silence).expect("a logged step was accepted once, so it is again");
        }
        let logged = self.steps.get(steps).map_or(self.ticks, |next| next.ticks);
        run.advance(Ticks(logged.0.min(millis.unwrap_or(0) / 10)), &mut Silence);
        run
    }

    fn payload(&self) -> Payload {
        let content = self.game.content();
        Payload {
            fingerprint: content.fingerprint(),
            digest: self.game.digest(),
            steps: self.steps.clone(),
            ticks: self.ticks,
            edits: content.edits().to_vec(),
            feedback: self.feedback.clone(),
        }
    }

    fn link_with(&self, payload: Option<Payload>) -> Link {
        Link { origin: self.origin.clone(), edition: self.game.content().edition(), at: None, payload }
    }

    pub fn link(&self) -> Link {
        let has_history = !self.steps.is_empty() || self.ticks.0 > 0 || self.feedback != Feedback::default();
        self.link_with((has_history || !self.game.content().edits().is_empty()).then(|| self.payload()))
    }

    fn unplayed(&self) -> Self {
        let (origin, checkpoints) = (self.origin.clone(), self.checkpoints[..1].to_vec());
        let game = Game::clone(&checkpoints[0]);
        Self { origin, steps: Vec::new(), ticks: Ticks(0), checkpoints, game, feedback: Feedback::default() }
    }

    /// The same seed and tables, unplayed.
    pub fn fresh_link(&self) -> Link {
        self.unplayed().link()
    }

    /// A link that ends by taking `step`, for reproducing a crash in it. Where it would end is not known yet.
    pub fn link_attempting(&self, step: Step) -> Link {
        let mut payload = Payload { digest: Payload::UNKNOWN_DIGEST, ticks: Ticks(0), ..self.payload() };
        payload.steps.push(Step { ticks: Ticks(self.ticks.0.saturating_add(step.ticks.0)), ..step });
        self.link_with(Some(payload))
    }

    pub fn summary(&self) -> Summary {
        Summary {
            seed: self.origin.seed.to_string(),
            mode: self.origin.mode,
            edition: self.game.content().edition(),
            steps: self.steps.len(),
            outcome: self.game.view().outcome(),
            score: Score::of(self.game.view()).total(),
            day: self.game.view().campaign().map(|campaign| campaign.day(self.game.content())),
            digest: format!("{:016x}", self.game.digest()),
            link: self.link().to_string(),
            rewinds: self.feedback.rewinds,
            auto_steps: self.feedback.auto_steps(),
            minutes: self.feedback.minutes,
            rating: self.feedback.rating,
            notes: self.feedback.notes.clone(),
        }
    }
}
