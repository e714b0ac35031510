//! The designer's edits, with their history. They are stored as they are made.

use crate::content::{Content, Edit, Fault, Faults, Tables};
use crate::run::Link;
use crate::ui::browser::storage;
use js_sys::{Function, Reflect};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wasm_bindgen::JsCast;

const KEY: &str = "lab.edits";
const UNDO_STEPS: usize = 200;

#[derive(Serialize, Deserialize)]
struct Stored {
    edits: Vec<Edit>,
}

pub struct Draft {
    edits: Vec<Edit>,
    undo: Vec<Vec<Edit>>,
    redo: Vec<Vec<Edit>>,
    /// The shipped tables with the edits, faults and all.
    pub tables: Tables,
    pub content: Result<Arc<Content>, Faults>,
    pub is_stored: bool,
}

impl Draft {
    pub fn load() -> Self {
        let edits = storage::load(KEY).and_then(|text| serde_json::from_str(&text).ok()).map(|Stored { edits }| edits);
        let mut draft = Self {
            edits: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            tables: Tables::shipped(),
            content: Ok(Content::shipped()),
            is_stored: true,
        };
        draft.rebuild(edits.unwrap_or_default());
        draft
    }

    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    pub fn faults(&self) -> &[Fault] {
        self.content.as_ref().err().map_or(&[], |faults| &faults.0)
    }

    /// Gives the edits that were there before.
    fn rebuild(&mut self, edits: Vec<Edit>) -> Vec<Edit> {
        self.tables = Tables::shipped();
        self.tables.apply(&edits);
        self.content = Content::with_edits(&edits);
        std::mem::replace(&mut self.edits, edits)
    }

    fn switch_to(&mut self, edits: Vec<Edit>) -> Vec<Edit> {
        let stored = serde_json::to_string(&Stored { edits: edits.clone() }).unwrap_or_default();
        self.is_stored = storage::save(KEY, &stored).is_ok();
        self.rebuild(edits)
    }

    pub fn replace(&mut self, edits: Vec<Edit>) {
        if edits != self.edits {
            let before = self.switch_to(edits);
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            self.redo.clear();
        }
    }

    pub fn replace_tables(&mut self, tables: &Tables) {
        self.replace(tables.edits_from(Content::shipped().tables()));
    }

    pub fn apply(&mut self, edits: &[Edit]) {
        let mut tables = self.tables.clone();
        tables.apply(edits);
        self.replace_tables(&tables);
    }

    /// Taking back a row's addition takes its cells with it.
    pub fn revert(&mut self, index: usize) {
        let mut edits = self.edits.clone();
        (index < edits.len()).then(|| edits.remove(index));
        let mut tables = Tables::shipped();
        tables.apply(&edits);
        self.replace_tables(&tables);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let undone = self.undo.pop().map(|edits| self.switch_to(edits));
        self.redo.extend(undone);
    }

    pub fn redo(&mut self) {
        let redone = self.redo.pop().map(|edits| self.switch_to(edits));
        self.undo.extend(redone);
    }
}

/// Asks the game, as any script would.
pub fn edits_in_game() -> Vec<Edit> {
    let link = || {
        let api = Reflect::get(&gloo::utils::window(), &"ruinseed".into()).ok()?;
        let summary = Reflect::get(&api, &"summary".into()).ok()?.dyn_into::<Function>().ok()?.call0(&api).ok()?;
        Link::parse(&Reflect::get(&summary, &"link".into()).ok()?.as_string()?).ok()
    };
    link().and_then(|link| link.payload).map(|payload| payload.edits).unwrap_or_default()
}
