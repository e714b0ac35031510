//! What is laid over a land, above its fog: things on tiles, and lines in SVG at one unit to a tile.

use super::Area;
use super::land::middle;
use super::outline::outline;
use crate::rules::Point;
use crate::ui::game::parts::shape;
use crate::ui::game::scene::Xy;
use yew::prelude::*;

pub fn on_tile(at: Point) -> String {
    format!("--x:{};--y:{}", at.x, at.y)
}

pub fn centre(at: Point) -> Xy {
    middle(at.x.into(), at.y.into())
}

pub fn standing(class: &'static str, at: Point, picture: Html) -> Html {
    html! { <span class={classes!("on-tile", class)} style={on_tile(at)}>{ picture }</span> }
}

pub fn chart((columns, rows): (u8, u8), lines: Html) -> Html {
    html! { <svg class="lines-over" viewBox={format!("0 0 {columns} {rows}")} aria-hidden="true">{ lines }</svg> }
}

pub fn line(class: &'static str, points: impl Iterator<Item = Point>) -> Html {
    let points: Vec<String> = points.map(|at| format!("{}.5,{}.5", at.x, at.y)).collect();
    shape("polyline", &[("class", &class), ("points", &points.join(" "))])
}

/// Dots along the tiles, and a ring on the last.
pub fn route(tiles: &[Point]) -> Html {
    let ring = |&goal: &Point| {
        let Xy(x, y) = centre(goal);
        shape("ellipse", &[("cx", &x), ("cy", &(y + 0.1)), ("rx", &0.46), ("ry", &0.3)])
    };
    html! { <g class="route">{ for ["under", "over"].map(|class| line(class, tiles.iter().copied())) }{ for tiles.last().map(ring) }</g> }
}

/// One shape that covers the tiles for which `holds` does.
pub fn area_outline(class: &'static str, size: (u8, u8), holds: &dyn Fn(i32, i32) -> bool) -> Html {
    let mut path = String::new();
    for curve in outline(Area::of_size(size), holds, 0.0) {
        let Xy(x, y) = curve[curve.len() - 1].1;
        path += &format!("M{x} {y}");
        path.extend(curve.iter().map(|(Xy(by_x, by_y), Xy(x, y))| format!("Q{by_x} {by_y} {x} {y}")));
    }
    shape("path", &[("class", &class), ("d", &path)])
}
