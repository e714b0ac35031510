//! Standing effects: whom they reach, and their end when their bearer falls.

use super::lineup::stands_for;
use super::*;
use crate::content::{Primitive, Target};

/// What one unit's aura has added to a number of another, or of its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loan {
    bearer: Spot,
    to: Spot,
    /// A summon may since have taken the cell.
    seat: u8,
    action: Primitive,
    tag: Option<Id<crate::content::Tag>>,
    amount: i32,
}

impl Loan {
    fn settle(&self, unit: &mut Unit, sign: i32) {
        match (self.action, self.tag) {
            (Primitive::Stat(_), Some(tag)) => unit.tag_power[tag.index()] += sign * self.amount,
            (Primitive::Stat(stat), None) => unit.stats[stat as usize] += sign * self.amount,
            (Primitive::Status(status), _) => unit.status_mut(status).aura += sign * self.amount,
            // A perk acts elsewhere, and the table check lets no act be always on.
            (Primitive::Perk(_) | Primitive::Act(_), _) => {}
        }
    }
}

impl Arena {
    /// Gives `newcomers` every standing effect that reaches them, and everyone those that the newcomers bring.
    pub(super) fn apply_auras(&mut self, content: &Content, newcomers: Cells) {
        (0..self.skills.len()).for_each(|skill| self.apply_auras_of(content, skill, newcomers));
    }

    pub(super) fn restore_auras(&mut self, content: &Content, revived: Spot) {
        for skill in (0..self.skills.len()).filter(|_| content.switches.auras_end_with_their_bearer) {
            if self.skills[skill].bearer == Some(revived) {
                self.apply_auras_of(content, skill, revived.cell());
            }
        }
    }

    #[inline]
    fn apply_auras_of(&mut self, content: &Content, skill: usize, newcomers: Cells) {
        let Skill { effect_set: Some(effect_set), bearer: own, is_retired: false, .. } = self.skills[skill] else {
            return;
        };
        let (bearer, may_end) =
            (own.unwrap_or(self.leader), own.is_some() && content.switches.auras_end_with_their_bearer);
        for &op in &content.effect_set(effect_set).auras {
            let op = self.tempered(op, own);
            if !self.alive.has(bearer) || !stands_for(&op, bearer) {
                continue;
            }
            let reach = if op.target == Target::All {
                bearer.side().other().cells()
            } else {
                self.ally_cells(bearer, op.target)
            };
            for to in reach & if newcomers.has(bearer) { self.occupied } else { newcomers } {
                let (seat, unit) = (self.seats[to.index()], self.unit_mut(to));
                let amount = match op.action {
                    Primitive::Status(status) => unit.resisted(content, status, op.amount),
                    _ => op.amount,
                };
                let loan = Loan { bearer, to, seat, action: op.action, tag: op.tag, amount };
                loan.settle(unit, 1);
                self.loans.extend(may_end.then_some(loan));
            }
        }
    }
}

impl<S: EventSink> Fight<'_, S> {
    pub(super) fn end_auras(&mut self, fallen: Spot) {
        let Arena { loans, units, seats, now, .. } = &mut self.battle.arena;
        for loan in loans.extract_if(.., |loan| loan.bearer == fallen) {
            let unit = &mut units[usize::from(loan.seat)];
            loan.settle(unit, -1);
            if let Primitive::Status(status) = loan.action
                && unit.status(status).aura == 0
                && seats[loan.to.index()] == loan.seat
            {
                let until = Some(unit.status(status).until.max(*now));
                self.events.blow(*now, || Blow::Status { to: loan.to, status, until });
            }
        }
    }
}
