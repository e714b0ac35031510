//! What the lab holds.

use super::analysis::Subject;
use super::batch::Batch;
use super::draft::Draft;
use super::editor::Cursor;
use super::kept::Kept;
use super::pool::Pool;
use super::{changes, links, playtest};
use crate::content::{Content, Edit, Faults};

use crate::words::{Lang, Phrase};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;
use yew::Callback;

choice!(Tab { Simulate = "simulate", Edit = "edit", Compare = "compare", Worth = "worth", Strategies = "strategies", Sweep = "sweep", Find = "find", Review = "review", Changes = "changes", Playtest = "playtest", Links = "links", Analysis = "analysis" });

/// What came of the last thing that was done on a tab.
pub struct Notice {
    pub tab: Tab,
    pub is_error: bool,
    pub lines: Vec<String>,
    /// How many more there are than those.
    pub more: usize,
}

/// A change that would write over the designer's work, and the ways to make it.
pub struct Question {
    pub text: String,
    /// Each with its label, its test id and its edits.
    pub answers: Vec<(Phrase, &'static str, Vec<Edit>)>,
}

pub struct Lab {
    pub lang: Lang,
    pub tab: Tab,
    pub draft: Draft,
    /// The edition and the edits of the run that is open in the game.
    pub edits_in_game: (u32, Vec<Edit>),
    pub cursor: Option<Cursor>,
    /// What has been typed or chosen, by the id of its control.
    pub form: BTreeMap<String, String>,
    pub batches: BTreeMap<Tab, Batch>,
    pub pool: Pool,
    /// The run on the analysis page.
    pub subject: Option<Subject>,
    pub playtest: Kept<playtest::Draft>,
    pub walkthrough: Kept<changes::Draft>,
    pub changes: changes::Found,
    pub collection: links::Collection,
    pub question: Option<Question>,
    /// What has been typed in a cell that has not been left yet.
    pub typing: Option<(Cursor, String)>,
    pub notice: Option<Notice>,
    pub is_outdated: bool,
    pub on_change: Callback<()>,
}

thread_local! {
    static LAB: RefCell<Lab> = RefCell::new(Lab {
        lang: Lang::En,
        tab: Tab::Simulate,
        draft: Draft::load(Content::shipped()),
        edits_in_game: (0, Vec::new()),
        cursor: None,
        form: BTreeMap::new(),
        batches: BTreeMap::new(),
        pool: Pool::default(),
        subject: None,
        playtest: Kept::load("lab.playtest"),
        walkthrough: Kept::load("lab.review"),
        changes: changes::Found::default(),
        collection: links::Collection::load(),
        question: None,
        typing: None,
        notice: None,
        is_outdated: false,
        on_change: Callback::noop(),
    });
}

pub fn read<T>(read: impl FnOnce(&Lab) -> T) -> T {
    LAB.with_borrow(read)
}

/// Redraws if `change` says so.
pub fn update_if(change: impl FnOnce(&mut Lab) -> bool) {
    if LAB.with_borrow_mut(change) {
        read(|lab| lab.on_change.clone()).emit(());
    }
}

pub fn update(change: impl FnOnce(&mut Lab)) {
    update_if(|lab| {
        change(lab);
        true
    });
}

/// A handler that changes the lab.
pub fn command<E>(change: impl Fn(&mut Lab) + 'static) -> Callback<E> {
    Callback::from(move |_| update(&change))
}

impl Lab {
    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.lang.say(phrase)
    }

    pub fn fill(&self, phrase: Phrase, arguments: &[&dyn Display]) -> String {
        self.lang.fill(phrase, arguments)
    }

    /// The edited tables, or while they have faults the edition's own, for names and lists.
    pub fn content(&self) -> Arc<Content> {
        self.draft.content.clone().unwrap_or_else(|_| self.draft.base.clone())
    }

    pub fn value(&self, id: &str) -> &str {
        self.form.get(id).map_or("", String::as_str)
    }

    pub fn set(&mut self, id: &str, value: impl ToString) {
        self.form.insert(id.to_owned(), value.to_string());
    }

    pub fn tell(&mut self, is_error: bool, lines: Vec<String>) {
        self.notice = Some(Notice { tab: self.tab, is_error, lines, more: 0 });
    }

    /// A line, and then one for each fault.
    pub fn tell_of(&mut self, is_error: bool, first: String, faults: &Faults) {
        let lines = [first].into_iter().chain(faults.listed.iter().map(ToString::to_string)).collect();
        self.notice = Some(Notice { tab: self.tab, is_error, lines, more: faults.more });
    }

    pub fn refuse(&mut self, cause: impl ToString) {
        self.tell(true, cause.to_string().lines().map(String::from).collect());
    }
}
