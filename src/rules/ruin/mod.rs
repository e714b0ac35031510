//! Ruins: a forward-only graph of rooms with one gimmick and a boss.

mod expedition;
mod generate;
mod graph;
mod harvest;
mod play;

pub use expedition::{Ruin, RuinSeed, SeenRoom};
pub use graph::{Edge, Graph, Room, RoomId};
