//! The one store behind the screens and `window.ruinseed`: a session, and what the page has open around it.

pub mod address;
mod briefs;
pub mod crash;
mod navigate;
mod news;
mod prefs;
mod record;

pub use briefs::*;
pub use navigate::*;
pub use news::{line as news_line, storage_trouble};
pub use prefs::{Hint, Prefs, SPEEDS};

use crate::content::Content;
use crate::rules::{Action, Event};
use crate::run::{Liberty, LinkError, Note, Origin, Seed};
use crate::session::{Driver, Effect, Message, Pace, Session, Speed, Time, Walkthrough};
use crate::ui::browser::sound::{self, Cue};
use crate::ui::browser::{gestures, storage};
use crate::words;
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::sync::Arc;
use yew::Callback;

const NOTE_DRAFT: &str = "note-draft";

#[derive(Clone, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Build,
    Codex,
    Backpack,
    Map,
    Leave,
    /// Asks before a camp that would heal nobody.
    Camp,
    Share,
    /// Sharing, with the run as one to beat.
    Challenge,
    Notes,
    Log,
    /// A playtest's open questions; before the reply is sent, also its last ones.
    Questions {
        is_sending: bool,
    },
    /// A reviewer's question about a stop.
    Query,
    Reply,
    /// Those in someone's reply.
    Answers,
    /// What each icon and number on the screen means: its icon, its text and its title.
    Legend(Vec<[String; 3]>),
    /// A link that did not open, and its seed if that could be read.
    Problem(LinkError, Option<Origin>),
}

