//! Read-only windows on a game.

use super::cards::Build;
use super::combat::{Arena, Encounter};
use super::encounter::BattleReport;
use super::field::{Field, World, encounter_rate};
use super::ruin::{Graph, Ruin};
use super::squad::Squad;
use super::state::{Outcome, Place, Prompt, State, Tally};
use crate::content::{Content, Id, Terrain};

/// What the player may know.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub content: &'a Content,
    pub prompt: &'a Prompt,
    pub squad: &'a Squad,
    pub build: &'a Build,
    state: &'a State,
}

impl<'a> View<'a> {
    pub(super) fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, prompt: &state.prompt, squad: &state.squad, build: &state.build, state }
    }

    pub fn gold(&self) -> i64 {
        self.state.gold
    }

    pub fn tally(&self) -> Tally {
        self.state.tally
    }

    pub fn last_battle(&self) -> Option<BattleReport> {
        self.state.last_battle
    }

    pub fn outcome(&self) -> Outcome {
        if let Prompt::Ended(outcome) = self.prompt { *outcome } else { Outcome::Playing }
    }

    pub fn field(&self) -> Option<&'a Field> {
        if let Place::Field(field) = &self.state.place { Some(field) } else { None }
    }

    pub fn ruin(&self) -> Option<&'a Ruin> {
        if let Place::Ruin(ruin) = &self.state.place { Some(ruin) } else { None }
    }

    /// The chance of an encounter on a tile with this tag, in hundredths of a percent.
    pub fn encounter_rate(&self, tag: Id<Terrain>) -> i32 {
        encounter_rate(self.content, tag, 0)
    }

    /// Both sides as they would stand if the fight began now.
    pub fn arena(&self, encounter: &Encounter) -> Arena {
        Arena::new(self.content, &self.state.lineup(self.content, self.squad), encounter)
    }
}

/// What the seed holds, fog or no fog.
#[derive(Clone, Copy)]
pub struct Reveal<'a>(&'a State);

impl<'a> Reveal<'a> {
    pub(super) fn new(state: &'a State) -> Self {
        Self(state)
    }

    pub fn graph(&self) -> Option<&'a Graph> {
        if let Place::Ruin(ruin) = &self.0.place { Some(ruin.graph()) } else { None }
    }

    pub fn world(&self) -> Option<&'a World> {
        if let Place::Field(field) = &self.0.place { Some(field.atlas().world()) } else { None }
    }
}
