//! The one combat engine: two grids, integer time, moving from one event to the next.

mod auras;
mod blow;
mod clock;
mod damage;
mod duel;
mod effects;
mod enemy;
mod grid;
mod hooks;
mod lineup;
mod menace;
mod phases;
mod power;
mod profile;
mod seen;
mod targets;
mod unit;

pub use blow::{Blow, Combatant, DamageShare, Impact, Source};
pub use duel::{Defence, Duel, DuelCounts, Duellist, HERO_SLOT, Threat};
pub use enemy::{Encounter, Enemy, Toughness, free_slot, group_size};
pub use grid::{Cells, Side, Spot};
pub use lineup::Lineup;
pub use menace::{Menace, mends_others, shaped_blow};
pub use power::Power;
pub use profile::Profile;
pub use seen::SeenDuel;
pub use targets::shape_cells;
pub use unit::{Amount, Fighter, Millis, POINT, UnitKind, scaled};

use super::event::EventSink;
use super::rng::Stream;
use crate::content::{Ability, Content, EffectSetId, Element, Id, Op, Order, Trigger};
use arrayvec::ArrayVec;
use hooks::{Hook, Hooks};
use unit::{Unit, tag_places};

const NEVER: Millis = Millis::MAX;

/// A basic attack, or an effect set of effects, with whoever wields it.
#[derive(Clone, Debug)]
struct Skill {
    /// `None` for a basic attack.
    effect_set: Option<EffectSetId>,
    /// `None` for what the whole squad shares, which the leader wields.
    bearer: Option<Spot>,
    /// The bearer when the skill was added. A summon can take over a fallen unit's cell.
    owner: UnitKind,
    period: Option<Millis>,
    /// Its bearer has fallen, and lost its cell to another.
    is_retired: bool,
    /// Places in `Unit::tag_power`.
    tags: [u8; 2],
    element: Element,
    dealt: Amount,
}

/// When a skill that has a period next acts.
#[derive(Clone, Copy, Debug)]
struct Due {
    at: Millis,
    skill: u16,
    /// The skill's bearer.
    bearer: Option<Spot>,
    /// Its first turn comes at a seeded time, which the player cannot know before.
    has_acted: bool,
}

/// Damage still to be dealt by one skill's burn or decay on one unit.
#[derive(Clone, Copy, Debug)]
struct Wound {
    skill: u16,
    from: Spot,
    on: Spot,
    left: Amount,
    pulses: u32,
}

/// Both sides as they stand. It is all that combat power needs; a `Battle` sets it in motion.
#[derive(Clone, Debug)]
pub struct Arena {
    units: Vec<Unit>,
    /// Each cell's index into `units`. It means something only for `occupied` cells.
    seats: [u8; Spot::COUNT],
    occupied: Cells,
    alive: Cells,
    leader: Spot,
    skills: Vec<Skill>,
    hooks: Hooks,
    /// The auras that end with their bearer.
    loans: Vec<auras::Loan>,
    toughness: Toughness,
    heals_become_shields: bool,
    /// An ability that is left out, to see what it adds.
    muted: Option<Id<Ability>>,
    /// Scales the amounts of what the squad shares.
    shared_percent: i32,
    escalates_at: Millis,
    limit: Millis,
    now: Millis,
}

#[derive(Clone, Debug)]
pub struct Battle {
    arena: Arena,
    stream: Stream,
    /// In the order of the skills.
    due: Vec<Due>,
    wounds: Vec<Wound>,
    next_pulse: Millis,
    /// Whom the last effect reached.
    struck: Cells,
    /// Summons and revivals so far. A limit on them bounds every chain of triggers.
    arrivals: i32,
    /// Triggered effects that may still run before time moves on.
    trigger_budget: u32,
    attacks: u32,
    started: bool,
    /// Present when a player steers the battle.
    duel: Option<Box<Duel>>,
}

/// A battle in motion.
struct Fight<'a, S> {
    battle: &'a mut Battle,
    content: &'a Content,
    events: &'a mut S,
}

impl Arena {
    fn unit(&self, spot: Spot) -> &Unit {
        &self.units[usize::from(self.seats[spot.index()])]
    }

    fn unit_mut(&mut self, spot: Spot) -> &mut Unit {
        &mut self.units[usize::from(self.seats[spot.index()])]
    }

    /// HP and shield.
    pub fn health(&self, spot: Spot) -> (Amount, Amount) {
        (self.unit(spot).body.hp, self.unit(spot).shield)
    }

