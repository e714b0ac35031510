//! The next sensible thing to do at the academy. The page offers it as one button, and bots follow it.

use crate::content::{Axis, Choice, Content, EffectSetId, Id, ItemKind, Name, Region, UpgradeKind};
use crate::rules::campaign::Campaign;
use crate::rules::field::{KnownWorld, SiteKind};
use crate::rules::items::{Backpack, Provenance, Spare};
use crate::rules::stage::Prowess;
use crate::rules::{Action, Outcome, Point, Prompt, View};

/// The region to work on: the first one unconquered or, if the squad is too weak for that, the one before.
pub fn frontier(content: &Content, known_world: &KnownWorld, level: i32) -> Id<Region> {
    let regions = content.regions_in_order();
    let next = regions.iter().position(|&region| !known_world.is_conquered(region)).unwrap_or(regions.len() - 1);
    let ready = level + content.policy.head_start >= content.regions[regions[next]].min_level;
    regions[if ready { next } else { next.saturating_sub(1) }]
}

/// The level from which a region's fortress is worth trying.
pub fn fortress_level(content: &Content, region: &Region) -> i32 {
    region.boss_level - content.policy.fortress_head_start
}

/// A rough measure of a backpack: its items' grades, and their levels.
fn worth(content: &Content, backpack: &Backpack) -> i32 {
    let one = |&effect_set| match effect_set {
        EffectSetId::Item(item, level) => {
            i32::from(level) + content.policy.item_grade_worth * content.items[item].grade
        }
        _ => 0,
    };
    backpack.effect_sets().iter().map(one).sum()
}

/// Raids and stages are among the advice only with `side_outings`.
pub fn advice(view: View, side_outings: bool) -> Option<Action> {
    advice_on(view, side_outings, true)
}

pub(super) fn advice_on(view: View, side_outings: bool, backpack: bool) -> Option<Action> {
    let campaign = view.campaign().filter(|_| matches!(view.prompt, Prompt::Academy))?;
    Adviser { view, content: view.content, campaign }.next(side_outings, backpack)
}

struct Adviser<'a> {
    view: View<'a>,
    content: &'a Content,
    campaign: &'a Campaign,
}

