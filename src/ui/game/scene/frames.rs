//! The one loop that draws every canvas. It runs on real time, and sleeps while nothing moves.

use super::{Painter, Xy};
use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserver};
use yew::prelude::*;

/// After a longer stall, as in a hidden tab, a scene goes on from where it stood.
const LONGEST_FRAME_MS: f64 = 500.0;

/// Whether a scene wants the next frame too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Still,
    Moving,
}

impl Motion {
    pub fn when(moves: bool) -> Self {
        if moves { Self::Moving } else { Self::Still }
    }
}

type Draw = Box<dyn FnMut(&Painter, f64) -> Motion>;

#[derive(Default)]
struct Scene {
    /// None while the canvas has no size.
    painter: RefCell<Option<Painter>>,
    draw: RefCell<Option<Draw>>,
    /// When it was last drawn, if it was moving then.
    moved_at: Cell<Option<f64>>,
}

#[derive(Default)]
struct Frames {
    due: Vec<Rc<Scene>>,
    next: Option<AnimationFrame>,
}

thread_local!(static FRAMES: RefCell<Frames> = RefCell::default());

pub fn prefers_calm() -> bool {
    gloo::utils::window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

fn wake(scene: &Rc<Scene>) {
    FRAMES.with_borrow_mut(|frames| {
        if !frames.due.iter().any(|due| Rc::ptr_eq(due, scene)) {
            frames.due.push(scene.clone());
        }
        frames.next.get_or_insert_with(|| {
            request_animation_frame(|now| FRAMES.take().due.iter().for_each(|scene| paint(scene, Some(now))))
        });
    });
}

/// With no `now`, it is drawn between two frames, and no time passes.
fn paint(scene: &Rc<Scene>, now: Option<f64>) {
    let (painter, mut draw) = (scene.painter.borrow(), scene.draw.borrow_mut());
    let Some((painter, draw)) = painter.as_ref().zip(draw.as_mut()) else { return };
    let elapsed = now.zip(scene.moved_at.get()).map_or(0.0, |(now, then)| (now - then).clamp(0.0, LONGEST_FRAME_MS));
    painter.clear();
    let moves = draw(painter, elapsed) == Motion::Moving;
    scene.moved_at.set(now.or(scene.moved_at.get()).filter(|_| moves));
    if moves {
        wake(scene);
    }
}

/// Keeps a canvas the size of its box, and draws it again when art that it lacked arrives. It gives how to stop.
fn attach(scene: Rc<Scene>, canvas: HtmlCanvasElement) -> impl FnOnce() {
    let resized = Closure::<dyn Fn()>::new({
        let (scene, canvas) = (scene.clone(), canvas.clone());
        move || {
            let size = Xy(canvas.client_width().into(), canvas.client_height().into());
            scene.painter.replace(Painter::new(canvas.clone(), size).filter(|_| size.0 * size.1 > 0.0));
            paint(&scene, None);
        }
    });
    let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).inspect(|observer| observer.observe(&canvas));
    let arrivals = EventListener::new(&gloo::utils::window(), "ruinseed:art", {
        let scene = scene.clone();
        move |_| {
            if scene.painter.borrow().as_ref().is_some_and(Painter::lacked_art) {
                wake(&scene);
            }
        }
    });
    move || {
        observer.iter().for_each(ResizeObserver::disconnect);
        scene.painter.borrow_mut().take_if(|painter| painter.is_on(&canvas));
        drop((resized, arrivals));
    }
}

/// Gives a canvas that fills its parent. `draw` is called in the frame after each render, and in each one after that
/// until it says that nothing moves. It is told the milliseconds since it last moved.
#[hook]
pub fn use_scene<F>(draw: F) -> Html
where
    F: FnMut(&Painter, f64) -> Motion + 'static,
{
    let scene = use_memo((), |()| Scene::default());
    scene.draw.replace(Some(Box::new(draw)));
    wake(&scene);
    html! { <Canvas {scene} /> }
}

#[derive(Properties)]
struct CanvasProps {
    scene: Rc<Scene>,
}

impl PartialEq for CanvasProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.scene, &other.scene)
    }
}

/// A component of its own, so that the scene follows if Yew makes the element anew.
#[component]
fn Canvas(CanvasProps { scene }: &CanvasProps) -> Html {
    let (canvas, scene) = (use_node_ref(), scene.clone());
    use_effect_with((canvas.clone(), Rc::as_ptr(&scene)), move |(canvas, _)| {
        let detach = canvas.cast().map(|canvas| attach(scene, canvas));
        move || detach.into_iter().for_each(|detach| detach())
    });
    html! { <canvas class="scene" ref={canvas} aria-hidden="true" /> }
}
