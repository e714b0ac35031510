//! The store's commands while a stage is running.

use super::{Pace, Role, Session, act, update};
use crate::rules::{Action, Ticks};

const RACING_SPEED: u32 = 40;

/// Passes the time since the last frame.
pub fn tick() {
    let hidden = gloo::utils::document().hidden();
    let should_record = update(|store| {
        let session = store.session.as_mut()?;
        if hidden || store.dialog.is_some() {
            session.clock.set_running(false);
        }
        let role = Some(session.role()).filter(|role| role.is_hands_off() && !hidden && store.dialog.is_none());
        let speed = if store.is_racing { RACING_SPEED } else { store.prefs.speed };
        let events = match (session.clock.read(role.map_or(1, |_| speed)), role) {
            (Ticks(0), _) => return None,
            (ticks, Some(Role::Auto)) => session.auto_time(ticks),
            (ticks, Some(_)) => session.watch_time(ticks),
            (ticks, None) => session.pass_time(ticks),
        };
        let is_due = session.has_forked || !session.run().game().is_running();
        store.announce(&events, Pace::Shown);
        Some(is_due)
    });
    if should_record == Some(true) {
        update(super::Store::record);
    }
}

/// An input, at the very time that it was made. One that the rules refuse is dropped, and not logged.
pub fn press(action: Action) {
    tick();
    let accepted = update(|store| {
        let session = store
            .session
            .as_mut()
            .filter(|session| session.is_live() && session.run().game().allows(action).is_ok())?;
        session.pass_stop();
        Some(())
    });
    if accepted.is_some() {
        // The check above has passed, so only a full log could refuse it.
        let _ = act(action, Pace::Shown);
    }
}

pub fn pass_stop() {
    update(|store| store.session.as_mut().map(Session::pass_stop));
}

/// Pausing writes the address, so that a reload finds the stage where it stood.
pub fn set_running(running: bool) {
    update(|store| {
        if let Some(session) = &mut store.session {
            session.clock.set_running(running);
            session.set_role(if running {
                Role::Player
            } else if session.is_live() {
                session.role()
            } else {
                Role::Guest
            });
        }
        store.record();
    });
}
