//! What lasts between outings.

use super::chronicle::Deed;
use super::nodes::{Node, NodeState};
use crate::content::*;
use crate::rules::Point;
use crate::rules::digest::{Digest, Record};
use crate::rules::field::{KnownWorld, Site, SiteKind};
use crate::rules::items::{Backpack, Provenance, Spare, Stock};
use crate::rules::party::Party;
use crate::rules::rng::SeedKey;
use crate::rules::stage::Prowess;
use crate::rules::trip::Trip;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outpost {
    pub at: Point,
    pub level: u8,
    pub stock: Stock,
}

#[derive(Clone, Debug)]
pub struct Campaign {
    pub(super) known_world: KnownWorld,
    pub(super) warehouse: Stock,
    pub(super) ochl: i32,
    pub(super) nodes: Vec<Node>,
    pub(super) outposts: Vec<Outpost>,
    pub(super) merit: i32,
    pub(super) prowess: Prowess,
    /// What the shop has sold.
    pub(super) bought: Stock,
    /// For each stage, its best stars and its attempts.
    pub(super) records: Vec<(u8, u32)>,
    /// The active that the leader takes on the next outing.
    pub(super) starter: Id<Card>,
    /// `None` at the academy.
    pub(super) away: Option<Away>,
    /// Of the outings that have come home.
    pub(super) deeds: Vec<Deed>,
    pub(super) is_over: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Away {
    pub trip: Trip,
    /// The backpack as it left home, which is how it comes back.
    pub backpack: Backpack,
    /// Where the ruin stands, if it is to one.
    pub node: Option<Point>,
    /// What it costs, short of a wipe.
    pub days: i32,
}

impl Campaign {
    pub(in crate::rules) fn new(content: &Content, seed: SeedKey) -> Self {
        let mut known_world = KnownWorld::new(content, seed);
        known_world.look_around(known_world.world().centre(content.settings.start_region), content.settings.sight);
        let mut campaign = Self {
            known_world,
            warehouse: content.settings.start_items.iter().copied().collect(),
            ochl: 0,
            nodes: Vec::new(),
            outposts: Vec::new(),
            merit: 0,
            prowess: Prowess::default(),
            bought: Stock::default(),
            records: vec![(0, 0); content.stages.rows().len()],
            starter: content.heroes.rows()[0].starters[0],
            away: None,
            deeds: Vec::new(),
            is_over: false,
        };
        campaign.chart_new_ruins(content, seed);
        campaign
    }

    pub(super) fn chart_new_ruins(&mut self, content: &Content, seed: SeedKey) {
        for site in self.known_world.sites().filter(|site| site.kind == SiteKind::Ruin) {
            if self.nodes.iter().all(|node| node.at != site.at) {
                self.nodes.push(Node::spawn(content, seed, site, 0));
            }
        }
    }

    pub fn known_world(&self) -> &KnownWorld {
        &self.known_world
    }

    pub fn academy(&self, content: &Content) -> Point {
        self.known_world.world().centre(content.settings.start_region)
    }

    pub fn warehouse(&self) -> &Stock {
        &self.warehouse
    }

    pub fn ochl(&self) -> i32 {
        self.ochl
    }

    /// Earned by conquering fortresses, clearing ruins and earning stars. It sets the rank.
    pub fn merit(&self) -> i32 {
        self.merit
    }

    pub fn prowess(&self) -> Prowess {
        self.prowess
    }

    pub(in crate::rules) fn trip(&self) -> Option<&Trip> {
        self.away.as_ref().map(|away| &away.trip)
    }

    /// The warehouse's gear.
    pub(in crate::rules) fn spares<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Spare> + 'a {
        self.warehouse.spares(content, Provenance::Home)
    }

    /// Every item owned, wherever it is kept.
    pub(in crate::rules) fn possessions(&self, party: &Party) -> Stock {
        let mut all: Stock = party.backpack.packed().iter().map(|packed| packed.item).collect();
        all.extend(self.warehouse.iter().chain(self.outposts.iter().flat_map(|outpost| outpost.stock.iter())));
        all
    }

