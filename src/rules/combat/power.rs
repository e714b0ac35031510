//! Combat power: the square root of how fast a side kills this enemy times how much it can take.
//!
//! It is an estimate from the numbers on show. It rolls no dice, so it gives nothing away.

use super::lineup::stands_for;
use super::targets::shape_cells;
use super::*;
use crate::content::{Act, Primitive, Stat, Status, Target};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Power {
    pub squad: i64,
    pub enemy: i64,
}

/// One side's expected output over the `power_window_ms` setting. Counts and shares are in hundredths.
#[derive(Default)]
struct Output {
    /// Damage, were every blow dealt to the enemy in that slot.
    damage: [Amount; 9],
    /// HP gained by healing, shields and summons.
    recovery: Amount,
    /// Added to this side's damage, and to how long it lasts, by statuses.
    offence_bonus: i32,
    defence_bonus: i32,
}

impl Arena {
    pub fn power(&self, content: &Content) -> Power {
        let [squad, enemy] = self.strengths(content).map(|strength| strength.isqrt() / 100);
        Power { squad, enemy }
    }

    /// Each side's power before the square root, where it still adds up across cards.
    pub fn strengths(&self, content: &Content) -> [i64; 2] {
        let [squad, enemy] = self.strengths_in_this_phase(content);
        // Each phase takes its share of the squad, and the shares add up.
        let later = self.in_next_phase(content).map_or(0, |next| {
            let [then, risen] = next.strengths(content).map(i128::from);
            i64::try_from(i128::from(squad) * risen / then.max(1)).unwrap_or(i64::MAX)
        });
        [squad, enemy.saturating_add(later)]
    }

    fn strengths_in_this_phase(&self, content: &Content) -> [i64; 2] {
        [Side::Squad, Side::Enemy].map(|side| {
            let output = self.output(content, side);
            let foes = self.standing(side.other());
            let toughness = |spot: Spot| {
                let unit = self.unit(spot);
                unit.body.hp * 100
                    / Amount::from(100 - unit.stat(Stat::Evasion).min(content.settings.max_evasion).min(99))
            };
            // Time adds up across enemies, so the mean damage against them is harmonic.
            let windows: i64 =
                foes.map(|foe| toughness(foe) * 1000 / output.damage[usize::from(foe.slot() - 1)].max(1)).sum();
            let foe_hp: Amount = foes.map(|foe| self.unit(foe).body.hp).sum();
            let damage = scaled(foe_hp * 1000 / windows.max(1), 100 + output.offence_bonus);
            let hp = self.standing(side).map(|spot| self.unit(spot).body.hp).sum::<Amount>() + output.recovery;
            (damage / 10).saturating_mul(scaled(hp, 100 + output.defence_bonus) / 10)
        })
    }

    fn output(&self, content: &Content, side: Side) -> Output {
        let mut output = Output::default();
        let window = content.settings.power_window_ms;
        let (allies, foes) = (self.standing(side), self.standing(side.other()));
        let uses = |skill: u16| self.period(skill).map_or(0, |period| 100 * window / period as i32);
        let mut swings = [0; 2];
        for (skill, row) in (0..).zip(&self.skills).filter(|(skill, _)| self.alive.has(self.wielder(*skill))) {
            let wielder = self.wielder(skill);
            let Some(effect_set) = row.effect_set else {
                let swung = uses(skill) * (100 + self.unit(wielder).stat(Stat::Echo).min(100)) / 100;
                swings[usize::from(wielder.side() != side)] += swung;
                if wielder.side() == side {
                    let share = swung * self.survival(skill) / 100;
                    self.add_damage(content, &mut output, skill, share.into(), false);
                }
                continue;
            };
            let effect_set = content.effect_set(effect_set);
            let mut reached = 100;
            for op in effect_set.casts.iter().filter(|_| wielder.side() == side) {
                self.add_op(content, &mut output, skill, op, uses(skill), &mut reached);
            }
        }
        let mut reached = 100;
        for Hook { skill, op, .. } in self.hooks.all().iter().filter(|hook| allies.has(self.wielder(hook.skill))) {
            let sharers = if self.skills[usize::from(*skill)].bearer.is_some() { allies.size() as i32 } else { 1 };
            let evasion = self.unit(self.wielder(*skill)).stat(Stat::Evasion).min(100);
            let times = match op.trigger {
                Trigger::Always | Trigger::Cast => continue,
                Trigger::Start => 100,
                Trigger::Hit => swings[0] / sharers,
                Trigger::Hurt => swings[1] / sharers,
                Trigger::Dodge => swings[1] * evasion / 100 / sharers,
                Trigger::Kill => 100 * (foes.size() as i32 - 1) / sharers,
                Trigger::Low | Trigger::Death => 100,
            };
            self.add_op(content, &mut output, *skill, op, times, &mut reached);
        }
        let grace: i32 = allies.map(|ally| self.unit(ally).stat(Stat::Grace).min(window)).sum();
        output.defence_bonus += 100 * grace / allies.size().max(1) as i32 / window;
        output
    }