#[derive(Default)]
pub struct Store {
    pub prefs: Prefs,
    pub session: Option<Session>,
    /// Counts sessions, so that no screen's own state carries over from one to the next.
    pub opened: u32,
    /// Counts sessions and seeks. A scene or a selection belongs to one.
    pub visit: u32,
    /// A hint that has done its work. It stays until the kind of screen changes, so that nothing moves under a finger.
    pub spent_hint: Option<Hint>,
    pub dialog: Option<Dialog>,
    /// A passing message, numbered so that the same words can show twice.
    pub toast: Option<(u32, String)>,
    /// Whether the player has unfolded the timeline.
    pub wants_timeline: bool,
    /// The step whose pinned notes have been closed.
    pub notes_closed_at: Option<usize>,
    /// A note that has been typed but not pinned. It outlasts its dialog, and the page.
    pub note_draft: String,
    /// The note last deleted, until its dialog closes.
    pub unpinned: Option<Note>,
    /// Whether playback and Auto leave out the animations.
    pub is_racing: bool,
    /// A review or the tour. The session, if there is one, is what its stop shows.
    pub walkthrough: Option<Walkthrough>,
    /// What replies are signed with.
    pub name: String,
    /// The playtest's questions that have been put to the player.
    raised: Vec<usize>,
    /// Those of the last link, if it had edits. They stay in use on the title screen and in what starts from it.
    pub edited_tables: Option<Arc<Content>>,
    /// The lab covers the run, which waits behind it.
    pub in_lab: bool,
    recording: Option<record::AfterPaint>,
    journal_timer: Option<Timeout>,
    pub on_change: Callback<()>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store {
        prefs: Prefs::load(),
        note_draft: storage::load(NOTE_DRAFT).unwrap_or_default(),
        name: storage::load(briefs::NAME).unwrap_or_default().chars().take(crate::run::MAX_NAME).collect(),
        ..Store::default()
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

pub fn changed() {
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

fn now() -> Time {
    js_sys::Date::now() as Time
}

fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Tells the session, and carries out what comes of it.
pub fn send(message: Message) {
    let effects = STORE.with_borrow_mut(|store| store.dispatch(message));
    if !effects.is_empty() {
        changed();
    }
}

/// Passes a frame of a stage. Its scene draws itself, so this only says whether the controls have anything new to show.
pub fn tick(speed: Speed) -> bool {
    STORE.with_borrow_mut(|store| {
        let controls = |store: &Store| {
            store.session.as_ref().map(|session| {
                (session.clock().stop(session.shown().view()), session.shown().allows(Action::Defend).is_ok())
            })
        };
        let before = controls(store);
        let effects = store.dispatch(Message::Tick(speed));
        controls(store) != before
            || effects.iter().any(|effect| !matches!(effect, Effect::Happened(events, _) if events.is_empty()))
    })
}

/// Acts for a control that was drawn at `step`. A click on a screen that is out of date does nothing.
pub fn act_at(step: usize, action: Action, pace: Pace) {
    send(Message::Act { action, pace, drawn_at: Some(step) });
}

/// Does what a script asks, and records it at once. It gives what came of it.
pub fn send_from_script(message: Message) -> Vec<Effect> {
    update(|store| {
        if let Some(session) =
            store.session.as_ref().filter(|session| session.is_invited() && matches!(message, Message::Act { .. }))
        {
            store.begin_attempt(session.timeline().whole().origin().seed.clone());
        }
        let effects = store.dispatch(message);
        store.record();
        effects
    })
}

impl Store {
    fn dispatch(&mut self, message: Message) -> Vec<Effect> {
        let (Some(session), mut effects) = (&mut self.session, Vec::new()) else { return Vec::new() };
        session.set_settling(!self.prefs.asks_every_fight);
        // A move that follows a scene by itself teaches nothing.
        let hint =
            Hint::of(session.timeline().run().game().view()).filter(|_| !matches!(message, Message::EndScene(_)));
        let is_scripted = matches!(message, Message::Act { pace: Pace::Instant, .. });
        if matches!(message, Message::Seek(_) | Message::StepBy(_) | Message::NextMark | Message::PreviousMark) {
            self.visit += 1;
            self.dialog.take_if(|dialog| *dialog != Dialog::Log);
            self.notes_closed_at = None;
        }
        session.handle(message, now(), &mut |effect| match effect {
            Effect::Attempting(link) => crash::remember(Some(*link)),
            effect => effects.push(effect),
        });
        for effect in &effects {
            let lang = self.prefs.lang;
            match effect {
                Effect::Moved(pace) => {
                    if let Some(hint) = hint.filter(|hint| !is_scripted && !hint.is_seen(self.prefs)) {
                        self.prefs.retire(hint);
                        self.spent_hint = Some(hint);
                    }
                    self.dialog.take_if(|dialog| *dialog != Dialog::Backpack || *pace == Pace::Instant);
                }
                Effect::Happened(events, pace) => self.announce(events, *pace),
                Effect::Refused(error) if !is_scripted => {
                    self.dialog.take_if(|dialog| matches!(dialog, Dialog::Leave | Dialog::Camp));
                    self.toast(lang.say(words::refusal(*error)));
                }
                Effect::BotStopped(error) => self.toast(news::bot_stopped(lang, *error)),
                Effect::Interrupted => gestures::interrupt(),
                Effect::Branched(left) => self.record_branch(left),
                Effect::Changed => self.record_after_paint(),
                Effect::Refused(_) | Effect::NoteRefused | Effect::Attempting(_) => {}
            }
        }
        let shown = self.session.as_ref().and_then(|session| Hint::of(session.shown().view()));
        self.spent_hint.take_if(|spent| Some(*spent) != shown);
        self.raise_questions();
        effects
    }

    /// It folds away during live play, and on the tour.
    pub fn shows_timeline(&self) -> bool {
        let is_needed = |session: &Session| session.driver() != Driver::Player || session.timeline().has_more();
        let is_wanted = |session: &Session| self.wants_timeline || self.walkthrough.is_none() && is_needed(session);
        self.session.as_ref().is_some_and(is_wanted) && self.allows(Liberty::Rewind)
    }

    /// The tables that a new run from the title screen is played on.
    pub fn content(&self) -> Arc<Content> {
        self.edited_tables.clone().unwrap_or_else(Content::shipped)
    }

    pub fn speed(&self) -> Speed {
        if self.is_racing { Speed::Racing } else { Speed::Times(self.prefs.speed) }
    }

    pub fn toast(&mut self, message: impl Into<String>) {
        self.toast = Some((self.toast.as_ref().map_or(0, |(number, _)| number + 1), message.into()));
    }

    pub fn cue(&self, cue: Cue) {
        if !self.prefs.muted {
            sound::play(cue);
        }
    }

    pub fn set_note_draft(&mut self, text: String) {
        // With no storage, it lasts for this visit only.
        let _ = storage::save(NOTE_DRAFT, &text);
        self.note_draft = text;
    }

    /// Pins what has been typed to the moment on screen, and says whether the run took it.
    pub fn pin_draft(&mut self) -> bool {
        let Some(at) = self.session.as_ref().map(Session::position) else { return false };
        let note = Note { step: at.step, millis: at.millis, text: self.note_draft.clone() };
        let is_kept = !self.dispatch(Message::Pin(note)).contains(&Effect::NoteRefused);
        if is_kept {
            self.set_note_draft(String::new());
            (self.dialog, self.wants_timeline, self.notes_closed_at) = (None, true, None);
        }
        is_kept
    }

    fn announce(&mut self, events: &[Event], pace: Pace) {
        let Some(session) = self.session.as_ref().filter(|_| pace != Pace::Instant) else { return };
        let message =
            news::tell(self.prefs.lang, session.timeline().run().game().view(), events, pace, session.settled());
        events.iter().filter_map(news::cue).for_each(|cue| self.cue(cue));
        if !message.is_empty() {
            self.toast(message);
        }
    }
}

pub fn fresh_seed() -> Seed {
    Seed::from_entropy(entropy())
}

pub fn set_prefs(change: impl FnOnce(&mut Prefs)) {
    update(|store| {
        change(&mut store.prefs);
        store.prefs.save();
    });
}

pub fn set_dialog(dialog: Option<Dialog>) {
    update(|store| {
        (store.dialog, store.unpinned) = (dialog, None);
        store.dispatch(Message::Cover);
        // A stage has just paused, or a link that did not open is still in the address bar.
        store.record();
    });
}

/// The page is out of sight, and may never run again.
pub fn suspend() {
    update(|store| {
        if store.session.as_ref().is_some_and(|session| session.shown().is_running()) {
            store.dispatch(Message::SetRunning(false));
        }
        store.leave_entry();
    });
}
