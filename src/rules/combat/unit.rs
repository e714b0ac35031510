//! One fighter's numbers during a battle.

use crate::content::{Aim, Choice, Content, Element, Foe, Hero, Id, MAX_TAGS, Monster, Name, Rank, Stat, Status, Tag};
use std::hint::select_unpredictable;

/// HP, shield and damage, in thousandths of a point.
pub type Amount = i64;
pub const POINT: Amount = 1000;
/// Battle time.
pub type Millis = u32;

pub(super) const MAX_AMOUNT: Amount = 1_000_000_000_000;
const MAX_PERCENT: i32 = 1_000_000;

/// `amount` × `percent` / 100. Both are capped, so that no table can make it overflow.
pub fn scaled(amount: Amount, percent: i32) -> Amount {
    (amount.min(MAX_AMOUNT) * Amount::from(percent.clamp(0, MAX_PERCENT)) / 100).min(MAX_AMOUNT)
}

/// `scaled`, for an amount that is known to be from 0 to the cap. Everyday numbers need neither cap nor 64-bit division.
#[inline]
pub(super) fn rescaled(amount: Amount, percent: i32) -> Amount {
    debug_assert!((0..=MAX_AMOUNT).contains(&amount));
    if percent == 100 {
        return amount;
    }
    if (0..=MAX_PERCENT).contains(&percent)
        && let Ok(product) = u32::try_from(amount * Amount::from(percent))
    {
        return (product / 100).into();
    }
    scaled_rarely(amount, percent)
}

#[cold]
#[inline(never)]
fn scaled_rarely(amount: Amount, percent: i32) -> Amount {
    scaled(amount, percent)
}

/// Where the first two of `tags` are in `Unit::tag_power`.
pub(super) fn tag_places(tags: &[Id<Tag>]) -> [u8; 2] {
    [0, 1].map(|index| tags.get(index).map_or(MAX_TAGS, |tag| tag.index()) as u8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Hero(Id<Hero>),
    Monster(Id<Monster>),
    /// A hero in a stage, where its class gives only its looks.
    Duellist(Id<Hero>),
    Foe(Id<Foe>),
}

impl UnitKind {
    pub fn name(self, content: &Content) -> Name {
        match self {
            Self::Foe(foe) => content.foes[foe].id,
            Self::Hero(hero) | Self::Duellist(hero) => content.heroes[hero].id,
            Self::Monster(monster) => content.monsters[monster].id,
        }
    }
}

/// What a unit brings into a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub kind: UnitKind,
    pub level: i32,
    pub slot: u8,
    pub hp: Amount,
    pub max_hp: Amount,
    /// Max HP before extra hearts. Heals and shields are shares of it.
    pub heart: Amount,
    pub attack: Amount,
    pub defense: Amount,
    pub damage_percent: i32,
}

/// How one status stands on a unit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    /// The strength that an aura gives for the whole battle.
    pub aura: i32,
    pub strength: i32,
    pub until: Millis,
}

#[derive(Clone, Debug)]
pub(super) struct Unit {
    pub body: Fighter,
    pub shield: Amount,
    pub max_shield: Amount,
    pub element: Element,
    pub aim: Aim,
    pub is_boss: bool,
    /// A hundred times the HP under which it counts as low; 0 once it has been.
    pub low_mark: Amount,
    pub stats: [i32; Stat::ALL.len()],
    /// By tag. The last place stands for no tag, and stays 0.
    pub tag_power: [i32; MAX_TAGS + 1],
    statuses: [Mark; Status::ALL.len()],
}

impl Unit {
    pub fn new(content: &Content, body: Fighter) -> Self {
        let (element, aim, is_boss) = match body.kind {
            UnitKind::Hero(id) => (content.heroes[id].element, content.heroes[id].aim, false),
            UnitKind::Duellist(_) => (Element::None, Aim::Front, false),
            UnitKind::Foe(id) => (Element::None, Aim::Front, content.foes[id].is_boss()),
            UnitKind::Monster(id) => {
                let monster = &content.monsters[id];
                (monster.element, monster.aim, monster.rank == Rank::Boss)
            }
        };
        let (stats, tag_power, statuses) = Default::default();
        let max_shield = scaled(body.max_hp, content.settings.max_shield_percent);
        let low_mark = body.max_hp * Amount::from(content.settings.low_hp_percent);
        Self { body, shield: 0, max_shield, element, aim, is_boss, low_mark, stats, tag_power, statuses }
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat as usize]
    }

    pub fn status(&self, status: Status) -> &Mark {
        &self.statuses[status as usize]
    }

    pub fn status_mut(&mut self, status: Status) -> &mut Mark {
        &mut self.statuses[status as usize]
    }

    pub fn strength(&self, status: Status, now: Millis) -> i32 {
        let status = self.status(status);
        status.aura + select_unpredictable(status.until > now, status.strength, 0)
    }

    pub fn is(&self, status: Status, now: Millis) -> bool {
        self.strength(status, now) > 0
    }

    pub fn shake_off_statuses(&mut self) {
        self.statuses.iter_mut().for_each(|status| status.until = 0);
    }
}
