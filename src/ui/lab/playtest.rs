//! The form that makes a playtest's invitation.

use super::composing::{outbox, prose, toggle};
use super::form::{RUN_FIELDS, run_fields};
use super::progress::notice;
use super::state::{self, Lab, command};
use crate::content::Choice;
use crate::run::{
    Brief, Form, Liberty, MAX_BRIEF_TEXT, MAX_OPTION_TEXT, MAX_QUESTION_TEXT, MAX_QUESTIONS, MAX_TITLE, Occasion,
    Question,
};
use crate::ui::widgets::Button;
use crate::words::Phrase;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Its questions have no ids yet, and their options are lines as they were typed.
    brief: Brief,
    seed: String,
    /// The mode and its options.
    run: BTreeMap<String, String>,
    /// The question that was last removed, with its place.
    removed: Option<(usize, Question)>,
}

impl Draft {
    fn brief(&self) -> Brief {
        let question = |(number, question): (usize, &Question)| {
            let options = question
                .options
                .iter()
                .map(|option| option.trim())
                .filter(|option| !option.is_empty() && question.kind != Form::Text);
            Question { id: format!("q{number}"), options: options.map(String::from).collect(), ..question.clone() }
        };
        Brief { questions: (1..).zip(&self.brief.questions).map(question).collect(), ..self.brief.clone() }
    }
}

/// The tabs share the mode, and this one keeps its own.
pub fn enter(lab: &mut Lab) {
    lab.form.extend(lab.playtest.run.clone());
}

fn edit<E>(change: impl Fn(&mut Draft) + 'static) -> Callback<E> {
    command(move |lab| lab.playtest.change(&change))
}

fn change_question(lab: &mut Lab, index: usize, change: impl FnOnce(&mut Question)) {
    lab.playtest.change(|draft| draft.brief.questions.get_mut(index).map(change).unwrap_or_default());
}

fn pick<T: Choice + PartialEq>(
    lab: &Lab,
    (test, label): (&'static str, Phrase),
    names: &[(T, Phrase)],
    chosen: T,
    set: impl Fn(&mut Lab, T) + 'static,
) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let word = event.target_unchecked_into::<HtmlSelectElement>().value();
        state::update(|lab| T::from_word(&word).into_iter().for_each(|choice| set(lab, choice)));
    });
    let option = |&(choice, name): &(T, Phrase)| html! { <option value={choice.word()} selected={choice == chosen}>{ lab.say(name) }</option> };
    html! { <label><select data-testid={test} aria-label={lab.say(label)} {onchange}>{ for names.iter().map(option) }</select><span>{ lab.say(label) }</span></label> }
}

fn question(lab: &Lab, index: usize, question: &Question) -> Html {
    let occasions = [
        (Occasion::Start, START),
        (Occasion::Lever, LEVER),
        (Occasion::Pick, PICK),
        (Occasion::Camp, CAMP),
        (Occasion::Boss, BOSS),
        (Occasion::End, END),
    ];
    let forms = [(Form::Choice, CHOICE), (Form::Scale, SCALE), (Form::Text, TEXT)];
    let remove = edit(move |draft| {
        draft.removed = (index < draft.brief.questions.len()).then(|| (index, draft.brief.questions.remove(index)));
    });
    let count = lab.playtest.brief.questions.len();
    // A select that has been used no longer follows `selected`, so all are made anew when the list changes.
    html! {
        <fieldset key={format!("{index}/{count}")} class="fields draft-item" data-testid="draft-question">
            <legend>{ lab.fill(NUMBERED, &[&(index + 1)]) }</legend>
            { prose(lab, "question-text", ASK, &question.text, 1, move |lab, text| change_question(lab, index, |question| question.text = text)) }
            { pick(lab, ("question-at", WHEN), &occasions, question.at, move |lab, at| change_question(lab, index, |question| question.at = at)) }
            { pick(lab, ("question-kind", KIND), &forms, question.kind, move |lab, kind| change_question(lab, index, |question| question.kind = kind)) }
            <Button onclick={remove} test="remove-question" face={count.to_string()}>{ lab.say(REMOVE) }</Button>
            if question.kind != Form::Text {
                { prose(lab, "question-options", if question.kind == Form::Scale { ENDS } else { OPTIONS }, &question.options.join("\n"), 2,
                    move |lab, text| change_question(lab, index, |question| question.options = text.split('\n').map(String::from).collect())) }
            }
        </fieldset>
    }
}

