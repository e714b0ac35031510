//! The field around the squad: click or tap a tile to walk there.

use super::land::{land, scenery, site_look};
use super::quest::{explore_button, quest};
use super::walking::{arrows, on_tile, use_stride};
use crate::content::Daytime;
use crate::rules::field::{Field, Site, SiteKind};
use crate::rules::{Action, Point, Prompt};
use crate::session::{Pace, SceneKey};
use crate::ui::game::parts::{Button, Ui, cell_under, icon, on_click, tint};
use crate::ui::game::store::{self, Dialog};
use std::rc::Rc;
use yew::prelude::*;

/// Scenery is drawn this many tiles to each side, which covers the widest screen.
const SCENERY_REACH: (u8, u8) = (19, 13);

#[derive(Properties, PartialEq)]
pub struct FieldMapProps {
    pub ui: Ui,
    /// The scene and tiles of a walk being shown.
    pub walk: Option<(SceneKey, Rc<[Point]>)>,
}

#[component]
pub fn FieldMap(FieldMapProps { ui, walk }: &FieldMapProps) -> Html {
    let (content, world, hovered) = (ui.content(), use_node_ref(), use_state_eq(|| None::<Point>));
    let (walking, pace) = use_stride(walk.clone(), ui.speed);
    let ground = use_memo(ui.clone(), |ui| {
        let (content, field) = (ui.content(), ui.view().field()?);
        let near = |at: Point| {
            at.x.abs_diff(field.at().x) <= SCENERY_REACH.0 && at.y.abs_diff(field.at().y) <= SCENERY_REACH.1
        };
        Some(html! { <>{ land(content, field.known_world()) }{ scenery(content, field.known_world(), near) }</> })
    });
    let Some(field) = ui.view().field() else { return Html::default() };
    let (known_world, (columns, rows)) = (field.known_world(), field.known_world().size());
    let at = walking.unwrap_or(field.at());

    let onclick = {
        let (world, ui) = (world.clone(), ui.clone());
        Callback::from(move |click: MouseEvent| {
            let exploring = matches!(ui.view().prompt, Prompt::Explore);
            if let Some(Point { x, y }) = cell_under(&click, &world, (columns, rows)).filter(|_| exploring) {
                store::act_at(ui.step, Action::Walk { x, y }, Pace::Shown);
            }
        })
    };
    let onpointermove = {
        let (world, hovered) = (world.clone(), hovered.setter());
        Callback::from(move |pointer: PointerEvent| {
            hovered.set(cell_under(&pointer, &world, (columns, rows)).filter(|_| pointer.pointer_type() == "mouse"))
        })
    };
    let goal = hovered.filter(|&Point { x, y }| walk.is_none() && ui.allows(Action::Walk { x, y }));
    let route = goal.map(|goal| {
        let tiles = std::iter::once(at).chain(known_world.route(content, at, goal));
        tiles.map(|tile| format!("{}.5,{}.5", tile.x, tile.y)).collect::<Vec<_>>().join(" ")
    });
    let leader = ui.view().squad.members().first().map(|leader| &content.heroes[leader.hero]);
    let night = known_world.daytime(content) == Daytime::Night;
    html! {
        <div class={classes!("field", night.then_some("night"))} data-testid="field-map">
            <div class="world" ref={world} style={format!("{};--columns:{columns};--rows:{rows};--stride:{pace}ms", on_tile(at))}>
                <svg class="land" viewBox={format!("0 0 {columns} {rows}")} aria-hidden="true" data-face={ui.step.to_string()} {onclick} {onpointermove}>
                    { for Option::clone(&ground) }
                    if let Some(points) = route { <polyline class="route" {points} /> }
                </svg>
                if let Some(goal) = goal { <span class="goal on-tile" style={on_tile(goal)} /> }
                <div hidden={walk.is_some()}>{ arrows(ui, field.at()) }</div>
                { for known_world.sites().map(|site| site_button(ui, site)) }
                <span class="token on-tile" style={format!("{};{}", on_tile(at), leader.map(|hero| tint(&hero.color)).unwrap_or_default())}>
                    { leader.map_or_else(|| icon("hiking"), |hero| icon(&hero.icon.0)) }
                </span>
            </div>
            { hud(ui, field, goal.unwrap_or(field.at())) }
            { super::region::region_panel(ui, field) }
        </div>
    }
}

