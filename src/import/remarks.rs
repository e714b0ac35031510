//! Rows that a studio keeps in a sheet beside its data: types, translations, headings, totals and comments.

use super::workbook::STRUCK;
use crate::content::{Column, Kind, Sheet, Tables, fits, parse_id};

const COMMENT_MARKS: [&str; 4] = ["#", "//", ";", "--"];
const TYPES: &str = "string str text varchar int integer int32 int64 uint long short float double number num bool boolean \
    enum list array ref key";
const TOTALS: &str = "total totals sum subtotal average avg mean min max 합계 총계 소계 평균";

fn is_among(words: &str, cell: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(cell))
}

/// `int`, `string[]` and `enum(Element)` alike.
fn is_type(cell: &str) -> bool {
    is_among(TYPES, cell.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default())
}

/// `#3` numbers a row, and does not comment it out.
pub fn is_comment(cell: &str) -> bool {
    let rest = COMMENT_MARKS.iter().find_map(|mark| cell.strip_prefix(mark));
    rest.is_some_and(|rest| rest.is_empty() || !rest.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A row as its header names it.
pub struct NamedRow<'a> {
    /// Its first cell, if that is in no column of the table's.
    pub margin: &'a str,
    pub id: &'a str,
    /// Those that are filled.
    pub cells: Vec<(Column, &'a str)>,
}

impl NamedRow<'_> {
    /// A row that could be data, however faulty, is taken for data, so that its faults are told.
    pub fn is_remark(&self, sheet: &Sheet, tables: &Tables) -> bool {
        let Self { margin, id, cells } = self;
        if is_comment(margin) || is_comment(id) || id.starts_with(STRUCK) {
            return true;
        }
        if parse_id(id).is_some_and(|id| sheet.position(&id).is_some()) {
            return false;
        }
        let is_value = |&(column, cell): &(Column, &str)| match column.kind {
            Kind::Choice(_) | Kind::Ref(_) | Kind::Color => fits(column.kind, &cell.to_lowercase(), tables),
            _ => cell.parse::<f64>().is_ok(),
        };
        let is_typed =
            |(column, _): &&(Column, &str)| !matches!(column.kind, Kind::Text | Kind::Word | Kind::Icon | Kind::Figure);
        let needs_more =
            sheet.schema.columns().any(|column| column.is_required() && !matches!(column.kind, Kind::Number { .. }));
        let is_total = is_among(TOTALS, id)
            && needs_more
            && cells.iter().all(|(column, _)| matches!(column.kind, Kind::Number { .. }));
        let is_heading = cells.iter().all(|(_, cell)| cell == id)
            && (!cells.is_empty() || id.starts_with(char::is_uppercase) && needs_more);
        let is_header =
            cells.len() > 1 && cells.iter().all(|(column, cell)| is_type(cell) || super::is_title(cell, column.name));
        let is_prose = parse_id(id).is_none() || is_type(id) || cells.iter().filter(is_typed).count() > 2;
        is_total || is_heading || is_header || is_prose && !cells.iter().any(is_value)
    }
}
