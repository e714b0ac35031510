//! Ruins: their looks, layouts, gimmicks and tiers.

use super::{Ability, Item, Monster};
use crate::content::{Color, Icon, Id, Order, Text};

/// The most columns and rooms to a column that fit a phone's screen with rooms big enough to tap.
pub const MAX_RUIN_COLUMNS: usize = 15;
pub const MAX_RUIN_LANES: usize = 4;

choice! {
    RoomKind {
        Entry = "entry",
        Combat = "combat",
        Elite = "elite",
        Treasure = "treasure",
        Camp = "camp",
        Summon = "summon",
        Event = "event",
        Switch = "switch",
        Boss = "boss",
    }
}

impl RoomKind {
    pub fn is_fight(self) -> bool {
        matches!(self, Self::Combat | Self::Elite | Self::Boss)
    }
}

sheet! {
    Archetype in "archetypes", named: true, rules: true {
        gimmick: Id<Gimmick>,
        chimeras: Vec<Id<Monster>>,
        elites: Vec<Id<Monster>>,
        boss: Id<Monster>,
        boss_escorts: i32 [0, 8],
        /// A treasure room holds one of these, and the boss one of `rewards`.
        treasures: Vec<Id<Item>>,
        rewards: Vec<Id<Item>>,
        icon: Icon,
        color: Color,
    }
}

sheet! {
    /// The columns of a ruin between its entry and its boss. The gimmick's spans follow the last switch.
    Topology in "topologies", named: false, rules: true {
        archetype: Id<Archetype>,
        layers: Vec<Id<Layer>>,
        /// The chance of a fork or merge wherever two passages could instead run side by side.
        branch_percent: i32,
        /// Rooms are joined to those level with them, which spreads the forks over the column.
        even_forks: bool = "no",
    }
}

sheet! {
    /// A column of rooms, and the weight of each room type in it.
    Layer in "layers", named: false, rules: true {
        min_rooms: i32 [0, 4],
        max_rooms: i32 [1, 4],
        /// The chance that a ruin has this column at all.
        chance: i32 [1, 100] = 100,
        combat: i32 [0, 1000] = 0,
        elite: i32 [0, 1000] = 0,
        treasure: i32 [0, 1000] = 0,
        camp: i32 [0, 1000] = 0,
        summon: i32 [0, 1000] = 0,
        event: i32 [0, 1000] = 0,
        switch: i32 [0, 1000] = 0,
        /// No two of its rooms are of one kind, fights aside.
        distinct: bool = "no",
        max_elites: i32 [1, 4] = 4,
    }
}

impl Layer {
    pub fn weights(&self) -> [(RoomKind, i32); 7] {
        use RoomKind::*;
        [
            (Combat, self.combat),
            (Elite, self.elite),
            (Treasure, self.treasure),
            (Camp, self.camp),
            (Summon, self.summon),
            (Event, self.event),
            (Switch, self.switch),
        ]
    }

    /// Whether every room that the layer can roll passes `test`.
    pub fn only(&self, test: impl Fn(RoomKind) -> bool) -> bool {
        self.weights().into_iter().all(|(kind, weight)| weight == 0 || test(kind))
    }

    /// Whether a column that has the rooms `beside` may not have this one too.
    pub fn shuns(&self, kind: RoomKind, beside: &[RoomKind]) -> bool {
        let alike = beside.iter().filter(|&&other| other == kind).count() as i32;
        self.distinct && !kind.is_fight() && alike > 0 || kind == RoomKind::Elite && alike >= self.max_elites
    }

    pub fn is_switch(&self) -> bool {
        self.switch > 0
    }
}

sheet! {
    Gimmick in "gimmicks", named: true, rules: true {
        spans: Vec<Id<Branch>>,
        icon: Icon,
        text_ko: Text,
        text_en: Text,
    }
}

choice! {
    /// Only an open passage can be walked. A candidate is one that a switch may yet make real.
    EdgeState { Open = "open", Closed = "closed", Candidate = "candidate" }
}

sheet! {
    /// A branch that leaves a gimmick's last switch, one room for each layer listed.
    Branch in "spans", named: true, rules: true {
        rooms: Vec<Id<Layer>>,
        state: EdgeState,
    }
}

