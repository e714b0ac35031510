//! Turns an aim and a shape into cells.

use super::*;
use crate::content::{Aim, Target};

impl Arena {
    /// The cells of an ally target, occupied or not.
    pub(super) fn ally_cells(&self, bearer: Spot, target: Target) -> Cells {
        let allies = self.standing(bearer.side());
        match target {
            Target::Leader if bearer.side() == Side::Squad => self.leader.cell(),
            Target::Squad => bearer.side().cells(),
            Target::Neighbours => bearer.neighbours(),
            Target::OwnRow => bearer.row_cells(),
            Target::Behind => bearer.behind(),
            Target::Vanguard => allies.filter(|&ally| (allies & ally.lane_cells()).next() == Some(ally)).collect(),
            Target::Wounded => {
                let health = |unit: &Unit| (unit.body.hp + unit.shield) * 1000 / unit.body.max_hp.max(1);
                allies.min_by_key(|&ally| health(self.unit(ally))).into_iter().collect()
            }
            _ => bearer.cell(),
        }
    }

    /// The enemy that an aim picks. A random aim is the caller's to roll; here it falls back on the front.
    pub(super) fn aimed(&self, from: Spot, aim: Aim) -> Option<Spot> {
        let foes = self.standing(from.side().other());
        match aim {
            Aim::Front | Aim::Random => from.facing(foes, false),
            Aim::Back => from.facing(foes, true),
            Aim::Weakest => foes.min_by_key(|&foe| self.unit(foe).body.hp),
            Aim::Strongest => foes.min_by_key(|&foe| -self.unit(foe).body.hp),
        }
    }
}

/// The cells that a fixed shape covers around the aimed enemy.
pub fn shape_cells(aimed: Spot, shape: Target) -> Cells {
    match shape {
        Target::Lane => aimed.lane_cells(),
        Target::Row => aimed.row_cells(),
        Target::Cross => aimed.cell() | aimed.neighbours(),
        Target::Around => aimed.neighbours(),
        Target::All => aimed.side().cells(),
        _ => aimed.cell(),
    }
}

impl Battle {
    #[inline]
    pub(super) fn aim(&mut self, from: Spot, aim: Aim) -> Option<Spot> {
        // By far the commonest case.
        if aim == Aim::Front && self.duel.is_none() {
            return from.facing(self.arena.standing(from.side().other()), false);
        }
        self.aim_otherwise(from, aim)
    }

    fn aim_otherwise(&mut self, from: Spot, aim: Aim) -> Option<Spot> {
        if let Some(duel) = self
            .duel
            .as_ref()
            .filter(|duel| aim == Aim::Front && from.side() == Side::Squad && self.arena.alive.has(duel.target))
        {
            return Some(duel.target);
        }
        if aim != Aim::Random {
            return self.arena.aimed(from, aim);
        }
        let mut foes = self.arena.standing(from.side().other());
        foes.nth(self.stream.below(foes.size()) as usize)
    }
}
