//! Icons and figures that a table names and the page could not draw. A link is never refused for one.

use crate::content::{Fault, Kind, Sheet, Tables, excerpt, parse_id, suggest};
use std::collections::BTreeSet;

/// Every name at game-icons.net.
const COLLECTION: &str = include_str!("../../data/guide/icons.txt");

/// Beyond this many, more faults would tell nobody more.
const MOST: usize = 100;

/// Each filled cell of one kind: its sheet, row, column and value.
fn cells_in(tables: &Tables, is_wanted: fn(Kind) -> bool) -> impl Iterator<Item = (&Sheet, &str, &'static str, &str)> {
    let rows = tables.sheets().iter().flat_map(|sheet| sheet.rows.iter().map(move |row| (sheet, row)));
    rows.flat_map(move |(sheet, row)| {
        let cells = sheet.schema.columns_of(&row.id).zip(&row.cells);
        let wanted = cells.filter(move |(column, cell)| is_wanted(column.kind) && !cell.is_empty());
        wanted.map(move |(column, cell)| (sheet, row.id.as_str(), column.name, cell.as_str()))
    })
}

fn is_icon(kind: Kind) -> bool {
    matches!(kind, Kind::Icon)
}

pub(super) fn is_figure(kind: Kind) -> bool {
    matches!(kind, Kind::Figure)
}

/// The icons that these tables use, and so that a site built from them holds.
pub fn icons_in(tables: &Tables) -> BTreeSet<&str> {
    cells_in(tables, is_icon).map(|(.., icon)| icon).collect()
}

/// Each icon that `built` does not use, with whether game-icons.net has it, so that a new build could.
pub fn missing_icons<'a>(tables: &'a Tables, built: &'a Tables) -> impl Iterator<Item = (Fault, bool)> + 'a {
    let known = icons_in(built);
    let is_missing = |icon: &str| fits_a_name(icon) && !known.contains(icon);
    let missing: Vec<_> = cells_in(tables, is_icon).filter(|&(.., icon)| is_missing(icon)).take(MOST).collect();
    missing.into_iter().map(move |(sheet, id, column, icon)| {
        let exists = COLLECTION.lines().any(|name| name == icon);
        let fault = match exists {
            true => sheet.fault(
                id,
                format!("this build of the game does not hold the icon `{icon}`"),
                "Choose one that it does, or put the table in data/ and build again",
            ),
            false => {
                sheet.fault(id, format!("there is no icon `{}`", excerpt(icon)), suggest(icon, known.iter().copied()))
            }
        };
        (fault.in_column(column), exists)
    })
}

/// Each figure that `built` does not use. Any of them may have been drawn since, so a new build could hold it.
pub fn missing_figures(tables: &Tables, built: &Tables) -> Vec<Fault> {
    let known: BTreeSet<&str> = cells_in(built, is_figure).map(|(.., figure)| figure).collect();
    let missing =
        cells_in(tables, is_figure).filter(|&(.., figure)| parse_id(figure).is_some() && !known.contains(figure));
    let fault = |(sheet, id, column, figure): (&Sheet, &str, &str, &str)| {
        let fix = suggest(figure, known.iter().copied())
            + "; for a new one, draw it in www/art/figures/, put the table in data/ and build again";
        sheet.fault(id, format!("this build of the game has no figure `{figure}`"), fix).in_column(column)
    };
    missing.take(MOST).map(fault).collect()
}

/// Any other is a fault of its cell already.
fn fits_a_name(icon: &str) -> bool {
    icon.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
