//! Loots the main modules of its plan, nearest first, and heads out when they are bare, the squad is spent or the clock says so.

use super::Dice;
use crate::content::{BotProfile, Id, MapModule, ModuleType, Order};
use crate::rules::combat::Millis;
use crate::rules::raid::Raid;
use crate::rules::{Action, Point, View};

pub fn explore(view: View, raid: &Raid, profile: &BotProfile, plan: Option<&[Id<MapModule>]>, dice: Dice) -> Action {
    let (content, here, caution) = (view.content, raid.at(), 100 - profile.greed);
    let mut mains: Vec<_> =
        content.modules_of(raid.map()).filter(|(_, module)| module.kind == ModuleType::Main).collect();
    match plan {
        Some(plan) => mains.retain(|(id, _)| plan.contains(id)),
        None => {
            dice.stream(u32::MAX, view.outings().into()).shuffle(&mut mains);
            mains.truncate(profile.raid_modules as usize);
        }
    }
    let start = raid.trail()[0];
    mains.order_by(|(_, module)| module.distance_squared(start.x.into(), start.y.into()));
    let next_in = |module: &MapModule| {
        let (columns, rows) = (module.x..module.x + module.width, module.y..module.y + module.height);
        let inside = |at: &Point| columns.contains(&at.x.into()) && rows.contains(&at.y.into());
        let loot = raid.known_caches(content).filter(|&(.., looted)| !looted).map(|(at, ..)| at).filter(inside);
        loot.min_by_key(|at| at.distance_squared(here)).or_else(|| raid.nearest_fog(content, module))
    };
    let spent = view.squad.health_percent(content) < profile.raid_retreat;
    let has_time = |&goal: &Point| {
        let needed = raid.route(content, goal).millis + raid.time_to_extract(content, goal);
        needed + (content.policy.exit_margin_ms * caution) as Millis / 100 < raid.time_left(content)
    };
    let goal = mains.iter().filter(|_| !spent).find_map(|(_, module)| next_in(module)).filter(has_time);
    match goal.unwrap_or(raid.way_out().at) {
        goal if goal == here => Action::Hold,
        Point { x, y } => Action::Walk { x, y },
    }
}
