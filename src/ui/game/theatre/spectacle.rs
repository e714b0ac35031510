//! Awakenings. Each has a drawing of its own in `www/art/props/awakenings.js`, which also says how it moves.

use super::{Beat, FLIGHT_MS, LINGER_MS, Performance, effect, source_look};
use crate::content::Content;
use crate::rules::cards::Build;
use crate::rules::combat::{Blow, Side, Source};
use crate::ui::game::cards::card_color;
use crate::ui::game::scene::{Sprite, Stamp, Xy, arch, ease_out, mix, noise, overshoot, share};

const SHEET: &str = "props/awakenings";
/// Casts of one card that land this close together are one spectacle.
const SAME_CAST_MS: f64 = 250.0;

/// Fetches what this build's blows will need.
pub fn prepare_effects(content: &Content, build: &Build) {
    effect("arrow").prepare();
    for held in build.held() {
        let card = &content.cards[held.face()];
        if held.awakened {
            Sprite::new(SHEET, &card.id).prepare();
        }
        effect("orb").colored(&card_color(content, held.face()).0).prepare();
    }
}

/// Those that grow `behind` the fighters, or all the others.
pub(super) fn draw_all(show: &Performance, behind: bool) {
    let mut drawn: Vec<(Source, f64)> = Vec::new();
    for &Beat { key, age, blow } in show.beats {
        let Blow::Cast { source: source @ Source::Card(id), cells, .. } = blow else { continue };
        let Some(look) = source_look(show.content, source).filter(|look| look.is_awakening) else { continue };
        if age < -FLIGHT_MS || drawn.iter().any(|&(known, at)| known == source && (at - age).abs() < SAME_CAST_MS) {
            continue;
        }
        drawn.push((source, age));
        let (main, color) = (Sprite::new(SHEET, &id), look.color.map_or("", |color| &color.0));
        let motion = main.motion();
        if (motion.as_deref() == Some("bloom")) != behind {
            continue;
        }
        let held: Vec<Xy> = cells.filter(|&cell| show.puppet(cell).is_some()).map(show.cell).collect();
        let cells = if held.is_empty() { cells.map(show.cell).collect() } else { held };
        let spectacle = Spectacle { show, main, key, age, centre: middle(&cells), cells };
        match motion.as_deref() {
            Some("sweep") => spectacle.sweep(),
            Some("fall") => spectacle.fall(color),
            Some("erupt") => spectacle.erupt(),
            Some("rain") => spectacle.rain(),
            Some("spin") => spectacle.spin(),
            Some("hang") => spectacle.hang(),
            Some("bloom") => spectacle.bloom(),
            // A designer's own awakening has no drawing.
            _ => spectacle.shock_wave(color),
        }
        if motion.is_some() {
            spectacle.scatter(Sprite::new(SHEET, &format!("{id}_bit")));
        }
    }
}

fn middle(points: &[Xy]) -> Xy {
    points.iter().fold(Xy::default(), |sum, &point| sum + point) * (1.0 / points.len().max(1) as f64)
}

struct Spectacle<'a> {
    show: &'a Performance<'a>,
    main: Sprite<'a>,
    key: u32,
    age: f64,
    cells: Vec<Xy>,
    centre: Xy,
}

impl Spectacle<'_> {
    /// `height` above a point on the floor, fading in at the start and out at the end.
    fn above(&self, at: Xy, height: f64) -> Stamp {
        let alpha =
            share(self.age, -FLIGHT_MS, -FLIGHT_MS / 2.0) * (1.0 - share(self.age, 0.55 * LINGER_MS, 0.85 * LINGER_MS));
        Stamp::at(at - Xy(0.0, height * self.show.scale), self.show.scale).faded(alpha)
    }

    fn draw(&self, stamp: Stamp) {
        if stamp.alpha > 0.0 {
            self.show.painter.stamp(self.main, stamp);
        }
    }

    fn swelling(&self) -> f64 {
        overshoot(share(self.age, -FLIGHT_MS, 60.0))
    }

    /// It reaches its victims as the blow lands, and slows as it goes through them.
    fn sweep(&self) {
        let travelled = if self.age < 0.0 { self.age * 1.2 } else { self.age * 0.3 };
        self.draw(self.above(self.centre + Xy((travelled - 40.0) * self.show.scale, 0.0), 80.0));
    }

    fn fall(&self, color: &str) {
        let left = 1.0 - share(self.age, -FLIGHT_MS, 0.0).powi(2);
        self.draw(
            self.above(self.centre - Xy(170.0 * left * self.show.scale, 0.0), 85.0 + 300.0 * left)
                .grown(1.0 + 0.15 * share(self.age, 0.0, 400.0)),
        );
        self.shock_wave(color);
    }

    fn erupt(&self) {
        for &cell in &self.cells {
            self.draw(
                self.above(cell, -6.0).stretched(0.9, 0.9 * overshoot(share(self.age, -120.0, 160.0))).faded(0.9),
            );
        }
    }

    fn rain(&self) {
        for drop in 0..12 {
            let (cell, lands_at) =
                (self.cells.get(drop as usize % self.cells.len().max(1)), 50.0 * f64::from(drop) - 60.0);
            let left = 1.0 - share(self.age, lands_at - 260.0, lands_at);
            if let Some(&cell) = cell.filter(|_| left < 1.0 && self.age < lands_at + 120.0) {
                let across = 45.0 * noise(self.key, drop) - 150.0 * left;
                self.draw(self.above(cell + Xy(across * self.show.scale, 0.0), 40.0 + 260.0 * left));
            }
        }
    }

    fn spin(&self) {
        self.draw(self.above(self.centre, 60.0).grown(self.swelling()).turned(self.age / 220.0).faded(0.9));
    }

    fn hang(&self) {
        let top = self.cells.iter().fold(self.centre.1, |top, cell| top.min(cell.1));
        let mut stamp = self.above(Xy(self.centre.0, top), 150.0 + 8.0 * arch(share(self.age, 0.0, LINGER_MS)));
        stamp.at.1 = stamp.at.1.max(60.0 * self.show.scale);
        self.draw(stamp.grown(self.swelling()));
    }

    fn bloom(&self) {
        let squad: Vec<Xy> = self
            .show
            .puppets
            .iter()
            .filter(|(spot, _)| spot.side() == Side::Squad)
            .map(|(_, puppet)| puppet.feet)
            .collect();
        self.draw(self.above(middle(&squad), 0.0).stretched(mix(0.6, 1.0, self.swelling()), self.swelling()));
    }

    fn shock_wave(&self, color: &str) {
        let spread = share(self.age, 0.0, 450.0);
        if 0.0 < spread && spread < 1.0 {
            let radius = Xy(190.0, 60.0) * (ease_out(spread) * self.show.scale);
            self.show.painter.oval(self.centre, radius, 1.0 - spread).stroke(color, 10.0 * self.show.scale);
        }
    }

    fn scatter(&self, bit: Sprite) {
        let flown = share(self.age, 0.0, 0.8 * LINGER_MS);
        for (index, &cell) in (0..9).zip(self.cells.iter().cycle()).filter(|_| 0.0 < flown && flown < 1.0) {
            let (across, up) = (90.0 * noise(self.key, index), 70.0 + 40.0 * noise(self.key, index + 9));
            let at = cell + Xy(across * ease_out(flown), -50.0 - up * arch(0.7 * flown)) * self.show.scale;
            self.show
                .painter
                .stamp(bit, Stamp::at(at, self.show.scale).turned(across / 30.0 * flown).faded(1.0 - flown.powi(3)));
        }
    }
}
