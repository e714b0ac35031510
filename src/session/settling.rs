//! Fights on the way that are not worth stopping for.

use super::{Driver, Effect, Effects, Pace, Session, Time};
use crate::bots::Forecast;
use crate::rules::{Action, Event};

/// What the fights that were settled on this walk have come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settled {
    pub fights: u32,
    pub exp: i64,
    pub gold: i64,
    /// Of the squad's max HP. Healing can make it negative.
    pub cost_percent: i32,
}

impl Session {
    pub fn set_settling(&mut self, settles: bool) {
        self.settles = settles;
    }

    pub fn settled(&self) -> Settled {
        self.settled
    }

    /// Only the player's own walk is kept going.
    pub(super) fn would_settle(&self) -> bool {
        let is_walking = self.driver == Driver::Player && self.heading.is_some() && self.scenes.is_empty();
        self.settles && is_walking && Forecast::is_formality(self.game.view())
    }

    /// It is an ordinary quick fight, so the link does not depend on the setting.
    pub(super) fn settle(&mut self, now: Time, effects: Effects) {
        let health = |session: &Self| session.game.view().squad.health_percent(session.game.content());
        let (before, mut sum) = (health(self), self.settled);
        self.act(Action::Fight, Pace::Quick, now, &mut |effect| {
            if let Effect::Happened(events, _) = &effect {
                for event in events {
                    if let Event::Rewards { exp, gold, .. } = event {
                        (sum.fights, sum.exp, sum.gold) = (sum.fights + 1, sum.exp + exp, sum.gold + gold);
                    }
                }
            }
            effects(effect);
        });
        self.settled = Settled { cost_percent: sum.cost_percent + before - health(self), ..sum };
    }
}
