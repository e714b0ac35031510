//! Watches runs as a bot plays them. It counts by row index, for speed, and turns indices into ids at the end.

use super::campaign_stats::CampaignWatch;
use super::charts::{Chart, Count};
use super::counts::Share;
use super::ruin_stats::RuinWatch;
use super::stats::FIGHT_BUCKET_MS;
use super::{Metric, Stats};
use crate::content::{Choice, Content, Id, Name, Rank, Row, Table};
use crate::rules::combat::{Blow, Millis, Power};
use crate::rules::{Action, Event, EventSink, Haul, Outcome, Prompt, View};
use crate::run::Whereabouts;
use std::collections::BTreeMap;

/// A side is the favourite when its power is this percentage of the other's. A walkover says nothing about power.
const FAVOURITE_PERCENT: std::ops::Range<i64> = 125..135;

pub struct Observer<'a> {
    content: &'a Content,
    weighs_power: bool,
    stats: Stats,
    /// For each chart, by row index; fight times by bucket.
    counts: [Vec<Count>; Chart::ALL.len()],
    ends: BTreeMap<Whereabouts, Count>,
    run: Watched,
}

#[derive(Default)]
struct Watched {
    seed: u64,
    /// Whether the last action started a fight, and the powers going into it if they were weighed.
    fought: Option<Option<Power>>,
    /// The squad's HP in percent, going into an ordinary fight in the field.
    health_before: Option<i32>,
    campaign: CampaignWatch,
    /// The items brought home so far, so that each counts once a run.
    loot: Vec<usize>,
    ruin: RuinWatch,
}

impl<'a> Observer<'a> {
    pub fn new(content: &'a Content, weighs_power: bool) -> Self {
        Self {
            content,
            weighs_power,
            stats: Stats::default(),
            counts: Default::default(),
            ends: BTreeMap::new(),
            run: Watched::default(),
        }
    }

    pub fn begin(&mut self, seed: u64) {
        self.run = Watched { seed, ..Watched::default() };
    }

    fn at(&mut self, chart: Chart, index: usize) -> &mut Count {
        let counts = &mut self.counts[chart as usize];
        if counts.len() <= index {
            counts.resize(index + 1, Count::default());
        }
        &mut counts[index]
    }

    pub fn before(&mut self, view: View, action: Action) {
        self.count_fight(view);
        if let Some(ruin) = view.ruin().filter(|_| view.campaign().is_none()) {
            self.stats.ruin.get_or_insert_default().before(&mut self.run.ruin, view, ruin, action, self.weighs_power);
        }
        if view.campaign().is_some() {
            self.stats.campaign.get_or_insert_default().before(&mut self.run.campaign, view, action, self.weighs_power);
        }
        let (content, seed) = (self.content, self.run.seed);
        match (view.prompt, action) {
            (Prompt::Offer(offer), Action::Pick { card }) => {
                for offered in offer {
                    self.at(Chart::PickRate, offered.card.index())
                        .stage_run(content.cards[offered.card].id == card, seed);
                }
            }
            (Prompt::Preview(encounter), Action::Fight | Action::Flee) => {
                encounter.enemies.iter().for_each(|enemy| self.at(Chart::Encounters, enemy.monster.index()).hit(seed));
                let power = || view.arena(encounter).power(content);
                self.run.fought = (action == Action::Fight).then(|| self.weighs_power.then(power));
                self.run.health_before = view.field().map(|_| view.squad.health_percent(content));
            }
            (Prompt::Debrief(haul), _) => self.count_loot(haul),
            _ => {}
        }
    }

    fn count_fight(&mut self, view: View) {
        let Some((power, battle)) = self.run.fought.take().zip(view.last_battle()) else { return };
        if let Some(Power { squad, enemy }) = power
            && FAVOURITE_PERCENT.contains(&(squad.max(enemy) * 100 / squad.min(enemy).max(1)))
        {
            self.stats.favourites.count(battle.won == (squad > enemy));
        }
        if battle.rank == Rank::Normal {
            let seed = self.run.seed;
            self.at(Chart::FightSeconds, (battle.millis / FIGHT_BUCKET_MS) as usize).hit(seed);
            if let Some(before) = self.run.health_before {
                let cost = (before - view.squad.health_percent(self.content)).max(0);
                *self.stats.field_costs.entry(cost as u32).or_default() += 1;
            }
        }
    }

    fn count_loot(&mut self, haul: &Haul) {
        let seed = self.run.seed;
        for (item, _) in haul.items.iter() {
            if !self.run.loot.contains(&item.index()) {
                self.run.loot.push(item.index());
                self.at(Chart::Loot, item.index()).hit(seed);
            }
        }
    }

