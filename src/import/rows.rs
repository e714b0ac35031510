//! One table's header and rows, spelled as the clean file has them.

use super::icons::is_figure;
use super::remarks::{NamedRow, is_comment};
use super::workbook::{NO_VALUE, STRUCK};
use super::{Import, Separator, fault, find_header, is_title, read_cell, trimmed};
use crate::content::{Column, Edit, Fault, Kind, Record, Schema, Sheet, excerpt, parse_id, suggest};

/// A warning lists this many row numbers.
const ROWS_NAMED: usize = 12;
const FIGURE: &str = "figure";
/// What a spreadsheet shows for a formula that failed.
const FORMULA_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

fn place_of(header: &[String], name: &str) -> Option<usize> {
    header.iter().position(|title| title == name)
}

fn cell_at(cells: &[String], place: Option<usize>) -> &str {
    place.and_then(|at| cells.get(at)).map_or("", String::as_str)
}

/// Korean that was saved in an encoding which lacks it.
fn is_lost_korean(column: &Column, cell: &str) -> bool {
    let is_korean = |letter: char| ('가'..='힣').contains(&letter);
    let is_lost = column.name.ends_with("_ko") && (cell.contains("??") || cell == "?") && !cell.contains(is_korean);
    matches!(column.kind, Kind::Text) && (is_lost || cell.contains('\u{fffd}'))
}

impl Import {
    pub(super) fn replace(
        &mut self,
        file: &str,
        schema: &'static Schema,
        mut records: Vec<Record>,
        separator: Separator,
    ) {
        if let Some((_, other)) = self.replaced.iter().find(|(table, _)| *table == schema.name) {
            let message = format!("{other} holds the table `{}` too", schema.name);
            return self.tables.report(fault(file, message, "Keep one of them"));
        }
        self.replaced.push((schema.name, file.to_owned()));
        let (header_at, known) = find_header(schema, &records);
        let mut rows = records.split_off(header_at).into_iter();
        let Some((line, mut header)) = rows.next() else { return self.tables.replace_records(schema.name, &[]) };
        if known == 0 {
            let found: Vec<String> =
                header.iter().take(3).map(|title| format!("`{}`", excerpt(trimmed(title)))).collect();
            let names: Vec<&str> = [schema.key].into_iter().chain(schema.columns().map(|column| column.name)).collect();
            let message = format!("the header names no column of `{}`: it begins {}", schema.name, found.join(", "));
            let fix = format!("Add a row with the columns' names: {}", names.join(", "));
            return self.tables.report(fault(file, message, fix).in_row(Some(line), ""));
        }
        self.spell_header(file, schema, line, &mut header);
        let id = place_of(&header, schema.key).or(place_of(&header, "id"));
        let mut rows = self.without_remarks(file, schema, &header, id, rows);
        rows.iter_mut().for_each(|row| self.spell_row(schema, &header, id, row, separator));
        self.warn_of_losses(file, schema, &header, &rows);
        let (before, lacks_figures) = (self.tables.sheet(schema.name).clone(), place_of(&header, FIGURE).is_none());
        rows.insert(0, (line, header));
        self.tables.replace_records(schema.name, &rows);
        if lacks_figures {
            self.keep_figures(&before);
        }
    }

    /// A file from before there were figures leaves each row the one that it had.
    fn keep_figures(&mut self, before: &Sheet) {
        let name = before.schema.name;
        let Some(index) = before.schema.columns().position(|column| is_figure(column.kind)) else { return };
        let (Some(table), Some(column)) = (parse_id(name), parse_id(FIGURE)) else { return };
        let figure_of = |id: &str| {
            [before, self.base.tables().sheet(name)]
                .into_iter()
                .find_map(|sheet| Some(sheet.rows[sheet.position(id)?].cells[index].clone()))
        };
        let rows = self.tables.sheet(name).rows.iter();
        let kept: Vec<Edit> =
            rows.filter_map(|row| Some(Edit::Set { table, row: row.id, column, value: figure_of(&row.id)? })).collect();
        self.tables.apply(&kept);
    }

    fn spell_header(&mut self, file: &str, schema: &Schema, line: u32, header: &mut [String]) {
        let names = || schema.columns().map(|column| column.name).chain([schema.key, "id"]);
        for title in header.iter_mut().filter(|title| !trimmed(title).is_empty() && !is_comment(trimmed(title))) {
            match names().find(|name| is_title(title, name)) {
                Some(name) => name.clone_into(title),
                None => self.warnings.add(|| {
                    fault(file, "the column is not the table's, and is left out", suggest(trimmed(title), names()))
                        .in_row(Some(line), "")
                        .in_column(&excerpt(title))
                }),
            }
        }
    }

