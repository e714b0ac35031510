//! What the campaign buys and earns.

use super::{Ability, Item};
use crate::content::Id;

/// The backpack's cells fit one 64-bit set.
pub const MAX_BACKPACK_SIDE: u8 = 8;

choice!(UpgradeKind { Outpost = "outpost", Backpack = "backpack", Oopart = "oopart" });

sheet! {
    /// The cost of one level of something, and what that level gives.
    Upgrade in "upgrades", named: false, rules: true {
        kind: UpgradeKind,
        level: i32 [1, 5],
        gold: i32 [0, 1000000] = 0,
        ochl: i32 [0, 100000] = 0,
        /// With `counts`, one for each.
        materials: Vec<Id<Item>>,
        counts: Vec<i32> [1, 999],
        /// An outpost's circle, in thousandths of the world's width.
        radius: i32 [0, 1000] = 0,
        needs_mage: bool = "no",
        /// How many spares an outpost's warehouse holds.
        capacity: i32 [0, 99] = 0,
        /// The cards picked at once by a squad that sets out for the field from an outpost.
        picks: i32 [0, 10] = 0,
        /// A backpack's grid.
        width: i32 [0, 8] = 0,
        height: i32 [0, 8] = 0,
    }
}

impl Upgrade {
    pub fn bill(&self) -> impl Iterator<Item = (Id<Item>, i32)> {
        self.materials.iter().copied().zip(self.counts.iter().copied())
    }
}

sheet! {
    SquadRank in "ranks", named: true, rules: true {
        /// From 0. The shop's stock grows with it.
        rank: i32 [0, 99],
        merit: i32 [0, 10000],
        /// Added to the encounter rate's modifiers.
        rate_percent: i32 [-100, 100],
        /// The whole squad has it while it holds this rank.
        ability: Option<Id<Ability>>,
    }
}

choice!(Wing { Shop = "shop", Stages = "stages", Raids = "raids", Warehouse = "warehouse" });

sheet! {
    /// A room of the academy that is shut at first. One with no row is always open.
    Hall in "halls", named: false, rules: true, may_be_empty: true {
        room: Wing,
        after_outings: i32 [0, 99],
    }
}

impl crate::content::Content {
    pub fn upgrade(&self, kind: UpgradeKind, level: u8) -> Option<&Upgrade> {
        self.upgrades.rows().iter().find(|row| (row.kind, row.level) == (kind, level.into()))
    }

    /// How many outings come before a room opens.
    pub fn outings_before(&self, wing: Wing) -> u32 {
        self.halls.rows().iter().find(|hall| hall.room == wing).map_or(0, |hall| hall.after_outings as u32)
    }

    pub fn rank_after(&self, merit: i32) -> Option<&SquadRank> {
        let held = self.rank_at(merit).rank;
        self.ranks.rows().iter().filter(|row| row.rank > held).min_by_key(|row| row.merit)
    }

    pub fn rank_at(&self, merit: i32) -> &SquadRank {
        let ranks = self.ranks.rows();
        ranks.iter().filter(|row| row.merit <= merit).max_by_key(|row| row.rank).unwrap_or(&ranks[0])
    }
}
