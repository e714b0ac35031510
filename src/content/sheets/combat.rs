//! Who fights, and the effects that they bring.

use super::{Card, Primitive, Tag, Trait};
use crate::content::{Color, Figure, Icon, Id};

/// The highest level of a card, and so the number of amount columns that an effect has.
pub const MAX_LEVEL: u8 = 5;

choice!(Element { None = "none", Water = "water", Fire = "fire", Earth = "earth" });

impl Element {
    pub fn beats(self, other: Self) -> bool {
        self.advantage(other) > 0
    }

    /// 1 if this beats `other`, -1 if it is beaten, and otherwise 0. Water beats fire, fire earth, and earth water.
    pub fn advantage(self, other: Self) -> i32 {
        const TABLE: [[i8; 4]; 4] = [[0, 0, 0, 0], [0, 0, 1, -1], [0, -1, 0, 1], [0, 1, -1, 0]];
        TABLE[self as usize][other as usize].into()
    }
}

choice!(GridRow { Front = "front", Middle = "middle", Back = "back" });

choice! {
    /// Which enemy an attack or a cast goes for.
    Aim { Front = "front", Back = "back", Weakest = "weakest", Strongest = "strongest", Random = "random" }
}

choice! {
    /// When an effect runs. A card's triggers watch the whole squad; an ability's watch its bearer.
    Trigger {
        Always = "always",
        /// On the owner's period.
        Cast = "cast",
        Start = "start",
        /// A basic attack lands.
        Hit = "hit",
        Hurt = "hurt",
        Dodge = "dodge",
        Kill = "kill",
        /// HP first falls under the `low_hp_percent` setting.
        Low = "low",
        Death = "death",
    }
}

choice! {
    /// Whom an effect reaches. Up to `Struck` these are shapes around the aimed enemy; the rest are allies.
    Target {
        Single = "single",
        Lane = "lane",
        Row = "row",
        Cross = "cross",
        /// The cross without its centre.
        Around = "around",
        All = "all",
        Scatter = "scatter",
        Chain = "chain",
        /// Whomever the effect before this one reached.
        Struck = "struck",
        Bearer = "self",
        Leader = "leader",
        Squad = "squad",
        Neighbours = "neighbours",
        OwnRow = "own_row",
        /// Allies further back in the bearer's lane.
        Behind = "behind",
        /// The frontmost ally of each lane.
        Vanguard = "vanguard",
        Wounded = "wounded",
    }
}

impl Target {
    pub fn is_ally(self) -> bool {
        self > Self::Struck
    }
}

sheet! {
    /// One primitive with its trigger, target and amount at each level.
    Effect in "effects", named: false, rules: true {
        trigger: Trigger,
        action: Primitive,
        target: Target,
        /// A blank level keeps the amount before it. With none yet, the effect is off.
        lv1: Option<i32> [1, 10000],
        lv2: Option<i32> [1, 10000],
        lv3: Option<i32> [1, 10000],
        lv4: Option<i32> [1, 10000],
        lv5: Option<i32> [1, 10000],
        /// Hits on each target, or for `scatter` and `chain` the number of targets.
        count: i32 [1, 12] = 1,
        duration_ms: i32 [0, 60000] = 0,
        chance: i32 [1, 100] = 100,
        /// The effect works only while its bearer stands in this row.
        row: Option<GridRow>,
        /// The tag that `tag_power` strengthens.
        tag: Option<Id<Tag>>,
        /// What `summon` calls.
        monster: Option<Id<Monster>>,
    }
}

impl Effect {
    /// Zero while the effect is off.
    pub fn amount(&self, level: u8) -> i32 {
        [self.lv1, self.lv2, self.lv3, self.lv4, self.lv5].into_iter().take(level.into()).flatten().last().unwrap_or(0)
    }
}

sheet! {
    /// Effects that belong to a hero, monster, item or place rather than to a card.
    Ability in "abilities", named: true, rules: true {
        effects: Vec<Id<Effect>>,
        period_ms: Option<i32> [200, 60000],
        aim: Aim = "front",
        /// Its triggered effects follow `aim`, and not whoever set them off.
        keeps_aim: bool = "no",
        tags: Vec<Id<Tag>>,
        icon: Icon,
    }
}

sheet! {
    /// The order in which a unit tries the slots of its grid.
    Formation in "formations", named: false, rules: true {
        slots: Vec<i32> [1, 9],
    }
}

choice!(Rank { Normal = "normal", Elite = "elite", Boss = "boss" });

sheet! {
    Monster in "monsters", named: true, rules: true {
        hp: i32 [1, 100000],
        attack: i32 [0, 10000],
        defense: i32 [0, 10000],
        growth: i32 [0, 1000],
        element: Element,
        period_ms: i32 [200, 60000] = 2600,
        aim: Aim = "front",
        reach: Id<Tag> = "melee",
        formation: Id<Formation> = "front",
        rank: Rank = "normal",
        /// Toward the next card, whatever the monster's level.
        draft_exp: i32 [0, 1000] = 10,
        /// What it becomes when it falls, in the same cell and at the same level.
        next_phase: Option<Id<Monster>>,
        abilities: Vec<Id<Ability>>,
        icon: Icon = "monster-grasp",
        figure: Option<Figure>,
        color: Color = "#d8c9b4",
    }
}

sheet! {
    /// A class. Stats are the base plus level × growth / 100.
    Hero in "heroes", named: true, rules: true {
        hp: i32 [1, 100000],
        attack: i32 [0, 10000],
        defense: i32 [0, 10000],
        hp_growth: i32 [0, 10000],
        attack_growth: i32 [0, 10000],
        defense_growth: i32 [0, 10000],
        element: Element,
        period_ms: i32 [200, 60000],
        aim: Aim,
        reach: Id<Tag>,
        formation: Id<Formation>,
        ability: Id<Ability>,
        /// A mage, who can hold the link to a low-level outpost.
        links: bool = "no",
        /// A Chimera Sage, who can take meat from chimeras.
        butchers: bool = "no",
        /// The trait that the squad has when this hero leads.
        leader_trait: Id<Trait>,
        /// One of these is drawn as the starting active.
        starters: Vec<Id<Card>>,
        /// The rest of the squad that this hero leads in a direct outing.
        companions: Vec<Id<Hero>>,
        icon: Icon,
        figure: Option<Figure>,
        color: Color,
    }
}

/// The table check allows no more phases after the first.
pub const MAX_LATER_PHASES: usize = 4;

impl crate::content::Content {
    /// The phases that follow a monster's own.
    pub fn later_phases(&self, monster: Id<Monster>) -> impl Iterator<Item = Id<Monster>> {
        std::iter::successors(self.monsters[monster].next_phase, |&phase| self.monsters[phase].next_phase)
    }
}
