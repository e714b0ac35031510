//! Which edition the lab works on. Edits stay with the edition that they were made to, and can be carried forward.

use super::draft::{Draft, stored_edits};
use super::form::{Choices, chosen, select};
use super::state::{Lab, command};
use crate::content::{Content, Edit, Editions};
use crate::ui::browser::storage;
use crate::ui::widgets::Button;
use std::sync::Arc;
use yew::prelude::*;

const EDITION_FIELD: &str = "edition";

/// The newest first.
pub fn choices(lab: &Lab) -> Choices {
    (1..=Content::shipped().edition())
        .rev()
        .map(|number| (number.to_string(), lab.fill(NUMBERED, &[&number])))
        .collect()
}

/// # Errors
/// In words, if its tables cannot be had.
pub fn load(edition: u32) -> Result<Arc<Content>, String> {
    Editions::shipped().get(edition).unwrap_or_else(|| Ok(Content::shipped())).map_err(|faults| faults.to_string())
}

/// The first is the one that is being edited.
fn others(lab: &Lab) -> Choices {
    let mut choices = choices(lab);
    choices.sort_by_key(|(number, _)| *number != lab.draft.base.edition().to_string());
    choices
}

/// The edition that the edited tables are set against.
///
/// # Errors
/// In words, if its tables cannot be had.
pub fn against(lab: &Lab) -> Result<Arc<Content>, String> {
    load(chosen(lab, "against", &others(lab)).parse().unwrap_or_default())
}

pub fn against_field(lab: &Lab) -> Html {
    let others = others(lab);
    html! { if others.len() > 1 { { select(lab, "against", AGAINST, &others) } } }
}

pub fn work_on(lab: &mut Lab, edition: u32) {
    if edition != lab.draft.base.edition() {
        match load(edition) {
            Ok(base) => (lab.draft, lab.cursor, lab.question) = (Draft::load(base), None, None),
            Err(cause) => lab.refuse(cause),
        }
    }
    lab.set(EDITION_FIELD, lab.draft.base.edition());
}

fn answered_key(from: u32, to: u32) -> String {
    format!("lab.carried.{from}.{to}")
}

/// The latest older edition whose edits have been neither carried to this one nor left behind.
fn waiting(lab: &Lab) -> Option<(u32, Vec<Edit>)> {
    let here = lab.draft.base.edition();
    (1..here).rev().filter_map(|older| Some((older, stored_edits(older)?))).find(|(older, edits)| {
        !edits.is_empty() && storage::load(&answered_key(*older, here)) != serde_json::to_string(edits).ok()
    })
}

fn answer(lab: &mut Lab, carries: bool) {
    let Some((older, edits)) = waiting(lab) else { return };
    let _ = storage::save(
        &answered_key(older, lab.draft.base.edition()),
        &serde_json::to_string(&edits).unwrap_or_default(),
    );
    if carries {
        let misfits = lab.draft.tables.clone().misfits(&edits);
        lab.draft.apply(&edits);
        lab.tell_of(false, lab.fill(CARRIED, &[&(edits.len() - misfits.count()), &edits.len(), &older]), &misfits);
    }
}

/// Nothing, while there is only one edition.
pub fn bar(lab: &Lab) -> Html {
    let choices = choices(lab);
    let onchange = command(|lab| work_on(lab, lab.value(EDITION_FIELD).parse().unwrap_or_default()));
    html! {
        if choices.len() > 1 {
            <div class="fields">
                <div class="contents" {onchange}>{ select(lab, EDITION_FIELD, EDITION, &choices) }</div>
                if let Some((older, edits)) = waiting(lab) {
                    <p data-testid="older-edits">{ lab.fill(OLDER_EDITS, &[&edits.len(), &older]) }</p>
                    <Button onclick={command(|lab| answer(lab, true))} test="carry-forward">{ lab.say(CARRY) }</Button>
                    <Button onclick={command(|lab| answer(lab, false))} test="leave-behind">{ lab.say(LEAVE) }</Button>
                }
            </div>
        }
    }
}

phrases! {
    EDITION: "Rules", "규칙";
    AGAINST: "Against", "비교 대상";
    NUMBERED: "Edition {0}", "에디션 {0}";
    OLDER_EDITS: "Edition {1} has edits of yours ({0}). They stay with it either way.", "에디션 {1}에 수정 내용이 {0}건 있습니다. 어느 쪽을 골라도 그대로 남습니다.";
    CARRY: "Carry them forward", "여기로 가져오기";
    LEAVE: "Leave them", "그대로 두기";
    CARRIED: "Carried {0} of {1} edits forward from edition {2}. Undo takes them back.", "에디션 {2}의 수정 {1}건 중 {0}건을 가져왔습니다. 실행 취소로 되돌릴 수 있습니다.";
}
