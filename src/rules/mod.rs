//! The game. It knows no browser, clock, float or language: integers and keyed streams decide everything.

pub mod campaign;
pub mod cards;
pub mod combat;
pub mod field;
pub mod items;
pub mod raid;
pub mod ruin;
pub mod stage;

mod action;

mod digest;

mod event;
mod game;
mod outing;
mod party;
mod point;
mod prompt;
mod rng;
mod score;
mod search;
mod setup;
mod siege;
mod squad;
mod trip;
mod view;

pub use action::{Action, Refusal};

pub use event::{Event, EventSink, Missing, Moment, OfferedCard, Silence};
pub use game::{Game, Ticks};
pub use outing::{Haul, Outcome};
pub use party::{BattleReport, Tally};
pub use point::Point;
pub use prompt::Prompt;
pub use rng::{Purpose, SeedKey, Stream};
pub use score::Score;
pub use setup::{GROWTHS, MAX_ATTEMPT, Mode, Options, Setup, SetupError};
pub use squad::{Member, Squad};

pub use view::{Reveal, Supposition, View};
