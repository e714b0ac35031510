//! One raid: where the squad is, what it has seen, and what the clock says.

use super::layout::{Cache, Exit, Layout};
use super::mobs::{Mob, Mood, SeenMob};
use super::play::Waiting;
use super::route::Route;
use super::senses::{Watch, circle};
use super::{point_of, tile_of};
use crate::content::*;
use crate::rules::action::Refusal;
use crate::rules::combat::{Encounter, Enemy, Millis, Toughness, free_slot};

use crate::rules::Point;
use crate::rules::rng::{Purpose, SeedKey, Stream};
use std::sync::{Arc, OnceLock};

const MAX_ALARM: i32 = 1000;

choice!(RaidEnd { Extracted = "extracted", TimeOut = "time_out", Wiped = "wiped", Abandoned = "abandoned" });

#[derive(Clone, Debug)]
pub struct Raid {
    pub(super) seed: SeedKey,
    map: Id<MapInfo>,
    tier: Id<Tier>,
    pub(super) layout: Arc<Layout>,
    pub(super) waiting: Waiting,
    pub(super) mobs: Vec<Mob>,
    /// The pins of the monsters that the squad has ever seen or fought.
    pub(super) met: Vec<Point>,
    /// By cache.
    pub(super) looted: Vec<bool>,
    explored: Vec<bool>,
    /// Every tile walked, ending with the present one.
    pub(super) trail: Vec<Point>,
    pub(super) fights: Vec<Point>,
    pub(super) elapsed: Millis,
    /// The part of that spent outside fights, in which monsters move.
    pub(super) roamed: Millis,
    pub(super) held: Millis,
    /// How far the squad sees, and how easily it is noticed in percent. Both follow from its build.
    pub(super) sight: i32,
    pub(super) loudness: i32,
    /// The first route asked for since the last move. A route is usually weighed and then walked.
    pub(super) planned: OnceLock<(Point, Route)>,
}

impl Raid {
    pub(in crate::rules) fn new(content: &Content, seed: SeedKey, map: Id<MapInfo>, tier: Id<Tier>) -> Self {
        let layout = Layout::draw(content, seed, map, &content.tiers[tier]);
        let mut raid = Self {
            seed,
            map,
            tier,
            mobs: layout.mobs.clone(),
            looted: vec![false; layout.caches.len()],
            explored: vec![false; content.board(map).tiles()],
            trail: vec![layout.start],
            fights: Vec::new(),
            elapsed: 0,
            roamed: 0,
            met: Vec::new(),
            waiting: Waiting::Explore,
            held: 0,
            sight: content.settings.raid_sight,
            loudness: 100,
            planned: OnceLock::new(),
            layout: Arc::new(layout),
        };
        raid.look_around(content);
        raid
    }

    pub fn map(&self) -> Id<MapInfo> {
        self.map
    }

    pub fn tier(&self) -> Id<Tier> {
        self.tier
    }

    pub fn at(&self) -> Point {
        self.trail[self.trail.len() - 1]
    }

    pub fn trail(&self) -> &[Point] {
        &self.trail
    }

    /// Where each fight began.
    pub fn fights(&self) -> &[Point] {
        &self.fights
    }

    pub fn exits(&self) -> &[Exit] {
        &self.layout.exits
    }

    pub fn way_out(&self) -> Exit {
        *self.exits().iter().find(|exit| exit.active).expect("one exit is drawn at entry")
    }

    pub fn elapsed(&self) -> Millis {
        self.elapsed
    }

    pub fn time_left(&self, content: &Content) -> Millis {
        (1000 * content.map_info[self.map].time_limit_s as Millis).saturating_sub(self.elapsed)
    }

    /// How long the exit has been held, and how long it must be.
    pub fn hold(&self, content: &Content) -> (Millis, Millis) {
        (self.held, 1000 * content.map_info[self.map].hold_s as Millis)
    }

    /// The quickest walk from a tile to the exit, and the hold, if nothing gets in the way.
    pub fn time_to_extract(&self, content: &Content, from: Point) -> Millis {
        self.layout.exit_ms[tile_of(content.board(self.map), from)].saturating_add(self.hold(content).1)
    }

    /// The walk that `Walk` would take to the exit, and what is left of the hold.
    pub fn time_by_the_way_out(&self, content: &Content) -> Millis {
        let (held, hold) = self.hold(content);
        self.route(content, self.way_out().at).millis + hold.saturating_sub(held)
    }

    pub fn sight(&self) -> i32 {
        self.sight
    }

    pub fn is_explored(&self, content: &Content, at: Point) -> bool {
        self.explored[tile_of(content.board(self.map), at)]
    }

    pub fn is_in_sight(&self, at: Point) -> bool {
        at.distance_squared(self.at()) <= self.sight.pow(2)
    }

