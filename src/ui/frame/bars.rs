use crate::rules::Outcome;
use crate::ui::browser::{address, clipboard};
use crate::ui::store::{self, Dialog, Role, Session, Store};
use crate::ui::text::Lang;
use crate::ui::widgets::{Button, Ui, icon, on_click};
use yew::prelude::*;

/// Copies the run's link, or shows it if the browser will not allow that.
pub fn share() {
    let Some(link) = store::read(|store| store.session.as_ref().map(|session| session.link().to_string())) else {
        return;
    };
    let link = address::absolute(&link);
    wasm_bindgen_futures::spawn_local(async move {
        if clipboard::copy(&link).await {
            store::update(|store| store.toast(store.prefs.lang.say(COPIED)));
        } else {
            store::set_dialog(Some(Dialog::Share(link)));
        }
    });
}

pub(super) fn language_button(lang: Lang, class: &'static str) -> Html {
    let switch = on_click(move || store::set_prefs(|prefs| prefs.lang = lang.other()));
    html! { <Button {class} onclick={switch} test="language"><span lang={lang.other().code()}>{ lang.other().say(OWN_NAME) }</span></Button> }
}

fn whereabouts(ui: &Ui) -> String {
    let (view, content) = (ui.view(), ui.content());
    match view.field() {
        Some(field) => ui.fill(IN_FIELD, &[&ui.name(&content.regions[field.region(content)].label)]),
        None if let Some(trial) = view.trial() => {
            let stage = &content.stages[trial.stage()];
            ui.fill(IN_STAGE, &[&stage.stage, &ui.name(&stage.label)])
        }
        None if let Some(raid) = view.raid() => ui.fill(IN_RAID, &[&ui.name(&content.map_info[raid.map()].label)]),
        None => ui.say(if view.ruin().is_some() { IN_RUIN } else { AT_ACADEMY }).into(),
    }
}

pub fn top_bar(store: &Store, ui: Option<&Ui>) -> Html {
    let lang = store.prefs.lang;
    let run = store.session.as_ref().map(Session::run).zip(ui);
    html! {
        <header class="top-bar">
            <h1 class="logo">{ "Ruinseed" }</h1>
            if let Some((run, ui)) = run {
                <span class="whereabouts">{ whereabouts(ui) }</span>
                if let edits @ 1.. = ui.content().edits().len() {
                    <button type="button" class="badge" data-testid="modified" title={lang.fill(EDITS, &[&edits])}
                        onclick={on_click(|| store::set_dialog(Some(Dialog::Menu)))}>{ lang.say(MODIFIED) }</button>
                }
                <span class="gold" title={lang.say(GOLD)}>{ icon("two-coins") }{ ui.view().gold() }</span>
                <code class="seed" title={lang.say(SEED)}>{ icon("sprout") }{ run.origin().seed.to_string() }</code>
                { language_button(lang, "roomy") }
                <Button class="primary" onclick={on_click(share)} test="share">{ lang.say(SHARE) }</Button>
            } else {
                <span class="whereabouts" />
                { language_button(lang, "") }
            }
            <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Menu)))} test="menu">{ lang.say(MENU) }</Button>
        </header>
    }
}

/// Says what a shared link is, and what can be done with it.
pub fn guest_bar(session: &Session, ui: &Ui) -> Html {
    if session.role == Role::Player {
        return Html::default();
    }
    html! {
        <div class="guest-bar" data-testid="shared-run">
            <p>{ ui.fill(SHARED_RUN, &[&session.step(), &session.total_steps()]) }</p>
            if session.role == Role::Watching {
                <Button onclick={on_click(|| store::set_role(Role::Guest))} test="pause">{ ui.say(PAUSE) }</Button>
            } else if session.has_more() {
                <Button onclick={on_click(|| store::set_role(Role::Watching))} test="watch">{ ui.say(WATCH) }</Button>
            } else {
                <Button onclick={on_click(store::watch)} test="watch">{ ui.say(WATCH) }</Button>
            }
            if ui.view().outcome() == Outcome::Playing {
                <Button onclick={on_click(|| store::set_role(Role::Player))} test="take-over">{ ui.say(TAKE_OVER) }</Button>
            }
            <Button onclick={on_click(|| store::restart(None))} test="play-seed">{ ui.say(PLAY_SEED) }</Button>
        </div>
    }
}

phrases! {
    IN_RAID: "Raid · {0}", "레이드 · {0}";
    OWN_NAME: "English", "한국어";
    COPIED: "Link copied", "링크를 복사했습니다";
    IN_FIELD: "Field · {0}", "필드 · {0}";
    IN_RUIN: "Expedition · Ruin Map", "유적 탐사 · 유적 지도";
    IN_STAGE: "Stage {0} · {1}", "스테이지 {0} · {1}";
    AT_ACADEMY: "Academy", "아카데미";
    MODIFIED: "Modified", "수정됨";
    EDITS: "Table edits in this link: {0}", "이 링크에 담긴 테이블 수정: {0}건";
    GOLD: "Gold", "골드";
    SEED: "Seed", "시드";
    SHARE: "Share", "공유";
    MENU: "Menu", "메뉴";
    SHARED_RUN: "A shared run, at step {0} of {1}", "공유받은 런 · 스텝 {0}/{1}";
    WATCH: "Watch", "관전";
    PAUSE: "Pause", "일시정지";
    TAKE_OVER: "Take over", "이어서 하기";
    PLAY_SEED: "Play this seed", "이 시드로 시작";
}
