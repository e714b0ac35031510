//! Roams a region until the squad is ready for its fortress, then follows the road to the next.

use super::{Forecast, Orders, Pursuit, frontier};
use crate::content::{BotProfile, Ground, Id, Rank, Region, Terrain};
use crate::rules::combat::Encounter;
use crate::rules::field::{Field, SiteKind};
use crate::rules::{Action, Point, Stream, View};

pub fn should_flee(view: View, encounter: &Encounter, profile: &BotProfile) -> bool {
    let (arena, policy, is_fortress) = (view.arena(encounter), &view.content.policy, encounter.rank == Rank::Boss);
    if view.is_finale(encounter) && view.days_left().is_some_and(|days| days <= 1) {
        return false;
    }
    // A fortress is worth a closer fight than a chance meeting is, and a look at the forecast.
    let (power, odds) = (arena.power(view.content), if is_fortress { policy.fortress_odds } else { 0 });
    let margin = if is_fortress { policy.fortress_margin_percent } else { policy.fight_margin_percent };
    power.squad * 100 < power.enemy * i64::from(margin - profile.greed)
        || odds > 0 && Forecast::of_fights(view.content, &arena, policy.thinker_fights as u32).win_percent() < odds
}

pub fn explore(view: View, field: &Field, profile: &BotProfile, orders: &Orders, stream: &mut Stream) -> Action {
    let (content, known_world, level) = (view.content, field.known_world(), view.squad.level());
    let days_left = field.days_left(content).unwrap_or(i32::MAX);
    let region = field.goal().unwrap_or_else(|| frontier(content, known_world, level));
    let is_hurried = days_left <= content.policy.last_days;
    let ready = !known_world.is_conquered(region)
        && (is_hurried || level >= content.regions[region].boss_level - profile.greed / content.policy.greed_per_level);
    let fortress =
        known_world.sites().find(|site| site.kind == SiteKind::Fortress && site.region == region).map(|site| site.at);
    let repelled = fortress == Some(field.came_from());
    let at_the_gate = ready && !repelled && fortress.is_some_and(|gate| gate.distance_squared(field.at()) <= 2 * 2);
    // To camp or go home on the campaign's last day is to give the fortress up.
    let tired = view.days_left() != Some(1)
        && view.squad.health_percent(content)
            < if at_the_gate { 100 - profile.greed / 2 } else { content.policy.tired_percent };
    if tired && days_left > 1 && view.camps_left() > 0 {
        return Action::Rest;
    }
    let has_a_conquest = !orders.forgoes(Pursuit::Homecomings)
        && view.campaign().is_some_and(|campaign| campaign.known_world().conquests() < known_world.conquests());
    let is_bored = view.days_left().is_none() && field.days_out(content) >= content.policy.patience_days as u64;
    if tired && !at_the_gate || has_a_conquest || is_bored {
        return Action::Leave;
    }
    let goal =
        fortress.filter(|&gate| ready && !repelled && known_world.can_reach(gate) && !stream.chance(profile.lapse));
    let searching = fortress.is_none() && ready;
    goal.or_else(|| roam(view, field, region, searching, stream))
        .map_or(Action::Leave, |Point { x, y }| Action::Walk { x, y })
}

/// A tile of the region, likelier at the edge of the fog. While searching, or while the region is unfound, a road's end.
fn roam(view: View, field: &Field, region: Id<Region>, searching: bool, stream: &mut Stream) -> Option<Point> {
    let (content, known_world) = (view.content, field.known_world());
    let searching = searching
        || !known_world
            .sites()
            .any(|site| site.region == region && matches!(site.kind, SiteKind::Academy | SiteKind::Waystone));
    // A tile's weight away from the fog, and beside it.
    let weigh = |terrain: &Terrain| {
        let (policy, is_inside) = (&content.policy, terrain.region == region);
        let is_lead = searching && content.regions[terrain.region].difficulty <= content.regions[region].difficulty;
        let at_fog = match is_inside {
            _ if is_lead && content.biomes[terrain.biome].ground == Ground::Road => policy.road_end_weight,
            true => policy.fog_edge_weight,
            false => is_lead.into(),
        };
        [if is_inside { policy.roam_weight } else { 0 }, at_fog].map(|weight| weight as u32)
    };
    let weights: Vec<[u32; 2]> = content.terrain.rows().iter().map(weigh).collect();
    let mut goals: Vec<(Point, u64)> = Vec::with_capacity(512);
    known_world.each_open_tile(|at, terrain| {
        let weights = weights[terrain.index()];
        if weights != [0; 2] && at != field.at() {
            goals.push((at, weights[usize::from(known_world.borders_fog(at))].into()));
        }
    });
    stream.weighted(goals.iter().copied())
}
