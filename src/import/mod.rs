//! Spreadsheets as people save them. Each file gives the clean file's table, or a fault that names the cause.

mod icons;
mod numbers;
mod remarks;
mod rows;
mod text;
mod workbook;

pub use icons::{icons_in, missing_icons};
pub use numbers::{Separator, read_cell};
pub use text::read_text;

use crate::content::{Content, Editions, Fault, Faults, MAX_TABLE_BYTES, Record, Schema, Tables, excerpt, suggest};
use std::sync::Arc;

/// The header is looked for among this many rows that are not blank.
const TITLE_ROWS: usize = 30;

/// What is wrong with a file, and a fix.
type Trouble = (String, &'static str);

/// Tables with files read into them. Faults stay in `tables`, to be reported with all others.
pub struct Import {
    /// The edition that the tables are a change to.
    pub base: Arc<Content>,
    pub tables: Tables,
    /// The tables that were replaced, each with its file.
    pub replaced: Vec<(&'static str, String)>,
    /// What was passed over, and may not have been meant to be.
    pub warnings: Faults,
}

fn fault(file: &str, message: impl Into<String>, fix: impl Into<String>) -> Fault {
    Fault { file: file.to_owned(), ..Fault::new("", message, fix) }
}

/// Without the spaces and invisible marks that pasting leaves around a value.
fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}'))
}

/// `Min Level` is `min_level`.
fn is_title(cell: &str, name: &str) -> bool {
    let letters = |text: &str| text.replace([' ', '_', '-'], "").to_ascii_lowercase();
    cell.len() < 100 && letters(trimmed(cell)) == letters(name)
}

/// The row that names most of the schema's columns, and how many it names.
fn find_header(schema: &Schema, records: &[Record]) -> (usize, usize) {
    let known = |cells: &[String]| {
        let names = schema.columns().map(|column| column.name).chain([schema.key]);
        names.filter(|name| cells.iter().take(200).any(|cell| is_title(cell, name))).count()
    };
    let rows = records.iter().take(TITLE_ROWS).map(|(_, cells)| known(cells)).enumerate();
    rows.rev().max_by_key(|&(_, count)| count).unwrap_or((0, 0))
}

impl Import {
    /// Onto tables that are a change to the newest edition.
    pub fn onto(tables: Tables) -> Self {
        Self { tables, ..Self::onto_edition(Content::shipped()) }
    }

    pub fn onto_edition(base: Arc<Content>) -> Self {
        Self { tables: base.tables().clone(), base, replaced: Vec::new(), warnings: Faults::default() }
    }

    /// If this import has faults, the latest older edition onto which `read` brings none.
    pub fn fit_to_older(&self, editions: &Editions, read: impl Fn(Arc<Content>) -> Option<Self>) -> Option<Self> {
        let fits = |import: &Self| import.check(true).0.is_ok();
        let older = (1..self.base.edition()).rev().filter(|_| !fits(self));
        older.filter_map(|edition| read(editions.get(edition)?.ok()?)).find(fits)
    }

    /// Reads a CSV or TSV file, or every sheet of a workbook that is a table.
    pub fn read(&mut self, file: &str, bytes: &[u8]) {
        if let Err(fault) = self.try_read(file, bytes) {
            self.tables.report(*fault);
        }
    }

