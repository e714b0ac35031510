//! The fog: a coarse canvas that the browser stretches over the map, which is what makes it soft.

use super::land::{Area, SIDES, grain, middle};
use crate::rules::Point;
use crate::ui::game::scene::Xy;
use std::f64::consts::TAU;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use yew::prelude::*;

const PIXELS_A_TILE: i32 = 6;
/// In tiles past the map's edge. `.fog` in `terrain.css` has it too, and `--fog` the colour.
const MARGIN: i32 = 4;
const COLOR: &str = "#211a38";
const CLOUD_COLOR: &str = "#8878c018";
/// The fog thins in rings: each one's share of the clearing's reach, and of its strength.
const RINGS: [(f64, f64); 4] = [(1.0, 0.2), (0.82, 0.35), (0.64, 0.55), (0.46, 1.0)];

#[derive(PartialEq)]
pub struct Clearing {
    tiles: Vec<bool>,
    /// How much of the fog it lifts, from 0 to 1.
    strength: f64,
    /// How far it fades from the middle of its last tiles.
    reach: f64,
}

impl Clearing {
    pub fn new(size: (u8, u8), strength: f64, reach: f64, holds: &dyn Fn(Point) -> bool) -> Self {
        let tiles = Area::of_size(size).tiles().map(|(x, y)| holds(Point { x: x as u8, y: y as u8 })).collect();
        Self { tiles, strength, reach }
    }

    fn lift(&self, context: &CanvasRenderingContext2d, map: Area) {
        let holds = |x, y| map.index(x, y).is_some_and(|index| self.tiles[index]);
        let is_on_rim = |&(x, y): &(i32, i32)| holds(x, y) && SIDES.iter().any(|(dx, dy)| !holds(x + dx, y + dy));
        let rim: Vec<(i32, i32)> = map.tiles().filter(is_on_rim).collect();
        for (reach, strength) in RINGS {
            context.begin_path();
            for (y, row) in (0..).zip(self.tiles.chunks(map.width as usize)) {
                let mut x = 0.0;
                for run in row.chunk_by(|a, b| a == b) {
                    if run[0] {
                        context.rect(x, y.into(), run.len() as f64, 1.0);
                    }
                    x += run.len() as f64;
                }
            }
            rim.iter().for_each(|&(x, y)| blot(context, middle(x, y), Xy(1.0, 1.0) * (self.reach * reach)));
            context.set_global_alpha(self.strength * strength);
            context.fill();
        }
    }
}

fn blot(context: &CanvasRenderingContext2d, Xy(x, y): Xy, Xy(across, down): Xy) {
    context.move_to(x + across, y);
    let _ = context.ellipse(x, y, across, down, 0.0, 0.0, TAU);
}

fn paint(canvas: &HtmlCanvasElement, map: Area, clearings: &[Clearing]) -> Option<()> {
    let (whole, scale) = (map.grown(MARGIN), f64::from(PIXELS_A_TILE));
    canvas.set_width((whole.width * PIXELS_A_TILE) as u32);
    canvas.set_height((whole.height * PIXELS_A_TILE) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_fill_style_str(COLOR);
    context.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    context.set_transform(scale, 0.0, 0.0, scale, scale * f64::from(MARGIN), scale * f64::from(MARGIN)).ok()?;
    context.set_fill_style_str(CLOUD_COLOR);
    for (x, y) in map.grown(1).tiles().filter(|&(x, y)| grain(x, y, 5).0 > 0.8) {
        context.begin_path();
        blot(&context, middle(x, y), Xy(2.0, 0.7) * (1.0 + 0.3 * grain(x, y, 5).1));
        context.fill();
    }
    context.set_fill_style_str(COLOR);
    context.set_global_composite_operation("destination-out").ok()?;
    clearings.iter().for_each(|clearing| clearing.lift(&context, map));
    Some(())
}

#[hook]
pub fn use_fog(size: (u8, u8), clearings: Rc<[Clearing]>) -> Html {
    let canvas = use_node_ref();
    use_effect_with((canvas.clone(), size, clearings), |(canvas, size, clearings)| {
        canvas.cast().and_then(|canvas| paint(&canvas, Area::of_size(*size), clearings));
    });
    html! { <canvas class="fog" ref={canvas} aria-hidden="true" /> }
}
