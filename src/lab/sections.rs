//! A playtest's totals in words: the sections that the lab, the saved page and the command line all show.

use super::inbox::{answer_text, pick_value, text_key};
use super::totals::grouped;
use super::{Estimate, Refight, Shelf, Totals, Worth};
use crate::content::{Choice, Name};
use crate::run::{Form, Question, SCALE};
use crate::session::tables_before;
use crate::words::{self, ChangeGroup};
use std::collections::BTreeMap;

/// One line of a section.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub label: String,
    pub figure: String,
    /// From 0 to 1, for its bar.
    pub share: Option<f64>,
    pub interval: Option<[f64; 2]>,
    /// Places among the entries.
    pub rows: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub id: String,
    pub title: String,
    pub note: String,
    pub readings: Vec<Reading>,
}

/// What the lab has played to set beside the people's runs, as far as it has got.
#[derive(Default)]
pub struct Beside<'a> {
    /// Each bot's name and win rate.
    pub bots: Vec<(String, Estimate)>,
    pub worth: Option<&'a Worth>,
    /// By row.
    pub refights: Vec<(usize, Option<Refight>)>,
    /// One of `Totals::splits`.
    pub split: &'a str,
}

fn percent(rate: f64) -> String {
    format!("{:.0}%", 100.0 * rate)
}

fn section(id: &str, title: &str, note: impl Into<String>, readings: impl IntoIterator<Item = Reading>) -> Section {
    Section { id: id.into(), title: title.into(), note: note.into(), readings: readings.into_iter().collect() }
}

fn count(label: String, rows: Vec<usize>, of: usize) -> Reading {
    let share = Some(rows.len() as f64 / of.max(1) as f64);
    Reading { label, figure: rows.len().to_string(), share, interval: None, rows }
}

fn rate(label: String, Estimate { value, interval }: Estimate) -> Reading {
    let figure = format!("{} ({:.0}–{})", percent(value), 100.0 * interval[0], percent(interval[1]));
    Reading { label, figure, share: Some(value), interval: Some(interval), rows: Vec::new() }
}

