//! Rolls a graph column by column. Every rule holds by construction, so nothing is ever retried.

use super::Door;
use super::graph::{Edge, Graph, Room, RoomId};
use crate::content::{Archetype, Branch, Content, EdgeState, Id, Layer, MAX_RUIN_LANES, RoomKind, Tier};
use crate::rules::rng::Stream;
use arrayvec::ArrayVec;

pub(super) type Column = ArrayVec<usize, MAX_RUIN_LANES>;

/// The distance between rooms of a column, and how far a room may stray, in thousandths of the map's height.
const LANE_GAP: [i32; MAX_RUIN_LANES] = [0, 440, 350, 300];
const STRAY: [i32; MAX_RUIN_LANES] = [110, 70, 40, 12];

struct Builder<'a> {
    content: &'a Content,
    stream: &'a mut Stream,
    graph: Graph,
    /// The rooms that the next column is joined to.
    last: Column,
    depth: u8,
}

impl Graph {
    pub fn generate(content: &Content, archetype: Id<Archetype>, tier: &Tier, stream: &mut Stream) -> Self {
        let topologies = content.topologies.iter().map(|(id, row)| (id, u64::from(row.archetype == archetype)));
        let topology = stream.weighted(topologies).expect("the table check gives every archetype a topology");
        let graph = Self { archetype, topology, rooms: Vec::with_capacity(40), edges: Vec::with_capacity(56) };
        let mut builder = Builder { content, stream, graph, last: Column::new(), depth: 0 };
        builder.add_column(&[RoomKind::Entry]);

        let layers = &content.topologies[topology].layers;
        let last_switch = layers.iter().rposition(|&layer| content.layers[layer].is_switch());
        let mut may_fight = Vec::new();
        for (index, layer) in layers.iter().map(|&layer| &content.layers[layer]).enumerate() {
            if builder.stream.chance(layer.chance) {
                builder.add_layer(layer);
                may_fight.extend((layer.combat + layer.elite > 0).then(|| builder.last.clone()));
            }
            if Some(index) == last_switch {
                builder.add_spans(&content.gimmicks[content.archetypes[archetype].gimmick].spans);
            }
        }
        builder.add_column(&[RoomKind::Boss]);
        builder.finish(tier, &may_fight)
    }

    /// Turns mixed columns into fights until every route has enough.
    pub(super) fn add_fights(&mut self, tier: &Tier, may_fight: &[Column]) {
        for column in may_fight {
            if self.fewest_fights() >= tier.min_fights {
                break;
            }
            for &room in column {
                let kind = &mut self.rooms[room].kind;
                *kind = if kind.is_fight() { *kind } else { RoomKind::Combat };
            }
        }
    }
}

impl Builder<'_> {
    fn add_room(&mut self, id: RoomId, lanes: usize, kind: RoomKind, span: Option<Id<Branch>>) -> usize {
        let stray = if matches!(kind, RoomKind::Entry | RoomKind::Boss) { 0 } else { STRAY[lanes - 1] };
        let offset = (2 * i32::from(id.lane) + 1 - lanes as i32) * LANE_GAP[lanes - 1] / 2;
        let map_y = 500 + offset + self.stream.between(-stray, stray);
        self.graph.rooms.push(Room { id, kind, map_x: 0, map_y, span, door: Door::default() });
        self.graph.rooms.len() - 1
    }

    fn add_layer(&mut self, layer: &Layer) {
        let width = self.stream.between(layer.min_rooms, layer.max_rooms);
        let mut kinds = ArrayVec::<RoomKind, MAX_RUIN_LANES>::new();
        for _ in 0..width {
            kinds.push(roll_kind(layer, |kind| layer.shuns(kind, &kinds), self.stream));
        }
        // A rare kind would otherwise come last more often than first.
        if layer.distinct {
            self.stream.shuffle(&mut kinds);
        }
        self.add_column(&kinds);
    }

    fn add_column(&mut self, kinds: &[RoomKind]) {
        let depth = self.depth;
        let column = (0..)
            .zip(kinds)
            .map(|(lane, &kind)| self.add_room(RoomId { depth, lane }, kinds.len(), kind, None))
            .collect();
        let before = std::mem::replace(&mut self.last, column);
        self.depth += 1;
        if !before.is_empty() {
            self.join(&before);
        }
    }

    /// Walks down both columns together, so that every room is joined and no two passages cross.
    fn join(&mut self, before: &[usize]) {
        let topology = &self.content.topologies[self.graph.topology];
        let (mut from, mut to) = (0, 0);
        loop {
            self.graph.edges.push(Edge { from: before[from], to: self.last[to], state: EdgeState::Open, gate: None });
            let (from_left, to_left) = (before.len() - 1 - from, self.last.len() - 1 - to);
            if from_left + to_left == 0 {
                return;
            }
            // How far down its column each of the two rooms ends.
            let lead = ((from + 1) * self.last.len()).cmp(&((to + 1) * before.len()));
            if topology.even_forks && lead.is_ne() {
                *if lead.is_lt() { &mut from } else { &mut to } += 1;
            } else if from_left > 0 && to_left > 0 && !self.stream.chance(topology.branch_percent) {
                (from, to) = (from + 1, to + 1);
            } else if self.stream.below((from_left + to_left) as u32) < from_left as u32 {
                from += 1;
            } else {
                to += 1;
            }
        }
    }

    /// Hangs the gimmick's branches off the switch just added. A short one is centred among the long.
    fn add_spans(&mut self, spans: &[Id<Branch>]) {
        let (content, switch) = (self.content, self.last[0]);
        let longest = spans.iter().map(|&span| content.spans[span].rooms.len()).max().unwrap_or(0);
        let mut order: ArrayVec<Id<Branch>, MAX_RUIN_LANES> = spans.iter().copied().collect();
        self.stream.shuffle(&mut order);
        self.last.clear();
        for (lane, span) in (0..).zip(order) {
            let row = &content.spans[span];
            let mut edge = Edge { from: switch, to: switch, state: row.state, gate: Some(span) };
            for (depth, &layer) in (self.depth + ((longest - row.rooms.len()) / 2) as u8..).zip(&row.rooms) {
                let kind = roll_kind(&content.layers[layer], |_| false, self.stream);
                edge.to = self.add_room(RoomId { depth, lane }, spans.len(), kind, Some(span));
                self.graph.edges.push(edge);
                edge = Edge { from: edge.to, state: EdgeState::Open, gate: None, ..edge };
            }
            self.last.push(edge.from);
        }
        self.depth += longest as u8;
    }

    /// Spreads the columns across the map.
    fn finish(mut self, tier: &Tier, may_fight: &[Column]) -> Graph {
        for room in &mut self.graph.rooms {
            room.map_x = 1000 * i32::from(room.id.depth) / i32::from(self.depth - 1);
        }
        self.graph.add_fights(tier, may_fight);
        self.graph
    }
}

pub(super) fn roll_kind(layer: &Layer, is_barred: impl Fn(RoomKind) -> bool, stream: &mut Stream) -> RoomKind {
    let weights =
        layer.weights().map(|(kind, weight)| (kind, if weight == 0 || is_barred(kind) { 0 } else { weight as u64 }));
    stream.weighted(weights.into_iter()).unwrap_or(RoomKind::Combat)
}
