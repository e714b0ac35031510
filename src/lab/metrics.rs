//! Figures that every run has one of, so that their means have intervals and can be compared seed by seed.

use super::counts::{Z, interval};
use crate::content::Choice;
use crate::rules::{Mode, Outcome, Prompt, View};
use crate::words::Phrase;
use serde::{Deserialize, Serialize};

choice!(Metric {
    WinRate = "win_rate",
    Star2Rate = "star2_rate",
    Star3Rate = "star3_rate",
    AwakeningRate = "awakening_rate",
    Battles = "mean_battles",
    BattleSeconds = "mean_battle_seconds",
    Gold = "mean_gold",
    Loot = "mean_loot_value",
    Steps = "mean_steps",
});

pub const METRICS: usize = Metric::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    /// 95%.
    pub interval: [f64; 2],
}

impl Estimate {
    pub fn rate(hits: u64, of: u64) -> Self {
        let value = hits as f64 / of.max(1) as f64;
        Self { value, interval: interval(value, of) }
    }

    #[must_use]
    pub fn negated(self) -> Self {
        Self { value: 0.0 - self.value, interval: [0.0 - self.interval[1], 0.0 - self.interval[0]] }
    }

    /// A change in a rate, in points.
    pub fn in_points(self) -> String {
        format!("{:+.1} ±{:.1}", 100.0 * self.value, 50.0 * (self.interval[1] - self.interval[0]))
    }
}

impl Metric {
    pub fn is_rate(self) -> bool {
        self <= Self::AwakeningRate
    }

    pub fn of_mode(mode: Mode) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |metric| match metric {
            Self::Star2Rate | Self::Star3Rate => mode == Mode::Stage,
            Self::AwakeningRate | Self::Gold | Self::Loot => mode != Mode::Stage,
            _ => true,
        })
    }

    pub fn name(self) -> Phrase {
        [WINS, STAR2, STAR3, AWAKENED, BATTLES, SECONDS, GOLD, LOOT, STEPS][self as usize]
    }

    /// A rate in percent, and anything else as it is.
    pub fn show(self, value: f64) -> String {
        if self.is_rate() { format!("{:.1}%", 100.0 * value) } else { format!("{value:.1}") }
    }

    /// Each metric of a finished run.
    pub(super) fn sample(view: View, steps: usize) -> [i64; METRICS] {
        let haul = if let Prompt::Ended(haul) = view.prompt { Some(haul) } else { None };
        let stars = haul.and_then(|haul| haul.stage).map_or(0, |result| result.stars);
        [
            (view.outcome() == Outcome::Won).into(),
            (stars >= 2).into(),
            (stars >= 3).into(),
            view.build.held().iter().any(|held| held.awakened).into(),
            view.tally().battles.into(),
            (view.tally().battle_millis as i64 + 500) / 1000,
            view.gold(),
            haul.map_or(0, |haul| haul.items.value(view.content)),
            steps as i64,
        ]
    }
}

/// A sum and a sum of squares. They saturate only under absurd edits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moments(i64, u64);

impl Moments {
    pub fn count(&mut self, value: i64) {
        self.merge(Self(value, value.unsigned_abs().saturating_pow(2)));
    }

    pub fn merge(&mut self, other: Self) {
        *self = Self(self.0.saturating_add(other.0), self.1.saturating_add(other.1));
    }

    pub fn mean(self, runs: u64) -> Estimate {
        let count = runs.max(1) as f64;
        let value = self.0 as f64 / count;
        let variance = (self.1 as f64 - count * value * value).max(0.0) / (count - 1.0).max(1.0);
        let margin = Z * (variance / count).sqrt();
        Estimate { value, interval: [value - margin, value + margin] }
    }

    pub fn estimate(self, metric: Metric, runs: u64) -> Estimate {
        if metric.is_rate() { Estimate::rate(self.0 as u64, runs) } else { self.mean(runs) }
    }

    /// For rates, how many runs gave anything but 0.
    pub fn squares(self) -> u64 {
        self.1
    }
}

phrases! {
    WINS: "Win rate", "승률";
    STAR2: "Two stars or more", "2성 이상";
    STAR3: "Three stars", "3성";
    AWAKENED: "Awakened a card", "각성 달성률";
    BATTLES: "Battles a run", "런당 전투 수";
    SECONDS: "Seconds fighting", "런당 전투 시간(초)";
    GOLD: "Gold at the end", "종료 시 골드";
    LOOT: "Value of loot", "전리품 가치";
    STEPS: "Steps a run", "런당 스텝 수";
}
