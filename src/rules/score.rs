//! What a run has scored so far.

use super::{Outcome, Prompt, View};

/// Points by what they are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub victories: i64,
    pub awakenings: i64,
    pub stars: i64,
    pub loot: i64,
    pub win: i64,
    pub health: i64,
    pub fortresses: i64,
    pub days_spared: i64,
    /// What the peril adds to all the others, in percent.
    pub peril_percent: i64,
}

impl Score {
    /// Loot counts once it is home, and HP and days spared only after a win.
    pub fn of(view: View) -> Self {
        let (content, scoring, is_won) = (view.content, &view.content.scoring, view.outcome() == Outcome::Won);
        let haul = if let Prompt::Ended(haul) = view.prompt { Some(haul) } else { None };
        let awakenings = view.build.held().iter().filter(|held| held.awakened).count() as i64;
        let loot = haul.map_or(0, |haul| haul.items.value(content)).saturating_add(view.tally().gold);
        let conquests = view.campaign().map_or(0, |campaign| campaign.world_today().conquests());
        let win = if view.campaign().is_some() { scoring.dragon } else { scoring.win };
        Self {
            victories: i64::from(view.tally().victories) * i64::from(scoring.victory),
            awakenings: awakenings * i64::from(scoring.awakening),
            stars: haul
                .and_then(|haul| haul.stage)
                .map_or(0, |result| i64::from(result.stars) * i64::from(scoring.star)),
            loot: loot.clamp(0, i32::MAX.into()) / i64::from(scoring.loot_per_point),
            win: i64::from(is_won) * i64::from(win),
            health: i64::from(is_won) * i64::from(scoring.health * view.squad.health_percent(content)),
            fortresses: i64::from(conquests) * i64::from(scoring.fortress),
            days_spared: i64::from(is_won) * i64::from(view.days_left().unwrap_or(0)) * i64::from(scoring.day_spared),
            peril_percent: view.ruin().map_or(0, |ruin| ruin.peril() * scoring.peril_percent).into(),
        }
    }

    pub fn total(&self) -> i64 {
        let plain = self.victories + self.awakenings + self.stars + self.loot + self.win + self.health;
        (plain + self.fortresses + self.days_spared) * (100 + self.peril_percent) / 100
    }
}
