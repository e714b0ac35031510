//! Builds a world from a seed: patches of biome, then sites, then the roads that join them.

use super::imagine::Explored;
use super::world::{Site, SiteKind, Tile, World};
use crate::content::{Content, Daytime, Ground, Id, Region, Terrain};
use crate::rules::Point;
use crate::rules::rng::{Purpose, SeedKey, Stream};
use std::hint::select_unpredictable;

/// Sites keep this far from the edge, so that there is land around them.
const MARGIN: i32 = 2;
/// How many tiles a fortress stands from its region's centre.
const FORTRESS_RING: std::ops::RangeInclusive<i32> = 6 * 6..=8 * 8;

/// And an outpost site from a ruin, so that its circle can reach it.
const OUTPOST_RING: std::ops::RangeInclusive<i32> = 3 * 3..=5 * 5;
/// No lake or peak is centred this near a region's centre, so that a squad starts in the open.
const CLEARING: i32 = 5 * 5;
/// Worse than any other fault of a place for a site: the squad has seen that none is there.
const SEEN_BARE: i32 = 1_000_000;

struct Builder<'a> {
    content: &'a Content,
    stream: Stream,
    explored: Explored<'a>,
    world: World,
}

impl World {
    pub fn generate(content: &Content, seed: SeedKey) -> Self {
        Self::generate_around(content, seed, Explored::default())
    }

    /// Explored tiles and sites stay as they are, and whatever is missing goes under the fog.
    pub(super) fn generate_around(content: &Content, seed: SeedKey, explored: Explored) -> Self {
        let (width, height) = (content.settings.world_width as u8, content.settings.world_height as u8);
        let world = Self { width, height, sites: Vec::new(), tiles: Vec::new() };
        let mut builder = Builder { content, stream: seed.stream(Purpose::World, 0, 0), explored, world };
        builder.place_centres();
        builder.lay_patches();
        builder.place_fortresses();
        builder.build_roads();
        builder.flood();
        builder.join_explored_ground();
        builder.place_ruins_and_outposts();
        builder.world
    }

    /// The academy or waystone at the heart of a region.
    pub fn centre(&self, region: Id<Region>) -> Point {
        self.sites.iter().find(|site| site.region == region).unwrap_or(&self.sites[0]).at
    }
}