sheet! {
    /// One choice in a switch room.
    Lever in "levers", named: true, rules: true {
        gimmick: Id<Gimmick>,
        /// Which of the ruin's switch rooms offers it, counting from the entry.
        switch: i32 [1, 3] = 1,
        opens: Vec<Id<Branch>>,
        closes: Vec<Id<Branch>>,
        /// The share of max HP that it costs each hero. It never kills.
        toll_percent: i32 = 0,
        /// What the squad, or the boss, gains for the rest of the expedition.
        squad_ability: Option<Id<Ability>>,
        boss_ability: Option<Id<Ability>>,
    }
}

sheet! {
    /// A ruin's difficulty. Each pair of columns runs from the first room to the boss.
    Tier in "tiers", named: false, rules: true {
        tier: i32 [1, 99],
        squad_level: i32 [1, 999],
        min_fights: i32 [1, 14],
        first_level: i32 [1, 999],
        last_level: i32 [1, 999],
        first_hp_percent: i32 [1, 10000],
        last_hp_percent: i32 [1, 10000],
        first_damage_percent: i32 [1, 10000],
        last_damage_percent: i32 [1, 10000],
        /// Scales the boss's fight again. Levels add as much to a chimera as to a boss, so a boss needs more at a high tier.
        boss_damage_percent: i32 [1, 1000] = 100,
        /// For each chimera of a won fight.
        ochl: i32 [0, 1000],
        /// What a direct outing packs, and what the academy's warehouse then holds for it to summon.
        backpack_level: i32 [1, 5],
        backpack: Vec<Id<Item>>,
        stock: Vec<Id<Item>>,
        /// Scales the worth, grade and money of a raid's drops.
        loot_percent: i32 [1, 1000] = 100,
        /// Scales a raid's monsters again, in HP and damage.
        raid_percent: i32 [1, 1000] = 100,
    }
}

sheet! {
    /// What an event room can hold. The squad may always walk on instead.
    RuinEvent in "events", named: true, rules: true {
        weight: i32 [0, 1000] = 10,
        /// The only archetype that has it; any, if blank.
        archetype: Option<Id<Archetype>>,
        icon: Icon,
        text_ko: Text,
        text_en: Text,
    }
}

sheet! {
    /// One answer to an event. Its costs are always paid; its gains come with `chance`.
    EventOption in "event_options", named: true, rules: true {
        event: Id<RuinEvent>,
        toll_percent: i32 = 0,
        gold_cost: i32 [0, 100000] = 0,
        ochl_cost: i32 [0, 10000] = 0,
        /// Taken from the stash.
        item_cost: Option<Id<Item>>,
        /// A curse on the squad, or a gift to the boss, for the rest of the expedition.
        burden: Option<Id<Ability>>,
        boss_ability: Option<Id<Ability>>,
        /// An elite attacks.
        ambush: bool = "no",
        chance: i32 [1, 100] = 100,
        gold: i32 [0, 100000] = 0,
        ochl: i32 [0, 10000] = 0,
        picks: i32 [0, 5] = 0,
        chests: i32 [0, 3] = 0,
        items: Vec<Id<Item>>,
        squad_ability: Option<Id<Ability>>,
        /// Fog lifts this many columns further.
        survey: i32 [0, 15] = 0,
    }
}

impl crate::content::Content {
    /// Easiest first.
    pub fn tiers_in_order(&self) -> Vec<Id<Tier>> {
        let mut tiers: Vec<Id<Tier>> = self.tiers.ids().collect();
        tiers.order_by(|&id| self.tiers[id].tier);
        tiers
    }

    /// The choices in an archetype's switch room, counting rooms from 0.
    pub fn levers_at(&self, archetype: Id<Archetype>, switch: usize) -> impl Iterator<Item = Id<Lever>> {
        let place = (self.archetypes[archetype].gimmick, switch as i32 + 1);
        self.levers.iter().filter(move |(_, lever)| (lever.gimmick, lever.switch) == place).map(|(id, _)| id)
    }
}
