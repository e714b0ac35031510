//! What the squad knows to be on a raid's map: its places, exits, loot and monsters, and where they would see it.

use super::land::size;
use crate::content::{ModuleType, Rank};
use crate::rules::Point;
use crate::rules::raid::{Mood, Raid};
use crate::ui::game::parts::{Dressed, Ui, prop, shape};
use crate::ui::game::terrain::{area_outline, on_tile, standing};
use yew::prelude::*;

/// The main modules and the exits, which are on the squad's map from the start.
pub fn places(ui: &Ui, raid: &Raid) -> Html {
    let content = ui.content();
    let mains =
        content.modules_of(raid.map()).filter(|(_, module)| module.kind == ModuleType::Main).map(|(_, module)| {
            let top = Point { x: (module.x + module.width / 2) as u8, y: module.y as u8 };
            standing("landmark", top, html! { <b class="pill">{ ui.name(&module.label) }</b> })
        });
    let exits = raid.exits().iter().map(|exit| {
        let (class, gate) = if exit.active { ("way-out", "open_gate") } else { ("way-shut", "shut_gate") };
        standing(class, exit.at, prop("buildings", gate))
    });
    html! { <>{ for mains }{ for exits }</> }
}

pub fn loot_and_monsters(ui: &Ui, raid: &Raid) -> Html {
    let content = ui.content();
    let caches = raid.known_caches(content).filter_map(|(at, is_chest, looted)| {
        let picture = match (is_chest, looted) {
            (true, true) => prop("buildings", "empty_chest"),
            (true, false) => prop("rooms", "treasure"),
            (false, false) => prop("buildings", "sack"),
            (false, true) => return None,
        };
        Some(standing("cache", at, picture))
    });
    let mobs = raid.known_mobs().map(|mob| {
        let (monster, at) = (&content.monsters[mob.monster], mob.at);
        let class = classes!(
            "mob",
            (!raid.is_in_sight(at)).then_some("remembered"),
            (monster.rank != Rank::Normal).then_some("elite")
        );
        let (pose, facing) = (
            if mob.mood == Mood::Chasing { "windup" } else { "idle" },
            if at.x > raid.at().x { "facing-left" } else { "" },
        );
        html! {
            <span key={on_tile(mob.pin)} {class} style={on_tile(at)}>
                { monster.costume().picture(pose, facing) }
                if mob.mood != Mood::Calm { <b>{ if mob.mood == Mood::Chasing { "!" } else { "?" } }</b> }
            </span>
        }
    });
    html! { <><div>{ for caches }</div><div>{ for mobs }</div></> }
}

/// Hatched, so that it does not rest on its colour.
pub fn danger(ui: &Ui, raid: &Raid) -> Html {
    let (board, watched) = (ui.content().board(raid.map()), raid.watched(ui.content()));
    let is_watched = |x, y| board.tile(x, y).is_some_and(|tile| watched[tile] && board.step_ms(tile).is_some());
    html! {
        <>
            <pattern id="hatching" width="1" height="1" patternUnits="userSpaceOnUse">
                { shape("path", &[("d", &"M0 0h1v1H0z"), ("opacity", &0.26)]) }
                { shape("path", &[("d", &"M0 .4V.5L.5 0H.4zM0 .9V1L1 0H.9zM.4 1H.5L1 .5V.4zM.9 1H1V.9z"), ("opacity", &0.55)]) }
            </pattern>
            { area_outline("watched", size(ui.content(), raid.map()), &is_watched) }
        </>
    }
}
