//! The academy's advice. It does the chores and points to what can be bought; the choices stay the player's.

use super::plans::plans;
use super::{Page, Pager};
use crate::bots::Adviser;
use crate::rules::campaign::Campaign;
use crate::rules::{Action, Point};
use crate::session::Message;
use crate::ui::game::parts::{Button, Ui, icon, send};
use crate::words::Phrase;
use yew::prelude::*;

/// A purchase that is worth a look, and where it is made.
pub(super) fn pointer(action: Action) -> Option<(Page, Phrase)> {
    match action {
        Action::Enlarge => Some((Page::Backpack, ENLARGE)),
        Action::Enhance { .. } => Some((Page::Warehouse, ENHANCE)),
        Action::Buy { .. } => Some((Page::Shop, BUY)),
        Action::Raise { .. } => Some((Page::Map, RAISE)),
        Action::Ship { x, y, .. } => Some((Page::Outpost(Point { x, y }), SHIP)),
        Action::Grow { .. } => Some((Page::Stages, GROW)),
        _ => None,
    }
}

fn chore(ui: &Ui, campaign: &Campaign, chore: Action) -> String {
    match chore {
        Action::Outfit => ui.say(OUTFIT).into(),
        Action::CashIn => {
            ui.fill(CASH_IN, &[&ui.view().gear().surplus(ui.content(), campaign.warehouse()).value(ui.content())])
        }
        Action::Feast => ui.say(FEAST).into(),
        _ => ui.say(TIDY).into(),
    }
}

fn calendar(ui: &Ui) -> Html {
    let Some(days) = ui.view().days_left() else { return Html::default() };
    let (is_near, text) =
        (days <= ui.content().policy.last_days, ui.fill(if days == 1 { LAST_DAY } else { DAYS_LEFT }, &[&days]));
    html! {
        <b class={classes!("calendar", is_near.then_some("near"))} data-testid="days-left" data-days={days.to_string()}
            title={ui.fill(WAKES, &[&ui.content().settings.waking_day])}>
            { icon("spiked-dragon-head") }{ if days == 0 { ui.say(AWAKE).into() } else { text } }
        </b>
    }
}

pub(super) fn advice_bar(ui: &Ui, adviser: &Adviser, pointers: &[(Page, Phrase)], pager: &Pager) -> Html {
    let Some(campaign) = ui.view().campaign() else { return Html::default() };
    let chores: Vec<String> = adviser.chores().map(|action| chore(ui, campaign, action)).collect();
    let affordable: Vec<&str> = pointers.iter().map(|&(_, what)| ui.say(what)).collect();
    let text = match () {
        () if !chores.is_empty() => chores.join(" · "),
        () if !affordable.is_empty() => ui.fill(AFFORDABLE, &[&affordable.join(", ")]),
        () if ui.view().days_left() == Some(0) => ui.say(LAST_CHANCE).into(),
        () => ui.say(WHERE_NEXT).into(),
    };
    html! {
        <footer class="counsel plate">
            <div class="advice">
                { calendar(ui) }
                <p tabindex="0">{ text }</p>
                if !chores.is_empty() {
                    <Button class="primary" onclick={send(Message::DoChores)} keys="Enter" test="chores">{ ui.say(DO_CHORES) }</Button>
                }
            </div>
            if *pager.0 == Page::Map { { plans(ui, adviser, campaign) } }
        </footer>
    }
}

phrases! {
    DAYS_LEFT: "{0} days left", "{0}일 남음";
    LAST_DAY: "{0} day left", "{0}일 남음";
    AWAKE: "Awake", "깨어남";
    WAKES: "The dragon wakes at dawn on day {0}. Beat it in its fortress before then, or face it here.",
        "드래곤은 {0}일째 새벽에 깨어납니다. 그 전에 요새에서 쓰러뜨리지 못하면 아카데미에서 맞서야 합니다.";
    WHERE_NEXT: "Where next?", "어디로 갈까요?";
    LAST_CHANCE: "Spend what you have. There is no second try.", "가진 것을 모두 쓰세요. 기회는 한 번뿐입니다.";
    DO_CHORES: "Tidy up", "정리하기";
    OUTFIT: "Wear better gear", "더 좋은 장비 장착";
    CASH_IN: "Sell loot for {0} gold", "전리품 판매 {0}골드";
    FEAST: "Feast", "만찬";
    TIDY: "Repack", "배낭 정리";
    AFFORDABLE: "You could afford: {0}", "지금 할 수 있는 투자: {0}";
    ENLARGE: "a larger backpack", "배낭 확장";
    ENHANCE: "a stronger oopart", "오파츠 강화";
    BUY: "an artefact", "아티팩트";
    RAISE: "an outpost", "거점";
    SHIP: "a shipment", "거점 운송";
    GROW: "stage growth", "스테이지 성장";
}
