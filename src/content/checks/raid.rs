use super::Checker;
use crate::content::*;

const MIN_EXITS: usize = 4;
/// Every step of a raid moves every monster, and every lookup of pins reads them all.
const MAX_MAPS: usize = 9;
const MAX_ROWS: usize = 400;
const MAX_PINS: usize = 1500;
/// A linked group fights all together, on one grid.
const GRID_SLOTS: usize = 9;

pub(super) fn check(checker: &mut Checker) {
    let (content, errors) = (checker.content, checker.findings.errors.len());
    checker.require_rows_at_most(content.map_info.rows(), MAX_MAPS);
    checker.require_rows_at_most(content.map_modules.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.monster_groups.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.chest_groups.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.item_groups.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.zones.rows(), MAX_ROWS);
    checker.require_rows_at_most(content.map_terrain.rows(), MAX_PINS);
    checker.require_rows_at_most(content.pins.rows(), MAX_PINS);
    if checker.findings.errors.len() > errors {
        return;
    }
    check_groups(checker);
    check_quotas(checker);
    content.map_modules.rows().iter().for_each(|module| check_module(checker, module));
    content.map_info.ids().for_each(|map| check_map(checker, map));
    for pin in content.pins.rows() {
        let (known, sheet) = match pin.kind {
            PinKind::Player | PinKind::Escape => (content.map_modules.get(&pin.owner).is_some(), MapModule::SHEET),
            PinKind::Monster | PinKind::Route => {
                (content.monster_groups.get(&pin.owner).is_some(), MonsterGroup::SHEET)
            }
            PinKind::Item => (content.item_groups.get(&pin.owner).is_some(), ItemGroup::SHEET),
            PinKind::Chest => (content.chest_groups.get(&pin.owner).is_some(), ChestGroup::SHEET),
        };
        checker.require(known, pin, "owner", &format!("`{}` is not an id in {sheet}.csv", pin.owner), "Name one");
    }
}

fn check_groups(checker: &mut Checker) {
    let content = checker.content;
    let require_pins = |checker: &mut Checker, holds: bool, sheet: &str, id: &str, column: &str, message: String| {
        if !holds {
            checker.findings.errors.push(checker.fault(sheet, id, column, &message, "Change the count, or pins.csv"));
        }
    };
    for group in content.monster_groups.rows() {
        check_group_id(checker, group, "mg_");
        for (column, name, count) in [("count2", group.name2, group.count2), ("count3", group.name3, group.count3)] {
            checker.require(
                name.is_some() == (count > 0),
                group,
                column,
                "a slot needs both a name and a count",
                "Give both or neither",
            );
        }
        let (count, pins) = (group.members().count(), content.pins_of(group.id, PinKind::Monster).count());
        let message = format!("the counts add up to {count}, but the group has {pins} pins");
        require_pins(checker, count == pins, MonsterGroup::SHEET, &group.id, "count1", message);
        checker.require(count <= GRID_SLOTS, group, "count1", "the group has over 9 monsters", "Split it");
    }
    for group in content.chest_groups.rows() {
        check_group_id(checker, group, "cg_");
        check_queries(checker, group, group.rule());
        let pins = content.pins_of(group.id, PinKind::Chest).count();
        let message = format!("the count is {}, but the group has {pins} pins", group.count);
        require_pins(checker, group.count as usize == pins, ChestGroup::SHEET, &group.id, "count", message);
    }
    for group in content.item_groups.rows() {
        check_group_id(checker, group, "ig_");
        check_queries(checker, group, group.rule());
        let placed = content.pins_of(group.id, PinKind::Item).next().is_some();
        checker.require(placed, group, "groupID", "the group has no pins", "Add some to pins.csv");
    }
}

fn check_group_id<T: Row>(checker: &mut Checker, group: &T, prefix: &str) {
    let (content, id) = (checker.content, *group.id());
    let digits = id
        .strip_prefix(prefix)
        .filter(|digits| digits.len() == 4 && digits.bytes().all(|digit| digit.is_ascii_digit()));
    let fix = format!("Write it as {prefix}, then the stage, the area and a two-digit serial: {prefix}1101");
    checker.require(digits.is_some(), group, "groupID", "the group id is malformed", &fix);
    let listings = content
        .map_modules
        .rows()
        .iter()
        .flat_map(|module| module.groups(content).filter(|&listed| listed == id).map(move |_| module));
    let owners: Vec<&MapModule> = listings.collect();
    checker.require(owners.len() <= 1, group, "groupID", "modules list the group more than once", "List it once");
    checker.advise(!owners.is_empty(), group, "groupID", "no module lists the group", "List it in map_modules.csv");
    if let Some((digits, module)) = digits.zip(owners.first()) {
        let stage = content.map_info[module.map].stage;
        let message = format!("the group id is malformed: its map's stage is {stage}");
        checker.require(digits[..1] == stage.to_string(), group, "groupID", &message, &fix);
    }
}

fn check_queries<T: Row>(checker: &mut Checker, group: &T, rule: DropRule) {
    let items = checker.content.items.rows();
    for (query, (tags, column)) in rule.queries.iter().zip(DropRule::QUERY_COLUMNS).enumerate() {
        for tag in *tags {
            let matched =
                items.iter().any(|item| DropRule::query_for(item.kind) == query && item.loot_tags.contains(tag));
            let message = format!("the query `{tag}` matches no item of this kind");
            checker.require(matched, group, column, &message, "Use a tag from the loot_tags of items.csv");
        }
    }
}