impl Builder<'_> {
    fn place_centres(&mut self) {
        for region in self.content.regions_in_order() {
            let row = &self.content.regions[region];
            let mut along = |percent: i32, size: u8| {
                (percent * i32::from(size) / 100 + self.stream.between(-1, 1))
                    .clamp(MARGIN, i32::from(size) - 1 - MARGIN) as u8
            };
            let at = Point { x: along(row.x, self.world.width), y: along(row.y, self.world.height) };
            let kind =
                if region == self.content.settings.start_region { SiteKind::Academy } else { SiteKind::Waystone };
            let in_fog = || {
                self.world
                    .points()
                    .filter(|&tile| self.explored.tile(tile).is_none())
                    .min_by_key(|tile| tile.distance_squared(at))
            };
            let at = match self.explored.site(kind, region, 0) {
                Some(site) => site.at,
                None => self.explored.tile(at).and_then(|_| in_fog()).unwrap_or(at),
            };
            self.world.sites.push(Site { kind, at, region });
        }
    }

    fn tags(&self, region: Id<Region>) -> impl Iterator<Item = (Id<Terrain>, &Terrain)> + Clone {
        self.content.terrain.iter().filter(move |(_, tag)| tag.region == region && tag.time == Daytime::Any)
    }

    /// Scatters one point in each square of a coarse grid. Every tile takes the biome of the nearest.
    fn lay_patches(&mut self) {
        let (content, size) = (self.content, self.content.settings.patch_size);
        let (columns, rows) = (i32::from(self.world.width) / size + 1, i32::from(self.world.height) / size + 1);
        let mut patches: Vec<(Point, Id<Terrain>)> = Vec::new();
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let mut within = |square: i32| (square * size + self.stream.between(0, size - 1)) as u8;
            let at = Point { x: within(column), y: within(row) };
            let centre = *self
                .world
                .sites
                .iter()
                .min_by_key(|site| site.at.distance_squared(at))
                .expect("every table has a row");
            let fits = |tag: &Terrain| {
                content.biomes[tag.biome].ground != Ground::Blocked || centre.at.distance_squared(at) > CLEARING
            };
            let tags = content.terrain.iter().filter(|(_, tag)| tag.region == centre.region && fits(tag));
            let shares = tags.map(|(id, tag)| (id, tag.share as u64));
            patches.push((at, self.stream.weighted(shares).expect("the table check gives every region a share")));
        }
        let nearest = |at: Point| {
            let near = |centre: u8, count: i32| {
                (i32::from(centre) / size - 1).max(0)..(i32::from(centre) / size + 2).min(count)
            };
            let (mut least, mut terrain) = (i32::MAX, patches[0].1);
            let across = near(at.x, columns);
            for row in near(at.y, rows) {
                for column in across.clone() {
                    let patch = patches[(row * columns + column) as usize];
                    let distance = patch.0.distance_squared(at);
                    (least, terrain) = select_unpredictable(distance < least, (distance, patch.1), (least, terrain));
                }
            }
            terrain
        };
        let tiles = self.world.points().map(|at| Tile {
            terrain: self.explored.tile(at).map_or_else(|| nearest(at), |tile| tile.terrain),
            reachable: false,
            is_fortress: false,
        });
        self.world.tiles = tiles.collect();
    }

    fn region_at(&self, at: Point) -> Id<Region> {
        self.content.terrain[self.world.terrain(at)].region
    }

    /// A seeded tile among those with the lowest `penalty`, never on or beside a site. Lying outside `region` adds `abroad`.
    fn find_ground(&mut self, region: Id<Region>, abroad: i32, penalty: impl Fn(&Self, Point) -> i32) -> Point {
        let world = &self.world;
        let mut crowding = vec![0; world.tiles.len()];
        for site in &world.sites {
            for dy in -2..=2 {
                for dx in -2..=2 {
                    if let Some(at) = world.point(i32::from(site.at.x) + dx, i32::from(site.at.y) + dy) {
                        crowding[world.index(at)] += 100 * (9 - dx * dx - dy * dy);
                    }
                }
            }
        }
        let tags = self.content.terrain.rows();
        let foreignness: Vec<i32> = tags.iter().map(|tag| abroad * i32::from(tag.region != region)).collect();
        let (mut least, mut best) = (i32::MAX, Vec::with_capacity(64));
        for y in MARGIN as u8..world.height - MARGIN as u8 {
            let row =
                world.index(Point { x: MARGIN as u8, y })..world.index(Point { x: world.width - MARGIN as u8, y });
            for (x, (tile, crowding)) in (MARGIN as u8..).zip(world.tiles[row.clone()].iter().zip(&crowding[row])) {
                let (at, score) = (Point { x, y }, crowding + foreignness[tile.terrain.index()]);
                if score > least {
                    continue;
                }
                let score = score + penalty(self, at) + self.explored.tile(at).map_or(0, |_| SEEN_BARE);
                if score < least {
                    least = score;
                    best.clear();
                }
                if score == least {
                    best.push(at);
                }
            }
        }
        self.stream.pick(&best).expect("the smallest world has tiles inside its margin")
    }

    fn place_fortresses(&mut self) {
        for Site { region, at: centre, .. } in self.world.sites.clone() {
            let penalty = |_: &Self, at: Point| i32::from(!FORTRESS_RING.contains(&at.distance_squared(centre)));
            let at = self
                .explored
                .site(SiteKind::Fortress, region, 0)
                .map_or_else(|| self.find_ground(region, 2, penalty), |site| site.at);
            let index = self.world.index(at);
            self.world.tiles[index].is_fortress = true;
            self.world.sites.push(Site { kind: SiteKind::Fortress, at, region });
        }
    }

    /// Puts them off the road, on ground that can be walked to. The first ruin of each region is in sight of its centre.
    fn place_ruins_and_outposts(&mut self) {
        let content = self.content;
        for region in content.regions_in_order() {
            let (row, centre) = (&content.regions[region], self.world.centre(region));
            let place = |builder: &mut Self, kind: SiteKind, nth: usize, suits: &dyn Fn(Point) -> bool| {
                if let Some(site) = builder.explored.site(kind, region, nth) {
                    builder.world.sites.push(site);
                    return site.at;
                }
                let at = builder.find_ground(region, 4, |builder, at| {
                    let (tile, ground) = (builder.world.tile(at), builder.world.ground(content, at));
                    100_000 * i32::from(!tile.reachable) + 2 * i32::from(!suits(at)) + i32::from(ground == Ground::Road)
                });
                if builder.world.sites.iter().all(|site| site.at != at) {
                    builder.world.sites.push(Site { kind, at, region });
                }
                at
            };
            let in_sight = |at: Point| at.distance_squared(centre) <= content.settings.sight.pow(2);
            let near = |at: Point| at.distance_squared(centre) <= 2 * FORTRESS_RING.end();
            let ruins: Vec<Point> = (0..row.ruin_sites)
                .map(|index| {
                    place(self, SiteKind::Ruin, index as usize, &|at| near(at) && in_sight(at) == (index == 0))
                })
                .collect();
            for index in 0..row.outpost_sites as usize {
                let ruin = ruins.iter().rev().nth(index).copied().unwrap_or(centre);
                place(self, SiteKind::Outpost, index, &|at| OUTPOST_RING.contains(&at.distance_squared(ruin)));
            }
        }
    }

    fn pave(&mut self, at: Point, region: Id<Region>) {
        if self.explored.tile(at).is_some() {
            return;
        }
        let road =
            self.tags(region).find(|(_, tag)| self.content.biomes[tag.biome].ground == Ground::Road).map(|(id, _)| id);
        let index = self.world.index(at);
        self.world.tiles[index].terrain = road.expect("the table check gives every region a road");
    }

    /// Joins the regions in order of difficulty, and each fortress to its region's centre.
    fn build_roads(&mut self) {
        const ROAD: u32 = 2;
        const CROSSING: u32 = 24;
        let roughness: Vec<u32> = self.world.points().map(|_| 3 + self.stream.below(7)).collect();
        let (fortresses, centres): (Vec<Site>, Vec<Site>) =
            self.world.sites.iter().partition(|site| site.kind == SiteKind::Fortress);
        let highways = centres.windows(2).map(|pair| (pair[0].at, pair[1].at));
        let spurs = centres.iter().zip(&fortresses).map(|(centre, fortress)| (centre.at, fortress.at));
        for (from, to) in highways.chain(spurs) {
            let world = &self.world;
            let road = world.path(from, to, ROAD, |at, index| {
                let cost = match world.ground(self.content, at) {
                    Ground::Road => ROAD,
                    _ if self.explored.tile(at).is_some() => 10 * CROSSING,
                    Ground::Open => roughness[index],
                    Ground::Blocked => CROSSING,
                };
                (at == to || !world.tile(at).is_fortress).then_some(cost)
            });
            road.into_iter().for_each(|at| self.pave(at, self.region_at(at)));
        }
        for site in self.world.sites.clone() {
            self.pave(site.at, site.region);
        }
    }

    /// Marks what can be walked to. A fortress can be entered but not crossed.
    fn flood(&mut self) {
        let mut frontier = vec![self.hub()];
        self.world.tiles.iter_mut().for_each(|tile| tile.reachable = false);
        while let Some(at) = frontier.pop() {
            let index = self.world.index(at);
            let is_open = || {
                self.explored
                    .tile(at)
                    .map_or_else(|| self.world.ground(self.content, at) != Ground::Blocked, |tile| tile.reachable)
            };
            if !self.world.tiles[index].reachable && is_open() {
                self.world.tiles[index].reachable = true;
                if !self.world.tiles[index].is_fortress {
                    frontier.extend(self.world.neighbours(at));
                }
            }
        }
    }

    /// A tile that the squad can stand on.
    fn hub(&self) -> Point {
        let is_walkable = |&at: &Point| self.explored.tile(at).is_some_and(|tile| tile.reachable && !tile.is_fortress);
        self.world.points().find(is_walkable).unwrap_or(self.world.sites[0].at)
    }

    /// Cuts a road through the fog to each site, and each tile known to be in reach, that the new land shuts off.
    fn join_explored_ground(&mut self) {
        let in_reach = self.world.points().filter(|&at| self.explored.tile(at).is_some_and(|tile| tile.reachable));
        let goals: Vec<Point> = in_reach.chain(self.world.sites.iter().map(|site| site.at)).collect();
        for goal in goals {
            if self.world.tile(goal).reachable || self.explored.tile(self.hub()).is_none() {
                continue;
            }
            let road = self.world.path(self.hub(), goal, 1, |at, _| {
                let (tile, is_open) = (self.world.tile(at), self.explored.tile(at).is_none_or(|tile| tile.reachable));
                (is_open && (at == goal || !tile.is_fortress)).then_some(if tile.reachable { 1 } else { 10 })
            });
            for at in road {
                if self.world.ground(self.content, at) == Ground::Blocked {
                    self.pave(at, self.region_at(at));
                }
            }
            self.flood();
        }
    }
}
