//! How fighters move as they strike, cast, dodge and are hit.

use super::blows::attack;
use super::{Beat, FLIGHT_MS, Performance, Posture, Puppet, WINDUP_MS};
use crate::content::Rank;
use crate::rules::combat::{Blow, Impact, Source, Spot};
use crate::ui::game::scene::{Xy, arch, ease_out, overshoot, share};

/// The last part of the flight, in which a fighter dashes in.
const DASH_MS: f64 = 170.0;

impl Performance<'_> {
    /// Poses those who stand idle by what they are doing, and flashes those who are hit.
    pub fn pose(&mut self) {
        for index in 0..self.puppets.len() {
            let (spot, puppet) = &self.puppets[index];
            let hit = self.beats.iter().rev().find(|beat| {
                (0.0..260.0).contains(&beat.age)
                    && matches!(beat.blow, Blow::Hit { to, impact, .. } if to == *spot && impact != Impact::OverTime)
            });
            let mut posture = puppet.posture;
            if posture.pose == "idle" {
                let recoil = hit.map(|hit| {
                    let force = 1.0 - share(hit.age, 0.0, 260.0);
                    Posture {
                        pose: "hurt",
                        offset: Xy(-14.0 * force * self.scale * puppet.facing, 0.0),
                        lean: -0.16 * force,
                        height: 1.0 - 0.1 * force,
                        ..posture
                    }
                });
                let acting = self.beats.iter().find_map(|beat| self.acting(*spot, puppet, beat));
                posture = acting.or(recoil).map_or(posture, |acting| Posture { alpha: posture.alpha, ..acting });
            }
            if hit.is_some_and(|hit| hit.age < 80.0) {
                posture.wash = if puppet.role.rank == Rank::Boss { "#ffffff60" } else { "#ffffffc0" };
            }
            self.puppets[index].1.posture = posture;
        }
    }

    fn acting(&self, spot: Spot, puppet: &Puppet, &Beat { age, blow, .. }: &Beat) -> Option<Posture> {
        match (attack(blow), blow) {
            (Some((from, to)), _) if from == spot && !puppet.role.is_ranged && age < 300.0 => {
                let goal = self
                    .puppet(to)
                    .map(|target| target.feet + Xy(-puppet.facing * 38.0 * (puppet.scale + target.scale), 2.0))?;
                let way = (goal - puppet.feet) * self.lunge;
                Some(match age {
                    ..0.0 if age < -DASH_MS => Posture::winding(share(age, -WINDUP_MS, -DASH_MS)),
                    ..0.0 => Posture {
                        pose: "windup",
                        lift: 14.0 * arch(share(age, -DASH_MS, 0.0)),
                        ..Posture::striking(way * share(age, -DASH_MS, 0.0))
                    },
                    ..130.0 => Posture::striking(way),
                    _ => Posture { offset: way * (1.0 - ease_out(share(age, 130.0, 300.0))), ..Posture::IDLE },
                })
            }
            (Some((from, _)), _) | (_, Blow::Cast { from, source: Source::Card(_) | Source::Ability(_), .. })
                if from == spot && age < 60.0 =>
            {
                Some(if age < -FLIGHT_MS {
                    Posture::winding(share(age, -WINDUP_MS, -FLIGHT_MS))
                } else {
                    Posture::striking(Xy::default())
                })
            }
            (_, Blow::Miss { to, blocked: false, .. }) if to == spot && (-80.0..240.0).contains(&age) => {
                let away = arch(share(age, -80.0, 240.0));
                Some(Posture {
                    offset: Xy(-30.0 * away * self.scale * puppet.facing, 0.0),
                    lift: 10.0 * away,
                    lean: -0.25 * away,
                    ..Posture::IDLE
                })
            }
            (_, Blow::Enter { unit }) if unit.spot == spot && (0.0..350.0).contains(&age) => {
                Some(Posture { size: overshoot(share(age, 0.0, 350.0)), ..Posture::IDLE })
            }
            _ => None,
        }
    }
}
