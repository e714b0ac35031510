//! The effects that wait for a trigger, in the order that they were added.

use super::{Cells, Side, Spot};
use crate::content::{Aim, Choice, Op, Trigger};

/// How many hooks the index covers. Any beyond are searched one by one.
const INDEXED: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hook {
    pub skill: u16,
    /// The skill's bearer.
    pub bearer: Option<Spot>,
    /// The aim of its effect set.
    pub aim: Aim,
    pub keeps_aim: bool,
    pub op: Op,
}

#[derive(Clone, Debug)]
pub(super) struct Hooks {
    all: Vec<Hook>,
    /// For each trigger, a bit for each of its hooks.
    index: [u64; Trigger::ALL.len()],
    /// For each trigger, the cells that have or had a hook on it.
    watched: [Cells; Trigger::ALL.len()],
}

impl Hooks {
    pub fn new() -> Self {
        Self { all: Vec::with_capacity(16), index: Default::default(), watched: Default::default() }
    }

    pub fn all(&self) -> &[Hook] {
        &self.all
    }

    pub fn watch(&self, trigger: Trigger, subject: Spot) -> bool {
        self.watched[trigger as usize].has(subject)
    }

    pub fn add(&mut self, hook: Hook) {
        let trigger = hook.op.trigger as usize;
        self.index[trigger] |= 1u64.unbounded_shl(self.all.len() as u32);
        self.watched[trigger] = self.watched[trigger] | hook.bearer.map_or(Side::Squad.cells(), Spot::cell);
        self.all.push(hook);
    }

    pub fn remove_borne_by(&mut self, bearer: Spot) {
        self.all.retain(|hook| hook.bearer != Some(bearer));
        self.index = Default::default();
        for (place, hook) in self.all.iter().enumerate().take(INDEXED) {
            self.index[hook.op.trigger as usize] |= 1 << place;
        }
    }

    /// The first hook on `trigger` at or after `place`, which moves past it. Hooks may come and go between two calls.
    #[inline]
    pub fn next(&self, trigger: Trigger, place: &mut usize) -> Option<Hook> {
        let found = match self.index[trigger as usize].unbounded_shr(*place as u32) {
            0 => (INDEXED.max(*place)..self.all.len()).find(|&later| self.all[later].op.trigger == trigger)?,
            ahead => *place + ahead.trailing_zeros() as usize,
        };
        *place = found + 1;
        Some(self.all[found])
    }
}
