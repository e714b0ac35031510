//! The damage formula, and what follows a hit.

use super::effects::{Cause, Delivery};
use super::unit::{MAX_AMOUNT, rescaled};
use super::*;
use crate::content::{Stat, Status, Target};

impl Arena {
    /// One full hit of a skill: attack minus defence with a floor, then every multiplier.
    pub(super) fn full_hit(&self, content: &Content, skill: u16, caster: Spot, target: Spot, pierces: bool) -> Amount {
        let (settings, skill, now) = (&content.settings, &self.skills[usize::from(skill)], self.now);
        let (caster, target) = (self.unit(caster), self.unit(target));
        let (attack, defense) = (caster.body.attack, target.body.defense);
        let plain = (attack - defense).max(rescaled(attack.min(MAX_AMOUNT), settings.damage_floor_percent));
        let penetration = if pierces { 100 } else { caster.stat(Stat::Penetration).min(100) };
        let mut amount = plain;
        if penetration > 0 {
            // Defence grows with level, so without a cap piercing would outgrow every other effect.
            let most = scaled(plain, 100 + settings.max_pierce_percent);
            amount = (attack - defense + scaled(defense, penetration)).clamp(plain, most);
        }

        let tag_power: i32 = skill.tags.iter().map(|&tag| caster.tag_power[usize::from(tag)]).sum();
        amount = rescaled(amount, 100 + caster.stat(Stat::Power) + caster.strength(Status::Might, now) + tag_power);
        amount = rescaled(amount, caster.body.damage_percent);
        amount = rescaled(amount, 100 + skill.element.advantage(target.element) * settings.element_percent);
        let (curse, weaken) = (target.strength(Status::Curse, now), caster.strength(Status::Weaken, now));
        if curse | weaken != 0 {
            amount = rescaled(rescaled(amount, 100 + curse), 100 - weaken.min(settings.max_reduction));
        }
        amount = rescaled(amount, 100 - target.stat(Stat::Reduction).min(settings.max_reduction));
        if now > self.escalates_at {
            let seconds_overdue = ((now - self.escalates_at) / 1000) as i32;
            amount = rescaled(amount, 100 + seconds_overdue * settings.escalation_percent);
        }
        amount
    }
}

