//! Who lives in a region, and how each stands among the others there.

use crate::content::{Content, Id, Monster, Order, Region};
use crate::words::Phrase;

/// Against the region's middling monster, in percent: its might, and the time between its attacks.
/// These give the monsters of the design's table the types that it does, in the first region that they live in.
const WEAK_MIGHT: i64 = 50;
const STRONG_MIGHT: i64 = 185;
const FAST_PERIOD: i64 = 85;

pub struct Denizen {
    pub monster: Id<Monster>,
    pub levels: (i32, i32),
    pub kind: Phrase,
}

fn might(monster: &Monster) -> i64 {
    i64::from(monster.hp) * i64::from(monster.attack) * i64::from(monster.defense.max(1))
}

fn period(monster: &Monster) -> i64 {
    monster.period_ms.into()
}

/// Lowest levels first, and the boss last.
pub fn bestiary(content: &Content, id: Id<Region>) -> Vec<Denizen> {
    let region = &content.regions[id];
    let spawns =
        content.spawns.rows().iter().filter(|spawn| spawn.weight > 0 && content.terrain[spawn.tag].region == id);
    let sightings = spawns.map(|spawn| (spawn.monster, spawn.min_level, spawn.max_level));
    let mut met: Vec<(Id<Monster>, i32, i32)> = Vec::new();
    for (monster, min, max) in sightings.chain([(region.boss, region.boss_level, region.boss_level)]) {
        match met.iter_mut().find(|known| known.0 == monster) {
            Some(known) => *known = (monster, known.1.min(min), known.2.max(max)),
            None => met.push((monster, min, max)),
        }
    }
    met.order_by(|&(monster, min, max)| (monster == region.boss, min, max));

    let median = |measure: fn(&Monster) -> i64| {
        let mut measures: Vec<i64> =
            met.iter().filter(|met| met.0 != region.boss).map(|met| measure(&content.monsters[met.0])).collect();
        measures.order_by(|&measure| measure);
        measures.get(measures.len() / 2).copied().unwrap_or(0)
    };
    let (usual_might, usual_period) = (median(might), median(period));
    let kind = |monster: Id<Monster>| match &content.monsters[monster] {
        _ if monster == region.boss && content.regions_in_order().last() == Some(&id) => FINAL_BOSS,
        _ if monster == region.boss => FORTRESS_BOSS,
        row if 100 * might(row) > STRONG_MIGHT * usual_might => STRONG,
        row if 100 * period(row) < FAST_PERIOD * usual_period => FAST,
        row if 100 * might(row) < WEAK_MIGHT * usual_might => WEAK,
        _ => NORMAL,
    };
    met.iter().map(|&(monster, min, max)| Denizen { monster, levels: (min, max), kind: kind(monster) }).collect()
}

phrases! {
    WEAK: "Weak", "약함";
    NORMAL: "Normal", "보통";
    FAST: "Fast", "빠름";
    STRONG: "Strong", "강함";
    FORTRESS_BOSS: "Fortress boss", "요새 보스";
    FINAL_BOSS: "Final boss", "최종 보스";
}
