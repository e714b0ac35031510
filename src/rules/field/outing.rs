//! One outing in the field: where the squad stands, and what a step brings.

use super::KnownWorld;
use super::play::Waiting;
use super::spawn::{encounter_rate, roll_garrison, roll_group};
use crate::content::{Content, Id, Perk, Region, Terrain};
use crate::rules::Point;
use crate::rules::action::Refusal;
use crate::rules::combat::Encounter;
use crate::rules::party::Party;
use crate::rules::rng::{Purpose, SeedKey, Stream};

#[derive(Clone, Debug)]
pub struct Field {
    pub(in crate::rules) known_world: KnownWorld,
    at: Point,
    came_from: Point,
    pub(super) camps_left: i32,
    goal: Option<Id<Region>>,
    /// The regions whose fortress wins the outing.
    pub(super) decisive: Vec<Id<Region>>,
    /// What the squad's rank adds to the encounter rate, in percent.
    rank_rate: i32,
    set_out_on: u64,
    /// The day at whose dawn the squad must go home: its food is gone, or the dragon wakes.
    pub(in crate::rules) recall_day: Option<u64>,
    pub(super) waiting: Waiting,
}

impl Field {
    pub(in crate::rules) fn new(
        content: &Content,
        mut known_world: KnownWorld,
        at: Point,
        merit: i32,
        decisive: Vec<Id<Region>>,
    ) -> Self {
        known_world.look_around(at, content.settings.sight);
        Self {
            set_out_on: known_world.day(content),
            recall_day: None,
            known_world,
            at,
            came_from: at,
            camps_left: content.settings.field_camps,
            goal: None,
            decisive,
            rank_rate: content.rank_at(merit).rate_percent,
            waiting: Waiting::Explore,
        }
    }

    pub(in crate::rules) fn direct(content: &Content, seed: SeedKey, region: Id<Region>) -> Self {
        let known_world = KnownWorld::new(content, seed);
        let centre = known_world.world().centre(region);
        let decisive = vec![region, content.last_region()];
        Self { goal: Some(region), ..Self::new(content, known_world, centre, 0, decisive) }
    }

    pub fn known_world(&self) -> &KnownWorld {
        &self.known_world
    }

    pub fn at(&self) -> Point {
        self.at
    }

    /// In a direct outing, the region whose fortress is to be taken.
    pub fn goal(&self) -> Option<Id<Region>> {
        self.goal
    }

    pub fn came_from(&self) -> Point {
        self.came_from
    }

    pub fn days_out(&self, content: &Content) -> u64 {
        self.known_world.day(content) - self.set_out_on
    }

    /// The outing's own camps, and one more for each camping supply found.
    pub(in crate::rules) fn camps_left(&self, content: &Content, party: &Party) -> i32 {
        self.camps_left + party.stash.count(content.settings.camp_item)
    }

    /// What rank and items add to the encounter rate, in percent.
    pub(in crate::rules) fn rate_modifiers(&self, content: &Content, party: &Party) -> [i32; 2] {
        let perks = party.perks(content);
        [self.rank_rate, perks.get(Perk::Lure) - perks.get(Perk::Stealth)]
    }

    pub fn tag(&self, content: &Content) -> Id<Terrain> {
        self.known_world.world().tag(content, self.at, self.known_world.daytime(content))
    }

    pub fn region(&self, content: &Content) -> Id<Region> {
        content.terrain[self.known_world.world().terrain(self.at)].region
    }

    /// The chance of an encounter on a tag today, given the squad's own modifiers.
    pub(in crate::rules) fn rate(&self, content: &Content, tag: Id<Terrain>, squad_modifier: i32) -> i32 {
        let omen = self.known_world.omen(content).map_or(0, |omen| content.omens[omen].rate_percent);
        encounter_rate(content, tag, squad_modifier + omen)
    }

    pub(super) fn check_walk(&self, goal: Point) -> Result<Point, Refusal> {
        if goal == self.at {
            return Err(Refusal::AlreadyThere);
        }
        self.known_world.can_reach(goal).then_some(goal).ok_or(Refusal::NoPath)
    }

    pub(super) fn stream(&self, seed: SeedKey, purpose: Purpose) -> Stream {
        seed.stream(purpose, self.at.key(), self.known_world.walked)
    }

    /// Until the squad must go home, counting today.
    pub fn days_left(&self, content: &Content) -> Option<i32> {
        self.recall_day.map(|day| day.saturating_sub(self.known_world.day(content)) as i32)
    }

    pub(super) fn is_recalled(&self, content: &Content) -> bool {
        self.days_left(content) == Some(0)
    }

    /// Moves to a tile, which takes its biome's steps of the clock, and one for each tile between.
    pub(super) fn go(&mut self, content: &Content, to: Point, sight: i32) {
        let between = (self.at.x.abs_diff(to.x) + self.at.y.abs_diff(to.y)).saturating_sub(1);
        let biome = &content.biomes[content.terrain[self.known_world.world().terrain(to)].biome];
        self.known_world.clock += u64::from(between) + biome.steps as u64;
        self.known_world.walked += 1;
        self.came_from = std::mem::replace(&mut self.at, to);
        self.known_world.look_around(to, sight);
    }

    /// Whether a garrison holds this tile.
    pub(super) fn is_at_fortress(&self, content: &Content) -> bool {
        self.known_world.world().tile(self.at).is_fortress
            && !(content.switches.taken_fortresses_stay_empty && self.known_world.is_conquered(self.region(content)))
    }

    /// Nobody stays in a fortress that is held, whether they won or ran.
    pub(super) fn leave_fortress(&mut self, content: &Content) {
        if self.is_at_fortress(content) {
            std::mem::swap(&mut self.at, &mut self.came_from);
        }
    }

    /// Reads the tile's tag, looks up its table, and rolls against `rate`.
    pub(super) fn roll(&self, content: &Content, seed: SeedKey, rate: i32) -> Option<Encounter> {
        let (tag, mut stream) = (self.tag(content), self.stream(seed, Purpose::Encounter));
        if self.is_at_fortress(content) {
            return Some(roll_garrison(content, &content.regions[self.region(content)], tag, &mut stream));
        }
        (stream.between(0, 9999) < rate).then(|| roll_group(content, tag, &mut stream))
    }
}
