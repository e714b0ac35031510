//! What a run starts from.

use super::rng::{Purpose, SeedKey};
use crate::content::{Archetype, Choice, Content, Id, Region, Row, Table, Tier};

choice!(Mode { Campaign = "campaign", Field = "field", Ruin = "ruin" });

/// A run's options as they were written. One that is absent is drawn from the seed or takes a default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub region: Option<String>,
    pub archetype: Option<String>,
    pub tier: Option<String>,
}

impl Options {
    pub const KEYS: [&str; 3] = ["region", "archetype", "tier"];

    /// Reads each option through `value`, ignoring letter case and outer spaces.
    pub fn read(value: impl Fn(&str) -> Option<String>) -> Self {
        let [region, archetype, tier] =
            Self::KEYS.map(|key| value(key).map(|value| value.trim().to_lowercase()).filter(|value| !value.is_empty()));
        Self { region, archetype, tier }
    }

    /// The options given, in the order that links write them.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let values = [&self.region, &self.archetype, &self.tier];
        Self::KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key, value.as_deref()?)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: SeedKey,
    pub mode: Mode,
    pub options: Options,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{value}` is not a known {key}; the choices are {}", choices.join(", "))]
pub struct SetupError {
    pub key: &'static str,
    pub value: String,
    pub choices: Vec<String>,
}

impl SetupError {
    pub fn new(key: &'static str, value: &str, choices: Vec<String>) -> Self {
        Self { key, value: value.chars().take(48).collect(), choices }
    }
}

impl Mode {
    /// # Errors
    /// If there is no such mode.
    pub fn parse(word: Option<&str>) -> Result<Self, SetupError> {
        let Some(word) = word.map(str::trim).filter(|word| !word.is_empty()) else { return Ok(Self::ALL[0]) };
        let choices = || Self::WORDS.iter().map(ToString::to_string).collect();
        Self::from_word(&word.to_lowercase()).ok_or_else(|| SetupError::new("mode", word, choices()))
    }
}

/// The options as rows of the tables.
#[derive(Clone, Copy)]
pub(super) struct Resolved {
    pub region: Id<Region>,
    pub archetype: Id<Archetype>,
    pub tier: Id<Tier>,
}

impl Setup {
    pub(super) fn resolve(&self, content: &Content) -> Result<Resolved, SetupError> {
        let Options { region, archetype, tier } = &self.options;
        let drawn = || {
            let index = self.seed.stream(Purpose::Options, 0, 0).below(content.archetypes.rows().len() as u32);
            content.archetypes.ids().nth(index as usize)
        };
        let tiers = content.tiers_in_order();
        let numbers = || tiers.iter().map(|&id| content.tiers[id].tier.to_string());
        let tier = match tier {
            Some(given) => numbers()
                .position(|number| number == *given)
                .ok_or_else(|| SetupError::new("tier", given, numbers().collect()))?,
            None => 0,
        };
        Ok(Resolved {
            region: find(&content.regions, "region", region)?.unwrap_or(content.settings.start_region),
            archetype: find(&content.archetypes, "archetype", archetype)?
                .or_else(drawn)
                .expect("every table has a row"),
            tier: tiers[tier],
        })
    }
}

fn find<T: Row>(table: &Table<T>, key: &'static str, given: &Option<String>) -> Result<Option<Id<T>>, SetupError> {
    given.as_ref().map(|id| table.find(id).ok_or_else(|| SetupError::new(key, id, table.names()))).transpose()
}
