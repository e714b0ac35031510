//! Ruins: a forward-only graph of rooms with one gimmick and a boss.

mod doors;
mod fights;
mod generate;
mod graph;
mod harvest;
mod imagine;
mod outing;
mod play;
mod rooms;

pub use doors::Door;
pub use graph::{Edge, Graph, Room, RoomId};
pub use outing::{Ruin, RuinSeed, SeenRoom};
