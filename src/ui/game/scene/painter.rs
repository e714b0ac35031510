//! Sprites, shapes and numbers on a canvas, in CSS pixels.

use super::{Sprite, Xy};
use std::cell::Cell;
use std::f64::consts::TAU;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

/// The outline of all the art.
pub const INK: &str = "#1a1226";
/// A finer canvas costs more than the eye gains.
const MOST_DENSITY: f64 = 2.0;
/// Text is set at this size and scaled, so that the font is chosen once.
const FONT_PX: f64 = 24.0;
const FONT: &str = "900 24px 'Noto Sans CJK KR', 'Noto Sans KR', system-ui, sans-serif";

/// Where and how a sprite is drawn. Its origin goes to `at`.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub at: Xy,
    /// Pixels to a unit of the art. It decides the bitmap, so animate `stretch` instead.
    pub scale: f64,
    /// A negative width faces left.
    pub stretch: Xy,
    pub angle: f64,
    pub alpha: f64,
}

impl Stamp {
    pub fn at(at: Xy, scale: f64) -> Self {
        Self { at, scale, stretch: Xy(1.0, 1.0), angle: 0.0, alpha: 1.0 }
    }

    pub fn stretched(self, across: f64, down: f64) -> Self {
        Self { stretch: Xy(self.stretch.0 * across, self.stretch.1 * down), ..self }
    }

    pub fn grown(self, factor: f64) -> Self {
        self.stretched(factor, factor)
    }

    pub fn turned(self, angle: f64) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    pub fn faded(self, alpha: f64) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }
}

pub struct Painter {
    pub size: Xy,
    /// With reduced motion, nothing shakes or flashes.
    pub is_calm: bool,
    pub(super) canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pub(super) density: f64,
    origin: Cell<Xy>,
    lacked_art: Cell<bool>,
    has_font: Cell<bool>,
    is_marked: Cell<bool>,
}

