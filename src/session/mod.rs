//! The run on screen: where its timeline stands, who is driving it, and what to save.
//!
//! Messages go in and effects come out. It knows no browser and reads no clock, so it is tested natively.

mod clock;
mod drive;
mod keeping;
mod open;
mod playtest;
mod review;
mod scene;
mod settling;
mod storage;
mod timeline;

pub use clock::{Clock, Stop};
pub use keeping::{Keeping, Relative};
pub use open::{Address, Keeper};
pub use playtest::last_attempt;
pub use review::{Walkthrough, Watched, tables_before};
pub use scene::{Scene, SceneKey, Show, Tale, Tape};
pub use settling::Settled;
pub use storage::{Storage, Trouble, read_save, saved_runs};
pub use timeline::Timeline;

use crate::bots::{Adviser, Bot};
use crate::content::Name;
use crate::rules::combat::Millis;
use crate::rules::{Action, Event, Game, Point, Prompt};
use crate::run::{ActError, Answer, Link, Note, Position, Run};
use std::collections::VecDeque;
use std::rc::Rc;

/// How long a watched run rests on each step at 1× and at full speed, and a cleared submap shows.
const WATCH_PAUSE_MS: u32 = 1100;
const RACING_PAUSE_MS: u32 = 16;
const INTERLUDE_MS: u32 = 900;

/// Milliseconds since 1970.
pub type Time = u64;

/// How much of an action is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Shown,
    /// The battle is left out, and the walk that it interrupted goes on.
    Quick,
    Instant,
}

/// How fast playback and Auto go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Times(u32),
    /// With no animation.
    Racing,
}

/// Who moves the run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Player,
    /// It is being looked through: it came in a link, or is rewound.
    Nobody,
    Playback,
    Bot,
}

impl Driver {
    pub fn is_hands_off(self) -> bool {
        matches!(self, Self::Playback | Self::Bot)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// With `drawn_at`, it comes from a control that was drawn at that step, and does nothing at any other.
    Act {
        action: Action,
        pace: Pace,
        drawn_at: Option<usize>,
    },
    /// Does all of the academy's chores.
    DoChores,
    /// An input to a running stage. One that the rules refuse is dropped, and not logged.
    Press(Action),
    /// A frame of a running stage.
    Tick(Speed),
    SetRunning(bool),
    /// Lets a stage's time go on past the stop that it stands at.
    PassStop,
    SetAssist(bool),
    /// Something covers the run, so nothing in it may go on by itself.
    Cover,
    Seek(Position),
    StepBy(isize),
    NextMark,
    PreviousMark,
    Drive(Driver),
    /// Shows the next step of the playback, or the bot's.
    PlayNext(Pace),
    /// How far the battle on screen has been shown.
    BattleShown(Millis),
    EndScene(SceneKey),
    Pin(Note),
    Unpin(Note),
    Rate(u8),
    /// To one of the brief's questions.
    Answer(usize, Answer),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// This link ends in the step that is about to be taken, and reproduces a crash in it.
    Attempting(Box<Link>),
    /// The player made a move.
    Moved(Pace),
    Happened(Vec<Event>, Pace),
    Refused(ActError),
    /// The note is blank, too long, or one too many.
    NoteRefused,
    /// The bot had no move that the run would take, and has handed it back.
    BotStopped(Option<ActError>),
    /// The passing of time, and no press, has replaced the controls.
    Interrupted,
    /// Play has left the run at this address, which keeps its place in the history.
    Branched(Box<Address>),
    /// The save and the address are out of date.
    Changed,
}

/// Takes each effect as it arises.
pub type Effects<'a> = &'a mut dyn FnMut(Effect);

pub struct Session {
    timeline: Timeline,
    keeping: Keeping,
    driver: Driver,
    /// The game where the timeline stands, to be shared with the screens.
    game: Rc<Game>,
    scenes: VecDeque<Scene>,
    just_picked: Option<Name>,
    clock: Clock,
    /// Where the last walk was going, and whether it should go on by itself.
    heading: Option<(Point, bool)>,
    /// Whether a fight that is a formality is fought without asking.
    settles: bool,
    settled: Settled,
    /// When the player last moved, and the time played that is not yet a whole minute.
    stopwatch: (Time, Time),
    bot: Option<Rc<Bot>>,
    /// What a frame has left of the bot's wait, with the step and tick at which it was cut short.
    bot_wait: Option<((usize, u32), u32)>,
}

impl Session {
    pub fn new(run: Run, keeping: Keeping, now: Time) -> Self {
        Self {
            driver: if keeping.is_shared() { Driver::Nobody } else { Driver::Player },
            game: Rc::new(run.game().clone()),
            timeline: Timeline::new(run),
            keeping,
            scenes: VecDeque::new(),
            just_picked: None,
            clock: Clock::default(),
            heading: None,
            settles: true,
            settled: Settled::default(),
            stopwatch: (now, 0),
            bot: None,
            bot_wait: None,
        }
    }

