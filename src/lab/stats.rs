//! Integer counts over many runs, and the rates that come from them.

use super::counts::{Share, median, merge_maps};
use super::raid_stats::{RaidMeasures, RaidStats};
use super::stage_stats::{StageMeasures, StageStats};
use crate::content::{Content, Name, Rank};
use crate::rules::combat::Power;
use crate::rules::{Action, Outcome, Prompt, View};
use serde::Serialize;
use std::collections::BTreeMap;

/// A side is the favourite when its power is at least this percentage of the other's.
const FAVOURITE_PERCENT: i64 = 125;
const FIGHT_BUCKET_MS: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    wins: Share,
    losses: Share,
    awakened: Share,
    favourites: Share,
    steps: u64,
    battles: u64,
    attacks: u64,
    battle_millis: u64,
    fight_times: BTreeMap<u32, u64>,
    outings_to_win: BTreeMap<u32, u64>,
    unfinished: u64,
    stage: Option<StageStats>,
    raid: Option<RaidStats>,
    /// The squad's power in percent of the enemy's, at each campaign's first sight of the last fortress.
    finale_power: Share,
    awakenings: BTreeMap<Name, u64>,
    by_attribute: BTreeMap<Name, Share>,
    by_leader: BTreeMap<Name, Share>,
    by_archetype: BTreeMap<Name, Share>,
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
    /// In campaigns, the squad's mean power at its first sight of the last fortress, as a multiple of the garrison's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finale_power: Option<f64>,
    pub mean_steps: f64,
    pub mean_battle_seconds_per_run: f64,
    /// Of ordinary fights: no elite or boss.
    pub median_fight_seconds: f64,
    /// Fights in which one side had at least 25% more power, and how often that side won.
    pub favourite_fights: u64,
    pub favourite_win_rate: f64,
    /// Runs with at least one awakening.
    pub awakening_rate: f64,
    pub awakenings: BTreeMap<Name, u64>,
    /// By the attribute with the most card levels at the end.
    pub by_attribute: BTreeMap<Name, Group>,
    pub by_leader: BTreeMap<Name, Group>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub by_archetype: BTreeMap<Name, Group>,
}

impl Stats {
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.wins.merge(other.wins);
        self.losses.merge(other.losses);
        self.awakened.merge(other.awakened);
        self.favourites.merge(other.favourites);
        self.steps += other.steps;
        self.unfinished += other.unfinished;
        other.stage.into_iter().for_each(|stage| self.stage.get_or_insert_default().merge(stage));
        other.raid.into_iter().for_each(|raid| self.raid.get_or_insert_default().merge(raid));
        self.finale_power.merge(other.finale_power);
        merge_maps(&mut self.outings_to_win, other.outings_to_win, |sum, count| *sum += count);
        self.battles += other.battles;
        self.attacks += other.attacks;
        self.battle_millis += other.battle_millis;
        merge_maps(&mut self.fight_times, other.fight_times, |sum, count| *sum += count);
        merge_maps(&mut self.awakenings, other.awakenings, |sum, count| *sum += count);
        merge_maps(&mut self.by_attribute, other.by_attribute, Share::merge);
        merge_maps(&mut self.by_leader, other.by_leader, Share::merge);
        merge_maps(&mut self.by_archetype, other.by_archetype, Share::merge);
        self
    }

    pub fn measures(&self, content: &Content) -> Measures {
        let per_run = |total: u64| Share { hits: total, of: self.wins.of }.rate();
        let groups = |shares: &BTreeMap<Name, Share>| {
            shares.iter().map(|(&name, share)| (name, Group { runs: share.of, win_rate: share.rate() })).collect()
        };
        let awakenings = content.cards.rows().iter().filter(|card| card.active.is_some());
        Measures {
            runs: self.wins.of,
            battles: self.battles,
            attacks: self.attacks,
            win_rate: self.wins.rate(),
            loss_rate: self.losses.rate(),
            unfinished: self.unfinished,
            stage: self.stage.as_ref().map(StageStats::measures),
            raid: self.raid.as_ref().map(RaidStats::measures),
            finale_power: (self.finale_power.of > 0).then(|| self.finale_power.rate() / 100.0),
            median_outings: (!self.outings_to_win.is_empty()).then(|| median(&self.outings_to_win)),
            mean_steps: per_run(self.steps),
            mean_battle_seconds_per_run: per_run(self.battle_millis) / 1000.0,
            median_fight_seconds: f64::from(median(&self.fight_times) * FIGHT_BUCKET_MS) / 1000.0,
            favourite_fights: self.favourites.of,
            favourite_win_rate: self.favourites.rate(),
            awakening_rate: self.awakened.rate(),
            awakenings: awakenings.map(|card| (card.id, self.awakenings.get(&card.id).copied().unwrap_or(0))).collect(),
            by_attribute: groups(&self.by_attribute),
            by_leader: groups(&self.by_leader),
            by_archetype: groups(&self.by_archetype),
        }
    }

    pub(super) fn observer(&mut self) -> Observer<'_> {
        Observer { stats: self, fought_at: None, saw_finale: false }
    }
}

