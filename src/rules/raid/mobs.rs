//! Monsters on the map: they keep a post or walk a route, notice the squad, chase it, and give up at their leash.

use super::route::path;
use super::senses::Watch;
use crate::content::{Board, Content, Id, MapModule, Monster, MonsterGroup};
use crate::rules::Point;
use crate::rules::combat::{Enemy, Millis};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Chasing,
    /// It has given up, and notices nothing until it is back.
    Returning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mob {
    pub module: Id<MapModule>,
    pub group: Id<MonsterGroup>,
    pub enemy: Enemy,
    /// The pin that it was drawn for, which also names it.
    pub pin: Point,
    pub at: Point,
    pub mood: Mood,
    /// Where the squad last saw it.
    pub seen_at: Option<Point>,
    /// Its mood at that time.
    pub seen_mood: Mood,
    /// A patrol's waypoints, walked in a loop.
    pub route: Arc<[Point]>,
    /// Where its leash is tied: its pin, or the tile on which a patrol began the chase.
    post: Point,
    next_waypoint: usize,
    /// The tiles still to walk, last first.
    plan: Vec<Point>,
    /// Time that it has yet to spend on steps.
    saved_ms: Millis,
}

/// A monster as the squad last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenMob<'a> {
    pub group: Id<MonsterGroup>,
    pub monster: Id<Monster>,
    pub level: i32,
    pub pin: Point,
    pub route: &'a [Point],
    pub at: Point,
    pub mood: Mood,
}

impl Mob {
    pub(super) fn as_seen(&self) -> Option<SeenMob<'_>> {
        let Self { group, enemy: Enemy { monster, level, .. }, pin, .. } = *self;
        Some(SeenMob { group, monster, level, pin, route: &self.route, at: self.seen_at?, mood: self.seen_mood })
    }

    pub(super) fn new(
        module: Id<MapModule>,
        group: Id<MonsterGroup>,
        enemy: Enemy,
        pin: Point,
        route: &[Point],
    ) -> Self {
        let (mood, route, plan) = (Mood::Calm, route.into(), Vec::new());
        Self {
            module,
            group,
            enemy,
            pin,
            at: pin,
            mood,
            seen_at: None,
            seen_mood: mood,
            route,
            post: pin,
            next_waypoint: 0,
            plan,
            saved_ms: 0,
        }
    }

    /// The same monster in the same place, with the growth that was drawn for another.
    pub(super) fn with_dice_of(&self, other: &Self) -> Self {
        Self { enemy: other.enemy, ..self.clone() }
    }

    /// How it notices a squad that is `loudness` percent as easy to notice as usual.
    pub(super) fn watch(&self, content: &Content, loudness: i32) -> Watch {
        Watch { notice: content.monster_groups[self.group].notice, loudness }
    }

    pub(super) fn touches(&self, squad: Point) -> bool {
        self.at.distance_squared(squad) <= 1
    }

    pub(super) fn alert(&mut self) {
        if self.mood == Mood::Calm {
            (self.post, self.saved_ms) = (self.at, 0);
        }
        self.mood = Mood::Chasing;
    }

    pub(super) fn keeps_its_post(&self) -> bool {
        self.mood == Mood::Calm && self.route.is_empty()
    }

    pub(super) fn pass_time(&mut self, content: &Content, board: &Board, squad: Point, span: Millis) {
        let settings = &content.settings;
        let pace = if self.mood == Mood::Calm { settings.patrol_ms } else { settings.chase_ms } as Millis;
        self.saved_ms += span;
        if self.mood == Mood::Chasing {
            self.plan.clear();
        }
        while self.saved_ms >= pace && !self.touches(squad) {
            self.saved_ms -= pace;
            self.step(content, board, squad);
        }
        self.saved_ms %= pace;
    }

    fn step(&mut self, content: &Content, board: &Board, squad: Point) {
        if self.mood == Mood::Calm && self.route.get(self.next_waypoint) == Some(&self.at) {
            self.next_waypoint = (self.next_waypoint + 1) % self.route.len();
        }
        if self.plan.is_empty() {
            let goal = match self.mood {
                Mood::Chasing => squad,
                Mood::Returning => self.post,
                Mood::Calm => self.route.get(self.next_waypoint).copied().unwrap_or(self.at),
            };
            self.plan = path(board, self.at, goal, |_| 0);
            self.plan.reverse();
        }
        let next = self.plan.pop().unwrap_or(self.at);
        if self.mood == Mood::Chasing
            && next.distance_squared(self.post) > content.monster_groups[self.group].leash.pow(2)
        {
            self.plan.clear();
            self.mood = Mood::Returning;
        } else {
            self.at = next;
        }
        if self.mood == Mood::Returning && self.at == self.post {
            self.mood = Mood::Calm;
        }
    }
}
