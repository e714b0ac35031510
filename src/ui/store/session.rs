//! The run on screen.

use super::clock::Clock;
use super::saves::Slot;
use super::scene::{Scene, Show, Tape, scenes};
use crate::bots::Bot;
use crate::content::{Name, Rank};
use crate::rules::field::Point;
use crate::rules::{Action, Event, Game, Prompt, Ticks};
use crate::run::{ActError, Feedback, Journal, Link, Run, Step};
use crate::ui::browser::crash;
use std::collections::VecDeque;
use std::rc::Rc;

/// A longer pause between two moves is a break, and counts as only this much play.
const LONGEST_THOUGHT_MS: f64 = 180_000.0;
const MINUTE_MS: f64 = 60_000.0;

/// How much of an action is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Shown,
    /// The battle is left out, and the walk that it interrupted goes on.
    Quick,
    Instant,
}

/// Who moves the run on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    /// Nobody: it came in a link, and has not been taken over.
    Guest,
    /// Its log, being played back.
    Watching,
    /// A bot.
    Auto,
}

impl Role {
    pub fn is_hands_off(self) -> bool {
        matches!(self, Self::Watching | Self::Auto)
    }
}

/// The run on the other side of a fork.
#[derive(Clone)]
pub struct Sibling {
    pub run: Run,
    pub slot: Option<Slot>,
    pub is_own: bool,
    pub is_original: bool,
    /// The last step that the two share.
    pub fork: usize,
}

pub struct Session {
    /// The run up to the step shown.
    run: Run,
    /// The whole run, while an earlier step is shown.
    whole: Option<Run>,
    game: Rc<Game>,
    role: Role,
    /// Whether the run was begun or taken over here.
    is_own: bool,
    /// Whether the run is still exactly as someone's link gave it.
    is_as_shared: bool,
    /// Whether the player has asked to play on from the earlier step that is shown.
    is_taking_over: bool,
    pub sibling: Option<Sibling>,
    pub slot: Option<Slot>,
    /// Whether the run has changed since it was saved.
    pub is_unsaved: bool,
    /// Whether it has left the run that the address names, which then needs a history entry of its own.
    pub has_forked: bool,
    journal: Journal,
    bot: Option<Rc<Bot>>,
    /// When the player last moved, and the time played that is not yet a whole minute.
    stopwatch: (f64, f64),
    pub scenes: VecDeque<Scene>,
    /// The battle that the cards on offer came from. They are laid over it.
    pub backdrop: Option<Rc<Tape>>,
    pub just_picked: Option<Name>,
    pub clock: Clock,
    /// Where the last walk was going, and whether it should go on by itself.
    heading: Option<(Point, bool)>,
}

