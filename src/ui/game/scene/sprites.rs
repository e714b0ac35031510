//! Bitmaps of the art, each rasterised once for the size at which it is shown.

use super::Xy;
use crate::ui::widgets::Costume;
use js_sys::{Array, Function, Reflect};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Sizes are rounded to this many steps to a pixel a unit.
const SIZE_STEPS: f64 = 50.0;
/// Past this many pixels the bitmaps are dropped, and those still in use are made again.
const MOST_PIXELS: u32 = 16_000_000;

#[derive(Clone, Copy, Hash)]
pub struct Sprite<'a> {
    pub sheet: &'a str,
    pub name: &'a str,
    /// For its coat.
    pub color: &'a str,
    /// Laid over all of it, as for a flash.
    pub wash: &'a str,
}

pub(super) struct Bitmap {
    pub canvas: HtmlCanvasElement,
    /// From the art's origin, in its own pixels.
    pub corner: Xy,
    pub pixels_a_unit: f64,
    motion: String,
}

#[derive(Default)]
struct Cache {
    bitmaps: BTreeMap<u64, Rc<Bitmap>>,
    pixels: u32,
}

thread_local!(static CACHE: RefCell<Cache> = RefCell::default());

impl<'a> Sprite<'a> {
    pub fn new(sheet: &'a str, name: &'a str) -> Self {
        Self { sheet, name, color: "", wash: "" }
    }

    pub fn posed(costume: &'a Costume, pose: &'a str) -> Self {
        Self::new(&costume.sheet, pose).colored(&costume.color)
    }

    pub fn colored(self, color: &'a str) -> Self {
        Self { color, ..self }
    }

    /// Starts fetching it, so that it is there when it is first drawn.
    pub fn prepare(self) {
        self.rasterise(0.0);
    }

    /// How the art says that it should move, once it has arrived.
    pub fn motion(self) -> Option<String> {
        self.bitmap(0.05).map(|bitmap| bitmap.motion.clone())
    }

    /// None until its sheet has arrived. A negative size mirrors it.
    pub(super) fn bitmap(self, pixels_a_unit: f64) -> Option<Rc<Bitmap>> {
        let size = (pixels_a_unit.abs().clamp(0.05, 6.0) * SIZE_STEPS).round().copysign(pixels_a_unit) / SIZE_STEPS;
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((self, size.to_bits()));
        if let Some(bitmap) = CACHE.with_borrow(|cache| cache.bitmaps.get(&key).cloned()) {
            return Some(bitmap);
        }
        let bitmap = Rc::new(if self.wash.is_empty() {
            self.rasterise(size)?
        } else {
            Self { wash: "", ..self }.bitmap(size)?.washed(self.wash)?
        });
        CACHE.with_borrow_mut(|cache| {
            if cache.pixels > MOST_PIXELS {
                *cache = Cache::default();
            }
            cache.pixels += bitmap.canvas.width() * bitmap.canvas.height();
            cache.bitmaps.insert(key, bitmap.clone());
        });
        Some(bitmap)
    }

    fn rasterise(self, pixels_a_unit: f64) -> Option<Bitmap> {
        let draw: Function = Reflect::get(&js_sys::global(), &"ruinseedArt".into()).ok()?.dyn_into().ok()?;
        let names = [self.sheet, self.name, self.color].map(JsValue::from);
        let arguments: Array = names.into_iter().chain([pixels_a_unit.into()]).collect();
        let made: Array = draw.apply(&JsValue::NULL, &arguments).ok()?.dyn_into().ok()?;
        let (corner, pixels_a_unit) = (Xy(made.get(1).as_f64()?, made.get(2).as_f64()?), pixels_a_unit.abs());
        Some(Bitmap {
            canvas: made.get(0).unchecked_into(),
            corner: corner * pixels_a_unit,
            pixels_a_unit,
            motion: made.get(3).as_string()?,
        })
    }
}

impl Bitmap {
    fn washed(&self, color: &str) -> Option<Self> {
        let canvas: HtmlCanvasElement = self.canvas.clone_node().ok()?.unchecked_into();
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.draw_image_with_html_canvas_element(&self.canvas, 0.0, 0.0).ok()?;
        context.set_global_composite_operation("source-atop").ok()?;
        context.set_fill_style_str(color);
        context.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
        Some(Self { canvas, motion: String::new(), ..*self })
    }
}
