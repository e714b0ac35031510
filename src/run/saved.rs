//! A run as the browser keeps it: `1 <saved at> <outcome> <steps> <link>`.

use super::Run;
use crate::content::Choice;
use crate::rules::Outcome;
use std::fmt;

const FORMAT: &str = "1";

/// The link is the run. The rest lets a list show it without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRun {
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub outcome: Outcome,
    pub steps: usize,
    pub link: String,
}

impl SavedRun {
    pub fn of(run: &Run, saved_at: u64) -> Self {
        Self { saved_at, outcome: run.game().view().outcome(), steps: run.steps().len(), link: run.link().to_string() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().strip_prefix(FORMAT)?.strip_prefix(' ')?.splitn(4, ' ');
        Some(Self {
            saved_at: parts.next()?.parse().ok()?,
            outcome: Outcome::from_word(parts.next()?)?,
            steps: parts.next()?.parse().ok()?,
            link: parts.next()?.to_owned(),
        })
    }
}

impl fmt::Display for SavedRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{FORMAT} {} {} {} {}", self.saved_at, self.outcome.word(), self.steps, self.link)
    }
}
