//! Encounter rates, and the groups that spawn tables give.

use crate::content::{Content, Id, Item, Rank, Region, Terrain};
use crate::rules::combat::{Encounter, Toughness, group_size};
use crate::rules::rng::Stream;

/// base × (1 + modifiers), within the limits in the settings. In hundredths of a percent.
pub fn encounter_rate(content: &Content, tag: Id<Terrain>, modifier_percent: i32) -> i32 {
    let rate = content.terrain[tag].rate * (100 + modifier_percent.clamp(-100, 10_000));
    rate.clamp(100 * content.settings.min_rate, 100 * content.settings.max_rate)
}

/// What a won fight leaves behind, by the tag's drop weights.
pub(super) fn roll_drop(content: &Content, tag: Id<Terrain>, stream: &mut Stream) -> Option<Id<Item>> {
    let drops = content.drops.rows().iter().filter(|drop| drop.tag == tag).map(|drop| (drop.item, drop.weight as u64));
    stream.chance(content.settings.drop_percent).then(|| stream.weighted(drops))?
}

/// A group from a tag's table. The squad's level plays no part.
pub fn roll_group(content: &Content, tag: Id<Terrain>, stream: &mut Stream) -> Encounter {
    let mut encounter = Encounter::new(Rank::Normal, Toughness::default());
    let size = group_size(content, stream);
    add_spawns(&mut encounter, content, tag, size, stream);
    encounter
}

/// A region's boss, with an escort from the fortress's own tile.
pub(in crate::rules) fn roll_garrison(
    content: &Content,
    region: &Region,
    tag: Id<Terrain>,
    stream: &mut Stream,
) -> Encounter {
    let mut encounter = Encounter::new(Rank::Boss, Toughness::default());
    encounter.add(content, region.boss, region.boss_level, stream);
    add_spawns(&mut encounter, content, tag, region.escorts, stream);
    encounter
}

fn add_spawns(encounter: &mut Encounter, content: &Content, tag: Id<Terrain>, count: i32, stream: &mut Stream) {
    for _ in 0..count {
        if let Some(spawn) = stream.weighted(content.spawn_table(tag).map(|spawn| (spawn, spawn.weight as u64))) {
            let level = stream.between(spawn.min_level, spawn.max_level);
            encounter.add(content, spawn.monster, level, stream);
        }
    }
}
