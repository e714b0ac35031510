//! A map as it is drawn: what covers each tile, and what stands on it.

use super::{Drawing, Rgb, Scenery};
use crate::rules::Point;
use crate::ui::game::scene::{Xy, noise};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The ground runs on for this many tiles past what is known, under the fog's soft edge.
pub(super) const APRON: i32 = 2;
pub(super) const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Later ones are painted over earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lie {
    Flat,
    Liquid,
    /// A ribbon over the ground beside it.
    Road,
    Raised,
}

pub struct Cover {
    pub color: Rgb,
    pub lie: Lie,
    pub scenery: Scenery,
}

/// A rectangle of tiles, which may reach off the map.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn of_size((width, height): (u8, u8)) -> Self {
        Self { x: 0, y: 0, width: width.into(), height: height.into() }
    }

    pub fn tile(at: Point) -> Self {
        Self { x: at.x.into(), y: at.y.into(), width: 1, height: 1 }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { x: self.x - by, y: self.y - by, width: self.width + 2 * by, height: self.height + 2 * by }
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.width * self.height).map(move |index| (self.x + index % self.width, self.y + index / self.width))
    }

    /// A tile's place among `tiles`.
    pub fn index(self, x: i32, y: i32) -> Option<usize> {
        let (column, row) = (x - self.x, y - self.y);
        ((0..self.width).contains(&column) && (0..self.height).contains(&row))
            .then(|| (row * self.width + column) as usize)
    }

    fn meets(self, other: Self) -> bool {
        (self.x < other.x + other.width && other.x < self.x + self.width)
            && (self.y < other.y + other.height && other.y < self.y + self.height)
    }
}

/// A building. Nothing grows on its plot.
pub struct Fixture {
    pub drawing: Drawing,
    pub plot: Area,
    pub foot: Xy,
    pub stretch: Xy,
}

/// Its covers are places in `Land::covers`.
#[derive(Clone, Copy, Default, Hash)]
pub(super) struct Tile {
    pub own: Option<usize>,
    /// Its own, or a neighbour's under a road or the fog.
    pub ground: Option<usize>,
}

pub struct Land {
    pub(super) size: (u8, u8),
    pub(super) covers: Vec<Cover>,
    /// How far edges stray from the tiles' own, from 0 to 1.
    pub(super) wildness: f64,
    fixtures: Vec<Fixture>,
    tiles: Vec<Tile>,
}

/// Comparing two lands would cost as much as drawing the second.
impl PartialEq for Land {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Land {
    pub fn new(
        size: (u8, u8),
        covers: Vec<Cover>,
        cover_at: &dyn Fn(Point) -> Option<usize>,
        fixtures: Vec<Fixture>,
        wildness: f64,
    ) -> Self {
        let (map, whole) = (Area::of_size(size), Area::of_size(size).grown(APRON));
        let tile = |(x, y)| {
            let own = map.index(x, y).and_then(|_| cover_at(Point { x: x as u8, y: y as u8 }));
            Tile { own, ground: own.filter(|&own| covers[own].lie != Lie::Road) }
        };
        let mut land = Self { size, tiles: whole.tiles().map(tile).collect(), covers, wildness, fixtures };
        for _ in 0..APRON {
            land.tiles = whole.tiles().map(|(x, y)| land.spread_to(x, y)).collect();
        }
        land
    }

    fn spread_to(&self, x: i32, y: i32) -> Tile {
        let (tile, beside) = (self.tile(x, y), SIDES.iter().filter_map(|(dx, dy)| self.tile(x + dx, y + dy).ground));
        Tile { ground: tile.ground.or_else(|| beside.min_by_key(|&cover| self.covers[cover].lie)), ..tile }
    }

    pub(super) fn tile(&self, x: i32, y: i32) -> Tile {
        Area::of_size(self.size).grown(APRON).index(x, y).map(|index| self.tiles[index]).unwrap_or_default()
    }

    pub(super) fn fixtures_in(&self, area: Area) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(move |fixture| fixture.plot.meets(area))
    }

    /// Changes whenever an area would be drawn differently.
    pub(super) fn signature(&self, area: Area) -> u64 {
        let mut hasher = DefaultHasher::new();
        area.tiles().for_each(|(x, y)| self.tile(x, y).hash(&mut hasher));
        self.fixtures_in(area).for_each(|fixture| (&fixture.drawing, fixture.plot).hash(&mut hasher));
        hasher.finish()
    }
}

/// From -1 to 1 each way, and fixed for a tile.
pub(super) fn grain(x: i32, y: i32, salt: u32) -> Xy {
    let key = (x + 512 * y) as u32;
    Xy(noise(key, 2 * salt), noise(key, 2 * salt + 1))
}

pub(super) fn middle(x: i32, y: i32) -> Xy {
    Xy(f64::from(x) + 0.5, f64::from(y) + 0.5)
}
