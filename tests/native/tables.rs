use crate::support::*;

fn replaced(table: &str, csv: &str) -> Result<Content, Faults> {
    let mut tables = Tables::shipped();
    tables.replace(table, csv);
    Content::from_tables(tables)
}

#[test]
fn the_shipped_tables_have_no_warnings() {
    assert_eq!(Content::shipped().warnings(), []);
}

#[test]
fn each_broken_rule_is_named_at_its_cell() {
    for (specs, file, column, says) in [
        (&["cards.fireball.tags="][..], "cards", "tags", "0 tags"),
        (&["cards.fireball.tags=fire|ranged|area"], "cards", "tags", "3 tags"),
        (&["effects.fireball_damage.lv3=999"], "effects", "lv3", "both raises"),
        (&["cards.sunfall.passives=kindlin"], "cards", "passives", "Use `kindling`"),
        (&["cards-fireball"], "cards", "active", "not an id in cards.csv"),
        (&["cards.sunfall.passives=hex"], "cards", "passives", "passive cards"),
        (&["cards.*.weight=0"], "cards", "weight", "zero"),
        (&["spawns.*.weight=0"], "spawns", "weight", "all zero"),
        (&["spawns.plains_grass_wolf.max_level=11"], "spawns", "max_level", "outside its region"),
        (&["spawns.plains_grass_wolf.min_level=9"], "spawns", "min_level", "above the maximum"),
        (&["monsters.wolf.hp=lots"], "monsters", "hp", "not a whole number"),
        (&["monsters.wolf.hp=99999999999"], "monsters", "hp", "out of range"),
        (&["monsters.wolf.element=watr"], "monsters", "element", "Use `water`"),
        (&["monsters.wolf.hpp=1"], "monsters", "hpp", "no such column"),
        (&["monsters.wolf.color=red;top:0"], "monsters", "color", "not a colour"),
        (&["levers.sluice_keep.switch=999999999"], "levers", "switch", "out of range"),
        (&["settings-sight"], "settings", "", "missing"),
        (&["levers.sluice_drain.opens="], "levers", "closes", "strands the player"),
        (&["layers.fork.min_rooms=0"], "layers", "min_rooms", "strands the player"),
        (&["topologies.mine_pit.layers=fork|fork|fork|fork|fork|fork"], "topologies", "layers", "strand the player"),
        (&["topologies.mine_pit.layers=fork|switch"], "topologies", "layers", "a tier needs"),
        (&["effects.whetstone_power.trigger=cast"], "effects", "trigger", "always on"),
        (&["upgrades.backpack_2.width=1"], "upgrades", "width", "smaller"),
    ] {
        let faults = Content::with_edits(&edits(specs)).expect_err(specs[0]);
        let named = |fault: &Fault| {
            fault.file == format!("{file}.csv")
                && fault.column.as_deref().unwrap_or_default() == column
                && fault.to_string().contains(says)
        };
        assert!(faults.listed.iter().any(named), "{specs:?} gave:\n{faults}");
    }
}

#[test]
fn all_faults_come_together_with_their_rows() {
    let csv = shipped_csv("spawns")
        .replacen("slime,60", "slim,60", 1)
        .replace("\nplains_grass_wolf,plains_grass,wolf,30,3,7", "\n\nplains_grass_wolf,plains_grass,wolf,30,3,70");
    let faults = replaced("spawns", &csv).unwrap_err().listed;
    let found: Vec<_> = faults.iter().map(|fault| (fault.row, fault.column.as_deref())).collect();
    assert_eq!(found, [(Some(2), Some("monster")), (Some(7), Some("max_level"))]);
}

#[test]
fn unreadable_tables_are_refused_by_name() {
    let says = |table, csv: &str| replaced(table, csv).unwrap_err().to_string();
    assert!(says("monster", "id\n").contains("Use `monsters`"));
    assert!(says("spawns", "").contains("0 rows"));
    assert!(says("spawns", "id,tag\na,b").contains("column weight: the header lacks"));
    assert!(says("formations", &format!("{}front,1\n", shipped_csv("formations"))).contains("the same id"));
    assert!(says("formations", &"x".repeat(MAX_TABLE_BYTES + 1)).contains("5 MB"));
    assert!(says("formations", &format!("id,slots\n{}", "a,1\n".repeat(50_001))).contains("50,000 rows"));
}

#[test]
fn order_case_spaces_and_line_ends_change_nothing() {
    let csv = shipped_csv("monsters");
    let mut lines: Vec<String> =
        csv.lines().map(|line| line.split(',').rev().collect::<Vec<_>>().join(" , ") + ",note").collect();
    lines[1..].reverse();
    lines[0] = lines[0].to_uppercase();
    let content = replaced("monsters", &format!("\u{feff}{}\r\n\r\n", lines.join("\r\n"))).unwrap();
    assert_eq!((content.edits(), content.fingerprint()), (&[][..], Content::shipped().fingerprint()));
}

#[test]
fn the_fingerprint_covers_rules_and_nothing_else() {
    let changes = |spec| content(&[spec]).fingerprint() != Content::shipped().fingerprint();
    for rule in ["monsters.wolf.hp=81", "settings.sight.value=6", "spawns-plains_grass_bee"] {
        assert!(changes(rule), "{rule}");
    }
    for other in
        ["monsters.wolf.name_ko=이리", "monsters.wolf.icon=fox-head", "bots.expert.greed=1", "monsters.wolf.aim=FRONT"]
    {
        assert!(!changes(other), "{other}");
    }
}

#[test]
fn an_unused_row_shifts_no_run() {
    let row = ["hp=1", "attack=1", "defense=1", "growth=1", "element=none", "name_ko=가", "name_en=A"]
        .map(|cell| format!("monsters.aardvark.{cell}"));
    let specs: Vec<&str> = ["monsters+aardvark"].into_iter().chain(row.iter().map(String::as_str)).collect();
    let [shipped, added] = [Content::shipped(), content(&specs)]
        .map(|content| finished(&content, "seed=3", &bot(&content, "expert")).0.game().digest());
    assert_eq!(shipped, added);
}

#[test]
fn a_pack_that_was_checked_reads_the_same_without_the_check() {
    let section = |sheet: &Sheet| format!("{}\n{}", sheet.schema.name, shipped_csv(sheet.schema.name));
    let pack = Tables::shipped().sheets().iter().map(section).collect::<Vec<_>>().join("\u{c}");
    let both = [Editions::unpack(&pack, |_| None).unwrap(), Editions::unpack_checked(&pack, |_| None)];
    let [checked, trusted] =
        both.map(|editions| finished(editions.newest(), "seed=1", &Bot::best(editions.newest())).0.link());
    assert_eq!(checked, trusted);
}