impl Totals<'_> {
    fn questions(&self) -> &[Question] {
        self.brief().map_or(&[], |brief| &brief.questions)
    }

    fn wins(&self, label: &str, rows: Vec<usize>) -> Reading {
        let label = format!("{label} · {}/{}", self.won(&rows).len(), rows.len());
        Reading { rows: rows.clone(), ..rate(label, self.win_rate(&rows)) }
    }

    /// The headline, with the warning that a small sample needs.
    pub fn headline(&self) -> String {
        let (lang, runs, people) = (self.lang, self.runs(), self.people().len());
        let counts = match runs.len() {
            0 => lang.fill(REVIEWERS, &[&people]),
            all => lang.fill(
                HEADLINE,
                &[&people, &all, &self.won(&runs).len(), &rate(String::new(), self.win_rate(&runs)).figure],
            ),
        };
        counts + if self.is_small() && !runs.is_empty() { lang.say(SMALL) } else { "" }
    }

    /// What the wins can be split by: each one's key and name.
    pub fn splits(&self) -> Vec<(String, String)> {
        let asked = self.questions().iter().filter(|question| matches!(question.kind, Form::Choice | Form::Scale));
        let plain = [("leader", LEADER), ("lever", LEVER), ("attempt", ATTEMPT)];
        let plain = plain.map(|(key, name)| (key.to_owned(), self.lang.say(name).to_owned()));
        asked.map(|question| (format!("answer:{}", question.id), question.text.clone())).chain(plain).collect()
    }

    fn split(&self, key: &str) -> Option<Section> {
        let (lang, content) = (self.lang, self.content());
        let (key, name) = self.splits().into_iter().rev().max_by_key(|(known, _)| known == key)?;
        let named =
            |shelf: Shelf, id: &Name| shelf.label(&content, id).map_or(id.to_string(), |label| lang.name(label));
        let values = |row: usize| {
            let run = self.run(row);
            let values: Vec<String> = match key.split_once(':') {
                Some((_, id)) => run.answers.get(id).map(answer_text).into_iter().collect(),
                None if key == "leader" => run.leader.iter().map(|id| named(Shelf::Leaders, id)).collect(),
                None if key == "lever" => run.levers.iter().map(|id| named(Shelf::Levers, id)).collect(),
                None => run.attempt.iter().map(ToString::to_string).collect(),
            };
            let values = if values.is_empty() { vec![lang.say(NONE).into()] } else { values };
            values.into_iter().map(move |value| (value, row))
        };
        let mut groups = grouped(self.runs().into_iter().flat_map(values));
        groups.sort();
        let readings = groups.into_iter().map(|(value, mut rows)| {
            rows.dedup();
            self.wins(&value, rows)
        });
        Some(section("split", &lang.fill(SPLIT, &[&name]), "", readings))
    }

    fn question(&self, question: &Question, changes: &[ChangeGroup]) -> Section {
        let (lang, given) =
            (self.lang, if question.kind == Form::Text { Vec::new() } else { self.answered(&question.id) });
        let all: usize = given.iter().map(|(_, rows)| rows.len()).sum();
        let picks = (0..question.picks()).map(|pick| {
            let rows = given.iter().find(|(answer, _)| **answer == pick_value(question, pick));
            let end = [0, SCALE - 1]
                .iter()
                .zip(&question.options)
                .find(|(end, _)| question.kind == Form::Scale && **end == pick);
            let label =
                words::answer_words(lang, question, pick) + &end.map_or(String::new(), |(_, word)| format!(" {word}"));
            count(label, rows.map(|(_, rows)| rows.clone()).unwrap_or_default(), all)
        });
        let texts = self.answered(&text_key(question)).into_iter().map(|(text, rows)| {
            let names: Vec<&str> = rows.iter().filter_map(|&row| self.entry(row).tester.as_deref()).collect();
            let figure = if rows.len() > 1 { format!("×{}", rows.len()) } else { names.concat() };
            Reading { label: answer_text(text), figure, rows, ..Reading::default() }
        });
        let points: u64 = given.iter().map(|(answer, rows)| answer.as_u64().unwrap_or(0) * rows.len() as u64).sum();
        let note = match question.kind {
            Form::Scale if all > 0 => lang.fill(MEAN, &[&format!("{:.1}", points as f64 / all as f64)]),
            Form::Verdict => question.text.clone(),
            _ => String::new(),
        };
        let title = words::question_title(lang, question, changes);
        section(&format!("answer-{}", question.id), &title, note, picks.chain(texts))
    }

    /// How often each was taken, beside what it is worth to a bot.
    fn choices(&self, shelf: Shelf, worth: Option<&Worth>) -> Section {
        let (lang, content) = (self.lang, self.content());
        let mut sums = BTreeMap::<Name, ([u32; 2], Vec<usize>)>::new();
        for row in self.runs() {
            for (&id, &[taken, offered]) in
                self.run(row).trace.iter().filter_map(|trace| trace.choices.get(&shelf)).flatten()
            {
                let ([all_taken, all_offered], rows) = sums.entry(id).or_default();
                (*all_taken, *all_offered) = (*all_taken + taken, *all_offered + offered);
                rows.push(row);
            }
        }
        let (mut sums, values): (Vec<_>, _) = (sums.into_iter().collect(), worth.map(|worth| worth.valuations(shelf)));
        sums.sort_by_key(|(_, ([_, offered], _))| std::cmp::Reverse(*offered));
        let readings = sums.into_iter().map(|(id, ([taken, offered], rows))| {
            let name = shelf.label(&content, &id).map_or(id.to_string(), |label| lang.name(label));
            let value = values
                .iter()
                .flatten()
                .find(|value| value.id == *id)
                .map(|value| lang.fill(WORTH, &[&value.estimate.in_points()]));
            let share = Some(f64::from(taken) / f64::from(offered));
            Reading {
                label: format!("{name} · {taken}/{offered}"),
                figure: value.unwrap_or_default(),
                share,
                interval: None,
                rows,
            }
        });
        section(
            shelf.word(),
            lang.say(if shelf == Shelf::Cards { CARDS } else { DOORS }),
            lang.say(CHOICES_NOTE),
            readings,
        )
    }

    fn refights(&self, refights: &[(usize, Option<Refight>)]) -> Section {
        let (lang, fought) = (self.lang, || refights.iter().filter_map(|&(row, fight)| Some((row, fight?))));
        let all = fought().count();
        let those = |label, keep: &dyn Fn([bool; 2]) -> bool| {
            count(
                lang.say(label).into(),
                fought().filter(|(_, fight)| keep(fight.is_won)).map(|(row, _)| row).collect(),
                all,
            )
        };
        let chance = |side: usize| fought().map(|(_, fight)| fight.chances[side]).sum::<i32>() / all.max(1) as i32;
        let unfought: Vec<usize> = refights.iter().filter(|(_, fight)| fight.is_none()).map(|&(row, _)| row).collect();
        let readings = [
            those(WON_THEN, &|[then, _]| then),
            those(WIN_NOW, &|[_, now]| now),
            those(SAVED, &|[then, now]| now && !then),
            those(DOOMED, &|[then, now]| then && !now),
        ];
        let unfought = (!unfought.is_empty()).then(|| count(lang.say(UNFOUGHT).into(), unfought, refights.len()));
        let note = lang.fill(REFIGHT_NOTE, &[&all, &chance(0), &chance(1)]);
        section(
            "refight",
            lang.say(REFIGHT),
            note,
            readings.into_iter().chain(unfought).filter(|_| !refights.is_empty()),
        )
    }

    /// Those that have something to say.
    pub fn sections(&self, beside: &Beside) -> Vec<Section> {
        let (lang, runs, content) = (self.lang, self.runs(), self.content());
        let bots = beside.bots.iter().map(|(name, wins)| rate(lang.fill(BOT, &[name]), *wins));
        let wins = [self.wins(lang.say(PEOPLE), runs.clone())].into_iter().chain(bots).filter(|_| !runs.is_empty());
        let ends =
            self.ends().into_iter().map(|(end, rows)| count(words::whereabouts(lang, &content, end), rows, runs.len()));
        let people = self.people().into_iter().map(|(name, rows)| {
            let figure =
                if runs.is_empty() { String::new() } else { format!("{}/{}", self.won(&rows).len(), rows.len()) };
            Reading { label: name.unwrap_or(lang.say(NAMELESS)).into(), figure, rows, ..Reading::default() }
        });
        let review = self.sample.as_ref().filter(|_| self.brief().is_some_and(|brief| brief.is_review()));
        let changes = review.map(|run| words::changes(lang, &tables_before(run), &content)).unwrap_or_default();
        let mut sections = vec![
            section("wins", lang.say(WINS), lang.say(WINS_NOTE), wins),
            self.refights(&beside.refights),
            section("ends", lang.say(ENDS), "", ends),
        ];
        sections.extend(self.questions().iter().map(|question| self.question(question, &changes)));
        sections.extend(self.split(beside.split));
        sections.push(section("people", lang.say(WHO), if runs.is_empty() { "" } else { lang.say(WHO_NOTE) }, people));
        sections.extend([Shelf::Cards, Shelf::Doors].map(|shelf| self.choices(shelf, beside.worth)));
        sections.retain(|section| !section.readings.is_empty());
        sections
    }
}

