//! Runs effect primitives: casts, triggers, statuses, recovery and summons.

use super::lineup::stands_for;
use super::targets::shape_cells;
use super::*;
use crate::content::{Act, Aim, Monster, Primitive, Stat, Status, Target};

/// Why an effect runs. A reaction sets off no reactions to being hit, or thorns would answer thorns for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Act,
    Reaction,
}

/// One effect on its way to a target.
#[derive(Clone, Copy)]
pub(super) struct Delivery {
    pub skill: u16,
    /// Whose numbers it uses.
    pub caster: Spot,
    /// Where it is seen to come from: the caster, or a chain's last link.
    pub from: Spot,
    pub cause: Cause,
}

impl<S: EventSink> Fight<'_, S> {
    pub(super) fn cast(&mut self, skill: u16, effect_set: EffectSetId, caster: Spot) {
        let effect_set = self.content.effect_set(effect_set);
        let aimed = self.battle.aim(caster, effect_set.aim);
        for op in &effect_set.casts {
            let op = self.battle.arena.tempered(*op, self.battle.arena.skills[usize::from(skill)].bearer);
            self.run(&op, Delivery { skill, caster, from: caster, cause: Cause::Act }, aimed, effect_set.aim);
        }
    }

    /// Runs the hooks that watch `subject`. They aim at `other`, the enemy involved, if there is one.
    #[inline]
    pub(super) fn fire(&mut self, trigger: Trigger, subject: Spot, other: Option<Spot>, cause: Cause) {
        if self.battle.arena.hooks.watch(trigger, subject) {
            self.run_hooks(trigger, subject, other, cause);
        }
    }

    fn run_hooks(&mut self, trigger: Trigger, subject: Spot, other: Option<Spot>, cause: Cause) {
        let mut place = 0;
        while let Some(Hook { skill, bearer, aim, keeps_aim, op }) = self.battle.arena.hooks.next(trigger, &mut place) {
            let arena = &self.battle.arena;
            let shared =
                if trigger == Trigger::Start { subject == arena.leader } else { subject.side() == Side::Squad };
            let victim_fell = trigger == Trigger::Hit && other.is_some_and(|victim| !arena.alive.has(victim));
            if victim_fell && op.target == Target::Single {
                self.battle.struck = Cells::NONE;
            } else if bearer.map_or(shared, |bearer| bearer == subject) && self.battle.trigger_budget > 0 {
                self.battle.trigger_budget -= 1;
                let aimed = other.filter(|_| !keeps_aim).or_else(|| self.battle.aim(subject, aim));
                self.run(&op, Delivery { skill, caster: subject, from: subject, cause }, aimed, aim);
            }
        }
    }

    fn run(&mut self, op: &Op, delivery: Delivery, aimed: Option<Spot>, aim: Aim) {
        let goes_off = stands_for(op, delivery.caster) && self.battle.stream.chance(op.chance);
        self.battle.struck = match (op.target, aimed) {
            _ if !goes_off => Cells::NONE,
            (Target::Struck, _) => self.cover(op, delivery, self.battle.struck),
            (ally, _) if ally.is_ally() => {
                self.cover(op, delivery, self.battle.arena.ally_cells(delivery.caster, ally))
            }
            (_, None) => Cells::NONE,
            (Target::Single | Target::Scatter | Target::Chain, Some(aimed)) => self.volley(op, delivery, aimed, aim),
            (shape, Some(aimed)) => self.cover(op, delivery, shape_cells(aimed, shape)),
        };
    }

    fn show(&mut self, op: &Op, Delivery { skill, from, .. }: Delivery, cells: Cells) {
        if op.target != Target::Struck {
            self.tell(|arena, content| Blow::Cast {
                from,
                source: arena.source(content, skill),
                shape: op.target,
                cells,
            });
        }
    }

    /// Reaches every unit in `cells`, `count` times.
    fn cover(&mut self, op: &Op, delivery: Delivery, cells: Cells) -> Cells {
        self.show(op, delivery, cells);
        match (op.action, op.monster) {
            (Primitive::Act(Act::Summon), Some(monster)) => {
                (0..op.count).for_each(|_| self.summon(delivery.caster, monster, op.amount))
            }
            (Primitive::Act(Act::Revive), _) => self.revive(cells, op.amount),
            _ => {
                for _ in 0..op.count {
                    let mut ahead = cells;
                    // Whoever arrives meanwhile in a cell not yet passed is reached too.
                    while let Some(target) = (ahead & self.battle.arena.alive).next() {
                        ahead = ahead.after(target);
                        self.affect(op, delivery, target, op.amount);
                    }
                }
            }
        }
        cells & self.battle.arena.occupied
    }

    /// Reaches one enemy after another.
    fn volley(&mut self, op: &Op, mut delivery: Delivery, aimed: Spot, aim: Aim) -> Cells {
        self.show(op, delivery, Cells::NONE);
        let caster = delivery.caster;
        let extra =
            if op.target == Target::Single { 0 } else { self.battle.arena.unit(caster).stat(Stat::Jumps).min(12) };
        let (mut reached, mut last, mut amount) = (Cells::NONE, aimed, op.amount);
        for _ in 0..op.count + extra {
            let foes = self.battle.arena.standing(aimed.side());
            let target = match op.target {
                Target::Scatter => self.battle.aim(caster, Aim::Random),
                Target::Chain => foes.filter(|&foe| !reached.has(foe)).min_by_key(|foe| foe.distance(last)),
                _ if foes.has(last) => Some(last),
                _ => self.battle.aim(caster, aim),
            };
            let Some(target) = target else { break };
            self.affect(op, delivery, target, amount);
            (reached, last) = (reached | target.cell(), target);
            if op.target == Target::Chain {
                delivery.from = target;
                amount = amount * (100 - self.content.settings.chain_falloff_percent) / 100;
            }
        }
        reached
    }

    /// `target` is alive.
    #[inline]
    fn affect(&mut self, op: &Op, delivery: Delivery, target: Spot, amount: i32) {
        if op.action == Primitive::Act(Act::Damage) {
            self.strike(delivery, target, amount, false);
        } else {
            self.affect_otherwise(op, delivery, target, amount);
        }
    }

    /// Kept apart from plain damage, which is most of what happens.
    #[inline(never)]
    fn affect_otherwise(&mut self, op: &Op, delivery: Delivery, target: Spot, amount: i32) {
        let arena = &self.battle.arena;
        let caster = arena.unit(delivery.caster);
        let lingering = 100 + caster.stat(Stat::Lingering).min(1000);
        let duration = || (op.duration_ms * lingering / 100) as Millis;
        let is_warded = || arena.unit(target).is(Status::Invulnerable, arena.now);
        let share_of_heart = || scaled(caster.body.heart, amount);
        match op.action {
            Primitive::Status(status) => match status {
                Status::Burn | Status::Decay => {
                    self.wound(delivery, target, status, amount * lingering / 100, duration())
                }
                Status::Freeze => self.freeze(target, amount * lingering / 100),
                Status::Invulnerable => self.mark(target, status, 1, amount as Millis),
                Status::Slow | Status::Curse | Status::Weaken | Status::Might | Status::Haste => {
                    self.mark(target, status, amount, duration())
                }
            },
            Primitive::Act(act) => match act {
                Act::Damage | Act::Pierce => drop(self.strike(delivery, target, amount, act == Act::Pierce)),
                Act::Drain => self.drain(delivery, target, amount),
                Act::Shatter => self.shatter(delivery, target, amount),
                Act::Detonate | Act::Execute if self.content.switches.wards_stop_finishers && is_warded() => {}
                Act::Detonate => self.detonate(delivery, target, amount),
                Act::Execute => self.execute(delivery, target, amount),
                Act::Heal => self.heal(delivery.caster, target, share_of_heart()),
                Act::Shield => self.shield(target, scaled(share_of_heart(), 100 + caster.stat(Stat::Healing))),
                // These reach cells and not units, so `cover` runs them.
                Act::Revive | Act::Summon => {}
            },
            // The table check lets these be nothing but always on.
            Primitive::Stat(_) | Primitive::Perk(_) => {}
        }
    }

    /// A status does not stack: it keeps the greater strength and the later end.
    pub(super) fn mark(&mut self, target: Spot, kind: Status, strength: i32, duration: Millis) {
        let now = self.battle.arena.now;
        let unit = self.battle.arena.unit_mut(target);
        let strength = unit.resisted(self.content, kind, strength);
        let status = unit.status_mut(kind);
        let before = if status.until > now { status.strength } else { 0 };
        status.strength = strength.max(before);
        status.until = status.until.max(now + duration);
        let until = Some(status.until);
        if kind == Status::Slow && strength > before {
            let (now_slower, was_slower) = ((100 + strength.min(1000)) as u64, (100 + before.min(1000)) as u64);
            self.delay(target, |wait| Millis::try_from(u64::from(wait) * now_slower / was_slower).unwrap_or(NEVER));
        }
        self.tell(|_, _| Blow::Status { to: target, status: kind, until });
    }

    /// Stops a unit's clock. It cannot be frozen again until it has thawed for a while.
    fn freeze(&mut self, target: Spot, millis: i32) {
        let now = self.battle.arena.now;
        let unit = self.battle.arena.unit_mut(target);
        let millis = unit.resisted(self.content, Status::Freeze, millis) as Millis;
        let status = unit.status_mut(Status::Freeze);
        if status.until > 0 && now < status.until + self.content.settings.thaw_ms as Millis {
            return;
        }
        (status.strength, status.until) = (1, now + millis);
        self.delay(target, |wait| wait.saturating_add(millis));
        self.tell(|_, _| Blow::Status { to: target, status: Status::Freeze, until: Some(now + millis) });
    }

    pub(super) fn heal(&mut self, healer: Spot, target: Spot, amount: Amount) {
        let arena = &mut self.battle.arena;
        let amount = scaled(amount, 100 + arena.unit(healer).stat(Stat::Healing));
        if arena.heals_become_shields && target.side() == Side::Squad {
            return self.shield(target, amount);
        }
        let body = &mut arena.unit_mut(target).body;
        let amount = amount.min(body.max_hp - body.hp);
        body.hp += amount;
        let hp = body.hp;
        if amount > 0 {
            self.tell(|_, _| Blow::Heal { to: target, amount, hp });
        }
    }

    fn shield(&mut self, target: Spot, amount: Amount) {
        let unit = self.battle.arena.unit_mut(target);
        let amount = amount.min(unit.max_shield - unit.shield);
        unit.shield += amount;
        let shield = unit.shield;
        if amount > 0 {
            self.tell(|_, _| Blow::Shield { to: target, amount, shield });
        }
    }

    fn may_arrive(&mut self) -> bool {
        self.battle.arrivals += 1;
        self.battle.arrivals <= self.content.settings.max_summons
    }

    /// Raises the first fallen unit in `cells`.
    #[inline(never)]
    fn revive(&mut self, cells: Cells, hp_percent: i32) {
        let arena = &self.battle.arena;
        let Some(spot) = (cells & arena.occupied).find(|&spot| !arena.alive.has(spot)) else { return };
        if !self.may_arrive() {
            return;
        }
        let arena = &mut self.battle.arena;
        let body = &mut arena.unit_mut(spot).body;
        body.hp = scaled(body.max_hp, hp_percent).clamp(1, body.max_hp.max(1));
        arena.alive = arena.alive | spot.cell();
        arena.restore_auras(self.content, spot);
        self.arrive(spot);
    }

    #[inline(never)]
    fn summon(&mut self, caster: Spot, monster: Id<Monster>, hp_percent: i32) {
        let (arena, side, row) = (&self.battle.arena, caster.side(), &self.content.monsters[monster]);
        // A fallen hero keeps its cell, since its HP outlives the battle.
        let taken = if side == Side::Squad { arena.occupied } else { arena.alive | caster.cell() };
        let Some(slot) = free_slot(self.content, row.formation, |slot| taken.has(Spot::new(side, slot))) else {
            return;
        };
        let mut toughness = if side == Side::Enemy { arena.toughness } else { Toughness::default() };
        toughness.hp_percent = (toughness.hp_percent * hp_percent / 100).max(1);
        let enemy = Enemy { monster, level: arena.unit(caster).body.level, growth: row.growth, slot };
        if self.may_arrive() {
            let spot = self.battle.arena.enlist(self.content, side, enemy.fighter(self.content, toughness));
            self.battle.arena.apply_auras(self.content, spot.cell());
            self.arrive(spot);
        }
    }

    pub(super) fn arrive(&mut self, spot: Spot) {
        self.announce(spot);
        if self.battle.arena.pass_lead() {
            self.tell(|arena, _| Blow::Lead { spot: arena.leader });
        }
        self.wind_up_new_skills();
    }
}
