//! The runs in a chat log, as a table.

use super::Shelf;
use super::chat::links_in_chat;
use crate::bots::choices;
use crate::content::{Choice, Editions, Name, csv_for_excel};
use crate::rules::combat::{Blow, Millis};
use crate::rules::{Action, Event, EventSink, Mode, Outcome, Prompt, Silence};
use crate::run::{Answer, Form, Link, LinkError, Question, Run, Summary, Whereabouts, WrittenLink};
use crate::words::{self, Lang, Phrase};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InboxEntry {
    /// From 1.
    pub line: usize,
    pub context: String,
    /// From the reply, or else the chat's sender.
    pub tester: Option<String>,
    /// What they wrote in the chat beside the link.
    pub comment: String,
    #[serde(flatten)]
    pub run: Option<InboxRun>,
    /// Why the link did not open.
    pub error: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// It invites to a seed, and is no run.
    pub seed_only: bool,
    /// From 1, in a reply.
    pub attempt: Option<u32>,
    /// By question id: an option, a number or text. A verdict's comment is under its id and `.comment`.
    pub answers: BTreeMap<String, Value>,
    pub leader: Option<Name>,
    pub levers: Vec<Name>,
    /// The same for an invitation and all replies to it.
    pub brief: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trace: Option<Trace>,
}

/// What the totals need of a run besides its row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub is_review: bool,
    /// As in `Whereabouts`.
    pub end: (u32, Name),
    /// Its place among a ruin's rooms.
    pub room: Option<usize>,
    /// The same for runs of one seed, options and tables.
    pub game: String,
    /// For each card and door, the times that it was taken and offered.
    pub choices: BTreeMap<Shelf, BTreeMap<Name, [u32; 2]>>,
}

fn trace(run: &Run) -> Trace {
    let (mut game, mut taken) =
        (run.until(0).game().clone().without_digest(), BTreeMap::<Shelf, BTreeMap<Name, [u32; 2]>>::new());
    for step in run.steps() {
        game.advance(step.ticks, &mut Silence);
        let view = game.view();
        if matches!((view.prompt, step.action), (Prompt::Offer(_), Action::Pick { .. }) | (_, Action::Enter { .. })) {
            let options = Some(choices(view)).filter(|options| options.len() > 1).unwrap_or_default();
            for (option, (shelf, id)) in
                options.into_iter().filter_map(|option| Some((option, Shelf::of(view, option)?)))
            {
                let [times, offers] = taken.entry(shelf).or_default().entry(id).or_default();
                (*times, *offers) = (*times + u32::from(option == step.action), *offers + 1);
            }
        }
        game.apply(step.action, &mut Silence).expect("a logged step was accepted once, so it is again");
    }
    let Whereabouts { number, id } = Whereabouts::of(run.game().view());
    let is_review = run.feedback.brief.as_ref().is_some_and(|brief| brief.is_review());
    let game = format!("{:?} {}", run.origin(), run.game().content().fingerprint());
    Trace { is_review, end: (number, id), room: run.game().view().ruin().map(|ruin| ruin.here()), game, choices: taken }
}

/// A pick as `answers` has it.
pub(super) fn pick_value(question: &Question, pick: u8) -> Value {
    match question.kind {
        Form::Scale => (pick + 1).into(),
        Form::Verdict => words::answer_words(Lang::En, question, pick).to_lowercase().into(),
        Form::Choice | Form::Text => words::answer_words(Lang::En, question, pick).into(),
    }
}

/// The key of `answers` that has a question's text.
pub(super) fn text_key(question: &Question) -> String {
    if question.kind == Form::Text { question.id.clone() } else { format!("{}.comment", question.id) }
}

