//! How a trip to a ruin or the field ended, and the ledger that a raid shares with them.

use super::post_mortem::Defeat;
use super::scoreboard::{next_peril, scoreboard};
use super::{build, route, squad, tableau, verdict, victor};
use crate::rules::{Action, Haul, Outcome};
use crate::ui::game::brief;
use crate::ui::game::items::stock_chips;
use crate::ui::game::parts::{Button, Ui, days_spent, heading, on_click};
use crate::ui::game::share::share;
use crate::ui::game::store;
use crate::words::Phrase;
use yew::prelude::*;

#[inline(never)]
pub fn outing_result(ui: &Ui, haul: &Haul) -> Html {
    let (view, content, outcome) = (ui.view(), ui.content(), haul.outcome);
    let is_final = view.outcome() != Outcome::Playing;
    let place = match (view.field(), view.ruin()) {
        (Some(field), _) => ui.name(&content.regions[field.region(content)].label),
        (_, Some(ruin)) => ui.name(&content.archetypes[ruin.archetype()].label),
        _ => String::new(),
    };
    let (class, title, story) = match outcome {
        Outcome::Won => ("won", WON, if view.field().is_some() { TOOK_FORTRESS } else { CLEARED }),
        Outcome::Lost => ("lost", LOST, FELL),
        _ if view.field().is_some() && view.days_left() == Some(0) => ("left", RECALLED, TIME_IS_UP),
        _ if view.field().and_then(|field| field.days_left(content)) == Some(0) => ("left", LEFT, NO_FOOD),
        _ => ("left", LEFT, CAME_HOME),
    };
    let route = match (view.field(), view.ruin()) {
        (Some(field), _) => route::through_field(ui, field),
        (_, Some(ruin)) => route::through_ruin(ui, ruin, outcome),
        _ => Html::default(),
    };
    let counts = [
        Some((VICTORIES, haul.victories.into())),
        Some((GOLD, haul.gold)),
        view.ruin().map(|_| (OCHL, haul.ochl.into())),
        Some((SQUAD_LEVEL, view.squad.level().into())),
    ];
    html! {
        <div class={classes!("overlay", "result", class)} data-testid={if is_final { "result" } else { "debrief" }} data-outcome={class}>
            { heading(ui.say(title), ui.fill(story, &[&place])) }
            { outing_end(ui, haul, route, figures(ui, &counts.into_iter().flatten().collect::<Vec<_>>())) }
        </div>
    }
}

pub fn figures(ui: &Ui, counts: &[(Phrase, i64)]) -> Html {
    html! { <dl class="totals">{ for counts.iter().map(|&(name, value)| html! { <div><dt>{ ui.say(name) }</dt><dd>{ value }</dd></div> }) }</dl> }
}

/// The squad, its route and build, what came home and what did not, and the way on.
pub fn outing_end(ui: &Ui, haul: &Haul, route: Html, figures: Html) -> Html {
    let is_final = ui.view().outcome() != Outcome::Playing;
    let harder = next_peril(ui).filter(|_| haul.outcome == Outcome::Won);
    html! {
        <>
            { tableau(squad(ui), victor(ui, haul.outcome)) }
            <div class="ledger plate" tabindex="0">
                if is_final { { scoreboard(ui) } } else { { days_spent(ui) } }
                if haul.outcome == Outcome::Lost { <Defeat ui={ui.clone()} /> }
                { route }
                { build(ui) }
                { figures }
                if haul.items.total() > 0 { { stock_chips(ui, haul.items.iter()) } }
                if haul.lost.total() > 0 { <div class="forfeit"><p class="note">{ ui.say(LEFT_BEHIND) }</p>{ stock_chips(ui, haul.lost.iter()) }</div> }
            </div>
            { verdict(ui, haul.outcome) }
            <div class="actions">
                if let Some(actions) = brief::result_actions(ui.lang).filter(|_| is_final) {
                    { actions }
                } else if is_final {
                    <Button onclick={on_click(|| store::restart(None))} keys="KeyR" test="retry">{ ui.say(RETRY) }</Button>
                    <Button onclick={on_click(share)}>{ ui.say(SHARE) }</Button>
                    <Button class={classes!(harder.is_none().then_some("primary"))} onclick={on_click(|| store::restart(Some(store::fresh_seed())))} keys="KeyN" test="new-run">
                        { ui.say(NEW_RUN) }
                    </Button>
                    { for harder }
                } else {
                    <Button class="primary" onclick={ui.act(Action::Proceed)} keys="Enter Space" test="continue">{ ui.say(TO_ACADEMY) }</Button>
                }
            </div>
        </>
    }
}

phrases! {
    WON: "Victory", "승리";
    LOST: "Wiped out", "전멸";
    LEFT: "Home safe", "무사 귀환";
    TOOK_FORTRESS: "{0}: the fortress has fallen", "{0}의 요새를 함락했습니다";
    CLEARED: "{0} cleared", "{0:을} 정복했습니다";
    FELL: "{0}: the squad fell here", "소대가 {0}에서 쓰러졌습니다";
    CAME_HOME: "{0}: the squad turned back", "{0}에서 돌아왔습니다";
    VICTORIES: "Battles won", "전투 승리";
    NO_FOOD: "{0}: the food has run out", "{0}에서 식량이 떨어졌습니다";
    RECALLED: "Called home", "긴급 귀환";
    TIME_IS_UP: "{0}: time has run out", "{0}에서 마지막 날이 저물었습니다";
    LEFT_BEHIND: "Left behind", "잃어버린 것";
    TO_ACADEMY: "To the academy", "아카데미로";
    SQUAD_LEVEL: "Squad level", "소대 레벨";
    OCHL: "Ochl", "오클";
    GOLD: "Gold", "골드";
    RETRY: "Retry", "재도전";
    SHARE: "Share", "공유";
    NEW_RUN: "New run", "새 런";
}
