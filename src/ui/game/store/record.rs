//! Keeps the save and the address up with the run.

use super::{Dialog, STORE, Store, changed, news, now};
use crate::rules::Mode;
use crate::run::{Origin, Run, Seed};
use crate::session::Address;
use crate::ui::game::store::address::{self, Entry};

use super::crash;
use crate::ui::browser::storage::LocalStorage;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;

/// Waits for the next frame, and then for its paint.
pub(super) struct AfterPaint {
    _frame: AnimationFrame,
}

impl Store {
    fn entry(&self) -> Entry {
        match (&self.session, &self.walkthrough) {
            (session, Some(walkthrough)) if session.iter().all(|session| session.keeping().is_shared()) => {
                Entry::page(walkthrough.address())
            }
            (Some(session), _) => Entry::from(&session.address()),
            (None, _) => {
                let run = self
                    .edited_tables
                    .clone()
                    .and_then(|tables| Run::new(tables, Origin::new(Seed::Number(1), Mode::Ruin)).ok());
                Entry::page(run.map(|run| run.link().to_string().replacen('#', "#title=1&", 1)).unwrap_or_default())
            }
        }
    }

    /// Says whether the sign about storage has changed.
    pub(super) fn save(&mut self) -> bool {
        self.recording = None;
        let Some(session) = &mut self.session else { return false };
        let before = session.keeping().trouble();
        session.save(&LocalStorage, now());
        let trouble = session.keeping().trouble();
        if let Some(trouble) = trouble.filter(|_| before.is_none()) {
            self.toast(self.prefs.lang.say(news::storage_trouble(trouble)));
        }
        trouble != before
    }

    /// The lab keeps its own address, and a link that did not open stays to be seen.
    fn owns_address(&self) -> bool {
        !self.in_lab && !matches!(self.dialog, Some(Dialog::Problem(..)))
    }

    /// As `save`, and the address follows.
    pub(super) fn record(&mut self) -> bool {
        let has_news = self.save();
        if self.owns_address() {
            address::replace(self.entry());
        }
        has_news
    }

    /// Encoding a long run takes time that the player should not wait for.
    pub(super) fn record_after_paint(&mut self) {
        let record = || {
            if STORE.with_borrow_mut(|store| store.recording.is_some() && store.record()) {
                changed();
            }
        };
        if gloo::utils::document().hidden() {
            self.record();
        } else if self.recording.is_none() {
            let frame = request_animation_frame(move |_| drop(Timeout::new(0, record).forget()));
            self.recording = Some(AfterPaint { _frame: frame });
        }
    }

    /// The original stays one Back away.
    pub(super) fn record_branch(&mut self, left: &Address) {
        self.save();
        if self.owns_address() {
            if self.walkthrough.is_none() {
                address::replace_now(&left.into());
            }
            address::push(&self.entry());
        }
    }

    /// Brings this history entry up to date without waiting, since it is about to be left.
    pub(super) fn leave_entry(&mut self) {
        self.save();
        if self.owns_address() {
            address::replace_now(&self.entry());
        }
    }

    /// Makes a change at a new history entry, so that Back returns to what is showing now.
    pub(super) fn navigate(&mut self, change: impl FnOnce(&mut Self)) {
        self.leave_entry();
        change(self);
        address::push(&self.entry());
        crash::remember(self.session.as_ref().map(|session| session.timeline().link()));
    }
}
