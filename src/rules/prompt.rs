//! What the game is waiting for, as screens and bots see it. Each outing keeps only the prompts that it can have.

use super::cards::{Candidate, Offer};
use super::combat::Encounter;
use super::outing::Haul;
use crate::content::{Card, Id, Item, RuinEvent};

#[derive(Clone, Copy, Debug)]
pub enum Prompt<'a> {
    Leader(&'a [Candidate]),
    Academy,
    /// A move on the map.
    Explore,
    Preview(&'a Encounter),
    /// A stage is running: time passes, and inputs may come.
    Duel,
    /// Between two submaps.
    Interlude,
    Offer(&'a Offer),
    Awakening(&'a [Id<Card>]),
    Camp,
    Switch,
    Event(Id<RuinEvent>),
    /// What the circle offers; nothing, if no warehouse supports the expedition.
    Summon(&'a [Id<Item>]),
    /// Gear that has just gone into the stash, and could be packed.
    Find(Id<Item>),
    /// The stash holds more than it can.
    Overflow,
    /// A campaign's outing is over.
    Debrief(&'a Haul),
    Ended(&'a Haul),
}

impl Prompt<'_> {
    /// The backpack can be opened at the academy, between moves, at a summon circle and over a find.
    pub fn allows_packing(self) -> bool {
        matches!(self, Self::Academy | Self::Explore | Self::Summon(_) | Self::Find(_))
    }
}
