//! What waits behind a ruin's doors, and the perils that make it harder.

use super::{Ability, Archetype, Monster, Tag};
use crate::content::{Content, Icon, Id};

sheet! {
    /// A group that stands in its own formation, and has a trick.
    Pack in "packs", named: true, rules: true, may_be_empty: true {
        archetype: Id<Archetype>,
        elite: bool = "no",
        weight: i32 [1, 1000] = 10,
        /// The first is the one on the door.
        members: Vec<Id<Monster>>,
        slots: Vec<i32> [1, 9],
        trick: Id<Ability>,
        trick_slots: Vec<i32> [1, 9],
        hp_percent: i32 [1, 1000] = 100,
        damage_percent: i32 [1, 1000] = 100,
    }
}

sheet! {
    /// What a fight's door promises, on top of what every fight gives.
    Prize in "prizes", named: true, rules: true, may_be_empty: true {
        combat_weight: i32 [0, 1000] = 0,
        elite_weight: i32 [0, 1000] = 0,
        picks: i32 [0, 5] = 0,
        /// The next offer scales this tag's cards by `lean_percent`.
        tag: Option<Id<Tag>>,
        lean_percent: i32 [100, 10000] = 100,
        chests: i32 [0, 3] = 0,
        artefacts: i32 [0, 3] = 0,
        /// As many times again as the fight's own.
        more_ochl: i32 [0, 10] = 0,
        more_harvest: i32 [0, 10] = 0,
        icon: Icon,
    }
}

sheet! {
    /// One twist. A level has its own and all those below.
    Peril in "perils", named: true, rules: true, may_be_empty: true {
        level: i32 [1, 99],
        more_hp_percent: i32 [0, 100] = 0,
        more_damage_percent: i32 [0, 100] = 0,
        elite_tricksters: i32 [0, 8] = 0,
        less_healing_percent: i32 = 0,
        fewer_training_picks: i32 [0, 10] = 0,
        /// For every ordinary chimera, every elite, and the boss.
        chimera_ability: Option<Id<Ability>>,
        elite_ability: Option<Id<Ability>>,
        boss_ability: Option<Id<Ability>>,
        icon: Icon,
    }
}

impl Content {
    pub fn has_packs(&self, archetype: Id<Archetype>) -> bool {
        self.packs.rows().iter().any(|pack| pack.archetype == archetype)
    }

    /// The twists in force at a level of peril, from the first.
    pub fn twists(&self, peril: i32) -> impl Iterator<Item = &Peril> + Clone {
        (1..=peril).filter_map(|level| self.perils.rows().iter().find(|row| row.level == level))
    }

    /// The table check lets no level be skipped.
    pub fn highest_peril(&self) -> i32 {
        self.perils.rows().len() as i32
    }
}
