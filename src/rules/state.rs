//! Everything that changes during a run.

use super::cards::{Build, Candidate, Offer};
use super::combat::{Battle, Encounter, Lineup};
use super::digest::{Digest, Record};
use super::encounter::BattleReport;
use super::event::{Event, EventSink};
use super::field::Field;
use super::rng::{Purpose, SeedKey, Stream};
use super::ruin::Ruin;
use super::squad::Squad;
use crate::content::{Card, Choice, Content, Id, KitId, Primitive};
use arrayvec::ArrayVec;

choice!(Outcome { Playing = "playing", Won = "won", Lost = "lost", Left = "left" });

/// What the game is waiting for.
#[derive(Clone, Debug)]
pub enum Prompt {
    Leader(ArrayVec<Candidate, 3>),
    /// A move on the map.
    Explore,
    Preview(Encounter),
    /// Time to pass.
    Battle(Encounter, Box<Battle>),
    Offer(Offer),
    Awakening(Vec<Id<Card>>),
    Camp,
    Switch,
    Ended(Outcome),
}

#[derive(Clone, Debug)]
pub(super) enum Place {
    Field(Field),
    Ruin(Ruin),
}

/// Running totals, for result screens and the simulator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub battles: u32,
    pub victories: u32,
    pub attacks: u64,
    pub battle_millis: u64,
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub seed: SeedKey,
    pub squad: Squad,
    pub gold: i64,
    pub build: Build,
    pub place: Place,
    pub prompt: Prompt,
    pub tally: Tally,
    pub last_battle: Option<BattleReport>,
    pub digest: Digest,
}

impl State {
    /// A stream for `place` in this outing.
    pub fn stream(&self, purpose: Purpose, place: u32) -> Stream {
        self.seed.stream(purpose, place, 0)
    }

    /// Everything that the squad shares in a battle here.
    pub fn kits(&self, content: &Content) -> Vec<KitId> {
        let mut kits = self.build.kits(content);
        if let Place::Ruin(ruin) = &self.place {
            kits.extend(ruin.squad_boons(content));
        }
        kits
    }

    pub fn lineup(&self, content: &Content, squad: &Squad) -> Lineup {
        Lineup {
            heroes: squad.fighters(content),
            leader_slot: squad.members().first().map_or(1, |leader| leader.slot),
            kits: self.kits(content),
            heals_become_shields: matches!(self.place, Place::Ruin(_)),
        }
    }

    /// The running hash, closed with the present position, time, resources and HP.
    pub fn digest(&self, content: &Content) -> u64 {
        let mut digest = self.digest.clone();
        match &self.place {
            Place::Field(field) => field.record_position(&mut digest),
            Place::Ruin(ruin) => ruin.record_position(content, &mut digest),
        }
        let (draft_exp, _) = self.build.progress(content);
        let resources =
            [self.gold, self.squad.level.into(), self.squad.exp, self.build.level().into(), draft_exp.into()];
        digest.record(Record::Resources, "", &resources);
        for hero in self.squad.fighters(content) {
            digest.record(Record::Hero, &hero.kind.name(content), &[hero.slot.into(), hero.hp]);
        }
        digest.finish()
    }
}

/// One action being carried out. Each system adds its own moves to it.
pub(super) struct Turn<'a, S> {
    pub content: &'a Content,
    pub state: &'a mut State,
    pub events: &'a mut S,
}

impl<S: EventSink> Turn<'_, S> {
    /// Moves on to whatever the player must answer next.
    pub fn settle(&mut self) {
        self.state.prompt = self.next_draft_prompt().unwrap_or(Prompt::Explore);
        self.state.squad.extra_quarters = self.content.total(&self.state.kits(self.content), Primitive::Hearts);
    }

    pub fn end_outing(&mut self, outcome: Outcome) {
        self.state.digest.record(Record::Ending, outcome.word(), &[]);
        self.state.prompt = Prompt::Ended(outcome);
        self.events.event(|| Event::End { outcome });
    }
}
