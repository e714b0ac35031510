use crate::rules::Outcome;
use crate::run::{Liberty, Position};
use crate::session::{Driver, Message, Session, Trouble};
use crate::ui::game::brief;
use crate::ui::game::parts::{Button, Ui, bare_button, icon, on_click, send};
use crate::ui::game::share::{save_as_file, share};
use crate::ui::game::store::{self, Dialog, Store};
use crate::words::Lang;
use yew::prelude::*;

fn switch_language(lang: Lang) -> Callback<MouseEvent> {
    on_click(move || store::set_prefs(|prefs| prefs.lang = lang.other()))
}

pub(super) fn language_button(lang: Lang) -> Html {
    html! { <Button onclick={switch_language(lang)} test="language"><span lang={lang.other().code()}>{ lang.other().say(OWN_NAME) }</span></Button> }
}

/// The place, and the kind of outing.
fn whereabouts(ui: &Ui) -> (String, String) {
    let (view, content) = (ui.view(), ui.content());
    match view.field() {
        Some(field) => (ui.name(&content.regions[field.region(content)].label), ui.say(IN_FIELD).into()),
        None if let Some(stage_run) = view.stage_run() => {
            let stage = &content.stages[stage_run.stage()];
            (ui.fill(IN_STAGE, &[&stage.stage]), ui.name(&stage.label))
        }
        None if let Some(raid) = view.raid() => (ui.name(&content.map_info[raid.map()].label), ui.say(IN_RAID).into()),
        None if let Some(ruin) = view.ruin() => {
            (ui.name(&content.archetypes[ruin.archetype()].label), ui.say(IN_RUIN).into())
        }
        None => (ui.say(AT_ACADEMY).into(), if view.is_besieged() { ui.say(IN_SIEGE) } else { "" }.into()),
    }
}

/// Plain values, so that the bar is drawn again only when one of them changes.
#[derive(Properties, PartialEq)]
struct TopBarProps {
    lang: Lang,
    in_lab: bool,
    edits: usize,
    has_lab: bool,
    run: Option<RunFacts>,
}

#[derive(PartialEq)]
struct RunFacts {
    whereabouts: (String, String),
    gold: i64,
    ochl: Option<i32>,
    /// Whether the run's relative, if it has one, is its original.
    fork: Option<bool>,
    shows_timeline: bool,
    has_timeline: bool,
    is_playtest: bool,
}

pub fn top_bar(store: &Store, ui: Option<&Ui>) -> Html {
    let run = store.session.as_ref().zip(ui).filter(|_| !store.in_lab).map(|(session, ui)| RunFacts {
        whereabouts: whereabouts(ui),
        gold: ui.view().gold(),
        ochl: ui.view().ruin().map(|ruin| ruin.ochl()),
        fork: session.keeping().relative().map(|relative| relative.is_original),
        shows_timeline: store.shows_timeline(),
        has_timeline: store.allows(Liberty::Rewind),
        is_playtest: store.is_in_playtest(),
    });
    let edits = if store.in_lab {
        0
    } else {
        ui.map_or_else(|| store.content().edits().len(), |ui| ui.content().edits().len())
    };
    html! { <TopBar lang={store.prefs.lang} in_lab={store.in_lab} {edits} has_lab={store.allows(Liberty::Lab)} {run} /> }
}

#[component]
fn TopBar(&TopBarProps { lang, in_lab, edits, has_lab, ref run }: &TopBarProps) -> Html {
    let to_lab = on_click(|| store::go_to_lab("simulate"));
    let badge = (edits > 0).then(|| {
        html! {
            <button type="button" class="badge" data-testid="modified" title={lang.fill(EDITS, &[&edits])}
                onclick={on_click(|| store::set_dialog(Some(Dialog::Menu)))}>{ lang.say(MODIFIED) }</button>
        }
    });
    html! {
        <header class={classes!("top-bar", run.as_ref().map(|_| "in-run"), in_lab.then_some("in-lab"))}>
            <h1 class="logo">{ "Ruinseed" }</h1>
            if let Some(run) = run {
                <span class="whereabouts"><b>{ &run.whereabouts.0 }</b>{ " " }<small>{ &run.whereabouts.1 }</small></span>
                { for badge }
                <span class="purse">
                    <span class="gold" title={lang.say(GOLD)}>{ icon("two-coins") }{ run.gold }</span>
                    { for run.ochl.map(|ochl| html! { <span class="ochl" title={lang.say(OCHL)}>{ icon("water-drop") }{ ochl }</span> }) }
                </span>
                { for run.fork.map(|to_original| fork_button(lang, to_original)) }
                if !run.shows_timeline && run.has_timeline {
                    { bare_button(icon("film-strip"), lang.say(TIMELINE), "KeyY", "timeline", on_click(|| store::update(|store| store.wants_timeline = true))) }
                } else if run.shows_timeline && has_lab {
                    { bare_button(icon("chart"), lang.say(ANALYSE), "Slash", "analyse-run", on_click(store::analyse)) }
                }
                if has_lab { <Button class="bare roomy" onclick={to_lab} title={lang.say(LAB)} test="lab">{ icon("erlenmeyer") }</Button> }
                <button type="button" hidden=true data-key="KeyK" data-testid="language" onclick={switch_language(lang)} />
                <Button onclick={on_click(if run.is_playtest { store::send_reply } else { share })} test="share">{ lang.say(if run.is_playtest { REPLY } else { SHARE }) }</Button>
            } else {
                <span class="whereabouts">if in_lab { { lang.say(LAB) } }</span>
                { for badge }
                { language_button(lang) }
                if in_lab {
                    <Button onclick={on_click(store::leave_lab)} test="leave-lab">{ lang.say(TO_GAME) }</Button>
                } else if has_lab {
                    <Button onclick={to_lab} test="lab">{ lang.say(LAB) }</Button>
                }
            }
            <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Menu)))} test="menu">{ lang.say(MENU) }</Button>
        </header>
    }
}

