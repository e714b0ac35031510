//! One frame of a fight: who stands where, and which blows are in the air.

use super::{Puppet, spectacle};
use crate::content::Content;
use crate::rules::combat::{Amount, Blow, Spot};
use crate::ui::game::scene::{Painter, Xy};
use crate::words::Lang;

/// A blow is seen to land this long after it is struck,
pub const FLIGHT_MS: f64 = 320.0;
/// its striker starts to move this long before it lands,
pub const WINDUP_MS: f64 = 520.0;
/// and its number stays for this long.
pub const LINGER_MS: f64 = 950.0;

#[derive(Clone, Copy)]
pub struct Beat {
    /// Tells it from the others, to scatter its sparks.
    pub key: u32,
    /// Milliseconds since it landed; negative while it is on its way.
    pub age: f64,
    pub blow: Blow,
}

pub struct Performance<'a> {
    pub painter: &'a Painter,
    pub content: &'a Content,
    pub lang: Lang,
    pub clock: f64,
    pub puppets: Vec<(Spot, Puppet<'a>)>,
    pub beats: &'a [Beat],
    /// Where a cell is, whether or not someone stands in it.
    pub cell: &'a dyn Fn(Spot) -> Xy,
    /// The scale of an ordinary figure.
    pub scale: f64,
    /// How much of the way to its target a fighter dashes.
    pub lunge: f64,
    pub amount_text: fn(Amount) -> String,
}

impl<'a> Performance<'a> {
    pub fn puppet(&self, spot: Spot) -> Option<&Puppet<'a>> {
        self.puppets.iter().find(|(own, _)| *own == spot).map(|(_, puppet)| puppet)
    }

    /// The fighters from the back of the floor to the front, with their blows behind and over them.
    pub fn draw_fighters(&self) {
        spectacle::draw_all(self, true);
        let mut waiting: Vec<&Puppet> = self.puppets.iter().map(|(_, puppet)| puppet).collect();
        while let Some(furthest) = (0..waiting.len()).min_by_key(|&index| waiting[index].ground().1 as i32) {
            waiting.remove(furthest).draw(self.painter, self.clock);
        }
        for beat in self.beats {
            self.draw_effect(beat);
        }
        spectacle::draw_all(self, false);
    }
}
