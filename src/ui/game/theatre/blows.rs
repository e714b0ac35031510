//! A blow's shot, and the slash or burst where it lands.

use super::{Beat, FLIGHT_MS, GOLD, Performance, RED, WARD, effect, source_look};
use crate::content::Target;
use crate::rules::combat::{Blow, Impact, Side, Source, Spot};
use crate::ui::game::scene::{Sprite, Stamp, Xy, arch, ease_out, mix, noise, overshoot, share};

/// A burst must not hide whom it hits, whose body may be a telegraph.
const BURST_SIZE: f64 = 0.55;

/// Who makes a basic attack, and on whom.
pub(super) fn attack(blow: Blow) -> Option<(Spot, Spot)> {
    match blow {
        Blow::Hit { impact: Impact::OverTime, .. } => None,
        Blow::Hit { from, to, source: Source::Attack(_), .. }
        | Blow::Miss { from, to, source: Source::Attack(_), .. } => Some((from, to)),
        _ => None,
    }
}

/// Whether a cast covers a shape, which then shows on the floor.
pub fn covers_floor(shape: Target) -> bool {
    !matches!(shape, Target::Bearer | Target::Leader | Target::Wounded)
}

impl Performance<'_> {
    pub(super) fn draw_effect(&self, &Beat { key, age, blow }: &Beat) -> Option<()> {
        let (painter, scale) = (self.painter, self.scale);
        let fading = |millis: f64| (0.0..millis).contains(&age).then(|| (age / millis, 1.0 - (age / millis).powi(3)));
        match blow {
            Blow::Hit { impact: Impact::OverTime, .. } => {}
            Blow::Hit { from, to, source, .. } | Blow::Miss { from, to, source, .. } => {
                let (striker, target, is_hit) = (self.puppet(from), self.puppet(to)?, matches!(blow, Blow::Hit { .. }));
                if attack(blow).is_some() {
                    let striker = striker?;
                    let on_target =
                        Stamp::at(target.chest(), scale).stretched(striker.facing, 1.0).turned(0.3 * noise(key, 0));
                    if striker.role.is_ranged {
                        self.draw_shot(striker.role.missile(), striker.chest(), target.chest(), age);
                    } else if let Some((spent, alpha)) = fading(200.0) {
                        let mark = if from.side() == Side::Squad {
                            effect("slash").colored(WARD)
                        } else {
                            effect("claw").colored(RED)
                        };
                        painter.stamp(mark, on_target.grown(0.8 + 0.3 * spent).faded(alpha));
                    }
                    let (spent, alpha) = fading(150.0).filter(|_| is_hit && !painter.is_calm)?;
                    painter.stamp(effect("impact").colored(GOLD), on_target.grown(0.4 + 0.5 * spent).faded(alpha));
                } else {
                    let look = source_look(self.content, source).filter(|look| !look.is_awakening)?;
                    let names =
                        look.attribute.map(|attribute| [format!("{attribute}_shot"), format!("{attribute}_burst")]);
                    let color = look.color.map_or(RED, |color| &color.0);
                    let shot = names.as_ref().map_or(effect("orb").colored(color), |[shot, _]| effect(shot));
                    striker.inspect(|striker| self.draw_shot(shot, striker.chest(), target.chest(), age));
                    let (spent, alpha) = fading(400.0).filter(|_| is_hit)?;
                    let (burst, at) =
                        names.as_ref().map_or((effect("impact").colored(color), target.chest()), |[_, burst]| {
                            (effect(burst), target.feet)
                        });
                    painter.stamp(
                        burst,
                        Stamp::at(at, scale * BURST_SIZE)
                            .grown(mix(0.4, 1.0, overshoot((spent * 2.5).min(1.0))))
                            .faded(alpha),
                    );
                }
            }
            Blow::Heal { to, .. } => {
                let (spent, alpha) = fading(600.0)?;
                for index in 0..2 {
                    let at = self.puppet(to)?.chest()
                        + Xy(30.0 * noise(key, index), 30.0 * f64::from(index) - 50.0 * spent) * scale;
                    painter.stamp(effect("heal"), Stamp::at(at, scale).grown(0.75).faded(alpha));
                }
            }
            Blow::Shield { to, .. } => {
                let ((spent, alpha), target) = (fading(500.0)?, self.puppet(to)?);
                painter.stamp(
                    effect("ward").colored(WARD),
                    Stamp::at(target.chest(), target.scale).grown(mix(0.7, 1.0, ease_out(spent))).faded(alpha),
                );
            }
            Blow::Detonated { spot } => {
                let (spent, alpha) = fading(400.0)?;
                painter.stamp(
                    effect("fire_burst"),
                    Stamp::at(self.puppet(spot)?.feet, scale).grown(0.8 + 0.6 * ease_out(spent)).faded(alpha),
                );
            }
            Blow::Enter { unit } => self.draw_puff((self.cell)(unit.spot), key, fading(450.0)?.0),
            Blow::Death { spot } if spot.side() == Side::Enemy && age > 350.0 => {
                self.draw_puff((self.cell)(spot), key, share(age, 350.0, 850.0))
            }
            _ => {}
        }
        Some(())
    }

    /// It flies on a low arc, so that it clears those who stand between.
    pub fn draw_shot(&self, shot: Sprite, from: Xy, to: Xy, age: f64) {
        if (-FLIGHT_MS..0.0).contains(&age) {
            let at = |flown: f64| from.toward(to, flown) - Xy(0.0, 26.0 * self.scale * arch(flown));
            let flown = share(age, -FLIGHT_MS, 0.0);
            let stamp = Stamp::at(at(flown), self.scale).turned((at(flown + 0.02) - at(flown)).angle());
            self.painter.stamp(shot, stamp.stretched(1.0, (to.0 - from.0).signum()));
        }
    }

    pub(super) fn draw_puff(&self, feet: Xy, key: u32, spent: f64) {
        for index in 0..3 {
            let drift =
                Xy(28.0 * (f64::from(index) - 1.0) * (0.5 + spent), -25.0 - 30.0 * spent * (1.0 + noise(key, index)));
            self.painter.stamp(
                effect("smoke"),
                Stamp::at(feet + drift * self.scale, self.scale).grown(0.4 + 0.4 * spent).faded(1.0 - spent),
            );
        }
    }
}
