//! The runs in a chat log, as a table.

use crate::content::{Choice, csv_for_excel};
use crate::rules::{Event, EventSink, Mode, Outcome};
use crate::run::{Link, LinkError, Run, Summary, Whereabouts};
use crate::words::{self, Lang, Phrase};
use serde::Serialize;
use std::collections::BTreeSet;

/// How much of the words before a link is kept, to tell who sent it.
const CONTEXT_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct InboxEntry {
    /// From 1.
    pub line: usize,
    pub context: String,
    #[serde(flatten)]
    pub run: Option<InboxRun>,
    /// Why the link did not open.
    pub error: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct InboxRun {
    #[serde(flatten)]
    pub summary: Summary,
    /// Where it ended, or stands.
    pub place: String,
    pub cause: Option<String>,
    /// Cards' names, in the order that they were picked.
    pub picks: Vec<String>,
    pub stars: Option<i32>,
    pub table_edits: usize,
}

/// Keeps only what the table tells, since a long campaign has millions of events.
#[derive(Default)]
struct Highlights(Vec<Event>);

impl EventSink for Highlights {
    fn event(&mut self, event: impl FnOnce() -> Event) {
        self.0.extend(Some(event()).filter(|event| matches!(event, Event::Pick { .. } | Event::Stars { .. })));
    }
}

/// The links in a line, each with the text before it.
fn links_in(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = line.split(|letter: char| letter.is_whitespace() || "<>()[]\"'`|,".contains(letter));
    let links = words.flat_map(|word| word.split("://")).filter(|word| word.contains("seed="));
    links.map(|link| {
        let before = &line[..link.as_ptr() as usize - line.as_ptr() as usize];
        (before.trim_end_matches("://").trim_end_matches("https").trim_end_matches("http"), link)
    })
}

fn describe(lang: Lang, run: &Run, events: &[Event]) -> InboxRun {
    let (view, content) = (run.game().view(), run.game().content());
    let pick = |event: &Event| {
        if let Event::Pick { card, .. } = event { Some(lang.name(&content.cards.get(card)?.label)) } else { None }
    };
    let stars =
        events.iter().find_map(|event| if let Event::Stars { stars } = event { Some(i32::from(*stars)) } else { None });
    let outing = match (view.ruin(), view.trial(), view.raid()) {
        (Some(ruin), ..) => Some(&content.archetypes[ruin.archetype()].label),
        (_, Some(trial), _) => Some(&content.stages[trial.stage()].label),
        (.., raid) => raid.map(|raid| &content.map_info[raid.map()].label),
    };
    let place = words::whereabouts(lang, content, Whereabouts::of(view));
    InboxRun {
        summary: run.summary(),
        place: outing.map_or(place.clone(), |outing| format!("{}: {place}", lang.name(outing))),
        cause: words::defeat(lang, view).filter(|_| view.outcome() == Outcome::Lost),
        picks: events.iter().filter_map(pick).collect(),
        stars: view.campaign().map(|campaign| campaign.total_stars()).or(stars),
        table_edits: content.edits().len(),
    }
}

/// Every link in `text`, checked by replay. A run that is quoted again is listed once.
pub fn read_inbox(text: &str, lang: Lang) -> impl Iterator<Item = InboxEntry> {
    let mut seen = BTreeSet::new();
    let found = (1..).zip(text.lines()).flat_map(|(number, line)| links_in(line).map(move |link| (number, link)));
    found.filter_map(move |(line, (before, written))| {
        let link = Link::parse(written).map(|link| Link { at: None, ..link });
        if !seen.insert(link.as_ref().map_or_else(|_| written.to_owned(), Link::to_string)) {
            return None;
        }
        let mut events = Highlights::default();
        let run: Result<Run, LinkError> = link.and_then(|link| link.open(&mut events));
        Some(InboxEntry {
            line,
            context: before.trim().chars().take(CONTEXT_CHARS).collect(),
            error: run.as_ref().err().map(|error| words::link_problem(lang, error)),
            run: run.ok().map(|run| describe(lang, &run, &events.0)),
        })
    })
}

/// Each column's key in the CSV, and its title for people.
pub const INBOX_COLUMNS: [(&str, Phrase); 17] = [
    ("line", LINE),
    ("context", CONTEXT),
    ("seed", SEED),
    ("mode", MODE),
    ("outcome", OUTCOME),
    ("place", PLACE),
    ("cause", CAUSE),
    ("steps", STEPS),
    ("picks", PICKS),
    ("stars", STARS),
    ("rewinds", REWINDS),
    ("auto_steps", AUTO),
    ("minutes", MINUTES),
    ("rating", RATING),
    ("notes", NOTES),
    ("table_edits", EDITS),
    ("link", LINK),
];

impl InboxEntry {
    /// Its cells under `INBOX_COLUMNS`. With no language, mode and outcome are their ids.
    pub fn cells(&self, lang: Option<Lang>) -> Vec<String> {
        let mut cells = vec![self.line.to_string(), self.context.clone()];
        let Some(InboxRun { summary, place, cause, picks, stars, table_edits }) = &self.run else {
            cells.resize(INBOX_COLUMNS.len(), String::new());
            (cells[4], cells[6]) =
                (lang.map_or("error", |lang| lang.say(UNOPENED)).into(), self.error.clone().unwrap_or_default());
            return cells;
        };
        let mode = |mode: Mode| lang.map_or(mode.word(), |lang| lang.say(words::mode_name(mode)));
        let outcome = |outcome: Outcome| lang.map_or(outcome.word(), |lang| lang.say(words::outcome_name(outcome)));
        let number = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
        let notes: Vec<String> = summary.notes.iter().map(|note| format!("[{}] {}", note.step, note.text)).collect();
        cells.extend([
            summary.seed.clone(),
            mode(summary.mode).into(),
            outcome(summary.outcome).into(),
            place.clone(),
            cause.clone().unwrap_or_default(),
            summary.steps.to_string(),
            picks.join(", "),
            number(*stars),
            summary.rewinds.to_string(),
            summary.auto_steps.to_string(),
            summary.minutes.to_string(),
            number(summary.rating.map(i32::from)),
            notes.join("\n"),
            table_edits.to_string(),
            summary.link.clone(),
        ]);
        cells
    }
}

pub fn inbox_csv(entries: &[InboxEntry]) -> String {
    let header = INBOX_COLUMNS.map(|(key, _)| key.to_owned()).into();
    csv_for_excel([header].into_iter().chain(entries.iter().map(|entry| entry.cells(None))))
}

phrases! {
    LINE: "Line", "줄";
    CONTEXT: "Sent with", "앞의 글";
    SEED: "Seed", "시드";
    MODE: "Mode", "모드";
    OUTCOME: "Outcome", "결과";
    PLACE: "Ended at", "끝난 곳";
    CAUSE: "Cause", "원인";
    STEPS: "Steps", "스텝";
    PICKS: "Picks", "고른 카드";
    STARS: "Stars", "별";
    REWINDS: "Rewinds", "되감기";
    AUTO: "Auto steps", "자동 스텝";
    MINUTES: "Minutes", "시간(분)";
    RATING: "Rating", "평점";
    NOTES: "Notes", "메모";
    EDITS: "Table edits", "테이블 수정";
    LINK: "Link", "링크";
    UNOPENED: "Did not open", "열 수 없음";
}