    /// An effect with the amount that it has in this battle.
    fn tempered(&self, op: Op, bearer: Option<Spot>) -> Op {
        if self.shared_percent == 100 || bearer.is_some() {
            op
        } else {
            Op { amount: op.amount * self.shared_percent / 100, ..op }
        }
    }

    pub fn standing(&self, side: Side) -> Cells {
        self.alive & side.cells()
    }

    fn wielder(&self, skill: u16) -> Spot {
        self.skills[usize::from(skill)].bearer.unwrap_or(self.leader)
    }

    fn source(&self, content: &Content, skill: u16) -> Source {
        let skill = &self.skills[usize::from(skill)];
        match skill.effect_set {
            None => Source::Attack(skill.owner.name(content)),
            Some(EffectSetId::Card(card, _)) => Source::Card(content.cards[card].id),
            Some(EffectSetId::Item(item, _)) => Source::Item(content.items[item].id),
            Some(EffectSetId::Synergy(tag, _)) => Source::Synergy(content.tags[tag].id),
            Some(EffectSetId::Ability(ability, _)) => Source::Ability(content.abilities[ability].id),
        }
    }

    fn combatant(&self, content: &Content, spot: Spot) -> Combatant {
        let Fighter { kind, level, hp, max_hp, heart, .. } = self.unit(spot).body;
        Combatant {
            spot,
            id: kind.name(content),
            is_hero: matches!(kind, UnitKind::Hero(_) | UnitKind::Duellist(_)),
            level,
            hp,
            max_hp,
            heart,
        }
    }

    pub fn combatants(&self, content: &Content) -> Vec<Combatant> {
        self.occupied.map(|spot| self.combatant(content, spot)).collect()
    }

    pub fn leader(&self) -> Spot {
        self.leader
    }
}

impl Battle {
    pub fn new(arena: Arena, stream: Stream) -> Self {
        Self {
            due: Vec::with_capacity(arena.skills.capacity()),
            arena,
            stream,
            wounds: Vec::new(),
            next_pulse: 0,
            struck: Cells::NONE,
            arrivals: 0,
            trigger_budget: 0,
            attacks: 0,
            started: false,
            duel: None,
        }
    }

    /// Runs for `span`, or to the end if that comes first, and says whether the squad has won.
    /// Splitting a call in two changes nothing.
    pub fn advance(&mut self, content: &Content, span: Millis, events: &mut impl EventSink) -> Option<bool> {
        let until = self.arena.now.saturating_add(span);
        Fight { battle: self, content, events }.run_until(until)
    }

    pub fn elapsed(&self) -> Millis {
        self.arena.now
    }

    /// Basic attacks and casts, by both sides.
    pub fn attacks(&self) -> u32 {
        self.attacks
    }

    /// The sturdiest enemy, counting its phases, and the percentage of the enemies' HP that is left.
    pub fn victors(&self, content: &Content) -> Option<(UnitKind, u8)> {
        let enemies = || (self.arena.occupied & Side::Enemy.cells()).map(|spot| &self.arena.unit(spot).body);
        let to_come = self.arena.hp_to_come(content);
        let unseen = (to_come, to_come + self.arena.hp_outlived(content));
        let (left, whole) = enemies().fold(unseen, |(left, whole), body| (left + body.hp, whole + body.max_hp));
        Some((
            enemies().max_by_key(|body| (phases::next_phase(content, body).is_some(), body.max_hp))?.kind,
            (100 * left / whole.max(1)) as u8,
        ))
    }

    pub fn hero_hp(&self, slot: u8) -> Amount {
        self.arena.unit(Spot::new(Side::Squad, slot)).body.hp
    }

    /// The squad's damage by hero and card, largest first. A hero's ability counts as that hero's.
    pub fn damage_shares(&self, content: &Content) -> Vec<DamageShare> {
        let mut shares: Vec<DamageShare> = Vec::new();
        for (index, skill) in self.arena.skills.iter().enumerate() {
            let source = match skill.bearer {
                Some(spot) if spot.side() == Side::Enemy => continue,
                Some(_) => Source::Attack(skill.owner.name(content)),
                None => self.arena.source(content, index as u16),
            };
            match shares.iter_mut().find(|share| share.source == source) {
                Some(share) => share.amount += skill.dealt,
                None if skill.dealt > 0 => shares.push(DamageShare { source, amount: skill.dealt }),
                None => {}
            }
        }
        shares.order_by(|share| -share.amount);
        shares
    }
}

impl<S: EventSink> Fight<'_, S> {
    fn tell(&mut self, blow: impl FnOnce(&Arena, &Content) -> Blow) {
        let (arena, content) = (&self.battle.arena, self.content);
        self.events.blow(arena.now, || blow(arena, content));
    }
}