impl<S: EventSink> Fight<'_, S> {
    pub(super) fn attack(&mut self, skill: u16, caster: Spot) {
        let Some(target) = self.battle.aim(caster, self.battle.arena.unit(caster).aim) else { return };
        let delivery = Delivery { skill, caster, from: caster, cause: Cause::Act };
        if self.strike(delivery, target, 100, false).is_some() && self.battle.arena.alive.has(caster) {
            self.fire(Trigger::Hit, caster, Some(target), Cause::Reaction);
        }
    }

    pub(super) fn execute(&mut self, delivery: Delivery, target: Spot, hp_percent: i32) {
        let unit = self.battle.arena.unit(target);
        if !unit.is_boss && unit.body.hp <= scaled(unit.body.max_hp, hp_percent) {
            self.take(delivery, target, unit.body.hp + unit.shield, Impact::Critical);
        }
    }

    pub(super) fn detonate(&mut self, delivery: Delivery, target: Spot, percent: i32) {
        let wounds = self.battle.wounds.iter_mut().filter(|wound| wound.on == target && wound.pulses > 0);
        let stored: Amount = wounds.map(Wound::close).sum();
        if stored > 0 {
            self.tell(|_, _| Blow::Detonated { spot: target });
            self.take(delivery, target, scaled(stored, percent), Impact::Critical);
        }
    }

    pub(super) fn shatter(&mut self, delivery: Delivery, target: Spot, percent: i32) {
        let (unit, now) = (self.battle.arena.unit(target), self.battle.arena.now);
        let is_chilled = unit.is(Status::Slow, now) || unit.is(Status::Freeze, now);
        let percent = if is_chilled { percent * self.content.settings.shatter_percent / 100 } else { percent };
        self.strike(delivery, target, percent, false);
    }

    pub(super) fn drain(&mut self, delivery: Delivery, target: Spot, percent: i32) {
        if let Some(dealt) = self.strike(delivery, target, percent, false)
            && let Some(ally) = self.battle.arena.ally_cells(delivery.caster, Target::Wounded).next()
        {
            self.heal(delivery.caster, ally, scaled(dealt, self.content.settings.drain_percent));
        }
    }

    /// A direct hit, which can be evaded. Gives the damage if it lands.
    pub(super) fn strike(&mut self, delivery: Delivery, target: Spot, percent: i32, pierces: bool) -> Option<Amount> {
        let Delivery { skill, caster, from, cause } = delivery;
        let (Battle { arena, stream, .. }, settings) = (&mut *self.battle, &self.content.settings);
        let victim = arena.unit(target);
        let blocked = victim.is(Status::Invulnerable, arena.now);
        if blocked || stream.chance(victim.stat(Stat::Evasion).min(settings.max_evasion)) {
            self.tell(|arena, content| Blow::Miss { from, to: target, source: arena.source(content, skill), blocked });
            if !blocked && cause == Cause::Act {
                self.fire(Trigger::Dodge, target, Some(caster), Cause::Reaction);
            }
            return None;
        }
        let mut amount = rescaled(arena.full_hit(self.content, skill, caster, target, pierces), percent);
        let (element, grace) = (arena.skills[usize::from(skill)].element, victim.stat(Stat::Grace));
        let impact = if stream.chance(arena.unit(caster).stat(Stat::Critical)) {
            amount = scaled(amount, settings.critical_percent);
            Impact::Critical
        } else {
            [Impact::Resisted, Impact::Plain, Impact::Strong][(1 + element.advantage(victim.element)) as usize]
        };
        self.take(delivery, target, amount, impact);
        if cause == Cause::Act && self.battle.arena.alive.has(target) {
            if grace > 0 {
                self.mark(target, Status::Invulnerable, 1, grace as Millis);
            }
            self.fire(Trigger::Hurt, target, Some(caster), Cause::Reaction);
        }
        Some(amount)
    }

    /// Starts a burn or decay. What the same skill has yet to deal to the target is added to it.
    pub(super) fn wound(&mut self, delivery: Delivery, on: Spot, status: Status, percent: i32, duration: Millis) {
        let Delivery { skill, caster, .. } = delivery;
        let Battle { arena, wounds, next_pulse, .. } = &mut *self.battle;
        let total = scaled(arena.full_hit(self.content, skill, caster, on, false), percent);
        let pulse = self.content.settings.pulse_ms as Millis;
        let pulses = duration.div_ceil(pulse).max(1);
        let until = Some(*next_pulse + (pulses - 1) * pulse);
        match wounds.iter_mut().find(|wound| (wound.skill, wound.on) == (skill, on) && wound.pulses > 0) {
            Some(wound) => (wound.left, wound.pulses) = (scaled(wound.left + total, 100), wound.pulses.max(pulses)),
            None => wounds.push(Wound { skill, from: caster, on, left: total, pulses }),
        }
        self.tell(|_, _| Blow::Status { to: on, status, until });
    }

    pub(super) fn fester(&mut self, skill: u16, from: Spot, on: Spot, amount: Amount) {
        if !self.battle.arena.unit(on).is(Status::Invulnerable, self.battle.arena.now) {
            self.take(Delivery { skill, caster: from, from, cause: Cause::Reaction }, on, amount, Impact::OverTime);
        }
    }

    /// Takes damage from the shield, then from HP.
    #[inline]
    fn take(&mut self, delivery: Delivery, to: Spot, amount: Amount, impact: Impact) {
        let Delivery { skill, caster, from, .. } = delivery;
        let arena = &mut self.battle.arena;
        let unit = arena.unit_mut(to);
        let absorbed = amount.min(unit.shield);
        let lost = (amount - absorbed).min(unit.body.hp);
        unit.shield -= absorbed;
        unit.body.hp -= lost;
        let (hp, shield) = (unit.body.hp, unit.shield);
        let turns_low = hp * 100 < unit.low_mark;
        if turns_low {
            unit.low_mark = 0;
        }
        arena.skills[usize::from(skill)].dealt += absorbed + lost;
        self.tell(|arena, content| Blow::Hit {
            from,
            to,
            source: arena.source(content, skill),
            impact,
            amount,
            hp,
            shield,
        });
        if hp == 0 {
            self.fall(to, caster);
        } else if turns_low {
            self.fire(Trigger::Low, to, Some(caster), Cause::Reaction);
        }
    }

    #[inline(never)]
    fn fall(&mut self, spot: Spot, killer: Spot) {
        let Battle { arena, due, wounds, .. } = &mut *self.battle;
        arena.alive = arena.alive.without(spot);
        arena.unit_mut(spot).shake_off_statuses();
        for wound in wounds.iter_mut().filter(|wound| wound.on == spot) {
            wound.close();
        }
        for due in due {
            due.at = if due.bearer == Some(spot) { NEVER } else { due.at };
        }
        self.tell(|_, _| Blow::Death { spot });
        self.end_auras(spot);
        self.duel_fall(spot);
        if self.battle.arena.pass_lead() {
            self.tell(|arena, _| Blow::Lead { spot: arena.leader });
        }
        self.fire(Trigger::Death, spot, Some(killer), Cause::Reaction);
        if self.battle.arena.alive.has(killer) {
            self.fire(Trigger::Kill, killer, Some(spot), Cause::Reaction);
        }
        self.change_phase(spot);
    }
}

impl Wound {
    /// Ends it, and gives the damage that it had left.
    fn close(&mut self) -> Amount {
        self.pulses = 0;
        std::mem::take(&mut self.left)
    }
}
