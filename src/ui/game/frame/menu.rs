use super::bars::language_button;
use super::legend::open_legend;
use crate::content::Edit;
use crate::rules::Outcome;
use crate::run::Liberty;
use crate::session::{Driver, Message};
use crate::ui::game::parts::{Button, Modal, Ui, on_click, section};
use crate::ui::game::store::{self, Dialog, Prefs, Store};
use crate::words::Lang;
use crate::words::and_more;
use yew::prelude::*;

/// A link can carry thousands of edits; the menu lists this many.
const EDITS_LISTED: usize = 50;

fn start_auto() {
    store::set_dialog(None);
    store::send(Message::Drive(Driver::Bot));
}

pub fn menu(store: &Store, ui: Option<&Ui>) -> Html {
    let (Prefs { lang, muted, asks_every_fight, .. }, ui) = (store.prefs, ui.filter(|_| !store.in_lab));
    let (is_playtest, has_lab) = (store.is_in_playtest(), store.allows(Liberty::Lab));
    let in_run = ui.is_some() && store.session.iter().all(|session| !session.is_invited());
    let in_play = in_run && ui.is_some_and(|ui| ui.view().outcome() == Outcome::Playing);
    let content = ui.map_or_else(|| store.content(), Ui::shared_content);
    let is_edited = !store.in_lab && !content.edits().is_empty();
    let items: [(bool, _, &str, fn()); 15] = [
        (in_run && is_playtest, if in_play { QUIT } else { SEND }, "menu-reply", store::send_reply),
        (in_run && is_playtest, BRIEF, "menu-brief", || store::set_dialog(Some(Dialog::Answers))),
        (true, if muted { UNMUTE } else { MUTE }, "mute", || store::set_prefs(|prefs| prefs.muted ^= true)),
        (true, if asks_every_fight { SETTLE } else { ASK }, "settle", || {
            store::set_prefs(|prefs| prefs.asks_every_fight ^= true)
        }),
        (in_play && store.allows(Liberty::Auto), AUTO, "menu-auto", start_auto),
        (in_run, NOTES, "menu-notes", || store::set_dialog(Some(Dialog::Notes))),
        (in_run, LEGEND, "menu-legend", open_legend),
        (true, CODEX, "codex", || store::set_dialog(Some(Dialog::Codex))),
        (!is_playtest, TOUR, "menu-tour", store::go_to_tour),
        (has_lab, LAB, "menu-lab", || store::go_to_lab("simulate")),
        (has_lab, LINKS, "menu-links", || store::go_to_lab("links")),
        (
            in_run,
            if is_playtest { AGAIN } else { RETRY },
            "menu-retry",
            if is_playtest { store::next_attempt } else { || store::restart(None) },
        ),
        (in_run && !is_playtest, NEW_RUN, "menu-new-run", || store::restart(Some(store::fresh_seed()))),
        (ui.is_some() || store.in_lab || store.walkthrough.is_some(), TITLE, "to-title", store::go_to_title),
        (is_edited && !is_playtest, DROP_EDITS, "drop-edits", store::drop_edits),
    ];
    let item = |(shown, label, test, run): (bool, _, &'static str, fn())| {
        shown.then(|| html! { <Button onclick={on_click(run)} {test}>{ lang.say(label) }</Button> })
    };
    html! {
        <Modal {lang} title={lang.say(MENU)}>
            <div class="menu">{ language_button(lang) }{ for items.into_iter().filter_map(item) }</div>
            if is_edited { { edit_list(lang, content.edits()) } }
            if let Some(trouble) = store.session.as_ref().and_then(|session| session.keeping().trouble()) { <p class="warning">{ lang.say(store::storage_trouble(trouble)) }</p> }
            if let Some(session) = &store.session {
                <p class="note">{ lang.fill(THIS_RUN, &[&session.timeline().run().origin().seed.as_typed(), &session.step()]) }</p>
            }
            <p class="note" data-testid="version">{ lang.fill(VERSION, &[&crate::BUILD, &content.edition()]) }</p>
            <a class="button" href="credits.html" target="_blank" data-testid="credits">{ lang.say(CREDITS_PAGE) }</a>
        </Modal>
    }
}

fn edit_list(lang: Lang, edits: &[Edit]) -> Html {
    let list = html! {
        <ul>
            { for edits.iter().take(EDITS_LISTED).map(|edit| html! { <li><code>{ edit.to_string() }</code></li> }) }
            { for and_more(lang, edits.len(), EDITS_LISTED).map(|more| html! { <li>{ more }</li> }) }
        </ul>
    };
    section("edits", lang.fill(EDITS, &[&edits.len()]), list)
}

phrases! {
    MENU: "Menu", "메뉴";
    MUTE: "Turn sound off", "소리 끄기";
    UNMUTE: "Turn sound on", "소리 켜기";
    SETTLE: "Settle easy fights on the way", "쉬운 전투는 바로 처리";
    ASK: "Stop at easy fights too", "쉬운 전투에서도 멈추기";
    AUTO: "Auto play", "자동 플레이";
    NOTES: "Notes", "메모";
    LEGEND: "Explain this screen", "화면 설명";
    CODEX: "Card codex", "카드 도감";
    TOUR: "Review tour", "리뷰 투어";
    LAB: "Balance lab", "밸런스 연구소";
    LINKS: "Read many links", "링크 모아 보기";
    RETRY: "Retry this seed", "이 시드로 재도전";
    AGAIN: "Try again", "다시 도전";
    QUIT: "Quit and reply", "그만두고 답장";
    SEND: "Send my reply", "답장 보내기";
    BRIEF: "The brief", "요청서 보기";
    DROP_EDITS: "Drop the edits", "수정 없이 시작";
    NEW_RUN: "New run", "새 런";
    TITLE: "Title screen", "타이틀로";
    EDITS: "Table edits: {0}", "테이블 수정 {0}건";
    THIS_RUN: "Seed {0} · step {1}", "시드 {0} · 스텝 {1}";
    VERSION: "Ruinseed {0}, edition {1}. Icons from game-icons.net, CC BY 3.0.", "Ruinseed {0}, 에디션 {1}. 아이콘: game-icons.net (CC BY 3.0).";
    CREDITS_PAGE: "Credits and licences", "크레딧과 라이선스";
}
