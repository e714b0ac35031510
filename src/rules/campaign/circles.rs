//! Magic circles: which warehouses can support a ruin.

use super::{Campaign, Outpost};
use crate::content::{Content, Perk, UpgradeKind};
use crate::rules::Point;
use crate::rules::items::Stock;
use crate::rules::party::Party;

/// A warehouse whose circle reaches a ruin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supporter<'a> {
    pub at: Point,
    /// `None` for the academy.
    pub outpost_level: Option<u8>,
    pub stock: &'a Stock,
    /// The circle is too weak to hold without a mage, and the squad has none.
    pub lacks_mage: bool,
}

impl Party {
    /// A circle's radius in thousandths of a tile: the academy's, or an outpost's of that level.
    pub fn circle_radius(&self, content: &Content, outpost_level: Option<u8>) -> i64 {
        let of_outpost = |level| content.upgrade(UpgradeKind::Outpost, level).map_or(0, |row| row.radius);
        let radius = outpost_level.map_or(content.settings.academy_radius, of_outpost) * content.settings.world_width;
        i64::from(radius) * i64::from(100 + self.total(content, Perk::Link).min(1000)) / 100
    }

    /// Whether the squad can hold a circle that needs a mage.
    pub fn can_link(&self, content: &Content) -> bool {
        self.squad.any(content, |hero| hero.links) || self.total(content, Perk::Link) > 0
    }
}

impl Campaign {
    /// Every circle that reaches a ruin, the academy's first.
    pub(in crate::rules) fn circles_over(&self, content: &Content, party: &Party, ruin: Point) -> Vec<Supporter<'_>> {
        let linked = party.can_link(content);
        let academy =
            Supporter { at: self.academy(content), outpost_level: None, stock: &self.warehouse, lacks_mage: false };
        let outposts = self.outposts.iter().map(|Outpost { at, level, stock }| {
            let needs_mage = content.upgrade(UpgradeKind::Outpost, *level).is_some_and(|row| row.needs_mage);
            let stock = if content.settings.outposts_share_warehouse { &self.warehouse } else { stock };
            Supporter { at: *at, outpost_level: Some(*level), stock, lacks_mage: needs_mage && !linked }
        });
        let reaches = |circle: &Supporter| {
            i64::from(circle.at.distance_squared(ruin)) * 1_000_000
                <= party.circle_radius(content, circle.outpost_level).pow(2)
        };
        [academy].into_iter().chain(outposts).filter(reaches).collect()
    }

    /// The choices of support for a ruin: each circle that can hold, or just `None`.
    pub(in crate::rules) fn support_choices(
        &self,
        content: &Content,
        party: &Party,
        ruin: Point,
    ) -> Vec<Option<Point>> {
        let holding: Vec<_> = self
            .circles_over(content, party, ruin)
            .iter()
            .filter(|circle| !circle.lacks_mage)
            .map(|circle| Some(circle.at))
            // Circles that share one warehouse are no choice.
            .take(if content.settings.outposts_share_warehouse { 1 } else { usize::MAX })
            .collect();
        if holding.is_empty() { vec![None] } else { holding }
    }
}