pub fn page(lab: &Lab) -> Html {
    let Draft { brief, seed, removed, .. } = &*lab.playtest;
    let keep_run = command(|lab| {
        let run = RUN_FIELDS.map(|id| (id.to_owned(), lab.value(id).to_owned())).into();
        lab.playtest.change(|draft| draft.run = run);
    });
    let liberty = |(liberty, name): (Liberty, Phrase)| {
        let flip = edit(move |draft| {
            let was = std::mem::take(&mut draft.brief.allow);
            draft.brief.allow =
                Liberty::ALL.iter().copied().filter(|known| was.contains(known) != (*known == liberty)).collect();
        });
        toggle(lab.say(name), format!("allow-{}", liberty.word()), brief.allow.contains(&liberty), flip)
    };
    let add = edit(|draft| {
        let blank = Question {
            id: String::new(),
            at: Occasion::End,
            kind: Form::Scale,
            text: String::new(),
            options: Vec::new(),
            shows: None,
        };
        draft.brief.questions.push(blank);
    });
    let restore = edit(|draft| {
        let questions = &mut draft.brief.questions;
        draft.removed.take().into_iter().for_each(|(at, question)| questions.insert(at.min(questions.len()), question));
    });
    html! {
        <div class="composer">
            <p class="intro">{ lab.say(INTRO) }</p>
            <div class="fields">
                { prose(lab, "brief-title", TITLE, &brief.title, 1, |lab, text| lab.playtest.change(|draft| draft.brief.title = text)) }
                { prose(lab, "brief-text", LINES, &brief.text, 2, |lab, text| lab.playtest.change(|draft| draft.brief.text = text)) }
            </div>
            <div class="fields">
                <div class="contents" onchange={keep_run}>{ run_fields(lab) }</div>
                if !brief.fresh_seed {
                    <div class="short">{ prose(lab, "brief-seed", SEED, seed, 1, |lab, text| lab.playtest.change(|draft| draft.seed = text)) }</div>
                }
                { toggle(lab.say(FRESH), "fresh-seed", brief.fresh_seed, edit(|draft| draft.brief.fresh_seed ^= true)) }
            </div>
            <div class="fields" role="group" aria-label={lab.say(ALLOW)}>
                <p class="note">{ lab.say(ALLOW) }</p>
                { for [(Liberty::Rewind, REWIND), (Liberty::Auto, AUTO), (Liberty::Lab, LAB)].map(liberty) }
            </div>
            <>{ for brief.questions.iter().enumerate().map(|(index, one)| question(lab, index, one)) }</>
            <div class="fields">
                <Button onclick={add} test="add-question" disabled={brief.questions.len() >= MAX_QUESTIONS}>{ lab.say(ADD) }</Button>
                if removed.is_some() { <Button onclick={restore} test="undo-delete">{ lab.say(RESTORE) }</Button> }
                <p class="note">{ lab.fill(LIMITS, &[&MAX_QUESTIONS, &MAX_TITLE, &MAX_BRIEF_TEXT, &MAX_QUESTION_TEXT, &MAX_OPTION_TEXT]) }</p>
            </div>
            { outbox(lab, seed, lab.playtest.brief()) }
            { notice(lab) }
        </div>
    }
}

phrases! {
    INTRO: "Ask a question of real players. The link carries your brief and any table edits, and each tester sends one back.",
        "실제 플레이어에게 물어보세요. 링크에 요청서와 테이블 수정이 담기고, 테스터마다 답장 링크를 보내 줍니다.";
    TITLE: "Title", "제목";
    LINES: "A few lines for the tester", "테스터에게 전할 말";
    SEED: "Seed for all", "공통 시드";
    FRESH: "A fresh seed each", "매번 새 시드";
    ALLOW: "Testers may use", "테스터에게 허용";
    REWIND: "Rewinding", "되감기";
    AUTO: "Auto", "자동";
    LAB: "The lab", "연구소";
    NUMBERED: "Question {0}", "질문 {0}";
    ASK: "What to ask", "물어볼 내용";
    WHEN: "When", "시점";
    KIND: "Answer", "답변 방식";
    START: "At the start", "시작할 때";
    LEVER: "First lever", "첫 기믹";
    PICK: "First pick", "첫 카드 선택";
    CAMP: "First camp", "첫 야영";
    BOSS: "First boss", "첫 보스";
    END: "At the end", "끝났을 때";
    CHOICE: "A choice", "객관식";
    SCALE: "1 to 5", "1~5점";
    TEXT: "Text", "주관식";
    OPTIONS: "Its options, one to a line", "보기(한 줄에 하나씩)";
    ENDS: "Words for 1 and for 5, one to a line, or none", "1점과 5점의 뜻(한 줄씩, 생략 가능)";
    REMOVE: "Remove", "삭제";
    RESTORE: "Undo the removal", "삭제 되돌리기";
    ADD: "Add a question", "질문 추가";
    LIMITS: "Up to {0} questions. In characters: title {1}, lines {2}, question {3}, option {4}.", "질문은 {0}개까지. 제목 {1}자, 전할 말 {2}자, 질문 {3}자, 보기 {4}자까지.";
}
