//! What happened at each step, for the timeline's marks and the log.

use super::Run;
use crate::content::Rank;
use crate::rules::Event;

/// From the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Pick,
    Fight,
    Departure,
    Awakening,
    Boss,
}

#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// For each step from the first, its events and those of the time before it, without blows or footsteps.
    steps: Vec<Box<[Event]>>,
    /// Each at the step where the choice is still to be made.
    marks: Vec<(usize, Mark)>,
}

impl Journal {
    /// Adds up to `most` of the steps of `run` that it does not have yet, and says whether it then has them all.
    pub fn catch_up(&mut self, run: &Run, most: usize) -> bool {
        if self.steps.len() >= run.steps().len() {
            return true;
        }
        let (mut replay, mut events) = (run.until(self.steps.len()), Vec::new());
        for &step in run.steps()[self.steps.len()..].iter().take(most) {
            replay.play(step, &mut events).expect("a logged step was accepted once, so it is again");
            events.retain(|event| !matches!(event, Event::Moment(_) | Event::Step { .. } | Event::Move { .. }));
            let after = self.steps.len() + 1;
            self.marks.extend(events.iter().filter_map(|event| match event {
                Event::Encounter { rank: Rank::Boss, .. } => Some((after, Mark::Boss)),
                Event::Encounter { .. } | Event::Submap { .. } => Some((after, Mark::Fight)),
                Event::Pick { .. } => Some((after - 1, Mark::Pick)),
                Event::Awaken { .. } => Some((after, Mark::Awakening)),
                Event::Departure { .. } => Some((after, Mark::Departure)),
                _ => None,
            }));
            self.steps.push(events.drain(..).collect());
        }
        self.steps.len() == run.steps().len()
    }

    /// Forgets what came after `steps` steps, for a branch.
    pub fn truncate(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.marks.retain(|&(step, mark)| step + usize::from(mark == Mark::Pick) <= steps);
    }

    /// Counting from 1.
    pub fn events(&self, step: usize) -> &[Event] {
        self.steps.get(step.wrapping_sub(1)).map_or(&[], |events| events)
    }

    pub fn marks(&self) -> &[(usize, Mark)] {
        &self.marks
    }
}
