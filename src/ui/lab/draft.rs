//! The designer's edits to one edition, with their history. They are stored as they are made.

use crate::content::{Content, Edit, Fault, Faults, Tables};
use crate::import::Import;
use crate::run::Link;
use crate::ui::browser::storage;
use js_sys::{Function, Reflect};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wasm_bindgen::JsCast;

const UNDO_STEPS: usize = 200;

#[derive(Serialize, Deserialize)]
struct Stored {
    edits: Vec<Edit>,
}

pub struct Draft {
    edits: Vec<Edit>,
    /// Each is the change that takes one back, and so leaves alone what another tab has done since.
    undo: Vec<Vec<Edit>>,
    redo: Vec<Vec<Edit>>,
    /// The edition, unedited.
    pub base: Arc<Content>,
    /// Its tables with the edits, faults and all.
    pub tables: Tables,
    pub content: Result<Arc<Content>, Faults>,
    pub is_stored: bool,
}

/// The first release stored its edits under a key with no number.
fn key(edition: u32) -> String {
    if edition == 1 { "lab.edits".into() } else { format!("lab.edits.{edition}") }
}

pub fn stored_edits(edition: u32) -> Option<Vec<Edit>> {
    serde_json::from_str(&storage::load(&key(edition))?).ok().map(|Stored { edits }| edits)
}

impl Draft {
    pub fn load(base: Arc<Content>) -> Self {
        let mut draft = Self {
            edits: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            tables: base.tables().clone(),
            content: Ok(base.clone()),
            base,
            is_stored: true,
        };
        draft.catch_up();
        draft
    }

    /// Takes in what other tabs have stored.
    pub fn catch_up(&mut self) {
        if let Some(edits) = stored_edits(self.base.edition()).filter(|edits| self.is_stored && *edits != self.edits) {
            self.rebuild(edits);
        }
    }

    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    pub fn faults(&self) -> &[Fault] {
        self.content.as_ref().err().map_or(&[], |faults| &faults.listed)
    }

    fn base_with(&self, edits: &[Edit]) -> Tables {
        let mut tables = self.base.tables().clone();
        tables.apply(edits);
        tables
    }

    /// For reading files onto the draft.
    pub fn import(&self) -> Import {
        Import { tables: self.tables.clone(), ..Import::onto_edition(self.base.clone()) }
    }

    fn rebuild(&mut self, edits: Vec<Edit>) {
        self.tables = self.base_with(&edits);
        self.content = self.import().check(false).0.map(Arc::new);
        self.edits = edits;
    }

    /// Makes a change on top of whatever is stored, and gives the change that takes it back.
    fn change(&mut self, change: &[Edit]) -> Vec<Edit> {
        self.catch_up();
        let mut tables = self.tables.clone();
        tables.apply(change);
        let (back, edits) = (self.tables.edits_from(&tables), tables.edits_from(self.base.tables()));
        let stored = serde_json::to_string(&Stored { edits: edits.clone() }).unwrap_or_default();
        self.is_stored = storage::save(&key(self.base.edition()), &stored).is_ok();
        self.rebuild(edits);
        back
    }

    pub fn apply(&mut self, change: &[Edit]) {
        let back = self.change(change);
        if !back.is_empty() {
            self.undo.push(back);
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            self.redo.clear();
        }
    }

    /// The change that leaves these edits and no others.
    pub fn change_to(&self, edits: &[Edit]) -> Vec<Edit> {
        self.base_with(edits).edits_from(&self.tables)
    }

    /// Taking back a row's addition takes its cells with it.
    pub fn revert(&mut self, edit: &Edit) {
        let others: Vec<Edit> = self.edits.iter().filter(|&other| other != edit).cloned().collect();
        self.apply(&self.change_to(&others));
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let undone = self.undo.pop().map(|change| self.change(&change));
        self.redo.extend(undone);
    }

    pub fn redo(&mut self) {
        let redone = self.redo.pop().map(|change| self.change(&change));
        self.undo.extend(redone);
    }
}

/// The open run as far as its timeline stands. It asks the game, as any script would.
pub fn link_in_game() -> Option<Link> {
    let api = Reflect::get(&gloo::utils::window(), &"ruinseed".into()).ok()?;
    let summary = Reflect::get(&api, &"summary".into()).ok()?.dyn_into::<Function>().ok()?.call0(&api).ok()?;
    Link::parse(&Reflect::get(&summary, &"link".into()).ok()?.as_string()?).ok()
}

pub fn edits_in_game() -> (u32, Vec<Edit>) {
    link_in_game().and_then(|link| Some((link.edition, link.payload?.edits))).unwrap_or_default()
}
