//! The one store behind the screens and `window.ruinseed`.

mod clock;
mod live;
mod navigate;
mod news;
mod play;
mod prefs;
mod saves;
mod scene;
mod session;

pub use clock::Stop;
pub use live::{pass_stop, press, set_running, tick};
pub use navigate::*;
pub use play::*;
pub use prefs::{Prefs, SPEEDS};
pub use saves::{Slot, saved_runs};
pub use scene::{Scene, SceneKey, Show, Tape};
pub use session::{Pace, Role, Session};

use super::browser::address::{self, Owner};
use super::browser::sound::{self, Cue};
use super::browser::{crash, storage};
use crate::rules::Event;
use crate::run::{LinkError, Origin, SavedRun, Seed};
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use yew::Callback;

#[derive(Clone, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Build,
    Codex,
    Backpack,
    Map,
    Leave,
    Share,
    Notes,
    Log,
    /// What each icon and number on the screen means: its icon, its text and its title.
    Legend(Vec<[String; 3]>),
    /// A link that did not open, and its seed if that could be read.
    Problem(LinkError, Option<Origin>),
}

pub struct Store {
    pub prefs: Prefs,
    pub session: Option<Session>,
    /// Counts sessions and seeks, so that no screen's own state carries over from one to the next.
    pub visit: u32,
    pub dialog: Option<Dialog>,
    /// A passing message, numbered so that the same words can show twice.
    pub toast: Option<(u32, String)>,
    /// Whether the player has unfolded the timeline.
    pub wants_timeline: bool,
    /// A note that has been typed but not pinned. Closing its dialog keeps it.
    pub note_draft: String,
    /// Whether playback and Auto leave out the animations.
    pub is_racing: bool,
    /// The stop of the review tour, from 0.
    pub tour: Option<usize>,
    /// The lab covers the run, which waits behind it.
    pub in_lab: bool,
    /// Why the last save failed.
    pub storage_trouble: Option<storage::Trouble>,
    journal_timer: Option<Timeout>,
    pub on_change: Callback<()>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store {
        prefs: Prefs::load(),
        session: None,
        visit: 0,
        dialog: None,
        toast: None,
        wants_timeline: false,
 note_draft: String::new(),
        is_racing: false,
        tour: None,
        in_lab: false,
        storage_trouble: None,
 journal_timer: None,
        on_change: Callback::noop(),
    });
}

pub fn read<T>(read: impl FnOnce(&Store) -> T) -> T {
    STORE.with_borrow(read)
}

pub fn update<T>(change: impl FnOnce(&mut Store) -> T) -> T {
    let result = STORE.with_borrow_mut(change);
    changed();
    result
}

fn changed() {
    let on_change = STORE.with_borrow_mut(|store| {
        let is_read = store.shows_timeline() || store.dialog == Some(Dialog::Log);
        if is_read
            && store.journal_timer.is_none()
            && store.session.as_mut().is_some_and(|session| !session.write_journal())
        {
            store.journal_timer = Some(Timeout::new(1, || update(|store| store.journal_timer = None)));
        }
        store.on_change.clone()
    });
    on_change.emit(());
}

impl Store {
    /// It folds away during live play, and on the tour.
    pub fn shows_timeline(&self) -> bool {
        let is_needed = |session: &Session| session.role() != Role::Player || session.has_more();
        self.session.as_ref().is_some_and(|session| self.wants_timeline || self.tour.is_none() && is_needed(session))
    }

    /// What the address should say.
    fn address(&self) -> (String, Owner) {
        match (&self.session, self.tour) {
            (Some(session), Some(stop)) if !session.is_own() => (format!("#tour={}", stop + 1), None),
            (Some(session), _) => {
                let key = session.slot.as_ref().map(|slot| slot.key.clone()).unwrap_or_default();
                (session.link().to_string(), session.is_own().then_some(key))
            }
            (None, _) => Default::default(),
        }
    }

    fn save(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_unsaved) else { return };
        let kept = saves::keep(session.slot.as_ref(), &SavedRun::of(session.whole(), js_sys::Date::now() as u64));
        let trouble = kept.map(|slot| session.slot = Some(slot)).err();
        session.is_unsaved = trouble.is_some();
        if let Some(trouble) = trouble.filter(|_| self.storage_trouble.is_none()) {
            self.toast(self.prefs.lang.say(news::storage_trouble(trouble)));
        }
        self.storage_trouble = trouble;
    }

    /// Saves the run if it has changed, and makes the address follow it.
    fn record(&mut self) {
        self.save();
        let has_forked = self.session.as_mut().is_some_and(|session| std::mem::take(&mut session.has_forked));
        let (link, owner) = self.address();
        crash::remember(link.clone());
        match (self.in_lab, has_forked) {
            (true, _) => {}
            // The original stays one Back away.
            (_, true) => address::push(&link, owner),
            _ => address::replace(link, owner),
        }
    }

    pub fn toast(&mut self, message: impl Into<String>) {
        self.toast = Some((self.toast.as_ref().map_or(0, |(number, _)| number + 1), message.into()));
    }

    pub fn cue(&self, cue: Cue) {
        if !self.prefs.muted {
            sound::play(cue);
        }
    }

    fn announce(&mut self, events: &[Event], pace: Pace) {
        let is_racing = |session: &&Session| self.is_racing && session.role().is_hands_off();
        let Some(session) = self.session.as_ref().filter(|session| pace != Pace::Instant && !is_racing(session)) else {
            return;
        };
        let message = news::tell(self.prefs.lang, session.run().game().content(), events, pace);
        events.iter().filter_map(news::cue).for_each(|cue| self.cue(cue));
        if !message.is_empty() {
            self.toast(message);
        }
    }
}

pub use news::{line as news_line, storage_trouble};

pub fn fresh_seed() -> Seed {
    Seed::from_entropy(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}

pub fn set_prefs(change: impl FnOnce(&mut Prefs)) {
    update(|store| {
        change(&mut store.prefs);
        store.prefs.save();
    });
}

pub fn set_dialog(dialog: Option<Dialog>) {
    update(|store| {
        store.session.iter_mut().for_each(Session::hold_still);
        store.dialog = dialog;
        // A stage has just paused, or a link that did not open is still in the address bar.
        if !matches!(store.dialog, Some(Dialog::Problem(..))) {
            store.record();
        }
    });
}