fn fork_button(lang: Lang, to_original: bool) -> Html {
    let (label, test) = if to_original { (ORIGINAL, "original") } else { (BRANCH, "branch") };
    html! { <Button class="fork" onclick={on_click(store::cross_fork)} title={lang.say(label)} {test}>{ icon("split-arrows") }<span>{ lang.say(label) }</span></Button> }
}

/// Stays for as long as the run cannot be saved.
pub fn storage_sign(session: &Session, ui: &Ui) -> Html {
    let Some(trouble) = session.keeping().trouble() else { return Html::default() };
    html! {
        <div class="sign" role="alert" data-testid="storage-sign">
            <p tabindex="0">{ ui.say(if trouble == Trouble::Full { NOT_SAVED_FULL } else { NOT_SAVED_DENIED }) }</p>
            <Button onclick={on_click(save_as_file)} test="save-run-file">{ ui.say(SAVE_FILE) }</Button>
        </div>
    }
}

/// Says what is on screen and what can be done with it: a tour stop, a shared run, an earlier step, or a first hint.
pub fn context_bar(store: &Store, session: &Session, ui: &Ui) -> Html {
    let (step, steps) = (session.position().step, session.timeline().total_steps());
    let is_guest = session.keeping().is_shared() && !ui.is_live;
    let (test, text) = match session.driver() {
        _ if let Some(walkthrough) = &store.walkthrough => return brief::review_bar(ui.lang, walkthrough),
        Driver::Bot => ("auto-bar", ui.say(AUTO).into()),
        _ if is_guest => ("shared-run", ui.fill(SHARED_RUN, &[&step, &steps])),
        _ if session.timeline().has_more() => ("rewound", ui.fill(REWOUND, &[&step, &steps])),
        _ => return brief::waiting_bar(ui.lang, session).unwrap_or_else(|| super::hints::hint_bar(store, session, ui)),
    };
    let button = |label, test, message| html! { <Button onclick={send(message)} {test}>{ ui.say(label) }</Button> };
    html! {
        <div class="guest-bar" data-testid={test}>
            <p>{ text }</p>
            if session.driver() == Driver::Bot {
                { button(TAKE_BACK, "take-back", Message::Drive(Driver::Player)) }
            } else if !is_guest {
                if !ui.is_live && (ui.view().stage_run().is_some() || ui.view().field().is_some() || ui.view().raid().is_some()) { { button(TAKE_OVER, "take-over", Message::Drive(Driver::Player)) } }
                { button(LATEST, "latest", Message::Seek(Position::END)) }
            } else {
                if session.driver() == Driver::Playback {
                    { button(PAUSE, "pause", Message::Drive(Driver::Nobody)) }
                } else {
                    { button(WATCH, "watch", Message::Drive(Driver::Playback)) }
                }
                if ui.view().outcome() == Outcome::Playing { { button(TAKE_OVER, "take-over", Message::Drive(Driver::Player)) } }
                if session.timeline().whole().feedback.reply.is_some() {
                    <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Answers)))} test="show-answers">{ ui.say(ANSWERS) }</Button>
                } else {
                    <Button onclick={on_click(|| store::restart(None))} test="play-seed">{ ui.say(PLAY_SEED) }</Button>
                }
            }
        </div>
    }
}

phrases! {
    OWN_NAME: "English", "한국어";
    LAB: "Lab", "연구소";
    TO_GAME: "Game", "게임";
    TIMELINE: "Timeline, Auto and notes", "타임라인·자동·메모";
    ANALYSE: "Analyse this run", "이 런 분석";
    ORIGINAL: "Original", "원본";
    BRANCH: "Your branch", "내 분기";
    AUTO: "A bot is playing", "봇이 플레이하고 있습니다";
    TAKE_BACK: "Take it back", "직접 하기";
    REWOUND: "Step {0} of {1}. Playing from here starts a branch, and keeps the original.", "스텝 {0}/{1}. 여기서 플레이하면 분기가 생기고 원본은 그대로 남습니다.";
    LATEST: "To the latest", "마지막으로";
    IN_RUIN: "Expedition · Ruin Map", "유적 탐사 · 유적 지도";
    AT_ACADEMY: "Academy", "아카데미";
    MODIFIED: "Modified", "수정됨";
    EDITS: "Table edits in this link: {0}", "이 링크에 담긴 테이블 수정: {0}건";
    GOLD: "Gold", "골드";
    SHARE: "Share", "공유";
    REPLY: "Reply", "답장";
    ANSWERS: "Answers", "답변";
    MENU: "Menu", "메뉴";
    SHARED_RUN: "A shared run, at step {0} of {1}", "공유받은 런 · 스텝 {0}/{1}";
    WATCH: "Watch", "관전";
    PAUSE: "Pause", "일시정지";
    TAKE_OVER: "Take over", "이어서 하기";
    PLAY_SEED: "Play this seed", "이 시드로 시작";
    NOT_SAVED_FULL: "Not saved: storage is full.", "저장 공간이 가득 차 저장되지 않습니다.";
    NOT_SAVED_DENIED: "Not saved: this browser allows no storage.", "이 브라우저에서는 저장되지 않습니다.";
    SAVE_FILE: "Save as a file", "파일로 저장";
    IN_FIELD: "Field", "필드";
    IN_SIEGE: "Under siege", "방어전";
    IN_RAID: "Raid", "레이드";
    IN_STAGE: "Stage {0}", "스테이지 {0}";
    OCHL: "Ochl", "오클";
}
