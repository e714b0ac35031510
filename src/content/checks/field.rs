use super::Checker;
use crate::content::*;

const MAX_REGIONS: usize = 8;
const MAX_TERRAIN: usize = 200;

pub(super) fn check(checker: &mut Checker) {
    let content = checker.content;
    let settings = &content.settings;
    checker.require_setting(settings.min_rate <= settings.max_rate, "min_rate", "it is above max_rate", "Swap them");
    checker.require_rows_at_most(content.regions.rows(), MAX_REGIONS);
    checker.require_rows_at_most(content.terrain.rows(), MAX_TERRAIN);
    checker.require_distinct(content.terrain.rows(), "biome", |tag| (tag.region, tag.biome, tag.time));
    for (id, region) in content.regions.iter().take(MAX_REGIONS) {
        check_region(checker, id, region);
    }
    for (id, tag) in content.terrain.iter().take(MAX_TERRAIN) {
        check_tag(checker, id, tag);
    }
    let omens = content.omens.rows();
    checker.require(
        omens.iter().any(|omen| omen.weight > 0),
        &omens[0],
        "weight",
        "the weights are all zero",
        "Give one a weight",
    );
    for spawn in content.spawns.rows() {
        checker.require_range(spawn, "min_level", spawn.min_level, spawn.max_level);
        let region = &content.regions[content.terrain[spawn.tag].region];
        let fix = format!("Keep it within Lv{}–{}, or widen {}", region.min_level, region.max_level, region.id);
        let message = "the level is outside its region's range";
        checker.require(spawn.min_level >= region.min_level, spawn, "min_level", message, &fix);
        checker.require(spawn.max_level <= region.max_level, spawn, "max_level", message, &fix);
    }
}

fn check_region(checker: &mut Checker, id: Id<Region>, region: &Region) {
    const MIN_APART: i32 = 20;
    let content = checker.content;
    checker.require_range(region, "min_level", region.min_level, region.max_level);
    let inside = (region.min_level..=region.max_level).contains(&region.boss_level);
    checker.require(
        inside,
        region,
        "boss_level",
        "the level is outside its region's range",
        "Keep it within the range",
    );
    let crowded = content.regions.iter().any(|(other_id, other)| {
        other_id < id && (other.x - region.x).abs() < MIN_APART && (other.y - region.y).abs() < MIN_APART
    });
    checker.require(!crowded, region, "x", "another region's centre is too close", "Keep centres 20 apart in x or y");

    let tags = || content.terrain.rows().iter().filter(|tag| tag.region == id && tag.time == Daytime::Any);
    let ground = |tag: &Terrain| content.biomes[tag.biome].ground;
    let has_road = tags().any(|tag| ground(tag) == Ground::Road);
    checker.require(has_road, region, "id", "the region has no road tag", "Add one to terrain.csv");
    let has_land = tags().any(|tag| ground(tag) == Ground::Open && tag.share > 0);
    checker.require(
        has_land,
        region,
        "id",
        "the shares of its open ground are all zero",
        "Give a tag in terrain.csv a share",
    );
}

fn check_tag(checker: &mut Checker, id: Id<Terrain>, tag: &Terrain) {
    let content = checker.content;
    let biome = &content.biomes[tag.biome];
    let ending = match tag.time {
        Daytime::Any => format!("_{}", biome.id),
        time => format!("_{}_{}", biome.id, time.word()),
    };
    checker.require(
        tag.id.ends_with(&ending),
        tag,
        "id",
        "a tag is region_biome or region_biome_time",
        &format!("End it in {ending}"),
    );
    if tag.time != Daytime::Any {
        let base = |other: &Terrain| (other.region, other.biome, other.time) == (tag.region, tag.biome, Daytime::Any);
        let message = "no tag covers this biome at other times";
        checker.require(content.terrain.rows().iter().any(base), tag, "time", message, "Add one with no time");
        checker.require(tag.share == 0, tag, "share", "only the tag for any time has a share", "Clear the cell");
    }
    if biome.ground == Ground::Blocked {
        return;
    }
    let drops = content.drops.rows().iter().any(|drop| drop.tag == id && drop.weight > 0);
    checker.advise(drops, tag, "id", "the tag has no drop weights", "Add rows for it to drops.csv");
    let mut spawns = content.spawns.rows().iter().filter(|spawn| spawn.tag == id).peekable();
    match spawns.peek().copied() {
        None => checker.require(false, tag, "id", "the tag has no spawn table", "Add rows for it to spawns.csv"),
        Some(first) => {
            let message = format!("the weights for {} are all zero", tag.id);
            checker.require(
                spawns.any(|spawn| spawn.weight > 0),
                first,
                "weight",
                &message,
                "Give one monster a weight",
            );
        }
    }
}
