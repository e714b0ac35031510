//! The choice of leaders that opens a direct outing.

use crate::content::{Card, Content, Hero, Id};
use crate::rules::rng::Stream;
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub hero: Id<Hero>,
    /// The starting active.
    pub card: Id<Card>,
}

pub fn draw_leaders(content: &Content, stream: &mut Stream) -> ArrayVec<Candidate, 3> {
    let mut heroes: Vec<Id<Hero>> = content.heroes.ids().collect();
    stream.shuffle(&mut heroes);
    let candidate = |hero| Some(Candidate { hero, card: stream.pick(&content.heroes[hero].starters)? });
    heroes.into_iter().filter_map(candidate).take(3).collect()
}
