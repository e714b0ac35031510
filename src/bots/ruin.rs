//! Chooses rooms, levers and what to do at camp.

use super::draft::Appraisal;
use super::{best, packing};
use crate::content::{Ability, BotProfile, EdgeState, EventOption, Id, Lever, Policy, Prize, RoomKind};
use crate::rules::combat::{Amount, Encounter, Fighter, UnitKind, scaled};
use crate::rules::items::Provenance;
use crate::rules::ruin::Ruin;
use crate::rules::{Action, Prompt, Stream, View};
use arrayvec::ArrayVec;

pub fn choose(
    view: View,
    ruin: &Ruin,
    profile: &BotProfile,
    appraisal: &Appraisal,
    stream: &mut Stream,
) -> Option<Action> {
    let content = view.content;
    let scout = Scout {
        view,
        ruin,
        appraisal,
        policy: &content.policy,
        health: view.squad.health_percent(content),
        greed: profile.greed,
    };
    match view.prompt {
        Prompt::Camp if view.stash.count(content.settings.feast_item) > 0 && !stream.chance(profile.lapse) => {
            Some(Action::Feast)
        }
        Prompt::Event(event) => {
            let options =
                content.event_options.rows().iter().filter(|option| option.event == event && scout.can_afford(option));
            let choice = best(options.map(Some).chain([None]), profile.lapse, stream, |option| {
                option.map_or(0, |option| scout.option(option))
            })?;
            Some(choice.map_or(Action::Proceed, |option| Action::Choose { option: option.id }))
        }
        Prompt::Summon(offers) => {
            let affordable = offers.iter().filter(|&&item| Ruin::summon_cost(content, item) <= ruin.ochl());
            let useful =
                affordable.filter_map(|&item| Some((packing::gain(view, appraisal, (item, Provenance::Copy))?, item)));
            let item = useful.max().map(|(_, item)| &content.items[item]).filter(|_| !stream.chance(profile.lapse));
            Some(item.map_or(Action::Proceed, |item| Action::Summon { item: item.id }))
        }
        Prompt::Camp => {
            let is_last = ruin.exits().any(|room| ruin.room(room).kind == Some(RoomKind::Boss));
            let is_fit =
                scout.health >= if is_last { content.policy.boss_fit_percent } else { content.policy.fit_percent };
            let is_whole = view.squad.fighters(content).iter().all(|hero| hero.hp > 0);
            let wanted =
                if is_fit && is_whole && ruin.training_picks(content) > 0 { Action::Train } else { Action::Rest };
            best([Action::Rest, Action::Train].into_iter(), profile.lapse, stream, |&action| (action == wanted).into())
        }
        Prompt::Switch => {
            let lever =
                best(ruin.levers(content), profile.lapse, stream, |&lever| scout.lever(&content.levers[lever]))?;
            Some(Action::Pull { lever: content.levers[lever].id })
        }
        _ => {
            let room = best(ruin.exits(), profile.lapse, stream, |&room| scout.branch(room))?;
            Some(Action::Enter { room: ruin.id_of(room) })
        }
    }
}

struct Scout<'a> {
    view: View<'a>,
    ruin: &'a Ruin,
    appraisal: &'a Appraisal,
    policy: &'a Policy,
    health: i32,
    greed: i32,
}

