//! The rooms and passages of one ruin.

use super::Door;
use crate::content::{Archetype, Branch, EdgeState, Id, Lever, RoomKind, Topology};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// A room's column and its place in it, written `r3_1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId {
    pub depth: u8,
    pub lane: u8,
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}_{}", self.depth, self.lane)
    }
}

impl Serialize for RoomId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for RoomId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let parse = || {
            let (depth, lane) = text.strip_prefix('r')?.split_once('_')?;
            Some(Self { depth: depth.parse().ok()?, lane: lane.parse().ok()? })
        };
        parse().ok_or_else(|| serde::de::Error::custom("a room id looks like r3_1"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub id: RoomId,
    pub kind: RoomKind,
    /// Where to draw it, in thousandths of the map.
    pub map_x: i32,
    pub map_y: i32,
    /// The gimmick's branch that it lies on.
    pub span: Option<Id<Branch>>,
    pub door: Door,
}

/// A passage between two rooms, by their index. It always leads deeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub state: EdgeState,
    /// The branch that this passage is the way into.
    pub gate: Option<Id<Branch>>,
}

impl Edge {
    pub fn state_after(&self, lever: &Lever) -> EdgeState {
        match self.gate {
            Some(span) if lever.opens.contains(&span) => EdgeState::Open,
            Some(span) if lever.closes.contains(&span) => EdgeState::Closed,
            _ => self.state,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub archetype: Id<Archetype>,
    pub topology: Id<Topology>,
    /// The entry is first and the boss last. Every passage leads to a later room.
    pub rooms: Vec<Room>,
    /// Sorted by the room that they lead to.
    pub edges: Vec<Edge>,
}

impl Graph {
    /// The fewest fights on any route to the boss, whatever the levers do.
    pub fn fewest_fights(&self) -> i32 {
        let mut fewest = vec![i32::MAX; self.rooms.len()];
        fewest[0] = 0;
        for edge in &self.edges {
            let fights = fewest[edge.from].saturating_add(self.rooms[edge.to].kind.is_fight().into());
            fewest[edge.to] = fewest[edge.to].min(fights);
        }
        fewest[self.rooms.len() - 1]
    }

    /// The passages that lead to `room` or to a later one.
    pub(super) fn edges_reaching(&self, room: usize) -> &[Edge] {
        &self.edges[self.edges.partition_point(|edge| edge.to < room)..]
    }

    pub fn switches(&self) -> impl Iterator<Item = usize> {
        (0..self.rooms.len()).filter(|&room| self.rooms[room].kind == RoomKind::Switch)
    }
}
