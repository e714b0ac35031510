//! Keeps the land in view painted on square canvases, which the browser then only has to move.

use super::ground::{Ground, stamp_at};
use super::land::{Area, Land};
use super::scenery::Drawing;
use crate::content::Order;
use crate::ui::game::scene::{Motion, Painter, Xy};
use std::rc::Rc;
use web_sys::Element;

const SIDE_PX: f64 = 256.0;
const PAINT_MS: f64 = 5.0;
/// Tiles this far outside a chunk can change how it looks.
const REACH: i32 = 3;
/// Chunks this near the view are painted ahead of time, as a share of their side.
const AHEAD: f64 = 0.4;

struct Chunk {
    place: (i32, i32),
    /// None where nothing is known.
    picture: Option<Element>,
    signature: u64,
    /// The last land that it was found to show.
    land: Rc<Land>,
    missing: Vec<Drawing>,
}

impl Drop for Chunk {
    fn drop(&mut self) {
        self.picture.iter().for_each(Element::remove);
    }
}

#[derive(Default)]
pub struct Chunks {
    /// A tile's and a chunk's side, in pixels.
    scale: (f64, f64),
    kept: Vec<Chunk>,
}

/// The squares of a grid that a rectangle touches.
fn squares(corner: Xy, size: Xy, side: f64) -> Area {
    let [x, y, right, bottom] =
        [corner.0, corner.1, corner.0 + size.0, corner.1 + size.1].map(|edge| (edge / side).floor() as i32);
    Area { x, y, width: right - x + 1, height: bottom - y + 1 }
}

impl Chunks {
    /// Fills `floor` wherever it lies under the scene; `origin` is where its corner is there. A frame paints for only so
    /// long, from the middle of the view outward.
    pub fn lay(&mut self, painter: &Painter, floor: &Element, land: &Rc<Land>, (origin, tile): (Xy, f64)) -> Motion {
        let deadline = js_sys::Date::now() + PAINT_MS;
        let side = painter.snap(SIDE_PX);
        let (corner, ahead) = (origin * -1.0, Xy(side, side) * AHEAD);
        let near = squares(corner - ahead, painter.size + ahead * 2.0, side);
        let is_rescaled = std::mem::replace(&mut self.scale, (tile, side)) != (tile, side);
        self.kept.retain(|chunk| !is_rescaled && near.grown(1).index(chunk.place.0, chunk.place.1).is_some());

        let (mut places, middle): (Vec<(i32, i32)>, _) = (near.tiles().collect(), corner + painter.size * 0.5);
        let corner_of = |(x, y): (i32, i32)| Xy(x.into(), y.into()) * side;
        places.order_by(|&place| {
            let Xy(x, y) = corner_of(place) + Xy(side, side) * 0.5 - middle;
            (x * x + y * y) as i32
        });
        let mut is_behind = false;
        for place in places {
            let corner = corner_of(place);
            let area = squares(corner, Xy(side, side), tile).grown(REACH);
            let kept = self.kept.iter_mut().find(|chunk| chunk.place == place);
            let kept = kept.filter(|chunk| !chunk.can_be_finished(painter, tile));
            if !kept.is_some_and(|chunk| chunk.catch_up(land, area)) {
                if !is_behind || js_sys::Date::now() < deadline {
                    self.kept.retain(|chunk| chunk.place != place);
                    self.kept.push(Chunk::paint(floor, land, place, area, self.scale));
                }
                is_behind = true;
            }
        }
        Motion::when(is_behind)
    }
}

impl Chunk {
    fn paint(floor: &Element, land: &Rc<Land>, place: (i32, i32), area: Area, (tile, side): (f64, f64)) -> Self {
        let is_known = area.grown(1 - REACH).tiles().any(|(x, y)| land.tile(x, y).ground.is_some());
        let (Xy(x, y), mut missing) = (Xy(place.0.into(), place.1.into()) * side, Vec::new());
        let picture = is_known.then(|| Painter::offscreen(Xy(side, side))).flatten().and_then(|painter| {
            painter.shift(Xy(-x, -y));
            missing = Ground { painter: &painter, land, area, tile }.paint();
            let picture = painter.into_still()?;
            picture.set_attribute("style", &format!("left:{x}px;top:{y}px;width:{side}px")).ok()?;
            floor.append_child(&picture).ok().map(|_| picture)
        });
        Self { place, picture, signature: land.signature(area), land: land.clone(), missing }
    }

    /// Says whether it shows this land as it is.
    fn catch_up(&mut self, land: &Rc<Land>, area: Area) -> bool {
        let is_true = Rc::ptr_eq(&self.land, land) || self.signature == land.signature(area);
        if is_true {
            self.land = land.clone();
        }
        is_true
    }

    /// Whether the art that it lacked has come. Asking the scene's own painter wakes the scene when it does.
    fn can_be_finished(&self, painter: &Painter, tile: f64) -> bool {
        let unseen = stamp_at(Xy::default(), tile).faded(0.0);
        !self.missing.is_empty() && self.missing.iter().all(|drawing| painter.stamp(drawing.sprite(), unseen))
    }
}
