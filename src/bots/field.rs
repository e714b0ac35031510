//! Roams a region until the squad is ready for its fortress.

use crate::content::{BotProfile, Ground, Rank};
use crate::rules::combat::Encounter;
use crate::rules::field::{Field, Point, SiteKind};
use crate::rules::{Action, Stream, View};

/// Below this much HP the bot camps, or goes home if it cannot.
const TIRED_PERCENT: i32 = 50;
/// It gives an outing up after this many days, so that it cannot wander for ever.
const PATIENCE_DAYS: u64 = 12;

pub fn should_flee(view: View, encounter: &Encounter, profile: &BotProfile) -> bool {
    let power = view.arena(encounter).power(view.content);
    // A fortress is worth a closer fight than a chance meeting is.
    let margin = if encounter.rank == Rank::Boss { 140 } else { 180 } - i64::from(profile.greed);
    power.squad * 100 < power.enemy * margin
}

pub fn explore(view: View, field: &Field, profile: &BotProfile, stream: &mut Stream) -> Action {
    let (content, atlas) = (view.content, field.atlas());
    let region = field.region(content);
    let ready = view.squad.level() >= content.regions[region].boss_level - profile.greed / 25;
    let fortress =
        atlas.sites().find(|site| site.kind == SiteKind::Fortress && site.region == region).map(|site| site.at);
    let at_the_gate = ready && fortress.is_some_and(|gate| gate.distance_squared(field.at()) == 1);
    let tired = view.squad.health_percent(content) < if at_the_gate { 100 - profile.greed / 2 } else { TIRED_PERCENT };
    if tired && field.camps_left() > 0 {
        return Action::Rest;
    }
    if tired && !at_the_gate || atlas.day(content) > PATIENCE_DAYS {
        return Action::Leave;
    }
    let goal = fortress.filter(|&gate| ready && atlas.can_reach(gate) && !stream.chance(profile.lapse.max(10)));
    goal.or_else(|| roam(view, field, ready, stream)).map_or(Action::Leave, |Point { x, y }| Action::Walk { x, y })
}

/// A tile of this region: at the edge of the fog when searching, and otherwise anywhere near.
fn roam(view: View, field: &Field, searching: bool, stream: &mut Stream) -> Option<Point> {
    let (content, atlas) = (view.content, field.atlas());
    let region = field.region(content);
    let weigh = |at: Point| {
        let terrain = &content.terrain[atlas.terrain(at)?];
        let fogged = |dx: u8, dy: u8| {
            !atlas.is_explored(Point { x: (at.x + dx).saturating_sub(1), y: (at.y + dy).saturating_sub(1) })
        };
        let at_fog = || fogged(0, 1) || fogged(2, 1) || fogged(1, 0) || fogged(1, 2);
        let on_road = content.biomes[terrain.biome].ground == Ground::Road;
        let weight = match (searching && at_fog(), on_road) {
            (true, true) => 2000,
            (true, false) => 20,
            (false, _) => 1,
        };
        let is_fortress = || atlas.sites().any(|site| site.at == at && site.kind == SiteKind::Fortress);
        (terrain.region == region && at != field.at() && atlas.can_reach(at) && !is_fortress()).then_some((at, weight))
    };
    let goals: Vec<(Point, u64)> = atlas.explored().filter_map(weigh).collect();
    stream.weighted(goals.into_iter())
}
