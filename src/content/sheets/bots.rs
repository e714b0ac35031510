//! How the bots play, and what the academy and Explore advise. None of it is a rule.

/// The bots that are no row of `bots.csv`.
pub const BUILT_IN_BOTS: [&str; 3] = ["random", "hasty", "thinker"];

settings! {
    /// What all bots share.
    Policy in "policy", rules: false, may_be_empty: false {
        head_start: i32 [0, 99],
        outgrown: i32 [0, 999],
        fortress_head_start: i32 [0, 99],
        item_grade_worth: i32 [0, 100],
        purchase_gain: i32 [0, 100],
        tired_percent: i32,
        patience_days: i32 [1, 99],
        fight_margin_percent: i32 [0, 1000],
        fortress_margin_percent: i32 [0, 1000],
        greed_per_level: i32 [1, 1000],
        road_end_weight: i32 [1, 1000000],
        fog_edge_weight: i32 [1, 1000000],
        roam_weight: i32 [1, 1000000],
        fit_percent: i32,
        elite_risk: i32 [0, 1000],
        chest_score: i32 [0, 1000],
        awakening_chest_score: i32 [0, 1000],
        camp_score: i32 [0, 1000],
        healing_score_percent: i32 [0, 1000],
        event_score: i32 [0, 1000],
        circle_score: i32 [0, 1000],
        boon_score: i32 [0, 1000],
        item_score: i32 [0, 1000],
        ochl_per_point: i32 [1, 1000],
        gold_per_point: i32 [1, 10000],
        lever_toll_score: i32 [0, 100],
        event_toll_dread: i32 [100, 1000],
        swap_gain: i32 [1, 10000],
        row_bonus: i32 [0, 10000],
        aura_bonus: i32 [0, 10000],
        risk_horizon_ms: i32 [0, 60000],
        insight_worth: i32 [0, 1000],
        reaction_ms: i32 [0, 5000],
        thirst_percent: i32,
        careful_thirst_percent: i32,
        frugal_thirst_percent: i32,
        exit_margin_ms: i32 [0, 3600000],
        forecast_least_fights: i32 [1, 1000] = 24,
        forecast_most_fights: i32 [1, 1000] = 128,
        forecast_most_acts: i32 [1, 1000000] = 14000,
        thinker_futures: i32 [1, 1000] = 40,
        thinker_far_futures: i32 [1, 1000] = 8,
        thinker_fights: i32 [1, 1000] = 10,
        thinker_pick_margin: i32 [0, 1000] = 15,
        thinker_swap_margin: i32 [1, 1000] = 8,
        thinker_health_score: i32 [0, 100] = 4,
        thinker_close_loss_score: i32 [0, 100] = 4,
        thinker_victory_score: i32 [0, 100] = 15,
        wear_weight: i32 [0, 1000] = 60,
        focus_bonus: i32 [0, 10000] = 30,
        fight_cost_percent: i32 [0, 1000] = 60,
        fight_dread: i32 [100, 1000] = 130,
        wipe_dread: i32 [0, 10000] = 300,
        fight_score: i32 [0, 1000] = 20,
        kin_score: i32 [0, 1000] = 10,
        artefact_score: i32 [0, 1000] = 25,
        harvest_score: i32 [0, 1000] = 2,
        lookahead_percent: i32 = 60,
        repack_gain: i32 [1, 10000] = 10,
        boss_fit_percent: i32 = 90,
        boon_worth: i32 [1, 10000] = 130,
        settle_cost_percent: i32 = 5,
        danger_percents: Vec<i32> [1, 1000] = "115|97|85",
        fortress_odds: i32 = 0,
        finale_percent: i32 = 0,
        last_days: i32 [1, 99] = 3,
        due_percents: Vec<i32> [1, 100] = "100",
        reserved_days: Vec<i32> [0, 99] = "3",
        ruin_worth: i32 [0, 10000] = 500,
        raid_worth: i32 [0, 10000] = 150,
        stage_worth: i32 [0, 10000] = 140,
        least_worth: i32 [1, 10000] = 100,
    }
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