    pub fn finish(&mut self, view: View, steps: usize) {
        self.count_fight(view);
        let (content, seed, tally, outcome) = (self.content, self.run.seed, view.tally(), view.outcome());
        if let Some(ruin) = view.ruin().filter(|_| view.campaign().is_none()) {
            self.stats.ruin.get_or_insert_default().finish(&mut self.run.ruin, view, ruin);
        }
        if view.campaign().is_some() {
            self.stats.campaign.get_or_insert_default().finish(&self.run.campaign, view);
        }
        let won = outcome == Outcome::Won;
        self.at(Chart::Outcomes, outcome as usize).hit(seed);
        if outcome == Outcome::Lost {
            self.ends.entry(Whereabouts::of(view)).or_default().hit(seed);
        }
        for held in view.build.held() {
            self.at(Chart::CardWins, held.card.index()).stage_run(won, seed);
            if held.awakened {
                self.at(Chart::Awakenings, held.face().index()).hit(seed);
            }
        }
        let groups = [
            (Chart::Attributes, view.build.lead_attribute(content).map(Id::index)),
            (Chart::Leaders, view.squad.members().first().map(|leader| leader.hero.index())),
            (Chart::Archetypes, view.ruin().map(|ruin| ruin.archetype().index())),
        ];
        for (chart, index) in groups {
            index.into_iter().for_each(|index| self.at(chart, index).stage_run(won, seed));
        }
        if let Prompt::Ended(haul) = view.prompt {
            self.count_loot(haul);
            view.stage_run()
                .into_iter()
                .for_each(|stage_run| self.stats.stage.get_or_insert_default().count(content, stage_run, haul));
            view.raid().into_iter().for_each(|raid| self.stats.raid.get_or_insert_default().count(content, raid, haul));
        }
        let stats = &mut self.stats;
        stats.runs += 1;
        stats.battles += u64::from(tally.battles);
        stats.attacks += tally.attacks;
        stats.metrics.iter_mut().zip(Metric::sample(view, steps)).for_each(|(moments, value)| moments.count(value));
        if won && view.campaign().is_some() {
            *stats.outings_to_win.entry(view.outings()).or_default() += 1;
        }
    }

    pub fn into_stats(mut self) -> Stats {
        fn id<T: Row>(table: &Table<T>, index: usize) -> String {
            table.rows()[index].id().to_string()
        }
        let content = self.content;
        for (&chart, counts) in Chart::ALL.iter().zip(self.counts) {
            for (index, count) in counts.into_iter().enumerate().filter(|(_, count)| *count != Count::default()) {
                let key = match chart {
                    Chart::Outcomes => Outcome::WORDS[index].into(),
                    Chart::FightSeconds => {
                        *self.stats.fight_times.entry(index as u32).or_default() += count.hits;
                        (index as u32 * FIGHT_BUCKET_MS / 1000).to_string()
                    }
                    Chart::Awakenings | Chart::PickRate | Chart::CardWins => id(&content.cards, index),
                    Chart::Encounters => id(&content.monsters, index),
                    Chart::Loot => id(&content.items, index),
                    Chart::Leaders => id(&content.heroes, index),
                    Chart::Attributes => id(&content.tags, index),
                    Chart::Archetypes | Chart::Ends => id(&content.archetypes, index),
                };
                self.stats.charts.entry(chart).or_default().entry(key).or_default().merge(count);
            }
        }
        for (Whereabouts { number, id }, count) in self.ends {
            let key = if number == 0 { id.to_string() } else { format!("{number} {id}") };
            self.stats.charts.entry(Chart::Ends).or_default().insert(key, count);
        }
        self.stats
    }
}

/// Counts, for each tile tag, the steps at its plain rate that met something, and as `tag monster` what was met there.
pub struct TileCounter<'a> {
    content: &'a Content,
    pub counts: BTreeMap<String, Share>,
    /// The tile last stepped on, and whether nothing was changing its rate.
    tile: Option<(Name, bool)>,
}

impl<'a> TileCounter<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self { content, counts: BTreeMap::new(), tile: None }
    }

    fn add(&mut self, key: String, hits: usize, of: usize) {
        self.counts.entry(key).or_default().merge(Share { hits: hits as u64, of: of as u64 });
    }
}

impl EventSink for TileCounter<'_> {
    fn event(&mut self, event: impl FnOnce() -> Event) {
        let content = self.content;
        match (event(), self.tile) {
            (Event::Step { tag, rate, .. }, _) => {
                let is_plain = content.terrain.get(&tag).is_some_and(|row| 100 * row.rate == rate);
                self.add(tag.to_string(), 0, is_plain.into());
                // A certain fight is a fortress, whose garrison is not from the tile's table.
                self.tile = (rate < 10_000).then_some((tag, is_plain));
            }
            (Event::Encounter { enemies, .. }, Some((tag, is_plain))) => {
                self.add(tag.to_string(), is_plain.into(), 0);
                for spawn in content.terrain.find(&tag).into_iter().flat_map(|tile| content.spawn_table(tile)) {
                    let monster = content.monsters[spawn.monster].id;
                    self.add(
                        format!("{tag} {monster}"),
                        enemies.iter().filter(|&&met| met == monster).count(),
                        enemies.len(),
                    );
                }
                self.tile = None;
            }
            (Event::Return { .. }, _) => self.tile = None,
            _ => {}
        }
    }

    fn blow(&mut self, _: Millis, _: impl FnOnce() -> Blow) {}
}
