//! Cheapest ways over a grid of tiles, for the field and for raids.

use super::Point;

pub(super) const UNREACHED: u32 = 1 << 31;

pub(super) struct Search<C> {
    pub width: u8,
    pub height: u8,
    /// Prices a step onto a tile, given also by its index, or forbids it.
    pub cost: C,
    /// No step costs less. It must be above 0, and the nearer the truth the fewer tiles are searched.
    pub least_cost: u32,
    /// Orders tiles that tie in every other way.
    pub rank: fn(Point) -> u32,
}

/// A tile to go on from, the cost from there to the goal, and the least that a whole way through it can cost.
#[derive(Clone, Copy)]
struct Lead {
    at: Point,
    left: u32,
    bound: u32,
}

impl<C: Fn(Point, usize) -> Option<u32>> Search<C> {
    fn index(&self, at: Point) -> usize {
        usize::from(at.y) * usize::from(self.width) + usize::from(at.x)
    }

    #[inline(always)]
    fn each_neighbour(&self, at @ Point { x, y }: Point, mut visit: impl FnMut(Point, usize)) {
        let (tile, width) = (self.index(at), usize::from(self.width));
        if y > 0 {
            visit(Point { x, y: y - 1 }, tile - width);
        }
        if x > 0 {
            visit(Point { x: x - 1, y }, tile - 1);
        }
        if x + 1 < self.width {
            visit(Point { x: x + 1, y }, tile + 1);
        }
        if y + 1 < self.height {
            visit(Point { x, y: y + 1 }, tile + width);
        }
    }

    /// The tiles after `from`, up to and including `to`; none if there is no way.
    pub fn path(&self, from: Point, to: Point) -> Vec<Point> {
        // From the goal outward, since goals are often dear to come near, and a search toward one would try all else first.
        let left = self.costs_to(to, Some(from));
        if left[self.index(from)] == UNREACHED {
            return Vec::new();
        }
        let before = self.preferred_steps(&left, from, to);
        let back = std::iter::successors(Some(to), |&at| Some(before[self.index(at)]));
        let mut path = Vec::with_capacity(32);
        path.extend(back.take_while(|&at| at != from));
        path.reverse();
        path
    }

    /// For each tile on a cheapest way, the tile before it. Ties go to the one nearer the goal, which makes
    /// straight-looking lines of equal-cost paths.
    fn preferred_steps(&self, left: &[u32], from: Point, to: Point) -> Vec<Point> {
        let preference = |at: Point| (at.distance_squared(to), (self.rank)(at));
        let (mut before, mut ahead) = ([from].repeat(left.len()), Vec::with_capacity(32));
        ahead.push(from);
        while let Some(at) = ahead.pop() {
            let left_here = left[self.index(at)];
            self.each_neighbour(at, |next, tile| {
                let is_on_the_way = left[tile] < left_here && (self.cost)(next, tile) == Some(left_here - left[tile]);
                if is_on_the_way && before[tile] == from {
                    before[tile] = at;
                    ahead.push(next);
                } else if is_on_the_way && preference(at) < preference(before[tile]) {
                    before[tile] = at;
                }
            });
        }
        before
    }

    /// For each tile, row by row, the cost of going from there to `goal`. With a `start` it is an A* search, which is
    /// sure only of the tiles on the cheapest ways from there.
    ///
    /// Leads are followed a band of bounds at a time, in no order within it, which costs less than keeping a heap.
    pub fn costs_to(&self, goal: Point, start: Option<Point>) -> Vec<u32> {
        let mut best = vec![UNREACHED; usize::from(self.width) * usize::from(self.height)];
        best[self.index(goal)] = 0;
        let (from, least_cost) = start.map_or((goal, 0), |start| (start, self.least_cost));
        let gap = |one: u8, other: u8| (i32::from(one) - i32::from(other)).unsigned_abs();
        let at_least = |at: Point| least_cost * (gap(at.x, from.x) + gap(at.y, from.y));
        let (mut band, mut later) = (Vec::with_capacity(64), Vec::with_capacity(64));
        later.push(Lead { at: goal, left: 0, bound: at_least(goal) });
        let mut band_start = at_least(goal);
        // Ways as cheap as the start's are still followed, since one of them may be preferred.
        while !later.is_empty() && start.is_none_or(|start| band_start <= best[self.index(start)]) {
            let (band_end, mut place) = (band_start + self.least_cost, 0);
            band_start = UNREACHED;
            while let Some(lead) = later.get(place) {
                if lead.bound < band_end {
                    band.push(later.swap_remove(place));
                } else {
                    (band_start, place) = (band_start.min(lead.bound), place + 1);
                }
            }
            let mut followed = 0;
            while let Some(&Lead { at, left, .. }) = band.get(followed) {
                followed += 1;
                let step = (left == best[self.index(at)]).then(|| (self.cost)(at, self.index(at)));
                let Some(left) = step.flatten().map(|step| left + step) else { continue };
                self.each_neighbour(at, |at, tile| {
                    if left < best[tile] {
                        best[tile] = left;
                        let bound = left + at_least(at);
                        if bound < band_end {
                            band.push(Lead { at, left, bound });
                        } else {
                            band_start = band_start.min(bound);
                            later.push(Lead { at, left, bound });
                        }
                    }
                });
            }
            band.clear();
        }
        best
    }
}
