//! A run as its outings, each of which is analysed on its own.

use crate::rules::{Mode, Silence, View};
use crate::run::Run;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// Counting from 1.
    pub number: u32,
    /// `Campaign` for the siege.
    pub mode: Mode,
    /// The steps taken before it, and by its end.
    pub first: usize,
    pub last: usize,
    /// None if the run stops in the middle of it.
    pub has_succeeded: Option<bool>,
}

fn mode(view: View) -> Mode {
    match () {
        () if view.ruin().is_some() => Mode::Ruin,
        () if view.raid().is_some() => Mode::Raid,
        () if view.field().is_some() => Mode::Field,
        () if view.is_besieged() => Mode::Campaign,
        () => Mode::Stage,
    }
}

impl Chapter {
    pub fn all(run: &Run) -> Vec<Self> {
        let (mut replay, mut chapters) = (run.until(0), Vec::<Self>::new());
        for step in 0..=run.steps().len() {
            // A stage can end in the time after its last step.
            let view = if step == run.steps().len() { run.game().view() } else { replay.game().view() };
            match chapters.last_mut().filter(|chapter| chapter.has_succeeded.is_none()) {
                Some(open) => (open.last, open.has_succeeded) = (step, view.has_succeeded()),
                None if view.is_away() => {
                    let number = chapters.len() as u32 + 1;
                    chapters.push(Self { number, mode: mode(view), first: step, last: step, has_succeeded: None });
                }
                None => {}
            }
            if let Some(&next) = run.steps().get(step) {
                replay.advance(next.ticks, &mut Silence);
                if let Some(open) = chapters.last_mut().filter(|chapter| chapter.has_succeeded.is_none()) {
                    open.has_succeeded = replay.game().view().has_succeeded();
                }
                replay.act(next.action, &mut Silence).expect("a logged step was accepted once, so it is again");
            }
        }
        chapters
    }

    /// A chance for each of its moments, and a judgement of each of its steps. A stage has neither.
    pub fn pieces(self) -> u64 {
        if self.mode == Mode::Stage { 0 } else { 2 * (self.last - self.first) as u64 + 1 }
    }
}
