//! One fighter: its figure in a posture, what afflicts it, and its bar.

use super::{GOLD, RED, Role, WARD, effect};
use crate::content::{Rank, Status};
use crate::ui::game::scene::{Painter, Sprite, Stamp, Xy, arch, noise};

/// A figure's chest and the top of its head, above its feet, in the art's units.
const CHEST: f64 = 52.0;
const HEAD: f64 = 112.0;

#[derive(Clone, Copy)]
pub struct Posture {
    pub pose: &'static str,
    /// From its place, along the floor.
    pub offset: Xy,
    /// Off the floor, in the art's units.
    pub lift: f64,
    /// Toward its enemies, in radians.
    pub lean: f64,
    /// Above 1 it is tall and thin, and below it is squashed.
    pub height: f64,
    pub size: f64,
    pub alpha: f64,
    pub wash: &'static str,
}

impl Posture {
    pub const IDLE: Self =
        Self { pose: "idle", offset: Xy(0.0, 0.0), lift: 0.0, lean: 0.0, height: 1.0, size: 1.0, alpha: 1.0, wash: "" };

    /// Each fighter keeps its own time.
    pub fn breathing(clock: f64, fighter: usize) -> Self {
        Self { lift: 2.5 * arch((clock / 900.0 + fighter as f64 * 0.37).fract()), ..Self::IDLE }
    }

    pub fn winding(share: f64) -> Self {
        Self { pose: "windup", lean: -0.2 * share, height: 1.0 + 0.08 * share, ..Self::IDLE }
    }

    pub fn striking(offset: Xy) -> Self {
        Self { pose: "strike", offset, lean: 0.12, height: 0.95, ..Self::IDLE }
    }
}

#[derive(Clone)]
pub struct Puppet<'a> {
    pub role: &'a Role,
    pub feet: Xy,
    /// Pixels to a unit of the art.
    pub scale: f64,
    /// 1 to the right, and -1 to the left.
    pub facing: f64,
    pub posture: Posture,
    pub statuses: Vec<Status>,
}

impl Puppet<'_> {
    pub fn chest(&self) -> Xy {
        self.feet - Xy(0.0, CHEST * self.scale)
    }

    pub fn head(&self) -> Xy {
        self.feet - Xy(0.0, HEAD * self.scale)
    }

    /// Where it stands now, which decides who is drawn over whom.
    pub fn ground(&self) -> Xy {
        self.feet + self.posture.offset
    }

    pub fn draw(&self, painter: &Painter, clock: f64) {
        let Posture { pose, lift, lean, height, size, alpha, wash, .. } = self.posture;
        painter.oval(self.ground(), Xy(36.0, 9.0) * (self.scale * size), 0.35 * alpha).fill("#000");
        let at = self.ground() - Xy(0.0, lift * self.scale);
        let stamp = Stamp::at(at, self.scale)
            .stretched(self.facing * size / height, size * height)
            .turned(lean * self.facing)
            .faded(alpha);
        let wash = if painter.is_calm { "" } else { wash };
        if !painter.stamp(Sprite { wash, ..Sprite::posed(&self.role.costume, pose) }, stamp) {
            painter.stamp(Sprite::posed(&self.role.costume, "idle"), stamp);
        }
        self.draw_statuses(painter, at, if painter.is_calm { 0.0 } else { clock });
    }

    fn draw_statuses(&self, painter: &Painter, at: Xy, clock: f64) {
        let small = if self.role.rank == Rank::Normal { 0.85 } else { 0.6 };
        let whole = |y: f64| Stamp::at(at - Xy(0.0, y * self.scale), self.scale);
        let on = |x: f64, y: f64| Stamp::at(at + Xy(x, -y) * self.scale, self.scale * small);
        let mut badges = 0.0;
        for status in &self.statuses {
            let badge = match status {
                Status::Burn => {
                    for (index, x) in (0..).zip([-24.0, 2.0, 24.0]) {
                        let flicker = 0.18 * noise((clock / 90.0) as u32, index);
                        painter
                            .stamp(effect("flame"), on(x, f64::from(index % 2) * -6.0).stretched(1.0, 1.0 + flicker));
                    }
                    continue;
                }
                Status::Decay => {
                    let risen = (clock / 900.0).fract();
                    painter.stamp(effect("poison"), on(14.0, 50.0 + 40.0 * risen).faded(1.0 - risen * risen));
                    continue;
                }
                Status::Freeze => {
                    painter.stamp(effect("ice"), whole(-4.0).faded(0.7));
                    continue;
                }
                Status::Invulnerable => {
                    painter.stamp(effect("ward").colored(GOLD), whole(CHEST));
                    continue;
                }
                Status::Slow => "frost",
                Status::Curse => "curse",
                Status::Weaken => "weaken",
                Status::Might => "might",
                Status::Haste => "haste",
            };
            painter.stamp(effect(badge), on(-36.0 * self.facing, 18.0 + 28.0 * small * badges));
            badges += 1.0;
        }
    }

    /// Each is a share of its full HP. `lately` is what it had a moment ago, so that a loss shows as a chunk.
    pub fn draw_bar(&self, painter: &Painter, width: f64, [hp, lately, shield]: [f64; 3]) {
        let (size, at) = (Xy(width, (width / 9.0).clamp(4.0, 8.0)), self.feet + Xy(0.0, 4.0 + width / 7.0));
        if shield > 0.0 {
            painter.bar(at + Xy(0.0, size.1 + 2.0), Xy(size.0, size.1 * 0.6), &[(shield, WARD)]);
        }
        painter.bar(at, size, &[(lately, "#fff0d8"), (hp, if self.facing > 0.0 { "#74dc8c" } else { RED })]);
    }
}

/// A boss's name and a long bar, hanging from `top`. The shares are as for `Puppet::draw_bar`.
pub fn draw_boss_bar(painter: &Painter, name: &str, top: Xy, [hp, lately, shield]: [f64; 3]) {
    let (width, letters) =
        ((painter.size.0 * 0.6).min(painter.size.1).min(420.0), (painter.size.1 / 22.0).clamp(14.0, 21.0));
    painter.text(name, top + Xy(0.0, letters), letters, "#f4eee0", 1.0);
    painter.bar(top + Xy(0.0, letters * 1.7), Xy(width, letters * 0.55), &[(lately, "#fff0d8"), (hp, RED)]);
    if shield > 0.0 {
        painter.bar(top + Xy(0.0, letters * 2.3), Xy(width, letters * 0.3), &[(shield, WARD)]);
    }
}
