//! Rules that span cells and sheets. Whatever passes them can be played without a panic or a hang.

mod cards;
mod combat;
mod doors;
mod field;
mod items;
mod raid;
mod ruin;
mod stage;

use super::{BUILT_IN_BOTS, Content, Fault, Row};

#[derive(Default)]
pub(super) struct Findings {
    pub errors: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

struct Checker<'a> {
    content: &'a Content,
    findings: Findings,
}

pub(super) fn run(content: &Content) -> Findings {
    let mut checker = Checker { content, findings: Findings::default() };
    combat::check(&mut checker);
    cards::check(&mut checker);
    field::check(&mut checker);
    ruin::check(&mut checker);
    doors::check(&mut checker);
    items::check(&mut checker);
    stage::check(&mut checker);
    raid::check(&mut checker);
    for goal in content.goals.rows() {
        checker.require_range(goal, "low", goal.low.unwrap_or(i32::MIN), goal.high.unwrap_or(i32::MAX));
        let is_known = content.bots.get(&goal.bot).is_some() || BUILT_IN_BOTS.contains(&goal.bot.as_str());
        checker.require(is_known, goal, "bot", "there is no such bot", "Name a row of bots.csv, or hasty or thinker");
    }
    checker.findings
}

impl Checker<'_> {
    fn fault(&self, sheet: &str, id: &str, column: &str, message: &str, fix: &str) -> Fault {
        self.content.tables.sheet(sheet).fault(id, message, fix).in_column(column)
    }

    /// Reports an error at a cell unless `holds`.
    fn require<T: Row>(&mut self, holds: bool, row: &T, column: &str, message: &str, fix: &str) {
        if !holds {
            self.findings.errors.push(self.fault(T::SHEET, row.id(), column, message, fix));
        }
    }

    fn advise<T: Row>(&mut self, holds: bool, row: &T, column: &str, message: &str, fix: &str) {
        if !holds {
            self.findings.warnings.push(self.fault(T::SHEET, row.id(), column, message, fix));
        }
    }

    fn require_setting(&mut self, holds: bool, setting: &str, message: &str, fix: &str) {
        if !holds {
            self.findings.errors.push(self.fault("settings", setting, "value", message, fix));
        }
    }

    fn require_range<T: Row>(&mut self, row: &T, min_column: &str, min: i32, max: i32) {
        self.require(
            min <= max,
            row,
            min_column,
            &format!("the minimum {min} is above the maximum {max}"),
            "Swap them",
        );
    }

    fn require_rows_at_most<T: Row>(&mut self, rows: &[T], limit: usize) {
        if let Some(extra) = rows.get(limit) {
            self.require(false, extra, "id", &format!("the table has over {limit} rows"), "Remove some");
        }
    }

    /// Requires that no two rows share the value of `column`.
    fn require_distinct<T: Row, K: Ord>(&mut self, rows: &[T], column: &str, key: impl Fn(&T) -> K) {
        let mut seen = std::collections::BTreeSet::new();
        for row in rows {
            self.require(seen.insert(key(row)), row, column, "another row has the same value", "Change or remove one");
        }
    }
}

fn is_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}
