//! The store's commands that move the run on screen: acting, seeking, watching and Auto.

use super::{Dialog, Pace, Role, SceneKey, Session, read, update};
use crate::rules::Action;
use crate::run::{ActError, Feedback};
use crate::ui::frame::Hint;
use crate::words;

/// # Errors
/// If the action is refused, in which case nothing changes.
pub fn act(action: Action, pace: Pace) -> Result<(), ActError> {
    update(|store| {
        let Some(session) = &mut store.session else { return Ok(()) };
        let hint = Hint::of(session.run().game().view());
        let mut events = session.act(action, pace)?;
        if let Some(walk) = session.walk_to_resume() {
            events.extend(session.act(walk, Pace::Shown)?);
        }
        if pace != Pace::Instant {
            session.count_time();
        }
        if let Some(hint) = hint.filter(|hint| pace != Pace::Instant && !hint.is_seen(store.prefs)) {
            store.prefs.hints_seen |= hint.bit();
            store.prefs.save();
        }
        store.dialog.take_if(|dialog| *dialog != Dialog::Backpack || pace == Pace::Instant);
        store.announce(&events, pace);
        store.record();
        Ok(())
    })
}

/// Acts for a control that was drawn at `step`. A click on a screen that is out of date does nothing.
pub fn act_at(step: usize, action: Action, pace: Pace) {
    let current = read(|store| store.session.as_ref().is_some_and(|session| session.step() == step));
    if current && let Err(error) = act(action, pace) {
        update(|store| {
            store.dialog.take_if(|dialog| *dialog == Dialog::Leave);
            store.toast(store.prefs.lang.say(words::refusal(error)));
        });
    }
}

fn with_session(change: impl FnOnce(&mut Session)) {
    update(|store| {
        store.session.as_mut().map(change);
        store.record();
    });
}

pub fn seek(step: usize) {
    update(|store| {
        store.visit += 1;
        store.dialog.take_if(|dialog| *dialog != Dialog::Log);
        store.session.iter_mut().for_each(|session| session.seek(step));
        store.record();
    });
}

/// Plays the log back from the step shown, or from the start if that is the last.
pub fn watch() {
    if read(|store| store.session.as_ref().is_some_and(|session| !session.has_more())) {
        seek(0);
    }
    set_role(Role::Watching);
}

/// `Guest` stops a playback or Auto.
pub fn set_role(role: Role) {
    with_session(|session| session.set_role(role));
}

pub fn change_feedback(change: impl FnOnce(&mut Feedback)) {
    with_session(|session| session.change_feedback(change));
}

pub fn play_next() {
    update(|store| {
        let pace = if store.is_racing { Pace::Instant } else { Pace::Shown };
        let events = store.session.as_mut().map(|session| session.play_next(pace)).unwrap_or_default();
        store.announce(&events, pace);
        store.record();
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
