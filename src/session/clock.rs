//! A stage's real time. The wall clock only decides how many ticks to pass; the log holds ticks, so a replay is exact.

use super::Time;
use crate::rules::combat::{Blow, Millis};
use crate::rules::{Action, Event, Moment, View};

/// After a stall the game loses time instead of lurching forward.
const MAX_FRAME_MS: Time = 100;
const TICK_MS: Time = 10;
const FLASH_MS: Millis = 900;
/// This soon after a stop is answered, another Defend is the same gesture.
const ECHO_MS: Millis = 400;

/// A moment at which the page stops time: always with assist, and once each in the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Opening,
    Guard(u32),
    Dodge(u32),
    Stance,
}

#[derive(Default)]
pub struct Clock {
    /// Starts false, so that a link always opens paused.
    running: bool,
    read_at: Option<Time>,
    passed: Vec<Stop>,
    /// The battle time at which Defend last answered a stop.
    answered_at: Option<Millis>,
    is_assist_off: bool,
    /// Recent blows, numbered for drawing.
    flashes: Vec<(u32, Moment)>,
    flashed: u32,
}

/// The first submap of the first attempt at the first stage teaches the controls.
fn is_lesson(view: View) -> bool {
    let first = view.content.stages_in_order()[0];
    view.stage_run()
        .is_some_and(|stage_run| (stage_run.stage(), stage_run.index(), stage_run.attempt()) == (first, 0, 1))
}

impl Clock {
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn flashes(&self) -> &[(u32, Moment)] {
        &self.flashes
    }

    pub fn assists(&self, view: View) -> bool {
        !self.is_assist_off && view.stage_run().is_some_and(|stage_run| stage_run.is_assisted())
    }

    pub(super) fn set_assist(&mut self, on: bool) {
        self.is_assist_off = !on;
    }

    pub(super) fn set_running(&mut self, running: bool) {
        (self.running, self.read_at) = (running, None);
    }

    pub(super) fn reset(&mut self) {
        *self = Self { is_assist_off: self.is_assist_off, ..Self::default() };
    }

    /// The ticks that have passed since it was last read.
    pub(super) fn read(&mut self, now: Time) -> u32 {
        let elapsed = self.read_at.map_or(0, |then| now.saturating_sub(then).min(MAX_FRAME_MS));
        self.read_at = Some(now - elapsed % TICK_MS);
        (elapsed / TICK_MS) as u32
    }

    /// Time never stops to ask for what the rules would refuse.
    pub fn stop(&self, view: View) -> Option<Stop> {
        let (content, stage_run) = (view.content, view.stage_run()?);
        let (battle, assisted, lesson) = (stage_run.duel()?, self.assists(view), is_lesson(view));
        let (duel, now) = (battle.state, battle.elapsed());
        let unanswered = duel.threats.iter().find(|threat| threat.answer.is_none());
        let threat = unanswered.filter(|_| now >= duel.locked_until).and_then(|threat| {
            match threat.lands_at - now <= content.settings.dodge_window_ms as Millis {
                false => (assisted || lesson && threat.serial == 0).then_some(Stop::Guard(threat.serial)),
                true => (assisted || lesson && threat.serial == 1).then_some(Stop::Dodge(threat.serial)),
            }
        });
        let opening = (stage_run.beat_left() > 0 && (assisted || lesson)).then_some(Stop::Opening);
        let evades = battle.stance_age(content, duel.target).is_some();
        let stance = (lesson && evades && now >= duel.switch_at).then_some(Stop::Stance);
        [opening, threat, stance].into_iter().flatten().find(|stop| !self.passed.contains(stop))
    }

    /// The ticks until a stumble ends, when a stop that it put off can come.
    pub(super) fn until_unlocked(&self, view: View) -> u32 {
        let battle = view.stage_run().and_then(|stage_run| stage_run.duel());
        let left = battle.and_then(|battle| battle.state.locked_until.checked_sub(battle.elapsed()));
        left.filter(|&left| left > 0).map_or(u32::MAX, |left| left.div_ceil(TICK_MS as u32))
    }

    /// Lets time go on past the present stop.
    pub(super) fn pass(&mut self, view: View) {
        self.passed.extend(self.stop(view));
        self.read_at = None;
    }

    /// Says whether an input should be taken. Only the one that a stop asks for ends it.
    pub(super) fn admit(&mut self, view: View, action: Action) -> bool {
        let Some(battle) = view.stage_run().and_then(|stage_run| stage_run.duel()) else { return true };
        let (now, threats) = (battle.elapsed(), &battle.state.threats);
        match (self.stop(view), action) {
            (Some(Stop::Guard(_) | Stop::Dodge(_)), Action::Defend) => self.answered_at = Some(now),
            (Some(Stop::Stance), Action::Target { .. }) => self.pass(view),
            // A stumble could outlast the next wind-up, whose stop would then have no answer.
            (_, Action::Defend) if threats.iter().all(|threat| threat.answer.is_some()) => {
                return !self.assists(view) && self.answered_at.is_none_or(|then| now > then + ECHO_MS);
            }
            _ => {}
        }
        true
    }

    pub(super) fn note(&mut self, events: &[Event], view: View) {
        for event in events {
            match event {
                Event::Submap { .. } => (self.passed, self.flashes, self.answered_at) = Default::default(),
                Event::Moment(
                    moment @ Moment {
                        blow:
                            Blow::Hit { .. }
                            | Blow::Miss { .. }
                            | Blow::Landing { .. }
                            | Blow::Heal { .. }
                            | Blow::Cast { .. },
                        ..
                    },
                ) => {
                    self.flashed += 1;
                    self.flashes.push((self.flashed, *moment));
                }
                _ => {}
            }
        }
        let now =
            view.stage_run().and_then(|stage_run| stage_run.duel()).map_or(Millis::MAX, |battle| battle.elapsed());
        self.flashes.retain(|(_, moment)| now.saturating_sub(moment.at) < FLASH_MS);
    }
}