fn answers(run: &Run) -> BTreeMap<String, Value> {
    let given = |(question, Answer { pick, text, .. }): (&Question, &Answer)| {
        let text = Some(text.trim()).filter(|text| !text.is_empty()).map(|text| (text_key(question), text.into()));
        pick.map(|pick| (question.id.clone(), pick_value(question, pick))).into_iter().chain(text)
    };
    let pairs =
        run.feedback.correspondence().into_iter().flat_map(|(brief, reply)| brief.questions.iter().zip(&reply.answers));
    pairs.flat_map(given).collect()
}

pub(super) fn answer_text(answer: &Value) -> String {
    answer.as_str().map_or_else(|| answer.to_string(), String::from)
}

/// Keeps only what the table tells, since a long campaign has millions of events.
#[derive(Default)]
struct Highlights(Vec<Event>);

impl EventSink for Highlights {
    fn event(&mut self, event: impl FnOnce() -> Event) {
        self.0.extend(Some(event()).filter(|event| matches!(event, Event::Pick { .. } | Event::Stars { .. })));
    }

    fn blow(&mut self, _: Millis, _: impl FnOnce() -> Blow) {}
}

fn describe(lang: Lang, link: &Link, run: &Run, events: &[Event], trace: &Trace) -> InboxRun {
    let (view, content) = (run.game().view(), run.game().content());
    let pick = |event: &Event| {
        if let Event::Pick { card, .. } = event { Some(lang.name(&content.cards.get(card)?.label)) } else { None }
    };
    let stars =
        events.iter().find_map(|event| if let Event::Stars { stars } = event { Some(i32::from(*stars)) } else { None });
    let outing = match (view.ruin(), view.stage_run(), view.raid()) {
        (Some(ruin), ..) => Some(&content.archetypes[ruin.archetype()].label),
        (_, Some(stage_run), _) => Some(&content.stages[stage_run.stage()].label),
        (.., raid) => raid.map(|raid| &content.map_info[raid.map()].label),
    };
    let place = words::whereabouts(lang, content, Whereabouts::of(view));
    InboxRun {
        summary: Summary { link: Link { at: link.at, ..run.link() }.to_string(), ..run.summary() },
        seed_only: link.is_seed_only(),
        place: outing.map_or(place.clone(), |outing| format!("{}: {place}", lang.name(outing))),
        cause: words::defeat(lang, view).filter(|_| view.outcome() == Outcome::Lost),
        picks: events.iter().filter_map(pick).collect(),
        stars: view.campaign().map(|campaign| campaign.total_stars()).or(stars),
        table_edits: content.edits().len(),
        attempt: link.reply().map(|reply| reply.attempt),
        answers: answers(run),
        leader: view.squad.members().first().map(|leader| content.heroes[leader.hero].id),
        levers: run
            .steps()
            .iter()
            .filter_map(|step| if let Action::Pull { lever } = step.action { Some(lever) } else { None })
            .collect(),
        brief: link.brief_id(),
        trace: Some(trace.clone()),
    }
}

/// This game's links in `text`, each once.
pub fn distinct_links(text: &str) -> Vec<WrittenLink> {
    without_repeats(links_in_chat(text).into_iter().filter(WrittenLink::is_ours))
}

/// A link that is quoted again is listed once, at the first moment that it points to.
pub fn without_repeats(all: impl IntoIterator<Item = WrittenLink>) -> Vec<WrittenLink> {
    let (mut links, mut seen): (Vec<WrittenLink>, _) = (Vec::new(), BTreeMap::new());
    for written in all {
        let link = Link::read(Editions::shipped(), &written);
        let has_moment = link.as_ref().is_ok_and(|link| link.at.is_some());
        let damaged = || written.keys.rsplit('#').next().unwrap_or_default().trim_start_matches('?').to_owned();
        match seen.entry(link.map_or_else(|_| damaged(), |link| Link { at: None, ..link }.to_string())) {
            Entry::Vacant(entry) => {
                entry.insert((links.len(), has_moment));
                links.push(written);
            }
            Entry::Occupied(mut entry) if has_moment && !entry.get().1 => {
                links[entry.get().0].keys = written.keys;
                entry.get_mut().1 = true;
            }
            Entry::Occupied(_) => {}
        }
    }
    links
}

