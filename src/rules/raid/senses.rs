//! What can be seen from where: circles of sight, and where a monster would notice the squad.

use super::tile_of;
use crate::content::Board;
use crate::rules::Point;
use std::ops::Range;

/// The rows of the tiles that are within `radius` of `centre`.
pub(super) fn circle(board: &Board, centre: Point, radius: i32) -> impl Iterator<Item = (u8, Range<u8>)> {
    let span = |middle: u8, reach: i32, size: u8| {
        (i32::from(middle) - reach).max(0) as u8..(i32::from(middle) + reach + 1).min(size.into()) as u8
    };
    span(centre.y, radius, board.height).map(move |y| {
        let reach = (radius.pow(2) - i32::from(y.abs_diff(centre.y)).pow(2)).isqrt();
        (y, span(centre.x, reach, board.width))
    })
}

/// How far a monster notices the squad on open ground, and how easily the squad is noticed, in percent.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub notice: i32,
    pub loudness: i32,
}

impl Watch {
    /// The square of the distance at which it notices a squad on ground that exposes it by this percentage.
    pub fn reach_squared(self, exposure: i32) -> i32 {
        (i64::from(self.notice * exposure * self.loudness / 100).pow(2) / 10_000).min(1 << 20) as i32
    }

    pub fn notices(self, board: &Board, from: Point, squad: Point) -> bool {
        let exposure = board.exposure(tile_of(board, squad));
        from.distance_squared(squad) <= self.reach_squared(exposure) && in_view(board, from, squad)
    }
}

/// A monster where the squad last saw it.
pub(super) struct Lookout {
    at: Point,
    watch: Watch,
    furthest_squared: i32,
}

impl Lookout {
    pub fn new(board: &Board, at: Point, watch: Watch) -> Self {
        Self { at, watch, furthest_squared: watch.reach_squared(board.most_exposure).max(1) }
    }

    /// Whether it would notice a squad there, or touch it.
    pub fn covers(&self, board: &Board, there: Point) -> bool {
        let distance = self.at.distance_squared(there);
        distance <= self.furthest_squared && (distance <= 1 || self.watch.notices(board, self.at, there))
    }
}

/// Whether nothing that blocks sight lies between two tiles.
fn in_view(board: &Board, from: Point, to: Point) -> bool {
    let (x, y) = (i32::from(from.x), i32::from(from.y));
    let (dx, dy) = (i32::from(to.x) - x, i32::from(to.y) - y);
    let steps = dx.abs().max(dy.abs());
    (1..steps).all(|step| {
        let along = |start: i32, length: i32| ((2 * (start * steps + length * step) + steps) / (2 * steps)) as u8;
        !board.blocks_sight(tile_of(board, Point { x: along(x, dx), y: along(y, dy) }))
    })
}
