//! Numbers as spreadsheets show them.

use crate::content::{Arity, Column, Kind, excerpt};

/// What stood between a file's cells. Semicolons come from places where the comma is the decimal mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Semicolon,
    Other,
}

type Trouble = (String, String);

/// A cell of row `id`, with its numbers spelled plainly. What is no number is left for the table check to name.
///
/// # Errors
/// What is wrong, and a fix, if a number can be read in two ways.
pub fn read_cell(column: &Column, id: &str, cell: &str, separator: Separator) -> Result<String, Trouble> {
    let Kind::Number { min, max } = column.kind else { return Ok(cell.to_owned()) };
    let name = if column.name == "value" { id.to_owned() } else { column.name.to_ascii_lowercase() };
    let takes_percent = (min, max) == (0, 100)
        || ["percent", "rate", "chance", "growth", "weight", "share", "lv"].iter().any(|word| name.contains(word));
    let parts = cell.splitn(if column.arity == Arity::List { usize::MAX } else { 1 }, '|');
    let numbers: Result<Vec<String>, Trouble> =
        parts.map(|part| number(part.trim(), takes_percent, separator)).collect();
    Ok(numbers?.join("|"))
}

fn ascii(letter: char) -> Option<char> {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(letter as u32 - 0xfee0),
        '\u{2212}' | '\u{2013}' => Some('-'),
        '\u{2019}' => Some('\''),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

/// Whether `digits` is such as `12,345,678`, with this mark between the groups.
fn is_grouped(digits: &str, mark: char) -> bool {
    let mut groups = digits.split(mark);
    let first = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    first
        && digits.contains(mark)
        && groups.all(|group| group.len() == 3)
        && digits.chars().all(|letter| letter == mark || letter.is_ascii_digit())
}

fn number(cell: &str, takes_percent: bool, separator: Separator) -> Result<String, Trouble> {
    let text: String = cell.chars().filter_map(ascii).collect();
    // Exports write ="12" or '12 to keep a value as text.
    let text =
        text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(&text).trim_start_matches('\'');
    let (text, is_percent) = text.strip_suffix('%').map_or((text, false), |rest| (rest.trim_end(), true));
    let digits = text.trim_start_matches(['-', '+']);
    let sign = &text[..text.len() - digits.len()];
    let grouping = if separator == Separator::Semicolon { [' ', '\'', ' '] } else { [' ', '\'', ','] };
    let grouped = |whole: &str| [',', '.', ' ', '\''].into_iter().find(|&mark| is_grouped(whole, mark));
    let plain = match (grouped(digits), digits.rsplit_once([',', '.'])) {
        (Some(mark), _) if grouping.contains(&mark) || digits.matches(mark).count() > 1 => digits.replace(mark, ""),
        (Some(mark), _) => {
            let message =
                format!("`{}` is ambiguous: its `{mark}` may be a decimal mark or group thousands", excerpt(cell));
            return Err((message, "Write the number with digits only".into()));
        }
        (None, Some((whole, fraction))) => {
            format!("{}.{fraction}", grouped(whole).map_or(whole.to_owned(), |mark| whole.replace(mark, "")))
        }
        (None, None) => digits.to_owned(),
    };
    match format!("{sign}{plain}").parse::<f64>() {
        Ok(_) if is_percent && !takes_percent => Err((
            format!("`{}` is a percentage, and this column is not", excerpt(cell)),
            "Write the amount itself".into(),
        )),
        // Sums in a spreadsheet leave dust such as 30.000000000000004.
        Ok(value) if value.abs() < 1e15 && (value - value.round()).abs() < 1e-9 => {
            Ok((value.round() as i64).to_string())
        }
        Ok(value) if takes_percent && !is_percent && value.abs() < 1.0 => Err((
            format!("`{}` is not a whole number", excerpt(cell)),
            format!("Write {:.0} if that percentage was meant", 100.0 * value),
        )),
        _ => Ok(cell.to_owned()),
    }
}
