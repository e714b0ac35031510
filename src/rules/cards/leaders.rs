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

impl Candidate {
    pub fn draw(content: &Content, hero: Id<Hero>, stream: &mut Stream) -> Self {
        Self {
            hero,
            card: stream.pick(&content.heroes[hero].starters).expect("the table check gives every hero a starter"),
        }
    }
}

pub fn draw_leaders(content: &Content, stream: &mut Stream) -> ArrayVec<Candidate, 3> {
    let mut heroes: Vec<Id<Hero>> = content.heroes.ids().collect();
    stream.shuffle(&mut heroes);
    heroes.into_iter().map(|hero| Candidate::draw(content, hero, stream)).take(3).collect()
}
