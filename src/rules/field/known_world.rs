//! What the squad knows of the world, and the time of day.

use super::world::{Site, SiteKind, World};
use crate::content::{Content, Daytime, Ground, Id, Omen, Region, Terrain};
use crate::rules::rng::{Purpose, SeedKey};
use crate::rules::{Action, Point};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct KnownWorld {
    pub(super) world: Arc<World>,
    pub(super) seed: SeedKey,
    /// In an imagined world, the day on which it was imagined and the omen that the player saw then.
    pub(super) seen_omen: Option<(u64, Option<Id<Omen>>)>,
    explored: Vec<bool>,
    /// With the day of each, in order.
    conquered: Vec<(Id<Region>, u64)>,
    /// Tiles walked. It keys encounters, so a revisit rolls afresh.
    pub(super) walked: u64,
    /// Steps since the first dawn. Camping adds to it too.
    pub(super) clock: u64,
}

impl KnownWorld {
    pub fn new(content: &Content, seed: SeedKey) -> Self {
        let world = World::generate(content, seed);
        Self {
            explored: vec![false; world.tiles.len()],
            world: Arc::new(world),
            seed,
            seen_omen: None,
            conquered: Vec::new(),
            walked: 0,
            clock: 0,
        }
    }

    pub(in crate::rules) fn world(&self) -> &World {
        &self.world
    }

    pub fn size(&self) -> (u8, u8) {
        (self.world.width, self.world.height)
    }

    pub fn is_explored(&self, at: Point) -> bool {
        at.x < self.world.width && at.y < self.world.height && self.explored[self.world.index(at)]
    }

    pub fn explored(&self) -> impl Iterator<Item = Point> {
        self.world.points().filter(|&at| self.is_explored(at))
    }

    /// Whether a tile beside this one is unexplored.
    pub fn borders_fog(&self, at: Point) -> bool {
        let (index, width) = (self.world.index(at), usize::from(self.world.width));
        at.x > 0 && !self.explored[index - 1]
            || at.x + 1 < self.world.width && !self.explored[index + 1]
            || at.y > 0 && !self.explored[index - width]
            || at.y + 1 < self.world.height && !self.explored[index + width]
    }

    /// Visits, row by row, each tile that can be reached and is no fortress, with its tag for any time of day.
    pub fn each_open_tile(&self, mut visit: impl FnMut(Point, Id<Terrain>)) {
        let width = usize::from(self.world.width);
        for (y, (explored, tiles)) in (0..).zip(self.explored.chunks(width).zip(self.world.tiles.chunks(width))) {
            for (x, (&is_explored, tile)) in explored.iter().zip(tiles).enumerate() {
                if is_explored && tile.reachable && !tile.is_fortress {
                    visit(Point { x: x as u8, y }, tile.terrain);
                }
            }
        }
    }

    pub fn can_reach(&self, at: Point) -> bool {
        self.is_explored(at) && self.world.tile(at).reachable
    }

    /// An explored tile's tag for any time of day.
    pub fn terrain(&self, at: Point) -> Option<Id<Terrain>> {
        self.is_explored(at).then(|| self.world.terrain(at))
    }

    /// An explored tile's tag now.
    pub fn tag(&self, content: &Content, at: Point) -> Option<Id<Terrain>> {
        self.is_explored(at).then(|| self.world.tag(content, at, self.daytime(content)))
    }

    /// The sites discovered so far.
    pub fn sites(&self) -> impl Iterator<Item = &Site> {
        self.world.sites.iter().filter(|site| self.is_explored(site.at))
    }

    pub fn site_at(&self, at: Point) -> Option<&Site> {
        self.sites().find(|site| site.at == at)
    }

    /// Any discovered site can be travelled to, except a fortress.
    pub fn can_travel_to(&self, at: Point) -> bool {
        self.can_reach(at) && self.site_at(at).is_some_and(|site| site.kind != SiteKind::Fortress)
    }

    pub(in crate::rules) fn travels(&self) -> impl Iterator<Item = Action> {
        self.sites().map(|site| Action::Travel { x: site.at.x, y: site.at.y })
    }

