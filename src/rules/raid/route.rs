//! Paths over a raid's map, and lines of sight.

use super::{point_of, tile_of};
use crate::content::{Board, Content};
use crate::rules::combat::Millis;
use crate::rules::field::Point;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The tiles after the squad's, each with whether a known monster would notice the squad there.
    pub tiles: Vec<(Point, bool)>,
    /// Walking it, and opening whatever lies at its end.
    pub millis: Millis,
}

/// For each tile, the cheapest way from `from` to it, searched until `goal` is reached. Each entry is a cost and the tile before.
fn search(board: &Board, from: usize, goal: Option<usize>, cost: impl Fn(usize, usize) -> u32) -> Vec<(u32, u16)> {
    let mut best = vec![(u32::MAX, from as u16); board.tiles()];
    best[from].0 = 0;
    // Ties go to the tile nearer the goal, which makes straight-looking lines of equal-cost paths.
    let remaining = |tile| goal.map_or(0, |goal| point_of(board, tile).distance_squared(point_of(board, goal)));
    let mut frontier = BinaryHeap::from([Reverse((0, 0, from as u16))]);
    while let Some(Reverse((spent, _, tile))) = frontier.pop() {
        let tile = usize::from(tile);
        if Some(tile) == goal {
            break;
        }
        for next in board.neighbours(tile).filter(|_| spent == best[tile].0).collect::<arrayvec::ArrayVec<usize, 4>>() {
            let total = spent + cost(tile, next);
            if total < best[next].0 {
                best[next] = (total, tile as u16);
                frontier.push(Reverse((total, remaining(next), next as u16)));
            }
        }
    }
    best
}

/// The time from each tile to `goal`; `u32::MAX` if there is no way.
pub(super) fn times_to(board: &Board, goal: Point) -> Vec<u32> {
    // The search runs backwards, so a step is priced by the tile that it leaves.
    search(board, tile_of(board, goal), None, |tile, _| board.step_ms(tile).unwrap_or(0))
        .into_iter()
        .map(|(time, _)| time)
        .collect()
}

/// The tiles after `from`, up to and including `to`. `toll` is added to the time of a step onto a tile.
pub(super) fn path(board: &Board, from: Point, to: Point, toll: impl Fn(usize) -> u32) -> Vec<Point> {
    let (from, to) = (tile_of(board, from), tile_of(board, to));
    let best = search(board, from, Some(to), |_, next| board.step_ms(next).unwrap_or(0) + toll(next));
    let back = std::iter::successors(Some(to), |&tile| Some(best[tile].1.into())).take_while(|&tile| tile != from);
    let mut tiles: Vec<Point> = back.filter(|_| best[to].0 < u32::MAX).map(|tile| point_of(board, tile)).collect();
    tiles.reverse();
    tiles
}

/// Whether nothing that blocks sight lies between two tiles.
pub(super) fn in_view(content: &Content, board: &Board, from: Point, to: Point) -> bool {
    let [x, y, dx, dy] = [from.x, from.y, to.x, to.y].map(i32::from);
    let (dx, dy) = (dx - x, dy - y);
    let steps = dx.abs().max(dy.abs());
    (1..steps).all(|step| {
        let along = |start: i32, length: i32| (2 * (start * steps + length * step) + steps) / (2 * steps);
        board.tile(along(x, dx), along(y, dy)).is_some_and(|tile| !content.surfaces[board.surface(tile)].blocks_sight)
    })
}
