//! Monsters rolled for a fight, and where they stand.

use super::{Amount, Fighter, POINT, UnitKind, scaled};
use crate::content::{Ability, Content, Formation, Id, Monster, Rank};
use crate::rules::rng::Stream;
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    pub monster: Id<Monster>,
    pub level: i32,
    /// In percent. Rolled once, it sets the stats and the rewards.
    pub growth: i32,
    pub slot: u8,
}

impl Enemy {
    /// base + level × (100 + growth) / 100, rounded down.
    pub fn stat(&self, base: i32) -> i32 {
        base + self.grown(1) as i32
    }

    fn grown(&self, per_level: i32) -> i64 {
        i64::from(self.level * per_level) * i64::from(100 + self.growth) / 100
    }

    pub fn exp(&self, content: &Content) -> i64 {
        self.grown(content.settings.exp_per_level)
    }

    pub fn gold(&self, content: &Content) -> i64 {
        self.grown(content.settings.gold_per_level)
    }

    pub fn fighter(&self, content: &Content, toughness: Toughness) -> Fighter {
        let monster = &content.monsters[self.monster];
        let amount = |base| Amount::from(self.stat(base)) * POINT;
        let hp = scaled(amount(monster.hp), toughness.hp_percent);
        Fighter {
            kind: UnitKind::Monster(self.monster),
            level: self.level,
            slot: self.slot,
            hp,
            max_hp: hp,
            heart: hp,
            attack: amount(monster.attack),
            defense: amount(monster.defense),
            damage_percent: toughness.damage_percent,
        }
    }
}

/// How much a place scales its monsters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toughness {
    pub hp_percent: i32,
    pub damage_percent: i32,
}

impl Toughness {
    /// No table can take it past what a tier alone may have.
    #[must_use]
    pub fn scaled(self, hp_percent: i32, damage_percent: i32) -> Self {
        let scale = |own: i32, percent: i32| (own * percent / 100).clamp(1, 10_000);
        Self {
            hp_percent: scale(self.hp_percent, hp_percent),
            damage_percent: scale(self.damage_percent, damage_percent),
        }
    }
}

impl Default for Toughness {
    fn default() -> Self {
        Self { hp_percent: 100, damage_percent: 100 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub rank: Rank,
    pub enemies: ArrayVec<Enemy, 9>,
    pub toughness: Toughness,
    /// What the place lends to its enemies, by slot.
    pub boons: Vec<(u8, Id<Ability>)>,
}

impl Encounter {
    pub fn new(rank: Rank, toughness: Toughness) -> Self {
        Self { rank, enemies: ArrayVec::new(), toughness, boons: Vec::new() }
    }

    /// Rolls the monster's growth and stands it in the first free slot of its formation.
    pub fn add(&mut self, content: &Content, monster: Id<Monster>, level: i32, stream: &mut Stream) {
        let row = &content.monsters[monster];
        let spread = row.growth * content.settings.growth_variance_percent / 100;
        self.stand(content, monster, level, stream.between(row.growth - spread, row.growth + spread));
    }

    /// As `add`, with a growth that is known.
    pub fn stand(&mut self, content: &Content, monster: Id<Monster>, level: i32, growth: i32) {
        let is_taken = |slot| self.enemies.iter().any(|enemy| enemy.slot == slot);
        if let Some(slot) = free_slot(content, content.monsters[monster].formation, is_taken) {
            self.enemies.push(Enemy { monster, level, growth, slot });
        }
    }

    /// An enemy's own abilities, and those lent to it.
    pub fn abilities<'a>(&'a self, content: &'a Content, enemy: &'a Enemy) -> impl Iterator<Item = Id<Ability>> + 'a {
        let lent = self.boons.iter().filter(|&&(slot, _)| slot == enemy.slot).map(|&(_, ability)| ability);
        content.monsters[enemy.monster].abilities.iter().copied().chain(lent)
    }
}

pub fn group_size(content: &Content, stream: &mut Stream) -> i32 {
    stream.between(content.settings.group_min, content.settings.group_max)
}

pub fn free_slot(content: &Content, formation: Id<Formation>, taken: impl Fn(u8) -> bool) -> Option<u8> {
    content.formations[formation].slots.iter().map(|&slot| slot as u8).find(|&slot| !taken(slot))
}
