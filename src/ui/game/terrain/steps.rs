//! Single steps on a tile map.

use super::on_tile;
use crate::rules::{Action, Point};
use crate::session::{Message, Pace};
use crate::ui::game::parts::{Ui, on_click};
use crate::ui::game::store;
use yew::prelude::*;

/// It is taken from where the squad stands at the press, which may be further on than was drawn.
fn step_by(dx: i8, dy: i8) {
    let step = store::read(|store| {
        let game = store.session.as_ref()?.timeline().run().game();
        let at = game.view().field().map(|field| field.at()).or(game.view().raid().map(|raid| raid.at()))?;
        let step = Action::Walk { x: at.x.checked_add_signed(dx)?, y: at.y.checked_add_signed(dy)? };
        game.allows(step).ok().map(|()| step)
    });
    step.inspect(|&action| store::send(Message::Act { action, pace: Pace::Shown, drawn_at: None }));
}

/// For whoever is playing, they carry the keyboard's arrows and WASD.
pub fn arrows(ui: &Ui, at: Point) -> Html {
    let arrow = |(dx, dy, keys, glyph, name): (i8, i8, &'static str, &'static str, _)| {
        let to = Point { x: at.x.checked_add_signed(dx)?, y: at.y.checked_add_signed(dy)? };
        let step = Action::Walk { x: to.x, y: to.y };
        ui.allows(step).then(|| html! {
            <button type="button" key={keys} class="arrow on-tile" style={on_tile(to)} data-key={ui.is_live.then_some(keys)} data-repeats="" aria-label={ui.say(name)}
                onclick={on_click(move || step_by(dx, dy))}>{ glyph }</button>
        })
    };
    let all = [
        (0, -1, "ArrowUp KeyW", "▲", NORTH),
        (-1, 0, "ArrowLeft KeyA", "◀", WEST),
        (1, 0, "ArrowRight KeyD", "▶", EAST),
        (0, 1, "ArrowDown KeyS", "▼", SOUTH),
    ];
    html! { <>{ for all.into_iter().filter_map(arrow) }</> }
}

phrases! {
    NORTH: "Step north", "북쪽으로 한 칸";
    SOUTH: "Step south", "남쪽으로 한 칸";
    WEST: "Step west", "서쪽으로 한 칸";
    EAST: "Step east", "동쪽으로 한 칸";
}