phrases! {
    HEADLINE: "People: {0}. Runs: {1}. Won: {2}, or {3}.", "참여 {0}명, 런 {1}개, 승리 {2}회로 승률 {3}.";
    REVIEWERS: "Reviewers: {0}.", "리뷰어 {0}명.";
    SMALL: " This is a small sample: read the ranges, and not the rates.", " 표본이 작으니 비율보다 구간을 보세요.";
    WINS: "Wins", "승률";
    WINS_NOTE: "With 95% intervals. A run that was given up counts as not won.", "괄호는 95% 신뢰구간입니다. 그만둔 런은 승리로 세지 않습니다.";
    PEOPLE: "People", "사람";
    BOT: "Bot: {0}", "봇: {0}";
    ENDS: "Where runs were lost or left", "지거나 그만둔 곳";
    WHO: "Who took part", "참여한 사람";
    WHO_NOTE: "Wins and attempts", "승리와 시도 횟수";
    NAMELESS: "No name", "이름 없음";
    SPLIT: "Wins by: {0}", "{0} 기준 승률";
    LEADER: "Leader", "리더";
    LEVER: "Lever", "기믹";
    ATTEMPT: "Attempt", "시도";
    NONE: "None", "없음";
    MEAN: "Mean {0}", "평균 {0}";
    CARDS: "Cards", "카드";
    DOORS: "Doors, by prize", "문(보상별)";
    CHOICES_NOTE: "The bar is times taken of times offered. Worth is to a bot, in points of win rate", "막대는 나온 횟수 중 고른 횟수, 가치는 봇의 승률 변화(%p)";
    WORTH: "worth {0}", "가치 {0}";
    REFIGHT: "Refight, with your edits", "수정한 테이블로 다시 싸우기";
    REFIGHT_NOTE: "Each person's last fight ({0}), with the squad that they brought and the same dice. The mean forecast goes from {1}% to {2}%.",
        "각자의 마지막 전투 {0}개를 같은 소대와 같은 주사위로 다시 치렀습니다. 평균 예측 승률은 {1}% → {2}%입니다.";
    WON_THEN: "Won it then", "그때 이긴 사람";
    WIN_NOW: "Would win it now", "지금이면 이길 사람";
    SAVED: "Lost, and would win", "졌지만 이제 이김";
    DOOMED: "Won, and would lose", "이겼지만 이제 짐";
    UNFOUGHT: "No such fight, or a stage", "다시 치를 전투 없음";
}
