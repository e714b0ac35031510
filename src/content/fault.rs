//! What is wrong with a table, where, and how to fix it.

use serde::Serialize;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    pub file: String,
    /// The row number as a spreadsheet shows it, when the row came from a file.
    pub row: Option<u32>,
    pub id: Option<String>,
    pub column: Option<String>,
    pub message: String,
    pub fix: String,
}

impl Fault {
    pub fn new(sheet: &str, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            file: format!("{sheet}.csv"),
            row: None,
            id: None,
            column: None,
            message: message.into(),
            fix: fix.into(),
        }
    }

    #[must_use]
    pub fn in_row(self, row: Option<u32>, id: &str) -> Self {
        Self { row, id: (!id.is_empty()).then(|| id.to_owned()), ..self }
    }

    #[must_use]
    pub fn in_column(self, column: &str) -> Self {
        Self { column: Some(column.to_owned()), ..self }
    }

    pub(super) fn same_row(&self, other: &Self) -> bool {
        self.file == other.file && self.id == other.id
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        match (self.row, &self.id) {
            (Some(row), Some(id)) => write!(f, ", row {row} ({id})")?,
            (Some(row), None) => write!(f, ", row {row}")?,
            (None, Some(id)) => write!(f, ", row {id}")?,
            (None, None) => {}
        }
        if let Some(column) = &self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}. {}.", self.message, self.fix)
    }
}

/// Suggesting a fix is slow, and nobody reads this many.
const MOST_LISTED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    pub listed: Vec<Fault>,
    /// How many there are beyond those.
    pub more: usize,
}

impl Faults {
    pub fn count(&self) -> usize {
        self.listed.len() + self.more
    }

    /// The fault is put into words only if it will be listed.
    pub fn add(&mut self, fault: impl FnOnce() -> Fault) {
        if self.listed.len() < MOST_LISTED { self.listed.push(fault()) } else { self.more += 1 }
    }

    pub fn append(&mut self, other: &Self) {
        other.listed.iter().for_each(|fault| self.add(|| fault.clone()));
        self.more += other.more;
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Self {
        let mut all = Self::default();
        faults.into_iter().for_each(|fault| all.add(|| fault));
        all
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = (self.more > 0).then(|| format!("…and {} more", self.more));
        f.write_str(&self.listed.iter().map(Fault::to_string).chain(more).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Faults {}

/// Names the closest choice if one is close, or else lists a few.
pub fn suggest<'a>(wrong: &str, choices: impl Iterator<Item = &'a str>) -> String {
    const LISTED: usize = 12;
    const COMPARED: usize = 500;
    let mut choices: Vec<&str> = choices.take(COMPARED).collect();
    choices.dedup();
    let wrong = excerpt(wrong);
    let closest = choices.iter().map(|choice| (strsim::osa_distance(&wrong, choice), choice)).min();
    match closest {
        Some((distance, choice)) if distance <= 1 + wrong.len() / 4 => format!("Use `{choice}` if that was meant"),
        _ if choices.len() > LISTED => format!("Use one of {}, …", choices[..LISTED].join(", ")),
        _ => format!("Use one of {}", choices.join(", ")),
    }
}

/// Enough of a value to recognise it in a message.
pub fn excerpt(value: &str) -> String {
    value.chars().take(48).collect()
}
