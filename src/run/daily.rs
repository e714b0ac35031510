//! The ruin of a day, which is the same for everyone.

use super::{Origin, Seed};
use crate::rules::Mode;
use time::{Date, Month};

const PREFIX: &str = "daily-";

fn is_date(text: &str) -> bool {
    let date = || {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
        let is_spelled_out = [year.len(), month.len(), day.len()] == [4, 2, 2] && !text.contains('+');
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok().filter(|_| is_spelled_out)
    };
    date().is_some()
}

impl Origin {
    /// `date` is a day of the calendar, as `YYYY-MM-DD`.
    pub fn daily(date: &str) -> Option<Self> {
        is_date(date).then(|| Self::new(Seed::Text(format!("{PREFIX}{date}")), Mode::Ruin))
    }

    /// The day whose ruin this is. Another archetype or tier makes it another ruin.
    pub fn day(&self) -> Option<&str> {
        let Seed::Text(seed) = &self.seed else { return None };
        let is_plain = self.mode == Mode::Ruin && self.options.pairs().all(|(key, _)| key == "peril");
        seed.strip_prefix(PREFIX).filter(|date| is_plain && is_date(date))
    }
}