    fn try_read(&mut self, file: &str, bytes: &[u8]) -> Result<(), Box<Fault>> {
        let refuse = |(message, fix): (String, &str)| fault(file, message, fix);
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(fault(file, "the file is over the limit of 5 MB", "Remove rows").into());
        }
        if !workbook::is_workbook(bytes) {
            let text = text::read_table(bytes).map_err(refuse)?;
            let score = |records: &[Record]| self.schemas().map(|schema| find_header(schema, records).1).max();
            let (records, separator) = text::split(&text, score).map_err(|(row, start)| {
                let message = format!("the quote that opens `{}` is never closed", excerpt(&start));
                fault(file, message, "Close it with \", or remove it").in_row(Some(row), "")
            })?;
            let schema =
                self.named(stem).or_else(|| self.shaped_like(&records)).ok_or_else(|| self.no_table(file, stem))?;
            self.replace(file, schema, records, separator);
            return Ok(());
        }
        let (sheets, before) = (workbook::sheets(bytes).map_err(refuse)?, self.replaced.len());
        let tables = self.tables_of(stem, &sheets);
        for ((name, records), schema) in sheets.into_iter().zip(tables) {
            let source = format!("{file}, sheet {}", excerpt(&name));
            match schema {
                Some(schema) => self.replace(&source, schema, records, Separator::Other),
                None => self
                    .warnings
                    .add(|| fault(&source, "the sheet is no table, and is left out", "Name it after one if it is")),
            }
        }
        if self.replaced.len() == before { Err(self.no_table(file, stem).into()) } else { Ok(()) }
    }

    /// The table that each sheet of a workbook holds. One with a table's very name leaves no room for its notes or copies.
    fn tables_of(&self, stem: &str, sheets: &[(String, Vec<Record>)]) -> Vec<Option<&'static Schema>> {
        let exactly = |name: &str| self.schemas().find(|schema| is_title(name, schema.name));
        let is_taken = |schema: &Schema| sheets.iter().any(|(name, _)| is_title(name, schema.name));
        let has_named_sheet = sheets.iter().any(|(name, _)| self.named(name).is_some());
        let by_file = self.named(stem).filter(|_| !has_named_sheet);
        let table = |(name, records): &(String, Vec<Record>)| {
            let by_name = self.named(name).or(by_file).filter(|schema| find_header(schema, records).1 > 1);
            exactly(name).or_else(|| by_name.or_else(|| self.shaped_like(records)).filter(|schema| !is_taken(schema)))
        };
        let mut tables: Vec<_> = sheets.iter().map(table).collect();
        // With no table found, the names still say which one was meant, and its header's fault can be told.
        if tables.iter().all(Option::is_none) {
            let named = sheets.iter().enumerate().find_map(|(at, (name, _))| Some((at, self.named(name)?)));
            if let Some((at, schema)) = named.or(by_file.map(|schema| (0, schema))).filter(|_| !sheets.is_empty()) {
                tables[at] = Some(schema);
            }
        }
        tables
    }

    /// The content, with every fault and warning at the file and sheet that it came from.
    /// An icon or a figure that only a new build could draw is a warning if `may_rebuild`.
    ///
    /// # Errors
    /// Every fault in the files and the tables.
    pub fn check(&self, may_rebuild: bool) -> (Result<Content, Faults>, Faults) {
        let (mut tables, mut warnings) = (self.tables.clone(), self.warnings.clone());
        let built = Content::shipped();
        let figures = icons::missing_figures(&self.tables, built.tables()).into_iter().map(|fault| (fault, true));
        for (fault, could_be_built) in missing_icons(&self.tables, built.tables()).chain(figures) {
            if could_be_built && may_rebuild { warnings.add(|| fault) } else { tables.report(fault) }
        }
        let content = self.base.changed_to(tables);
        content.iter().flat_map(Content::warnings).for_each(|warning| warnings.add(|| warning.clone()));
        (content.map_err(|faults| self.placed(faults)), self.placed(warnings))
    }

    fn placed(&self, mut faults: Faults) -> Faults {
        for fault in &mut faults.listed {
            let table = fault.file.strip_suffix(".csv");
            if let Some((_, source)) = self.replaced.iter().find(|(name, _)| Some(*name) == table) {
                fault.file.clone_from(source);
            }
        }
        faults
    }

    fn schemas(&self) -> impl Iterator<Item = &'static Schema> + '_ {
        self.tables.sheets().iter().map(|sheet| sheet.schema)
    }

    fn no_table(&self, file: &str, stem: &str) -> Fault {
        fault(file, "there is no such table", suggest(stem, self.schemas().map(|schema| schema.name)))
    }

    /// The table that a name such as `Monsters (2)` or `Balance - monsters` stands for.
    fn named(&self, name: &str) -> Option<&'static Schema> {
        let words = || name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let mut found = self.schemas().filter(|schema| words().any(|word| is_title(word, schema.name)));
        let whole = self.schemas().find(|schema| is_title(name, schema.name));
        whole.or_else(|| found.next().filter(|_| found.next().is_none()))
    }

    /// The one table whose columns the header has most of.
    fn shaped_like(&self, records: &[Record]) -> Option<&'static Schema> {
        let named = |schema: &Schema| find_header(schema, records).1;
        let fits = |schema: &&Schema| named(schema) > 3 && 4 * named(schema) > 3 * (schema.columns().count() + 1);
        let most = self.schemas().filter(fits).map(named).max()?;
        let mut best = self.schemas().filter(fits).filter(|schema| named(schema) == most);
        best.next().filter(|_| best.next().is_none())
    }
}
