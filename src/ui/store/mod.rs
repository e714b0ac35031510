//! The one store behind the screens and `window.ruinseed`.

mod clock;
mod live;
mod news;
mod prefs;
mod scene;
mod session;

pub use clock::Stop;
pub use live::{pass_stop, press, set_running, tick};
pub use prefs::{Prefs, SPEEDS};
pub use scene::{Scene, SceneKey, Show, Tape};
pub use session::{Pace, Role, Session};

use super::browser::sound::{self, Cue};
use super::browser::{address, crash};
use super::text::{Lang, problems};
use crate::content::Content;
use crate::rules::{Action, Event, Silence, Ticks};
use crate::run::{ActError, Link, LinkError, Origin, Run, Seed};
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
    /// The link, for copying by hand.
    Share(String),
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
    pub on_change: Callback<()>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store {
        prefs: Prefs::load(),
        session: None,
        visit: 0,
        dialog: None,
        toast: None,
        on_change: Callback::noop(),
    });
}

pub fn read<T>(read: impl FnOnce(&Store) -> T) -> T {
    STORE.with_borrow(read)
}

pub fn update<T>(change: impl FnOnce(&mut Store) -> T) -> T {
    let result = STORE.with_borrow_mut(change);
    read(|store| store.on_change.clone()).emit(());
    result
}

impl Store {
    fn link(&self) -> (String, bool) {
        self.session
            .as_ref()
            .map(|session| (session.link().to_string(), session.role == Role::Player))
            .unwrap_or_default()
    }

    fn write_address(&self) {
        let (link, own) = self.link();
        crash::remember(link.clone());
        address::replace(link, own);
    }

    fn show(&mut self, session: Option<Session>) {
        (self.session, self.dialog, self.toast) = (session, None, None);
        self.visit += 1;
    }

    /// Shows a session at a new history entry, so that Back returns to the present one.
    fn go_to(&mut self, session: Option<Session>) {
        self.write_address();
        self.show(session);
        let (link, own) = self.link();
        address::push(&link, own);
        crash::remember(link);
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
        let Some(session) = &self.session else { return };
        let message = news::tell(self.prefs.lang, session.run().game().content(), events, pace);
        events.iter().filter_map(news::cue).for_each(|cue| self.cue(cue));
        if !message.is_empty() {
            self.toast(message);
        }
    }
}

fn load(text: &str, own: bool) -> Result<Session, LinkError> {
    let link = Link::parse(text)?;
    crash::remember(link.to_string());
    let run = link.open(&mut Silence)?;
    let role = if own || run.steps().is_empty() && run.ticks() == Ticks(0) { Role::Player } else { Role::Guest };
    let mut session = Session::new(run, role);
    if let Some(at) = link.at {
        session.seek(at);
    }
    Ok(session)
}

/// Shows what the address names: a run, the title screen, or why neither.
pub fn follow_address() {
    let keys = address::keys();
    if let Some(lang) = Link::extra(&keys, "lang").and_then(|code| Lang::from_code(&code)) {
        set_prefs(|prefs| prefs.lang = lang);
    }
    update(|store| match load(&keys, address::is_own()) {
        Ok(session) => {
            store.show(Some(session));
            store.write_address();
        }
        Err(LinkError::NoSeed) => store.show(None),
        Err(error) => store.dialog = Some(Dialog::Problem(error, Link::salvage(&keys))),
    });
}

/// # Errors
/// If the link does not open, in which case nothing changes.
pub fn open(text: &str) -> Result<(), LinkError> {
    let session = load(text, false)?;
    update(|store| store.go_to(Some(session)));
    Ok(())
}

/// Starts a run, on the tables of the present one if `same_tables`.
pub fn start(origin: Origin, same_tables: bool) {
    update(|store| {
        let present =
            store.session.as_ref().filter(|_| same_tables).map(|session| session.run().game().content().clone());
        match Run::new(present.unwrap_or_else(Content::shipped), origin) {
            Ok(run) => store.go_to(Some(Session::new(run, Role::Player))),
            Err(error) => store.dialog = Some(Dialog::Problem(error.into(), None)),
        }
    });
}

/// Plays the present run's mode and options again, on the same seed or a new one.
pub fn restart(seed: Option<Seed>) {
    if let Some(origin) = read(|store| store.session.as_ref().map(|session| session.run().origin().clone())) {
        start(
            Origin { seed: seed.unwrap_or(origin.seed), options: origin.options.with("attempt", None), ..origin },
            true,
        );
    }
}

/// Plays the present seed and mode with some options changed.
pub fn restart_with(changes: &[(&str, Option<String>)]) {
    if let Some(origin) = read(|store| store.session.as_ref().map(|session| session.run().origin().clone())) {
        let options = changes.iter().fold(origin.options, |options, (key, value)| options.with(key, value.clone()));
        start(Origin { options, ..origin }, true);
    }
}

pub fn fresh_seed() -> Seed {
    Seed::from_entropy(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}

pub fn go_to_title() {
    update(|store| store.go_to(None));
}

/// # Errors
/// If the action is refused, in which case nothing changes.
pub fn act(action: Action, pace: Pace) -> Result<(), ActError> {
    update(|store| {
        let Some(session) = &mut store.session else { return Ok(()) };
        let branches = session.has_more();
        let mut events = session.act(action, pace)?;
        if let Some(walk) = session.walk_to_resume() {
            events.extend(session.act(walk, Pace::Shown)?);
        }
        store.dialog.take_if(|dialog| *dialog != Dialog::Backpack || pace == Pace::Instant);
        if pace != Pace::Instant {
            store.announce(&events, pace);
        }
        if branches {
            // The run that was rewound stays one Back away.
            address::push(&store.link().0, true);
        }
        store.write_address();
        Ok(())
    })
}

/// Acts for a control that was drawn at `step`. A click on a screen that is out of date does nothing.
pub fn act_at(step: usize, action: Action, pace: Pace) {
    let current = read(|store| store.session.as_ref().is_some_and(|session| session.step() == step));
    if current && let Err(error) = act(action, pace) {
        update(|store| store.toast(store.prefs.lang.say(problems::refusal(error))));
    }
}

fn with_session(change: impl FnOnce(&mut Session)) {
    update(|store| {
        store.session.as_mut().map(change);
        store.write_address();
    });
}

pub fn seek(step: usize) {
    update(|store| store.visit += 1);
    with_session(|session| session.seek(step));
}

pub fn watch() {
    seek(0);
    set_role(Role::Watching);
}

pub fn set_role(role: Role) {
    with_session(|session| session.role = role);
}

pub fn watch_next() {
    update(|store| {
        let events = store.session.as_mut().map(Session::watch_next).unwrap_or_default();
        store.announce(&events, Pace::Shown);
        store.write_address();
    });
}

pub fn end_scene(key: SceneKey) {
    let resumed = update(|store| {
        let session = store.session.as_mut()?;
        session.scenes.pop_front_if(|scene| scene.key == key)?;
        session.walk_to_resume().map(|walk| (session.step(), walk))
    });
    if let Some((step, walk)) = resumed {
        act_at(step, walk, Pace::Shown);
    }
}

pub fn set_prefs(change: impl FnOnce(&mut Prefs)) {
    update(|store| {
        change(&mut store.prefs);
        store.prefs.save();
    });
}

pub fn set_dialog(dialog: Option<Dialog>) {
    update(|store| {
        store.session.iter_mut().for_each(|session| session.clock.set_running(false));
        // A link that did not open is still in the address bar.
        if let Some(Dialog::Problem(..)) = std::mem::replace(&mut store.dialog, dialog) {
            store.write_address();
        }
    });
}