    pub fn handle(&mut self, message: Message, now: Time, effects: Effects) {
        match message {
            Message::Act { drawn_at: Some(step), .. } if step != self.step() => return,
            Message::Act { action, pace, .. } => {
                if !matches!(action, Action::Pick { .. } | Action::Awaken { .. }) {
                    self.settled = Settled::default();
                }
                self.act(action, pace, now, effects);
            }
            Message::DoChores => {
                while let Some(chore) = Adviser::of(self.game.view()).and_then(|adviser| adviser.chores().next()) {
                    let step = self.step();
                    self.act(chore, Pace::Shown, now, effects);
                    if self.step() == step {
                        break;
                    }
                }
            }
            Message::Press(action) => self.press(action, now, effects),
            Message::Tick(speed) => return self.tick(speed, now, effects),
            Message::SetRunning(running) => {
                self.clock.set_running(running);
                if running || self.driver != Driver::Player {
                    self.drive(if running { Driver::Player } else { Driver::Nobody });
                }
            }
            Message::PassStop => self.clock.pass(self.game.view()),
            Message::SetAssist(on) => self.set_assist(on, now, effects),
            Message::Cover => {
                self.clock.set_running(false);
                self.heading = None;
            }
            Message::Seek(position) => self.seek(position),
            Message::StepBy(steps) => self.seek(self.timeline.stepped(self.position(), steps)),
            Message::NextMark => self.seek(self.timeline.mark_after(self.position())),
            Message::PreviousMark => self.seek(self.timeline.mark_before(self.position())),
            Message::Drive(Driver::Playback) if !self.timeline.has_more() => {
                self.seek(Position::default());
                self.drive(Driver::Playback);
            }
            Message::Drive(driver) => self.drive(driver),
            Message::PlayNext(pace) => {
                let events = self.play_next(pace, now, effects);
                effects(Effect::Happened(events, pace));
            }
            Message::BattleShown(millis) => {
                return self.scenes.front_mut().into_iter().for_each(|scene| scene.shown = millis);
            }
            Message::EndScene(key) => {
                let ended = self.scenes.pop_front_if(|scene| scene.key == key);
                if ended.is_some_and(|scene| matches!(scene.show, Show::Walk(_))) {
                    effects(Effect::Interrupted);
                }
                if self.would_settle() {
                    self.settle(now, effects);
                } else if let Some(walk) = self.walk_to_resume() {
                    self.act(walk, Pace::Shown, now, effects);
                }
            }
            Message::Pin(note) => {
                if !self.timeline.change_feedback(|feedback| feedback.pin(note.position(), &note.text)) {
                    return effects(Effect::NoteRefused);
                }
                self.keeping.note_change();
            }
            Message::Unpin(note) => {
                self.timeline.change_feedback(|feedback| feedback.unpin(&note));
                self.keeping.note_change();
            }
            Message::Answer(question, answer) => self.answer(question, answer),
            Message::Rate(_) if self.keeping.is_shared() => return,
            Message::Rate(score) => {
                self.timeline.change_feedback(|feedback| feedback.rating = Some(score));
                self.keeping.note_change();
            }
        }
        self.reach_questions();
        effects(Effect::Changed);
    }

    /// What to send by itself, and after how many milliseconds, unless something covers the run meanwhile.
    pub fn due(&self, speed: Speed) -> Option<(u32, Message)> {
        let is_between_steps = self.driver.is_hands_off() && self.scenes.is_empty() && !self.game.is_running();
        match (speed, self.game.view().prompt) {
            (Speed::Times(times), _) if is_between_steps => {
                Some((WATCH_PAUSE_MS / times, Message::PlayNext(Pace::Shown)))
            }
            (Speed::Racing, _) if is_between_steps => Some((RACING_PAUSE_MS, Message::PlayNext(Pace::Instant))),
            (_, Prompt::Interlude) if self.driver == Driver::Player && self.clock.is_running() => Some((
                INTERLUDE_MS,
                Message::Act { action: Action::Proceed, pace: Pace::Shown, drawn_at: Some(self.step()) },
            )),
            _ => None,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Says whether it is finished. A long run takes several calls, so that the page stays responsive.
    pub fn write_journal(&mut self) -> bool {
        self.timeline.write_journal()
    }

    pub fn keeping(&self) -> &Keeping {
        &self.keeping
    }

    pub fn driver(&self) -> Driver {
        self.driver
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The steps taken where the timeline stands.
    pub fn step(&self) -> usize {
        self.timeline.run().steps().len()
    }

    /// The moment on screen. A battle that is being shown lies between its preview and its result.
    pub fn position(&self) -> Position {
        match self.scene() {
            Some(Scene { show: Show::Battle(_), shown, .. }) => {
                Position { step: self.step() - 1, millis: Some(*shown) }
            }
            _ => self.timeline.position(),
        }
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.scenes.front()
    }

    pub fn just_picked(&self) -> Option<Name> {
        self.just_picked
    }

    /// The game to draw, which during a battle's playback is the one from before it.
    pub fn shown(&self) -> &Rc<Game> {
        self.scene().map_or(&self.game, |scene| &scene.game)
    }

    /// Leaves out the scenes before an awakening, so that it shows at once.
    pub fn skip_to_awakening(&mut self) {
        self.scenes.retain(|scene| matches!(scene.show, Show::Awaken { .. }));
    }
}
