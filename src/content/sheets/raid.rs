//! Raid maps: map → module → group → pin, the ground under them, and what they drop.

use super::{Ability, ItemKind, Monster};
use crate::content::{Color, Icon, Id, Name, Order, Text};

sheet! {
    MapInfo in "map_info", named: true, rules: true {
        /// The first digit of its groups' ids.
        stage: i32 [1, 9],
        width: i32 [12, 96],
        height: i32 [12, 64],
        /// What lies wherever `map_terrain.csv` lays nothing.
        ground: Id<Surface>,
        time_limit_s: i32 [10, 3600],
        hold_s: i32 [1, 120],
        /// Scale its monsters, on top of the tier.
        hp_percent: i32 [1, 1000] = 100,
        /// At 100% alarm, in percent of what they have at none. If blank, they have what the tier's last room has.
        alarmed_hp_percent: Option<i32> [100, 1000],
        alarmed_damage_percent: Option<i32> [100, 1000],
        damage_percent: i32 [1, 1000] = 100,
        /// What each fight adds to the alarm.
        alarm_percent: i32 = 0,
        /// What robbing a first main module adds to it, then a second, and so on.
        robbery_alarms: Vec<i32> [0, 1000],
        color: Color,
    }
}

choice!(ModuleType { Main = "main", Sub = "sub", Monster = "monster", Item = "item", Chest = "chest", Escape = "escape" });
choice! {
    /// A line of the Min–Max table.
    SiteType { Move = "move", Monster = "monster", Chest = "chest", Item = "item", Patrol = "patrol" }
}

sheet! {
    MapModule in "map_modules", named: true, rules: true {
        kind as "moduleType1": ModuleType,
        instance as "moduleType2": Text,
        monster_groups as "monsterGroupIDs": Vec<Id<MonsterGroup>>,
        item_groups as "itemGroupIDs": Vec<Id<ItemGroup>>,
        chest_groups as "chestGroupIDs": Vec<Id<ChestGroup>>,
        map: Id<MapInfo>,
        x: i32 [0, 95],
        y: i32 [0, 63],
        width: i32 [1, 96] = 1,
        height: i32 [1, 64] = 1,
        /// The line of the Min–Max table that draws it. With none, it always stands.
        site: Option<Id<Quota>>,
    }
}

impl MapModule {
    /// The square of the straight distance from a tile to the nearest of the module's own.
    pub fn distance_squared(&self, x: i32, y: i32) -> i32 {
        let gap = |at: i32, start: i32, length: i32| at - at.clamp(start, start + length - 1);
        gap(x, self.x, self.width).pow(2) + gap(y, self.y, self.height).pow(2)
    }

    /// The ids of its groups of every kind.
    pub fn groups<'a>(&'a self, content: &'a crate::content::Content) -> impl Iterator<Item = Name> + 'a {
        (self.monster_groups.iter().map(|&id| content.monster_groups[id].id))
            .chain(self.item_groups.iter().map(|&id| content.item_groups[id].id))
            .chain(self.chest_groups.iter().map(|&id| content.chest_groups[id].id))
    }
}

sheet! {
    /// How many optional sites of one type a zone has.
    Quota in "zones", named: false, rules: true {
        zone as "Zone": i32 [1, 99],
        kind as "Type": SiteType,
        min as "Min": i32 [0, 99],
        max as "Max": i32 [0, 99],
    }
}

sheet! {
    MonsterGroup in "monster_groups" by "groupID", named: false, rules: true {
        linked as "isLinked": bool = "no",
        name1: Id<Monster>,
        level1: i32 [1, 900],
        count1: i32 [1, 9],
        name2: Option<Id<Monster>>,
        level2: i32 [1, 900] = 1,
        count2: i32 [0, 9] = 0,
        name3: Option<Id<Monster>>,
        level3: i32 [1, 900] = 1,
        count3: i32 [0, 9] = 0,
        /// In tiles: how far they see the squad, and how far from their post they chase it.
        notice: i32 [1, 12] = 3,
        leash: i32 [1, 20] = 6,
    }
}

impl MonsterGroup {
    /// A monster and its level for each pin, in order.
    pub fn members(&self) -> impl Iterator<Item = (Id<Monster>, i32)> {
        let slots = [
            (Some(self.name1), self.level1, self.count1),
            (self.name2, self.level2, self.count2),
            (self.name3, self.level3, self.count3),
        ];
        slots.into_iter().flat_map(|(monster, level, count)| (0..count).filter_map(move |_| Some((monster?, level))))
    }
}

/// The drop columns, which chest groups and item groups share. `docs/rules/raid.md` gives the algorithm.
#[derive(Clone, Copy)]
pub struct DropRule<'a> {
    pub worth: i32,
    pub equip_kinds: i32,
    pub parts_rate: i32,
    pub misc_kinds: i32,
    pub grade: i32,
    pub money: i32,
    pub stack_count: i32,
    pub stack_alpha: i32,
    /// Weapons, main parts, sub parts, armour, and all else.
    pub queries: [&'a [Name]; 5],
}

