//! The enemies' tricks that placement can answer, and where each will land as both sides stand.

use super::targets::shape_cells;
use super::*;
use crate::content::{Act, Aim, EffectSet, Primitive, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Menace {
    pub from: Spot,
    pub ability: Id<Ability>,
    /// The squad's cells that it will hit first or, if it mends its own side, none.
    pub cells: Cells,
}

/// Its first effect that falls on a shape, if where that lands follows from where the squad stands.
pub fn shaped_blow(effect_set: &EffectSet) -> Option<&Op> {
    let aimed = effect_set.casts.iter().chain(effect_set.hooks.iter().filter(|_| effect_set.keeps_aim));
    let has_shape = |op: &&Op| op.action.harms() && op.target < Target::All;
    aimed.filter(|_| effect_set.aim != Aim::Random).find(has_shape)
}

pub fn mends_others(effect_set: &EffectSet) -> bool {
    let mends = |op: &Op| matches!(op.action, Primitive::Act(Act::Heal | Act::Shield)) && op.target != Target::Bearer;
    effect_set.casts.iter().any(mends)
}

impl Arena {
    pub fn menaces(&self, content: &Content) -> Vec<Menace> {
        let menace = |skill: &Skill| {
            let (Some(id @ EffectSetId::Ability(ability, _)), Some(from)) = (skill.effect_set, skill.bearer) else {
                return None;
            };
            let effect_set = Some(content.effect_set(id)).filter(|_| from.side() == Side::Enemy)?;
            let cells = match shaped_blow(effect_set) {
                Some(op) => shape_cells(self.aimed(from, effect_set.aim)?, op.target),
                None => mends_others(effect_set).then_some(Cells::NONE)?,
            };
            Some(Menace { from, ability, cells })
        };
        self.skills.iter().filter_map(menace).collect()
    }
}
