//! The review that a designer sends: which changes are in it, their reasons, and moments from the timeline.

use super::Weighed;
use crate::content::Name;
use crate::run::{
    Baseline, Brief, Exhibit, Link, MAX_BRIEF_TEXT, MAX_QUESTION_TEXT, MAX_QUESTIONS, MAX_TITLE, Question,
};
use crate::ui::lab::composing::{outbox, prose, toggle};
use crate::ui::lab::draft::link_in_game;
use crate::ui::lab::state::{Lab, command};
use crate::ui::widgets::Button;
use crate::words::{self, ChangeGroup};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use yew::prelude::*;

/// This many of the largest are in the review until they are taken out. That is about five minutes' reading.
const STOPS_AT_FIRST: usize = 8;
const PASTED: &str = "moment-link";

#[derive(Clone, Serialize, Deserialize)]
struct Moment {
    link: String,
    reason: String,
    is_included: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    title: String,
    text: String,
    pub seed: String,
    /// Both by table and row.
    reasons: BTreeMap<String, String>,
    included: BTreeMap<String, bool>,
    moments: Vec<Moment>,
}

fn key(group: &ChangeGroup) -> String {
    format!("{}.{}", group.table, group.row)
}

impl Draft {
    fn reason(&self, group: &ChangeGroup) -> &str {
        self.reasons.get(&key(group)).map_or("", String::as_str)
    }

    fn includes(&self, place: usize, group: &ChangeGroup) -> bool {
        self.included.get(&key(group)).copied().unwrap_or(place < STOPS_AT_FIRST || !self.reason(group).is_empty())
    }

    fn brief(&self, baseline: Baseline, changes: &[Weighed]) -> Brief {
        let changes = changes.iter().enumerate().filter(|(place, (group, _))| self.includes(*place, group)).map(
            |(_, (group, effect))| {
                (
                    self.reason(group),
                    Exhibit::Change {
                        table: group.table,
                        row: group.row,
                        effect: effect.map(|effect| effect.in_tenths()),
                    },
                )
            },
        );
        let moments = self
            .moments
            .iter()
            .filter(|moment| moment.is_included)
            .map(|moment| (&*moment.reason, Exhibit::Moment(moment.link.clone())));
        let stop =
            |(number, (reason, shows)): (usize, (&str, _))| Question::stop(format!("s{number}"), reason.into(), shows);
        let questions = (1..).zip(changes.chain(moments)).map(stop).collect();
        Brief {
            title: self.title.clone(),
            text: self.text.clone(),
            questions,
            baseline: Some(baseline),
            ..Brief::default()
        }
    }
}

pub fn reason_fields(lab: &Lab, place: usize, group: &ChangeGroup) -> Html {
    let (is_included, [flipped, typed]) = (lab.walkthrough.includes(place, group), [key(group), key(group)]);
    let flip =
        command(move |lab| lab.walkthrough.change(|draft| draft.included.extend([(flipped.clone(), !is_included)])));
    html! {
        <div class="fields">
            { prose(lab, "reason", REASON, lab.walkthrough.reason(group), 1, move |lab, text| lab.walkthrough.change(|draft| draft.reasons.extend([(typed.clone(), text)]))) }
            { toggle(lab.say(INCLUDED), "include", is_included, flip) }
        </div>
    }
}

/// The link that was pasted, or else the moment at which the game stands.
fn add_moment(lab: &mut Lab) {
    let link = match lab.value(PASTED).trim() {
        "" => link_in_game().ok_or(lab.say(NO_RUN).into()),
        pasted => Link::parse(pasted).map_err(|error| words::link_problem(lab.lang, &error)),
    };
    match link {
        Ok(link) => {
            lab.walkthrough.change(|draft| {
                draft.moments.retain(|moment| moment.is_included || !moment.reason.is_empty());
                draft.moments.push(Moment { link: link.to_string(), reason: String::new(), is_included: true });
            });
            lab.set(PASTED, "");
            lab.notice = None;
        }
        Err(cause) => lab.refuse(cause),
    }
}

