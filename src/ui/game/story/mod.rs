//! A campaign's story: its moments and its ending.

mod ending;
mod tale;

pub use ending::ending;
pub use tale::Telling;
