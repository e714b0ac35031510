//! What is counted over campaigns: how the dragon is met, and how much playing a win takes.

use super::counts::{Share, mean_of, median, merge_maps};
use crate::bots::{Adviser, Forecast};
use crate::rules::combat::Power;
use crate::rules::{Action, Outcome, Prompt, View};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignStats {
    /// Campaigns by the squad's power in percent of the dragon's side's, at its first sight of it.
    finale_powers: BTreeMap<u32, u64>,
    /// Of all campaigns, those that came to a siege.
    pub(super) sieges: Share,
    /// Wins by their day, and for a thorough job by the player's own inputs.
    days: BTreeMap<u32, u64>,
    inputs: BTreeMap<u32, u64>,
}

#[derive(Debug, Serialize)]
pub struct CampaignMeasures {
    /// The squad's power at its first sight of the dragon, as a multiple of the enemy's: the mean, and the median.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finale_power: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_finale_power: Option<f64>,
    pub siege_rate: f64,
    /// Of the campaigns won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_day: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_inputs: Option<u32>,
}

/// One run so far.
#[derive(Default)]
pub struct CampaignWatch {
    saw_finale: bool,
    inputs: u32,
    /// While a fight is on show, whether the page would have settled it.
    is_settled: Option<bool>,
    was_chore: bool,
    /// The last walk, and whether the page would take it up again by itself.
    walk: Option<(Action, bool)>,
}

impl CampaignWatch {
    /// As in the page, a settled fight takes none, nor does the rest of the walk that it broke. A run of chores takes one.
    fn count_input(&mut self, view: View, action: Action) {
        self.is_settled = matches!(view.prompt, Prompt::Preview(_))
            .then(|| self.is_settled.unwrap_or_else(|| Forecast::is_formality(view)));
        let is_chore = Adviser::of(view).is_some_and(|adviser| adviser.chores().next() == Some(action));
        let goes_with_the_last =
            std::mem::replace(&mut self.was_chore, is_chore) && is_chore || self.walk == Some((action, true));
        self.walk = match action {
            Action::Walk { .. } => Some((action, false)),
            Action::Fight => self.walk.map(|(walk, _)| (walk, self.is_settled == Some(true))),
            Action::Swap { .. } | Action::Pick { .. } | Action::Awaken { .. } => self.walk,
            _ => None,
        };
        self.inputs += u32::from(action != Action::Wait && self.is_settled != Some(true) && !goes_with_the_last);
    }
}

impl CampaignStats {
    pub(super) fn before(&mut self, watch: &mut CampaignWatch, view: View, action: Action, thorough: bool) {
        if thorough {
            watch.count_input(view, action);
        }
        if let (Prompt::Preview(encounter), Action::Fight | Action::Flee) = (view.prompt, action)
            && view.is_finale(encounter)
            && !std::mem::replace(&mut watch.saw_finale, true)
        {
            let Power { squad, enemy } = view.arena(encounter).power(view.content);
            *self.finale_powers.entry((100 * squad / enemy.max(1)) as u32).or_default() += 1;
        }
    }

    pub(super) fn finish(&mut self, watch: &CampaignWatch, view: View) {
        self.sieges.count(view.is_besieged());
        if let Some(campaign) = view.campaign().filter(|_| view.outcome() == Outcome::Won) {
            *self.days.entry(campaign.day(view.content) as u32).or_default() += 1;
            if watch.inputs > 0 {
                *self.inputs.entry(watch.inputs).or_default() += 1;
            }
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        let add = |sum: &mut u64, count| *sum += count;
        merge_maps(&mut self.finale_powers, other.finale_powers, add);
        merge_maps(&mut self.days, other.days, add);
        merge_maps(&mut self.inputs, other.inputs, add);
        self.sieges.merge(other.sieges);
    }

    pub(super) fn measures(&self) -> CampaignMeasures {
        let middle = |histogram: &BTreeMap<u32, u64>| (!histogram.is_empty()).then(|| median(histogram));
        CampaignMeasures {
            finale_power: mean_of(&self.finale_powers).map(|power| power / 100.0),
            median_finale_power: middle(&self.finale_powers).map(|power| f64::from(power) / 100.0),
            siege_rate: self.sieges.rate(),
            median_day: middle(&self.days),
            median_inputs: middle(&self.inputs),
        }
    }
}
