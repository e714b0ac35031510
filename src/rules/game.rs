//! The rules' whole surface.

use super::action::{Action, Refusal};
use super::cards::{Build, draw_leaders};
use super::check::Checked;
use super::digest::{Digest, Record};
use super::event::EventSink;
use super::field::Field;
use super::rng::Purpose;
use super::ruin::Ruin;
use super::setup::{Mode, Setup, SetupError};
use super::squad::Squad;
use super::state::{Outcome, Place, Prompt, State, Tally, Turn};
use super::view::{Reveal, View};
use crate::content::Content;
use std::sync::Arc;

/// Game time in units of 10 ms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticks(pub u32);

/// One run at one moment. It holds no log.
#[derive(Clone, Debug)]
pub struct Game {
    content: Arc<Content>,
    state: State,
}

impl Game {
    /// # Errors
    /// If an option names nothing in the tables.
    pub fn new(content: Arc<Content>, setup: &Setup) -> Result<Self, SetupError> {
        let (seed, options) = (setup.seed, setup.resolve(&content)?);
        let (place, level) = match setup.mode {
            Mode::Field => (
                Place::Field(Field::direct(&content, seed, options.region)),
                content.regions[options.region].squad_level,
            ),
            Mode::Ruin => {
                let ruin = Ruin::new(&content, seed, options.archetype, options.tier);
                (Place::Ruin(ruin), content.tiers[options.tier].squad_level)
            }
        };
        let mut digest = Digest::default();
        digest.record(Record::Seed, "", &[seed.0 as i64, (seed.0 >> 64) as i64]);
        let state = State {
            seed,
            squad: Squad::empty(level),
            gold: 0,
            build: Build::new(Vec::new()),
            place,
            prompt: Prompt::Leader(draw_leaders(&content, &mut seed.stream(Purpose::Leaders, 0, 0))),
            tally: Tally::default(),
            last_battle: None,
            digest,
        };
        Ok(Self { content, state })
    }

    /// Exactly the actions that `apply` accepts.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        self.state.candidates(&self.content).into_iter().filter(|&action| self.allows(action).is_ok())
    }

    /// # Errors
    /// Why `apply` would refuse the action.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        self.state.check(&self.content, action).map(drop)
    }

    /// # Errors
    /// If the action is not legal now. A refused action changes nothing.
    pub fn apply(&mut self, action: Action, events: &mut impl EventSink) -> Result<(), Refusal> {
        let checked = self.state.check(&self.content, action)?;
        let mut turn = Turn { content: &self.content, state: &mut self.state, events };
        match checked {
            Checked::Lead(candidate) => turn.lead(candidate),
            Checked::Swap(from, to) => turn.state.squad.swap(from, to),
            Checked::Fight(encounter) => turn.fight(encounter),
            Checked::Flee => turn.flee(),
            Checked::Pick(offered) => turn.pick(offered),
            Checked::Awaken(card) => turn.choose_awakening(card),
            Checked::Walk(goal) => turn.walk(goal),
            Checked::Camp => turn.camp(),
            Checked::Rest => turn.rest(),
            Checked::Train => turn.train(),
            Checked::Enter(room) => turn.enter(room),
            Checked::Pull(lever) => turn.pull(lever),
            Checked::Leave => turn.end_outing(Outcome::Left),
        }
        Ok(())
    }

    /// Passes game time up to the next pause; a game that waits for an action stands still.
    /// Splitting a call in two changes nothing.
    pub fn advance(&mut self, ticks: Ticks, events: &mut impl EventSink) {
        Turn { content: &self.content, state: &mut self.state, events }.pass_time(ticks.0.saturating_mul(10));
    }

    /// What the player may know. Screens and bots read nothing else.
    pub fn view(&self) -> View<'_> {
        View::new(&self.content, &self.state)
    }

    /// Everything, for scouting.
    pub fn reveal(&self) -> Reveal<'_> {
        Reveal::new(&self.state)
    }

    pub fn digest(&self) -> u64 {
        self.state.digest(&self.content)
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }
}
