//! What the campaign has done, for the ending to retell and for bots to plan by.

use super::Campaign;
use super::progress::Away;
use crate::content::{Archetype, Content, Id, MapInfo, Region, Stage, Tier};
use crate::rules::field::SiteKind;
use crate::rules::trip::Place;
use crate::rules::{Outcome, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venture {
    /// A walk that ended in this region, with no fortress taken or with a wipe.
    Field(Id<Region>),
    Conquest(Id<Region>),
    Ruin(Id<Archetype>, Id<Tier>),
    Raid(Id<MapInfo>, Id<Tier>),
    /// With the stars won.
    Stage(Id<Stage>, u8),
    Siege,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub day: i32,
    pub venture: Venture,
    /// Raids and stages are off the map.
    pub at: Option<Point>,
    pub outcome: Outcome,
}

impl Campaign {
    /// In order, up to the last outing that is over.
    pub fn chronicle(&self, content: &Content) -> Vec<Deed> {
        let latest = self.away.iter().flat_map(|away| self.deeds_of(content, away));
        self.deeds.iter().copied().chain(latest).collect()
    }

    fn deeds_of(&self, content: &Content, away: &Away) -> Vec<Deed> {
        let Some(haul) = &away.trip.haul else { return Vec::new() };
        let deed = |venture, at| Deed { day: self.day(content), venture, at, outcome: haul.outcome };
        vec![match &away.trip.place {
            Place::Field(field) => {
                let world = field.known_world();
                let conquest = |&(region, day): &(Id<Region>, u64)| {
                    let fortress = world.sites().find(|site| (site.kind, site.region) == (SiteKind::Fortress, region));
                    let at = fortress.map(|site| site.at);
                    Deed { day: day as i32, venture: Venture::Conquest(region), at, outcome: Outcome::Won }
                };
                let mut deeds: Vec<Deed> =
                    world.conquered().iter().skip(self.known_world.conquered().len()).map(conquest).collect();
                if deeds.is_empty() || haul.outcome == Outcome::Lost {
                    deeds.push(deed(Venture::Field(field.region(content)), Some(field.at())));
                }
                return deeds;
            }
            Place::Ruin(ruin) => deed(Venture::Ruin(ruin.archetype(), ruin.tier()), away.node),
            Place::Raid(raid) => deed(Venture::Raid(raid.map(), raid.tier()), None),
            Place::Stage(run) => deed(Venture::Stage(run.stage(), haul.stage.map_or(0, |result| result.stars)), None),
            Place::Siege(_) => deed(Venture::Siege, Some(self.academy(content))),
        }]
    }
}
