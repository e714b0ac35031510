//! What can be done at the academy.

use super::Campaign;
use super::academy::Errand;
use super::play::{Departure, Move};
use crate::content::{Axis, Choice, Content, ItemKind, Name, Upgrade, UpgradeKind, Wing};
use crate::rules::action::{Action, Refusal, offered, require};
use crate::rules::items::{Packing, Stock};
use crate::rules::party::Party;
use crate::rules::{Point, Squad};

impl Campaign {
    pub(super) fn academy_candidates(&self, content: &Content, party: &Party, actions: &mut Vec<Action>) {
        actions.extend([Action::Fight].into_iter().chain(self.known_world.travels()));
        for ruin in self.open_nodes().map(|node| node.at) {
            actions.extend(
                self.support_choices(content, party, ruin).into_iter().map(|support| Action::Embark { ruin, support }),
            );
        }
        for map in content.map_info.rows() {
            actions.extend(content.tiers.rows().iter().map(|tier| Action::Raid { map: map.id, tier: tier.tier as u8 }));
        }
        actions.extend(Squad::swaps().chain([Action::Enlarge, Action::Outfit, Action::CashIn]));
        actions.extend(Axis::WORDS.iter().filter_map(|axis| Name::from(axis).ok()).map(|axis| Action::Grow { axis }));
        for hero in content.heroes.rows().iter().map(|hero| hero.id) {
            actions.push(Action::Lead { hero });
            actions.extend(party.squad.members().iter().map(|member| Action::Enlist { hero, slot: member.slot }));
        }
        actions.extend(self.shop(content).map(|item| Action::Buy { item: content.items[item].id }));
        actions.extend(self.outpost_sites().map(|site| Action::Raise { x: site.at.x, y: site.at.y }));
        for item in self.possessions(party).iter().map(|(item, _)| content.items[item].id) {
            actions.extend([Action::Sell { item }, Action::Enhance { item }, Action::Equip { item }]);
            for Point { x, y } in self.outposts.iter().map(|outpost| outpost.at) {
                actions.extend([Action::Ship { item, x, y }, Action::Retrieve { item, x, y }]);
            }
        }
        actions.push(Action::Feast);
        actions.extend(content.stages.rows().iter().map(|stage| Action::Challenge { stage: stage.stage as u8 }));
        Packing::candidates(content, &party.backpack, self.spares(content), actions);
    }

