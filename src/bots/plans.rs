//! The outings that the academy lays out, with their danger; and which of them a bot takes.

use super::advice::{Adviser, frontier};
use super::{Orders, Pursuit, best};
use crate::content::{BotProfile, Choice, Content, Id, Region, Tier};
use crate::rules::campaign::{Node, Venture, days_for};
use crate::rules::field::{Site, SiteKind};
use crate::rules::stage::Prowess;
use crate::rules::{Action, Point, Stream};

choice!(Danger { Low = "low", Fair = "fair", High = "high", Deadly = "deadly" });

/// The entry of a policy list for the fortress that comes after `conquests`. The last entry stands for any later.
fn for_fortress(list: &[i32], conquests: i32) -> i32 {
    list.get(conquests as usize).or(list.last()).copied().unwrap_or(0)
}

impl Danger {
    /// `percent` is the squad's strength beside what the place was made for.
    fn at(content: &Content, percent: i64) -> Self {
        let short = content.policy.danger_percents.iter().filter(|&&least| percent < least.into()).count();
        Self::ALL[short.min(Self::ALL.len() - 1)]
    }
}

impl Adviser<'_> {
    /// The field's is for the player to find out.
    pub fn danger(&self, departure: Action) -> Option<Danger> {
        let Self { content, campaign, .. } = *self;
        match departure {
            Action::Embark { ruin, .. } => Some(self.danger_at(&content.tiers[campaign.node_at(ruin)?.ruin.tier])),
            Action::Raid { tier, .. } => {
                content.tiers.rows().iter().find(|row| row.tier == i32::from(tier)).map(|tier| self.danger_at(tier))
            }
            Action::Challenge { stage } => {
                let stage = content.stages.rows().iter().find(|row| row.stage == i32::from(stage))?;
                let (own, expected) = (campaign.prowess(), Prowess::of(content, &stage.expected));
                let share = |of: fn(Prowess, &Content) -> i64| 100 * of(own, content) / of(expected, content).max(1);
                Some(Danger::at(content, share(Prowess::dps).min(share(Prowess::hp))))
            }
            _ => None,
        }
    }

    fn danger_at(&self, tier: &Tier) -> Danger {
        let heroes = || self.view.squad.members().iter().map(|member| &self.content.heroes[member.hero]);
        let hp = |level: i32| heroes().map(|hero| i64::from(hero.hp + level * hero.hp_growth / 100)).sum::<i64>();
        Danger::at(self.content, 100 * hp(self.view.squad.level()) / hp(tier.squad_level).max(1))
    }

    /// Whether the squad is ready for a ruin, and has not outgrown it.
    pub(super) fn suits(&self, node: &Node) -> bool {
        let tier = &self.content.tiers[node.ruin.tier];
        self.danger_at(tier) <= Danger::Fair
            && self.view.squad.level() - tier.squad_level <= self.content.policy.outgrown
    }

    /// One outing of each kind that can be made now. Once the dragon is awake, only the siege can.
    pub fn plans(&self) -> Vec<Action> {
        let all = [Some(self.field_trip()), self.expedition(), self.raid(), self.stage(), Some(Action::Fight)];
        all.into_iter().flatten().filter(|plan| self.is_legal(plan)).collect()
    }

    /// The frontier region, or the furthest one known short of it.
    pub(super) fn base(&self) -> Option<&Site> {
        let Self { view, content, campaign } = *self;
        let limit = content.regions[frontier(content, campaign.known_world(), view.squad.level())].difficulty;
        let centres =
            campaign.known_world().sites().filter(|site| matches!(site.kind, SiteKind::Academy | SiteKind::Waystone));
        let difficulty = |region: Id<Region>| content.regions[region].difficulty;
        centres
            .filter(|site| difficulty(site.region) <= limit && campaign.known_world().can_travel_to(site.at))
            .max_by_key(|site| difficulty(site.region))
    }

    /// From that region's centre, unless an outpost there gives a better start.
    fn field_trip(&self) -> Action {
        let Self { content, campaign, .. } = *self;
        let outposts =
            campaign.outpost_sites().filter(|site| self.base().is_some_and(|base| base.region == site.region));
        let best = outposts.chain(self.base()).max_by_key(|site| campaign.picks_from(content, site.at));
        let Point { x, y } = best.map_or(campaign.academy(content), |site| site.at);
        Action::Travel { x, y }
    }

    /// How well a tier fits: the highest that the squad is ready for, or else the lowest.
    fn fit(&self, tier: Id<Tier>) -> i32 {
        let tier = &self.content.tiers[tier];
        if self.danger_at(tier) <= Danger::Fair { tier.tier } else { -tier.tier }
    }

    fn expedition(&self) -> Option<Action> {
        let embark = |node: &Node| Action::Embark { ruin: node.at, support: self.view.support_choices(node.at)[0] };
        let reachable = self.campaign.open_nodes().filter(|node| self.is_legal(&embark(node)));
        let merit =
            |node: &&Node| (self.fit(node.ruin.tier), -days_for(self.content, embark(node)), -node.outings_left);
        reachable.max_by_key(merit).map(embark)
    }

    fn raid(&self) -> Option<Action> {
        let tier = self.campaign.raid_tiers(self.content).into_iter().max_by_key(|&tier| self.fit(tier))?;
        Some(Action::Raid { map: self.content.map_info.rows()[0].id, tier: self.content.tiers[tier].tier as u8 })
    }

    /// The first that is not cleared, or else the first with a star to win.
    fn stage(&self) -> Option<Action> {
        let stages = self.content.stages_in_order();
        let under = |stars| stages.iter().find(|&&stage| self.campaign.stars(stage) < stars);
        under(1).or(under(3)).map(|&stage| Action::Challenge { stage: self.content.stages[stage].stage as u8 })
    }

    /// A bot's next move: the chores, then what it can buy, then the outing that is worth most for its days.
    pub(super) fn decide(&self, profile: &BotProfile, orders: &Orders, stream: &mut Stream) -> Option<Action> {
        let wanted = |action: &Action| !orders.rules_out(*action);
        if let Some(errand) = self.chores().chain(self.purchases()).find(wanted) {
            return Some(errand);
        }
        let lapse = if self.view.days_left().is_some() { profile.lapse } else { 0 };
        let plan = best(self.plans().into_iter().filter(wanted), lapse, stream, |&plan| self.worth_of(plan).into())?;
        Some(self.growth_for(plan).next().unwrap_or(plan))
    }

    /// A kind of outing is worth less each time that it has been made since the last fortress fell.
    fn worth_of(&self, plan: Action) -> i32 {
        let Self { content, campaign, .. } = *self;
        let (policy, days) = (&content.policy, days_for(content, plan));
        let (pursuit, worth, is_ready) = match plan {
            Action::Embark { ruin, .. } => {
                (Pursuit::Ruins, policy.ruin_worth, campaign.node_at(ruin).is_some_and(|node| self.suits(node)))
            }
            Action::Raid { .. } => (Pursuit::Raids, policy.raid_worth, self.danger(plan) <= Some(Danger::Fair)),
            Action::Challenge { .. } => {
                let is_ready = self.danger(plan) <= Some(Danger::High) || self.growth_for(plan).next().is_some();
                (Pursuit::Stages, policy.stage_worth, is_ready)
            }
            _ => return policy.least_worth,
        };
        let chronicle = campaign.chronicle(content);
        let lately = chronicle.iter().rev().take_while(|deed| !matches!(deed.venture, Venture::Conquest(_)));
        let repeats = lately.filter(|deed| Pursuit::of_deed(deed.venture) == Some(pursuit)).count() as i32;
        let has_begun = campaign.known_world().conquests() > 0;
        if has_begun && is_ready && self.spare_days().is_none_or(|spare| days <= spare) {
            worth / (1 + repeats) / days.max(1)
        } else {
            0
        }
    }

    /// What is left before the next fortress is due, less what the field needs for it.
    fn spare_days(&self) -> Option<i32> {
        let Self { view, content, campaign } = *self;
        let (policy, conquests) = (&content.policy, campaign.known_world().conquests());
        let due = content.settings.waking_day * for_fortress(&policy.due_percents, conquests) / 100;
        view.days_left().map(|_| due - campaign.day(content) - for_fortress(&policy.reserved_days, conquests))
    }
}
