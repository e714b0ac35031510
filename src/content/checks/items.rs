use super::{Checker, combat::check_owner, is_distinct};
use crate::content::*;

/// Every listing of actions at the academy tries every item.
const MAX_ITEMS: usize = 500;
const MAX_HARVEST: usize = 200;

pub(super) fn check(checker: &mut Checker) {
    let content = checker.content;
    checker.require_rows_at_most(content.items.rows(), MAX_ITEMS);
    checker.require_rows_at_most(content.harvest.rows(), MAX_HARVEST);
    for item in content.items.rows() {
        let worn = item.kind.gear_slot().is_some();
        checker.require(worn || item.set.is_none(), item, "set", "only equipment belongs to a set", "Clear the cell");
        if item.is_gear() || worn {
            check_owner(checker, item, &item.effects, item.period_ms);
        } else {
            let inert = item.effects.is_empty() && item.boosts.is_empty();
            checker.require(
                inert,
                item,
                "effects",
                "materials and goods do nothing in a fight",
                "Clear `effects` and `boosts`",
            );
        }
        let fits = item.family.is_some() == (item.kind == ItemKind::Artefact);
        checker.require(fits, item, "family", "an artefact, and nothing else, has a family", "Fill or clear the cell");
    }
    let gear = |items: &[Id<Item>]| items.iter().all(|&item| content.items[item].is_gear());
    let (message, fix) =
        ("the list holds something that cannot lie in the backpack", "List only artefacts and ooparts");
    for tier in content.tiers.rows() {
        checker.require(gear(&tier.backpack), tier, "backpack", message, fix);
        checker.require(gear(&tier.stock), tier, "stock", message, fix);
        let known = content.upgrade(UpgradeKind::Backpack, tier.backpack_level as u8).is_some();
        checker.require(
            known,
            tier,
            "backpack_level",
            "upgrades.csv has no backpack of this level",
            "Use a lower level",
        );
    }
    for archetype in content.archetypes.rows() {
        checker.require(!archetype.rewards.is_empty(), archetype, "rewards", "the boss has no reward", "Name an item");
    }
    for harvest in content.harvest.rows() {
        let yields = |kind: &RoomKind| kind.is_fight() || *kind == RoomKind::Treasure;
        let fits = !harvest.rooms.is_empty() && harvest.rooms.iter().all(yields);
        checker.require(
            fits,
            harvest,
            "rooms",
            "only fights and treasure rooms yield harvest",
            "List combat, elite, boss or treasure",
        );
    }
    let material = |item| content.items[item].kind == ItemKind::Material;
    checker.require_setting(material(content.settings.camp_item), "camp_item", "it is not a material", "Name one");
    checker.require_setting(material(content.settings.feast_item), "feast_item", "it is not a material", "Name one");
    check_upgrades(checker);

    checker.require_distinct(content.halls.rows(), "room", |row| row.room);
    let ranks = content.ranks.rows();
    checker.require_distinct(ranks, "rank", |row| row.rank);
    checker.require(ranks.iter().any(|row| row.merit == 0), &ranks[0], "merit", "no rank starts at 0 merit", "Add one");
}

fn check_upgrades(checker: &mut Checker) {
    let content = checker.content;
    let rows = content.upgrades.rows();
    checker.require_distinct(rows, "level", |row| (row.kind, row.level));
    let packs = content.upgrade(UpgradeKind::Backpack, 1).is_some();
    checker.require(packs, &rows[0], "kind", "there is no backpack of level 1", "Add one");
    for row in rows.iter().take(3 * usize::from(MAX_LEVEL)) {
        let paired = row.materials.len() == row.counts.len() && is_distinct(&row.materials);
        checker.require(
            paired,
            row,
            "counts",
            "materials and counts do not pair up",
            "List each material once, with a count",
        );
        let before = content.upgrade(row.kind, row.level as u8 - 1);
        let first = if row.kind == UpgradeKind::Oopart { 2 } else { 1 };
        checker.require(
            before.is_some() || row.level == first,
            row,
            "level",
            "the level before it is missing",
            "Number the levels in order",
        );
        if row.kind == UpgradeKind::Backpack {
            let (width, height) = before.map_or((1, 1), |before| (before.width, before.height));
            let grows = row.width >= width && row.height >= height;
            checker.require(
                grows,
                row,
                "width",
                "the grid is empty, or smaller than the level before",
                "Make it larger",
            );
        }
    }
}