    pub fn is_conquered(&self, region: Id<Region>) -> bool {
        self.conquered.iter().any(|&(taken, _)| taken == region)
    }

    pub fn conquests(&self) -> i32 {
        self.conquered.len() as i32
    }

    /// Each region taken, with the day on which it was.
    pub fn conquered(&self) -> &[(Id<Region>, u64)] {
        &self.conquered
    }

    /// Says whether it is the first time.
    pub(in crate::rules) fn conquer(&mut self, content: &Content, region: Id<Region>) -> bool {
        let first = !self.is_conquered(region);
        self.conquered.extend(first.then_some((region, self.day(content))));
        first
    }

    /// Today's timed event.
    pub fn omen(&self, content: &Content) -> Option<Id<Omen>> {
        let day = Some(self.day(content)).filter(|&day| day > 1)?;
        if let Some((_, omen)) = self.seen_omen.filter(|&(seen_on, _)| seen_on == day) {
            return omen;
        }
        self.seed
            .stream(Purpose::Omen, 0, day)
            .weighted(content.omens.iter().map(|(id, omen)| (id, omen.weight as u64)))
    }

    fn day_length(content: &Content) -> u64 {
        (content.settings.day_steps + content.settings.night_steps) as u64
    }

    /// Counting from 1.
    pub fn day(&self, content: &Content) -> u64 {
        self.clock / Self::day_length(content) + 1
    }

    pub fn daytime(&self, content: &Content) -> Daytime {
        if self.clock % Self::day_length(content) < content.settings.day_steps as u64 {
            Daytime::Day
        } else {
            Daytime::Night
        }
    }

    /// The steps of today that are gone, and all that it has.
    pub fn hour(&self, content: &Content) -> (u64, u64) {
        (self.clock % Self::day_length(content), Self::day_length(content))
    }

    pub(in crate::rules) fn sleep_until_dawn(&mut self, content: &Content) {
        self.wake_on(content, self.day(content) + 1);
    }

    pub(in crate::rules) fn wake_on(&mut self, content: &Content, day: u64) {
        self.clock = (day - 1) * Self::day_length(content);
    }

    /// The sites that `look_around` would discover.
    pub(super) fn hidden_sites_in_sight(&self, from: Point, sight: i32) -> Vec<Site> {
        let is_in_sight = |site: &&Site| site.at.distance_squared(from) <= sight * (sight + 1);
        self.world.sites.iter().filter(|site| is_in_sight(site) && !self.is_explored(site.at)).copied().collect()
    }

    pub(in crate::rules) fn look_around(&mut self, from: Point, sight: i32) {
        for dy in -sight..sight + 1 {
            let reach = (sight * (sight + 1) - dy * dy).isqrt();
            let [left, right] =
                [-reach, reach].map(|dx| (i32::from(from.x) + dx).clamp(0, i32::from(self.world.width) - 1));
            if let Some(start) = self.world.point(left, i32::from(from.y) + dy) {
                self.explored[self.world.index(start)..][..=(right - left) as usize].fill(true);
            }
        }
    }

    /// The path with the fewest encounters to expect. It keeps to explored tiles where it can, and off other fortresses.
    pub fn route(&self, content: &Content, from: Point, to: Point) -> Vec<Point> {
        const STEP: u32 = 5;
        const UNEXPLORED: u32 = 200;
        let world = &self.world;
        if from.distance_squared(to) == 1 {
            return vec![to];
        }
        let walkable = content.terrain.rows().iter().filter(|tag| content.biomes[tag.biome].ground != Ground::Blocked);
        let least_risk = walkable.fold(UNEXPLORED, |least, tag| least.min(tag.rate as u32));
        world.path(from, to, STEP + least_risk, |at, index| {
            let tile = world.tiles[index];
            let risk = if self.explored[index] { content.terrain[tile.terrain].rate as u32 } else { UNEXPLORED };
            (tile.reachable && (at == to || !tile.is_fortress)).then_some(STEP + risk)
        })
    }
}
