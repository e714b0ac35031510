use super::legend::legend;
use super::menu::menu;
use crate::content::Content;
use crate::rules::Action;
use crate::run::{LinkError, Origin};
use crate::ui::store::{self, Dialog, Store};
use crate::ui::text::Lang;
use crate::ui::widgets::{Button, Modal, Ui, on_click, section};
use crate::ui::{cards, field, items, share, timeline};
use crate::words::link_problem;
use yew::prelude::*;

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
        (Some(Dialog::Share), Some(ui)) => html! { <share::Share ui={ui.clone()} /> },
        (Some(Dialog::Notes), Some(ui)) => store.session.iter().map(|session| timeline::notes(session, ui)).collect(),
        (Some(Dialog::Log), Some(ui)) => store.session.iter().map(|session| timeline::log(session, ui)).collect(),
        (Some(Dialog::Legend(entries)), _) => legend(lang, entries),
        (Some(Dialog::Problem(error, origin)), _) => problem(lang, error, origin.clone()),
        _ => Html::default(),
    }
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

fn problem(lang: Lang, error: &LinkError, origin: Option<Origin>) -> Html {
    html! {
        <Modal {lang} title={lang.say(PROBLEM)} test="error">
            <p class="problem" role="alert">{ link_problem(lang, error) }</p>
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
    LEAVE_TITLE: "End the outing?", "외출을 끝낼까요?";
    LEAVE_TEXT: "You keep what you have gathered. Your cards are lost.", "모은 것은 모두 가져가고, 카드는 사라집니다.";
    BACKPACK: "Backpack", "배낭";
    CARRIED: "Carried, but not packed", "배낭에 넣지 않은 장비";
    STAY: "Stay", "계속하기";
    LEAVE: "Leave", "나가기";
    PROBLEM: "This link did not open", "링크를 열 수 없습니다";
    AFRESH: "Start its seed afresh", "이 시드로 새로 시작";
}
