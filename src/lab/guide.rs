//! `data/guide/`: what each column means, which cells the designs fixed, and where the game departs from them.

use crate::content::{Label, System};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

#[derive(Debug, Deserialize)]
pub struct Explanation {
    pub table: String,
    /// Empty for the table itself.
    pub column: String,
    pub en: String,
    pub ko: String,
}

/// Lists joined by `|`, or `*` for all.
#[derive(Debug, Deserialize)]
pub struct FixedCells {
    pub table: String,
    pub rows: String,
    pub columns: String,
}

choice!(DepartureKind { Departure = "departure", Gap = "gap" });

#[derive(Debug, Serialize, Deserialize)]
pub struct Departure {
    pub id: String,
    pub system: System,
    pub kind: DepartureKind,
    pub title_en: String,
    pub title_ko: String,
    pub reason_en: String,
    pub reason_ko: String,
    /// The keys of a link that plays it.
    pub link: String,
}

#[derive(Debug)]
pub struct Guide {
    pub explanations: Vec<Explanation>,
    pub fixed: Vec<FixedCells>,
    pub departures: Vec<Departure>,
}

fn read<T: DeserializeOwned>(text: &str) -> Vec<T> {
    let rows: Result<_, _> = csv::Reader::from_reader(text.as_bytes()).deserialize().collect();
    rows.expect("the tests read the built-in guide")
}

impl Guide {
    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<Guide> = OnceLock::new();
        SHIPPED.get_or_init(|| Self {
            explanations: read(include_str!("../../data/guide/columns.csv")),
            fixed: read(include_str!("../../data/guide/fixed.csv")),
            departures: read(include_str!("../../data/guide/departures.csv")),
        })
    }

    /// A column, or with an empty name its table. The `*` table has the columns that many tables share.
    pub fn explain(&self, table: &str, column: &str) -> Option<Label> {
        let of = |table: &str| {
            self.explanations.iter().find(|row| row.table == table && row.column.eq_ignore_ascii_case(column))
        };
        of(table).or_else(|| of("*")).map(|row| Label { ko: row.ko.clone(), en: row.en.clone() })
    }

    pub fn is_fixed(&self, table: &str, row: &str, column: &str) -> bool {
        let lists =
            |list: &str, name: &str| list == "*" || list.split('|').any(|known| known.eq_ignore_ascii_case(name));
        self.fixed.iter().any(|cells| cells.table == table && lists(&cells.rows, row) && lists(&cells.columns, column))
    }
}
