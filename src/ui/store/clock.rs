//! A stage's real time. The wall clock only decides how many ticks to pass; the log holds ticks, so a replay is exact.

use crate::rules::combat::{Blow, Millis};
use crate::rules::{Event, Game, Moment, Ticks};

/// After a stall the game loses time instead of lurching forward.
const MAX_FRAME_MS: f64 = 100.0;
const TICK_MS: f64 = 10.0;
const FLASH_MS: Millis = 900;

/// A moment at which the page stops time: always with the assist setting, and once each in the lesson.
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
    pub running: bool,
    read_at: Option<f64>,
    passed: Vec<Stop>,
    /// Recent blows, numbered for drawing.
    pub flashes: Vec<(u32, Moment)>,
    flashed: u32,
}

/// The first submap of the first attempt at the first stage teaches the controls.
fn is_lesson(game: &Game) -> bool {
    let first = game.content().stages_in_order()[0];
    game.view().trial().is_some_and(|trial| (trial.stage(), trial.index(), trial.attempt()) == (first, 0, 1))
}

impl Clock {
    pub fn set_running(&mut self, running: bool) {
        (self.running, self.read_at) = (running, None);
    }

    /// The ticks that have passed since it was last read.
    pub fn read(&mut self, speed: u32) -> Ticks {
        let now = js_sys::Date::now();
        let elapsed = self.read_at.map_or(0.0, |then| (now - then).clamp(0.0, MAX_FRAME_MS));
        self.read_at = Some(now - elapsed % TICK_MS);
        Ticks((elapsed / TICK_MS) as u32 * speed)
    }

    pub fn stop(&self, game: &Game) -> Option<Stop> {
        let (content, trial) = (game.content(), game.view().trial()?);
        let (battle, assisted, lesson) = (trial.battle()?, trial.is_assisted(), is_lesson(game));
        let duel = battle.as_duel()?;
        let threat = duel.threats.iter().find(|threat| threat.answer.is_none()).and_then(|threat| {
            match threat.lands_at - battle.elapsed() <= content.settings.dodge_window_ms as Millis {
                false => (assisted || lesson && threat.serial == 0).then_some(Stop::Guard(threat.serial)),
                true => (assisted || lesson && threat.serial == 1).then_some(Stop::Dodge(threat.serial)),
            }
        });
        let opening = (trial.beat_left() > 0 && (assisted || lesson)).then_some(Stop::Opening);
        let stance = (lesson && battle.stance_age(content, duel.target).is_some()).then_some(Stop::Stance);
        [opening, threat, stance].into_iter().flatten().find(|stop| !self.passed.contains(stop))
    }

    /// Lets time go on past the present stop.
    pub fn pass(&mut self, game: &Game) {
        self.passed.extend(self.stop(game));
        self.read_at = None;
    }

    pub fn note(&mut self, events: &[Event], game: &Game) {
        for event in events {
            match event {
                Event::Submap { .. } => (self.passed, self.flashes) = Default::default(),
                Event::Moment(
                    moment @ Moment {
                        blow: Blow::Hit { .. } | Blow::Miss { .. } | Blow::Landing { .. } | Blow::Heal { .. },
                        ..
                    },
                ) => {
                    self.flashed += 1;
                    self.flashes.push((self.flashed, *moment));
                }
                _ => {}
            }
        }
        let now = game.view().trial().and_then(|trial| trial.battle()).map_or(Millis::MAX, |battle| battle.elapsed());
        self.flashes.retain(|(_, moment)| now.saturating_sub(moment.at) < FLASH_MS);
    }
}
