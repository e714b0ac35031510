//! Every edition that this build plays: the frozen ones, and `data/` if its rules have moved on since.

use super::{Content, Edit, Fault, Faults, Name, Tables, pack, parse_id};
use std::borrow::Cow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Loaded = Result<Arc<Content>, Faults>;

static SHIPPED: OnceLock<Editions> = OnceLock::new();

const PATCH: &str = "patch";

/// One folder of `editions/`.
#[derive(Clone, Debug)]
pub struct Frozen {
    /// In hex.
    pub fingerprint: Cow<'static, str>,
    /// CSV files by name: every table for edition 1, and a patch for each later one. With none, they are fetched.
    pub files: Vec<(Cow<'static, str>, Cow<'static, str>)>,
}

#[derive(Debug)]
pub struct Editions {
    /// Each is read when a link first asks for it.
    frozen: Vec<(Frozen, OnceLock<Arc<Content>>)>,
    fetch: fn(u32) -> Option<String>,
    newest: Arc<Content>,
    last_edited: Mutex<Option<Arc<Content>>>,
}

impl Editions {
    /// Those of `data/` and `editions/`: embedded in the CLI and the tests, and fetched by the page.
    ///
    /// # Panics
    /// If the embedded tables have faults, which the tests rule out, or the page has not installed any.
    pub fn shipped() -> &'static Self {
        #[cfg(feature = "embedded")]
        SHIPPED.get_or_init(|| {
            const PACKS: &[&str] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));
            let fetch = |edition: u32| PACKS.get(edition as usize).map(ToString::to_string);
            Self::unpack(PACKS[0], fetch).unwrap_or_else(|faults| panic!("the built-in tables have faults:\n{faults}"))
        });
        SHIPPED.get().expect("the tables are installed before anything reads them")
    }

    /// Makes these the shipped ones, unless there are some already.
    pub fn install(self) {
        SHIPPED.get_or_init(|| self);
    }

    pub(super) fn fetching_with(self, fetch: fn(u32) -> Option<String>) -> Self {
        Self { fetch, ..self }
    }

    /// `working` is the last frozen edition if it has the same rules, and otherwise the next one.
    ///
    /// # Errors
    /// Every fault in `working`.
    pub fn new(frozen: Vec<Frozen>, working: Tables) -> Result<Self, Faults> {
        Ok(Self::ending_in(frozen, Content::validate(working, Vec::new())?))
    }

    pub(super) fn ending_in(frozen: Vec<Frozen>, mut newest: Content) -> Self {
        let unchanged = frozen.last().is_some_and(|last| last.fingerprint.trim() == hex(newest.fingerprint));
        newest.edition = frozen.len() as u32 + u32::from(!unchanged);
        Self {
            frozen: frozen.into_iter().map(|one| (one, OnceLock::new())).collect(),
            newest: newest.into(),
            fetch: |_| None,
            last_edited: Mutex::default(),
        }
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
        let (_, cached) = self.frozen.get(edition.checked_sub(1)? as usize)?;
        // A failure is not kept, since a fetch may work the next time.
        let read = || {
            let content = Content { edition, ..Content::dressed(self.tables(edition)?, &self.newest.tables)? };
            Ok(cached.get_or_init(|| content.into()).clone())
        };
        Some(cached.get().cloned().map_or_else(read, Ok))
    }

    /// An edition's `content` with a link's edits. They were made against the names, bots and targets of their own day,
    /// so where today's get in their way, they are tried on the edition as it was frozen, and then on its rules alone.
    ///
    /// # Errors
    /// Their faults on today's tables, if they fit in none of these ways.
    pub fn with_linked_edits(&self, content: &Arc<Content>, edits: &[Edit]) -> Loaded {
        // A playtest's replies all have the same edits, which take longer to check than a run takes to replay.
        let mut last = self.last_edited.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |last: &&Arc<Content>| Arc::ptr_eq(last.unedited(), content) && last.edits() == edits;
        if let Some(same) = last.as_ref().filter(is_same) {
            return Ok(same.clone());
        }
        content.edited(edits).inspect(|edited| *last = Some(edited.clone())).or_else(|faults| {
            let as_frozen = || {
                let own = self.tables(content.edition).ok()?.with_policy_of(&self.newest.tables);
                Arc::new(Content { edition: content.edition, ..Content::validate(own, Vec::new()).ok()? })
                    .edited(edits)
                    .ok()
            };
            let is_rule =
                |edit: &&Edit| super::SHEETS.iter().all(|sheet| sheet.rules || sheet.name != edit.table().as_str());
            let rules_alone = || content.edited(&edits.iter().filter(is_rule).cloned().collect::<Vec<_>>()).ok();
            let is_frozen = content.edition as usize <= self.frozen.len();
            is_frozen.then(|| as_frozen().or_else(rules_alone)).flatten().ok_or(faults)
        })
    }

    /// An edition as it was frozen.
    fn tables(&self, edition: u32) -> Result<Tables, Faults> {
        let fault = |message: &str, fix: &str| Faults::from_iter([Fault::new(PATCH, message, fix)]);
        let mut tables = Tables::read(|_| "");
        for (number, (frozen, _)) in (1..=edition).zip(&self.frozen) {
            let fetched = if frozen.files.is_empty() { (self.fetch)(number) } else { Some(String::new()) };
            let fetched = fetched.ok_or_else(|| {
                Faults::from_iter([Fault {
                    file: format!("editions/{number}.txt"),
                    ..Fault::new("", "the file could not be fetched", "Check the connection, and reload")
                }])
            })?;
            let files = || frozen.files.iter().map(|(name, text)| (&**name, &**text)).chain(pack::files(&fetched));
            let file = |wanted: &str| files().find(|&(name, _)| name == wanted).map_or("", |(_, text)| text);
            match number {
                1 => tables = Tables::read(file),
                _ => tables.apply(
                    &read_patch(file(PATCH))
                        .ok_or_else(|| fault("a frozen edition is malformed", "Restore it from git"))?,
                ),
            }
        }
        Ok(tables)
    }

    /// The newest edition, as it is stored when it is frozen.
    ///
    /// # Errors
    /// If the edition before it cannot be read.
    pub fn freeze(&self) -> Result<Frozen, Faults> {
        let tables = &self.newest.tables;
        let files = match self.newest.edition {
            1 => tables.sheets().iter().map(|sheet| (sheet.schema.name.into(), sheet.source.clone())).collect(),
            next => vec![(PATCH.into(), write_patch(&tables.edits_from(&self.tables(next - 1)?)).into())],
        };
        Ok(Frozen { fingerprint: hex(self.newest.fingerprint).into(), files })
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
