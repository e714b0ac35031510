//! The world: regions, tile tags and what spawns on them.

use super::{Monster, Tier};
use crate::content::{Color, Icon, Id, Order, Text};

sheet! {
    Region in "regions", named: true, rules: true {
        /// Stars, and the order in which the road joins the regions.
        difficulty: i32 [1, 10],
        min_level: i32 [1, 999],
        max_level: i32 [1, 999],
        /// The level of the squad in a direct outing here.
        squad_level: i32 [1, 999],
        /// The region's centre, in percent of the world's width and height.
        x: i32,
        y: i32,
        /// The fortress's boss, and the escort drawn beside it.
        boss: Id<Monster>,
        boss_level: i32 [1, 999],
        escorts: i32 [0, 8],
        /// The tier of its ruins, whose preset backpack a direct outing here carries.
        tier: Id<Tier>,
        ruin_sites: i32 [0, 6],
        outpost_sites: i32 [0, 4],
        color: Color,
        grade_ko: Option<Text>,
        grade_en: Option<Text>,
        /// Told when its fortress falls.
        tale_ko: Option<Text>,
        tale_en: Option<Text>,
    }
}

choice!(Ground { Open = "open", Road = "road", Blocked = "blocked" });

sheet! {
    Biome in "biomes", named: true, rules: true {
        ground: Ground,
        /// How far the clock moves for each tile walked.
        steps: i32 [1, 20] = 1,
        icon: Icon,
        color: Color,
    }
}

choice!(Daytime { Any = "any", Day = "day", Night = "night" });

sheet! {
    /// A tile tag. One for a time of day wins over the tag for any time.
    Terrain in "terrain", named: false, rules: true {
        region: Id<Region>,
        biome: Id<Biome>,
        time: Daytime = "any",
        /// The chance of an encounter on each step, before modifiers.
        rate: i32 = 0,
        /// The weight of this biome among the region's patches.
        share: i32 [0, 1000] = 0,
    }
}

sheet! {
    Spawn in "spawns", named: false, rules: true {
        tag: Id<Terrain>,
        monster: Id<Monster>,
        weight: i32 [0, 100000],
        min_level: i32 [1, 999],
        max_level: i32 [1, 999],
    }
}

sheet! {
    /// A timed event. Each day after the first draws one.
    Omen in "omens", named: true, rules: true {
        weight: i32 [0, 1000],
        /// Added to the encounter rate's modifiers.
        rate_percent: i32 [-100, 500],
        icon: Icon,
    }
}

impl crate::content::Content {
    /// Easiest first.
    pub fn regions_in_order(&self) -> Vec<Id<Region>> {
        let mut regions: Vec<Id<Region>> = self.regions.ids().collect();
        regions.order_by(|&id| self.regions[id].difficulty);
        regions
    }

    /// The hardest region, whose fortress holds the dragon.
    pub fn last_region(&self) -> Id<Region> {
        self.regions.ids().max_by_key(|&id| self.regions[id].difficulty).expect("every table has a row")
    }

    pub fn spawn_table(&self, tag: Id<Terrain>) -> impl Iterator<Item = &Spawn> + Clone {
        self.spawns.rows().iter().filter(move |spawn| spawn.tag == tag && spawn.weight > 0)
    }
}
