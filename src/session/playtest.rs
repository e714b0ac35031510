//! The player's own run under a brief.

use super::storage::{Storage, saved_runs};
use super::{Session, Time};
use crate::run::{Answer, Asking, Brief, Liberty, Link, Occasion, Reply, SavedRun};

impl Session {
    /// From its invitation on. Someone else's reply is an ordinary shared run.
    pub fn playtest(&self) -> Option<&Brief> {
        self.timeline.whole().feedback.brief.as_deref().filter(|brief| !brief.is_review() && !self.keeping.is_shared())
    }

    /// Whether it is an invitation that has not been taken up.
    pub fn is_invited(&self) -> bool {
        let run = self.timeline.whole();
        self.playtest().is_some() && run.feedback.reply.is_none() && run.steps().is_empty()
    }

    pub fn allows(&self, liberty: Liberty) -> bool {
        self.playtest().is_none_or(|brief| brief.allow.contains(&liberty))
    }

    /// The questions that wait for an answer; with `is_sending`, also the end's.
    pub fn open_questions(&self, is_sending: bool) -> Vec<usize> {
        let Some((brief, reply)) = self.playtest().and(self.timeline.whole().feedback.correspondence()) else {
            return Vec::new();
        };
        let is_open = |&index: &usize| {
            reply.answers[index].asking == Asking::Open || is_sending && brief.questions[index].at == Occasion::End
        };
        (0..brief.questions.len()).filter(is_open).collect()
    }

    pub(super) fn answer(&mut self, question: usize, answer: Answer) {
        if self.playtest().is_some() && self.timeline.change_feedback(|feedback| feedback.answer(question, answer)) {
            self.keeping.note_change();
        }
    }

    pub(super) fn reach_questions(&mut self) {
        let due = self.playtest().map(|_| self.timeline.run().questions_due()).unwrap_or_default();
        if !due.is_empty() {
            self.timeline.change_feedback(|feedback| feedback.open_questions(&due));
            self.keeping.note_change();
        }
    }

    /// Saves an attempt before its first move, so that it is counted.
    pub fn keep(&mut self, storage: &dyn Storage, now: Time) {
        self.keeping.note_change();
        self.save(storage, now);
    }
}

/// This browser's latest attempt at the same brief as `link`'s, with the key of its save.
pub fn last_attempt(storage: &dyn Storage, link: &Link) -> Option<(String, SavedRun, Reply)> {
    let id = link.brief_id()?;
    let attempts = saved_runs(storage).ok()?.into_iter().filter_map(|(key, saved)| {
        let saved = saved.filter(|saved| !saved.is_shared && saved.link.contains("&with=reply"))?;
        let link = Link::parse(&saved.link).ok().filter(|link| link.brief_id().as_ref() == Some(&id))?;
        Some((key, saved, link.reply()?.clone()))
    });
    attempts.max_by_key(|(_, saved, reply)| (reply.attempt, saved.saved_at))
}