impl DropRule<'_> {
    pub const QUERY_COLUMNS: [&'static str; 5] =
        ["weaponQueryTags", "mainPartsQueryTags", "subPartsQueryTags", "armorQueryTags", "miscQueryTags"];

    /// The query that an item of this kind answers.
    pub fn query_for(kind: ItemKind) -> usize {
        kind.gear_slot().unwrap_or(4)
    }
}

macro_rules! drop_sheet {
    ($row:ident in $sheet:literal { $($own:tt)* }) => {
        sheet! {
            $row in $sheet by "groupID", named: false, rules: true {
                $($own)*
                worth as "dropWorthValue": i32 [0, 1000000],
                equip_kinds as "dropEquipKindsValue": i32 [0, 8] = 0,
                parts_rate as "dropPartsRateValue": i32 = 0,
                misc_kinds as "dropMiscKindsValue": i32 [0, 8] = 0,
                grade as "dropGradeValue": i32 = 0,
                money as "dropMoneyValue": i32 [0, 100000] = 0,
                stack_count as "dropStackCountValue": i32 [1, 20] = 1,
                stack_alpha as "dropStackCountAlpha": i32 [0, 20] = 0,
                weapons as "weaponQueryTags": Vec<Name>,
                main_parts as "mainPartsQueryTags": Vec<Name>,
                sub_parts as "subPartsQueryTags": Vec<Name>,
                armour as "armorQueryTags": Vec<Name>,
                misc as "miscQueryTags": Vec<Name>,
            }
        }

        impl $row {
            pub fn rule(&self) -> DropRule<'_> {
                let Self { worth, equip_kinds, parts_rate, misc_kinds, grade, money, stack_count, stack_alpha, .. } = *self;
                let queries = [&self.weapons, &self.main_parts, &self.sub_parts, &self.armour, &self.misc].map(Vec::as_slice);
                DropRule { worth, equip_kinds, parts_rate, misc_kinds, grade, money, stack_count, stack_alpha, queries }
            }
        }
    };
}

drop_sheet!(ChestGroup in "chest_groups" { count: i32 [1, 40], });
drop_sheet!(ItemGroup in "item_groups" {});

choice!(PinKind { Player = "player", Escape = "escape", Monster = "monster", Route = "route", Item = "item", Chest = "chest" });

sheet! {
    /// A hand-placed tile. The pins of one owner are taken in order of id.
    Pin in "pins", named: false, rules: true {
        kind: PinKind,
        /// A module, for `player` and `escape`; otherwise a group.
        owner: Name,
        x: i32 [0, 95],
        y: i32 [0, 63],
    }
}

sheet! {
    Surface in "surfaces", named: true, rules: true {
        /// The time that a step onto it takes. Blank: it cannot be crossed.
        step_ms: Option<i32> [200, 20000],
        blocks_sight: bool = "no",
        /// Scales the radius in which monsters notice a squad that stands on it.
        exposure_percent: i32 [0, 300] = 100,
        /// Its icon is drawn once over the whole plot, not on every tile.
        structure: bool = "no",
        icon: Option<Icon>,
        color: Color,
    }
}

sheet! {
    /// A rectangle of one surface. A higher layer covers a lower.
    Plot in "map_terrain", named: false, rules: true {
        map: Id<MapInfo>,
        layer: i32 [0, 99] = 0,
        surface: Id<Surface>,
        x: i32 [0, 95],
        y: i32 [0, 63],
        width: i32 [1, 96] = 1,
        height: i32 [1, 64] = 1,
    }
}

sheet! {
    GearSet in "gear_sets", named: true, rules: true {
        /// What two pieces give the squad, and what all four add.
        two_pieces: Id<Ability>,
        four_pieces: Id<Ability>,
    }
}

impl crate::content::Content {
    pub fn modules_of(&self, map: Id<MapInfo>) -> impl Iterator<Item = (Id<MapModule>, &MapModule)> + Clone {
        self.map_modules.iter().filter(move |(_, module)| module.map == map)
    }

    pub fn pins_of(&self, owner: Name, kind: PinKind) -> impl Iterator<Item = &Pin> + Clone {
        self.pins.rows().iter().filter(move |pin| pin.kind == kind && pin.owner == owner)
    }

    /// Lowest layer first.
    pub fn plots_of(&self, map: Id<MapInfo>) -> Vec<&Plot> {
        let mut plots: Vec<&Plot> = self.map_terrain.rows().iter().filter(|plot| plot.map == map).collect();
        plots.order_by(|plot| plot.layer);
        plots
    }
}
