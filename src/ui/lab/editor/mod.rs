//! The table editor.

mod changes;
mod grid;
mod help;
mod input;
mod pickers;

pub use input::commit_typing;

use super::form::{Choices, chosen, select, typed};
use super::progress::notice;
use super::state::{self, Lab, command};
use crate::content::{Kind, Name, Sheet, TextRow};
use crate::lab::Guide;
use crate::ui::browser::files;
use crate::ui::widgets::{Button, file_button, on_click};
use std::collections::BTreeSet;
use yew::prelude::*;

const ROWS_A_PAGE: usize = 25;

/// The cell that the help is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cursor {
    table: &'static str,
    row: Name,
    /// An index into the row's cells.
    column: usize,
}

fn tables(lab: &Lab) -> Choices {
    let mut names: Vec<&str> = lab.draft.tables.sheets().iter().map(|sheet| sheet.schema.name).collect();
    names.sort_by_key(|&name| (name != "monsters", name));
    names.into_iter().map(|name| (name.to_owned(), name.to_owned())).collect()
}

fn sheet(lab: &Lab) -> &Sheet {
    lab.draft.tables.sheet(&chosen(lab, "table", &tables(lab)))
}

/// Each id that a row refers to, with its table.
fn references<'a>(sheet: &'a Sheet, row: &'a TextRow) -> impl Iterator<Item = (&'static str, &'a str)> {
    sheet.schema.columns_of(&row.id).zip(&row.cells).flat_map(|(column, cell)| {
        let table = if let Kind::Ref(table) = column.kind { Some(table) } else { None };
        cell.split('|').filter_map(move |id| Some((table?, id)))
    })
}

/// The rows that the search lets through, in the file's order.
/// A table whose rows have no names is searched by those of the rows that use them, or that they use.
fn found_rows<'a>(lab: &Lab, sheet: &'a Sheet) -> Vec<&'a TextRow> {
    let (wanted, mut rows) = (lab.value("search").trim().to_lowercase(), sheet.rows_in_file_order());
    let is_in = |cells: &[String]| cells.iter().any(|cell| cell.to_lowercase().contains(&wanted));
    let (mut named, mut used) = (BTreeSet::new(), BTreeSet::new());
    let borrows_names = !wanted.is_empty() && !sheet.schema.named;
    for other in lab.draft.tables.sheets().iter().filter(|other| borrows_names && other.schema.named) {
        for row in other.rows.iter().filter(|row| is_in(&row.cells[other.schema.own_columns.len()..])) {
            named.insert((other.schema.name, row.id.as_str()));
            used.extend(references(other, row));
        }
    }
    rows.retain(|row| {
        let is_linked = || {
            used.contains(&(sheet.schema.name, &row.id)) || references(sheet, row).any(|other| named.contains(&other))
        };
        row.id.contains(&wanted) || is_in(&row.cells) || is_linked()
    });
    rows
}

fn show_row(lab: &mut Lab, table: &str, row: &str) {
    lab.set("table", table);
    lab.set("search", row);
}

fn export(sheet: &Sheet) {
    files::download(&format!("{}.csv", sheet.schema.name), "text/csv", &sheet.to_csv());
}

/// Ctrl+Z in a cell that is being typed in is left to the browser.
fn undo_keys(key: KeyboardEvent) {
    let is_typing = key
        .target_dyn_into::<web_sys::HtmlInputElement>()
        .is_some_and(|input| input.get_attribute("data-saved") != Some(input.value()));
    if (key.ctrl_key() || key.meta_key()) && !is_typing && matches!(key.code().as_str(), "KeyZ" | "KeyY") {
        key.prevent_default();
        state::update(|lab| if key.shift_key() || key.code() == "KeyY" { lab.draft.redo() } else { lab.draft.undo() });
    }
}

pub fn page(lab: &Lab) -> Html {
    let sheet = sheet(lab);
    let (rows, table) = (found_rows(lab, sheet), sheet.schema.name);
    let pages = rows.len().div_ceil(ROWS_A_PAGE).max(1);
    let page = lab.value(table).parse().unwrap_or(0).min(pages - 1);
    let turn = |to: usize| command(move |lab| lab.set(table, to));
    let shown = rows.chunks(ROWS_A_PAGE).nth(page).unwrap_or_default();
    let elsewhere = lab
        .draft
        .tables
        .sheets()
        .iter()
        .filter(|other| other.schema.name != table && lab.value("search").trim().len() > 1);
    let elsewhere = elsewhere
        .map(|other| (other.schema.name, found_rows(lab, other).len()))
        .filter(|&(_, count)| count > 0)
        .take(6);
    html! {
        <div class="editor" onkeydown={undo_keys}>
            <div class="tables">
                <div class="fields">
                    <div class="contents" onchange={command(|lab| lab.set("search", ""))}>{ select(lab, "table", TABLE, &tables(lab)) }</div>
                    <label><input type="search" data-testid="search" value={lab.value("search").to_owned()} oninput={typed("search")} /><span>{ lab.say(SEARCH) }</span></label>
                    <Button onclick={command(|lab| lab.draft.undo())} disabled={!lab.draft.can_undo()} test="undo">{ lab.say(UNDO) }</Button>
                    <Button onclick={command(|lab| lab.draft.redo())} disabled={!lab.draft.can_redo()} test="redo">{ lab.say(REDO) }</Button>
                    { file_button(lab.say(IMPORT), "import", ".csv,.tsv,.txt,.xlsx,.xlsm", true, input::import_files.into()) }
                    <Button onclick={on_click(|| state::read(|lab| export(self::sheet(lab))))} test="export">{ lab.say(EXPORT) }</Button>
                </div>
                { notice(lab) }
                <p class="note">{ for Guide::shipped().explain(table, "").map(|label| lab.lang.name(&label)) }{ " " }{ lab.say(LEGEND) }</p>
                <div class="fields">
                    { for elsewhere.map(|(other, count)| html! { <Button onclick={command(move |lab| lab.set("table", other))}>{ lab.fill(ALSO, &[&other, &count]) }</Button> }) }
                </div>
                { grid::grid(lab, sheet, shown) }
                if rows.is_empty() && !sheet.rows.is_empty() { <p class="note">{ lab.fill(NO_ROWS, &[&lab.value("search")]) }</p> }
                { help::help(lab, sheet) }
                <div class="fields">
                    if pages > 1 {
                        <Button onclick={turn(page.saturating_sub(1))} disabled={page == 0} test="previous-page">{ lab.say(PREVIOUS) }</Button>
                        <span class="note">{ format!("{}/{pages}", page + 1) }</span>
                        <Button onclick={turn(page + 1)} disabled={page + 1 == pages} test="next-page">{ lab.say(NEXT) }</Button>
                    }
                    { input::new_row(lab) }
                </div>
            </div>
            { changes::changes(lab) }
        </div>
    }
}

phrases! {
    TABLE: "Table", "테이블";
    SEARCH: "Search", "검색";
    UNDO: "Undo", "실행 취소";
    REDO: "Redo", "다시 실행";
    IMPORT: "Import", "가져오기";
    EXPORT: "Export CSV", "CSV 내보내기";
    LEGEND: "◆ marks a value that the designs fixed.", "◆ 표시는 기획서가 정한 값입니다.";
    ALSO: "Also in {0} ({1})", "{0}에도 {1}건";
    PREVIOUS: "Previous", "이전";
    NEXT: "Next", "다음";
    NO_ROWS: "No row here has “{0}”.", "“{0}”: 이 테이블에는 맞는 행이 없습니다.";
}
