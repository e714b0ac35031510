//! The result screen.

use super::cards::chip;
use super::frame::share;
use super::store::{self, Session};
use super::widgets::{Button, Ui, heading, icon, on_click};
use crate::rules::Outcome;
use yew::prelude::*;

pub fn run_result(ui: &Ui, session: &Session, outcome: Outcome) -> Html {
    let (view, content) = (ui.view(), ui.content());
    let place = match (view.field(), view.ruin()) {
        (Some(field), _) => ui.name(&content.regions[field.region(content)].label),
        (_, Some(ruin)) => ui.name(&content.archetypes[ruin.archetype()].label),
        _ => String::new(),
    };
    let (class, emblem, title, story) = match outcome {
        Outcome::Won => {
            ("won", icon("laurels-trophy"), WON, if view.field().is_some() { TOOK_FORTRESS } else { CLEARED })
        }
        Outcome::Lost => ("lost", icon("tombstone"), LOST, FELL),
        _ => ("left", icon("exit-door"), LEFT, CAME_HOME),
    };
    let figures = [
        (VICTORIES, i64::from(view.tally().victories)),
        (CARD_LEVEL, view.build.level().into()),
        (GOLD, view.gold()),
        view.ruin().map_or((SQUAD_LEVEL, view.squad.level().into()), |ruin| (EXP, ruin.banked_exp())),
    ];
    html! {
        <div class={classes!("overlay", "result", class)} data-testid="result" data-outcome={class}>
            <span class="emblem">{ emblem }</span>
            { heading(ui.say(title), ui.fill(story, &[&place])) }
            <dl class="figures">
                { for figures.map(|(name, value)| html! { <div><dt>{ ui.say(name) }</dt><dd>{ value }</dd></div> }) }
            </dl>
            <div class="chips">{ for view.build.held().iter().map(|held| chip(ui, held, false)) }</div>
            <div class="actions">
                <Button onclick={on_click(|| store::restart(None))} keys="KeyR" test="retry">{ ui.say(RETRY) }</Button>
                <Button onclick={on_click(share)}>{ ui.say(SHARE) }</Button>
                <Button class="primary" onclick={on_click(|| store::restart(Some(store::fresh_seed())))} keys="KeyN" test="new-run">
                    { ui.say(NEW_RUN) }
                </Button>
            </div>
            <code class="note">{ ui.fill(DIGEST, &[&session.step(), &format!("{:016x}", ui.game.digest())]) }</code>
        </div>
    }
}

phrases! {
    WON: "Victory", "승리";
    LOST: "Wiped out", "전멸";
    LEFT: "Home safe", "무사 귀환";
    TOOK_FORTRESS: "{0}: the fortress has fallen", "{0}의 요새를 함락했습니다";
    CLEARED: "{0} is cleared", "{0:을} 정복했습니다";
    FELL: "{0}: the squad fell here", "소대가 {0}에서 쓰러졌습니다";
    CAME_HOME: "{0}: the squad turned back", "{0}에서 돌아왔습니다";
    VICTORIES: "Battles won", "전투 승리";
    CARD_LEVEL: "Card level", "카드 레벨";
    SQUAD_LEVEL: "Squad level", "소대 레벨";
    EXP: "Experience", "경험치";
    GOLD: "Gold", "골드";
    RETRY: "Retry", "재도전";
    SHARE: "Share this run", "이 런 공유";
    NEW_RUN: "New run", "새 런";
    DIGEST: "{0} steps · digest {1}", "{0} 스텝 · 다이제스트 {1}";
}
