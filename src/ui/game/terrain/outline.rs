//! The soft outline of a set of tiles.

use super::land::{Area, SIDES, grain};
use crate::ui::game::scene::Xy;

/// At full wildness: how far a corner is drawn toward its neighbours, and how far it strays, in tiles.
const ROUNDING: f64 = 0.36;
const STRAY: f64 = 0.13;

/// A closed curve, as pairs of a control point and the point that the curve then passes through.
pub type Loop = Vec<(Xy, Xy)>;

/// Each stretch depends only on the tiles near it, so outlines of overlapping areas agree away from their edges.
pub fn outline(area: Area, is_in: &dyn Fn(i32, i32) -> bool, wildness: f64) -> Vec<Loop> {
    let holds = |x, y| area.index(x, y).is_some() && is_in(x, y);
    let mut is_traced = vec![[false; 4]; (area.width * area.height) as usize];
    let mut loops = Vec::new();
    // The walk goes clockwise round the tiles, along one side of one tile at a time. Every loop has a north side.
    for (mut x, mut y) in area.tiles().filter(|&(x, y)| holds(x, y) && !holds(x, y - 1)) {
        let (mut side, mut corners) = (0, Vec::new());
        while area.index(x, y).is_some_and(|index| !std::mem::replace(&mut is_traced[index][side], true)) {
            corners.push((x + i32::from(side == 1 || side == 2), y + i32::from(side >= 2)));
            let ((out_x, out_y), (on_x, on_y)) = (SIDES[side], SIDES[(side + 1) % 4]);
            (x, y, side) = match (holds(x + on_x, y + on_y), holds(x + on_x + out_x, y + on_y + out_y)) {
                (false, _) => (x, y, (side + 1) % 4),
                (true, false) => (x + on_x, y + on_y, side),
                (true, true) => (x + on_x + out_x, y + on_y + out_y, (side + 3) % 4),
            };
        }
        loops.extend((!corners.is_empty()).then(|| soften(&corners, wildness)));
    }
    loops
}

fn soften(corners: &[(i32, i32)], wildness: f64) -> Loop {
    let corner = |index: usize| {
        let (x, y) = corners[index % corners.len()];
        Xy(x.into(), y.into()) + grain(x, y, 0) * (STRAY * wildness)
    };
    // Rounding would shrink a lone tile to a dot.
    let rounding = if corners.len() > 4 { ROUNDING * wildness } else { 0.0 };
    let control = |index| corner(index + 1).toward(corner(index).toward(corner(index + 2), 0.5), rounding);
    (0..corners.len()).map(|index| (control(index), control(index).toward(control(index + 1), 0.5))).collect()
}
