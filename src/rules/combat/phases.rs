//! A monster that falls, and rises in its next form.

use super::effects::Cause;
use super::*;
use crate::content::Monster;

impl Arena {
    fn phase(&self, monster: Id<Monster>, content: &Content, before: &Fighter) -> Fighter {
        let enemy = Enemy { monster, level: before.level, growth: content.monsters[monster].growth, slot: before.slot };
        enemy.fighter(content, self.toughness)
    }

    fn raise(&mut self, content: &Content, spot: Spot, next: Id<Monster>) {
        let risen = self.phase(next, content, &self.unit(spot).body);
        self.enlist(content, Side::Enemy, risen);
        self.apply_auras(content, spot.cell());
    }

    /// The same squad against only those that will rise again, if any will.
    pub(super) fn in_next_phase(&self, content: &Content) -> Option<Self> {
        let enemies = self.standing(Side::Enemy);
        let rising = || enemies.filter_map(|spot| Some((spot, next_phase(content, &self.unit(spot).body)?)));
        let mut next = rising().next().map(|_| self.clone())?;
        next.alive = self.standing(Side::Squad);
        rising().for_each(|(spot, phase)| next.raise(content, spot, phase));
        Some(next)
    }

    /// The HP of the enemies' phases that have yet to begin.
    pub(super) fn hp_to_come(&self, content: &Content) -> Amount {
        let of = |body: &Fighter| match body.kind {
            UnitKind::Monster(id) => content.later_phases(id).map(|next| self.phase(next, content, body).hp).sum(),
            _ => 0,
        };
        self.standing(Side::Enemy).map(|spot| of(&self.unit(spot).body)).sum()
    }

    /// The HP of those that are over.
    pub(super) fn hp_outlived(&self, content: &Content) -> Amount {
        let is_outlived = |body: &&Fighter| body.hp == 0 && next_phase(content, body).is_some();
        self.units.iter().map(|unit| &unit.body).filter(is_outlived).map(|body| body.max_hp).sum()
    }
}

pub(super) fn next_phase(content: &Content, body: &Fighter) -> Option<Id<Monster>> {
    if let UnitKind::Monster(id) = body.kind { content.monsters[id].next_phase } else { None }
}

impl<S: EventSink> Fight<'_, S> {
    /// Only an enemy has phases, and not one that an effect has just revived.
    pub(super) fn change_phase(&mut self, fallen: Spot) {
        let (arena, content) = (&mut self.battle.arena, self.content);
        let body = &arena.unit(fallen).body;
        let Some(next) = next_phase(content, body).filter(|_| fallen.side() == Side::Enemy && body.hp == 0) else {
            return;
        };
        arena.raise(content, fallen, next);
        self.arrive(fallen);
        self.fire(Trigger::Start, fallen, None, Cause::Reaction);
    }
}
