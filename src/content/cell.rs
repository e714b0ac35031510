//! One cell: its canonical spelling, and what can be wrong with it.

use super::fault::{excerpt, suggest};
use super::schema::{Arity, Column, Kind};
use super::{Name, Tables, as_spreadsheet_text};

const MAX_LIST: usize = 32;
const MAX_TEXT: usize = 400;

/// The one spelling of a value, so that `Water` and ` water` are no edit and hash alike.
pub fn canonical(column: &Column, raw: &str) -> String {
    let raw = if raw.trim().is_empty() { column.default } else { raw.trim() };
    let one = |value: &str| match column.kind {
        Kind::Text => {
            let guarded = value.strip_prefix('\'').filter(|rest| as_spreadsheet_text(rest) == value);
            guarded.unwrap_or(value).to_owned()
        }
        Kind::Number { .. } => value.parse::<i64>().map_or_else(|_| value.to_owned(), |number| number.to_string()),
        Kind::Choice(["yes", "no"]) if value.eq_ignore_ascii_case("true") => "yes".into(),
        Kind::Choice(["yes", "no"]) if value.eq_ignore_ascii_case("false") => "no".into(),
        _ => value.to_lowercase(),
    };
    match column.arity {
        Arity::List => {
            raw.split('|').map(str::trim).filter(|part| !part.is_empty()).map(one).collect::<Vec<_>>().join("|")
        }
        _ => one(raw),
    }
}

pub fn parse_id(raw: &str) -> Option<Name> {
    let id = raw.trim().to_ascii_lowercase();
    let well_formed = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    Name::from(&id).ok().filter(|_| well_formed)
}

/// The first value of a canonical cell that its column does not take.
pub fn first_unfit<'a>(column: &Column, cell: &'a str, tables: &Tables) -> Option<&'a str> {
    match column.arity {
        _ if cell.is_empty() => column.is_required().then_some(cell),
        Arity::List if cell.split('|').count() > MAX_LIST => Some(cell),
        Arity::List => cell.split('|').find(|value| !fits(column.kind, value, tables)),
        _ => (!fits(column.kind, cell, tables)).then_some(cell),
    }
}

pub fn force_into_range(column: &Column, cell: &mut String) {
    if let (Kind::Number { min, max }, false) = (column.kind, cell.is_empty()) {
        let forced = cell.split('|').map(|value| value.parse().unwrap_or(min).clamp(min, max).to_string());
        *cell = forced.collect::<Vec<_>>().join("|");
    }
}

pub fn fits(kind: Kind, value: &str, tables: &Tables) -> bool {
    match kind {
        Kind::Number { min, max } => value.parse().is_ok_and(|number| (min..=max).contains(&number)),
        Kind::Choice(words) => words.contains(&value),
        Kind::Ref(sheet) => tables.sheet(sheet).position(value).is_some(),
        Kind::Word | Kind::Figure => parse_id(value).is_some(),
        Kind::Text => value.chars().count() <= MAX_TEXT,
        Kind::Icon => value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'),
        Kind::Color => is_color(value),
    }
}

/// What is wrong with a value that `first_unfit` gave, and a likely fix.
pub fn explain(column: &Column, value: &str, tables: &Tables) -> (String, String) {
    let (what, fix): (String, String) = match column.kind {
        _ if value.is_empty() => return ("the cell is empty".into(), "Fill it in".into()),
        _ if column.arity == Arity::List && value.contains('|') => {
            return (format!("the list has over {MAX_LIST} entries"), "Shorten it".into());
        }
        Kind::Number { min, max } => (
            if value.parse::<i64>().is_ok() { "is out of range" } else { "is not a whole number" }.into(),
            format!("Use a whole number from {min} to {max}"),
        ),
        Kind::Choice(words) => ("is not a choice here".into(), suggest(value, words.iter().copied())),
        Kind::Ref(sheet) => (
            format!("is not an id in {sheet}.csv"),
            suggest(value, tables.sheet(sheet).rows.iter().map(|row| row.id.as_str())),
        ),
        Kind::Word => ("is not a word".into(), "Use 1 to 40 letters, digits and underscores".into()),
        Kind::Text => ("is too long".into(), format!("Keep it to {MAX_TEXT} characters")),
        Kind::Icon => ("is not an icon name".into(), "Use a game-icons.net name, such as wolf-head".into()),
        Kind::Figure => ("is not a figure's name".into(), "Choose one in the lab, such as wolf".into()),
        Kind::Color => ("is not a colour".into(), "Write it as #rrggbb".into()),
    };
    (format!("`{}` {what}", excerpt(value)), fix)
}

fn is_color(value: &str) -> bool {
    value.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
