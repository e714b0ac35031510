//! The whole map with the way that the squad took, for the result.

use super::land::{land, no_fog, overview, size};
use super::things::places;
use crate::rules::raid::Raid;
use crate::ui::game::parts::{Ui, prop};
use crate::ui::game::terrain::{MapView, chart, line, standing};
use yew::prelude::*;

pub fn tracks(ui: &Ui, raid: &Raid, got_out: bool) -> Html {
    let size = size(ui.content(), raid.map());
    html! {
        <MapView land={land(ui.content(), raid.map())} clearings={no_fog(size)} camera={overview(size)}>
            { chart(size, ["footsteps under", "footsteps"].into_iter().map(|class| line(class, raid.trail().iter().copied())).collect()) }
            { places(ui, raid) }
            { for raid.fights().iter().map(|&at| standing("fought", at, prop("rooms", "combat"))) }
            if !got_out { { standing("fought", raid.at(), prop("buildings", "grave")) } }
        </MapView>
    }
}
