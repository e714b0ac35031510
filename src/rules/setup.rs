//! What a run starts from.

use super::rng::{Purpose, SeedKey};
use super::stage::Prowess;
use crate::content::{Archetype, Choice, Content, Id, MapInfo, Region, Row, Stage, Table, Tier};

/// A stage's player: as the design expects on a first play, on plays 2–3, and on plays 4–5.
pub const GROWTHS: [&str; 3] = ["first", "replay", "mastery"];
pub const MAX_ATTEMPT: u32 = 999;

choice!(Mode { Campaign = "campaign", Field = "field", Ruin = "ruin", Stage = "stage", Raid = "raid" });

/// A run's options as they were written. One that is absent is drawn from the seed or takes a default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options([Option<String>; Self::KEYS.len()]);

impl Options {
    /// In the order that links write them.
    pub const KEYS: [&str; 9] = ["region", "archetype", "tier", "stage", "map", "submap", "growth", "attempt", "peril"];

    /// Reads each option through `value`, ignoring letter case and outer spaces.
    pub fn read(value: impl Fn(&str) -> Option<String>) -> Self {
        Self(
            Self::KEYS.map(|key| value(key).map(|value| value.trim().to_lowercase()).filter(|value| !value.is_empty())),
        )
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        Self::KEYS.into_iter().zip(&self.0).filter_map(|(key, value)| Some((key, value.as_deref()?)))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs().find(|&(known, _)| known == key).map(|(_, value)| value)
    }

    /// The same options with one changed, or with `None` left out.
    #[must_use]
    pub fn with(&self, key: &str, value: Option<String>) -> Self {
        Self::read(|known| if known == key { value.clone() } else { self.get(known).map(Into::into) })
    }

    /// The place of an option's value among `choices`, if it is given.
    fn position(&self, key: &'static str, choices: impl Fn() -> Vec<String>) -> Result<Option<usize>, SetupError> {
        let find = |given| {
            choices().iter().position(|choice| choice == given).ok_or_else(|| SetupError::new(key, given, choices()))
        };
        self.get(key).map(find).transpose()
    }

    fn row<T: Row>(&self, key: &'static str, table: &Table<T>) -> Result<Option<Id<T>>, SetupError> {
        Ok(self.position(key, || table.names())?.and_then(|index| table.ids().nth(index)))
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
    pub stage: Id<Stage>,
    pub map: Id<MapInfo>,
    /// The submap to practise, from 0.
    pub submap: Option<usize>,
    pub prowess: Prowess,
    pub attempt: u32,
    pub peril: i32,
}

impl Setup {
    pub(super) fn resolve(&self, content: &Content) -> Result<Resolved, SetupError> {
        let (options, settings) = (&self.options, &content.settings);
        let drawn = || {
            let index = self.seed.stream(Purpose::Options, 0, 0).below(content.archetypes.rows().len() as u32);
            content.archetypes.ids().nth(index as usize)
        };
        let (tiers, stages) = (content.tiers_in_order(), content.stages_in_order());
        let tier = options.position("tier", || tiers.iter().map(|&id| content.tiers[id].tier.to_string()).collect())?;
        let stage =
            options.position("stage", || stages.iter().map(|&id| content.stages[id].stage.to_string()).collect())?;
        let stage = stages[stage.unwrap_or(0)];
        let growth = options.position("growth", || GROWTHS.map(String::from).into())?;
        let grown = [&[][..], &settings.replay_growth, &settings.mastery_growth][growth.unwrap_or(0)];
        let attempt = options.get("attempt").map_or(Ok(1), |given| {
            let attempt = given.parse().ok().filter(|attempt| (1..=MAX_ATTEMPT).contains(attempt));
            attempt.ok_or_else(|| SetupError::new("attempt", given, vec![format!("1 to {MAX_ATTEMPT}")]))
        })?;
        Ok(Resolved {
            region: options.row("region", &content.regions)?.unwrap_or(settings.start_region),
            archetype: options.row("archetype", &content.archetypes)?.or_else(drawn).expect("every table has a row"),
            tier: tiers[tier.unwrap_or(0)],
            map: options
                .row("map", &content.map_info)?
                .or(content.map_info.ids().next())
                .expect("every table has a row"),
            stage,
            submap: options.position("submap", || {
                (1..=content.submaps_of(stage).len()).map(|number| number.to_string()).collect()
            })?,
            prowess: Prowess::of(content, content.stages[stage].expected.iter().chain(grown)),
            attempt,
            peril: options
                .position("peril", || (0..=content.highest_peril()).map(|level| level.to_string()).collect())?
                .unwrap_or(0) as i32,
        })
    }
}