    /// Whether it is among the `possessions`.
    pub(super) fn owns(&self, party: &Party, item: Id<Item>) -> bool {
        let mut stocks = [&self.warehouse].into_iter().chain(self.outposts.iter().map(|outpost| &outpost.stock));
        party.backpack.packed().iter().any(|packed| packed.item == item) || stocks.any(|stock| stock.count(item) > 0)
    }

    /// The tiers at which a raid can be made: the first, and one more for each fortress taken.
    pub fn raid_tiers(&self, content: &Content) -> Vec<Id<Tier>> {
        content.tiers_in_order().into_iter().take(1 + self.known_world.conquests() as usize).collect()
    }

    pub fn stars(&self, stage: Id<Stage>) -> u8 {
        self.records[stage.index()].0
    }

    pub fn total_stars(&self) -> i32 {
        self.records.iter().map(|&(stars, _)| i32::from(stars)).sum()
    }

    /// A stage opens once the one before it is cleared.
    pub fn has_unlocked(&self, content: &Content, stage: Id<Stage>) -> bool {
        content
            .stages_in_order()
            .into_iter()
            .take_while(|&earlier| earlier != stage)
            .all(|earlier| self.stars(earlier) > 0)
    }

    /// The traits that three-star stages have given.
    pub fn traits<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<Trait>> + 'a {
        content.stages.iter().filter(|&(id, _)| self.stars(id) == 3).filter_map(|(_, stage)| stage.reward_trait)
    }

    pub fn starter(&self) -> Id<Card> {
        self.starter
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn node_at(&self, at: Point) -> Option<&Node> {
        self.nodes.iter().find(|node| node.at == at)
    }

    /// The ruin that the squad is in.
    pub fn present_node(&self) -> Option<&Node> {
        self.node_at(self.away.as_ref()?.node?)
    }

    pub fn open_nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.state == NodeState::Spawned)
    }

    pub fn outposts(&self) -> &[Outpost] {
        &self.outposts
    }

    pub fn outpost_at(&self, at: Point) -> Option<&Outpost> {
        self.outposts.iter().find(|outpost| outpost.at == at)
    }

    /// The cards that an outing in the field begins with, if it sets out from here.
    pub fn picks_from(&self, content: &Content, site: Point) -> i32 {
        let level = self.outpost_at(site).and_then(|outpost| content.upgrade(UpgradeKind::Outpost, outpost.level));
        level.map_or(0, |level| level.picks)
    }

    pub fn outpost_sites(&self) -> impl Iterator<Item = &Site> {
        self.known_world.sites().filter(|site| site.kind == SiteKind::Outpost)
    }

    /// The shop's stock at the squad's rank.
    pub fn shop<'a>(&self, content: &'a Content) -> impl Iterator<Item = Id<Item>> + use<'a> {
        let rank = content.rank_at(self.merit).rank;
        content
            .items
            .iter()
            .filter(move |(_, item)| item.shop_rank.is_some_and(|needed| needed <= rank))
            .map(|(id, _)| id)
    }

    /// How many the shop has left, if it can run out.
    pub fn in_stock(&self, content: &Content, item: Id<Item>) -> Option<i32> {
        content.items[item].shop_stock.map(|stock| stock - self.bought.count(item))
    }

    pub(in crate::rules) fn record(&self, content: &Content, party: &Party, digest: &mut Digest) {
        digest.record(Record::Resources, "campaign", &[self.ochl.into(), self.merit.into()]);
        digest.record(
            Record::Resources,
            "growth",
            &self.prowess.rows(content).map(|row| row.step.into()).collect::<Vec<_>>(),
        );
        party.gear().pieces().for_each(|piece| digest.record(Record::Packed, &content.items[piece].id, &[]));
        if let Some(days) = self.days_left(content) {
            digest.record(Record::Resources, "days", &[days.into()]);
        }
        self.warehouse.record(content, digest);
        for Outpost { at, level, stock } in &self.outposts {
            digest.record(Record::Outpost, "", &[at.x.into(), at.y.into(), (*level).into()]);
            stock.record(content, digest);
        }
    }
}
