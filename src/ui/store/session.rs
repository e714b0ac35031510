//! The run on screen.

use super::clock::Clock;
use super::scene::{Scene, Show, Tape, scenes};
use crate::content::Name;
use crate::rules::field::Point;
use crate::rules::{Action, Event, Game, Prompt, Ticks};
use crate::run::{ActError, Link, Run, Step};
use crate::ui::browser::crash;
use std::collections::VecDeque;
use std::rc::Rc;

/// How much of an action is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Shown,
    /// The battle is left out, and the walk that it interrupted goes on.
    Quick,
    Instant,
}

/// Whose run this is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    /// It came in a link, and has not been taken over.
    Guest,
    Watching,
}

pub struct Session {
    /// The run up to the step shown.
    run: Run,
    /// The whole run, while an earlier step is shown.
    whole: Option<Run>,
    game: Rc<Game>,
    pub role: Role,
    pub scenes: VecDeque<Scene>,
    /// The battle that the cards on offer came from. They are laid over it.
    pub backdrop: Option<Rc<Tape>>,
    pub just_picked: Option<Name>,
    pub clock: Clock,
    /// Where the last walk was going, and whether it should go on by itself.
    heading: Option<(Point, bool)>,
}

impl Session {
    pub fn new(run: Run, role: Role) -> Self {
        let game = Rc::new(run.game().clone());
        Self {
            run,
            whole: None,
            game,
            role,
            scenes: VecDeque::new(),
            backdrop: None,
            just_picked: None,
            clock: Clock::default(),
            heading: None,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn step(&self) -> usize {
        self.run.steps().len()
    }

    pub fn total_steps(&self) -> usize {
        self.whole.as_ref().unwrap_or(&self.run).steps().len()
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
        let whole = self.whole.take().unwrap_or_else(|| self.run.clone());
        let role = if self.role == Role::Watching { Role::Guest } else { self.role };
        *self = Self::new(whole.until(step), role);
        self.whole = (step < whole.steps().len()).then_some(whole);
    }

    /// Acts from the step shown. Any steps after it are dropped.
    pub fn act(&mut self, action: Action, pace: Pace) -> Result<Vec<Event>, ActError> {
        let events = self.play(Step::now(action), pace)?;
        if pace == Pace::Instant || matches!(action, Action::Challenge { .. }) {
            self.clock.set_running(false);
        }
        (self.whole, self.role) = (None, Role::Player);
        self.heading = match action {
            _ if pace == Pace::Instant => None,
            Action::Walk { x, y } if self.game.view().field().is_some() => Some((Point { x, y }, false)),
            Action::Fight => self.heading.map(|(goal, _)| (goal, pace == Pace::Quick)),
            Action::Swap { .. } | Action::Pick { .. } | Action::Awaken { .. } => self.heading,
            _ => None,
        };
        Ok(events)
    }

    /// Shows the next step of the run being watched, or gives the run back to the guest if there is none.
    pub fn watch_next(&mut self) -> Vec<Event> {
        let Some(step) = self.whole.as_ref().and_then(|whole| whole.steps().get(self.step()).copied()) else {
            *self = Self::new(self.whole.take().unwrap_or_else(|| self.run.clone()), Role::Guest);
            return Vec::new();
        };
        self.play(Step { ticks: Ticks(step.ticks.0.saturating_sub(self.run.ticks().0)), ..step }, Pace::Shown)
            .unwrap_or_default()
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
            events.extend(self.watch_next());
        }
        events
    }

    /// Passes the player's own time, from cue to cue, so that a stop falls exactly on its cue.
    pub fn pass_time(&mut self, Ticks(mut left): Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        while left > 0 && self.clock.running && self.game.is_running() && self.clock.stop(&self.game).is_none() {
            let span = self.game.until_cue().0.clamp(1, left);
            events.extend(self.advance(|run, events| run.advance(Ticks(span), events)));
            (self.whole, left) = (None, left - span);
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
