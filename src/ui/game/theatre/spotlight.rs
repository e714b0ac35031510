//! A boss's great moments: its entrance, a change of phase, and its death.

use super::{GOLD, Performance, Posture, RED, Role, effect};
use crate::rules::combat::Spot;
use crate::ui::browser::sound::Cue;
use crate::ui::game::scene::{INK, Painter, Stamp, Xy, arch, ease_out, noise, share};
use crate::ui::game::store;
use crate::words::Lang;

/// An entrance drops it from the sky, and it lands after this long.
const DROP_MS: f64 = 420.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Entrance,
    Phase,
    Death,
}

#[derive(Clone)]
pub struct Spotlight {
    pub turn: Turn,
    pub spot: Spot,
    pub words: String,
    pub age: f64,
}

/// Shakes all that is drawn from now on. `force` is from 0 to 1.
pub fn tremble(painter: &Painter, force: f64, clock: f64) {
    let jolt = (clock / 30.0) as u32;
    painter.shift(Xy(noise(jolt, 1), noise(jolt, 2)) * if painter.is_calm { 0.0 } else { 9.0 * force });
}

impl Spotlight {
    pub fn new(turn: Turn, spot: Spot, words: String) -> Self {
        store::read(|store| store.cue(if turn == Turn::Death { Cue::Downfall } else { Cue::Roar }));
        Self { turn, spot, words, age: 0.0 }
    }

    pub fn downfall(lang: Lang, spot: Spot, boss: &Role) -> Self {
        Self::new(Turn::Death, spot, lang.fill(FALLS, &[&lang.name(&boss.label)]))
    }

    fn length(&self) -> f64 {
        if self.turn == Turn::Phase { 1000.0 } else { 1600.0 }
    }

    /// It is gone once it has had its time.
    pub fn aged(self, millis: f64) -> Option<Self> {
        Some(Self { age: self.age + millis, ..self }).filter(|spotlight| spotlight.age < spotlight.length())
    }

    /// How hard the scene shakes, from 0 to 1.
    pub fn tremor(&self) -> f64 {
        match self.turn {
            Turn::Entrance if self.age < DROP_MS => 0.0,
            Turn::Entrance => 1.0 - share(self.age, DROP_MS, DROP_MS + 500.0),
            Turn::Phase | Turn::Death => 1.0 - share(self.age, 0.0, 0.8 * self.length()),
        }
    }

    pub fn pose(&self, show: &mut Performance) {
        let Some((_, puppet)) = show.puppets.iter_mut().find(|(spot, _)| *spot == self.spot) else { return };
        let roaring = |spent: f64| Posture { size: 1.0 + 0.14 * arch(spent), ..Posture::winding(arch(spent)) };
        puppet.posture = match (self.turn, self.age) {
            (Turn::Entrance, _) if show.painter.is_calm => return,
            (Turn::Entrance, ..DROP_MS) => {
                Posture { lift: 420.0 * (1.0 - (self.age / DROP_MS).powi(2)), height: 1.12, ..Posture::IDLE }
            }
            (Turn::Entrance, ..640.0) => {
                Posture { height: 1.0 - 0.22 * arch(share(self.age, DROP_MS, 640.0)), ..Posture::IDLE }
            }
            (Turn::Entrance, _) => roaring(share(self.age, 640.0, self.length())),
            // In a stage the fight goes on meanwhile, and a wind-up must stay readable.
            (Turn::Phase, _) if puppet.posture.pose == "windup" => return,
            (Turn::Phase, _) => Posture { wash: "#ff304060", ..roaring(self.age / self.length()) },
            (Turn::Death, ..900.0) => {
                Posture { pose: "hurt", lean: -0.2, lift: 14.0 * self.age / 900.0, wash: "#ffffff70", ..Posture::IDLE }
            }
            (Turn::Death, _) => {
                Posture { pose: "fall", alpha: 1.0 - share(self.age, 1200.0, self.length()), ..Posture::IDLE }
            }
        };
    }

    pub fn draw(&self, show: &Performance) {
        let Some(boss) = show.puppet(self.spot) else { return };
        let (painter, start) = (show.painter, if self.turn == Turn::Entrance { DROP_MS } else { 0.0 });
        let spread = share(self.age, start, start + 600.0);
        if 0.0 < spread && spread < 1.0 {
            painter
                .oval(boss.feet, Xy(170.0, 48.0) * (ease_out(spread) * boss.scale), 1.0 - spread)
                .stroke(RED, 7.0 * boss.scale);
            show.draw_puff(boss.feet, 0, spread);
        }
        for index in (0..10).filter(|_| self.turn == Turn::Death) {
            let (burst, flown) =
                (share(self.age - 85.0 * f64::from(index), 0.0, 260.0), share(self.age, 850.0, self.length()));
            if 0.0 < burst && burst < 1.0 && !painter.is_calm {
                let at = boss.chest() + Xy(50.0 * noise(index, 1), 50.0 * noise(index, 2)) * boss.scale;
                painter.stamp(
                    effect("impact").colored(GOLD),
                    Stamp::at(at, show.scale).grown(0.5 + burst).faded(1.0 - burst * burst),
                );
            }
            if flown > 0.0 {
                let at = boss.feet
                    + Xy(110.0 * noise(index, 3) * flown, -(110.0 + 50.0 * noise(index, 4)) * arch(flown)) * boss.scale;
                painter.stamp(effect("coin"), Stamp::at(at, show.scale));
            }
        }
        let (Xy(width, height), shown) = (
            painter.size,
            share(self.age, start, start + 150.0) * (1.0 - share(self.age, self.length() - 200.0, self.length())),
        );
        let letters = (width / 16.0).min(height / 7.0).clamp(18.0, 42.0);
        let middle = (boss.head().1 - letters * 1.4).min(height * 0.4).max(letters * 1.5);
        painter.path([Xy(-20.0, middle), Xy(width + 20.0, middle)], 0.8 * shown).stroke(INK, letters * 1.7);
        painter.text(
            &self.words,
            Xy(width / 2.0, middle + letters * 0.36),
            letters,
            if self.turn == Turn::Death { GOLD } else { "#ff9aa8" },
            shown,
        );
    }
}

phrases! {
    FALLS: "{0} falls!", "{0} 격파!";
}
