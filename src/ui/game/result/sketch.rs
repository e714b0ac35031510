//! A route across open land, drawn on parchment.

use crate::rules::Point;
use crate::ui::game::parts::{Dressed, Ui, shape};
use yew::prelude::*;

/// In tiles: room for a picture that stands at the edge.
const MARGIN: i32 = 4;

/// The land seen, the trail with the leader at its end, and a picture at each pin.
pub fn sketch(ui: &Ui, test: &'static str, land: &[Point], trail: &[Point], mut pins: Vec<(Point, Html)>) -> Html {
    let span = |along: fn(&Point) -> u8| {
        let tiles = || land.iter().map(along).map(i32::from);
        let low = tiles().min().unwrap_or(0) - MARGIN;
        (low, tiles().max().unwrap_or(0) + MARGIN - low)
    };
    let ((left, width), (top, height)) = (span(|at| at.x), span(|at| at.y));
    let blots: String = land.iter().map(|at| format!("M{} {}h0", at.x, at.y)).collect();
    let tracks: String = trail.iter().map(|at| format!("{},{} ", at.x, at.y)).collect();
    let leader = ui.view().squad.members().first().map(|member| ui.content().heroes[member.hero].costume());
    pins.extend(trail.last().zip(leader).map(|(&at, leader)| (at, leader.picture("idle", ""))));
    let pin = |(at, picture): (Point, Html)| {
        let (x, y) = (100 * (i32::from(at.x) - left) / width, 100 * (i32::from(at.y) - top) / height);
        html! { <span style={format!("left:{x}%;top:{y}%")}>{ picture }</span> }
    };
    html! {
        <div class="sketch" role="img" aria-label={ui.say(ROUTE)} data-testid={test}>
            <div style={format!("--ratio:{width}/{height}")}>
                <svg viewBox={format!("{left} {top} {width} {height}")}>
                    { shape("path", &[("class", &"coast"), ("d", &blots)]) }
                    { shape("path", &[("d", &blots)]) }
                    { shape("polyline", &[("points", &tracks)]) }
                </svg>
                { for pins.into_iter().map(pin) }
            </div>
        </div>
    }
}

phrases! {
    ROUTE: "The route that the squad took", "소대가 지나온 경로";
}
