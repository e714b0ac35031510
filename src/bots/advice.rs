//! The academy's advice: the chores, which it does, and the purchases that are worth a look.

use crate::content::{Axis, Choice, Content, EffectSetId, Id, ItemKind, Name, Region, UpgradeKind};
use crate::rules::campaign::Campaign;
use crate::rules::field::{KnownWorld, SiteKind};
use crate::rules::items::{Backpack, Provenance, Spare};
use crate::rules::stage::Prowess;
use crate::rules::{Action, Point, Prompt, View};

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

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    pub(super) view: View<'a>,
    pub(super) content: &'a Content,
    pub(super) campaign: &'a Campaign,
}

impl<'a> Adviser<'a> {
    /// There is one only at the academy.
    pub fn of(view: View<'a>) -> Option<Self> {
        let campaign = view.campaign().filter(|_| matches!(view.prompt, Prompt::Academy))?;
        Some(Self { view, content: view.content, campaign })
    }

    pub(super) fn is_legal(&self, action: &Action) -> bool {
        self.view.allows(*action).is_ok()
    }

    /// What gives nothing up, in the order to do it. One may lead to another.
    pub fn chores(&self) -> impl Iterator<Item = Action> {
        let has_use = |chore: &Action| {
            *chore != Action::Tidy || self.tidy_worth(self.view.spares()) > worth(self.content, self.view.backpack)
        };
        [Action::Outfit, Action::CashIn, Action::Feast, Action::Tidy]
            .into_iter()
            .filter(move |chore| self.is_legal(chore) && has_use(chore))
    }

    /// What the squad can pay for and would gain by, the surest first. They compete for the same gold.
    pub(super) fn purchases(&self) -> impl Iterator<Item = Action> {
        let Self { view, content, .. } = *self;
        let enhancements =
            view.backpack.packed().iter().map(|packed| Action::Enhance { item: content.items[packed.item].id });
        ([Action::Enlarge].into_iter().chain(enhancements))
            .chain(std::iter::once_with(|| self.artefact()).flatten())
            .chain(std::iter::once_with(|| self.outpost_work()).flatten())
            .chain(std::iter::once_with(|| self.forward_base()).flatten())
            .filter(|action| self.is_legal(action))
    }

    /// The purchases, and the growth that the stage on offer expects.
    pub fn suggestions(&self) -> Vec<Action> {
        self.purchases().chain(self.plans().into_iter().flat_map(|plan| self.growth_for(plan))).collect()
    }

    /// The growth that a stage expects, as far as the squad lacks it and can pay.
    pub(super) fn growth_for(&self, challenge: Action) -> impl Iterator<Item = Action> {
        let stage =
            self.content.stages.rows().iter().find(|row| challenge == Action::Challenge { stage: row.stage as u8 });
        let expected = stage.map_or(Prowess::default(), |stage| Prowess::of(self.content, &stage.expected));
        let lagging = Axis::ALL.iter().filter(move |&&axis| self.campaign.prowess().step(axis) < expected.step(axis));
        let steps = lagging.filter_map(|axis| Name::from(axis.word()).ok()).map(|axis| Action::Grow { axis });
        steps.filter(|action| self.is_legal(action))
    }

    fn tidy_worth(&self, spares: impl Iterator<Item = Spare>) -> i32 {
        worth(self.content, &self.view.backpack.tidied(self.content, spares))
    }

    /// The affordable artefact, not yet owned, that most improves the backpack.
    fn artefact(&self) -> Option<Action> {
        let Self { view, content, campaign } = *self;
        let (owned, spares): (_, Vec<Spare>) = (view.possessions(), view.spares().collect());
        let present = worth(content, view.backpack).max(self.tidy_worth(spares.iter().copied()));
        let wanted = campaign.shop(content).filter(|&item| {
            let row = &content.items[item];
            row.kind == ItemKind::Artefact && owned.count(item) == 0 && self.is_legal(&Action::Buy { item: row.id })
        });
        let worth_with = |item| self.tidy_worth(spares.iter().copied().chain([(item, Provenance::Home)]));
        let (gain, item) = wanted.map(|item| (worth_with(item) - present, item)).max()?;
        (gain >= content.policy.purchase_gain).then(|| Action::Buy { item: content.items[item].id })
    }

    /// Raising an outpost that would then support a suitable ruin that nothing does; and stocking one that supports a ruin.
    fn outpost_work(&self) -> Vec<Action> {
        let Self { view, content, campaign } = *self;
        let has_time = view.days_left().is_none_or(|days| days >= content.settings.ruin_days);
        let unsupported = campaign
            .open_nodes()
            .filter(|node| has_time && self.suits(node) && view.support_choices(node.at) == [None]);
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

    /// Raising an outpost of the region that the next outing in the field starts in, if that gives it more cards.
    fn forward_base(&self) -> Option<Action> {
        let (Self { content, campaign, .. }, base) = (*self, self.base()?);
        let level = |at| campaign.outpost_at(at).map_or(0, |outpost| outpost.level);
        let sites = campaign.outpost_sites().filter(|site| site.region == base.region).map(|site| site.at);
        let at @ Point { x, y } = sites.max_by_key(|&at| (level(at), -at.distance_squared(base.at)))?;
        let gives_more = content.upgrade(UpgradeKind::Outpost, level(at) + 1)?.picks > campaign.picks_from(content, at);
        // What is left of the first region is soon behind the squad.
        (gives_more && !campaign.is_dragon_awake(content) && base.kind != SiteKind::Academy)
            .then_some(Action::Raise { x, y })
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
}
