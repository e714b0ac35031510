//! What every screen is drawn from, and the callbacks and hooks that go with it.

use super::on_click;
use crate::content::{Content, Label};
use crate::rules::raid::Layout;
use crate::rules::{Action, Game, Point, View};
use crate::session::{Driver, Message, Pace, Session};
use crate::ui::browser::sound::Cue;
use crate::ui::game::store;
use crate::words::{Lang, Phrase, Voice};
use gloo::timers::callback::Timeout;
use std::cell::Cell;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;
use yew::prelude::*;

/// Two clicks this close are one, even from a script, which the guard in `gestures.js` lets through.
const SAME_FRAME_MS: f64 = 30.0;

thread_local!(static LAST_CHOICE_AT: Cell<f64> = const { Cell::new(f64::MIN) });

#[derive(Clone)]
pub struct Ui {
    /// Private, so that a screen sees only its `View`.
    game: Rc<Game>,
    pub step: usize,
    pub lang: Lang,
    pub speed: u32,
    /// Whether the player is driving, and not looking through a run.
    pub is_live: bool,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
            && (self.step, self.lang, self.speed, self.is_live) == (other.step, other.lang, other.speed, other.is_live)
    }
}

impl Ui {
    pub fn of(session: &Session, prefs: store::Prefs) -> Self {
        let (game, is_live) = (session.shown().clone(), session.driver() == Driver::Player);
        Self { game, step: session.step(), lang: prefs.lang, speed: prefs.speed, is_live }
    }

    pub fn shared_content(&self) -> Arc<Content> {
        self.game.content().clone()
    }

    /// All that a raid holds, for the designer's view, which the player must ask for.
    pub fn designers_layout(&self) -> Option<&Layout> {
        self.game.reveal().layout()
    }

    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub fn content(&self) -> &Content {
        self.game.content()
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.lang.say(phrase)
    }

    pub fn fill(&self, phrase: Phrase, arguments: &[&dyn Display]) -> String {
        self.lang.fill(phrase, arguments)
    }

    /// For effects as they work here.
    pub fn voice(&self) -> Voice<'_> {
        Voice { heals_become_shields: self.view().ruin().is_some(), ..Voice::new(self.lang, self.content()) }
    }

    pub fn name(&self, label: &Label) -> String {
        self.lang.name(label)
    }

    pub fn allows(&self, action: Action) -> bool {
        self.game.allows(action).is_ok()
    }

    pub fn act(&self, action: Action) -> Callback<MouseEvent> {
        self.act_with(action, Pace::Shown)
    }

    pub fn act_with(&self, action: Action, pace: Pace) -> Callback<MouseEvent> {
        let step = self.step;
        on_click(move || store::act_at(step, action, pace))
    }

    /// For a control that means the same after each press, so that presses count even before it is drawn again.
    pub fn repeat(&self, action: Action) -> Callback<MouseEvent> {
        send(Message::Act { action, pace: Pace::Shown, drawn_at: None })
    }

    /// For a choice that may be followed at once by another in the same place.
    pub fn choose(&self, action: Action) -> Callback<MouseEvent> {
        let act = self.act(action);
        Callback::from(move |click: MouseEvent| {
            if click.time_stamp() - LAST_CHOICE_AT.replace(click.time_stamp()) > SAME_FRAME_MS {
                act.emit(click);
            }
        })
    }
}

pub fn send(message: Message) -> Callback<MouseEvent> {
    on_click(move || store::send(message.clone()))
}

/// The cell of a grid of `size` columns and rows that a pointer is over.
pub fn cell_under(pointer: &MouseEvent, grid: &NodeRef, size: (u8, u8)) -> Option<Point> {
    let bounds = grid.cast::<web_sys::Element>()?.get_bounding_client_rect();
    let cell = |offset: f64, length: f64, cells: u8| {
        u8::try_from((offset * f64::from(cells) / length).floor() as i32).ok().filter(|&cell| cell < cells)
    };
    Some(Point {
        x: cell(f64::from(pointer.client_x()) - bounds.left(), bounds.width(), size.0)?,
        y: cell(f64::from(pointer.client_y()) - bounds.top(), bounds.height(), size.1)?,
    })
}

/// Runs `then` after `millis`, starting over whenever `key` changes. With no `millis` it waits for ever.
#[hook]
pub fn use_timeout<K, F>(key: K, millis: Option<u32>, then: F)
where
    K: PartialEq + 'static,
    F: FnOnce() + 'static,
{
    use_effect_with((key, millis), move |_| {
        let timeout = millis.map(|millis| Timeout::new(millis, then));
        move || drop(timeout)
    });
}

/// Plays a cue when it first appears.
#[hook]
pub fn use_cue(cue: Option<Cue>) {
    use_effect_with(cue.is_some(), move |_| {
        if let Some(cue) = cue {
            store::read(|store| store.cue(cue));
        }
    });
}
