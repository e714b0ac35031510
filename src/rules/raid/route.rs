//! Paths over a raid's map.

use super::mobs::{Mob, Mood};
use super::outing::opening_ms;
use super::senses::Lookout;
use super::{Raid, point_of, tile_of};
use crate::content::{Board, Content};
use crate::rules::Point;
use crate::rules::combat::Millis;
use crate::rules::search::{Search, UNREACHED};

/// A path goes this much time out of its way to keep one step out of a known monster's notice, or off a chest.
const DETOUR_MS: u32 = 12_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The tiles after the squad's, each with whether a known monster would notice the squad there.
    pub tiles: Vec<(Point, bool)>,
    /// Walking it, and opening whatever lies at its end.
    pub millis: Millis,
}

impl Raid {
    /// For each tile, whether a monster would notice the squad there, were it still as the squad last saw it.
    pub fn watched(&self, content: &Content) -> Vec<bool> {
        let (board, lookouts) = (content.board(self.map()), self.lookouts(content, |mob| mob.seen_mood));
        (0..board.tiles())
            .map(|tile| point_of(board, tile))
            .map(|at| lookouts.iter().any(|one| one.covers(board, at)))
            .collect()
    }

    fn lookouts(&self, content: &Content, mood: fn(&Mob) -> Mood) -> Vec<Lookout> {
        let (board, mut lookouts) = (content.board(self.map()), Vec::with_capacity(24));
        for mob in &self.mobs {
            if let Some(at) = mob.seen_at.filter(|_| mood(mob) != Mood::Returning) {
                lookouts.push(Lookout::new(board, at, mob.watch(content, self.loudness)));
            }
        }
        lookouts
    }

    /// The way that `Walk` takes: the quickest, give or take what it can slip past.
    pub fn route(&self, content: &Content, goal: Point) -> Route {
        match self.planned.get_or_init(|| (goal, self.find_route(content, goal))) {
            (planned_goal, route) if *planned_goal == goal => route.clone(),
            _ => self.find_route(content, goal),
        }
    }

    pub(super) fn find_route(&self, content: &Content, goal: Point) -> Route {
        let (board, lookouts) = (content.board(self.map()), self.lookouts(content, |mob| mob.mood));
        let is_watched = |at: Point| lookouts.iter().any(|lookout| lookout.covers(board, at));
        let loot: Vec<Point> = self.known_caches(content).filter(|&(.., looted)| !looted).map(|(at, ..)| at).collect();
        let toll = |at: Point| {
            DETOUR_MS * (u32::from(is_watched(at)) + loot.iter().filter(|&&loot| loot == at).count() as u32)
        };
        let next_door = goal.distance_squared(self.at()) == 1;
        let tiles = if next_door { vec![goal] } else { path(board, self.at(), goal, toll) };
        let walking: Millis = tiles.iter().filter_map(|&at| board.step_ms(tile_of(board, at))).sum();
        let opening = self
            .unlooted_at(goal)
            .filter(|_| self.is_explored(content, goal))
            .map_or(0, |(_, cache)| opening_ms(content, cache));
        Route { millis: walking + opening, tiles: tiles.into_iter().map(|at| (at, is_watched(at))).collect() }
    }
}

fn search(board: &Board, toll: impl Fn(Point) -> u32) -> Search<impl Fn(Point, usize) -> Option<u32>> {
    let cost = move |at, tile| Some(board.step_ms(tile)? + toll(at));
    let rank = |at: Point| u32::from(at.y) << 8 | u32::from(at.x);
    Search { width: board.width, height: board.height, cost, least_cost: board.quickest_ms, rank }
}

/// The time from each tile to `goal`; `u32::MAX` if there is no way.
pub(super) fn times_to(board: &Board, goal: Point) -> Vec<u32> {
    let times = search(board, |_| 0).costs_to(goal, None).into_iter().enumerate();
    times.map(|(tile, time)| if time < UNREACHED && board.step_ms(tile).is_some() { time } else { u32::MAX }).collect()
}

/// The tiles after `from`, up to and including `to`. `toll` is added to the time of a step onto a tile.
pub(super) fn path(board: &Board, from: Point, to: Point, toll: impl Fn(Point) -> u32) -> Vec<Point> {
    search(board, toll).path(from, to)
}