fn site_button(ui: &Ui, site: &Site) -> Html {
    let ((emblem, name), walk) = (site_look(site.kind), Action::Walk { x: site.at.x, y: site.at.y });
    let is_taken = site.kind == SiteKind::Fortress
        && ui.view().field().is_some_and(|field| field.known_world().is_conquered(site.region));
    html! {
        <button type="button" class="site on-tile" style={on_tile(site.at)} disabled={!ui.allows(walk)}
            onclick={ui.act(walk)}>{ emblem }<small>{ ui.say(if is_taken { TAKEN } else { name }) }</small></button>
    }
}

fn hud(ui: &Ui, field: &Field, tile: Point) -> Html {
    let (content, known_world) = (ui.content(), field.known_world());
    let (sky, time) =
        if known_world.daytime(content) == Daytime::Night { (icon("moon"), NIGHT) } else { (icon("sun"), DAY) };
    let underfoot = known_world.tag(content, tile).map(|tag| {
        let biome = ui.name(&content.biomes[content.terrain[tag].biome].label);
        ui.fill(UNDERFOOT, &[&biome, &(ui.view().encounter_rate(tag) / 100)])
    });
    let camp = match ui.view().squad.health_percent(content) {
        100.. => on_click(|| store::set_dialog(Some(Dialog::Camp))),
        _ => ui.act(Action::Rest),
    };
    let exploring = ui.allows(Action::Leave);
    let omen = known_world.omen(content).map(|omen| &content.omens[omen]).filter(|omen| omen.rate_percent != 0);
    let [rank, items] = ui.view().rate_modifiers();
    let modifiers =
        [(icon("rank-3"), ui.say(RANK).to_owned(), rank), (icon("backpack"), ui.say(ITEMS).to_owned(), items)];
    let modifiers =
        modifiers.into_iter().chain(omen.map(|omen| (icon(&omen.icon.0), ui.name(&omen.label), omen.rate_percent)));
    let modifier = |(emblem, name, percent): (Html, String, i32)| {
        (percent != 0).then(|| html! { <span class="pill" title={ui.say(MODIFIER)}>{ emblem }{ format!("{name} {percent:+}%") }</span> })
    };
    html! {
        <>
            <div class="hud top">
                <span class="pill">{ sky }{ ui.fill(time, &[&known_world.day(content)]) }</span>
                <span class="pill" data-testid="underfoot">{ underfoot }</span>
                { for modifiers.filter_map(modifier) }
                { quest(ui, field) }
            </div>
            <div class="hud bottom">
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Map)))} keys="KeyM" test="open-map">{ ui.say(MAP) }</Button>
                <Button onclick={camp} keys="KeyC" disabled={!ui.allows(Action::Rest)} test="camp" title={ui.say(CAMP_HELP)}>
                    { icon("campfire") }{ ui.fill(CAMP, &[&ui.view().camps_left()]) }
                </Button>
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Leave)))} keys="KeyH" disabled={!exploring} test="leave">{ ui.say(HOME) }</Button>
                { explore_button(ui) }
            </div>
        </>
    }
}

phrases! {
    DAY: "Day {0}", "{0}일째 낮";
    NIGHT: "Night {0}", "{0}일째 밤";
    UNDERFOOT: "{0} · {1}% encounters", "{0} · 조우 확률 {1}%";
    TAKEN: "✓ Taken", "✓ 함락";
    CAMP: "Camp ×{0}", "야영 ×{0}";
    CAMP_HELP: "Heals everyone, raises the fallen and waits for dawn", "모두 회복하고 쓰러진 영웅도 일으킨 뒤 아침을 맞습니다";
    MAP: "Map", "지도";
    RANK: "Rank", "계급";
    ITEMS: "Items", "아이템";
    MODIFIER: "Changes the encounter rate", "조우 확률 보정";
    HOME: "Go home", "귀환";
}