impl Session {
    pub fn new(run: Run, is_own: bool) -> Self {
        Self {
            game: Rc::new(run.game().clone()),
            run,
            whole: None,
            role: if is_own { Role::Player } else { Role::Guest },
            is_own,
            is_as_shared: !is_own,
            is_taking_over: false,
            sibling: None,
            slot: None,
            is_unsaved: false,
            has_forked: false,
            journal: Journal::default(),
            bot: None,
            stopwatch: (js_sys::Date::now(), 0.0),
            scenes: VecDeque::new(),
            backdrop: None,
            just_picked: None,
            clock: Clock::default(),
            heading: None,
        }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// Whether the player is playing, and not looking through earlier steps.
    pub fn is_live(&self) -> bool {
        self.role == Role::Player && (self.is_taking_over || !self.has_more())
    }

    /// Stops the clock, and any walk that would have gone on by itself.
    pub fn hold_still(&mut self) {
        self.clock.set_running(false);
        self.heading = None;
    }

    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Playing, by hand or by bot, takes the run over.
    pub fn set_role(&mut self, role: Role) {
        self.is_own |= matches!(role, Role::Player | Role::Auto);
        self.is_taking_over = role == Role::Player;
        self.role = if role == Role::Guest && self.is_own { Role::Player } else { role };
        self.heading = self.heading.filter(|_| role == Role::Player);
    }

    pub fn whole(&self) -> &Run {
        self.whole.as_ref().unwrap_or(&self.run)
    }

    /// It is up to date only once `write_journal` has finished.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Says whether it is finished. A long run takes several calls, so that the page stays responsive.
    pub fn write_journal(&mut self) -> bool {
        const STEPS_AT_ONCE: usize = 1000;
        self.journal.catch_up(self.whole.as_ref().unwrap_or(&self.run), STEPS_AT_ONCE)
    }

    pub fn change_feedback(&mut self, change: impl FnOnce(&mut Feedback)) {
        change(&mut self.whole.as_mut().unwrap_or(&mut self.run).feedback);
        if let Some(whole) = &self.whole {
            self.run.feedback = whole.feedback.until(self.run.steps().len());
        }
        self.is_unsaved = true;
    }

    /// Adds the time since the last move to the minutes played.
    pub fn count_time(&mut self) {
        let (now, (then, spare)) = (js_sys::Date::now(), self.stopwatch);
        let played = spare + (now - then).clamp(0.0, LONGEST_THOUGHT_MS);
        self.run.feedback.minutes = self.run.feedback.minutes.saturating_add((played / MINUTE_MS) as u32);
        self.stopwatch = (now, played % MINUTE_MS);
    }

    fn as_sibling(&self, is_original: bool, fork: usize) -> Sibling {
        Sibling { run: self.whole().clone(), slot: self.slot.clone(), is_own: !self.is_as_shared, is_original, fork }
    }

    /// The other side of the fork: an original opens where it was left, and a branch at its end.
    pub fn sibling_session(&self) -> Option<Self> {
        let Sibling { run, slot, is_own, is_original, fork } = self.sibling.clone()?;
        let mut session = Self { slot, sibling: Some(self.as_sibling(!is_original, fork)), ..Self::new(run, is_own) };
        if is_original {
            session.seek(fork);
        }
        Some(session)
    }

    /// Comes before anything that adds to the run. From an earlier step, that starts a branch.
    fn go_on(&mut self) {
        if self.has_more() || self.is_as_shared {
            let original = self.sibling.take().filter(|sibling| sibling.is_original);
            let fork = original.as_ref().map_or(usize::MAX, |original| original.fork).min(self.step());
            self.sibling = Some(Sibling { fork, ..original.unwrap_or_else(|| self.as_sibling(true, fork)) });
            (self.slot, self.has_forked, self.is_as_shared) = (None, true, false);
        }
        if let Some(whole) = self.whole.take() {
            self.run.feedback =
                Feedback { rewinds: whole.feedback.rewinds.saturating_add(1), ..whole.feedback.until(self.step()) };
            self.journal.truncate(self.step());
        }
        (self.is_own, self.is_unsaved) = (true, true);
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn step(&self) -> usize {
        self.run.steps().len()
    }

    pub fn total_steps(&self) -> usize {
        self.whole().steps().len()
    }

    /// Whether the run goes on past the moment shown.
    pub fn has_more(&self) -> bool {
        self.whole.is_some()
    }

    /// The game to draw, which during a battle's playback is the one from before it.
    pub fn shown(&self) -> &Rc<Game> {
        self.scenes.front().map_or(&self.game, |scene| &scene.game)
    }

    pub fn link(&self) -> Link {
        self.whole.as_ref().map_or_else(|| self.run.link(), |whole| Link { at: Some(self.step()), ..whole.link() })
    }

    pub fn seek(&mut self, step: usize) {
        let earlier = (step < self.total_steps()).then(|| self.whole().until(step));
        match (earlier, self.whole.take()) {
            (Some(earlier), whole) => self.whole = whole.or(Some(std::mem::replace(&mut self.run, earlier))),
            (None, Some(whole)) => self.run = whole,
            (None, None) => {}
        }
        self.game = Rc::new(self.run.game().clone());
        (self.scenes, self.backdrop, self.just_picked, self.clock, self.heading) = Default::default();
        self.set_role(Role::Guest);
    }

    /// Acts from the step shown. Any steps after it stay with the original.
    pub fn act(&mut self, action: Action, pace: Pace) -> Result<Vec<Event>, ActError> {
        self.game.allows(action)?;
        self.go_on();
        let events = self.play(Step::now(action), pace)?;
        if pace == Pace::Instant || matches!(action, Action::Challenge { .. }) {
            self.clock.set_running(false);
        }
        self.role = Role::Player;
        self.heading = match action {
            _ if pace == Pace::Instant => None,
            Action::Walk { x, y } if self.game.view().field().is_some() => Some((Point { x, y }, false)),
            // The squad steps back out of a fortress, and must not walk straight into it again.
            Action::Fight if self.game.view().last_battle().is_some_and(|battle| battle.rank == Rank::Boss) => None,
            Action::Fight => self.heading.map(|(goal, _)| (goal, pace == Pace::Quick)),
            Action::Swap { .. } | Action::Pick { .. } | Action::Awaken { .. } => self.heading,
            _ => None,
        };
        Ok(events)
    }

    /// Shows the next step of the log, or the bot's. If there is none, the run is handed back.
    pub fn play_next(&mut self, pace: Pace) -> Vec<Event> {
        if self.role == Role::Auto {
            return self.play_bot_step(Ticks(u32::MAX), pace).0;
        }
        let Some(step) = self.whole().steps().get(self.step()).copied() else {
            self.seek(self.step());
            return Vec::new();
        };
        let events = self.play(Step { ticks: Ticks(step.ticks.0.saturating_sub(self.run.ticks().0)), ..step }, pace);
        self.run.feedback = self.whole().feedback.until(self.step());
        if self.whole.as_ref().is_some_and(|whole| (whole.steps().len(), whole.ticks()) == (self.step(), Ticks(0))) {
            self.run = self.whole.take().unwrap_or_else(|| self.run.clone());
        }
        events.unwrap_or_default()
    }

    /// Gives the ticks that it took too, which are at most `limit`.
    fn play_bot_step(&mut self, limit: Ticks, pace: Pace) -> (Vec<Event>, u32) {
        let bot = self.bot.get_or_insert_with(|| Bot::best(self.run.game().content()).into()).clone();
        let (from, chosen) = (self.step(), bot.choose(&self.run, self.run.origin().seed.key()));
        let played = chosen.and_then(|step| {
            self.go_on();
            if step.action != Action::Wait {
                return Some((self.play(step, pace).ok()?, 0));
            }
            let span = self.game.until_cue().0.min(step.ticks.0).clamp(1, limit.0);
            Some((self.advance(|run, events| run.advance(Ticks(span), events)), span))
        });
        self.run.feedback.credit_bot(from..self.run.steps().len());
        self.stopwatch.0 = js_sys::Date::now();
        if played.is_none() {
            self.role = Role::Player;
        }
        played.unwrap_or_default()
    }

    /// Passes time in a stage that the bot is playing.
    pub fn auto_time(&mut self, Ticks(mut left): Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        while left > 0 && self.role == Role::Auto && self.game.is_running() {
            let (more, ticks) = self.play_bot_step(Ticks(left), Pace::Shown);
            events.extend(more);
            left -= ticks;
        }
        events
    }

    /// Passes time in the stage being watched, playing each input at its tick.
    pub fn watch_time(&mut self, Ticks(mut left): Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        while self.role == Role::Watching && self.game.is_running() {
            let due = self
                .whole
                .as_ref()
                .map(|whole| whole.steps().get(self.step()).map_or(whole.ticks(), |step| step.ticks));
            let wait = due.map_or(0, |due| due.0.saturating_sub(self.run.ticks().0));
            events.extend(self.advance(|run, events| run.advance(Ticks(wait.min(left)), events)));
            if wait > left || !self.game.is_running() {
                break;
            }
            left -= wait;
            events.extend(self.play_next(Pace::Shown));
        }
        events
    }

    /// Passes the player's own time, from cue to cue, so that a stop falls exactly on its cue.
    pub fn pass_time(&mut self, Ticks(mut left): Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        while left > 0 && self.clock.running && self.game.is_running() && self.clock.stop(&self.game).is_none() {
            let span = self.game.until_cue().0.clamp(1, left);
            self.go_on();
            events.extend(self.advance(|run, events| run.advance(Ticks(span), events)));
            left -= span;
        }
        events
    }

    pub fn pass_stop(&mut self) {
        self.clock.pass(&self.game);
    }

    fn advance(&mut self, change: impl FnOnce(&mut Run, &mut Vec<Event>)) -> Vec<Event> {
        let mut events = Vec::new();
        change(&mut self.run, &mut events);
        self.game = Rc::new(self.run.game().clone());
        self.clock.note(&events, &self.game);
        events
    }

    fn play(&mut self, step: Step, pace: Pace) -> Result<Vec<Event>, ActError> {
        if step.action != Action::Wait {
            crash::remember(self.run.link_attempting(step).to_string());
        }
        let mut events = Vec::new();
        self.run.play(step, &mut events)?;
        let before = std::mem::replace(&mut self.game, Rc::new(self.run.game().clone()));
        self.clock.note(&events, &self.game);
        // A stage is drawn as it happens, and so has no scenes.
        let staged = if before.view().trial().is_some() { Vec::new() } else { events.clone() };
        self.scenes = scenes(self.step(), staged, &before, &self.game).into();
        let tape = self
            .scenes
            .iter()
            .find_map(|scene| if let Show::Battle(tape) = &scene.show { Some(tape.clone()) } else { None });
        let won = tape.as_ref().is_some_and(|tape| tape.won);
        self.scenes.retain(|scene| match pace {
            Pace::Shown => true,
            Pace::Quick => !(won && matches!(scene.show, Show::Battle(_))),
            Pace::Instant => false,
        });
        let drafting = matches!(self.game.view().prompt, Prompt::Offer(_) | Prompt::Awakening(_));
        self.backdrop = tape.filter(|_| pace == Pace::Shown).or(self.backdrop.take()).filter(|_| drafting);
        self.just_picked = if let Action::Pick { card } = step.action { Some(card) } else { None };
        Ok(events)
    }

    /// The rest of a walk that a quick fight interrupted, once nothing else is waiting.
    pub fn walk_to_resume(&self) -> Option<Action> {
        let (Point { x, y }, _) = self.heading.filter(|&(_, resumes)| resumes && self.scenes.is_empty())?;
        Some(Action::Walk { x, y }).filter(|&walk| self.game.allows(walk).is_ok())
    }
}
