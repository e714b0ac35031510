//! The store's commands that change which run is on screen.

use super::{Dialog, Pace, Role, Session, Show, Slot, Store, read, set_dialog, set_prefs, update};
use crate::bots::Sight;
use crate::content::Content;
use crate::rules::{Silence, Ticks};
use crate::run::{Link, LinkError, Origin, Run, Seed};
use crate::ui::browser::address::{self, Owner};
use crate::ui::browser::crash;
use crate::ui::text::Lang;

impl Store {
    fn show(&mut self, session: Option<Session>) {
        self.save();
        (self.session, self.dialog, self.toast, self.tour, self.in_lab, self.wants_timeline) =
            (session, None, None, None, false, false);
        self.visit += 1;
    }

    /// Makes a change at a new history entry, so that Back returns to what is showing now.
    fn navigate(&mut self, change: impl FnOnce(&mut Self)) {
        self.leave_entry();
        change(self);
        let (link, owner) = self.address();
        address::push(&link, owner);
        crash::remember(link);
    }

    fn leave_entry(&mut self) {
        self.save();
        if !self.in_lab {
            let (link, owner) = self.address();
            address::replace_now(&link, owner);
        }
    }

    fn go_to(&mut self, session: Option<Session>) {
        self.navigate(|store| store.show(session));
    }

    fn show_lab(&mut self) {
        if let Some(session) = &mut self.session {
            session.seek(session.step());
        }
        (self.in_lab, self.dialog) = (true, None);
    }

    fn show_tour(&mut self, stop: usize) {
        let content = Content::shipped();
        let sights = Sight::all(&content);
        let stop = stop.min(sights.len() - 1);
        let session = sights[stop].find(&content).map(|(run, step)| {
            let mut session = Session::new(run, false);
            session.seek(step - usize::from(sights[stop] == Sight::Awakening));
            match sights[stop] {
                Sight::Awakening => {
                    session.play_next(Pace::Shown);
                    session.scenes.retain(|scene| matches!(scene.show, Show::Awaken { .. }));
                }
                Sight::StageBoss | Sight::Extraction => session.set_role(Role::Watching),
                _ => {}
            }
            session
        });
        self.show(session);
        (self.tour, self.is_racing) = (Some(stop), false);
    }
}

fn load(text: &str, owner: Owner) -> Result<Session, LinkError> {
    let link = Link::parse(text)?;
    crash::remember(link.to_string());
    let run = link.open(&mut Silence)?;
    let is_unplayed = run.steps().is_empty() && run.ticks() == Ticks(0) && run.feedback.notes.is_empty();
    let mut session = Session::new(run, owner.is_some() || is_unplayed);
    // A save that has moved on since this link was made belongs to whoever moved it.
    let is_this_run = |slot: &Slot| slot.run().is_some_and(|saved| saved.link == session.whole().link().to_string());
    session.slot = owner.and_then(|key| Slot::read(&key)).filter(is_this_run);
    if let Some(at) = link.at {
        session.seek(at);
    }
    if Link::extra(text, "watch").is_some() {
        session.seek(link.at.unwrap_or(0));
        session.set_role(Role::Watching);
    }
    Ok(session)
}

/// The value of a fragment such as `#tour` or `#tour=3`, if that is its first key.
fn page(keys: &str, name: &str) -> Option<String> {
    let first = keys.split_once('#')?.1.split('&').next()?.trim_end_matches(['.', ',', ')', '/']);
    let (key, value) = first.split_once('=').unwrap_or((first, ""));
    key.eq_ignore_ascii_case(name).then(|| value.to_owned())
}

/// Shows what the address names: a run, the lab, the tour, the title screen, or why none.
pub fn follow_address() {
    let keys = address::keys();
    if let Some(lang) = Link::extra(&keys, "lang").and_then(|code| Lang::from_code(&code)) {
        set_prefs(|prefs| prefs.lang = lang);
    }
    update(|store| match (page(&keys, "lab"), page(&keys, "tour")) {
        (Some(_), _) => store.show_lab(),
        (_, Some(stop)) => store.show_tour(stop.parse().unwrap_or(1usize).saturating_sub(1)),
        _ => match load(&keys, address::owner()) {
            Ok(session) => {
                store.show(Some(session));
                store.record();
            }
            Err(LinkError::NoSeed) => store.show(None),
            Err(error) => store.dialog = Some(Dialog::Problem(error, Link::salvage(&keys))),
        },
    });
}

/// # Errors
/// If the link does not open, in which case nothing changes.
pub fn open(text: &str) -> Result<(), LinkError> {
    let session = load(text, None)?;
    update(|store| store.go_to(Some(session)));
    Ok(())
}

/// Opens a link, or a saved run with its key, or says why not.
pub fn open_or_explain(text: &str, owner: Owner) {
    match load(text, owner) {
        Ok(session) => update(|store| store.go_to(Some(session))),
        Err(error) => set_dialog(Some(Dialog::Problem(error, Link::salvage(text)))),
    }
}

/// Starts a run, on the tables of the present one if `same_tables`.
pub fn start(origin: Origin, same_tables: bool) {
    update(|store| {
        let present =
            store.session.as_ref().filter(|_| same_tables).map(|session| session.run().game().content().clone());
        match Run::new(present.unwrap_or_else(Content::shipped), origin) {
            Ok(run) => store.go_to(Some(Session::new(run, true))),
            Err(error) => store.dialog = Some(Dialog::Problem(error.into(), None)),
        }
    });
}

fn present_origin() -> Option<Origin> {
    read(|store| store.session.as_ref().map(|session| session.run().origin().clone()))
}

/// Plays the present run's mode and options again, on the same seed or a new one.
pub fn restart(seed: Option<Seed>) {
    if let Some(origin) = present_origin() {
        start(
            Origin { seed: seed.unwrap_or(origin.seed), options: origin.options.with("attempt", None), ..origin },
            true,
        );
    }
}

/// Plays the present seed and mode with some options changed.
pub fn restart_with(changes: &[(&str, Option<String>)]) {
    if let Some(origin) = present_origin() {
        let options = changes.iter().fold(origin.options, |options, (key, value)| options.with(key, value.clone()));
        start(Origin { options, ..origin }, true);
    }
}

pub fn go_to_title() {
    update(|store| store.go_to(None));
}

/// From a branch to its original, or back.
pub fn cross_fork() {
    update(|store| {
        if let Some(sibling) = store.session.as_ref().and_then(Session::sibling_session) {
            store.go_to(Some(sibling));
        }
    });
}

pub fn go_to_tour(stop: usize) {
    update(|store| store.navigate(|store| store.show_tour(stop)));
}

/// `tab` is as in `#lab=review`.
pub fn go_to_lab(tab: &str) {
    update(|store| {
        store.leave_entry();
        store.show_lab();
        store.visit += 1;
        address::push(&format!("#lab={tab}"), None);
    });
}

pub fn leave_lab() {
    update(|store| store.navigate(|store| (store.in_lab, store.tour) = (false, None)));
}
