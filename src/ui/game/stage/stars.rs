//! Star conditions in words.

use crate::content::ConditionKind;
use crate::rules::stage::Progress;
use crate::ui::game::parts::Ui;
use yew::prelude::*;

pub fn star_row(ui: &Ui, stars: u8) -> Html {
    let (lit, unlit) = ("★".repeat(stars.into()), "☆".repeat(3 - usize::from(stars)));
    html! { <span class="stars" role="img" aria-label={ui.fill(STARS, &[&stars])}><b>{ lit }</b>{ unlit }</span> }
}

/// What a condition asks.
pub fn goal_text(ui: &Ui, progress: &Progress) -> String {
    let goal = match progress.kind {
        ConditionKind::Time => TIME,
        ConditionKind::Hp => HP,
        ConditionKind::Shield => SHIELD,
        ConditionKind::Potions => POTIONS,
        ConditionKind::Dodges => DODGES,
        ConditionKind::Misses => MISSES,
        ConditionKind::Hits => HITS,
        ConditionKind::BackFirst => BACK_FIRST,
        ConditionKind::FrontFirst | ConditionKind::Unplayable => FRONT_FIRST,
    };
    ui.fill(goal, &[&progress.threshold])
}

/// An amount in the condition's own unit.
pub(super) fn measured(ui: &Ui, progress: &Progress, amount: i32) -> String {
    let unit = match progress.kind {
        ConditionKind::Time => IN_SECONDS,
        ConditionKind::Hp | ConditionKind::Shield => IN_PERCENT,
        ConditionKind::BackFirst | ConditionKind::FrontFirst => IN_SUBMAPS,
        _ => IN_TIMES,
    };
    ui.fill(unit, &[&amount])
}

/// A condition as it stands during play. A floor can still be reached; a ceiling that is passed is lost.
pub(super) fn live_condition(ui: &Ui, stars: usize, progress: &Progress) -> Html {
    let (class, mark) = match (progress.shortfall() == 0, progress.is_floor()) {
        (true, _) => ("good", "✓"),
        (false, true) => ("pending", "…"),
        (false, false) => ("bad", "✗"),
    };
    let standing = match progress.kind {
        ConditionKind::BackFirst | ConditionKind::FrontFirst => String::new(),
        _ => ui.fill(
            if progress.is_floor() { AT_LEAST } else { AT_MOST },
            &[&measured(ui, progress, progress.value), &measured(ui, progress, progress.threshold)],
        ),
    };
    html! {
        <span class={classes!("pill", class)} title={goal_text(ui, progress)} data-testid="condition">
            { format!("{} {} {standing} {mark}", "★".repeat(stars), ui.name(&ui.content().conditions[progress.condition].label)) }
        </span>
    }
}

phrases! {
    STARS: "{0} of 3 stars", "별 3개 중 {0}개";
    TIME: "Finish within {0} s", "{0}초 안에 클리어";
    HP: "Finish with at least {0}% HP", "HP {0}% 이상으로 클리어";
    SHIELD: "Finish with at least {0}% shield", "쉴드 {0}% 이상으로 클리어";
    POTIONS: "Potions used: at most {0}", "포션 사용 {0}개 이하";
    DODGES: "Dodge at least {0} times", "회피 {0}회 이상";
    MISSES: "Miss at most {0} times", "빗맞힘 {0}회 이하";
    HITS: "Take at most {0} hits", "피격 {0}회 이하";
    BACK_FIRST: "Strike the back row first in every submap", "모든 서브맵에서 후열을 먼저 공격";
    FRONT_FIRST: "Strike the front row first in every submap", "모든 서브맵에서 전열을 먼저 공격";
    AT_LEAST: "{0} (need {1})", "{0} (최소 {1})";
    AT_MOST: "{0} (max {1})", "{0} (최대 {1})";
    IN_SECONDS: "{0} s", "{0}초";
    IN_PERCENT: "{0}%", "{0}%";
    IN_SUBMAPS: "{0} of the submaps", "서브맵 {0}곳";
    IN_TIMES: "{0}", "{0}회";
}
