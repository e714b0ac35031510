use super::{Checker, is_distinct};

const MAX_ROWS: usize = 200;

pub(super) fn check(checker: &mut Checker) {
    let content = checker.content;
    checker.require_rows_at_most(content.packs.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.prizes.rows(), MAX_ROWS);
    for pack in content.packs.rows().iter().take(MAX_ROWS) {
        checker.require(!pack.members.is_empty(), pack, "members", "the list is empty", "Name a monster");
        let is_placed = pack.slots.len() == pack.members.len() && is_distinct(&pack.slots);
        checker.require(is_placed, pack, "slots", "not every member has a slot of its own", "List one slot for each");
        let is_borne = !pack.trick_slots.is_empty()
            && is_distinct(&pack.trick_slots)
            && pack.trick_slots.iter().all(|slot| pack.slots.contains(slot));
        checker.require(
            is_borne,
            pack,
            "trick_slots",
            "these are not members' slots",
            "List some of `slots`, once each",
        );
    }
    for prize in content.prizes.rows() {
        let gives = prize.picks + prize.chests + prize.artefacts + prize.more_ochl + prize.more_harvest > 0;
        checker.require(gives, prize, "picks", "the prize gives nothing", "Fill in what it gives");
        let leans = prize.tag.is_some() == (prize.lean_percent > 100) && (prize.tag.is_none() || prize.picks > 0);
        checker.require(
            leans,
            prize,
            "tag",
            "a tag goes with a pick and a `lean_percent`",
            "Give all three, or no tag",
        );
        checker.advise(
            prize.combat_weight + prize.elite_weight > 0,
            prize,
            "combat_weight",
            "no door has it",
            "Give it a weight",
        );
    }
    checker.require_distinct(content.perils.rows(), "level", |row| row.level);
    for peril in content.perils.rows() {
        let follows = peril.level <= content.highest_peril();
        checker.require(follows, peril, "level", "a level below it is missing", "Number the levels from 1");
    }
}
