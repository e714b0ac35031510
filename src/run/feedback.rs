//! What a link says about how its run was played. None of it enters the digest.

use super::{Brief, Position, Reply, Rival};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

pub const MAX_NOTES: usize = 200;
pub const MAX_NOTE_CHARS: usize = 500;
pub const MAX_RATING: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub step: usize,
    /// As in `Position`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub millis: Option<u32>,
    pub text: String,
}

impl Note {
    pub fn position(&self) -> Position {
        Position { step: self.step, millis: self.millis }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    /// How often play went on from an earlier step.
    pub rewinds: u32,
    pub minutes: u32,
    /// From 1.
    pub rating: Option<u8>,
    /// The steps that a bot took, counting from 0, in order.
    pub auto: Vec<Range<usize>>,
    /// In order of step.
    pub notes: Vec<Note>,
    /// The run that this one was challenged to beat.
    pub rival: Option<Arc<Rival>>,
    pub brief: Option<Arc<Brief>>,
    /// There is none without a brief.
    pub reply: Option<Reply>,
}

impl Feedback {
    pub fn auto_steps(&self) -> usize {
        self.auto.iter().map(Range::len).sum()
    }

    /// Records that a bot took `steps`, which follow all those recorded so far.
    pub fn credit_bot(&mut self, steps: Range<usize>) {
        match self.auto.last_mut() {
            Some(last) if last.end == steps.start => last.end = steps.end,
            _ if steps.is_empty() => {}
            _ => self.auto.push(steps),
        }
    }

    /// Says whether the note was kept: it must be within the limits, and not blank.
    pub fn pin(&mut self, position: impl Into<Position>, text: &str) -> bool {
        let position @ Position { step, millis } = position.into();
        let fits = self.notes.len() < MAX_NOTES && (1..=MAX_NOTE_CHARS).contains(&text.trim().chars().count());
        if fits {
            let at = self.notes.partition_point(|note| note.position() <= position);
            self.notes.insert(at, Note { step, millis, text: text.trim().to_owned() });
        }
        fits
    }

    pub fn unpin(&mut self, note: &Note) {
        if let Some(at) = self.notes.iter().position(|pinned| pinned == note) {
            self.notes.remove(at);
        }
    }

    /// What still holds for the first `steps` steps. A rating is of the whole run.
    #[must_use]
    pub fn until(&self, steps: usize) -> Self {
        Self {
            rating: None,
            auto: self
                .auto
                .iter()
                .filter(|auto| auto.start < steps)
                .map(|auto| auto.start..auto.end.min(steps))
                .collect(),
            notes: self.notes.iter().filter(|note| note.step <= steps).cloned().collect(),
            rival: self.rival.clone(),
            brief: self.brief.clone(),
            reply: self.reply.clone(),
            ..*self
        }
    }
}
