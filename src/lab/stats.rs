//! Integer counts over many runs, and the rates that come from them.

use super::Worth;
use super::campaign_stats::{CampaignMeasures, CampaignStats};
use super::charts::{Bar, Chart, Count};
use super::counts::{Share, mean_of, median, merge_maps};
use super::metrics::{Estimate, METRICS, Metric, Moments};
use super::raid_stats::{RaidMeasures, RaidStats};
use super::ruin_stats::{RuinMeasures, RuinStats};
use super::stage_stats::{StageMeasures, StageStats};
use crate::content::{Choice, Content};
use crate::rules::Outcome;
use crate::words::Lang;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const FIGHT_BUCKET_MS: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub runs: u64,
    pub(super) battles: u64,
    pub(super) attacks: u64,
    pub(super) metrics: [Moments; METRICS],
    pub(super) charts: BTreeMap<Chart, BTreeMap<String, Count>>,
    pub(super) fight_times: BTreeMap<u32, u64>,
    pub(super) outings_to_win: BTreeMap<u32, u64>,
    pub(super) stage: Option<StageStats>,
    pub(super) raid: Option<RaidStats>,
    #[serde(default)]
    pub(super) ruin: Option<RuinStats>,
    /// Only for a plan that asks for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) worth: Option<Worth>,
    #[serde(default)]
    pub(super) campaign: Option<CampaignStats>,
    /// Ordinary fights in the field, by the percentage of the squad's max HP that they took.
    #[serde(default)]
    pub(super) field_costs: BTreeMap<u32, u64>,
    /// These two are counted only by a thorough job.
    pub(super) favourites: Share,
    pub(super) tiles: BTreeMap<String, Share>,
}

#[derive(Debug, Serialize)]
pub struct Group {
    pub runs: u64,
    pub win_rate: f64,
}

/// What `sim` prints. Rates are 0–1.
#[derive(Debug, Serialize)]
pub struct Measures {
    pub runs: u64,
    pub battles: u64,
    pub attacks: u64,
    pub win_rate: f64,
    pub loss_rate: f64,
    /// Runs that reached the action limit.
    pub unfinished: u64,
    /// Of the campaigns won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_outings: Option<u32>,
    #[serde(flatten)]
    pub stage: Option<StageMeasures>,
    #[serde(flatten)]
    pub raid: Option<RaidMeasures>,
    #[serde(flatten)]
    pub ruin: Option<RuinMeasures>,
    #[serde(flatten)]
    pub campaign: Option<CampaignMeasures>,
    /// The share of the squad's max HP that an ordinary fight in the field takes, on average.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_field_cost: Option<f64>,
    pub mean_steps: f64,
    pub mean_battle_seconds_per_run: f64,
    /// Of ordinary fights: no elite or boss.
    pub median_fight_seconds: f64,
    /// Fights in which one side had at least 25% more power, and how often that side won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub favourite_fights: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub favourite_win_rate: Option<f64>,
    /// Runs with at least one awakening.
    pub awakening_rate: f64,
    pub awakenings: BTreeMap<String, u64>,
    /// By the attribute with the most card levels at the end.
    pub by_attribute: BTreeMap<String, Group>,
    pub by_leader: BTreeMap<String, Group>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub by_archetype: BTreeMap<String, Group>,
    pub estimates: BTreeMap<Metric, Estimate>,
    pub charts: BTreeMap<Chart, Vec<Bar>>,
}

impl Stats {
    /// How many runs the bot did not finish, which count as neither won nor lost, if there are any.
    pub fn unfinished_note(&self, lang: Lang) -> Option<String> {
        let bars = self.bars(Chart::Outcomes);
        let bar = bars.iter().find(|bar| bar.key == Outcome::Playing.word())?;
        Some(lang.fill(UNFINISHED, &[&bar.hits, &self.runs, &bar.seed]))
    }

