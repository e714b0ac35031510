//! The explored world at a glance, with its sites and support circles.

use super::land::{building, land};
use crate::content::Order;
use crate::rules::campaign::NodeState;
use crate::rules::field::{KnownWorld, Site, SiteKind};
use crate::rules::{Action, Point};
use crate::ui::game::parts::{Button, Dressed, Modal, Ui, icon, on_click, prop, shape, tint};
use crate::ui::game::scene::Xy;
use crate::ui::game::terrain::{Camera, MapView, centre, chart, on_tile, standing};
use crate::words::site_name;
use yew::prelude::*;

/// The least that the map shows, in tiles, and the margin around what is explored.
const LEAST_VIEW: (i32, i32) = (21, 14);
const MARGIN: i32 = 2;

/// A site's icon, name and colour. A ruin that is charted has its archetype's.
pub(super) fn site_look(ui: &Ui, site: &Site) -> (Html, String, String) {
    let (content, campaign) = (ui.content(), ui.view().campaign());
    if let Some(node) =
        campaign.and_then(|campaign| campaign.node_at(site.at)).filter(|node| node.state == NodeState::Spawned)
    {
        let archetype = &content.archetypes[node.ruin.archetype];
        return (icon(&archetype.icon.0), ui.name(&archetype.label), tint(&archetype.color));
    }
    let (emblem, color) = match site.kind {
        SiteKind::Academy => (icon("greek-temple"), "#8fb0ff"),
        SiteKind::Waystone => (icon("obelisk"), "var(--mint)"),
        SiteKind::Ruin => (icon("ancient-ruins"), "#c89cff"),
        SiteKind::Outpost => (icon("flying-flag"), "#d8d0bc"),
        SiteKind::Fortress => (icon("evil-tower"), "var(--red)"),
    };
    match campaign.and_then(|campaign| campaign.outpost_at(site.at)) {
        Some(outpost) => (icon("watchtower"), ui.fill(OUTPOST, &[&outpost.level]), "--tint:var(--mint)".into()),
        None => (emblem, ui.say(site_name(site.kind)).into(), format!("--tint:{color}")),
    }
}

pub fn world_map(ui: &Ui, known_world: &KnownWorld, chosen: Option<Point>, choose: &Callback<Point>) -> Html {
    let (view, content) = (ui.view(), ui.content());
    let span = |along: fn(Point) -> u8, least: i32| {
        let tiles = || known_world.explored().map(along).map(i32::from);
        let (low, high) = (tiles().min().unwrap_or(0), tiles().max().unwrap_or(0));
        let size = (high - low + 1 + 2 * MARGIN).max(least);
        ((low + high + 1 - size) / 2, size)
    };
    let ((left, width), (top, height)) = (span(|at| at.x, LEAST_VIEW.0), span(|at| at.y, LEAST_VIEW.1));
    let aim = Xy(f64::from(2 * left + width), f64::from(2 * top + height)) * 0.5;
    let (land, clearings) = land(content, known_world, Vec::new());
    let circles = view.campaign().into_iter().flat_map(|campaign| {
        campaign
            .outposts()
            .iter()
            .map(|outpost| (outpost.at, Some(outpost.level)))
            .chain([(campaign.academy(content), None)])
    });
    let circle = |(at, level): (Point, Option<u8>)| {
        let (Xy(x, y), radius) = (centre(at), view.circle_radius(level) as f64 / 1000.0);
        shape("circle", &[("class", &"support"), ("cx", &x), ("cy", &y), ("r", &radius)])
    };
    let marker = |site: &Site| {
        let ((emblem, name, color), choose, at) = (site_look(ui, site), choose.clone(), site.at);
        html! {
            <button type="button" class="marker" tabindex="-1" style={format!("{};{color}", on_tile(at))} aria-pressed={(chosen == Some(at)).to_string()}
                aria-label={name.clone()} title={name} onclick={on_click(move || choose.emit(at))}>
                { prop("sites", building(ui, known_world, site)) }{ for (site.kind == SiteKind::Ruin).then_some(emblem) }
            </button>
        }
    };
    let you = view
        .field()
        .zip(view.squad.members().first())
        .map(|(field, leader)| standing("you", field.at(), content.heroes[leader.hero].costume().picture("idle", "")));
    html! {
        <div class="world-frame" data-testid="world-map" style={format!("--across:{width};--down:{height}")}>
            <MapView {land} {clearings} camera={Camera::Fixed(aim)}>
                { chart(known_world.size(), circles.map(circle).collect()) }
                { for known_world.sites().map(marker) }
                { for you }
            </MapView>
        </div>
    }
}

/// A site as a line of the list beside the map.
pub fn site_entry(ui: &Ui, site: &Site, chosen: bool, details: Html, controls: Html) -> Html {
    let (view, region, (emblem, name, color)) = (ui.view(), &ui.content().regions[site.region], site_look(ui, site));
    let known_world =
        view.field().map(|field| field.known_world()).or(view.campaign().map(|campaign| campaign.known_world()));
    let conquered =
        site.kind == SiteKind::Fortress && known_world.is_some_and(|known_world| known_world.is_conquered(site.region));
    html! {
        <li class={classes!("entry", "place", chosen.then_some("chosen"))} key={format!("{} {}", site.at.x, site.at.y)} style={color}>
            { emblem }
            <div>
                <b>{ name }<small>{ ui.name(&region.label) }</small></b>
                if conquered { <span class="good">{ ui.say(CONQUERED) }</span> }
                { details }
                <div class="actions">{ controls }</div>
            </div>
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct TravelProps {
    pub ui: Ui,
}

/// The map as it is opened in the field, to travel to a discovered site.
#[component]
pub fn Travel(TravelProps { ui }: &TravelProps) -> Html {
    let chosen = use_state(|| None::<Point>);
    let Some(field) = ui.view().field() else { return Html::default() };
    let mut sites: Vec<&Site> = field.known_world().sites().collect();
    sites.order_by(|site| (Some(site.at) != *chosen, site.at.distance_squared(field.at())));
    let entry = |site: &Site| {
        let Point { x, y } = site.at;
        let (action, verb) = if site.kind == SiteKind::Fortress {
            (Action::Walk { x, y }, MARCH)
        } else {
            (Action::Travel { x, y }, TRAVEL)
        };
        let go = html! { <Button onclick={ui.act(action)} disabled={!ui.allows(action)} test="travel">{ ui.say(verb) }</Button> };
        site_entry(ui, site, Some(site.at) == *chosen, Html::default(), go)
    };
    let choose = chosen.setter();
    html! {
        <Modal lang={ui.lang} title={ui.say(WORLD_MAP)} class="wide tall">
            <div class="atlas">
                { world_map(ui, field.known_world(), *chosen, &Callback::from(move |at| choose.set(Some(at)))) }
                <ul class="entries">{ for sites.into_iter().map(entry) }</ul>
            </div>
        </Modal>
    }
}

phrases! {
    WORLD_MAP: "World map", "월드맵";
    OUTPOST: "Outpost Lv {0}", "거점 Lv {0}";
    CONQUERED: "Conquered", "함락 완료";
    TRAVEL: "Travel here", "바로 이동";
    MARCH: "March on it", "진격";
}
