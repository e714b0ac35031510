//! Every edition that this build plays: the frozen ones, and `data/` if its rules have moved on since.

use super::{Content, Edit, Fault, Faults, Name, SHEETS, Tables, parse_id};
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

type Embedded = (&'static str, &'static [(&'static str, &'static str)]);

type Loaded = Result<Arc<Content>, Faults>;

const EMBEDDED: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/editions.rs"));
const PATCH: &str = "patch";

/// One folder of `editions/`.
#[derive(Clone, Debug)]
pub struct Frozen {
    /// In hex.
    pub fingerprint: Cow<'static, str>,
    /// CSV files by name: every table for edition 1, and a patch for each later one.
    pub files: Vec<(Cow<'static, str>, Cow<'static, str>)>,
}

#[derive(Debug)]
pub struct Editions {
    /// Each is read when a link first asks for it.
    frozen: Vec<(Frozen, OnceLock<Loaded>)>,
    newest: Arc<Content>,
}

impl Editions {
    /// # Panics
    /// If the embedded tables have faults, which the tests rule out.
    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<Editions> = OnceLock::new();
        let frozen = |(fingerprint, files): &Embedded| Frozen {
            fingerprint: (*fingerprint).into(),
            files: files.iter().map(|&(name, text)| (name.into(), text.into())).collect(),
        };
        SHIPPED.get_or_init(|| {
            Self::new(EMBEDDED.iter().map(frozen).collect(), Tables::read(|index, _| SHEETS[index].1))
                .unwrap_or_else(|faults| panic!("the built-in tables have faults:\n{faults}"))
        })
    }

    /// `working` is the last frozen edition if it has the same rules, and otherwise the next one.
    ///
    /// # Errors
    /// Every fault in `working`.
    pub fn new(frozen: Vec<Frozen>, working: Tables) -> Result<Self, Faults> {
        let mut newest = Content::validate(working, Vec::new())?;
        let unchanged = frozen.last().is_some_and(|last| last.fingerprint.trim() == hex(newest.fingerprint));
        newest.edition = frozen.len() as u32 + u32::from(!unchanged);
        Ok(Self { frozen: frozen.into_iter().map(|one| (one, OnceLock::new())).collect(), newest: newest.into() })
    }

    pub fn newest(&self) -> &Arc<Content> {
        &self.newest
    }

    pub fn is_newest_frozen(&self) -> bool {
        self.newest.edition as usize == self.frozen.len()
    }

    /// `None` if this build does not know the edition.
    pub fn get(&self, edition: u32) -> Option<Loaded> {
        if edition == self.newest.edition {
            return Some(Ok(self.newest.clone()));
        }
        let (_, content) = self.frozen.get(edition.checked_sub(1)? as usize)?;
        let read = || Ok(Arc::new(Content { edition, ..Content::validate(self.tables(edition), Vec::new())? }));
        Some(content.get_or_init(read).clone())
    }

    fn tables(&self, edition: u32) -> Tables {
        let file = |index: usize, name: &str| {
            self.frozen[index].0.files.iter().find(|(known, _)| known == name).map_or("", |(_, text)| &**text)
        };
        let mut tables = Tables::read(|_, name| file(0, name));
        for index in 1..edition as usize {
            match read_patch(file(index, PATCH)) {
                Some(edits) => tables.apply(&edits),
                None => tables.report(Fault::new(PATCH, "a frozen edition is malformed", "Restore it from git")),
            }
        }
        tables
    }

    /// The newest edition, as it is stored when it is frozen.
    pub fn freeze(&self) -> Frozen {
        let tables = &self.newest.tables;
        let files = match self.newest.edition {
            1 => tables.sheets().iter().map(|sheet| (sheet.schema.name.into(), sheet.source.clone())).collect(),
            next => vec![(PATCH.into(), write_patch(&tables.edits_from(&self.tables(next - 1))).into())],
        };
        Frozen { fingerprint: hex(self.newest.fingerprint).into(), files }
    }
}

fn hex(fingerprint: u64) -> String {
    format!("{fingerprint:016x}")
}

fn write_patch(edits: &[Edit]) -> String {
    let record = |edit: &Edit| {
        let fields = match edit {
            Edit::Set { table, row, column, value } => ["set", table, row, column, value],
            Edit::AddRow { table, row } => ["add", table, row, "", ""],
            Edit::RemoveRow { table, row } => ["remove", table, row, "", ""],
        };
        fields.map(String::from).into()
    };
    let header = ["change", "table", "row", "column", "value"].map(String::from).into();
    super::export::csv_text([header].into_iter().chain(edits.iter().map(record)), csv::Terminator::Any(b'\n'))
}

fn read_patch(text: &str) -> Option<Vec<Edit>> {
    let edit = |(_, fields): &super::Record| {
        let id = |index: usize| -> Option<Name> { parse_id(fields.get(index)?) };
        let (table, row) = (id(1)?, id(2)?);
        match fields[0].as_str() {
            "set" => Some(Edit::Set { table, row, column: id(3)?, value: fields.get(4)?.clone() }),
            "add" => Some(Edit::AddRow { table, row }),
            "remove" => Some(Edit::RemoveRow { table, row }),
            _ => None,
        }
    };
    Tables::records(text, b',').iter().skip(1).map(edit).collect()
}