fn check_quotas(checker: &mut Checker) {
    let content = checker.content;
    checker.require_distinct(content.zones.rows(), "Type", |quota| (quota.zone, quota.kind));
    for (id, quota) in content.zones.iter() {
        checker.require(
            quota.min <= quota.max,
            quota,
            "Min",
            &format!("Min {} is above Max {}", quota.min, quota.max),
            "Swap them",
        );
        for (map, row) in content.map_info.iter() {
            let sites = content.modules_of(map).filter(|(_, module)| module.site == Some(id)).count() as i32;
            let message = format!("{} has only {sites} sites of this type", row.id);
            checker.require(sites == 0 || sites >= quota.max, quota, "Max", &message, "Lower it, or place more sites");
        }
    }
}

fn check_module(checker: &mut Checker, module: &MapModule) {
    let (content, map) = (checker.content, &checker.content.map_info[module.map]);
    let mut require =
        |holds: bool, column: &str, message: &str, fix: &str| checker.require(holds, module, column, message, fix);
    require(
        module.x + module.width <= map.width && module.y + module.height <= map.height,
        "x",
        "the module is off the map",
        "Move or shrink it",
    );
    let [monsters, items, chests] = [module.monster_groups.len(), module.item_groups.len(), module.chest_groups.len()];
    let foreign = match module.kind {
        ModuleType::Main | ModuleType::Sub => 0,
        ModuleType::Monster => items + chests,
        ModuleType::Item => monsters + chests,
        ModuleType::Chest => monsters + items,
        ModuleType::Escape => monsters + items + chests,
    };
    require(foreign == 0, "moduleType1", "a module of this type cannot hold those groups", "Make it Main or Sub");
    let pins = |kind| content.pins_of(module.id, kind).count();
    let exits = usize::from(module.kind == ModuleType::Escape);
    require(
        pins(PinKind::Escape) == exits,
        "moduleType1",
        "an Escape module, and no other, has one escape pin",
        "Change pins.csv",
    );
    let is_start = pins(PinKind::Player) > 0;
    let corners = [(module.x, module.y), (module.x + module.width - 1, module.y + module.height - 1)];
    let holds_it = |main: &MapModule| {
        main.kind == ModuleType::Main && corners.iter().all(|&(x, y)| main.distance_squared(x, y) == 0)
    };
    let nested = content.modules_of(module.map).any(|(_, main)| holds_it(main));
    require(
        module.kind != ModuleType::Sub || is_start || nested,
        "x",
        "a Sub module lies inside a Main one, unless it is the start",
        "Move it",
    );
    if let Some(quota) = module.site {
        let patrols = module
            .monster_groups
            .iter()
            .any(|&group| content.pins_of(content.monster_groups[group].id, PinKind::Route).next().is_some());
        let fits = match content.zones[quota].kind {
            SiteType::Move => module.kind == ModuleType::Sub,
            SiteType::Monster => module.kind == ModuleType::Monster && !patrols,
            SiteType::Patrol => module.kind == ModuleType::Monster && patrols,
            SiteType::Chest => module.kind == ModuleType::Chest,
            SiteType::Item => module.kind == ModuleType::Item,
        };
        require(
            fits && !is_start,
            "site",
            "the module is not of this site's type",
            "Move takes Sub, and Patrol a Monster module with a route",
        );
    }
}

fn check_map(checker: &mut Checker, id: Id<MapInfo>) {
    let (content, map, board) = (checker.content, &checker.content.map_info[id], Board::new(checker.content, id));
    let owners: Vec<Name> =
        content.modules_of(id).flat_map(|(_, module)| module.groups(content).chain([module.id])).collect();
    let pins: Vec<&Pin> = content.pins.rows().iter().filter(|pin| owners.contains(&pin.owner)).collect();
    let of_kind = |kind| pins.iter().filter(move |pin| pin.kind == kind);
    let exits = of_kind(PinKind::Escape).count();
    checker.require(
        exits >= MIN_EXITS,
        map,
        "id",
        &format!("the map has too few exits: {exits}"),
        "Give it at least four Escape modules",
    );
    let Some(start) = of_kind(PinKind::Player).next() else {
        return checker.require(false, map, "id", "the map has no start", "Give one of its modules a player pin");
    };
    let reachable =
        board.tile(start.x, start.y).map(|tile| board.reachable_from(tile)).filter(|reached| reached.contains(&true));
    for (index, &pin) in pins.iter().enumerate() {
        let tile = board.tile(pin.x, pin.y);
        checker.require(
            tile.is_some(),
            pin,
            "x",
            &format!("the pin is off the map, which is {} by {}", map.width, map.height),
            "Move it",
        );
        // With the start itself misplaced, only that is worth saying.
        let reached = tile.is_none_or(|tile| reachable.as_ref().map_or(pin.id != start.id, |reached| reached[tile]));
        checker.require(
            reached,
            pin,
            "x",
            "the pin is unreachable from the start",
            "Move it, or clear a way in map_terrain.csv",
        );
        let shares = |other: &&Pin| (other.x, other.y) == (pin.x, pin.y) && other.kind != PinKind::Route;
        checker.require(
            pin.kind == PinKind::Route || !pins[..index].iter().any(shares),
            pin,
            "x",
            "another pin is on this tile",
            "Move one",
        );
    }
    let clearance = content.settings.start_clearance;
    for &start in of_kind(PinKind::Player) {
        for (_, main) in content.modules_of(id).filter(|(_, module)| module.kind == ModuleType::Main) {
            let message = format!("the start is too near the main module {}: under {clearance} tiles", main.id);
            checker.require(
                main.distance_squared(start.x, start.y) >= clearance.pow(2),
                start,
                "x",
                &message,
                "Move it away",
            );
        }
        let distances = || of_kind(PinKind::Escape).map(|exit| (exit.x - start.x).pow(2) + (exit.y - start.y).pow(2));
        checker.require(
            exits < MIN_EXITS || distances().min() < distances().max(),
            start,
            "x",
            "every exit is the nearest",
            "Move one",
        );
    }
}
