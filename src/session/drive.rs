//! Moving the run: by the player's hand, by playback, by a bot, and by seeking.

use super::scene::scenes;
use super::{Driver, Effect, Effects, Pace, Session, Show, Speed, Time};
use crate::bots::{Bot, Dice};
use crate::content::Rank;
use crate::rules::{Action, Event, Point, Prompt, Ticks};
use crate::run::{ActError, Position, Step};
use std::rc::Rc;

/// A longer pause between two moves is a break, and counts as only this much play.
const LONGEST_THOUGHT_MS: Time = 180_000;
const MINUTE_MS: Time = 60_000;
/// How many times faster than life a stage goes at full speed.
const RACING_TIMES: u32 = 40;

impl Session {
    /// What Explore would do, and the step that it answers.
    pub fn suggest_in_field(&self) -> Option<(usize, Action)> {
        let run = self.timeline.run();
        let (step, dice) = (run.steps().len(), Dice::new(run.origin().seed.key()));
        Some((step, Bot::suggest_in_field(run.game().view(), dice, step)?))
    }

    /// With nobody driving, the end of one's own run is still one's own to play.
    pub(super) fn drive(&mut self, driver: Driver) {
        let is_at_own_end = !self.keeping.is_shared() && !self.timeline.has_more();
        self.driver = if driver == Driver::Nobody && is_at_own_end { Driver::Player } else { driver };
        self.heading = self.heading.filter(|_| driver == Driver::Player);
    }

    pub(super) fn seek(&mut self, position: Position) {
        self.timeline.seek(position);
        self.game = Rc::new(self.timeline.run().game().clone());
        (self.scenes, self.just_picked, self.heading, self.settled) = Default::default();
        self.clock.reset();
        let is_fight = |step: &Step| step.action == Action::Fight && !self.game.is_running();
        if let Some(millis) = position.millis.filter(|_| self.timeline.next_step().as_ref().is_some_and(is_fight)) {
            self.play_logged_step(Pace::Shown, &mut drop);
            self.scenes.front_mut().into_iter().for_each(|scene| (scene.shown, scene.is_held) = (millis, true));
        }
        self.drive(Driver::Nobody);
    }

    /// Comes before anything that adds to the run. From an earlier step, or on someone else's run, that is a branch.
    fn go_on(&mut self, now: Time, effects: Effects) {
        if self.timeline.has_more() || self.keeping.is_shared() {
            let (left, was_shared) = (self.address(), self.keeping.is_shared());
            self.keeping.branch_from(self.timeline.whole(), self.step(), now);
            self.timeline.cut();
            // Whoever takes over a reply is not its tester.
            if was_shared {
                self.timeline.change_feedback(|feedback| (feedback.brief, feedback.reply) = (None, None));
            }
            effects(Effect::Branched(left.into()));
        }
        self.keeping.note_change();
    }

    pub(super) fn act(&mut self, action: Action, pace: Pace, now: Time, effects: Effects) {
        let mut events = match self.take(action, pace, now, effects) {
            Ok(events) => events,
            Err(error) => return effects(Effect::Refused(error)),
        };
        if let Some(walk) = self.walk_to_resume() {
            events.extend(self.take(walk, Pace::Shown, now, effects).unwrap_or_default());
        }
        if pace != Pace::Instant {
            let played = self.stopwatch.1 + now.saturating_sub(self.stopwatch.0).min(LONGEST_THOUGHT_MS);
            let minutes = (played / MINUTE_MS) as u32;
            self.timeline.change_feedback(|feedback| feedback.minutes = feedback.minutes.saturating_add(minutes));
            self.stopwatch = (now, played % MINUTE_MS);
        }
        effects(Effect::Moved(pace));
        effects(Effect::Happened(events, pace));
    }

