//! The canvas that battles, stages and maps are drawn on. It holds no control and no text that a screen reader needs.

mod curves;
mod frames;
mod offscreen;
mod painter;
mod sprites;

pub use curves::{Xy, arch, ease_out, mix, noise, overshoot, share};
pub use frames::{Motion, prefers_calm, use_scene};
pub use painter::{INK, Painter, Stamp};
pub use sprites::Sprite;
