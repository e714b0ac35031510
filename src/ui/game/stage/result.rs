//! A stage's result: its submaps, its stars, and by how much each was missed.

use super::stars::{goal_text, measured};
use crate::content::{Id, RoomKind, Submap};
use crate::rules::stage::{Progress, StageResult, StageRun};
use crate::rules::{Action, MAX_ATTEMPT, Outcome};
use crate::ui::game::parts::{Button, Dressed, Ui, days, days_spent, heading, on_click, prop};
use crate::ui::game::result::{Standing, build, journey, leader, stop, tableau, verdict, victor};
use crate::ui::game::share::share;
use crate::ui::game::store;
use yew::prelude::*;

fn submaps(ui: &Ui, stage_run: &StageRun, outcome: Outcome) -> Html {
    let (content, last) = (ui.content(), stage_run.submap_number());
    let submap = |(number, &id): (usize, &Id<Submap>)| {
        let standing = match outcome {
            Outcome::Lost if number == last => Standing::Fell,
            _ if number < last || outcome == Outcome::Won => Standing::Passed,
            _ => Standing::Unreached,
        };
        let boss = content.submaps[id].boss.map(|boss| (&content.foes[boss].label, content.foes[boss].costume()));
        stop(ui, if boss.is_some() { RoomKind::Boss } else { RoomKind::Combat }, boss, standing)
    };
    let played = (1..).zip(stage_run.submaps()).filter(|&(number, _)| !stage_run.is_practice() || number == last);
    journey(ui, played.map(submap).collect())
}

fn big_stars(ui: &Ui, stars: u8) -> Html {
    let star = |nth| prop("academy", if nth < stars { "star" } else { "no_star" });
    html! { <span class="big-stars" role="img" aria-label={ui.fill(STARS, &[&stars])}>{ for (0..3).map(star) }</span> }
}

#[inline(never)]
pub fn stage_result(ui: &Ui, stage_run: &StageRun, outcome: Outcome, result: &StageResult) -> Html {
    let (content, stage, cleared) = (ui.content(), &ui.content().stages[stage_run.stage()], outcome == Outcome::Won);
    let condition = |(stars, progress): (usize, &Progress)| {
        let judged = match progress.shortfall() {
            _ if !cleared => html! { <span class="note">{ ui.say(NOT_JUDGED) }</span> },
            0 => html! { <span class="good">{ ui.say(MET) }</span> },
            shortfall => {
                html! { <span class="bad">{ ui.fill(MISSED_BY, &[&measured(ui, progress, shortfall)]) }</span> }
            }
        };
        let marks = "★".repeat(stars);
        html! { <><dt>{ marks }</dt><dd>{ goal_text(ui, progress) }{ judged }</dd></> }
    };
    let (counts, attempt) = (stage_run.counts(), stage_run.attempt());
    let mut figures = ui.fill(
        FIGURES,
        &[&(stage_run.millis() / 1000), &counts.hits, &counts.dodges, &counts.misses, &stage_run.potions_used()],
    );
    figures += if stage_run.is_assisted() { ui.say(ASSISTED) } else { "" };
    let title = match outcome {
        Outcome::Won => ui.say(CLEARED).into(),
        _ => ui.fill(if outcome == Outcome::Lost { FELL } else { GAVE_UP }, &[&stage_run.submap_number()]),
    };
    let next = content
        .stages_in_order()
        .into_iter()
        .map(|id| content.stages[id].stage)
        .find(|&number| number > stage.stage)
        .filter(|_| cleared);
    let in_campaign = ui.view().campaign().is_some();
    let can_retry = !in_campaign || ui.allows(Action::Challenge { stage: stage.stage as u8 });
    let is_retry_free = ui.view().days_left().is_none();
    let retry = match in_campaign {
        true => ui.act(Action::Challenge { stage: stage.stage as u8 }),
        false => on_click(move || store::restart_with(&[("attempt", Some((attempt % MAX_ATTEMPT + 1).to_string()))])),
    };
    let go_to = |number: i32| {
        on_click(move || {
            store::restart_with(&[("stage", Some(number.to_string())), ("submap", None), ("attempt", None)])
        })
    };
    let has_stars = !stage_run.is_practice();
    let beside = if cleared && has_stars { big_stars(ui, result.stars) } else { victor(ui, outcome) };
    html! {
        <div class={classes!("overlay", "result", if cleared { "won" } else { "lost" })} data-testid={if in_campaign { "debrief" } else { "result" }}>
            { heading(title, ui.name(&stage.label)) }
            { tableau(leader(ui, outcome == Outcome::Lost), beside) }
            <div class="ledger plate" tabindex="0">
                { days_spent(ui) }
                { submaps(ui, stage_run, outcome) }
                { build(ui) }
                if has_stars { <dl class="goals">{ for (2..).zip(&result.conditions).map(condition) }</dl> }
                <p class="note">{ figures }</p>
            </div>
            { verdict(ui, outcome) }
            <div class="actions">if let Some(actions) = crate::ui::game::brief::result_actions(ui.lang).filter(|_| !in_campaign) { { actions } } else {
                <Button class={classes!(is_retry_free.then_some("primary"))} onclick={retry} disabled={!can_retry} keys="KeyR" test="retry">
                    { ui.say(RETRY) }if !is_retry_free { { format!(" · {}", days(ui.lang, content.settings.stage_days)) } }
                </Button>
                if in_campaign {
                    <Button class={classes!((!is_retry_free).then_some("primary"))} onclick={ui.act(Action::Proceed)} keys="Enter" test="continue">{ ui.say(TO_ACADEMY) }</Button>
                } else {
                    { for next.map(|number| html! { <Button onclick={go_to(number)} keys="Enter" test="next-stage">{ ui.say(NEXT) }</Button> }) }
                    <Button onclick={on_click(share)}>{ ui.say(SHARE) }</Button>
                    <Button onclick={on_click(|| store::restart(Some(store::fresh_seed())))} keys="KeyN" test="new-run">{ ui.say(NEW_RUN) }</Button>
                }
            }</div>
        </div>
    }
}

phrases! {
    CLEARED: "Cleared", "클리어";
    FELL: "Defeated in submap {0}", "서브맵 {0}에서 패배";
    GAVE_UP: "Gave up in submap {0}", "서브맵 {0}에서 포기";
    MET: "✓ Met", "✓ 달성";
    MISSED_BY: "✗ Missed by {0}", "✗ {0} 차이로 실패";
    NOT_JUDGED: "Needs a clear", "클리어해야 판정";
    FIGURES: "{0} s · hits taken {1} · dodges {2} · misses {3} · potions {4}", "{0}초 · 피격 {1} · 회피 {2} · 빗맞힘 {3} · 포션 {4}";
    ASSISTED: " · with assist", " · 보조 모드";
    RETRY: "Retry", "재도전";
    NEXT: "Next stage", "다음 스테이지";
    TO_ACADEMY: "To the academy", "아카데미로";
    SHARE: "Share", "공유";
    NEW_RUN: "New run", "새 런";
    STARS: "{0} of 3 stars", "별 3개 중 {0}개";
}
