//! Paints a part of the land: its covers, its roads, and then what stands on them, from the back.

use super::land::{Area, Land, Lie, SIDES, grain, middle};
use super::outline::{Loop, outline};
use super::scenery::{Drawing, Habit};
use crate::content::Order;
use crate::ui::game::scene::{INK, Painter, Stamp, Xy};

/// The art's units in a tile.
const TILE_UNITS: f64 = 100.0;
/// These are in tiles. A cover spills over its outline, so that no seam shows.
const SPILL: f64 = 0.14;
const EDGE: f64 = 0.07;
const ROAD_WIDTH: f64 = 0.6;
const CLIFF_HEIGHT: f64 = 0.3;
/// How far a road's bends are cut.
const ROAD_ROUNDING: f64 = 0.45;

pub struct Ground<'a> {
    pub painter: &'a Painter,
    pub land: &'a Land,
    pub area: Area,
    /// In pixels.
    pub tile: f64,
}

pub fn stamp_at(foot: Xy, tile: f64) -> Stamp {
    Stamp::at(foot * tile, tile / TILE_UNITS)
}

impl Ground<'_> {
    /// Gives the drawings that have not arrived yet.
    pub fn paint(&self) -> Vec<Drawing> {
        let mut covers: Vec<usize> = Vec::new();
        for tile in self.area.tiles().map(|(x, y)| self.land.tile(x, y)) {
            for cover in [tile.ground, tile.own].into_iter().flatten() {
                covers.extend((!covers.contains(&cover)).then_some(cover));
            }
        }
        covers.order_by(|&cover| (self.land.covers[cover].lie, cover));
        self.plug_junctions();
        covers.into_iter().for_each(|cover| self.lay(cover));
        self.raise_things()
    }

    /// Where three covers meet, or two meet crosswise, each rounds its corner and none would cover the spot.
    fn plug_junctions(&self) {
        for (x, y) in self.area.tiles() {
            let around = [(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)].map(|(x, y)| self.land.tile(x, y).ground);
            let changes = (0..4).filter(|&side| around[side] != around[(side + 1) % 4]).count();
            let lowest =
                around.into_iter().flatten().map(|cover| &self.land.covers[cover]).min_by_key(|cover| cover.lie);
            if let Some(cover) = lowest.filter(|_| changes > 2) {
                self.painter
                    .oval(Xy(x.into(), y.into()) * self.tile, Xy(0.7, 0.7) * self.tile, 1.0)
                    .fill(&cover.color.css());
            }
        }
    }

    fn lay(&self, index: usize) {
        let (cover, tile) = (&self.land.covers[index], self.tile);
        let is_in = |x, y| self.land.tile(x, y).ground == Some(index);
        let (loops, color) = (outline(self.area, &is_in, self.land.wildness), cover.color.css());
        let shade = |gain| cover.color.lit(gain).css();
        match cover.lie {
            Lie::Flat => {
                self.trace(&loops, 0.0).stroke(&shade(0.8), (SPILL + EDGE) * tile);
                self.painter.stroke(&color, SPILL * tile).fill(&color);
                self.dapple(&is_in);
            }
            Lie::Liquid => {
                self.trace(&loops, 0.0).stroke(INK, (SPILL + EDGE) * tile);
                self.painter.fill(&color).stroke(&shade(1.3), SPILL * tile);
            }
            Lie::Road => {
                self.trace_road(index);
                self.painter.stroke(&shade(0.45), (ROAD_WIDTH + EDGE) * tile).stroke(&color, ROAD_WIDTH * tile);
            }
            Lie::Raised => {
                for (height, color) in [(0.0, shade(0.6)), (CLIFF_HEIGHT, color)] {
                    self.trace(&loops, height).stroke(INK, (SPILL + EDGE) * tile);
                    self.painter.stroke(&color, SPILL * tile).fill(&color);
                }
            }
        }
    }

    fn trace(&self, loops: &[Loop], height: f64) -> &Painter {
        let (context, place) = (self.painter.begin(1.0), |at: Xy| (at - Xy(0.0, height)) * self.tile);
        for curve in loops {
            let start = place(curve[curve.len() - 1].1);
            context.move_to(start.0, start.1);
            for (control, to) in curve.iter().map(|&(control, to)| (place(control), place(to))) {
                context.quadratic_curve_to(control.0, control.1, to.0, to.1);
            }
        }
        self.painter
    }

    /// Patches of light and shade, well inside a cover.
    fn dapple(&self, is_in: &dyn Fn(i32, i32) -> bool) {
        for (x, y) in self.area.tiles() {
            let Xy(chance, size) = grain(x, y, 1);
            if chance.abs() > 0.76 && (x - 1..=x + 1).all(|x| is_in(x, y)) {
                let radii = Xy(1.0 + 0.3 * size, 0.4 + 0.08 * size) * self.tile;
                let color = if chance > 0.0 { "#ffffb0" } else { INK };
                self.painter.oval(middle(x, y) * self.tile, radii, 0.09).fill(color);
            }
        }
    }

    fn roads_beside(&self, (x, y): (i32, i32)) -> Vec<(i32, i32)> {
        let is_road = |cover: usize| self.land.covers[cover].lie == Lie::Road;
        SIDES
            .iter()
            .map(|(dx, dy)| (x + dx, y + dy))
            .filter(|&(x, y)| self.land.tile(x, y).own.is_some_and(is_road))
            .collect()
    }

    fn road_middle(&self, (x, y): (i32, i32)) -> Xy {
        let own = middle(x, y) + grain(x, y, 2) * 0.07;
        match self.roads_beside((x, y))[..] {
            [one, other] => own.toward(middle(one.0, one.1).toward(middle(other.0, other.1), 0.5), ROAD_ROUNDING),
            _ => own,
        }
    }

    fn trace_road(&self, cover: usize) {
        let context = self.painter.begin(1.0);
        for at in self.area.tiles().filter(|&(x, y)| self.land.tile(x, y).own == Some(cover)) {
            let own = self.road_middle(at) * self.tile;
            let ends: Vec<Xy> = self
                .roads_beside(at)
                .into_iter()
                .map(|next| own.toward(self.road_middle(next) * self.tile, 0.5))
                .collect();
            // Two roads side by side are one broad road.
            let across = (at.0 + 1, at.1 + 1);
            if self.roads_beside(at).iter().filter(|next| self.roads_beside(**next).contains(&across)).count() == 2 {
                let Xy(x, y) = self.road_middle(across) * self.tile;
                context.move_to(own.0, own.1);
                context.line_to(x, y);
            }
            let from = ends.first().copied().unwrap_or(own);
            for to in if ends.len() > 1 { &ends[1..] } else { std::slice::from_ref(&own) } {
                context.move_to(from.0, from.1);
                context.quadratic_curve_to(own.0, own.1, to.0, to.1);
            }
        }
    }

    fn raise_things(&self) -> Vec<Drawing> {
        let fixtures = self.land.fixtures_in(self.area).map(|fixture| {
            (&fixture.drawing, stamp_at(fixture.foot, self.tile).stretched(fixture.stretch.0, fixture.stretch.1))
        });
        let mut things: Vec<_> =
            self.area.grown(-1).tiles().filter_map(|(x, y)| self.prop_on(x, y)).chain(fixtures).collect();
        things.order_by(|(_, stamp)| stamp.at.1 as i32);
        let mut missing: Vec<Drawing> = Vec::new();
        for (drawing, stamp) in things {
            if !missing.contains(drawing) && !self.painter.stamp(drawing.sprite(), stamp) {
                missing.push(drawing.clone());
            }
        }
        missing
    }

    fn prop_on(&self, x: i32, y: i32) -> Option<(&Drawing, Stamp)> {
        let own = self.land.tile(x, y).own?;
        let (lie, scenery) = (self.land.covers[own].lie, &self.land.covers[own].scenery);
        if lie == Lie::Flat && self.land.fixtures_in(Area { x, y, width: 1, height: 1 }).next().is_some() {
            return None;
        }
        let Xy(chance, size) = grain(x, y, 3);
        let joins = |dx, dy| [-1, 1].iter().any(|way| self.land.tile(x + way * dx, y + way * dy).own == Some(own));
        let (choice, foot, size) = match scenery.habit {
            Habit::Planted => (0, middle(x, y), 1.0),
            Habit::Joined => (usize::from(joins(0, 1) && !joins(1, 0)), middle(x, y), 1.0),
            Habit::Strewn => {
                let (foot, stray) = match lie {
                    Lie::Flat => (middle(x, y) + Xy(0.0, 0.2), 0.24),
                    Lie::Road => (self.road_middle((x, y)), 0.05),
                    Lie::Liquid | Lie::Raised => (middle(x, y), 0.12),
                };
                let choice = (chance + 1.0) / 2.0 * scenery.choices.len() as f64;
                (choice as usize, foot + grain(x, y, 4) * stray, 0.98 + 0.15 * size)
            }
        };
        Some((scenery.choices.get(choice)?.as_ref()?, stamp_at(foot, self.tile).grown(size)))
    }
}