/// Watches one run.
pub(super) struct Observer<'a> {
    stats: &'a mut Stats,
    /// The powers going into the fight that the last action started.
    fought_at: Option<Power>,
    saw_finale: bool,
}

impl Observer<'_> {
    pub fn before(&mut self, view: View, action: Action) {
        self.count_fight(view);
        if let (Prompt::Preview(encounter), Some(field), false) = (view.prompt, view.field(), self.saw_finale)
            && encounter.rank == Rank::Boss
            && view.campaign().is_some()
            && view.content.regions_in_order().last() == Some(&field.region(view.content))
        {
            let power = view.arena(encounter).power(view.content);
            self.stats.finale_power.merge(Share { hits: (100 * power.squad / power.enemy.max(1)) as u64, of: 1 });
            self.saw_finale = true;
        }
        if let (Prompt::Preview(encounter), Action::Fight) = (view.prompt, action) {
            self.fought_at = Some(view.arena(encounter).power(view.content));
        }
    }

    fn count_fight(&mut self, view: View) {
        let Some((Power { squad, enemy }, battle)) = self.fought_at.take().zip(view.last_battle()) else { return };
        if squad.max(enemy) * 100 >= squad.min(enemy) * FAVOURITE_PERCENT {
            self.stats.favourites.count(battle.won == (squad > enemy));
        }
        if battle.rank == Rank::Normal {
            *self.stats.fight_times.entry(battle.millis / FIGHT_BUCKET_MS).or_default() += 1;
        }
    }

    pub fn finish(mut self, view: View, steps: usize) {
        self.count_fight(view);
        let (content, stats, tally, won) = (view.content, self.stats, view.tally(), view.outcome() == Outcome::Won);
        stats.wins.count(won);
        stats.losses.count(view.outcome() == Outcome::Lost);
        stats.steps += steps as u64;
        if let (Prompt::Ended(haul), Some(trial)) = (view.prompt, view.trial()) {
            stats.stage.get_or_insert_default().count(content, trial, haul);
        }
        if let (Prompt::Ended(haul), Some(raid)) = (view.prompt, view.raid()) {
            stats.raid.get_or_insert_default().count(content, raid, haul);
        }
        stats.unfinished += u64::from(view.outcome() == Outcome::Playing);
        if won && view.campaign().is_some() {
            *stats.outings_to_win.entry(view.outings()).or_default() += 1;
        }
        stats.battles += u64::from(tally.battles);
        stats.attacks += tally.attacks;
        stats.battle_millis += tally.battle_millis;
        stats.awakened.count(view.build.held().iter().any(|held| held.awakened));
        for held in view.build.held().iter().filter(|held| held.awakened) {
            *stats.awakenings.entry(content.cards[held.face()].id).or_default() += 1;
        }
        let groups = [
            (&mut stats.by_attribute, view.build.lead_attribute(content).map(|tag| content.tags[tag].id)),
            (&mut stats.by_leader, view.squad.members().first().map(|leader| content.heroes[leader.hero].id)),
            (&mut stats.by_archetype, view.ruin().map(|ruin| content.archetypes[ruin.archetype()].id)),
        ];
        for (shares, name) in groups {
            if let Some(name) = name {
                shares.entry(name).or_default().count(won);
            }
        }
    }
}
