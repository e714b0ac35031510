//! Stages: their foes, submaps, star conditions and the growth that meets them.

use super::{BotProfile, Trait};
use crate::content::{Color, Figure, Icon, Id, Order};

choice!(Reach { Melee = "melee", Ranged = "ranged" });

sheet! {
    /// A stage's monster, on the stages' own small scale. One with patterns is a boss.
    Foe in "foes", named: true, rules: true {
        /// A boss's own. For others it is bent to the submap's range or total.
        hp: i32 [1, 100000],
        shield: i32 [0, 100000] = 0,
        /// The mean damage of a hit, in tenths.
        attack_tenths: i32 [0, 10000],
        /// Hero experience for the squad, in a campaign.
        exp: i32 [0, 100000] = 0,
        /// The ranged stand at the back when they can.
        reach: Reach = "melee",
        /// Each lasts for an equal share of its HP and shield.
        patterns: Vec<Id<Pattern>>,
        icon: Icon,
        figure: Option<Figure>,
        color: Color,
    }
}

impl Foe {
    pub fn is_boss(&self) -> bool {
        !self.patterns.is_empty()
    }
}

sheet! {
    /// A boss's rhythm. Both lists repeat, and each averages 100.
    Pattern in "patterns", named: true, rules: true {
        /// The time after each attack, in percent of the boss's period.
        gaps: Vec<i32> [10, 400],
        /// The damage of each attack, in percent of the boss's mean.
        hits: Vec<i32> [10, 400],
        windup_percent: i32 [50, 300] = 100,
        icon: Icon,
    }
}

choice! {
    ConditionKind {
        Time = "time",
        Hp = "hp",
        Shield = "shield",
        Potions = "potions",
        Dodges = "dodges",
        Misses = "misses",
        Hits = "hits",
        BackFirst = "back_first",
        FrontFirst = "front_first",
        /// Known to the exclusion check, but no stage can use it.
        Unplayable = "unplayable",
    }
}

sheet! {
    Condition in "conditions", named: true, rules: true {
        kind: ConditionKind,
        encourages_potions: bool = "no",
    }
}

choice! {
    /// What a condition must not meet.
    Clash { Other = "other", PotionLover = "potion_lover", LoneBoss = "lone_boss", Always = "always" }
}

sheet! {
    /// A rule about which star conditions a stage may have.
    Exclusion in "exclusions", named: true, rules: false {
        condition: Id<Condition>,
        clash: Clash,
        other: Option<Id<Condition>>,
        /// It holds up to this stage.
        last_stage: i32 [1, 99] = 99,
    }
}

choice!(Axis { Level = "level", Ascension = "ascension", Evolution = "evolution", Gear = "gear", Seal = "seal" });

sheet! {
    /// One step of a growth axis. Damage multiplies across axes; HP and shield add.
    Growth in "growth", named: true, rules: true {
        axis: Axis,
        step: i32 [0, 20],
        /// In ten-thousandths.
        damage: i32 [1000, 100000] = 10000,
        hp: i32 [0, 10000] = 0,
        shield: i32 [0, 10000] = 0,
        gold: i32 [0, 1000000] = 0,
        ochl: i32 [0, 100000] = 0,
        /// Stars that must have been earned. They are not spent.
        stars: i32 [0, 300] = 0,
        /// Pieces of equipment that must be worn, and how many of them must be of one set.
        pieces: i32 [0, 4] = 0,
        set_pieces: i32 [0, 4] = 0,
    }
}

sheet! {
    Stage in "stages", named: true, rules: true {
        stage: i32 [1, 99],
        /// The world-map region that it is listed under.
        region: i32 [1, 99] = 1,
        slot2: Id<Condition>,
        threshold2: i32 [0, 10000] = 0,
        slot3: Id<Condition>,
        threshold3: i32 [0, 10000] = 0,
        /// Scales the attack of every foe but the bosses.
        minion_attack_percent: i32 [1, 10000],
        start_cards: i32 [0, 5],
        /// The player of a direct link. An axis not listed is at its first step.
        expected: Vec<Id<Growth>>,
        /// What three stars give the campaign's squad for good.
        reward_trait: Option<Id<Trait>>,
        color: Color,
    }
}

sheet! {
    Submap in "submaps", named: false, rules: true {
        stage: Id<Stage>,
        order: i32 [1, 20],
        boss: Option<Id<Foe>>,
        boss_period_ms: Option<i32> [1000, 20000],
        pool: Vec<Id<Foe>>,
        min_count: i32 [0, 3] = 2,
        max_count: i32 [0, 3] = 3,
        /// The range of each drawn foe's HP or, with `hp_is_total`, of their sum.
        min_hp: i32 [1, 10000] = 1,
        max_hp: i32 [1, 10000] = 1,
        hp_is_total: bool = "no",
        /// An earlier submap whose combination this one never repeats.
        differs_from: Option<Id<Submap>>,
        /// Card picks for clearing it.
        cards: i32 [0, 3] = 0,
    }
}

choice! {
    Measure {
        Clear = "clear",
        Star2 = "star2",
        Star3 = "star3",
        Seconds = "seconds",
        /// In hundredths.
        Dps = "dps",
        Combinations = "combinations",
        /// Melee kinds for each ranged kind in the normal pools.
        MeleeRatio = "melee_ratio",
    }
}

sheet! {
    /// What the design asks of a stage, before its band is widened.
    StageTarget in "targets", named: false, rules: false {
        stage: Id<Stage>,
        measure: Measure,
        bot: Option<Id<BotProfile>>,
        submap: Option<Id<Submap>>,
        low: i32 [0, 1000000000],
        high: Option<i32> [0, 1000000000],
        known_miss: bool = "no",
        /// How far outside its band a known miss may fall.
        miss_limit: Option<i32> [0, 1000000],
    }
}

impl crate::content::Content {
    pub fn stages_in_order(&self) -> Vec<Id<Stage>> {
        let mut stages: Vec<Id<Stage>> = self.stages.ids().collect();
        stages.order_by(|&id| self.stages[id].stage);
        stages
    }

    pub fn submaps_of(&self, stage: Id<Stage>) -> Vec<Id<Submap>> {
        let mut submaps: Vec<Id<Submap>> =
            self.submaps.iter().filter(|(_, row)| row.stage == stage).map(|(id, _)| id).collect();
        submaps.order_by(|&id| self.submaps[id].order);
        submaps
    }

    pub fn growth_step(&self, axis: Axis, step: i32) -> Option<&Growth> {
        self.growth.rows().iter().find(|row| (row.axis, row.step) == (axis, step))
    }
}