fn moment(lab: &Lab, index: usize, moment: &Moment) -> Html {
    let change = move |lab: &mut Lab, change: &dyn Fn(&mut Moment)| {
        lab.walkthrough.change(|draft| draft.moments.get_mut(index).into_iter().for_each(change))
    };
    let name = Link::parse(&moment.link).map(|Link { origin, payload, at, .. }| {
        let step = at.map(|at| at.step).or(payload.map(|run| run.steps.len())).unwrap_or(0);
        lab.fill(MOMENT, &[&lab.say(words::mode_name(origin.mode)), &origin.seed.as_typed(), &step])
    });
    html! {
        <li class="draft-item" data-testid="moment">
            <h2 class="quoted">{ name.unwrap_or_default() }</h2>
            <div class="fields">
                { prose(lab, "reason", CAPTION, &moment.reason, 1, move |lab, text| change(lab, &|moment| moment.reason.clone_from(&text))) }
                { toggle(lab.say(INCLUDED), "include", moment.is_included, command(move |lab| change(lab, &|moment| moment.is_included ^= true))) }
                <a class="button" href={moment.link.clone()}>{ lab.say(OPEN) }</a>
            </div>
        </li>
    }
}

pub fn form(lab: &Lab, edition: u32, changes: &[Weighed], seed: &str) -> Html {
    let draft = &*lab.walkthrough;
    let brief = draft.brief(Baseline { edition, bot: Name::from(&lab.plan().bot).unwrap_or_default() }, changes);
    html! {
        <>
            <ul class="draft-items">{ for draft.moments.iter().enumerate().map(|(index, one)| moment(lab, index, one)) }</ul>
            <div class="fields">
                { prose(lab, PASTED, PASTE, lab.value(PASTED), 1, |lab, text| lab.set(PASTED, text)) }
                <Button onclick={command(add_moment)} test="add-moment">{ lab.say(ADD) }</Button>
            </div>
            if !brief.questions.is_empty() {
                <div class="fields">
                    { prose(lab, "brief-title", TITLE, &draft.title, 1, |lab, text| lab.walkthrough.change(|draft| draft.title = text)) }
                    <div class="short">{ prose(lab, "brief-seed", SEED, &draft.seed, 1, |lab, text| lab.walkthrough.change(|draft| draft.seed = text)) }</div>
                    { prose(lab, "brief-text", LINES, &draft.text, 2, |lab, text| lab.walkthrough.change(|draft| draft.text = text)) }
                    <p class="note">{ lab.fill(LIMITS, &[&brief.questions.len(), &MAX_QUESTIONS, &MAX_TITLE, &MAX_BRIEF_TEXT, &MAX_QUESTION_TEXT]) }</p>
                </div>
                { outbox(lab, seed, brief) }
            }
        </>
    }
}

phrases! {
    REASON: "Why it changed", "바꾼 이유";
    INCLUDED: "In the review", "리뷰에 포함";
    MOMENT: "{0}, seed {1}, step {2}", "{0} · 시드 {1} · 스텝 {2}";
    CAPTION: "What to look at", "봐 줬으면 하는 점";
    OPEN: "Open", "열기";
    PASTE: "A link, or nothing for where the game stands", "링크(비우면 게임에 열려 있는 장면)";
    ADD: "Add a moment", "장면 추가";
    NO_RUN: "No run is open. Paste a link, or stop a run's timeline at the moment and come back.", "열려 있는 런이 없습니다. 링크를 붙여 넣거나, 타임라인을 원하는 장면에 멈춘 뒤 돌아와 주세요.";
    TITLE: "The review's title", "리뷰 제목";
    SEED: "Seed to watch", "관전할 시드";
    LINES: "A few lines for the reviewer", "리뷰어에게 전할 말";
    LIMITS: "Items: {0} of at most {1}. In characters: title {2}, lines {3}, reason {4}.", "항목 {0}개(최대 {1}개). 제목 {2}자, 전할 말 {3}자, 이유 {4}자까지.";
}
