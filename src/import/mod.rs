//! Spreadsheets as people save them. Each file gives the clean file's table, or a fault that names the cause.

mod numbers;
mod text;
mod workbook;

pub use numbers::{Separator, read_cell};
pub use text::decode;

use crate::content::{Fault, MAX_TABLE_BYTES, Record, Schema, Tables, excerpt, parse_id, suggest};

/// The header is looked for among this many rows that are not blank.
const TITLE_ROWS: usize = 30;

/// Tables with files read into them. Faults stay in `tables`, to be reported with all others.
pub struct Import {
    pub tables: Tables,
    /// The tables that were replaced, each with its file.
    pub replaced: Vec<(&'static str, String)>,
    /// What was passed over, and may not have been meant to be.
    pub warnings: Vec<Fault>,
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
    pub fn onto(tables: Tables) -> Self {
        Self { tables, replaced: Vec::new(), warnings: Vec::new() }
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
            let text = decode(bytes).map_err(refuse)?;
            let (records, separator) =
                text::split(&text, |records| self.schemas().map(|schema| find_header(schema, records).1).max());
            let schema =
                self.named(stem).or_else(|| self.shaped_like(&records)).ok_or_else(|| self.no_table(file, stem))?;
            self.replace(file, schema, records, separator);
            return Ok(());
        }
        let (sheets, before) = (workbook::sheets(bytes).map_err(refuse)?, self.replaced.len());
        let has_named_sheet = sheets.iter().any(|(name, _)| self.named(name).is_some());
        for (name, records) in sheets {
            let by_file = self.named(stem).filter(|schema| !has_named_sheet && find_header(schema, &records).1 > 1);
            let source = format!("{file}, sheet {}", excerpt(&name));
            match self.named(&name).or(by_file).or_else(|| self.shaped_like(&records)) {
                Some(schema) => self.replace(&source, schema, records, Separator::Other),
                None => self.warnings.push(fault(
                    &source,
                    "the sheet is no table, and is left out",
                    "Name it after one if it is",
                )),
            }
        }
        if self.replaced.len() == before { Err(self.no_table(file, stem).into()) } else { Ok(()) }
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

    fn replace(&mut self, file: &str, schema: &'static Schema, mut records: Vec<Record>, separator: Separator) {
        if let Some((_, other)) = self.replaced.iter().find(|(table, _)| *table == schema.name) {
            let message = format!("{other} holds the table `{}` too", schema.name);
            return self.tables.report(fault(file, message, "Keep one of them"));
        }
        self.replaced.push((schema.name, file.to_owned()));
        records.drain(..find_header(schema, &records).0);
        if let Some(((line, header), rows)) = records.split_first_mut() {
            self.spell_header(file, schema, *line, header);
            let id = [schema.key, "id"].iter().find_map(|key| header.iter().position(|title| title == key));
            rows.iter_mut().for_each(|row| self.spell_row(schema, header, id, row, separator));
        }
        self.tables.replace_records(schema.name, &records);
    }

    fn spell_header(&mut self, file: &str, schema: &Schema, line: u32, header: &mut [String]) {
        let names = || schema.columns().map(|column| column.name).chain([schema.key, "id"]);
        for title in header.iter_mut().filter(|title| !trimmed(title).is_empty()) {
            match names().find(|name| is_title(title, name)) {
                Some(name) => name.clone_into(title),
                None if self.warnings.len() < 100 => {
                    let unknown =
                        fault(file, "the column is not the table's, and is left out", suggest(trimmed(title), names()));
                    self.warnings.push(unknown.in_row(Some(line), "").in_column(&excerpt(title)));
                }
                None => {}
            }
        }
    }

    fn spell_row(
        &mut self,
        schema: &Schema,
        header: &[String],
        id: Option<usize>,
        (line, cells): &mut Record,
        separator: Separator,
    ) {
        cells.iter_mut().for_each(|cell| *cell = trimmed(cell).to_owned());
        let id = id.and_then(|at| parse_id(cells.get(at)?)).unwrap_or_default();
        for column in schema.columns_of(&id) {
            let Some(cell) = header.iter().position(|title| title == column.name).and_then(|at| cells.get_mut(at))
            else {
                continue;
            };
            match read_cell(&column, &id, cell, separator) {
                Ok(clean) => *cell = clean,
                Err((message, fix)) => {
                    self.tables
                        .report(Fault::new(schema.name, message, fix).in_row(Some(*line), &id).in_column(column.name));
                }
            }
        }
    }
}
