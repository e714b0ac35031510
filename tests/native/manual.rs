//! `docs/columns.md` is written from the sheets' declarations and the guide. `./dev docs` writes it again.

use crate::support::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/columns.md");
/// What comes before this is written by hand.
const MARK: &str = "<!-- ./dev docs writes the rest. -->\n";

fn grouped(number: i32) -> String {
    let digits: Vec<char> = number.unsigned_abs().to_string().chars().collect();
    let groups: Vec<String> = digits.rchunks(3).rev().map(|group| group.iter().collect()).collect();
    format!("{}{}", if number < 0 { "−" } else { "" }, groups.join(","))
}

fn takes(column: &Column) -> String {
    let one = match column.kind {
        Kind::Number { min, max } => format!("{} to {}", grouped(min), grouped(max)),
        Kind::Choice(["yes", "no"]) => "`yes` or `no`".into(),
        Kind::Choice(words) => format!("One of `{}`", words.join("`, `")),
        Kind::Ref(sheet) => format!("An id in [{sheet}](#{sheet})"),
        Kind::Word => "A word".into(),
        Kind::Text => "Text".into(),
        Kind::Icon => "An icon".into(),
        Kind::Figure => "A figure".into(),
        Kind::Color => "A colour".into(),
    };
    match (column.arity, column.default) {
        (Arity::One, "") => one,
        (Arity::Optional, _) => one + ", or blank",
        (Arity::List, _) => one + " (list)",
        (Arity::One, default) => format!("{one}; default `{default}`"),
    }
}

fn section(sheet: &Sheet) -> String {
    let Schema { name, key, own_columns, settings, named, .. } = *sheet.schema;
    let meaning = |column: &str| Guide::shipped().explain(name, column).unwrap().en;
    let row =
        |name: &str, takes: &str, meaning: &str| format!("| `{name}` | {takes} | {} |\n", meaning.replace('|', "\\|"));
    let title = format!("\n## `{name}`\n\n{}\n\n", meaning(""));
    if settings.is_empty() {
        let shared =
            if named { format!("Besides `{key}`, `name_ko` and `name_en`:") } else { format!("Besides `{key}`:") };
        let rows: String =
            own_columns.iter().map(|column| row(column.name, &takes(column), &meaning(column.name))).collect();
        return format!("{title}{shared}\n\n| Column | Takes | Meaning |\n|---|---|---|\n{rows}");
    }
    let setting = |column: &Column| {
        let cells = &sheet.rows
            [sheet.position(column.name).unwrap_or_else(|| panic!("{name}.csv lacks {}", column.name))]
        .cells;
        row(column.name, &takes(column), &format!("{}.", cells[2]))
    };
    let rows: String = settings.iter().map(setting).collect();
    format!(
        "{title}Its columns are `id`, `value`, `name_ko` and `name_en`.\n\n| Row | Takes | Meaning |\n|---|---|---|\n{rows}"
    )
}

#[test]
fn the_manual_of_columns_is_up_to_date() {
    let (old, tables) = (std::fs::read_to_string(PATH).unwrap(), Tables::shipped());
    let (preface, _) = old.split_once(MARK).unwrap();
    let new = format!("{preface}{MARK}{}", tables.sheets().iter().map(section).collect::<String>());
    for name in tables.sheets().iter().map(|sheet| sheet.schema.name) {
        assert!(preface.contains(&format!("[{name}](#{name})")), "the index lacks {name}");
    }
    if std::env::var_os("RUINSEED_WRITE_DOCS").is_some() {
        return std::fs::write(PATH, new).unwrap();
    }
    assert!(old == new, "docs/columns.md is out of date; run ./dev docs");
}
