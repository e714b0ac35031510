//! A campaign's story: its moments, the days that it spends, and its ending.

mod days;
mod ending;
mod tale;

pub use days::{days, days_spent, homecoming};
pub use ending::ending;
pub use tale::Telling;