impl Adviser<'_> {
    fn next(&self, side_outings: bool, backpack: bool) -> Option<Action> {
        let Self { view, content, .. } = *self;
        let legal = |action: &Action| view.allows(*action).is_ok();
        let enhancements =
            view.backpack.packed().iter().map(|packed| Action::Enhance { item: content.items[packed.item].id });
        ([Action::Outfit, Action::CashIn, Action::Feast, Action::Enlarge].into_iter().chain(enhancements).find(legal))
            .or_else(|| backpack.then(|| self.repacking())?)
            .or_else(|| self.outpost_work().into_iter().find(legal))
            .or_else(|| side_outings.then(|| self.side_outings().into_iter().find(legal))?)
            .or_else(|| self.expedition())
            .or_else(|| self.field_trip())
    }

    /// A purchase, or else tidying, if that makes the backpack worth more.
    fn repacking(&self) -> Option<Action> {
        let Self { view, content, .. } = *self;
        let spares: Vec<Spare> = view.spares().collect();
        let (present, tidy) = (worth(content, view.backpack), self.tidy_worth(spares.iter().copied()));
        self.purchase(&spares, present.max(tidy)).or((tidy > present).then_some(Action::Tidy))
    }

    fn tidy_worth(&self, spares: impl Iterator<Item = Spare>) -> i32 {
        worth(self.content, &self.view.backpack.tidied(self.content, spares))
    }

    /// The affordable artefact, not yet owned, that most improves the backpack.
    fn purchase(&self, spares: &[Spare], present: i32) -> Option<Action> {
        let Self { view, content, campaign } = *self;
        let owned = view.possessions();
        let wanted = campaign.shop(content).filter(|&item| {
            let row = &content.items[item];
            row.kind == ItemKind::Artefact && owned.count(item) == 0 && i64::from(row.price) <= view.gold()
        });
        let worth_with = |item| self.tidy_worth(spares.iter().copied().chain([(item, Provenance::Home)]));
        let (gain, item) = wanted.map(|item| (worth_with(item) - present, item)).max()?;
        (gain >= content.policy.purchase_gain).then(|| Action::Buy { item: content.items[item].id })
    }

    /// Raising an outpost that would then support an open ruin that nothing does; and stocking one that supports a ruin.
    fn outpost_work(&self) -> Vec<Action> {
        let Self { view, content, campaign } = *self;
        let unsupported = campaign.open_nodes().filter(|node| view.support_choices(node.at) == [None]);
        let nearest = unsupported.filter_map(|node| {
            let sites = campaign.outpost_sites().filter(|site| self.could_support(site.at, node.at));
            sites.map(|site| (site.at.distance_squared(node.at), site.at)).min()
        });
        let mut work: Vec<Action> = nearest.map(|(_, Point { x, y })| Action::Raise { x, y }).collect();
        let spare = view.spares().map(|(item, _)| &content.items[item]).max_by_key(|item| item.grade);
        let is_in_use = |at| campaign.open_nodes().any(|node| view.support_choices(node.at)[0] == Some(at));
        for outpost in campaign.outposts() {
            if outpost.stock.total() < content.settings.summon_offers && is_in_use(outpost.at) {
                work.extend(spare.map(|item| Action::Ship { item: item.id, x: outpost.at.x, y: outpost.at.y }));
            }
        }
        work
    }

    /// Whether the squad can pay for every level that the outpost needs to reach the ruin, and to hold with this squad.
    fn could_support(&self, site: Point, ruin: Point) -> bool {
        let Self { view, content, campaign } = *self;
        let (mut gold, mut ochl, mut stock) = (view.gold(), campaign.ochl(), campaign.warehouse().clone());
        let first = campaign.outpost_at(site).map_or(0, |outpost| outpost.level) + 1;
        for row in (first..=u8::MAX).map_while(|level| content.upgrade(UpgradeKind::Outpost, level)) {
            (gold, ochl) = (gold - i64::from(row.gold), ochl - row.ochl);
            if gold < 0 || ochl < 0 || row.bill().any(|(item, count)| stock.count(item) < count) {
                return false;
            }
            stock.extend(row.bill().map(|(item, count)| (item, -count)));
            let radius = view.circle_radius(Some(row.level as u8));
            let reaches = i64::from(site.distance_squared(ruin)) * 1_000_000 <= radius.pow(2);
            if reaches && (!row.needs_mage || view.can_link()) {
                return true;
            }
        }
        false
    }

    /// A raid and a try at a stage for each fortress taken, and before the stage whatever growth it expects.
    fn side_outings(&self) -> Vec<Action> {
        let Self { view, content, campaign } = *self;
        let (due, mut actions) = (campaign.known_world().conquests(), Vec::new());
        let suited = campaign
            .raid_tiers(content)
            .into_iter()
            .map(|id| &content.tiers[id])
            .rfind(|tier| tier.squad_level <= view.squad.level());
        let raid = suited.map(|tier| Action::Raid { map: content.map_info.rows()[0].id, tier: tier.tier as u8 });
        actions.extend(raid.filter(|_| campaign.raids() < due));
        let tries: u32 = campaign.attempts();
        let uncleared = content.stages_in_order().into_iter().find(|&stage| campaign.stars(stage) == 0);
        if let Some(stage) = uncleared.filter(|_| (tries as i32) < due).map(|stage| &content.stages[stage]) {
            let expected = Prowess::of(content, &stage.expected);
            let lagging = Axis::ALL.iter().filter(|&&axis| campaign.prowess().step(axis) < expected.step(axis));
            actions.extend(lagging.filter_map(|axis| Name::from(axis.word()).ok()).map(|axis| Action::Grow { axis }));
            actions.push(Action::Challenge { stage: stage.stage as u8 });
        }
        actions
    }

    /// A ruin that suits the squad's level, unless the last outing was a ruin that went badly.
    fn expedition(&self) -> Option<Action> {
        let Self { view, content, campaign } = *self;
        if matches!(campaign.last_ruin(), Some(Outcome::Lost | Outcome::Left)) {
            return None;
        }
        let suited = campaign.open_nodes().filter(|node| {
            (0..=content.policy.outgrown).contains(&(view.squad.level() - content.tiers[node.ruin.tier].squad_level))
        });
        let ruin = suited.min_by_key(|node| node.outings_left)?.at;
        Some(Action::Embark { ruin, support: view.support_choices(ruin)[0] })
    }

    /// The centre of the frontier region, or of the furthest one known short of it.
    fn field_trip(&self) -> Option<Action> {
        let Self { view, content, campaign } = *self;
        let limit = content.regions[frontier(content, campaign.known_world(), view.squad.level())].difficulty;
        let centres =
            campaign.known_world().sites().filter(|site| matches!(site.kind, SiteKind::Academy | SiteKind::Waystone));
        let difficulty = |region: Id<Region>| content.regions[region].difficulty;
        let best = centres
            .filter(|site| difficulty(site.region) <= limit && campaign.known_world().can_travel_to(site.at))
            .max_by_key(|site| difficulty(site.region));
        let Point { x, y } = best.map_or(campaign.academy(content), |site| site.at);
        Some(Action::Travel { x, y })
    }
}
