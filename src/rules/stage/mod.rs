//! Stages: the leader alone, in real time, through a row of submaps, for stars.

mod growth;
mod lineup;
mod play;
mod stars;
mod trial;

pub use growth::Prowess;
pub use lineup::{Combination, StageFoe, combinations, roll_stage};
pub use stars::{Progress, StageResult};
pub use trial::{Trial, Vitals};
