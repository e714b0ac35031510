//! The runs that this browser has kept.

use crate::content::Content;
use crate::rules::Outcome;
use crate::run::{Link, SavedRun};
use crate::session::saved_runs;
use crate::ui::browser::storage::{self, LocalStorage};
use crate::ui::game::parts::{Button, icon, on_click, section};
use crate::ui::game::store;
use crate::words::{self, Lang};
use gloo::events::EventListener;
use yew::prelude::*;

const LISTED_AT_FIRST: usize = 4;

#[derive(Properties, PartialEq)]
pub struct SavedProps {
    pub lang: Lang,
}

fn when(lang: Lang, millis: u64) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"short","timeStyle":"short"}"#).unwrap_or_default();
    js_sys::Date::new(&(millis as f64).into()).to_locale_string(lang.code(), &options).into()
}

/// `None` if its link cannot be read.
fn resume_button(lang: Lang, key: &str, saved: &SavedRun) -> Option<Html> {
    let Link { origin, payload, .. } = Link::parse(&saved.link).ok()?;
    let name = format!(
        "{} · {} {}",
        words::setup(lang, &Content::shipped(), origin.mode, &origin.options),
        lang.say(SEED),
        origin.seed.as_typed()
    );
    let (notes, edits) = payload.map_or((0, 0), |run| (run.feedback.notes.len(), run.edits.len()));
    let facts = [
        saved.is_shared.then(|| lang.say(SHARED).into()),
        saved.fork.as_ref().map(|fork| lang.fill(BRANCH, &[&fork.step])),
        Some(lang.fill(FACTS, &[&lang.say(words::outcome_name(saved.outcome)), &saved.steps])),
        (notes > 0).then(|| lang.fill(NOTES, &[&notes])),
        (edits > 0).then(|| lang.say(MODIFIED).into()),
        Some(when(lang, saved.saved_at)),
    ];
    let (key, facts) = (key.to_owned(), facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    Some(html! {
        <Button class="resume" onclick={on_click(move || store::resume(&key))} test="saved-run"><b>{ name }</b><small>{ facts }</small></Button>
    })
}

/// Redraws when another tab saves or deletes a run.
#[hook]
pub fn use_other_tabs() {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let other_tabs = EventListener::new(&gloo::utils::window(), "storage", move |_| redraw.force_update());
        move || drop(other_tabs)
    });
}

/// For the latest run that is still in play, if there is one.
pub fn continue_button(lang: Lang) -> Html {
    let is_in_play = |saved: &SavedRun| saved.outcome == Outcome::Playing && Link::parse(&saved.link).is_ok();
    let latest =
        saved_runs(&LocalStorage).into_iter().flatten().find(|(_, saved)| saved.as_ref().is_some_and(is_in_play));
    let Some((key, _)) = latest else { return Html::default() };
    html! { <Button class="go-on" onclick={on_click(move || store::resume(&key))} test="continue-run">{ lang.say(CONTINUE) }</Button> }
}

#[component]
pub fn SavedRuns(&SavedProps { lang }: &SavedProps) -> Html {
    let (listed, doomed) = (use_state(|| LISTED_AT_FIRST), use_state(|| None::<String>));
    // The keys and texts of what has been deleted here, the latest last.
    let deleted = use_state(Vec::<(String, String)>::new);
    use_other_tabs();
    let runs = match saved_runs(&LocalStorage) {
        Ok(runs) if runs.is_empty() && deleted.is_empty() => return Html::default(),
        Ok(runs) => runs,
        Err(trouble) => {
            return html! { <p class="warning" data-testid="storage">{ lang.say(store::storage_trouble(trouble)) }</p> };
        }
    };
    let row = |(key, saved): &(String, Option<SavedRun>)| {
        let resume = saved.as_ref().and_then(|saved| resume_button(lang, key, saved));
        let (target, is_doomed, doom, deleted) =
            (key.clone(), doomed.as_ref() == Some(key), doomed.setter(), deleted.clone());
        let delete = on_click(move || {
            if let Some(text) = storage::load(&target).filter(|_| is_doomed) {
                storage::remove(&target);
                deleted.set([&deleted[..], &[(target.clone(), text)]].concat());
            }
            doom.set((!is_doomed).then(|| target.clone()));
        });
        html! {
            <li key={key.clone()}>
                { resume.unwrap_or_else(|| html! { <span class="warning" data-testid="storage">{ lang.say(DAMAGED) }</span> }) }
                <Button class="bare" onclick={delete} title={lang.say(if is_doomed { SURE } else { DELETE })} test="delete-run">
                    if is_doomed { { lang.say(SURE) } } else { { icon("trash-can") } }
                </Button>
            </li>
        }
    };
    let undo = {
        let deleted = deleted.clone();
        on_click(move || {
            let Some(((key, text), earlier)) = deleted.split_last() else { return };
            match storage::save(key, text) {
                Ok(()) => deleted.set(earlier.to_vec()),
                Err(trouble) => store::update(|store| store.toast(lang.say(store::storage_trouble(trouble)))),
            }
        })
    };
    let (more, all) = (listed.setter(), runs.len());
    let body = html! {
        <>
            <ul class="rows">{ for runs.iter().take(*listed).map(row) }</ul>
            <div class="actions">
                if all > *listed { <Button onclick={on_click(move || more.set(usize::MAX))} test="all-saved">{ lang.fill(ALL, &[&all]) }</Button> }
                if !deleted.is_empty() { <Button onclick={undo} test="undo-delete">{ lang.say(UNDO) }</Button> }
            </div>
            <p class="note" data-testid="storage-note">{ lang.say(MAY_EXPIRE) }</p>
        </>
    };
    section("saved", lang.say(TITLE), body)
}

phrases! {
    TITLE: "Saved runs", "저장된 런";
    FACTS: "{0} · step {1}", "{0} · 스텝 {1}";
    SHARED: "Shared with you", "공유받은 런";
    BRANCH: "Branch from step {0}", "스텝 {0}에서 분기";
    NOTES: "notes {0}", "메모 {0}개";
    MODIFIED: "modified tables", "수정된 테이블";
    DAMAGED: "A saved run is damaged, and cannot be opened.", "손상되어 열 수 없는 런이 있습니다.";
    DELETE: "Delete this run", "이 런 삭제";
    SURE: "Delete?", "삭제할까요?";
    UNDO: "Undo the deletion", "삭제 되돌리기";
    ALL: "Show all {0}", "{0}개 모두 보기";
    MAY_EXPIRE: "These stay in this browser only, and Safari deletes them after seven days away. A run's link or file lasts.",
        "이 브라우저에만 저장되며, Safari는 7일 동안 방문하지 않으면 지웁니다. 오래 보관하려면 링크나 파일로 남겨 두세요.";
    SEED: "seed", "시드";
    CONTINUE: "Continue", "이어하기";
}
