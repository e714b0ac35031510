//! The raid from above. Pointing at a tile shows the way and its cost; a click, or a second tap, walks it.

use super::land::{fog, land, no_fog, overview, size};
use super::things::{danger, loot_and_monsters, places};
use super::{designer, hud};
use crate::rules::raid::Raid;
use crate::rules::{Action, Point, Prompt};
use crate::session::Pace;
use crate::ui::game::parts::{Ui, cell_under};
use crate::ui::game::store;
use crate::ui::game::terrain::{self, Camera, MapView, Squad, Walk, arrows, chart};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Zoom {
    Close,
    Whole,
    /// The whole map, with everything that the seed drew.
    Designer,
}

#[derive(Properties, PartialEq)]
pub struct RaidMapProps {
    pub ui: Ui,
    pub walk: Option<Walk>,
}

#[component]
pub fn RaidMap(RaidMapProps { ui, walk }: &RaidMapProps) -> Html {
    let (content, world, by_mouse) = (ui.content(), use_node_ref(), use_mut_ref(|| false));
    let (chosen, zoom) = (use_state_eq(|| None::<Point>), use_state_eq(|| Zoom::Close));
    let ground = use_memo(ui.view().raid().map(Raid::map), |map| map.map(|map| land(content, map)));
    let Some((raid, land)) = ui.view().raid().zip(Option::clone(&ground)) else { return Html::default() };
    let (size, at) = (size(content, raid.map()), raid.at());
    let goal = chosen.filter(|&Point { x, y }| walk.is_none() && ui.allows(Action::Walk { x, y }));
    let route = goal.map(|goal| raid.route(content, goal));

    let onpointermove = {
        let (world, choose) = (world.clone(), chosen.setter());
        Callback::from(move |pointer: PointerEvent| {
            if pointer.pointer_type() == "mouse" {
                choose.set(cell_under(&pointer, &world, size));
            }
        })
    };
    let onpointerdown = {
        let by_mouse = by_mouse.clone();
        Callback::from(move |pointer: PointerEvent| *by_mouse.borrow_mut() = pointer.pointer_type() == "mouse")
    };
    let onclick = {
        let (world, ui, choose) = (world.clone(), ui.clone(), chosen.setter());
        Callback::from(move |click: MouseEvent| {
            let (tile, mouse) = (cell_under(&click, &world, size), *by_mouse.borrow());
            match tile.filter(|_| matches!(ui.view().prompt, Prompt::Explore)) {
                Some(Point { x, y }) if mouse || tile == goal || !ui.allows(Action::Walk { x, y }) => {
                    store::act_at(ui.step, Action::Walk { x, y }, Pace::Shown);
                }
                tile => choose.set(tile),
            }
        })
    };
    let way = route.as_ref().map(|route| {
        terrain::route(&[at].into_iter().chain(route.tiles.iter().map(|&(tile, _)| tile)).collect::<Vec<_>>())
    });
    let (is_whole, is_designing) = (*zoom != Zoom::Close, *zoom == Zoom::Designer);
    let (camera, clearings) = (
        if is_whole { overview(size) } else { Camera::Confined },
        if is_designing { no_fog(size) } else { fog(content, raid) },
    );
    let came_from = raid.trail().iter().nth_back(1).copied().unwrap_or(at);
    let marks = if is_designing { designer::marks(ui) } else { danger(ui, raid) };
    html! {
        <div class={classes!("raid", is_whole.then_some("whole"), is_designing.then_some("designing"))} data-testid="raid-map">
            <MapView class="bleed" {land} {clearings} {camera} squad={Squad::new(ui, at, came_from, walk.clone())}>
                <div class="tiles" ref={world} data-face={ui.step.to_string()} {onclick} {onpointermove} {onpointerdown} />
                { chart(size, html! { <>{ marks }{ for way }</> }) }
                { places(ui, raid) }
                if !is_designing { { loot_and_monsters(ui, raid) } }
                <div class="keys-only">{ arrows(ui, at) }</div>
            </MapView>
            if is_designing { { designer::listing(ui, raid) } }
            { hud::hud(ui, raid, goal.zip(route.as_ref()), &chosen.setter(), &zoom) }
        </div>
    }
}
