//! What is counted over ruins: whether their doors, formations, camps and levers are decisions.

use super::counts::{Share, median, merge_maps};
use super::stats::Group;
use crate::bots::Forecast;
use crate::content::{Name, Rank};
use crate::rules::combat::{Amount, Encounter};
use crate::rules::ruin::Ruin;
use crate::rules::{Action, Outcome, Prompt, Supposition, View};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Two formations are compared on this many fights, and one is better if it saves a point of HP.
const FIGHTS_COMPARED: u32 = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuinStats {
    /// Of the runs that reached the boss, the moves that offered doors that differ.
    pub(super) door_choices: Share,
    /// Of all moves, those that offered two doors alike.
    pub(super) twin_doors: Share,
    /// Ordinary fights, by the thousandths of the squad's max HP that they took.
    fight_costs: BTreeMap<u32, u64>,
    pub(super) boss_losses: Share,
    /// First awakenings, by the percentage of the way to the boss.
    awakening_ways: BTreeMap<u32, u64>,
    pub(super) picks: Share,
    /// Of the runs that reached the boss, those that had dropped something or had gear that did not fit.
    pub(super) left_behind: Share,
    pub(super) rests: Share,
    pub(super) trainings: Share,
    /// Counted only by a thorough job.
    pub(super) better_formations: Share,
    /// Wins by starting active, and pulls by lever.
    pub(super) starters: BTreeMap<Name, Share>,
    pub(super) levers: BTreeMap<Name, Share>,
}

#[derive(Debug, Serialize)]
pub struct RuinMeasures {
    /// Of all losses.
    pub boss_loss_share: f64,
    /// The share of the squad's max HP that an ordinary fight takes.
    pub median_fight_cost: f64,
    /// How far along the way to the boss the first awakening comes, from 0 to 1.
    pub median_awakening_way: f64,
    /// In a run that reaches the boss: its moves whose doors differ, and its card picks.
    pub mean_door_choices: f64,
    pub mean_picks: f64,
    pub by_starter: BTreeMap<Name, Group>,
}

/// One run so far.
#[derive(Default)]
pub struct RuinWatch {
    door_choices: u64,
    picks: u64,
    has_dropped: bool,
    has_awakened: bool,
    /// The squad's HP going into the ordinary fight that the last action began.
    hp_before: Option<Amount>,
}

fn health(view: View) -> (Amount, Amount) {
    view.squad.fighters(view.content).iter().fold((0, 0), |(hp, max), hero| (hp + hero.hp, max + hero.max_hp))
}

impl RuinStats {
    pub(super) fn before(&mut self, watch: &mut RuinWatch, view: View, ruin: &Ruin, action: Action, thorough: bool) {
        self.after_last(watch, view, ruin);
        match (view.prompt, action) {
            (Prompt::Explore, Action::Enter { .. }) => {
                let doors = || ruin.exits().map(|room| ruin.room(room)).map(|room| (room.kind, room.door));
                watch.door_choices += u64::from(doors().zip(doors().skip(1)).any(|(one, next)| one != next));
                self.twin_doors
                    .count(doors().enumerate().any(|(index, door)| doors().take(index).any(|other| other == door)));
            }
            (Prompt::Preview(encounter), Action::Fight) => {
                watch.hp_before = (encounter.rank == Rank::Normal).then(|| health(view).0);
                if encounter.rank == Rank::Boss {
                    self.door_choices.merge(Share { hits: watch.door_choices, of: 1 });
                    self.picks.merge(Share { hits: watch.picks, of: 1 });
                    self.left_behind.count(watch.has_dropped || view.spares().next().is_some());
                }
                if thorough {
                    self.better_formations.count(beats_the_usual(view, encounter));
                }
            }
            (Prompt::Camp, _) => {
                self.rests.count(action == Action::Rest);
                self.trainings.count(action == Action::Train);
            }
            (Prompt::Switch, Action::Pull { lever: pulled }) => {
                for lever in ruin.levers(view.content).map(|lever| view.content.levers[lever].id) {
                    self.levers.entry(lever).or_default().count(lever == pulled);
                }
            }
            (_, Action::Pick { .. }) => watch.picks += 1,
            (_, Action::Discard { .. }) => watch.has_dropped = true,
            _ => {}
        }
    }

    /// Counts what the last action led to.
    fn after_last(&mut self, watch: &mut RuinWatch, view: View, ruin: &Ruin) {
        if let Some(before) = watch.hp_before.take() {
            let (hp, max) = health(view);
            *self.fight_costs.entry((1000 * (before - hp).max(0) / max.max(1)) as u32).or_default() += 1;
        }
        if !watch.has_awakened && view.build.held().iter().any(|held| held.awakened) {
            watch.has_awakened = true;
            *self.awakening_ways.entry(ruin.room(ruin.here()).map_x as u32 / 10).or_default() += 1;
        }
    }

    pub(super) fn finish(&mut self, watch: &mut RuinWatch, view: View, ruin: &Ruin) {
        self.after_last(watch, view, ruin);
        if view.outcome() == Outcome::Lost {
            self.boss_losses.count(view.last_battle().is_some_and(|battle| battle.rank == Rank::Boss));
        }
        if let Some(starter) = view.build.held().first() {
            self.starters.entry(view.content.cards[starter.card].id).or_default().count(view.outcome() == Outcome::Won);
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.door_choices.merge(other.door_choices);
        self.twin_doors.merge(other.twin_doors);
        self.boss_losses.merge(other.boss_losses);
        self.picks.merge(other.picks);
        self.left_behind.merge(other.left_behind);
        self.rests.merge(other.rests);
        self.trainings.merge(other.trainings);
        self.better_formations.merge(other.better_formations);
        merge_maps(&mut self.fight_costs, other.fight_costs, |sum, count| *sum += count);
        merge_maps(&mut self.awakening_ways, other.awakening_ways, |sum, count| *sum += count);
        merge_maps(&mut self.starters, other.starters, Share::merge);
        merge_maps(&mut self.levers, other.levers, Share::merge);
    }

    pub fn measures(&self) -> RuinMeasures {
        RuinMeasures {
            boss_loss_share: self.boss_losses.rate(),
            median_fight_cost: f64::from(median(&self.fight_costs)) / 1000.0,
            median_awakening_way: f64::from(median(&self.awakening_ways)) / 100.0,
            mean_door_choices: self.door_choices.rate(),
            mean_picks: self.picks.rate(),
            by_starter: self
                .starters
                .iter()
                .map(|(&id, wins)| (id, Group { runs: wins.of, win_rate: wins.rate() }))
                .collect(),
        }
    }
}

/// The bot's formation need not be the best there is, so the best beats the usual one at least this often.
fn beats_the_usual(view: View, encounter: &Encounter) -> bool {
    let arenas = [view.arena(encounter), view.arena_supposing(encounter, Supposition::UsualFormation)];
    let [(own, whole), (usual, _)] =
        arenas.map(|arena| Forecast::of_fights(view.content, &arena, FIGHTS_COMPARED).cost());
    100 * (usual - own) >= whole
}