    pub fn merge(&mut self, other: Self) {
        let add = |sum: &mut u64, count| *sum += count;
        self.runs += other.runs;
        self.battles += other.battles;
        self.attacks += other.attacks;
        self.metrics.iter_mut().zip(other.metrics).for_each(|(moments, other)| moments.merge(other));
        merge_maps(&mut self.charts, other.charts, |into, from| merge_maps(into, from, Count::merge));
        merge_maps(&mut self.fight_times, other.fight_times, add);
        merge_maps(&mut self.outings_to_win, other.outings_to_win, add);
        other.stage.into_iter().for_each(|stage| self.stage.get_or_insert_default().merge(stage));
        other.raid.into_iter().for_each(|raid| self.raid.get_or_insert_default().merge(raid));
        other.ruin.into_iter().for_each(|ruin| self.ruin.get_or_insert_default().merge(ruin));
        other.worth.into_iter().for_each(|worth| self.worth.get_or_insert_default().merge(worth));
        other.campaign.into_iter().for_each(|campaign| self.campaign.get_or_insert_default().merge(campaign));
        merge_maps(&mut self.field_costs, other.field_costs, add);
        self.favourites.merge(other.favourites);
        merge_maps(&mut self.tiles, other.tiles, Share::merge);
    }

    pub fn estimate(&self, metric: Metric) -> Estimate {
        self.metrics[metric as usize].estimate(metric, self.runs)
    }

    fn counts(&self, chart: Chart) -> impl Iterator<Item = (&String, &Count)> {
        self.charts.get(&chart).into_iter().flatten()
    }

    pub(super) fn hits(&self, chart: Chart, key: &str) -> u64 {
        self.counts(chart).find(|(known, _)| *known == key).map_or(0, |(_, count)| count.hits)
    }

    /// Fight times in order, and any others longest first.
    pub fn bars(&self, chart: Chart) -> Vec<Bar> {
        let total = match chart {
            Chart::FightSeconds | Chart::Encounters => self.counts(chart).map(|(_, count)| count.hits).sum(),
            _ => self.runs,
        };
        let mut bars: Vec<Bar> = self.counts(chart).map(|(key, count)| count.bar(key, total)).collect();
        let place = |bar: &Bar| bar.key.parse::<u32>().ok().filter(|_| chart == Chart::FightSeconds);
        bars.sort_by(|a, b| place(a).cmp(&place(b)).then(b.share.value.total_cmp(&a.share.value)));
        bars
    }

    pub fn measures(&self, content: &Content) -> Measures {
        let mean = |metric| self.estimate(metric).value;
        let groups = |chart| {
            let group = |bar: Bar| (bar.key, Group { runs: bar.of, win_rate: bar.share.value });
            self.bars(chart).into_iter().map(group).collect()
        };
        let awakenings = content.cards.rows().iter().filter(|card| card.active.is_some());
        let favourites = Some(self.favourites).filter(|share| share.of > 0);
        Measures {
            runs: self.runs,
            battles: self.battles,
            attacks: self.attacks,
            win_rate: mean(Metric::WinRate),
            loss_rate: Estimate::rate(self.hits(Chart::Outcomes, Outcome::Lost.word()), self.runs).value,
            unfinished: self.hits(Chart::Outcomes, Outcome::Playing.word()),
            stage: self.stage.as_ref().map(StageStats::measures),
            raid: self.raid.as_ref().map(RaidStats::measures),
            ruin: self.ruin.as_ref().map(RuinStats::measures),
            campaign: self.campaign.as_ref().map(CampaignStats::measures),
            mean_field_cost: mean_of(&self.field_costs).map(|percent| percent / 100.0),
            median_outings: (!self.outings_to_win.is_empty()).then(|| median(&self.outings_to_win)),
            mean_steps: mean(Metric::Steps),
            mean_battle_seconds_per_run: mean(Metric::BattleSeconds),
            median_fight_seconds: f64::from(median(&self.fight_times) * FIGHT_BUCKET_MS) / 1000.0,
            favourite_fights: favourites.map(|share| share.of),
            favourite_win_rate: favourites.map(Share::rate),
            awakening_rate: mean(Metric::AwakeningRate),
            awakenings: awakenings.map(|card| (card.id.to_string(), self.hits(Chart::Awakenings, &card.id))).collect(),
            by_attribute: groups(Chart::Attributes),
            by_leader: groups(Chart::Leaders),
            by_archetype: groups(Chart::Archetypes),
            estimates: Metric::ALL.iter().map(|&metric| (metric, self.estimate(metric))).collect(),
            charts: self.charts.keys().map(|&chart| (chart, self.bars(chart))).collect(),
        }
    }
}

phrases! {
    UNFINISHED: "The bot did not finish {0} of {1} runs, such as seed {2}: it reached the limit of 100,000 actions, or had an action refused. They count as not won.",
        "봇이 {1}회 중 {0}회(예: 시드 {2})를 끝내지 못했습니다. 행동 수 제한(100,000개)에 도달했거나 행동이 거부된 경우이며, 승리로 세지 않았습니다.";
}
