//! The squad in file: each hero treads where the leader trod.

use super::centre;
use crate::rules::Point;
use crate::session::SceneKey;
use crate::ui::game::scene::{Xy, arch};
use std::rc::Rc;

/// A walk being shown: its scene, and its tiles from where the squad stood.
pub type Walk = (SceneKey, Rc<[Point]>);

const STEP_MS: u32 = 150;
/// These are in tiles.
const SPACING: f64 = 0.62;
const HOP: f64 = 0.1;
const STAGGER: f64 = 0.34;
const CORNER_CUT: f64 = 0.45;
/// Enough tiles behind the leader for the whole file.
const TAIL: usize = 4;

/// The milliseconds that a tile takes.
pub fn step_ms(speed: u32) -> u32 {
    STEP_MS / speed.min(2)
}

#[derive(Default)]
pub struct Procession {
    trail: Vec<Xy>,
    /// How far along the trail the leader is.
    progress: f64,
    /// Above 1 while it makes up for steps that came faster than they are shown.
    haste: f64,
    scene: Option<SceneKey>,
}

impl Procession {
    /// Takes up a new walk, or stands the squad at `at` if it came there by none.
    pub fn follow(&mut self, at: Point, came_from: Point, walk: Option<&Walk>) {
        let scene = walk.map(|(scene, _)| *scene);
        let is_new = std::mem::replace(&mut self.scene, scene) != scene;
        match walk {
            Some((_, path)) if is_new => {
                self.stand_at(path[0], path[0]);
                let passed = (self.progress as usize).saturating_sub(TAIL);
                self.trail.drain(..passed);
                self.progress -= passed as f64;
                self.trail.extend(path[1..].iter().map(|&tile| centre(tile)));
                self.haste = ((self.end() - self.progress) / (path.len() - 1) as f64).max(1.0);
            }
            Some(_) => {}
            None => self.stand_at(at, came_from),
        }
    }

    fn stand_at(&mut self, at: Point, came_from: Point) {
        if self.trail.last() != Some(&centre(at)) {
            let back = if at.distance_squared(came_from) == 1 { centre(came_from) - centre(at) } else { Xy(-1.0, 0.1) };
            self.trail = (0..=TAIL).rev().map(|behind| centre(at) + back * behind as f64).collect();
            self.progress = self.end();
        }
    }

    fn end(&self) -> f64 {
        self.trail.len().saturating_sub(1) as f64
    }

    /// Says whether there is further to go.
    pub fn advance(&mut self, steps: f64) -> bool {
        self.progress = (self.progress + steps * self.haste).min(self.end());
        self.progress < self.end()
    }

    fn on_trail(&self, progress: f64) -> Xy {
        let progress = progress.clamp(0.0, self.end());
        self.trail[progress as usize].toward(self.trail[progress.ceil() as usize], progress.fract())
    }

    /// Where a hero stands, counting from the leader.
    pub fn place(&self, rank: usize) -> Xy {
        let progress = self.progress - SPACING * rank as f64;
        let cut = CORNER_CUT.min(self.end() - progress);
        let (behind, ahead) = (self.on_trail(progress - cut), self.on_trail(progress + cut));
        // Going north or south they keep to alternate sides, or each would hide the next.
        let side = [0.0, STAGGER, -STAGGER, STAGGER][rank % 4];
        behind.toward(ahead, 0.5) + Xy(side * (ahead.1 - behind.1).abs(), 0.0)
    }

    pub fn hop(&self, rank: usize) -> f64 {
        HOP * arch((self.progress + 0.37 * rank as f64).fract()) * (self.end() - self.progress).min(1.0)
    }

    /// A hero that goes north or south faces as it last did.
    pub fn faces_west(&self, rank: usize) -> bool {
        let reached = (self.progress - SPACING * rank as f64).ceil() as usize;
        let mut strides = self.trail[..=reached].windows(2).rev().map(|pair| pair[1].0 - pair[0].0);
        strides.find(|&east| east != 0.0).is_some_and(|east| east < 0.0)
    }
}
