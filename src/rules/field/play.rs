//! An outing in the field: walking, camping and fleeing.

use super::spawn::{encounter_rate, roll_garrison, roll_group};
use super::{Atlas, Point};
use crate::content::{Content, Id, Region, Terrain};
use crate::rules::action::Refusal;
use crate::rules::combat::Encounter;
use crate::rules::digest::{Digest, Record};
use crate::rules::event::{Event, EventSink};
use crate::rules::rng::{Purpose, SeedKey, Stream};
use crate::rules::state::{Place, Turn};

#[derive(Clone, Debug)]
pub struct Field {
    atlas: Atlas,
    at: Point,
    came_from: Point,
    camps_left: i32,
}

impl Field {
    pub(in crate::rules) fn direct(content: &Content, seed: SeedKey, region: Id<Region>) -> Self {
        let mut atlas = Atlas::new(content, seed);
        let at = atlas.world().centre(region);
        atlas.look_around(at, content.settings.sight);
        Self { atlas, at, came_from: at, camps_left: content.settings.field_camps }
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    pub fn at(&self) -> Point {
        self.at
    }

    pub fn camps_left(&self) -> i32 {
        self.camps_left
    }

    pub fn tag(&self, content: &Content) -> Id<Terrain> {
        self.atlas.world().tag(content, self.at, self.atlas.daytime(content))
    }

    pub fn region(&self, content: &Content) -> Id<Region> {
        content.terrain[self.atlas.world().terrain(self.at)].region
    }

    pub(in crate::rules) fn check_walk(&self, goal: Point) -> Result<Point, Refusal> {
        if goal == self.at {
            return Err(Refusal::AlreadyThere);
        }
        self.atlas.can_reach(goal).then_some(goal).ok_or(Refusal::NoPath)
    }

    pub(in crate::rules) fn stream(&self, seed: SeedKey, purpose: Purpose) -> Stream {
        seed.stream(purpose, self.at.key(), self.atlas.walked)
    }

    pub(in crate::rules) fn record_position(&self, digest: &mut Digest) {
        let numbers = [self.at.x.into(), self.at.y.into(), self.atlas.clock as i64, self.camps_left.into()];
        digest.record(Record::Position, "field", &numbers);
    }

    fn step(&mut self, content: &Content, to: Point) {
        self.came_from = std::mem::replace(&mut self.at, to);
        self.atlas.walked += 1;
        self.atlas.clock += 1;
        self.atlas.look_around(to, content.settings.sight);
    }

    /// Reads the tile's tag, looks up its table, and rolls.
    fn roll(&self, content: &Content, seed: SeedKey) -> Option<Encounter> {
        let (tag, mut stream) = (self.tag(content), self.stream(seed, Purpose::Encounter));
        if self.atlas.world().tile(self.at).is_fortress {
            return Some(roll_garrison(content, &content.regions[self.region(content)], tag, &mut stream));
        }
        (stream.between(0, 9999) < encounter_rate(content, tag, 0)).then(|| roll_group(content, tag, &mut stream))
    }
}

impl<S: EventSink> Turn<'_, S> {
    pub(in crate::rules) fn walk(&mut self, goal: Point) {
        let (content, state) = (self.content, &mut *self.state);
        let Place::Field(field) = &mut state.place else { return };
        for to in field.atlas.route(content, field.at, goal) {
            field.step(content, to);
            state.digest.record(Record::Tile, "", &[to.x.into(), to.y.into()]);
            self.events.event(|| Event::Step { x: to.x, y: to.y, tag: content.terrain[field.tag(content)].id });
            if let Some(encounter) = field.roll(content, state.seed) {
                return self.meet(encounter);
            }
        }
    }

    pub(in crate::rules) fn camp(&mut self) {
        let Place::Field(field) = &mut self.state.place else { return };
        field.camps_left -= 1;
        field.atlas.sleep_until_dawn(self.content);
        self.state.squad.rest(self.content, 100);
        self.events.event(|| Event::Rested);
    }

    pub(in crate::rules) fn flee(&mut self) {
        let Place::Field(field) = &mut self.state.place else { return };
        if field.atlas.world().tile(field.at).is_fortress {
            field.at = field.came_from;
        }
        self.state.squad.pay_toll(self.content, self.content.settings.flee_hp_percent);
        self.state.digest.record(Record::Battle, "fled", &[]);
        self.events.event(|| Event::Fled);
        self.settle();
    }
}