    fn without_remarks(
        &mut self,
        file: &str,
        schema: &Schema,
        header: &[String],
        id: Option<usize>,
        rows: impl Iterator<Item = Record>,
    ) -> Vec<Record> {
        let places: Vec<Option<usize>> = schema.columns().map(|column| place_of(header, column.name)).collect();
        let margin = Some(0).filter(|_| !places.contains(&Some(0)));
        let is_remark = |(_, cells): &Record| {
            let written_id = cell_at(cells, id);
            let named = schema
                .columns_of(&written_id.to_lowercase())
                .zip(&places)
                .map(|(column, &at)| (column, cell_at(cells, at)));
            let row = NamedRow {
                margin: cell_at(cells, margin),
                id: written_id,
                cells: named.filter(|(_, cell)| !cell.is_empty()).collect(),
            };
            let has_failed_id = FORMULA_ERRORS.contains(&written_id) || written_id == NO_VALUE;
            id.is_some() && !has_failed_id && row.is_remark(self.tables.sheet(schema.name), &self.tables)
        };
        let rows = rows.map(|(line, cells)| (line, cells.iter().map(|cell| trimmed(cell).to_owned()).collect()));
        let (remarks, data): (Vec<Record>, Vec<Record>) = rows.partition(is_remark);
        if let Some((first, _)) = remarks.first() {
            let lines: Vec<String> = remarks.iter().take(ROWS_NAMED).map(|(line, _)| line.to_string()).collect();
            let more = (remarks.len() > ROWS_NAMED).then(|| format!(" and {} more", remarks.len() - ROWS_NAMED));
            let message = format!(
                "rows that are not data, such as types, headings and comments, are skipped: {}{}",
                lines.join(", "),
                more.unwrap_or_default()
            );
            let fix = "If one is data, give it an id and values, with no comment mark or strike";
            self.warnings.add(|| fault(file, message, fix).in_row(Some(*first), ""));
        }
        data
    }

    fn spell_row(
        &mut self,
        schema: &Schema,
        header: &[String],
        id: Option<usize>,
        (line, cells): &mut Record,
        separator: Separator,
    ) {
        let id_place = id.map(|at| (None, at));
        let id = parse_id(cell_at(cells, id)).unwrap_or_default();
        let places = schema.columns_of(&id).filter_map(|column| Some((Some(column), place_of(header, column.name)?)));
        for (column, at) in id_place.into_iter().chain(places) {
            let Some(cell) = cells.get_mut(at) else { continue };
            let read = match (cell.as_str(), column) {
                (NO_VALUE, _) => Err((
                    "the cell holds a formula that has never been calculated".into(),
                    "Open the workbook in a spreadsheet program and save it".into(),
                )),
                (error, _) if FORMULA_ERRORS.contains(&error) => {
                    Err((format!("the cell's formula gives {error}"), "Repair the formula".into()))
                }
                (struck, _) if struck.starts_with(STRUCK) => Err((
                    format!("`{}` is struck through, and may or may not be meant", excerpt(&struck[1..])),
                    "Clear the cell or its strike; a struck id leaves out its whole row".into(),
                )),
                (text, Some(column)) => read_cell(&column, &id, text, separator),
                (_, None) => continue,
            };
            match read {
                Ok(clean) => *cell = clean,
                Err((message, fix)) => {
                    let name = column.map_or(schema.key, |column| column.name);
                    self.tables.report(Fault::new(schema.name, message, fix).in_row(Some(*line), &id).in_column(name));
                    cell.retain(|letter| !letter.is_control());
                }
            }
        }
    }

    /// What the file would take from the table with no fault to show for it.
    fn warn_of_losses(&mut self, file: &str, schema: &Schema, header: &[String], rows: &[Record]) {
        let present = self.tables.sheet(schema.name);
        let mut garbled = Vec::new();
        for (index, column) in schema.columns().enumerate() {
            let place = place_of(header, column.name);
            let lost = rows.iter().filter(|(_, cells)| is_lost_korean(column, cell_at(cells, place)));
            garbled.extend(lost.map(|(line, _)| (*line, column.name)));
            let reset = present.rows.iter().filter(|row| row.cells[index] != column.default).count();
            if place.is_none() && !column.is_required() && !is_figure(column.kind) && reset > 0 {
                let default = if column.default.is_empty() { "blank".into() } else { format!("`{}`", column.default) };
                let message =
                    format!("the header lacks this column, so it is {default} in every row, which changes {reset}");
                self.warnings
                    .add(|| fault(file, message, "Add the column to keep their values").in_column(column.name));
            }
        }
        if let Some(&(line, column)) = garbled.iter().min() {
            let message = format!(
                "Korean has become question marks in {} cells: the file was saved in an encoding that lacks it",
                garbled.len()
            );
            let fix = "Save it again from the original, as \"CSV UTF-8\" or xlsx";
            self.warnings.add(|| fault(file, message, fix).in_row(Some(line), "").in_column(column));
        }
    }
}
