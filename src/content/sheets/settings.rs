//! Single values, and the bots' profiles.

use super::{Growth, Item, Region};
use crate::content::Id;

settings! {
    damage_floor_percent: i32 [1, 100],
    element_percent: i32,
    critical_percent: i32 [100, 1000],
    chain_falloff_percent: i32,
    shatter_percent: i32 [100, 1000],
    drain_percent: i32 [0, 1000],
    max_pierce_percent: i32 [0, 1000],
    max_evasion: i32,
    max_reduction: i32,
    max_shield_percent: i32 [1, 1000],
    max_hearts: i32 [1, 10],
    max_summons: i32 [0, 50],
    low_hp_percent: i32,
    boss_resist_percent: i32,
    thaw_ms: i32 [0, 60000],
    pulse_ms: i32 [200, 10000],
    opening_min_percent: i32 [1, 100],
    opening_max_percent: i32 [1, 100],
    escalation_ms: i32 [1000, 300000],
    escalation_percent: i32 [0, 1000],
    battle_limit_ms: i32 [1000, 300000],
    power_window_ms: i32 [1000, 60000],

    group_min: i32 [1, 9],
    group_max: i32 [1, 9],
    growth_variance_percent: i32,
    exp_per_level: i32 [0, 1000],
    gold_per_level: i32 [0, 1000],
    hero_exp_base: i32 [1, 100000],
    hero_exp_per_level: i32 [0, 100000],
    max_hero_level: i32 [1, 999],

    top_tag_percent: i32 [1, 10000],
    owned_active_percent: i32 [1, 10000],
    owned_passive_percent: i32 [1, 10000],
    recipe_passive_percent: i32 [1, 10000],
    recipe_from_level: i32 [1, 5],
    crowding_percent: i32 [0, 1000],
    maxed_card_gold: i32 [0, 100000],
    kills_per_level: i32 [1, 10000],
    kills_per_chest: i32 [1, 10000],
    clear_levels: i32 [0, 10],
    chest_gold: i32 [0, 100000],
    chest_exp: i32 [0, 1000],

    start_region: Id<Region>,
    world_width: i32 [24, 96],
    world_height: i32 [16, 64],
    patch_size: i32 [2, 16],
    sight: i32 [1, 20],
    day_steps: i32 [1, 1000],
    night_steps: i32 [1, 1000],
    min_rate: i32,
    max_rate: i32,
    flee_hp_percent: i32,
    field_camps: i32 [0, 99],
    camp_item: Id<Item>,
    drop_percent: i32,

    camp_heal_percent: i32,
    camp_train_levels: i32 [0, 10],
    elite_escorts: i32 [0, 8],
    stash_slots: i32 [1, 40],
    summon_offers: i32 [1, 4],
    summon_ochl: i32 [0, 1000],
    feast_item: Id<Item>,
    feast_exp_percent: i32 [0, 1000],

    start_gold: i32 [0, 1000000],
    start_items: Vec<Id<Item>>,
    sell_percent: i32,
    academy_radius: i32 [0, 1000],
    node_outings: i32 [1, 100],
    node_respawn_outings: i32 [1, 100],
    fortress_merit: i32,
    ruin_merit: i32,
    star_merit: i32,

    stage_dps: i32 [1, 100000],
    stage_gross_percent: i32 [1, 1000],
    stage_card_percent: i32 [1, 1000],
    stage_escalation_ms: i32 [1000, 300000],
    swing_ms: i32 [200, 5000],
    beat_ms: i32 [10, 60000],
    switch_ms: i32 [10, 5000],
    stance_period_ms: i32 [1000, 60000],
    stance_ms: i32 [0, 60000],
    stance_miss_percent: i32,
    minion_period_ms: i32 [1000, 60000],
    windup_ms: i32 [100, 5000],
    dodge_window_ms: i32 [0, 5000],
    threat_gap_ms: i32 [0, 1000],
    recovery_ms: i32 [0, 5000],
    stumble_ms: i32 [10, 10000],
    chip_percent: i32,
    potions: i32 [0, 9],
    potion_percent: i32,
    shield_return_percent: i32,
    replay_growth: Vec<Id<Growth>>,
    mastery_growth: Vec<Id<Growth>>,
    caution_shield: i32 [1, 100000],
    extreme_shield: i32 [1, 100000],
    caution_attack: i32 [1, 1000],
    caution_boss_uses: i32,
    caution_submaps: i32,

    start_clearance: i32 [0, 100],
    raid_sight: i32 [2, 20],
    raid_slots: i32 [1, 40],
    chase_ms: i32 [500, 20000],
    patrol_ms: i32 [500, 20000],
    join_radius: i32 [1, 12],
    linger_ms: i32 [500, 20000],
    chest_ms: i32 [0, 60000],
    pickup_ms: i32 [0, 60000],
    hold_noise_percent: i32 [100, 500],
    raid_chest_exp: i32 [0, 1000],
    money_spread_percent: i32,
    worth_spread_percent: i32,
}

sheet! {
    /// How a bot departs from the shared policy. Chances are percentages.
    BotProfile in "bots", named: true, rules: false {
        /// The chance of taking a card at random.
        pick_lapse: i32,
        /// The chance of choosing a room, lever or camp at random, or of leaving the squad where it stands.
        lapse: i32,
        /// How much a card's step toward an awakening counts.
        foresight: i32,
        /// The appetite for fights over safety.
        greed: i32,
        /// How many of a raid's main modules it goes for.
        raid_modules: i32 [0, 9] = 1,
        /// The percentage of the squad's HP under which it heads for a raid's exit.
        raid_retreat: i32 = 20,
        /// In a stage, the standard deviation of its presses.
        timing_ms: i32 [0, 500],
        /// The chance of missing a telegraph altogether, in thousandths.
        defend_lapse: i32 [0, 1000],
        /// The chance, in each submap, of minding the star conditions.
        memory: i32,
        /// The chance of trying a dodge instead of a guard; and the same while minding a dodge count.
        dodge: i32,
        keen_dodge: i32,
    }
}
