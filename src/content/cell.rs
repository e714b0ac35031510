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

/// What is wrong with a canonical cell, and a likely fix.
pub fn problem(column: &Column, cell: &str, tables: &Tables) -> Option<(String, String)> {
    if cell.is_empty() {
        return column.is_required().then(|| ("the cell is empty".into(), "Fill it in".into()));
    }
    if column.arity != Arity::List {
        return value_problem(column.kind, cell, tables);
    }
    if cell.split('|').count() > MAX_LIST {
        return Some((format!("the list has over {MAX_LIST} entries"), "Shorten it".into()));
    }
    cell.split('|').find_map(|value| value_problem(column.kind, value, tables))
}

pub fn force_into_range(column: &Column, cell: &mut String) {
    if let (Kind::Number { min, max }, false) = (column.kind, cell.is_empty()) {
        let forced = cell.split('|').map(|value| value.parse().unwrap_or(min).clamp(min, max).to_string());
        *cell = forced.collect::<Vec<_>>().join("|");
    }
}

fn value_problem(kind: Kind, value: &str, tables: &Tables) -> Option<(String, String)> {
    let found = |what: &str, fix: String| Some((format!("`{}` {what}", excerpt(value)), fix));
    match kind {
        Kind::Number { min, max } => {
            let fix = || format!("Use a whole number from {min} to {max}");
            match value.parse::<i64>() {
                Ok(number) if (min.into()..=max.into()).contains(&number) => None,
                Ok(_) => found("is out of range", fix()),
                Err(_) => found("is not a whole number", fix()),
            }
        }
        Kind::Choice(words) if !words.contains(&value) => {
            found("is not a choice here", suggest(value, words.iter().copied()))
        }
        Kind::Ref(sheet) if tables.sheet(sheet).position(value).is_none() => {
            let ids = tables.sheet(sheet).rows.iter().map(|row| row.id.as_str());
            found(&format!("is not an id in {sheet}.csv"), suggest(value, ids))
        }
        Kind::Word if parse_id(value).is_none() => {
            found("is not a word", "Use 1 to 40 letters, digits and underscores".into())
        }
        Kind::Text if value.chars().count() > MAX_TEXT => {
            found("is too long", format!("Keep it to {MAX_TEXT} characters"))
        }
        Kind::Icon if !value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {
            found("is not an icon name", "Use a game-icons.net name, such as wolf-head".into())
        }
        Kind::Color if !is_color(value) => found("is not a colour", "Write it as #rrggbb".into()),
        _ => None,
    }
}

fn is_color(value: &str) -> bool {
    value.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