/// Checks a link by replay, and tells of it in each language.
pub fn read_link<const N: usize>(written: &WrittenLink, langs: [Lang; N]) -> [InboxEntry; N] {
    let mut events = Highlights::default();
    let opened: Result<(Run, Link), LinkError> =
        Link::read(Editions::shipped(), written).and_then(|link| Ok((link.open(&mut events)?, link)));
    let opened = opened.map(|(run, link)| (trace(&run), run, link));
    let signed = opened.iter().find_map(|(.., link)| link.reply()).map(|reply| reply.name.clone());
    langs.map(|lang| InboxEntry {
        tester: signed.clone().filter(|name| !name.is_empty()).or(written.sender.clone()),
        comment: written.comment.clone(),
        line: written.line,
        context: written.context.clone(),
        error: opened.as_ref().err().map(|error| words::link_problem(lang, error)),
        run: opened.as_ref().ok().map(|(trace, run, link)| describe(lang, link, run, &events.0, trace)),
    })
}

/// Each column's key in the CSV, and its title for people.
pub const INBOX_COLUMNS: [(&str, Phrase); 23] = [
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
    ("seed_only", SEED_ONLY),
    ("tester", TESTER),
    ("comment", COMMENT),
    ("attempt", ATTEMPT),
    ("leader", LEADER),
    ("levers", LEVERS),
];

impl InboxEntry {
    /// Its cells under `INBOX_COLUMNS`. With no language, mode and outcome are their ids.
    pub fn cells(&self, lang: Option<Lang>) -> Vec<String> {
        let mut cells = vec![self.line.to_string(), self.context.clone()];
        let Some(InboxRun {
            summary, place, cause, picks, stars, table_edits, seed_only, attempt, leader, levers, ..
        }) = &self.run
        else {
            cells.resize(INBOX_COLUMNS.len(), String::new());
            (cells[18], cells[19]) = (self.tester.clone().unwrap_or_default(), self.comment.clone());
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
            lang.filter(|_| *seed_only).map_or(outcome(summary.outcome), |lang| lang.say(SEED_ONLY)).into(),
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
            if *seed_only { "yes" } else { "" }.into(),
            self.tester.clone().unwrap_or_default(),
            self.comment.clone(),
            attempt.map(|attempt| attempt.to_string()).unwrap_or_default(),
            leader.unwrap_or_default().to_string(),
            levers.iter().map(Name::as_str).collect::<Vec<_>>().join(", "),
        ]);
        cells
    }

    /// Each with its question's id.
    pub fn answers(&self) -> impl Iterator<Item = (&str, String)> {
        self.run.iter().flat_map(|run| &run.answers).map(|(id, answer)| (id.as_str(), answer_text(answer)))
    }
}

/// After `INBOX_COLUMNS`, each question has a column.
pub fn inbox_csv(entries: &[InboxEntry]) -> String {
    let ids: BTreeSet<&str> = entries.iter().flat_map(InboxEntry::answers).map(|(id, _)| id).collect();
    let header = INBOX_COLUMNS.iter().map(|&(key, _)| key.into()).chain(ids.iter().map(|id| format!("answer:{id}")));
    let record = |entry: &InboxEntry| {
        let answer = |id| entry.answers().find(|(known, _)| known == id).map(|(_, answer)| answer).unwrap_or_default();
        entry.cells(None).into_iter().chain(ids.iter().map(answer)).collect()
    };
    csv_for_excel([header.collect()].into_iter().chain(entries.iter().map(record)))
}

phrases! {
    LINE: "Line", "줄";
    TESTER: "Tester", "테스터";
    COMMENT: "Comment", "채팅 내용";
    ATTEMPT: "Attempt", "시도";
    LEADER: "Leader", "리더";
    LEVERS: "Levers", "기믹";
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
    SEED_ONLY: "Seed only", "시드만";
}