    /// The share of a close fight, in percent, for which a skill's wielder still stands. Cards outlive the leader.
    fn survival(&self, skill: u16) -> i32 {
        let Some(bearer) = self.skills[usize::from(skill)].bearer else { return 100 };
        let allies = self.standing(bearer.side());
        let total: Amount = allies.map(|ally| self.unit(ally).body.hp).sum();
        let own = 100 * self.unit(bearer).body.hp / total.max(1);
        (100 + own as i32) / 2
    }

    fn add_damage(&self, content: &Content, output: &mut Output, skill: u16, percent: i64, pierces: bool) {
        let caster = self.wielder(skill);
        let critical =
            self.unit(caster).stat(Stat::Critical).min(100) * (content.settings.critical_percent - 100) / 100;
        let percent = scaled(percent, 100 + critical).min(i32::MAX.into()) as i32;
        for foe in self.standing(caster.side().other()) {
            let damage = &mut output.damage[usize::from(foe.slot() - 1)];
            *damage = scaled(*damage + scaled(self.full_hit(content, skill, caster, foe, pierces), percent), 100);
        }
    }

    /// How many units an effect reaches, in hundredths. Areas thin out as enemies fall.
    fn reach(&self, content: &Content, op: &Op, skill: u16, struck: i32) -> i32 {
        let caster = self.wielder(skill);
        let foes = self.standing(caster.side().other());
        let count = op.count + self.unit(caster).stat(Stat::Jumps).min(12);
        let thinned = |covered: i32| (covered + covered.min(100)) / 2;
        match op.target {
            Target::Struck => struck * op.count,
            Target::Single => 100 * op.count,
            Target::Scatter => 100 * count,
            Target::Chain => {
                let links = std::iter::successors(Some(100), |link| {
                    Some(link * (100 - content.settings.chain_falloff_percent) / 100)
                });
                thinned(links.take(count.min(foes.size() as i32) as usize).sum())
            }
            ally if ally.is_ally() => 100 * op.count * (self.ally_cells(caster, ally) & self.alive).size() as i32,
            shape => {
                let covered: u32 = foes.map(|foe| (shape_cells(foe, shape) & foes).size()).sum();
                op.count * thinned((100 * covered / foes.size().max(1)) as i32)
            }
        }
    }

    fn add_op(&self, content: &Content, output: &mut Output, skill: u16, op: &Op, times: i32, reached: &mut i32) {
        let caster = self.wielder(skill);
        *reached = if stands_for(op, caster) {
            self.reach(content, op, skill, *reached).min(10_000) * op.chance / 100
        } else {
            0
        };
        let (settings, unit) = (&content.settings, self.unit(caster));
        let landings = scaled(scaled(times.into(), *reached), self.survival(skill));
        let total = scaled(landings, op.amount);
        let lingering = 100 + unit.stat(Stat::Lingering);
        let side = if op.action.harms() { caster.side().other() } else { caster.side() };
        // The percentage of a whole side's time that a status of this length covers.
        let uptime = |millis: i32| {
            let covered = scaled(landings * i64::from(millis), lingering) / i64::from(settings.power_window_ms);
            (covered / i64::from(self.standing(side).size().max(1))).min(100) as i32
        };
        let graded = || op.amount.min(100) * uptime(op.duration_ms) / 100;
        match op.action {
            Primitive::Act(Act::Damage | Act::Pierce | Act::Detonate) => {
                self.add_damage(content, output, skill, total, op.action == Primitive::Act(Act::Pierce));
            }
            Primitive::Status(Status::Burn | Status::Decay) => {
                // A target that falls first takes only part of it.
                self.add_damage(content, output, skill, scaled(total, lingering) * 3 / 4, false);
            }
            Primitive::Act(Act::Shatter) => {
                self.add_damage(content, output, skill, scaled(total, (100 + settings.shatter_percent) / 2), false);
            }
            Primitive::Act(Act::Drain) => {
                self.add_damage(content, output, skill, total, false);
                let hit =
                    self.aimed(caster, unit.aim).map_or(0, |foe| self.full_hit(content, skill, caster, foe, false));
                output.recovery += scaled(scaled(hit, total.min(100_000) as i32), settings.drain_percent);
            }
            Primitive::Act(Act::Heal | Act::Shield | Act::Revive | Act::Summon) => {
                let hearts = scaled(total, 100 + unit.stat(Stat::Healing)).min(100_000) as i32;
                // Much of it lands on those who are not being hit.
                output.recovery += scaled(unit.body.heart, hearts) / 2;
            }
            Primitive::Act(Act::Execute) => output.offence_bonus += op.amount.min(100) / 2,
            Primitive::Status(Status::Curse | Status::Might | Status::Haste) => output.offence_bonus += graded(),
            Primitive::Status(Status::Slow | Status::Weaken) => output.defence_bonus += graded(),
            Primitive::Status(Status::Freeze | Status::Invulnerable) => output.defence_bonus += uptime(op.amount),
            // These are in the units' numbers already, or have no part in a battle.
            Primitive::Stat(_) | Primitive::Perk(_) => {}
        }
    }
}
