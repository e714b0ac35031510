//! The store's commands for playtests, reviews and the tour.

use super::{Dialog, Store, entropy, fresh_seed, now, read, set_dialog, update};
use crate::run::{Answer, Asking, Liberty, MAX_NAME, Seed};
use crate::session::{Driver, Keeping, Message, Session, Walkthrough, Watched, last_attempt};
use crate::ui::browser::storage::{self, LocalStorage};
use crate::words;

pub(super) const NAME: &str = "name";

impl Store {
    /// A playtest may put some things out of sight.
    pub fn allows(&self, liberty: Liberty) -> bool {
        self.session.as_ref().is_none_or(|session| session.allows(liberty))
    }

    pub fn is_in_playtest(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.playtest().is_some())
    }

    pub fn set_name(&mut self, name: String) {
        self.name = name.chars().take(MAX_NAME).collect();
        // With no storage, it lasts for this visit only.
        let _ = storage::save(NAME, &self.name);
    }

    /// Asks each question once, when nothing else is showing. One that is put off waits in a bar.
    pub(super) fn raise_questions(&mut self) {
        let is_at_rest = |session: &&Session| session.scene().is_none() && session.driver() == Driver::Player;
        let Some(session) = self.session.as_ref().filter(is_at_rest).filter(|_| self.dialog.is_none()) else { return };
        let open = session.open_questions(false);
        if open.iter().any(|question| !self.raised.contains(question)) {
            (self.raised, self.dialog) = (open, Some(Dialog::Questions { is_sending: false }));
            self.dispatch(Message::Cover);
        }
    }

    /// `seed` is used only if the brief wants a fresh one.
    pub(super) fn begin_attempt(&mut self, seed: Seed) {
        self.save();
        let Some(run) = self.session.as_ref().map(|session| session.timeline().whole()) else { return };
        let saved = last_attempt(&LocalStorage, &run.link()).map(|(.., reply)| reply);
        let last = saved.into_iter().chain(run.feedback.reply.clone()).max_by_key(|reply| reply.attempt);
        let name = run.feedback.reply.as_ref().map_or(&self.name, |reply| &reply.name);
        if let Some(attempt) = run.attempt(name, last.as_ref(), seed) {
            let mut session = Session::new(attempt, Keeping::new(false, entropy()), now());
            session.keep(&LocalStorage, now());
            self.go_to(Some(session));
        }
    }

    pub(super) fn show_stop(&mut self, walkthrough: Walkthrough) {
        let exhibit = walkthrough.exhibit(now(), entropy());
        let problem = exhibit.as_ref().err().map(|error| words::link_problem(self.prefs.lang, error));
        self.show(exhibit.ok().flatten());
        self.use_tables(walkthrough.host().game().content());
        (self.walkthrough, self.is_racing) = (Some(walkthrough), false);
        problem.into_iter().for_each(|problem| self.toast(problem));
    }
}

pub fn next_attempt() {
    update(|store| store.begin_attempt(fresh_seed()));
}

/// The last questions come first, if there are any.
pub fn send_reply() {
    let has_questions = read(|store| store.session.iter().any(|session| !session.open_questions(true).is_empty()));
    set_dialog(Some(if has_questions { Dialog::Questions { is_sending: true } } else { Dialog::Reply }));
}

pub fn close_questions(is_sending: bool) {
    update(|store| {
        let Some(session) = &store.session else { return };
        let answers = session.timeline().whole().feedback.reply.clone().map(|reply| reply.answers).unwrap_or_default();
        for question in session.open_questions(is_sending) {
            store.dispatch(Message::Answer(question, Answer { asking: Asking::Closed, ..answers[question].clone() }));
        }
    });
    set_dialog(is_sending.then_some(Dialog::Reply));
}

pub fn go_to_tour() {
    update(|store| {
        if let Some(tour) = Walkthrough::tour(store.content(), &LocalStorage) {
            store.navigate(|store| store.show_stop(tour.at(1)));
        }
    });
}

pub fn turn_to(page: usize, watched: Option<Watched>) {
    update(|store| {
        if let Some(mut walkthrough) = store.walkthrough.clone().map(|walkthrough| walkthrough.at(page)) {
            walkthrough.watched = watched;
            store.navigate(|store| store.show_stop(walkthrough));
        }
    });
}

pub fn give_verdict(question: usize, answer: Answer) {
    update(|store| store.walkthrough.as_mut().map(|walkthrough| walkthrough.answer(question, answer, &LocalStorage)));
}
