//! The numbers and words that rise from a blow. A heavier one is larger.

use super::{Beat, GOLD, LINGER_MS, MINT, Performance, WARD};
use crate::rules::combat::{Amount, Blow, Defence, Impact, Side, Spot};
use crate::ui::game::scene::{Xy, ease_out, share};

const MOST_NUMBERS: u8 = 2;

impl Performance<'_> {
    /// Last of all, so that nothing covers them. A fighter's newest pushes its last few up, so that none overlap.
    pub fn draw_numbers(&self, weight: &dyn Fn(Spot, Amount) -> f64) {
        let (mut piles, mut ticked) = ([(0, 0.0_f64); Spot::COUNT], [false; Spot::COUNT]);
        for &Beat { age, blow, .. } in self.beats.iter().rev().filter(|beat| (0.0..LINGER_MS).contains(&beat.age)) {
            let Some((spot, text, color, size)) = self.number(blow, weight) else { continue };
            let Some(puppet) = self.puppet(spot) else { continue };
            let (spent, size) = (age / LINGER_MS, size * self.scale.clamp(0.7, 1.3));
            let (risen, (count, top)) = (24.0 * self.scale * ease_out(spent), &mut piles[spot.index()]);
            let at = if matches!(blow, Blow::Hit { impact: Impact::OverTime, .. }) {
                if std::mem::replace(&mut ticked[spot.index()], true) {
                    continue;
                }
                puppet.feet - Xy(30.0 * puppet.facing * puppet.scale, risen)
            } else if *count < MOST_NUMBERS {
                let foot = top.max(risen);
                (*count, *top) = (*count + 1, foot + 0.9 * size);
                puppet.chest().toward(puppet.head(), 0.75) - Xy(0.0, foot)
            } else {
                continue;
            };
            let pop = if self.painter.is_calm { 1.0 } else { 1.0 + 0.3 * (1.0 - share(age, 0.0, 120.0)) };
            self.painter.text(&text, at, size * pop, color, 1.0 - spent.powi(4));
        }
    }

    /// Over whom, its text and colour, and its height at an ordinary scale.
    fn number(&self, blow: Blow, weight: &dyn Fn(Spot, Amount) -> f64) -> Option<(Spot, String, &'static str, f64)> {
        let text = self.amount_text;
        Some(match blow {
            Blow::Hit { to, impact, amount, .. } => {
                let (mark, color, size) = match impact {
                    Impact::OverTime => ("", "#ffb877", 13.0),
                    Impact::Critical => ("!", GOLD, 27.0),
                    Impact::Strong => ("▲", "#ffb08a", 20.0),
                    Impact::Resisted => ("▼", "#cfd0e0", 16.0),
                    Impact::Plain => ("", if to.side() == Side::Squad { "#ff9aa8" } else { "#fff" }, 18.0),
                };
                (to, text(amount) + mark, color, size + 30.0 * weight(to, amount).min(0.4))
            }
            Blow::Miss { to, blocked, .. } => {
                (to, self.lang.say(if blocked { IMMUNE } else { DODGED }).into(), MINT, 17.0)
            }
            Blow::Heal { to, amount, .. } => (to, format!("+{}", text(amount)), "#8cf0a4", 17.0),
            Blow::Shield { to, amount, .. } => (to, format!("◈{}", text(amount)), WARD, 15.0),
            Blow::Landing { answer: Some(answer), .. } => {
                let hero = self.puppets.iter().find(|(spot, _)| spot.side() == Side::Squad)?.0;
                let (word, color) = if answer == Defence::Dodge { (DODGE, GOLD) } else { (GUARD, WARD) };
                (hero, self.lang.say(word).into(), color, 26.0)
            }
            _ => return None,
        })
    }
}

phrases! {
    DODGED: "Miss", "빗나감";
    IMMUNE: "Immune", "무적";
    DODGE: "Dodge!", "회피!";
    GUARD: "Guard", "가드";
}
