//! What a run scores. It changes no run, so every edition is scored alike.

settings! {
    Scoring in "scoring", rules: false, may_be_empty: true {
        victory: i32 [0, 10000] = 50,
        awakening: i32 [0, 10000] = 100,
        star: i32 [0, 10000] = 300,
        loot_per_point: i32 [1, 100000] = 15,
        win: i32 [0, 100000] = 500,
        health: i32 [0, 1000] = 4,
        peril_percent: i32 [0, 1000] = 15,
        fortress: i32 [0, 100000] = 1000,
        dragon: i32 [0, 100000] = 5000,
        day_spared: i32 [0, 100000] = 1000,
    }
}