    fn take(&mut self, action: Action, pace: Pace, now: Time, effects: Effects) -> Result<Vec<Event>, ActError> {
        self.game.allows(action)?;
        self.go_on(now, effects);
        let events = self.play(Step::now(action), pace, effects)?;
        if pace == Pace::Instant || matches!(action, Action::Challenge { .. }) {
            self.clock.set_running(false);
        }
        self.driver = Driver::Player;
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

    /// The rest of a walk that a quick fight interrupted, once nothing else is waiting.
    pub(super) fn walk_to_resume(&self) -> Option<Action> {
        let (Point { x, y }, _) = self.heading.filter(|&(_, resumes)| resumes && self.scenes.is_empty())?;
        Some(Action::Walk { x, y }).filter(|&walk| self.game.allows(walk).is_ok())
    }

    /// An input, at the very time that it was made.
    pub(super) fn press(&mut self, action: Action, now: Time, effects: Effects) {
        if self.driver != Driver::Player {
            return;
        }
        self.tick(Speed::Times(1), now, effects);
        if self.game.allows(action).is_ok() && self.clock.admit(self.game.view(), action) {
            self.act(action, Pace::Shown, now, effects);
        }
    }

    /// The link records that assist was used, however often it is turned off and on after that.
    pub(super) fn set_assist(&mut self, on: bool, now: Time, effects: Effects) {
        if on && self.game.allows(Action::Assist).is_ok() {
            self.act(Action::Assist, Pace::Shown, now, effects);
        }
        self.clock.set_assist(on);
    }

    pub(super) fn tick(&mut self, speed: Speed, now: Time, effects: Effects) {
        let (times, pace) = match speed {
            _ if !self.driver.is_hands_off() => (1, Pace::Shown),
            Speed::Times(times) => (times, Pace::Shown),
            Speed::Racing => (RACING_TIMES, Pace::Instant),
        };
        let ticks = self.clock.read(now) * times;
        if ticks == 0 || !self.game.is_running() {
            return;
        }
        let events = match self.driver {
            Driver::Bot => self.pass_bot_time(ticks, now, effects),
            Driver::Playback => self.pass_logged_time(ticks, effects),
            Driver::Player => self.pass_own_time(ticks, now, effects),
            Driver::Nobody => return,
        };
        effects(Effect::Happened(events, pace));
        if !self.game.is_running() {
            effects(Effect::Interrupted);
            effects(Effect::Changed);
        }
    }

    /// From cue to cue, so that a stop falls exactly on its cue.
    fn pass_own_time(&mut self, mut left: u32, now: Time, effects: Effects) -> Vec<Event> {
        let mut events = Vec::new();
        while left > 0
            && self.game.is_running()
            && self.clock.is_running()
            && self.clock.stop(self.game.view()).is_none()
        {
            let span = self.game.until_cue().0.min(self.clock.until_unlocked(self.game.view())).clamp(1, left);
            self.go_on(now, effects);
            events.extend(self.advance(span));
            left -= span;
        }
        events
    }

    fn pass_bot_time(&mut self, mut left: u32, now: Time, effects: Effects) -> Vec<Event> {
        let mut events = Vec::new();
        while left > 0 && self.driver == Driver::Bot && self.game.is_running() {
            let (more, ticks) = self.play_bot_step(left, Pace::Shown, now, effects);
            events.extend(more);
            left -= ticks;
        }
        events
    }

    /// Plays each logged input at its tick.
    fn pass_logged_time(&mut self, mut left: u32, effects: Effects) -> Vec<Event> {
        let mut events = Vec::new();
        while self.driver == Driver::Playback && self.game.is_running() {
            let wait = self.timeline.ticks_ahead();
            events.extend(self.advance(wait.min(left)));
            if wait > left || !self.game.is_running() {
                break;
            }
            left -= wait;
            events.extend(self.play_logged_step(Pace::Shown, effects));
        }
        events
    }

    pub(super) fn play_next(&mut self, pace: Pace, now: Time, effects: Effects) -> Vec<Event> {
        match self.driver {
            Driver::Bot => self.play_bot_step(u32::MAX, pace, now, effects).0,
            _ => self.play_logged_step(pace, effects),
        }
    }

    /// At the end of the log, the playback stops.
    fn play_logged_step(&mut self, pace: Pace, effects: Effects) -> Vec<Event> {
        let Some(step) = self.timeline.next_step() else {
            self.seek(Position::END);
            return Vec::new();
        };
        let events = self.play(step, pace, effects).unwrap_or_default();
        self.timeline.follow_log();
        events
    }

    /// Gives the ticks that it took too, which are at most `limit`.
    fn play_bot_step(&mut self, limit: u32, pace: Pace, now: Time, effects: Effects) -> (Vec<Event>, u32) {
        let bot = self.bot.get_or_insert_with(|| Bot::best(self.game.content()).into()).clone();
        let (from, run) = (self.step(), self.timeline.run());
        self.stopwatch.0 = now;
        // The bot is asked only where `Bot::finish` would ask it, so that frames cannot change its run.
        let waiting = self.bot_wait.take().filter(|&(cut_at, _)| cut_at == (from, run.ticks().0));
        let rest_of_wait = waiting.map(|(_, left)| Step { ticks: Ticks(left), action: Action::Wait });
        let Some(step) = rest_of_wait.or_else(|| bot.choose(run, run.origin().seed.key())) else {
            self.drive(Driver::Nobody);
            if !matches!(self.game.view().prompt, Prompt::Ended(_)) {
                effects(Effect::BotStopped(None));
            }
            return Default::default();
        };
        self.go_on(now, effects);
        if step.action == Action::Wait {
            // A cue that comes up during a wait does not shorten it.
            let whole = waiting.map_or_else(|| self.game.until_cue().0.min(step.ticks.0).max(1), |(_, left)| left);
            let (span, events) = (whole.min(limit), self.advance(whole.min(limit)));
            self.bot_wait =
                (span < whole && self.game.is_running()).then(|| ((from, self.timeline.run().ticks().0), whole - span));
            return (events, span);
        }
        let events = self.play(step, pace, effects).unwrap_or_else(|error| {
            self.drive(Driver::Nobody);
            effects(Effect::BotStopped(Some(error)));
            Vec::new()
        });
        let to = self.step();
        self.timeline.change_feedback(|feedback| feedback.credit_bot(from..to));
        (events, 0)
    }

    fn advance(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        self.timeline.run_mut().advance(Ticks(ticks), &mut events);
        self.game = Rc::new(self.timeline.run().game().clone());
        self.clock.note(&events, self.game.view());
        events
    }

    fn play(&mut self, step: Step, pace: Pace, effects: Effects) -> Result<Vec<Event>, ActError> {
        if step.action != Action::Wait {
            effects(Effect::Attempting(self.timeline.run().link_attempting(step).into()));
        }
        let mut events = Vec::new();
        self.timeline.run_mut().play(step, &mut events)?;
        let before = std::mem::replace(&mut self.game, Rc::new(self.timeline.run().game().clone()));
        self.clock.note(&events, self.game.view());
        // A stage is drawn as it happens, and so has no scenes until the squad is home.
        let is_in_stage = before.view().stage_run().is_some() && !matches!(before.view().prompt, Prompt::Debrief(_));
        let staged = if is_in_stage { &[] } else { &events[..] };
        self.scenes = scenes(self.step(), staged, &before, &self.game).into();
        let won = self.scenes.iter().any(|scene| matches!(&scene.show, Show::Battle(tape) if tape.won));
        self.scenes.retain(|scene| match pace {
            Pace::Shown => true,
            Pace::Quick => !(won && matches!(scene.show, Show::Battle(_))),
            Pace::Instant => false,
        });
        self.just_picked = if let Action::Pick { card } = step.action { Some(card) } else { None };
        Ok(events)
    }
}