impl Painter {
    /// Gives the canvas this size, which clears it.
    pub(super) fn new(canvas: HtmlCanvasElement, size: Xy) -> Option<Self> {
        let density = gloo::utils::window().device_pixel_ratio().min(MOST_DENSITY);
        canvas.set_width((size.0 * density).round() as u32);
        canvas.set_height((size.1 * density).round() as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_line_join("round");
        context.set_line_cap("round");
        context.set_text_align("center");
        let (origin, lacked_art, has_font, is_marked) = Default::default();
        Some(Self {
            size,
            is_calm: super::prefers_calm(),
            canvas,
            context,
            density,
            origin,
            lacked_art,
            has_font,
            is_marked,
        })
    }

    pub(super) fn is_on(&self, canvas: &HtmlCanvasElement) -> bool {
        self.canvas == *canvas
    }

    pub(super) fn clear(&self) {
        self.lacked_art.set(false);
        self.origin.take();
        // Clearing a blank canvas would still make the browser copy it.
        if self.is_marked.get() {
            self.shift(Xy::default());
            self.context.clear_rect(0.0, 0.0, self.size.0 + 1.0, self.size.1 + 1.0);
            self.is_marked.set(false);
        }
    }

    /// Whether this frame has asked for art that is still on its way.
    pub fn lacked_art(&self) -> bool {
        self.lacked_art.get()
    }

    /// Moves all that is drawn from now on: a camera, or a shake.
    pub fn shift(&self, origin: Xy) {
        self.origin.set(origin);
        self.place(Xy::default(), Xy(1.0, 1.0), 0.0, 1.0);
    }

    /// The corner and size of an element, on this canvas. It makes the browser lay out, so keep the answer.
    pub fn locate(&self, element: &Element) -> (Xy, Xy) {
        let (own, other) = (self.canvas.get_bounding_client_rect(), element.get_bounding_client_rect());
        (Xy(other.left() - own.left(), other.top() - own.top()), Xy(other.width(), other.height()))
    }

    fn place(&self, at: Xy, scale: Xy, angle: f64, alpha: f64) {
        let (sin, cos) = if angle == 0.0 { (0.0, 1.0) } else { (js_sys::Math::sin(angle), js_sys::Math::cos(angle)) };
        let (Xy(across, down), Xy(x, y)) = (scale * self.density, (at + self.origin.get()) * self.density);
        let _ = self.context.set_transform(cos * across, sin * across, -sin * down, cos * down, x, y);
        self.context.set_global_alpha(alpha.clamp(0.0, 1.0));
        self.is_marked.set(true);
    }

    /// Says whether the art was there to be drawn.
    pub fn stamp(&self, sprite: Sprite, stamp: Stamp) -> bool {
        let Some(bitmap) = sprite.bitmap((stamp.scale * self.density).copysign(stamp.stretch.0)) else {
            self.lacked_art.set(true);
            return false;
        };
        let (stretch, mut corner) = (Xy(stamp.stretch.0.abs(), stamp.stretch.1), bitmap.corner);
        if stamp.alpha <= 0.0 {
            return true;
        } else if stretch == Xy(1.0, 1.0) && stamp.angle == 0.0 {
            // Pixel on pixel, which without a GPU is several times quicker.
            let Xy(x, y) = (stamp.at + self.origin.get()) * self.density + corner;
            corner = Xy(x.round(), y.round());
            let _ = self.context.reset_transform();
            self.context.set_global_alpha(stamp.alpha.min(1.0));
            self.is_marked.set(true);
        } else {
            self.place(stamp.at, stretch * (stamp.scale / bitmap.pixels_a_unit), stamp.angle, stamp.alpha);
        }
        let _ = self.context.draw_image_with_html_canvas_element(&bitmap.canvas, corner.0, corner.1);
        true
    }

    /// Starts a shape, for `fill` or `stroke`. The context is there for what the painter has no word for.
    pub fn begin(&self, alpha: f64) -> &CanvasRenderingContext2d {
        self.place(Xy::default(), Xy(1.0, 1.0), 0.0, alpha);
        self.context.begin_path();
        &self.context
    }

    pub fn path(&self, points: impl IntoIterator<Item = Xy>, alpha: f64) -> &Self {
        let context = self.begin(alpha);
        points.into_iter().for_each(|Xy(x, y)| context.line_to(x, y));
        self
    }

    pub fn polygon(&self, corners: impl IntoIterator<Item = Xy>, alpha: f64) -> &Self {
        self.path(corners, alpha).context.close_path();
        self
    }

    pub fn oval(&self, Xy(x, y): Xy, Xy(across, down): Xy, alpha: f64) -> &Self {
        let _ = self.begin(alpha).ellipse(x, y, across.max(0.0), down.max(0.0), 0.0, 0.0, TAU);
        self
    }

    pub fn fill(&self, color: &str) -> &Self {
        self.context.set_fill_style_str(color);
        self.context.fill();
        self
    }

    pub fn stroke(&self, color: &str, width: f64) -> &Self {
        self.context.set_stroke_style_str(color);
        self.context.set_line_width(width);
        self.context.stroke();
        self
    }

    /// A bar about `centre`. Each of `parts` is a share of it from the left, and its colour; later ones lie on top.
    pub fn bar(&self, centre: Xy, Xy(width, height): Xy, parts: &[(f64, &str)]) {
        let (Xy(x, y), height) = (centre - Xy(width, height) * 0.5, height.round());
        let (x, y, width, context) = (x.round(), y.round(), width.round(), self.begin(1.0));
        // Two crossed boxes round the corners, for less than a path costs.
        context.set_fill_style_str(INK);
        context.fill_rect(x - 2.0, y - 1.0, width + 4.0, height + 2.0);
        context.fill_rect(x - 1.0, y - 2.0, width + 2.0, height + 4.0);
        for &(share, color) in parts.iter().filter(|(share, _)| *share > 0.0) {
            context.set_fill_style_str(color);
            context.fill_rect(x, y, (width * share.min(1.0)).ceil(), height);
        }
    }

    /// Outlined, centred on its baseline, and kept inside the canvas. It has few sizes, since glyphs are cached by size.
    pub fn text(&self, text: &str, at: Xy, height: f64, color: &str, alpha: f64) {
        let half = text.chars().map(|letter| if letter.is_ascii() { 0.3 } else { 0.5 }).sum::<f64>() * height;
        let Xy(left, top) = Xy::default() - self.origin.get();
        let at = Xy(at.0.min(left + self.size.0 - half).max(left + half), at.1.max(top + height));
        self.place(at, Xy(1.0, 1.0) * ((height / 3.0).round() * 3.0 / FONT_PX), 0.0, alpha);
        if !self.has_font.replace(true) {
            self.context.set_font(FONT);
        }
        self.context.set_stroke_style_str(INK);
        self.context.set_line_width(6.0);
        let _ = self.context.stroke_text(text, 0.0, 0.0);
        self.context.set_fill_style_str(color);
        let _ = self.context.fill_text(text, 0.0, 0.0);
    }
}
