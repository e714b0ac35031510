//! One trip through a ruin: where the squad is, and what it has seen.

use super::Door;
use super::graph::{Edge, Graph, RoomId};
use super::play::Waiting;
use crate::content::*;
use crate::rules::combat::Lineup;
use crate::rules::party::Party;

use crate::rules::items::Stock;
use crate::rules::rng::{Purpose, SeedKey, Stream};

/// A room as the minimap shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenRoom {
    pub id: RoomId,
    /// `None` under fog.
    pub kind: Option<RoomKind>,
    pub map_x: i32,
    pub map_y: i32,
    pub span: Option<Id<Branch>>,
    /// Bare under fog.
    pub door: Door,
}

/// A ruin as it stands on the world map. It keeps its graph from one visit to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuinSeed {
    pub(in crate::rules) seed: SeedKey,
    pub archetype: Id<Archetype>,
    pub tier: Id<Tier>,
    pub peril: i32,
    /// Rooms whose rewards have been carried home.
    pub looted: Vec<RoomId>,
}

#[derive(Clone, Debug)]
pub struct Ruin {
    pub(super) site: RuinSeed,
    pub(super) graph: Graph,
    pub(super) waiting: Waiting,
    /// The rooms walked, ending with the present one.
    trail: Vec<usize>,
    pulled: Vec<Id<Lever>>,
    /// Each with whether its luck held.
    pub(super) answered: Vec<(Id<EventOption>, bool)>,
    /// How many columns ahead the fog lifts beyond the next.
    pub(super) survey: i32,
    /// The events met so far, and in an imagined ruin how many of them were met before it was imagined.
    pub(super) met: Vec<Id<RuinEvent>>,
    pub(super) met_for_real: usize,
    pub(super) boss_boons: Vec<Id<Ability>>,
    pub(super) ochl: i32,
    pub(super) banked_exp: i64,
    /// The supporting warehouse as it was at departure.
    pub(super) supply: Option<Stock>,
    pub(super) ooparts_owned: Vec<Id<Item>>,
    /// Gear that has yet to be offered for packing, the next one last.
    pub(super) finds: Vec<Id<Item>>,
    camps_show: bool,
}

impl Ruin {
    pub(in crate::rules) fn new(
        content: &Content,
        site: RuinSeed,
        supply: Option<Stock>,
        ooparts_owned: Vec<Id<Item>>,
    ) -> Self {
        let mut stream = site.seed.stream(Purpose::RuinGraph, 0, 0);
        let mut ruin = Self {
            graph: Graph::generate(content, site.archetype, &content.tiers[site.tier], &mut stream),
            site,
            trail: Vec::with_capacity(24),
            pulled: Vec::new(),
            answered: Vec::new(),
            survey: 0,
            waiting: Waiting::Explore,
            met: Vec::new(),
            met_for_real: 0,
            boss_boons: Vec::new(),
            ochl: 0,
            banked_exp: 0,
            supply,
            ooparts_owned,
            finds: Vec::new(),
            camps_show: content.settings.camps_show_from_afar,
        };
        ruin.graph.deal_doors(content, |_| false, &mut ruin.site.seed.stream(Purpose::Doors, 0, 0));
        ruin.trail.push(0);
        ruin
    }

    pub fn ochl(&self) -> i32 {
        self.ochl
    }

    pub fn is_supported(&self) -> bool {
        self.supply.is_some()
    }

    /// Whether an earlier expedition carried this room's rewards home.
    pub fn is_looted(&self, room: usize) -> bool {
        self.site.looted.contains(&self.id_of(room))
    }

    pub(in crate::rules) fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn archetype(&self) -> Id<Archetype> {
        self.graph.archetype
    }

    pub fn tier(&self) -> Id<Tier> {
        self.site.tier
    }

    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    pub fn here(&self) -> usize {
        self.trail[self.trail.len() - 1]
    }

    pub fn id_of(&self, room: usize) -> RoomId {
        self.graph.rooms[room].id
    }

    pub fn edges(&self) -> &[Edge] {
        &self.graph.edges
    }

    pub fn pulled(&self) -> &[Id<Lever>] {
        &self.pulled
    }

    /// The event options taken, each with whether its luck held.
    pub fn answered(&self) -> &[(Id<EventOption>, bool)] {
        &self.answered
    }

