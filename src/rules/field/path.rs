//! Cheapest paths over the tiles.

use super::World;
use crate::rules::Point;
use crate::rules::search::Search;

impl World {
    /// The tiles after `from`, up to and including `to`. `cost` prices a step onto a tile, at `least_cost` or more, or forbids it.
    pub(super) fn path(
        &self,
        from: Point,
        to: Point,
        least_cost: u32,
        cost: impl Fn(Point, usize) -> Option<u32>,
    ) -> Vec<Point> {
        Search { width: self.width, height: self.height, cost, least_cost, rank: Point::key }.path(from, to)
    }
}
