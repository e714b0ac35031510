//! What is counted over raids.

use super::counts::{Share, median, merge_maps};
use crate::content::{Choice, Content, Name};
use crate::rules::Haul;
use crate::rules::raid::{Raid, RaidEnd};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaidStats {
    ends: BTreeMap<RaidEnd, u64>,
    /// Gold and sale value, for each extraction.
    value: Share,
    seconds: BTreeMap<u32, u64>,
    exits: BTreeMap<Name, u64>,
}

#[derive(Debug, Serialize)]
pub struct RaidMeasures {
    /// Runs by how they ended.
    pub raid_ends: BTreeMap<&'static str, u64>,
    /// The gold, and what the items would sell for, of the hauls that got out.
    pub mean_haul_value: f64,
    pub median_raid_seconds: u32,
    /// Runs by their active exit.
    pub exits: BTreeMap<Name, u64>,
}

impl RaidStats {
    pub fn count(&mut self, content: &Content, raid: &Raid, haul: &Haul) {
        haul.raid.into_iter().for_each(|end| *self.ends.entry(end).or_default() += 1);
        *self.exits.entry(content.map_modules[raid.way_out().module].id).or_default() += 1;
        if haul.raid == Some(RaidEnd::Extracted) {
            self.value.merge(Share { hits: (haul.gold + haul.items.value(content)) as u64, of: 1 });
            *self.seconds.entry(raid.elapsed() / 1000).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: Self) {
        merge_maps(&mut self.ends, other.ends, |sum, count| *sum += count);
        merge_maps(&mut self.seconds, other.seconds, |sum, count| *sum += count);
        merge_maps(&mut self.exits, other.exits, |sum, count| *sum += count);
        self.value.merge(other.value);
    }

    pub fn measures(&self) -> RaidMeasures {
        RaidMeasures {
            raid_ends: self.ends.iter().map(|(end, &count)| (end.word(), count)).collect(),
            mean_haul_value: self.value.rate(),
            median_raid_seconds: median(&self.seconds),
            exits: self.exits.clone(),
        }
    }
}
