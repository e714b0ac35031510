use super::Seed;
use crate::rules::{Mode, Options, Setup};

/// Where a run starts: all that a link says before its payload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub seed: Seed,
    pub mode: Mode,
    pub options: Options,
}

impl Origin {
    pub fn new(seed: Seed, mode: Mode) -> Self {
        Self { seed, mode, options: Options::default() }
    }

    pub fn setup(&self) -> Setup {
        Setup { seed: self.seed.key(), mode: self.mode, options: self.options.clone() }
    }
}