    /// The passages as they would be with `lever` pulled. A locked one counts as locked until no switch ahead can lock it again.
    pub fn edges_after(&self, content: &Content, lever: Option<&Lever>) -> Vec<Edge> {
        let switches_ahead = self.pulled.len() + usize::from(lever.is_some())..self.graph.switches().count();
        let may_lock_again = |span: Id<Branch>| {
            let mut levers = switches_ahead.clone().flat_map(|switch| content.levers_at(self.archetype(), switch));
            content.spans[span].state == EdgeState::Closed && levers.any(|id| content.levers[id].closes.contains(&span))
        };
        let state = |edge: &Edge| match lever {
            _ if edge.gate.is_some_and(may_lock_again) => EdgeState::Closed,
            Some(lever) => edge.state_after(lever),
            None => edge.state,
        };
        self.edges().iter().map(|edge| Edge { state: state(edge), ..*edge }).collect()
    }

    /// Hero experience that is granted when the expedition ends.
    pub fn banked_exp(&self) -> i64 {
        self.banked_exp
    }

    /// The rooms that can be entered next.
    pub fn exits(&self) -> impl Iterator<Item = usize> {
        let here = self.here();
        self.graph
            .edges_reaching(here + 1)
            .iter()
            .filter(move |edge| edge.from == here && edge.state == EdgeState::Open)
            .map(|edge| edge.to)
    }

    /// A room and, if it lies on one of the gimmick's branches, the rest of that branch.
    pub fn branch(&self, first: usize) -> impl Iterator<Item = usize> {
        let rooms = &self.graph.rooms;
        let span = rooms[first].span;
        let end = if span.is_some() { rooms.len() } else { first + 1 };
        (first..end).filter(move |&room| rooms[room].span == span)
    }

    pub fn rooms(&self) -> impl Iterator<Item = SeenRoom> {
        (0..self.graph.rooms.len()).map(|room| self.room(room))
    }

    /// Fog lifts from rooms next to the trail, and from the gimmick's branches once a switch is reached.
    pub fn room(&self, index: usize) -> SeenRoom {
        let room = self.graph.rooms[index];
        let landmark = matches!(room.kind, RoomKind::Entry | RoomKind::Switch | RoomKind::Boss)
            || room.kind == RoomKind::Camp && self.camps_show;
        let surveyed =
            room.span.is_some() && self.trail.iter().any(|&walked| self.graph.rooms[walked].kind == RoomKind::Switch);
        let foreseen = self.survey > 0
            && (1..=1 + self.survey).contains(&(i32::from(room.id.depth) - i32::from(self.id_of(self.here()).depth)));
        let ways_in = || self.graph.edges_reaching(index).iter().take_while(|edge| edge.to == index);
        let seen = landmark
            || surveyed
            || foreseen
            || ways_in().any(|edge| self.trail.iter().rev().any(|&walked| walked == edge.from));
        let (kind, door) = (seen.then_some(room.kind), if seen { room.door } else { Door::default() });
        SeenRoom { id: room.id, kind, map_x: room.map_x, map_y: room.map_y, span: room.span, door }
    }

    /// The choices at the next switch.
    pub fn levers<'a>(&self, content: &'a Content) -> impl Iterator<Item = Id<Lever>> + use<'a> {
        content.levers_at(self.archetype(), self.pulled.len())
    }

    pub(super) fn walk_into(&mut self, room: usize) -> RoomKind {
        self.trail.push(room);
        self.graph.rooms[room].kind
    }

    pub(super) fn pull(&mut self, content: &Content, lever: Id<Lever>) {
        for edge in &mut self.graph.edges {
            edge.state = edge.state_after(&content.levers[lever]);
        }
        self.pulled.push(lever);

        self.boss_boons.extend(content.levers[lever].boss_ability);
    }

    /// Only a camp heals in a ruin.
    pub(in crate::rules) fn lineup(content: &Content, party: &Party) -> Lineup {
        Lineup { heals_become_shields: true, ..party.lineup(content) }
    }

    /// The share of max HP that resting restores.
    pub fn camp_healing(&self, content: &Content) -> i32 {
        (content.settings.camp_heal_percent - self.twisted(content, |twist| twist.less_healing_percent)).max(0)
    }

    pub fn training_picks(&self, content: &Content) -> i32 {
        (content.settings.camp_train_levels - self.twisted(content, |twist| twist.fewer_training_picks)).max(0)
    }

    /// Keyed by the room alone, so that what waits there does not depend on the route to it.
    pub(super) fn stream(&self, purpose: Purpose, occurrence: u32) -> Stream {
        let RoomId { depth, lane } = self.id_of(self.here());
        self.site.seed.stream(purpose, u32::from(depth) << 8 | u32::from(lane), occurrence.into())
    }

    pub(super) fn deck_stream(&self) -> Stream {
        self.site.seed.stream(Purpose::Events, 0, 0)
    }
}