impl Scout<'_> {
    /// A room's score for a squad that comes at `health`, and its health afterwards.
    fn room(&self, room: usize, health: i32) -> (i32, i32) {
        let (policy, content, seen) = (self.policy, self.view.content, self.ruin.room(room));
        let score = match seen.kind {
            Some(kind @ (RoomKind::Combat | RoomKind::Elite)) => {
                let (score, health) = self.fight(room, kind, health);
                let prize = seen.door.prize.filter(|_| !self.ruin.is_looted(room));
                return (score + prize.map_or(0, |prize| self.prize(&content.prizes[prize])), health);
            }
            Some(RoomKind::Camp) => return (self.camp(health), (health + self.ruin.camp_healing(content)).min(100)),
            Some(RoomKind::Treasure) => self.chest() + policy.artefact_score,
            Some(RoomKind::Event) => policy.event_score,
            Some(RoomKind::Summon) if self.ruin.is_supported() && self.ruin.ochl() >= content.settings.summon_ochl => {
                policy.circle_score
            }
            _ => 0,
        };
        (score, health)
    }

    /// A fight is worth its cards, less the HP that it will likely cost.
    fn fight(&self, room: usize, kind: RoomKind, health: i32) -> (i32, i32) {
        let (policy, content) = (self.policy, self.view.content);
        let Some(encounter) = self.ruin.foreseen(content, room) else {
            return (self.unseen_fight(kind, health), health);
        };
        let odds = self.odds(&encounter);
        let cost = (self.health * odds * policy.fight_cost_percent / 10_000).min(health);
        let dread =
            cost * (policy.fight_dread - health + cost / 2) * 4 / 100 + policy.wipe_dread * odds * odds / 10_000;
        let spoils =
            if kind == RoomKind::Elite { policy.boon_score * content.settings.clear_levels + self.chest() } else { 0 };
        ((policy.fight_score + spoils) * (50 + self.greed) / 100 - dread, health - cost)
    }

    /// The enemy's strength in percent of the squad's: HP times basic damage. Combat power would take as long as the fight.
    fn odds(&self, encounter: &Encounter) -> i32 {
        let content = self.view.content;
        let heroes = self.view.squad.fighters(content);
        let foes: ArrayVec<Fighter, 9> =
            encounter.enemies.iter().map(|enemy| enemy.fighter(content, encounter.toughness)).collect();
        let strength = |own: &[Fighter], other: &[Fighter]| {
            let defence = other.iter().map(|unit| unit.defense).sum::<Amount>() / other.len().max(1) as Amount;
            let blow = |unit: &Fighter| {
                let period = match unit.kind {
                    UnitKind::Hero(id) => content.heroes[id].period_ms,
                    UnitKind::Monster(id) => content.monsters[id].period_ms,
                    UnitKind::Duellist(_) | UnitKind::Foe(_) => return 0,
                };
                let hit = (unit.attack - defence).max(scaled(unit.attack, content.settings.damage_floor_percent));
                hit * Amount::from(unit.damage_percent) / Amount::from(period)
            };
            let standing = || own.iter().filter(|unit| unit.hp > 0);
            i128::from(standing().map(blow).sum::<Amount>())
                * i128::from(standing().map(|unit| unit.hp).sum::<Amount>())
        };
        let ours = strength(&heroes, &foes) * i128::from(self.appraisal.might(self.view));
        (strength(&foes, &heroes) * 100_000 / ours.max(1)).min(300) as i32
    }

    fn unseen_fight(&self, kind: RoomKind, health: i32) -> i32 {
        let appetite = health + self.greed - 100;
        if kind == RoomKind::Elite { 2 * appetite - self.policy.elite_risk + self.chest() } else { appetite }
    }

    fn prize(&self, prize: &Prize) -> i32 {
        let (policy, content, build) = (self.policy, self.view.content, self.view.build);
        let nearest =
            build.recipes(content).max_by_key(|recipe| recipe.level).map(|recipe| &content.cards[recipe.active]);
        let is_kin = prize.tag.zip(nearest).is_some_and(|(tag, active)| active.tags.contains(&tag));
        let ochl = prize.more_ochl * content.tiers[self.ruin.tier()].ochl * content.settings.group_max;
        prize.picks * policy.boon_score
            + i32::from(is_kin) * policy.kin_score
            + prize.chests * self.chest()
            + prize.artefacts * policy.artefact_score
            + prize.more_harvest * policy.harvest_score
            + ochl / policy.ochl_per_point
    }

    fn boon(&self, ability: Option<Id<Ability>>) -> i32 {
        let worth = ability.map_or(0, |ability| self.appraisal.boon(ability).min(10_000) as i32);
        self.policy.boon_score * worth / self.policy.boon_worth
    }

    fn camp(&self, health: i32) -> i32 {
        (self.policy.healing_score_percent * (100 - health) / 100).max(self.policy.camp_score)
    }

    fn chest(&self) -> i32 {
        if self.view.build.recipes(self.view.content).any(|recipe| recipe.is_ready()) {
            self.policy.awakening_chest_score
        } else {
            self.policy.chest_score
        }
    }

    /// A room, the rest of its branch if it lies on one, and the nearest camp that it leads to.
    fn branch(&self, first: usize) -> i64 {
        let (mut total, mut health, mut last) = (0, self.health, first);
        for room in self.ruin.branch(first) {
            let (score, after) = self.room(room, health);
            (total, health, last) = (total + score, after, room);
        }
        i64::from(total + self.camp(health) * self.nearness_of_camp(last) / 100)
    }

    /// In percent, falling with each room on the way.
    fn nearness_of_camp(&self, from: usize) -> i32 {
        let (edges, mut best) = (self.ruin.edges(), 0);
        let mut nearness = vec![0; edges.last().map_or(0, |edge| edge.to) + 1];
        nearness[from] = 100;
        for edge in edges.iter().filter(|edge| edge.from >= from && edge.state != EdgeState::Closed) {
            let near = nearness[edge.from] * self.policy.lookahead_percent / 100;
            nearness[edge.to] = nearness[edge.to].max(near);
            if near > best && self.ruin.room(edge.to).kind == Some(RoomKind::Camp) {
                best = near;
            }
        }
        best
    }

    fn can_afford(&self, option: &EventOption) -> bool {
        let stocked = option.item_cost.is_none_or(|item| self.view.stash.count(item) > 0);
        stocked && self.view.gold() >= option.gold_cost.into() && self.ruin.ochl() >= option.ochl_cost
    }

    fn option(&self, option: &EventOption) -> i64 {
        let (policy, count) = (self.policy, |thing: Option<_>| i32::from(thing.is_some()));
        let gains =
            policy.boon_score * option.picks
                + self.boon(option.squad_ability)
                + option.chests * self.chest()
                + option
                    .items
                    .iter()
                    .map(|&item| {
                        if self.view.content.items[item].is_gear() { policy.artefact_score } else { policy.item_score }
                    })
                    .sum::<i32>()
                + option.ochl / policy.ochl_per_point
                + option.gold / policy.gold_per_point
                + option.survey;
        let costs = policy.boon_score * (count(option.burden) + count(option.boss_ability))
            + option.toll_percent * (policy.event_toll_dread - self.health) * 4 / 100;
        let ambush = if option.ambush { self.unseen_fight(RoomKind::Elite, self.health) } else { 0 };
        i64::from(gains * option.chance / 100 - costs + ambush)
    }

    fn lever(&self, lever: &Lever) -> i64 {
        let open =
            self.ruin.edges().iter().filter(|edge| edge.gate.is_some() && edge.state_after(lever) == EdgeState::Open);
        let boons = self.boon(lever.squad_ability) - self.policy.boon_score * i32::from(lever.boss_ability.is_some());
        open.map(|edge| self.branch(edge.to)).max().unwrap_or(0)
            + i64::from(boons - self.policy.lever_toll_score * lever.toll_percent)
    }
}