    pub(super) fn check_academy<'a>(
        &self,
        content: &'a Content,
        party: &Party,
        action: Action,
    ) -> Result<Move<'a>, Refusal> {
        let is_open = |wing| party.outing >= content.outings_before(wing);
        require(wing_of(action).is_none_or(is_open), Refusal::Shut)?;
        let departure = match action {
            Action::Fight => require(self.is_dragon_awake(content), Refusal::NotNow).map(|()| Departure::Siege)?,
            Action::Travel { x, y } => {
                require(self.known_world.can_travel_to(Point { x, y }), Refusal::NoSuchSite)?;
                Departure::Field(Point { x, y })
            }
            Action::Embark { ruin, support } => {
                let node = self.open_nodes().find(|node| node.at == ruin).ok_or(Refusal::NoSuchSite)?;
                require(self.support_choices(content, party, ruin).contains(&support), Refusal::WrongSupport)?;
                Departure::Ruin(node.clone(), support)
            }
            Action::Challenge { stage } => {
                let stage = offered(content.stages.ids(), |&id| content.stages[id].stage == i32::from(stage))?;
                require(self.has_unlocked(content, stage), Refusal::Locked)?;
                Departure::Stage(stage)
            }
            Action::Raid { map, tier } => {
                let map = content.map_info.find(&map).ok_or(Refusal::NotOffered)?;
                let tier = offered(content.tiers.ids(), |&id| content.tiers[id].tier == i32::from(tier))?;
                require(self.raid_tiers(content).contains(&tier), Refusal::Locked)?;
                Departure::Raid(map, tier)
            }
            _ => return self.check_errand(content, party, action).map(Move::Errand),
        };
        require(self.has_time_for(content, action), Refusal::TooLate).map(|()| Move::Depart(departure))
    }

    fn check_errand<'a>(&self, content: &'a Content, party: &Party, action: Action) -> Result<Errand<'a>, Refusal> {
        // The level after `level`, if the squad can pay for it.
        let next_level = |kind: UpgradeKind, level: u8| -> Result<&'a Upgrade, Refusal> {
            let upgrade = content.upgrade(kind, level + 1).ok_or(Refusal::HighestLevel)?;
            let is_stocked = upgrade.bill().all(|(item, count)| self.warehouse.count(item) >= count);
            require(is_stocked && party.gold >= upgrade.gold.into() && self.ochl >= upgrade.ochl, Refusal::CannotAfford)
                .map(|()| upgrade)
        };
        let held = |stock: &Stock, item: Name| {
            content.items.find(&item).filter(|&item| stock.count(item) > 0).ok_or(Refusal::NoSuchItem)
        };
        let outpost = |x, y| self.outpost_at(Point { x, y }).ok_or(Refusal::NoSuchSite);
        match action {
            Action::Lead { hero } => {
                let followers = party.squad.members().iter().skip(1).map(|member| member.hero);
                offered(followers, |&id| content.heroes[id].id == hero).map(Errand::Promote)
            }
            Action::Enlist { hero, slot } => {
                let hero =
                    content.heroes.find(&hero).filter(|&hero| !party.squad.has(hero)).ok_or(Refusal::NotOffered)?;
                require(party.squad.at(slot).is_some(), Refusal::BadSwap).map(|()| Errand::Enlist(hero, slot))
            }
            Action::Buy { item } => {
                let item = offered(self.shop(content), |&id| content.items[id].id == item)?;
                require(self.in_stock(content, item) != Some(0), Refusal::SoldOut)?;
                require(party.gold >= content.items[item].price.into(), Refusal::CannotAfford)
                    .map(|()| Errand::Trade(item, 1))
            }
            Action::Sell { item } => {
                let item = held(self.warehouse(), item)?;
                // There is only one of each oopart, and a slip of the finger must not lose it.
                require(content.items[item].kind != ItemKind::Oopart, Refusal::NotOffered)
                    .map(|()| Errand::Trade(item, -1))
            }
            Action::Raise { x, y } => {
                let at = Point { x, y };
                require(self.outpost_sites().any(|site| site.at == at), Refusal::NoSuchSite)?;
                let level = self.outpost_at(at).map_or(0, |outpost| outpost.level);
                next_level(UpgradeKind::Outpost, level).map(|upgrade| Errand::Raise(at, upgrade))
            }
            Action::Ship { item, x, y } => {
                let (outpost, item) = (outpost(x, y)?, held(self.warehouse(), item)?);
                let has_own_stock = !content.settings.outposts_share_warehouse;
                require(has_own_stock && content.items[item].is_gear(), Refusal::NotOffered)?;
                let capacity = content.upgrade(UpgradeKind::Outpost, outpost.level).map_or(0, |row| row.capacity);
                require(outpost.stock.total() < capacity, Refusal::NoRoom).map(|()| Errand::Ship(item, outpost.at, 1))
            }
            Action::Retrieve { item, x, y } => {
                held(&outpost(x, y)?.stock, item).map(|item| Errand::Ship(item, Point { x, y }, -1))
            }
            Action::Enhance { item } => {
                let item =
                    content.items.find(&item).filter(|&item| self.owns(party, item)).ok_or(Refusal::NoSuchItem)?;
                require(content.items[item].kind == ItemKind::Oopart, Refusal::NotOffered)?;
                next_level(UpgradeKind::Oopart, party.backpack.enhancement(item))
                    .map(|upgrade| Errand::Enhance(item, upgrade))
            }
            Action::Enlarge => next_level(UpgradeKind::Backpack, party.backpack.level()).map(Errand::Enlarge),
            Action::Feast => require(self.warehouse().count(content.settings.feast_item) > 0, Refusal::NoSuchItem)
                .map(|()| Errand::Feast),
            Action::Equip { item } => {
                let (item, mut gear) = (held(self.warehouse(), item)?, party.gear());
                gear.0[content.items[item].kind.gear_slot().ok_or(Refusal::NotOffered)?] = Some(item);
                require(gear != party.gear(), Refusal::NoChange).map(|()| Errand::Wear(gear))
            }
            Action::Outfit => {
                let gear = party.gear().best_with(content, self.warehouse());
                require(gear != party.gear(), Refusal::NoChange).map(|()| Errand::Wear(gear))
            }
            Action::CashIn => {
                let surplus = party.gear().surplus(content, self.warehouse());
                require(surplus.total() > 0, Refusal::NoSuchItem).map(|()| Errand::SellAll(surplus))
            }
            Action::Grow { axis } => {
                let axis = Axis::from_word(&axis).ok_or(Refusal::NotOffered)?;
                let step = content.growth_step(axis, self.prowess().step(axis) + 1).ok_or(Refusal::HighestLevel)?;
                let gear = party.gear();
                let equipped = gear.pieces().count() as i32 >= step.pieces && gear.matched(content) >= step.set_pieces;
                require(equipped && self.total_stars() >= step.stars, Refusal::Locked)?;
                require(party.gold >= step.gold.into() && self.ochl() >= step.ochl, Refusal::CannotAfford)
                    .map(|()| Errand::Grow(step))
            }
            Action::Swap { from, to } => party.squad.check_swap(from, to).map(|()| Errand::Swap(from, to)),
            _ => Packing::check(content, &party.backpack, self.spares(content), action).map(Errand::Pack),
        }
    }
}

/// The room in which it is done, if that is one that can be shut.
fn wing_of(action: Action) -> Option<Wing> {
    match action {
        Action::Buy { .. } => Some(Wing::Shop),
        Action::Challenge { .. } | Action::Grow { .. } => Some(Wing::Stages),
        Action::Raid { .. } | Action::Equip { .. } => Some(Wing::Raids),
        Action::Sell { .. } | Action::Enhance { .. } => Some(Wing::Warehouse),
        _ => None,
    }
}
