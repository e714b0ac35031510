//! The runs that this browser has kept.

use crate::run::Link;
use crate::ui::browser::storage;
use crate::ui::store::{self, Slot};
use crate::ui::widgets::{Button, icon, on_click, section};
use crate::words::{self, Lang};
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

#[component]
pub fn SavedRuns(&SavedProps { lang }: &SavedProps) -> Html {
    let (listed, doomed) = (use_state(|| LISTED_AT_FIRST), use_state(|| None::<String>));
    let slots = match store::saved_runs() {
        Ok(slots) if slots.is_empty() => return Html::default(),
        Ok(slots) => slots,
        Err(trouble) => {
            return html! { <p class="warning" data-testid="storage">{ lang.say(store::storage_trouble(trouble)) }</p> };
        }
    };
    let row = |slot: &Slot| {
        let run = slot.run().and_then(|saved| Some((Link::peek(&saved.link)?, saved)));
        let (key, is_doomed, doom) = (slot.key.clone(), doomed.as_ref() == Some(&slot.key), doomed.setter());
        let resume = run.map(|(origin, saved)| {
            let name = format!("{} · {}", lang.say(words::mode_name(origin.mode)), origin.seed);
            let facts = lang.fill(FACTS, &[&lang.say(words::outcome_name(saved.outcome)), &saved.steps, &when(lang, saved.saved_at)]);
            let key = key.clone();
            html! { <Button class="resume" onclick={on_click(move || store::open_or_explain(&saved.link, Some(key.clone())))} test="saved-run"><b>{ name }</b><small>{ facts }</small></Button> }
        });
        let delete = on_click(move || {
            if is_doomed {
                storage::remove(&key);
            }
            doom.set((!is_doomed).then(|| key.clone()));
        });
        html! {
            <li key={slot.key.clone()}>
                { resume.unwrap_or_else(|| html! { <span class="warning" data-testid="storage">{ lang.say(DAMAGED) }</span> }) }
                <Button class="bare" onclick={delete} title={lang.say(if is_doomed { SURE } else { DELETE })} test="delete-run">
                    if is_doomed { { lang.say(SURE) } } else { { icon("trash-can") } }
                </Button>
            </li>
        }
    };
    let (more, all) = (listed.setter(), slots.len());
    let body = html! {
        <>
            <ul class="rows">{ for slots.iter().take(*listed).map(row) }</ul>
            if all > *listed { <Button onclick={on_click(move || more.set(usize::MAX))} test="all-saved">{ lang.fill(ALL, &[&all]) }</Button> }
        </>
    };
    section("saved", lang.say(TITLE), body)
}

phrases! {
    TITLE: "Saved runs", "저장된 런";
    FACTS: "{0} · step {1} · {2}", "{0} · 스텝 {1} · {2}";
    DAMAGED: "A saved run is damaged, and cannot be opened.", "손상되어 열 수 없는 런이 있습니다.";
    DELETE: "Delete this run", "이 런 삭제";
    SURE: "Delete?", "삭제할까요?";
    ALL: "Show all {0}", "{0}개 모두 보기";
}
