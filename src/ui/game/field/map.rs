//! The field around the squad: click or tap a tile to walk there.

use super::hud::hud;
use super::land::{fixture, land};
use super::region::RegionPanel;
use super::world_map::site_look;
use crate::content::Daytime;
use crate::rules::field::{KnownWorld, Site, SiteKind};
use crate::rules::{Action, Point, Prompt};
use crate::session::Pace;
use crate::ui::game::parts::{Ui, cell_under};
use crate::ui::game::store;
use crate::ui::game::terrain::{Camera, MapView, Squad, Walk, arrows, chart, on_tile, route};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FieldMapProps {
    pub ui: Ui,
    pub walk: Option<Walk>,
}

#[component]
pub fn FieldMap(FieldMapProps { ui, walk }: &FieldMapProps) -> Html {
    let (content, world, hovered) = (ui.content(), use_node_ref(), use_state_eq(|| None::<Point>));
    let ground = use_memo(ui.clone(), |ui| {
        let known_world = ui.view().field()?.known_world();
        Some(land(ui.content(), known_world, known_world.sites().map(|site| fixture(ui, known_world, site)).collect()))
    });
    let Some((field, (land, clearings))) = ui.view().field().zip(Option::clone(&ground)) else {
        return Html::default();
    };
    let (known_world, size, at) = (field.known_world(), field.known_world().size(), field.at());

    let onclick = {
        let (world, ui) = (world.clone(), ui.clone());
        Callback::from(move |click: MouseEvent| {
            let exploring = matches!(ui.view().prompt, Prompt::Explore);
            if let Some(Point { x, y }) = cell_under(&click, &world, size).filter(|_| exploring) {
                store::act_at(ui.step, Action::Walk { x, y }, Pace::Shown);
            }
        })
    };
    let onpointermove = {
        let (world, hovered) = (world.clone(), hovered.setter());
        Callback::from(move |pointer: PointerEvent| {
            hovered.set(cell_under(&pointer, &world, size).filter(|_| pointer.pointer_type() == "mouse"))
        })
    };
    let goal = hovered.filter(|&Point { x, y }| walk.is_none() && ui.allows(Action::Walk { x, y }));
    let way = goal.map(|goal| route(&[vec![at], known_world.route(content, at, goal)].concat()));
    let night = known_world.daytime(content) == Daytime::Night;
    html! {
        <div class={classes!("field", night.then_some("night"))} data-testid="field-map">
            <MapView class="bleed" {land} {clearings} camera={Camera::Following} squad={Squad::new(ui, at, field.came_from(), walk.clone())}>
                <div class="tiles" ref={world} data-face={ui.step.to_string()} {onclick} {onpointermove} />
                { chart(size, way.unwrap_or_default()) }
                <div hidden={walk.is_some()}>{ arrows(ui, at) }</div>
                { for known_world.sites().map(|site| site_button(ui, known_world, site)) }
            </MapView>
            <RegionPanel ui={ui.clone()} region={field.region(content)} walk={walk.clone()} />
            { hud(ui, field, goal.unwrap_or(at)) }
        </div>
    }
}

fn site_button(ui: &Ui, known_world: &KnownWorld, site: &Site) -> Html {
    let ((emblem, name, color), walk) = (site_look(ui, site), Action::Walk { x: site.at.x, y: site.at.y });
    let is_taken = site.kind == SiteKind::Fortress && known_world.is_conquered(site.region);
    html! {
        <button type="button" class="site on-tile" style={format!("{};{color}", on_tile(site.at))}
            disabled={!ui.allows(walk)} onclick={ui.act(walk)}>
            <b class="pill">{ emblem }{ if is_taken { ui.say(TAKEN).into() } else { name } }</b>
        </button>
    }
}

phrases! {
    TAKEN: "✓ Taken", "✓ 함락";
}
