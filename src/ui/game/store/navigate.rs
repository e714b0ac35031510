//! The store's commands that change which run is on screen.

use super::{Dialog, Store, entropy, now, read, set_dialog, set_prefs, update};
use crate::content::Content;
use crate::run::{Link, LinkError, Origin, Run, Seed, Summary};
use crate::session::{Address, Driver, Keeper, Keeping, Message, Session, Walkthrough, read_save};
use crate::ui::game::store::address::{self, Entry};

use super::crash;
use crate::ui::browser::storage::LocalStorage;
use crate::words::Lang;
use std::sync::Arc;

impl Store {
    pub(super) fn show(&mut self, session: Option<Session>) {
        self.save();
        (self.session, self.dialog, self.toast, self.walkthrough, self.in_lab, self.wants_timeline) =
            (session, None, None, None, false, false);
        (self.opened, self.visit, self.notes_closed_at, self.spent_hint) =
            (self.opened + 1, self.visit + 1, None, None);
        if let Some(content) = self.session.as_ref().map(|session| session.shown().content().clone()) {
            self.use_tables(&content);
        }
        self.raised.clear();
        self.raise_questions();
    }

    pub(super) fn use_tables(&mut self, content: &Arc<Content>) {
        self.edited_tables = (!content.edits().is_empty()).then(|| content.clone());
    }

    /// Shows what a link has opened: its run, or the page that its keys name, on its tables.
    fn arrive(&mut self, session: Option<Session>, keys: &str) {
        let (run, number) =
            (session.as_ref().map(|session| session.timeline().whole()), |page: String| page.parse().ok());
        let content = run.map_or_else(Content::shipped, |run| run.game().content().clone());
        let walkthrough = match page(keys, "tour") {
            Some(stop) => {
                Walkthrough::tour(content.clone(), &LocalStorage).map(|tour| tour.at(number(stop).unwrap_or(1)))
            }
            None => run
                .and_then(|run| Walkthrough::open(run, &LocalStorage))
                .map(|review| review.at(page(keys, "stop").and_then(number).unwrap_or(0))),
        };
        match walkthrough {
            Some(walkthrough) => self.show_stop(walkthrough),
            None => self.show(session.filter(|_| page(keys, "title").is_none())),
        }
        self.use_tables(&content);
    }

    pub(super) fn go_to(&mut self, session: Option<Session>) {
        self.navigate(|store| store.show(session));
    }

    fn show_lab(&mut self) {
        self.dispatch(Message::Cover);
        self.dispatch(Message::Drive(Driver::Nobody));
        self.save();
        (self.in_lab, self.dialog) = (true, None);
    }

    /// A moment of the run that is open stays in its session, so that a player's own run does not become a guest's.
    fn returns_from_analysis(&mut self, keys: &str) -> bool {
        let open = self.session.as_ref().filter(|_| self.in_lab).map(|session| session.timeline().whole().link());
        let link = Link::extra(keys, "then").and_then(|_| Link::parse(keys).ok());
        let Some((link, _)) = link.zip(open).filter(|(link, open)| link.continues(open) && open.continues(link)) else {
            return false;
        };
        (self.in_lab, self.wants_timeline) = (false, true);
        self.dispatch(Message::Seek(link.at.unwrap_or_default()));
        self.dispatch(Message::Drive(if wants_to_play(keys) { Driver::Player } else { Driver::Nobody }));
        true
    }
}

/// Sets up a session that is not on screen yet.
fn tell(session: &mut Session, message: Message) {
    session.handle(message, now(), &mut drop);
}

fn load(address: Address) -> Result<Session, LinkError> {
    crash::remember(Some(address.link.clone()));
    Session::open(address, &LocalStorage, now(), entropy())
}

fn load_text(text: &str, keeper: Option<Keeper>) -> Result<Session, LinkError> {
    let link = Link::parse(text)?;
    let from = link.at.unwrap_or_default();
    let mut session = load(Address { link, keeper })?;
    if Link::extra(text, "watch").is_some() {
        tell(&mut session, Message::Seek(from));
        tell(&mut session, Message::Drive(Driver::Playback));
    }
    if wants_to_play(text) {
        tell(&mut session, Message::Drive(Driver::Player));
    }
    Ok(session)
}

fn wants_to_play(keys: &str) -> bool {
    Link::extra(keys, "then").as_deref() == Some("play")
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
    update(|store| match page(&keys, "lab") {
        Some(_) => store.show_lab(),
        None if store.returns_from_analysis(&keys) => drop(store.record()),
        None => match load_text(&keys, address::keeper()) {
            Ok(session) => {
                store.arrive(Some(session), &keys);
                store.record();
            }
            Err(LinkError::NoSeed) => store.arrive(None, &keys),
            Err(error) => store.dialog = Some(Dialog::Problem(error, Link::salvage(&keys))),
        },
    });
}

