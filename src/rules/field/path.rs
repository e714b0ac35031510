//! Cheapest paths over the tiles.

use super::world::{Point, World};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl World {
    /// The tiles after `from`, up to and including `to`. `cost` prices a step onto a tile, or forbids it.
    pub(super) fn path(&self, from: Point, to: Point, cost: impl Fn(Point) -> Option<u32>) -> Vec<Point> {
        let mut best: Vec<(u32, Point)> = vec![(u32::MAX, from); self.tiles.len()];
        best[self.index(from)].0 = 0;
        // Ties go to the tile nearer the goal, which makes straight-looking lines of equal-cost paths.
        let mut frontier = BinaryHeap::from([Reverse((0, 0, from))]);
        while let Some(Reverse((spent, _, at))) = frontier.pop() {
            if at == to {
                let mut path: Vec<Point> = std::iter::successors(Some(to), |&at| Some(best[self.index(at)].1))
                    .take_while(|&at| at != from)
                    .collect();
                path.reverse();
                return path;
            }
            if spent > best[self.index(at)].0 {
                continue;
            }
            for next in self.neighbours(at) {
                if let Some(total) =
                    cost(next).map(|step| spent + step).filter(|&total| total < best[self.index(next)].0)
                {
                    best[self.index(next)] = (total, at);
                    frontier.push(Reverse((total, next.distance_squared(to), next)));
                }
            }
        }
        Vec::new()
    }
}
