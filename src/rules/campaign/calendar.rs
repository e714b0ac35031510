//! The clock: what outings cost in days, and when the dragon wakes.

use super::Campaign;
use crate::content::Content;
use crate::rules::field::KnownWorld;
use crate::rules::trip::Place;
use crate::rules::{Action, Outcome};

/// The dragon wakes at this day's dawn. With none, no outing costs days.
pub(super) fn waking_day(content: &Content) -> Option<i32> {
    Some(content.settings.waking_day).filter(|&day| day > 0)
}

/// What a departure costs, short of a wipe. For the field it is the least, since that has a clock of its own.
pub fn days_for(content: &Content, departure: Action) -> i32 {
    let settings = &content.settings;
    match departure {
        _ if waking_day(content).is_none() => 0,
        Action::Embark { support: Some(_), .. } => settings.ruin_days,
        Action::Embark { support: None, .. } => settings.ruin_days + settings.unsupported_days,
        Action::Raid { .. } => settings.raid_days,
        Action::Challenge { .. } => settings.stage_days,
        Action::Travel { .. } => 1,
        _ => 0,
    }
}

impl Campaign {
    /// With what the outing in hand has added to it.
    pub fn world_today(&self) -> &KnownWorld {
        match self.trip().map(|trip| &trip.place) {
            Some(Place::Field(field)) => field.known_world(),
            _ => &self.known_world,
        }
    }

    /// Counting from 1. Outside the field, an outing's days pass when it comes home.
    pub fn day(&self, content: &Content) -> i32 {
        let day = self.world_today().day(content).min(i32::MAX as u64) as i32;
        waking_day(content).map_or(day, |last| day.min(last))
    }

    pub fn days_left(&self, content: &Content) -> Option<i32> {
        waking_day(content).map(|day| day - self.day(content))
    }

    pub fn is_dragon_awake(&self, content: &Content) -> bool {
        self.days_left(content) == Some(0)
    }

    /// The morning on which the squad is home again, if its outing ends as it stands.
    pub fn homecoming(&self, content: &Content) -> Option<i32> {
        let last = waking_day(content)?;
        let Some(away) = &self.away else { return Some(self.day(content)) };
        let mut day = self.known_world.day(content) as i32 + away.days;
        if let Place::Field(field) = &away.trip.place {
            // The step that ends its last day may run a little into the next.
            let is_past_dawn = field.known_world().hour(content).0 > 0 && field.days_left(content) != Some(0);
            day = day.max(self.day(content) + i32::from(is_past_dawn));
        }
        let haul = away.trip.haul.as_ref();
        let is_wipe = haul.is_some_and(|haul| haul.outcome == Outcome::Lost && haul.stage.is_none());
        Some(last.min(day + if is_wipe { content.settings.wipe_days } else { 0 }))
    }

    /// Whether the squad would be back by the dawn at which the dragon wakes.
    pub(super) fn has_time_for(&self, content: &Content, departure: Action) -> bool {
        let dates = self.homecoming(content).zip(waking_day(content));
        dates.is_none_or(|(from, last)| from + days_for(content, departure) <= last)
    }
}
