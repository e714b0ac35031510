//! Sheets as studios keep them: read as their author sees them, or refused with the cause.

use crate::support::*;

/// The edits that the file makes, or its faults; and its warnings.
fn read(file: &str, bytes: &[u8]) -> (Result<Vec<Edit>, String>, Vec<String>) {
    read_onto(Import::onto(Tables::shipped()), file, bytes)
}

fn read_onto(mut import: Import, file: &str, bytes: &[u8]) -> (Result<Vec<Edit>, String>, Vec<String>) {
    import.read(file, bytes);
    let (content, warnings) = import.check(true);
    let edits = content.map(|content| content.edits().to_vec()).map_err(|faults| faults.to_string());
    (edits, warnings.listed.iter().map(ToString::to_string).collect())
}

/// The samples were saved from the first release, whose monsters had other colours.
fn sample(path: &str) -> (Result<Vec<Edit>, String>, Vec<String>) {
    let bytes = std::fs::read(format!("{}/tests/native/fixtures/sheets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let first = Import::onto_edition(Editions::shipped().get(1).unwrap().unwrap());
    let (edits, warnings) = read_onto(first, path.rsplit('/').next().unwrap(), &bytes);
    let is_colour = |edit: &Edit| matches!(edit, Edit::Set { column, .. } if column == "color");
    (edits.map(|edits| edits.into_iter().filter(|edit| !is_colour(edit)).collect()), warnings)
}

fn monsters(change: impl Fn(String) -> String) -> (Result<Vec<Edit>, String>, Vec<String>) {
    read("monsters.csv", change(shipped_csv("monsters")).as_bytes())
}

#[track_caller]
fn assert_one_warning((edits, warnings): (Result<Vec<Edit>, String>, Vec<String>), says: &str) -> Vec<Edit> {
    assert!(matches!(&warnings[..], [only] if only.contains(says)), "{says}: {warnings:?} {edits:?}");
    edits.unwrap()
}

#[test]
fn every_merged_cell_has_the_value_shown() {
    assert_eq!(sample("merged-cells/monsters.xlsx"), (Ok(Vec::new()), Vec::new()));
}

#[test]
fn rows_that_are_not_data_are_skipped_with_one_warning() {
    for path in [
        "type-row/monsters.csv",
        "korean-row/monsters.csv",
        "commented-out-row/monsters.csv",
        "heading-and-strike.xlsx",
    ] {
        assert_eq!(assert_one_warning(sample(path), "not data"), [], "{path}");
    }
    let header = shipped_csv("monsters").lines().next().unwrap().to_owned();
    for row in [
        "// old",
        "#wolf2,80,12,5,30,none,늑대,Wolf",
        "Bosses",
        "보스",
        "Total,9000,700,300",
        "c,cs,cs,s,s",
        "id,1~100000,0~10000,0~10000",
        &header,
    ] {
        let skipped = monsters(|csv| csv.replacen("\nwolf,", &format!("\n{row}\nwolf,"), 1));
        assert_eq!(assert_one_warning(skipped, "skipped: 3"), [], "{row}");
    }
}

#[test]
fn a_faulty_row_is_never_taken_for_a_remark() {
    for row in ["new wolf,80,12,5,30,none,늑대,Wolf", ",80,12,5,30", "unfinished", "dire_wolf,many,12"] {
        let last = format!("row {}", shipped_csv("monsters").lines().count() + 1);
        assert!(monsters(|csv| format!("{csv}{row}\n")).0.unwrap_err().contains(&last), "{row}");
    }
}

#[test]
fn a_refusal_names_the_true_cause_and_place() {
    let refusals = [
        (
            sample("formula-no-value/monsters.xlsx"),
            "monsters.xlsx, sheet monsters, row 2 (slime), column period_ms: the cell holds a formula",
        ),
        (
            sample("wrong-header/monsters.xlsx"),
            "sheet Sheet1, row 1: the header names no column of `monsters`: it begins `아이디`",
        ),
        (monsters(|csv| csv.replacen(",Wolf,", ",\"Wolf,", 1)), "row 3: the quote that opens `\"Wolf` is never closed"),
        (
            monsters(|csv| csv.replacen(",Wolf,", ",\"Wolf,", 1).replacen(",Goblin,", ",\"Goblin\",", 1)),
            "row 3: the quote",
        ),
        (
            monsters(|csv| csv.replacen(",Slime,", ",\"Green\nslime\",", 1).replacen("\nwolf,80", "\nwolf,x", 1)),
            "row 3 (wolf), column hp",
        ),
        (monsters(|csv| csv.replacen("wolf-head", "wolf-haed", 1)), "there is no icon `wolf-haed`. Use `wolf-head`"),
    ];
    for ((edits, _), says) in refusals {
        let faults = edits.unwrap_err();
        assert!(faults.contains(says) && faults.lines().count() == 1, "{says}: {faults}");
    }
    let faults = sample("faulty.xlsx").0.unwrap_err();
    assert!(
        faults.contains("faulty.xlsx, sheet monsters, row 3 (wolf), column hp") && faults.contains("gives #REF!"),
        "{faults}"
    );
}

#[test]
fn what_a_file_would_lose_unseen_is_warned_of() {
    assert_eq!(
        assert_one_warning(sample("notes-sheet/balance.xlsx"), "sheet monsters 설명: the sheet is no table"),
        []
    );
    assert_one_warning(
        monsters(|csv| csv.replace(|letter: char| !letter.is_ascii(), "?")),
        "an encoding that lacks it",
    );
    let without_abilities =
        |csv: String| csv.lines().map(|line| format!("{}\n", line.rsplit_once(',').unwrap().0)).collect();
    let able = Content::shipped().monsters.rows().iter().filter(|row| !row.abilities.is_empty()).count();
    assert_eq!(assert_one_warning(monsters(without_abilities), "column abilities: the header lacks").len(), able);
    assert_one_warning(monsters(|csv| csv.replacen("wolf-head", "acorn", 1)), "does not hold the icon `acorn`");
}

#[test]
fn an_unknown_icon_does_not_refuse_a_link() {
    let run = start(&content(&["monsters.wolf.icon=no-such-icon"]), "seed=1");
    assert!(Link::parse(&run.summary().link).unwrap().open(&mut Silence).is_ok());
}

#[test]
fn an_unknown_figure_is_refused_only_where_no_build_could_draw_it() {
    let misspelt = shipped_csv("monsters").replacen("wolf-head,wolf,", "wolf-head,wolff,", 1);
    let says = "has no figure `wolff`. Use `wolf`";
    assert_eq!(assert_one_warning(read("monsters.csv", misspelt.as_bytes()), says).len(), 1);

    let mut in_lab = Import::onto(Tables::shipped());
    in_lab.read("monsters.csv", misspelt.as_bytes());
    assert!(in_lab.check(false).0.is_err_and(|faults| faults.to_string().contains(says)));

    let run = start(&content(&["monsters.wolf.figure=wolff"]), "seed=1");
    assert!(Link::parse(&run.summary().link).unwrap().open(&mut Silence).is_ok());
}

#[test]
fn a_table_with_no_figure_column_keeps_its_figures() {
    for table in ["heroes", "monsters", "foes"] {
        let file = format!("{table}.csv");
        let first_release = std::fs::read(format!("{}/editions/1/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let (edits, warnings) = read(&file, &first_release);
        let is_figure = |edit: &Edit| matches!(edit, Edit::Set { column, .. } if column.as_str() == "figure");
        assert!(!edits.unwrap().iter().any(is_figure), "{table}");
        assert!(!warnings.concat().contains("figure"), "{warnings:?}");
    }
    let cleared = monsters(|csv| csv.replacen("wolf-head,wolf,", "wolf-head,,", 1));
    assert_eq!(cleared.0.unwrap().len(), 1, "a blank cell still means none");
}

#[test]
fn faults_beyond_those_listed_are_counted() {
    let rows: String = (0..5000).map(|number| format!("m{number},x,1,1,1,none,가,A\n")).collect();
    assert!(monsters(|csv| csv + &rows).0.unwrap_err().ends_with("…and 4500 more"));
}

#[test]
fn excel_reads_every_shipped_table_as_utf_8() {
    for folder in ["data", "data/guide"] {
        let files = std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
            .map(|file| file.unwrap().path());
        for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "csv")) {
            assert!(std::fs::read_to_string(&path).unwrap().starts_with('\u{feff}'), "{path:?} has no byte order mark");
        }
    }
}
