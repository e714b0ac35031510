//! Sharing. The text is always on screen too, for browsers that can neither copy, share nor download.

mod outbox;
mod qr;
mod report;

pub use outbox::Outbox;

use super::parts::{Modal, Ui, on_click};
use super::store::{self, Dialog};
use crate::run::Link;
use crate::session::Session;
use crate::ui::browser::site;
use crate::words::Phrase;
use outbox::download_run;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Run,
    Moment,
    Seed,
    Challenge,
    Report,
}

pub fn share() {
    store::set_dialog(Some(Dialog::Share));
}

pub fn save_as_file() {
    let link = store::read(|store| store.session.as_ref().map(|session| session.timeline().whole().link()));
    link.inspect(|link| download_run(&site::absolute(&link.to_string())));
}

fn text_of(scope: Scope, session: &Session, ui: &Ui) -> String {
    let link = match scope {
        Scope::Run => session.timeline().whole().link(),
        Scope::Moment => {
            let whole = session.timeline().whole().link();
            Link { at: Some(session.position()).filter(|_| whole.payload.is_some()), ..whole }
        }
        Scope::Seed => session.timeline().whole().fresh_link(),
        Scope::Challenge => session.timeline().whole().challenge().link(),
        Scope::Report => return report::report(ui.lang, session.timeline().whole()),
    };
    site::absolute(&link.to_string())
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub ui: Ui,
    pub challenges: bool,
}

#[component]
pub fn Share(ShareProps { ui, challenges }: &ShareProps) -> Html {
    let is_before_the_end = store::read(|store| {
        store.session.as_ref().is_some_and(|session| session.position() != session.timeline().whole().end())
    });
    let scope = use_state(|| match (challenges, is_before_the_end) {
        (true, _) => Scope::Challenge,
        (false, true) => Scope::Moment,
        (false, false) => Scope::Run,
    });
    let text: AttrValue = store::read(|store| store.session.as_ref().map(|session| text_of(*scope, session, ui)))
        .unwrap_or_default()
        .into();
    let choice = |(choice, label, test): (Scope, Phrase, &'static str)| {
        let choose = scope.setter();
        html! {
            <button type="button" class="button" aria-pressed={(choice == *scope).to_string()} data-testid={test}
                onclick={on_click(move || choose.set(choice))}>{ ui.say(label) }</button>
        }
    };
    let choices = [
        (Scope::Run, RUN, "share-run"),
        (Scope::Moment, MOMENT, "share-moment"),
        (Scope::Seed, SEED, "share-seed"),
        (Scope::Challenge, CHALLENGE, "share-challenge"),
        (Scope::Report, REPORT, "share-report"),
    ];
    let is_beatable =
        store::read(|store| store.session.as_ref().is_some_and(|session| session.timeline().whole().can_challenge()));
    let choices = choices.into_iter().filter(|&(scope, ..)| is_beatable || scope != Scope::Challenge);
    html! {
        <Modal lang={ui.lang} title={ui.say(TITLE)} class="share" test="share-panel">
            <div class="choices" role="group" aria-label={ui.say(TITLE)}>{ for choices.map(choice) }</div>
            <Outbox lang={ui.lang} {text} is_report={*scope == Scope::Report}>
                if *scope == Scope::Challenge { <p class="note">{ ui.say(CHALLENGE_HELP) }</p> }
            </Outbox>
        </Modal>
    }
}

phrases! {
    TITLE: "Share", "공유";
    RUN: "The whole run", "런 전체";
    MOMENT: "This moment", "이 순간";
    SEED: "This seed, fresh", "시드만";
    CHALLENGE: "A challenge", "도전장";
    CHALLENGE_HELP: "It starts the same seed afresh, and your friend's result shows both scores.", "친구는 같은 시드를 처음부터 플레이하고, 결과에 두 점수가 함께 나옵니다.";
    REPORT: "Copy report", "리포트 복사";
}
