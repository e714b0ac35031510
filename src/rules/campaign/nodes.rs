//! Ruins on the world map: spawned, re-entered, cleared or expired, and spawned again.

use crate::content::Content;
use crate::rules::Point;
use crate::rules::field::Site;
use crate::rules::rng::{Purpose, SeedKey};
use crate::rules::ruin::RuinSeed;

choice!(NodeState { Spawned = "spawned", Cleared = "cleared", Expired = "expired" });

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub at: Point,
    pub ruin: RuinSeed,
    pub state: NodeState,
    /// Outings until it expires or, once it is gone, until a new ruin takes its place.
    pub outings_left: i32,
    generation: u64,
}

impl Node {
    pub(super) fn spawn(content: &Content, seed: SeedKey, site: &Site, generation: u64) -> Self {
        let mut stream = seed.stream(Purpose::Node, site.at.key(), generation);
        let archetype = stream.weighted(content.archetypes.ids().map(|id| (id, 1))).expect("every table has a row");
        let ruin = RuinSeed {
            seed: stream.seed(),
            archetype,
            tier: content.regions[site.region].tier,
            peril: 0,
            looted: Vec::new(),
        };
        Self { at: site.at, ruin, state: NodeState::Spawned, outings_left: content.settings.node_outings, generation }
    }

    pub(super) fn close(&mut self, content: &Content, state: NodeState) {
        (self.state, self.outings_left) = (state, content.settings.node_respawn_outings);
    }

    pub(super) fn age(&mut self, content: &Content, seed: SeedKey, site: &Site) {
        self.outings_left -= 1;
        match (self.outings_left, self.state) {
            (1.., _) => {}
            (_, NodeState::Spawned) => self.close(content, NodeState::Expired),
            _ => *self = Self::spawn(content, seed, site, self.generation + 1),
        }
    }
}
