//! A land on screen. All of it is in `.world`, which the camera moves with one transform, so the scene's own canvas
//! stays blank: it gives the frames, and the size of what is in view.
//!
//! The style sheet decides the tile's size, and the box that the camera aims at: `.viewport`.

use super::chunks::Chunks;
use super::fog::use_fog;
use super::procession::Procession;
use super::{Clearing, Land, Walk, on_tile, step_ms};
use crate::rules::Point;
use crate::session::Message;
use crate::ui::game::parts::{Costume, Dressed, Ui, use_timeout};
use crate::ui::game::scene::{Motion, Painter, Xy, use_scene};
use crate::ui::game::store;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// How far past the map's edge a confined camera looks, in tiles.
const OVERLOOK: f64 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Camera {
    Following,
    /// It follows the squad, but stops at the map's edge.
    Confined,
    /// It looks at this spot, in tiles.
    Fixed(Xy),
}

#[derive(Clone, PartialEq)]
pub struct Squad {
    at: Point,
    came_from: Point,
    walk: Option<Walk>,
    step_ms: u32,
    costumes: Vec<Costume>,
}

impl Squad {
    pub fn new(ui: &Ui, at: Point, came_from: Point, walk: Option<Walk>) -> Self {
        let costumes = ui.view().squad.members().iter().map(|member| ui.content().heroes[member.hero].costume());
        Self { at, came_from, walk, step_ms: step_ms(ui.speed), costumes: costumes.collect() }
    }
}

#[derive(Properties, PartialEq)]
pub struct MapViewProps {
    pub land: Rc<Land>,
    pub clearings: Rc<[Clearing]>,
    pub camera: Camera,
    #[prop_or_default]
    pub squad: Option<Squad>,
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// Where things are on the canvas, in pixels.
#[derive(Clone, Copy)]
struct Layout {
    canvas: Xy,
    corner: Xy,
    size: Xy,
    tile: f64,
}

impl Layout {
    fn measure(painter: &Painter, world: &Element, columns: u8) -> Option<Self> {
        let (corner, size) = painter.locate(&world.parent_element()?);
        let tile = f64::from(world.client_width()) / f64::from(columns);
        (tile >= 1.0).then_some(Self { canvas: painter.size, corner, size, tile })
    }

    /// Where the land's corner is on the canvas.
    fn origin(self, camera: Camera, leader: Xy, (columns, rows): (u8, u8)) -> Xy {
        let confine = |at: f64, tiles: u8, pixels: f64| {
            let least = (pixels / self.tile / 2.0 - OVERLOOK).min(f64::from(tiles) / 2.0);
            at.max(least).min(f64::from(tiles) - least)
        };
        let aim = match camera {
            Camera::Following => leader,
            Camera::Confined => Xy(confine(leader.0, columns, self.size.0), confine(leader.1, rows, self.size.1)),
            Camera::Fixed(aim) => aim,
        };
        self.corner + self.size * 0.5 - aim * self.tile
    }
}

/// One property at a time, which the browser can apply without matching rules again.
fn restyle(element: &Element, property: &str, value: &str) {
    let _ = element.unchecked_ref::<HtmlElement>().style().set_property(property, value);
}

/// Stands each figure in its place, the nearer before the further.
fn pose(file: &HtmlElement, procession: &Procession, tile: f64, is_calm: bool) {
    for (rank, figure) in std::iter::successors(file.first_element_child(), Element::next_element_sibling).enumerate() {
        let (place, hop) = (procession.place(rank), if is_calm { 0.0 } else { procession.hop(rank) });
        let (Xy(x, y), facing) = ((place - Xy(0.0, hop)) * tile, if procession.faces_west(rank) { -1 } else { 1 });
        let depth = if place.1 > procession.place(0).1 + 0.3 * rank as f64 { 5 + rank } else { 5 - rank.min(5) };
        restyle(&figure, "transform", &format!("translate({}px,{}px)scaleX({facing})", x as i32, y as i32));
        restyle(&figure, "z-index", &depth.to_string());
    }
}

#[component]
pub fn MapView(MapViewProps { land, clearings, camera, squad, class, children }: &MapViewProps) -> Html {
    let (world, file, fog) = (use_node_ref(), use_node_ref(), use_fog(land.size, clearings.clone()));
    let (chunks, procession) = (use_mut_ref(Chunks::default), use_mut_ref(Procession::default));
    // A timer ends the walk, since a hidden tab gets no frames.
    let walk = squad.as_ref().and_then(|squad| Some((squad.walk.as_ref()?, squad.step_ms)));
    let (scene, millis) = walk.map(|((scene, path), step_ms)| (*scene, step_ms * (path.len() as u32 - 1))).unzip();
    use_timeout(scene, millis, move || scene.into_iter().for_each(|scene| store::send(Message::EndScene(scene))));
    if let Some(squad) = squad {
        procession.borrow_mut().follow(squad.at, squad.came_from, squad.walk.as_ref());
    }

    let canvas = use_scene({
        let (land, camera, world, file) = (land.clone(), *camera, world.clone(), file.clone());
        let (step_ms, mut layout) = (squad.as_ref().map(|squad| f64::from(squad.step_ms)), None::<Layout>);
        move |painter, elapsed| {
            let Some(world) = world.cast::<Element>() else { return Motion::Still };
            let Some(floor) = world.first_element_child() else { return Motion::Still };
            layout = layout
                .filter(|layout| layout.canvas == painter.size)
                .or_else(|| Layout::measure(painter, &world, land.size.0));
            let Some(layout) = layout else { return Motion::Still };
            let mut procession = procession.borrow_mut();
            let walks = step_ms.is_some_and(|step_ms| procession.advance(elapsed / step_ms));
            let Xy(x, y) = layout.origin(camera, step_ms.map(|_| procession.place(0)).unwrap_or_default(), land.size);
            let origin = Xy(painter.snap(x), painter.snap(y));
            let Xy(left, top) = origin - layout.corner;
            restyle(&world, "transform", &format!("translate({left}px,{top}px)"));
            if let Some(file) = file.cast() {
                pose(&file, &procession, layout.tile, painter.is_calm);
            }

            let painting = chunks.borrow_mut().lay(painter, &floor, &land, (origin, layout.tile));
            Motion::when(walks || painting == Motion::Moving)
        }
    });
    html! {
        <div class={classes!("map-view", *class)} style={format!("--columns:{};--rows:{}", land.size.0, land.size.1)}>
            { canvas }
            <div class="viewport">
                <div class="world" ref={world}>
                    <div class="chunks" aria-hidden="true" />
                    { fog }
                    { children.clone() }
                    if let Some(squad) = squad {
                        <span class="token on-tile" hidden={squad.walk.is_some()} style={on_tile(squad.at)} />
                        <div class="procession" ref={file}>{ for squad.costumes.iter().map(|costume| costume.picture("idle", "")) }</div>
                    }
                </div>
            </div>
        </div>
    }
}
