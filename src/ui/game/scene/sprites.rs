//! Bitmaps of the art, each rasterised once for the size at which it is shown.

use crate::ui::widgets::Costume;
use js_sys::{Array, Function, Reflect};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

/// Sizes this close together share a bitmap.
const SIZE_STEP: f64 = 1.15;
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
    /// Left, top, width and height, in the art's units.
    pub bounds: [f64; 4],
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

    /// None until its sheet has arrived.
    pub(super) fn bitmap(self, pixels_a_unit: f64) -> Option<Rc<Bitmap>> {
        let mut size = 0.05;
        while size < pixels_a_unit.min(6.0) {
            size *= SIZE_STEP;
        }
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((self, size.to_bits()));
        CACHE.with_borrow_mut(|cache| {
            if let Some(bitmap) = cache.bitmaps.get(&key) {
                return Some(bitmap.clone());
            }
            let bitmap = Rc::new(self.rasterise(size)?);
            if cache.pixels > MOST_PIXELS {
                *cache = Cache::default();
            }
            cache.pixels += bitmap.canvas.width() * bitmap.canvas.height();
            cache.bitmaps.insert(key, bitmap.clone());
            Some(bitmap)
        })
    }

    fn rasterise(self, pixels_a_unit: f64) -> Option<Bitmap> {
        let draw: Function = Reflect::get(&js_sys::global(), &"ruinseedArt".into()).ok()?.dyn_into().ok()?;
        let names = [self.sheet, self.name, self.color, self.wash].map(JsValue::from);
        let arguments: Array = names.into_iter().chain([pixels_a_unit.into()]).collect();
        let made: Array = draw.apply(&JsValue::NULL, &arguments).ok()?.dyn_into().ok()?;
        let bounds = [1, 2, 3, 4].map(|index| made.get(index).as_f64().unwrap_or(0.0));
        Some(Bitmap { canvas: made.get(0).unchecked_into(), bounds, motion: made.get(5).as_string()? })
    }
}
