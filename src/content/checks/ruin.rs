use super::{Checker, is_distinct};
use crate::content::*;
use std::collections::BTreeSet;

const MAX_ROWS: usize = 200;

pub(super) fn check(checker: &mut Checker) {
    let content = checker.content;
    checker.require_distinct(content.tiers.rows(), "tier", |row| row.tier);
    checker.require_rows_at_most(content.gimmicks.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.levers.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.topologies.rows(), MAX_ROWS);
    for layer in content.layers.rows() {
        checker.require_range(layer, "min_rooms", layer.min_rooms, layer.max_rooms);
        checker.require(
            layer.min_rooms > 0,
            layer,
            "min_rooms",
            "an empty column strands the player",
            "Use at least 1",
        );
        checker.require(
            !layer.only(|_| false),
            layer,
            "combat",
            "the weights are all zero",
            "Give a room type a weight",
        );
        let kinds = layer.weights().iter().filter(|&&(_, weight)| weight > 0).count() as i32;
        let can_differ = !layer.distinct || layer.combat + layer.elite > 0 || kinds >= layer.max_rooms;
        checker.require(can_differ, layer, "distinct", "it has more rooms than kinds", "Give another kind a weight");
        let alone = layer.only(|kind| kind == RoomKind::Switch) && layer.max_rooms == 1 && layer.chance == 100;
        let fix = "Give it one room, a chance of 100 and no other weights";
        checker.require(!layer.is_switch() || alone, layer, "switch", "a route could miss this switch", fix);
    }
    for span in content.spans.rows() {
        let plain = !span.rooms.is_empty() && span.rooms.iter().all(|&layer| !content.layers[layer].is_switch());
        checker.require(plain, span, "rooms", "a span is one or more rooms, none a switch", "List other layers");
    }
    for (id, gimmick) in content.gimmicks.iter().take(MAX_ROWS) {
        check_gimmick(checker, id, gimmick);
    }
    checker.require_rows_at_most(content.events.rows(), MAX_ROWS);
    for (id, event) in content.events.iter().take(MAX_ROWS) {
        let options = content.event_options.rows().iter().filter(|option| option.event == id).count();
        let message = format!("the event has {options} options");
        checker.require((1..=3).contains(&options), event, "id", &message, "Give it one to three in event_options.csv");
    }
    for (id, archetype) in content.archetypes.iter() {
        checker.require(!archetype.chimeras.is_empty(), archetype, "chimeras", "the list is empty", "Name a monster");
        checker.require(!archetype.elites.is_empty(), archetype, "elites", "the list is empty", "Name a monster");
        let laid_out = content.topologies.rows().iter().take(MAX_ROWS).any(|topology| topology.archetype == id);
        checker.require(laid_out, archetype, "id", "the archetype has no topology", "Add one to topologies.csv");
    }
    for topology in content.topologies.rows().iter().take(MAX_ROWS) {
        check_topology(checker, topology);
    }
}

fn switch_count(content: &Content, gimmick: Id<Gimmick>) -> i32 {
    content.levers.rows().iter().filter(|lever| lever.gimmick == gimmick).map(|lever| lever.switch).max().unwrap_or(0)
}

/// Follows every combination of levers, and requires that each leaves a way on.
fn check_gimmick(checker: &mut Checker, id: Id<Gimmick>, gimmick: &Gimmick) {
    let content = checker.content;
    let fits = (1..=MAX_RUIN_LANES).contains(&gimmick.spans.len()) && is_distinct(&gimmick.spans);
    checker.require(fits, gimmick, "spans", "the spans do not fit the map", "List one to four, once each");
    if !fits {
        return;
    }
    let bits = |spans: &[Id<Branch>]| -> u8 {
        gimmick.spans.iter().enumerate().filter(|(_, span)| spans.contains(span)).map(|(bit, _)| 1 << bit).sum()
    };
    let at_entry: Vec<Id<Branch>> =
        gimmick.spans.iter().copied().filter(|&span| content.spans[span].state == EdgeState::Open).collect();
    let mut outcomes = BTreeSet::from([bits(&at_entry)]);
    let last = switch_count(content, id).max(1);
    for switch in 1..=last {
        let levers: Vec<&Lever> =
            content.levers.rows().iter().filter(|lever| lever.gimmick == id && lever.switch == switch).collect();
        let message = format!("switch {switch} has no lever, which strands the player");
        checker.require(!levers.is_empty(), gimmick, "id", &message, "Add one to levers.csv");
        let mut next = BTreeSet::new();
        for lever in levers {
            let touched = [lever.opens.as_slice(), &lever.closes].concat();
            let own = is_distinct(&touched) && touched.iter().all(|span| gimmick.spans.contains(span));
            checker.require(
                own,
                lever,
                "opens",
                "a span is repeated, or is not this gimmick's",
                "List its spans once each",
            );
            let after: Vec<u8> =
                outcomes.iter().map(|open| (open | bits(&lever.opens)) & !bits(&lever.closes)).collect();
            let message = "this choice can leave every span shut, which strands the player";
            checker.require(
                switch < last || !after.contains(&0),
                lever,
                "closes",
                message,
                "Open a span, or close fewer",
            );
            next.extend(after);
        }
        outcomes = next;
    }
}

fn check_topology(checker: &mut Checker, topology: &Topology) {
    let content = checker.content;
    let gimmick = content.archetypes[topology.archetype].gimmick;
    let layers = || topology.layers.iter().map(|&layer| &content.layers[layer]);
    let mut require =
        |holds: bool, message: String, fix: &str| checker.require(holds, topology, "layers", &message, fix);

    let (found, needed) = (layers().filter(|layer| layer.is_switch()).count(), switch_count(content, gimmick));
    let message = format!("it has {found} switches and its gimmick has {needed}, which can strand the player");
    require(found as i32 == needed, message, "Add or remove a switch layer");

    let spans = &content.gimmicks[gimmick].spans;
    let columns =
        2 + topology.layers.len() + spans.iter().map(|&span| content.spans[span].rooms.len()).max().unwrap_or(0);
    let message = format!("with entry, spans and boss it has {columns} columns, and {MAX_RUIN_COLUMNS} fit a phone");
    require(columns <= MAX_RUIN_COLUMNS, message, "Remove a layer");

    // The generator meets a tier's minimum by turning columns that may hold fights into columns that do.
    let sure = 1 + layers().filter(|layer| layer.chance == 100 && layer.combat + layer.elite > 0).count() as i32;
    let needed = content.tiers.rows().iter().map(|tier| tier.min_fights).max().unwrap_or(0);
    let message = format!("it can promise {sure} fights on every route, and a tier needs {needed}");
    require(sure >= needed, message, "Add a layer with fights, or lower min_fights in tiers.csv");
}