    /// The monsters that the squad has seen, each as it last saw it.
    pub fn known_mobs(&self) -> impl Iterator<Item = SeenMob<'_>> {
        self.mobs.iter().filter_map(Mob::as_seen)
    }

    /// The chests and loose items that the squad has seen: where, whether it is a chest, and whether it is looted.
    pub fn known_caches<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Point, bool, bool)> + 'a {
        let (board, caches) = (content.board(self.map), self.layout.caches.iter().zip(&self.looted));
        caches
            .filter(|(cache, _)| self.explored[tile_of(board, cache.at)])
            .map(|(cache, &looted)| (cache.at, cache.is_chest, looted))
    }

    /// The tiles that can be walked to, the squad's own among them.
    pub fn open_tiles<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Point> + 'a {
        let board = content.board(self.map);
        (0..board.tiles()).filter(|&tile| self.layout.exit_ms[tile] < u32::MAX).map(|tile| point_of(board, tile))
    }

    /// Whether a tile is one of `open_tiles`.
    pub fn is_open(&self, content: &Content, at: Point) -> bool {
        content.board(self.map).tile(at.x.into(), at.y.into()).is_some_and(|tile| self.layout.exit_ms[tile] < u32::MAX)
    }

    /// The nearest of a module's open tiles that have yet to be explored; of those, the first.
    pub fn nearest_fog(&self, content: &Content, module: &MapModule) -> Option<Point> {
        let (board, here, mut nearest) = (content.board(self.map), self.at(), None::<Point>);
        let columns =
            module.x.min(board.width.into()) as usize..(module.x + module.width).min(board.width.into()) as usize;
        for y in module.y as u8..(module.y + module.height).min(board.height.into()) as u8 {
            let row = tile_of(board, Point { x: 0, y });
            for (x, &is_explored) in columns.clone().zip(&self.explored[row + columns.start..]) {
                let at = Point { x: x as u8, y };
                if !is_explored
                    && self.layout.exit_ms[row + x] < u32::MAX
                    && nearest.is_none_or(|nearest| at.distance_squared(here) < nearest.distance_squared(here))
                {
                    nearest = Some(at);
                }
            }
        }
        nearest
    }

    /// How far the map is roused, in percent. Every fight raises it, and so does every main module robbed.
    pub fn alarm(&self, content: &Content) -> i32 {
        let map = &content.map_info[self.map];
        let robberies: i32 = map.robbery_alarms.iter().take(self.robbed(content).len()).sum();
        (map.alarm_percent * self.fights.len() as i32 + robberies).min(MAX_ALARM)
    }

    /// What opening a known chest would add to the alarm.
    pub fn alarm_for_opening(&self, content: &Content, at: Point) -> i32 {
        let robbed = self.robbed(content);
        let is_first = |cache: &Cache| {
            is_robbery(content, cache) && !robbed.contains(&cache.module) && self.is_explored(content, at)
        };
        let next = content.map_info[self.map].robbery_alarms.get(robbed.len());
        next.filter(|_| self.unlooted_at(at).is_some_and(|(_, cache)| is_first(cache))).copied().unwrap_or(0)
    }

    fn robbed(&self, content: &Content) -> Vec<Id<MapModule>> {
        let opened = self
            .layout
            .caches
            .iter()
            .zip(&self.looted)
            .filter(|&(cache, &looted)| looted && is_robbery(content, cache));
        let mut modules: Vec<Id<MapModule>> = opened.map(|(cache, _)| cache.module).collect();
        modules.dedup();
        modules
    }

    /// At no alarm, monsters are as tough as in the first room of the tier's ruins.
    fn toughness(&self, content: &Content) -> Toughness {
        let (map, tier) = (&content.map_info[self.map], &content.tiers[self.tier]);
        let by_now = |first: i32, last: i32, alarmed: Option<i32>, of_map: i32| {
            let last = alarmed.map_or(last, |percent| (first * percent / 100).min(10_000));
            let percent = (first + (last - first) * self.alarm(content) / 100).max(1) * of_map / 100;
            (i64::from(percent) * i64::from(tier.raid_percent) / 100).min(percent.max(1_000_000).into()) as i32
        };
        let hp_percent = by_now(tier.first_hp_percent, tier.last_hp_percent, map.alarmed_hp_percent, map.hp_percent);
        let damage_percent =
            by_now(tier.first_damage_percent, tier.last_damage_percent, map.alarmed_damage_percent, map.damage_percent);
        Toughness { hp_percent: hp_percent.max(1), damage_percent }
    }

    pub(in crate::rules) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn check_walk(&self, content: &Content, goal: Point) -> Result<Point, Refusal> {
        match goal {
            _ if !self.is_open(content, goal) => Err(Refusal::NoPath),
            _ if goal == self.at() => Err(Refusal::AlreadyThere),
            _ => Ok(goal),
        }
    }

    pub(super) fn battle_stream(&self) -> Stream {
        self.seed.stream(Purpose::Battle, self.at().key(), self.fights.len() as u64)
    }

    pub(super) fn unlooted_at(&self, at: Point) -> Option<(usize, &Cache)> {
        self.layout.caches.iter().enumerate().find(|&(index, cache)| cache.at == at && !self.looted[index])
    }

    /// Lifts the fog, and says whether that shows a group not seen before.
    pub(super) fn look_around(&mut self, content: &Content) -> bool {
        let (board, at, sight) = (content.board(self.map), self.at(), self.sight);
        let in_sight = |there: Point| there.distance_squared(at) <= sight.pow(2);
        for (y, columns) in circle(board, at, sight) {
            self.explored[tile_of(board, Point { x: columns.start, y })..][..columns.len()].fill(true);
        }
        let mut sighted = false;
        for index in 0..self.mobs.len() {
            let Mob { at, group, pin, seen_at, mood, .. } = self.mobs[index];
            if in_sight(at) {
                if seen_at.is_none() {
                    sighted |= self.mobs.iter().all(|other| other.group != group || other.seen_at.is_none());
                    self.met.extend(Some(pin).filter(|pin| !self.met.contains(pin)));
                }
                (self.mobs[index].seen_at, self.mobs[index].seen_mood) = (Some(at), mood);
            }
        }
        for mob in
            self.mobs.iter_mut().filter(|mob| mob.seen_at.is_some_and(|there| there != mob.at && in_sight(there)))
        {
            mob.seen_at = None;
        }
        sighted
    }

    /// Runs the clock and the monsters, and counts those that notice the squad meanwhile.
    pub(super) fn pass_time(&mut self, content: &Content, span: Millis) -> u32 {
        let (board, at) = (content.board(self.map), self.at());
        let noise = if self.held > 0 { content.settings.hold_noise_percent } else { 100 };
        self.elapsed += span;
        self.roamed += span;
        self.mobs
            .iter_mut()
            .filter(|mob| !mob.keeps_its_post())
            .for_each(|mob| mob.pass_time(content, board, at, span));
        let (mut alerted, loudness) = (0, self.loudness * noise / 100);
        let earshot = Watch { notice: board.most_notice, loudness }.reach_squared(board.most_exposure);
        for index in 0..self.mobs.len() {
            let mob = &self.mobs[index];
            if mob.at.distance_squared(at) <= earshot
                && mob.mood == Mood::Calm
                && mob.watch(content, loudness).notices(board, mob.at, at)
            {
                let (group, pin, linked) = (mob.group, mob.pin, content.monster_groups[mob.group].linked);
                for mob in self
                    .mobs
                    .iter_mut()
                    .filter(|mob| mob.group == group && (linked || mob.pin == pin) && mob.mood != Mood::Chasing)
                {
                    mob.alert();
                    alerted += 1;
                }
            }
        }
        alerted
    }

    /// Takes off the map whoever touches the squad, the chasers close behind them, and the groups linked to either.
    pub(super) fn engage(&mut self, content: &Content) -> Option<Encounter> {
        let at = self.at();
        self.mobs.iter().find(|mob| mob.touches(at))?;
        let close = |mob: &Mob| {
            mob.touches(at)
                || mob.mood == Mood::Chasing && mob.at.distance_squared(at) <= content.settings.join_radius.pow(2)
        };
        let linked: Vec<_> = self
            .mobs
            .iter()
            .filter(|mob| close(mob) && content.monster_groups[mob.group].linked)
            .map(|mob| mob.group)
            .collect();
        let mut encounter = Encounter::new(Rank::Normal, self.toughness(content));
        let mut joining: Vec<Mob> = self.mobs.extract_if(.., |mob| close(mob) || linked.contains(&mob.group)).collect();
        joining.order_by(|mob| (!mob.touches(at), std::cmp::Reverse(content.monsters[mob.enemy.monster].rank)));
        for mut mob in joining {
            self.met.extend(Some(mob.pin).filter(|pin| !self.met.contains(pin)));
            let row = &content.monsters[mob.enemy.monster];
            let Some(slot) =
                free_slot(content, row.formation, |slot| encounter.enemies.iter().any(|enemy| enemy.slot == slot))
            else {
                mob.alert();
                self.mobs.push(mob);
                continue;
            };
            encounter.rank = encounter.rank.max(row.rank.min(Rank::Elite));
            encounter.enemies.push(Enemy { slot, ..mob.enemy });
        }
        encounter.enemies.order_by(|enemy| std::cmp::Reverse(content.monsters[enemy.monster].rank));
        self.fights.push(at);
        self.held = 0;
        Some(encounter)
    }
}

fn is_robbery(content: &Content, cache: &Cache) -> bool {
    cache.is_chest && content.map_modules[cache.module].kind == ModuleType::Main
}

pub(super) fn opening_ms(content: &Content, cache: &Cache) -> Millis {
    (if cache.is_chest { content.settings.chest_ms } else { content.settings.pickup_ms }) as Millis
}
