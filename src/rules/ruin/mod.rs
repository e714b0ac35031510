//! Ruins: a forward-only graph of rooms with one gimmick and a boss.

mod expedition;
mod generate;
mod graph;
mod play;

pub use expedition::{Ruin, SeenRoom};
pub use graph::{Edge, Graph, Room, RoomId};
