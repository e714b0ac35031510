//! What happened, as ids and numbers. The page makes the words.

use super::cards::Offered;
use super::combat::{Blow, DamageShare, Defence, Millis, Power};
use super::field::SiteKind;
use super::outing::Outcome;
use super::ruin::RoomId;
use crate::content::{CardClass, Content, Name, Rank, RoomKind};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Leader {
        hero: Name,
        card: Name,
        level: u8,
    },
    /// `rate` is the chance of an encounter there, in hundredths of a percent.
    Step {
        x: u8,
        y: u8,
        tag: Name,
        rate: i32,
    },
    Discovery {
        kind: SiteKind,
        x: u8,
        y: u8,
    },
    /// A step in a raid.
    Move {
        x: u8,
        y: u8,
    },
    Noticed {
        monsters: u32,
    },
    /// A raid's chest, or its loose items. `Loot` events follow.
    Opened {
        chest: bool,
        gold: i64,
    },
    /// The looter's bonuses raised a find's grade, or added `extra` to its count.
    Corrected {
        item: Name,
        extra: i32,
    },
    Conquest {
        region: Name,
    },
    Promotion {
        rank: Name,
    },
    /// The squad is home, and the dragon is awake.
    Waking,
    /// A campaign's outing begins.
    Departure {
        outing: u32,
    },
    Loot {
        item: Name,
        count: i32,
    },
    Ochl {
        amount: i32,
    },
    Summoned {
        item: Name,
        packed: bool,
    },
    Answer {
        option: Name,
        lucky: bool,
    },
    /// An outing is over. In a campaign, the run goes on.
    Return {
        outcome: Outcome,
    },
    Room {
        room: RoomId,
        kind: RoomKind,
    },
    Lever {
        lever: Name,
    },
    Rested,
    /// Counting from 1.
    Submap {
        submap: u32,
    },
    /// With no `answer`, nothing was coming and the hero stumbled.
    Defend {
        answer: Option<Defence>,
    },
    Drink,
    Stars {
        stars: u8,
    },
    Encounter {
        rank: Rank,
        enemies: Vec<Name>,
    },
    Fled,
    BattleStart {
        power: Power,
    },
    BattleEnd {
        won: bool,
        millis: Millis,
        damage: Vec<DamageShare>,
    },
    Rewards {
        exp: i64,
        gold: i64,
        draft_exp: i32,
    },
    HeroLevel {
        level: i32,
    },
    Offer {
        cards: Vec<OfferedCard>,
    },
    Pick {
        card: Name,
        level: u8,
        gold: i64,
    },
    /// With no awakening `ready`, the chest gives gold and draft experience instead.
    Chest {
        ready: Vec<Name>,
        gold: i64,
        exp: i32,
        missing: Option<Missing>,
    },
    Awaken {
        card: Name,
        active: Name,
    },
    End {
        outcome: Outcome,
    },
    #[serde(untagged)]
    Moment(Moment),
}

impl Event {
    pub fn offer(content: &Content, offer: &[Offered]) -> Self {
        let describe = |&Offered { card, level, maxed }: &Offered| OfferedCard {
            id: content.cards[card].id,
            class: content.cards[card].class,
            level,
            maxed,
        };
        Self::Offer { cards: offer.iter().map(describe).collect() }
    }
}

/// A blow, and the battle time at which it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Moment {
    pub at: Millis,
    #[serde(flatten)]
    pub blow: Blow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct OfferedCard {
    pub id: Name,
    pub class: CardClass,
    pub level: u8,
    pub maxed: bool,
}

/// What the active nearest to awakening still lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Missing {
    pub active: Name,
    pub levels: u8,
    pub passive: bool,
}

/// Events are built only if the sink asks, so that `Silence` costs nothing.
pub trait EventSink {
    fn event(&mut self, event: impl FnOnce() -> Event);

    fn blow(&mut self, at: Millis, blow: impl FnOnce() -> Blow) {
        self.event(|| Event::Moment(Moment { at, blow: blow() }));
    }
}

pub struct Silence;

impl EventSink for Silence {
    fn event(&mut self, _: impl FnOnce() -> Event) {}
}

impl EventSink for Vec<Event> {
    fn event(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
