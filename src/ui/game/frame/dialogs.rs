use super::legend::legend;
use super::menu::menu;
use crate::rules::Action;
use crate::run::{LinkError, Origin};
use crate::ui::game::brief;
use crate::ui::game::cards;
use crate::ui::game::field;
use crate::ui::game::items;
use crate::ui::game::parts::{Button, Modal, Ui, homecoming, on_click, section};
use crate::ui::game::share;
use crate::ui::game::store::{self, Dialog, Store};
use crate::ui::game::timeline;
use crate::words::Lang;
use crate::words::link_problem;
use yew::prelude::*;

pub fn dialog(store: &Store, ui: Option<&Ui>) -> Html {
    store.dialog.as_ref().map(|_| open_dialog(store, ui)).unwrap_or_default()
}

#[inline(never)]
fn open_dialog(store: &Store, ui: Option<&Ui>) -> Html {
    let lang = store.prefs.lang;
    match (&store.dialog, ui) {
        (Some(Dialog::Menu), _) => menu(store, ui),
        (Some(Dialog::Codex), _) => cards::codex(lang, &ui.map_or_else(|| store.content(), |ui| ui.shared_content())),
        (Some(Dialog::Build), Some(ui)) => cards::build_details(ui),
        (Some(Dialog::Backpack), Some(ui)) => backpack(ui),
        (Some(Dialog::Map), Some(ui)) => html! { <field::Travel ui={ui.clone()} /> },
        (Some(Dialog::Leave), Some(ui)) => leave(ui),
        (Some(Dialog::Camp), Some(ui)) => needless_camp(ui),
        (Some(dialog @ (Dialog::Share | Dialog::Challenge)), Some(ui)) => {
            html! { <share::Share ui={ui.clone()} challenges={matches!(dialog, Dialog::Challenge)} /> }
        }
        (Some(Dialog::Notes), Some(ui)) => {
            store.session.iter().map(|session| timeline::notes(store, session, ui)).collect()
        }
        (Some(Dialog::Log), Some(ui)) => store.session.iter().map(|session| timeline::log(session, ui)).collect(),
        (Some(Dialog::Questions { is_sending }), _) => {
            store.session.iter().map(|session| brief::questions(lang, session, *is_sending)).collect()
        }
        (Some(Dialog::Query), _) => {
            store.walkthrough.iter().map(|walkthrough| brief::query(lang, walkthrough)).collect()
        }
        (Some(Dialog::Reply), _) => brief::reply_dialog(store),
        (Some(Dialog::Answers), _) => {
            store.session.iter().map(|session| brief::answers_dialog(lang, session.timeline().whole())).collect()
        }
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

fn needless_camp(ui: &Ui) -> Html {
    let (title, text) = match (ui.view().days_left(), ui.view().field().and_then(|field| field.days_left(ui.content())))
    {
        (Some(1), _) => (LAST_DAY, LAST_CAMP),
        (_, Some(1)) => (LAST_DAY, LAST_MEAL),
        _ => (CAMP_TITLE, CAMP_TEXT),
    };
    html! {
        <Modal lang={ui.lang} title={ui.say(title)}>
            <p>{ ui.fill(text, &[&(ui.view().camps_left() - 1)]) }</p>
            <div class="actions">
                <Button onclick={on_click(|| store::set_dialog(None))} test="stay">{ ui.say(CANCEL) }</Button>
                <Button class="primary" keys="Enter" onclick={ui.act(Action::Rest)} test="confirm-camp">{ ui.say(CAMP) }</Button>
            </div>
        </Modal>
    }
}

fn leave(ui: &Ui) -> Html {
    let view = ui.view();
    let text = match (view.raid(), view.stage_run(), view.campaign()) {
        (Some(_), ..) => ABANDON_TEXT,
        (_, Some(_), _) => GIVE_UP_TEXT,
        (.., None) => END_TEXT,
        _ => LEAVE_TEXT,
    };
    let ruin = view.campaign().and_then(|campaign| campaign.present_node()).map(|node| match node.outings_left - 1 {
        ..=0 => ui.say(EXPIRES).into(),
        outings => ui.fill(STAYS, &[&outings]),
    });
    html! {
        <Modal lang={ui.lang} title={ui.say(LEAVE_TITLE)}>
            <p>{ ui.say(text) }</p>
            { for homecoming(ui).map(|when| html! { <p data-testid="homecoming">{ when }</p> }) }
            { for ruin.map(|fate| html! { <p class="warning" data-testid="ruin-fate">{ fate }</p> }) }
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
                    <Button class="primary" test="start-afresh" onclick={on_click(move || store::start_afresh(origin.clone()))}>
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
    GIVE_UP_TEXT: "This attempt ends with no stars, and the next starts from its first submap. Stars won before stay.",
        "이번 도전은 별 없이 끝나고, 다음 도전은 첫 서브맵부터 시작합니다. 이미 얻은 별은 그대로 남습니다.";
    END_TEXT: "The run ends here, with what you have gathered. It is neither a win nor a loss.", "지금까지 모은 것을 가지고 런을 마칩니다. 승리도 패배도 아닙니다.";
    EXPIRES: "This ruin expires as you leave: its boss and its prize will be gone.", "지금 나가면 이 유적은 만료되어, 보스와 보상이 사라집니다.";
    STAYS: "The ruin stays open, with its looted rooms empty. Outings until it expires: {0}.", "유적은 외출 {0}번 뒤에 만료됩니다. 이미 수확한 방은 빈 채로 남습니다.";
    CAMP_TITLE: "Nobody is hurt", "다친 영웅이 없습니다";
    CAMP_TEXT: "Camping would heal nothing, and only wait for dawn. Camps left after it: {0}.", "지금 야영하면 회복 없이 아침만 맞습니다. 야영 후 남는 횟수는 {0}번입니다.";
    LAST_DAY: "This is the last day", "오늘이 마지막 날입니다";
    LAST_CAMP: "The dragon wakes at dawn. To camp now is to give up its fortress.", "새벽이면 드래곤이 깨어납니다. 지금 야영하면 요새 공략은 끝납니다.";
    LAST_MEAL: "The food is gone by dawn. To camp now is to go home.", "새벽이면 식량이 떨어집니다. 지금 야영하면 그대로 귀환합니다.";
    CAMP: "Camp anyway", "그래도 야영";
    CANCEL: "Cancel", "취소";
}
