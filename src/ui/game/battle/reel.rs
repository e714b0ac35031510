//! Follows a battle's tape to any time: who stands where, and in what state.

use crate::content::{Content, Order, Status};
use crate::rules::Moment;
use crate::rules::combat::{Amount, Blow, Combatant, Millis, Spot};
use crate::session::Tape;
use crate::ui::game::theatre::{FLIGHT_MS, LINGER_MS, Role};

pub struct Actor {
    pub unit: Combatant,
    pub role: Role,
    pub shield: Amount,
    statuses: Vec<(Status, Option<Millis>)>,
}

#[derive(Default)]
pub struct Reel {
    pub now: f64,
    pub actors: Vec<Actor>,
    pub leader: Option<Spot>,
    pub escalated: bool,
    /// How many moments have landed.
    pub landed: usize,
}

impl Actor {
    pub fn statuses(&self, now: f64) -> Vec<Status> {
        let lasts =
            |until: Option<Millis>| self.unit.hp > 0 && until.is_none_or(|until| now < f64::from(until) + FLIGHT_MS);
        let mut statuses: Vec<Status> =
            self.statuses.iter().filter(|&&(_, until)| lasts(until)).map(|&(status, _)| status).collect();
        statuses.order_by(|&item| item);
        statuses.dedup();
        statuses
    }

    pub fn share(&self, amount: Amount) -> f64 {
        amount as f64 / self.unit.max_hp.max(1) as f64
    }
}

/// When a moment is seen to land. Those who start the battle are there before it.
pub fn landing(&Moment { at, blow }: &Moment) -> f64 {
    let takes_its_place =
        at == 0 && matches!(blow, Blow::Enter { .. } | Blow::Lead { .. } | Blow::Status { until: None, .. });
    if takes_its_place { f64::MIN } else { f64::from(at) + FLIGHT_MS }
}

impl Reel {
    pub fn length(tape: &Tape) -> f64 {
        f64::from(tape.millis) + FLIGHT_MS + 0.8 * LINGER_MS
    }

    pub fn run_to(&mut self, content: &Content, tape: &Tape, now: f64) {
        self.now = now.min(Self::length(tape));
        while let Some(moment) = tape.moments.get(self.landed).filter(|moment| landing(moment) <= self.now) {
            self.land(content, moment.blow);
            self.landed += 1;
        }
    }

    pub fn actor(&self, spot: Spot) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.unit.spot == spot)
    }

    fn actor_mut(&mut self, spot: Spot) -> Option<&mut Actor> {
        self.actors.iter_mut().find(|actor| actor.unit.spot == spot)
    }

    fn land(&mut self, content: &Content, blow: Blow) -> Option<()> {
        match blow {
            Blow::Enter { unit } => {
                self.actors.retain(|actor| actor.unit.spot != unit.spot);
                self.actors.push(Actor { unit, role: Role::of(content, &unit)?, shield: 0, statuses: Vec::new() });
            }
            Blow::Lead { spot } => self.leader = Some(spot),
            Blow::Hit { to, hp, shield, .. } => {
                let actor = self.actor_mut(to)?;
                (actor.unit.hp, actor.shield) = (hp, shield);
            }
            Blow::Heal { to, hp, .. } => self.actor_mut(to)?.unit.hp = hp,
            Blow::Shield { to, shield, .. } => self.actor_mut(to)?.shield = shield,
            Blow::Status { to, status, until } => self.actor_mut(to)?.statuses.push((status, until)),
            Blow::Detonated { spot } => {
                self.actor_mut(spot)?.statuses.retain(|(status, _)| !matches!(status, Status::Burn | Status::Decay));
            }
            Blow::Escalation => self.escalated = true,
            _ => {}
        }
        Some(())
    }
}