/// # Errors
/// If the link does not open, in which case nothing changes.
pub fn open(text: &str) -> Result<Summary, LinkError> {
    let session = load_text(text, None)?;
    let summary = session.timeline().run().summary();
    update(|store| store.navigate(|store| store.arrive(Some(session), text)));
    Ok(summary)
}

fn go_to_or_explain(session: Result<Session, LinkError>, link: &str) {
    match session {
        Ok(session) => update(|store| store.navigate(|store| store.arrive(Some(session), link))),
        Err(error) => set_dialog(Some(Dialog::Problem(error, Link::salvage(link)))),
    }
}

pub fn open_or_explain(text: &str) {
    go_to_or_explain(load_text(text, None), text);
}

/// Opens a save as it is now, which another tab may have moved on since it was listed.
pub fn resume(key: &str) {
    match read_save(&LocalStorage, key) {
        Some(saved) => go_to_or_explain(Address::of_save(key, &saved).and_then(load), &saved.link),
        None => update(|store| store.toast(store.prefs.lang.say(SAVE_GONE))),
    }
}

/// Starts a run, on the tables of the present one if `same_tables`, and otherwise on the title screen's.
pub fn start(origin: Origin, same_tables: bool) {
    update(|store| {
        let present = store.session.as_ref().filter(|_| same_tables).map(|session| session.timeline().whole());
        match Run::new(present.map_or_else(|| store.content(), |run| run.game().content().clone()), origin) {
            Ok(mut run) => {
                // A challenge stands through another try, which is a rewind to the start.
                if let Some(last) =
                    present.filter(|last| last.feedback.rival.is_some() && last.origin() == run.origin())
                {
                    run.feedback.rival.clone_from(&last.feedback.rival);
                    run.feedback.rewinds = last.feedback.rewinds.saturating_add((!last.steps().is_empty()).into());
                }
                store.go_to(Some(Session::new(run, Keeping::new(false, entropy()), now())));
            }
            Err(error) => store.dialog = Some(Dialog::Problem(error.into(), None)),
        }
    });
}

/// For a link that did not open, and so has nothing to do with the last one's tables.
pub fn start_afresh(origin: Origin) {
    update(|store| store.edited_tables = None);
    start(origin, false);
}

fn present_origin() -> Option<Origin> {
    read(|store| store.session.as_ref().map(|session| session.timeline().run().origin().clone()))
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

/// Starts a new seed with the present options, at another level of peril.
pub fn raise_peril(level: i32) {
    if let Some(origin) = present_origin() {
        start(
            Origin {
                seed: super::fresh_seed(),
                options: origin.options.with("peril", Some(level.to_string())),
                ..origin
            },
            true,
        );
    }
}

pub fn start_todays_ruin() {
    let now = String::from(js_sys::Date::new_0().to_iso_string());
    Origin::daily(now.split('T').next().unwrap_or_default()).into_iter().for_each(|origin| start(origin, false));
}

pub fn go_to_title() {
    update(|store| store.go_to(None));
}

/// From a branch to its original, or back.
pub fn cross_fork() {
    let other = update(|store| {
        store.save();
        store.session.as_ref()?.open_relative(&LocalStorage, now(), entropy())
    });
    other.into_iter().for_each(|other| go_to_or_explain(other, ""));
}

pub fn drop_edits() {
    update(|store| {
        store.navigate(|store| {
            store.show(None);
            store.edited_tables = None;
        });
    });
}

/// Opens the lab's analysis of the whole run, at the outing on screen.
pub fn analyse() {
    let place = read(|store| store.session.as_ref().map(|session| (session.timeline().whole().link(), session.step())));
    if let Some((link, step)) = place {
        go_to_lab(&format!("analysis&step={step}&of={}", js_sys::encode_uri_component(&link.to_string())));
    }
}

/// `tab` is as in `#lab=review`.
pub fn go_to_lab(tab: &str) {
    update(|store| {
        store.leave_entry();
        store.show_lab();
        store.visit += 1;
        address::push(&Entry::page(format!("#lab={tab}")));
    });
}

pub fn leave_lab() {
    update(|store| store.navigate(|store| store.in_lab = false));
}

phrases! {
    SAVE_GONE: "That run has been deleted in another tab.", "다른 탭에서 삭제된 런입니다.";
}
