use super::bars::language_button;
use crate::content::{Content, Edit};
use crate::rules::Action;
use crate::run::{EDITION, LinkError, Origin};
use crate::ui::store::{self, Dialog, Prefs, Store};
use crate::ui::text::{Lang, problems};
use crate::ui::widgets::{Button, Modal, Ui, on_click, section};
use crate::ui::{cards, field, items};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A link can carry thousands of edits; the menu lists this many.
const EDITS_LISTED: usize = 50;

pub fn dialog(store: &Store, ui: Option<&Ui>) -> Html {
    let lang = store.prefs.lang;
    match (&store.dialog, ui) {
        (Some(Dialog::Menu), _) => menu(store, ui),
        (Some(Dialog::Codex), _) => {
            cards::codex(lang, &ui.map_or_else(Content::shipped, |ui| ui.game.content().clone()))
        }
        (Some(Dialog::Build), Some(ui)) => cards::build_details(ui),
        (Some(Dialog::Backpack), Some(ui)) => backpack(ui),
        (Some(Dialog::Map), Some(ui)) => html! { <field::Travel ui={ui.clone()} /> },
        (Some(Dialog::Leave), Some(ui)) => leave(ui),
        (Some(Dialog::Share(link)), _) => copy_by_hand(lang, link),
        (Some(Dialog::Problem(error, origin)), _) => problem(lang, error, origin.clone()),
        _ => Html::default(),
    }
}

fn menu(store: &Store, ui: Option<&Ui>) -> Html {
    let Prefs { lang, muted, .. } = store.prefs;
    html! {
        <Modal {lang} title={lang.say(MENU)}>
            <div class="menu">
                { language_button(lang, "") }
                <Button onclick={on_click(|| store::set_prefs(|prefs| prefs.muted ^= true))} test="mute">
                    { lang.say(if muted { UNMUTE } else { MUTE }) }
                </Button>
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Codex)))} test="codex">{ lang.say(CODEX) }</Button>
                if ui.is_some() {
                    <Button onclick={on_click(|| store::restart(None))}>{ lang.say(RETRY) }</Button>
                    <Button onclick={on_click(|| store::restart(Some(store::fresh_seed())))}>{ lang.say(NEW_RUN) }</Button>
                    <Button onclick={on_click(store::go_to_title)} test="to-title">{ lang.say(TITLE) }</Button>
                }
            </div>
            { for ui.map(|ui| ui.content().edits()).filter(|edits| !edits.is_empty()).map(|edits| edit_list(lang, edits)) }
            if let Some(session) = &store.session {
                <p class="note">{ lang.fill(THIS_RUN, &[&session.run().origin().seed, &session.step()]) }</p>
            }
            <p class="note">{ lang.fill(CREDITS, &[&env!("CARGO_PKG_VERSION"), &EDITION]) }</p>
        </Modal>
    }
}

fn edit_list(lang: Lang, edits: &[Edit]) -> Html {
    let line = |edit: &Edit| match edit {
        Edit::Set { table, row, column, value } => format!("{table} · {row} · {column} = {value}"),
        Edit::AddRow { table, row } => format!("{table} + {row}"),
        Edit::RemoveRow { table, row } => format!("{table} − {row}"),
    };
    let list = html! { <ul>{ for edits.iter().take(EDITS_LISTED).map(|edit| html! { <li><code>{ line(edit) }</code></li> }) }</ul> };
    section("edits", lang.fill(EDITS, &[&edits.len()]), list)
}

fn backpack(ui: &Ui) -> Html {
    let stash = ui.view().stash;
    let finds = html! { <ul class="entries">{ for stash.iter().map(|(item, count)| items::item_row(ui, item, count, Html::default())) }</ul> };
    html! {
        <Modal lang={ui.lang} title={ui.say(BACKPACK)} class="wide">
            <items::BackpackEditor ui={ui.clone()} spares={ui.say(CARRIED)} />
            if stash.total() > 0 { { section("", items::stash_title(ui), finds) } }
        </Modal>
    }
}

fn leave(ui: &Ui) -> Html {
    html! {
        <Modal lang={ui.lang} title={ui.say(LEAVE_TITLE)}>
            <p>{ ui.say(if ui.view().raid().is_some() { ABANDON_TEXT } else { LEAVE_TEXT }) }</p>
            <div class="actions">
                <Button onclick={on_click(|| store::set_dialog(None))} test="stay">{ ui.say(STAY) }</Button>
                <Button class="primary" keys="Enter" onclick={ui.act(Action::Leave)} test="confirm-leave">{ ui.say(LEAVE) }</Button>
            </div>
        </Modal>
    }
}

fn copy_by_hand(lang: Lang, link: &str) -> Html {
    let onfocus = Callback::from(|event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select());
    html! {
        <Modal {lang} title={lang.say(COPY_TITLE)}>
            <p>{ lang.say(COPY_TEXT) }</p>
            <textarea readonly=true rows="5" value={link.to_owned()} aria-label={lang.say(COPY_TITLE)} {onfocus} />
        </Modal>
    }
}

fn problem(lang: Lang, error: &LinkError, origin: Option<Origin>) -> Html {
    html! {
        <Modal {lang} title={lang.say(PROBLEM)} test="error">
            <p class="problem" role="alert">{ problems::link_problem(lang, error) }</p>
            if let Some(origin) = origin {
                <div class="actions">
                    <Button class="primary" test="start-afresh" onclick={on_click(move || store::start(origin.clone(), false))}>
                        { lang.say(AFRESH) }
                    </Button>
                </div>
            }
        </Modal>
    }
}

phrases! {
    ABANDON_TEXT: "Only the exit keeps a haul. Giving up loses all of it.", "탈출해야만 전리품을 가져갑니다. 포기하면 모두 잃습니다.";
    MENU: "Menu", "메뉴";
    MUTE: "Turn sound off", "소리 끄기";
    UNMUTE: "Turn sound on", "소리 켜기";
    CODEX: "Card codex", "카드 도감";
    RETRY: "Retry this seed", "이 시드로 재도전";
    NEW_RUN: "New run", "새 런";
    TITLE: "Title screen", "타이틀로";
    EDITS: "Table edits: {0}", "테이블 수정 {0}건";
    THIS_RUN: "Seed {0} · step {1}", "시드 {0} · 스텝 {1}";
    CREDITS: "Ruinseed {0}, edition {1}. Icons by Lorc, Delapouite and contributors at game-icons.net, CC BY 3.0.",
        "Ruinseed {0}, 에디션 {1}. 아이콘: game-icons.net의 Lorc, Delapouite 외 기여자 (CC BY 3.0).";
    LEAVE_TITLE: "End the outing?", "외출을 끝낼까요?";
    LEAVE_TEXT: "You keep what you have gathered. Your cards are lost.", "모은 것은 모두 가져가고, 카드는 사라집니다.";
    BACKPACK: "Backpack", "배낭";
    CARRIED: "Carried, but not packed", "배낭에 넣지 않은 장비";
    STAY: "Stay", "계속하기";
    LEAVE: "Leave", "나가기";
    COPY_TITLE: "This run's link", "이 런의 링크";
    COPY_TEXT: "The browser would not copy it. Select the link and copy it by hand.", "브라우저가 복사를 막았습니다. 링크를 선택해 직접 복사해 주세요.";
    PROBLEM: "This link did not open", "링크를 열 수 없습니다";
    AFRESH: "Start its seed afresh", "이 시드로 새로 시작";
}
