//! A run's score, beside that of the friend who set the challenge.

use crate::rules::Score;
use crate::run::Run;
use crate::ui::game::parts::{Button, Ui, icon, on_click};
use crate::ui::game::store::{self, Dialog};
use crate::words::{outcome_name, twist};
use yew::prelude::*;

/// What sets a run apart before it begins: a score to beat, its day, and its newest twist.
pub fn billing(ui: &Ui, run: &Run) -> Option<String> {
    let rival =
        run.rivals_run().and_then(Result::ok).map(|rival| ui.fill(TO_BEAT, &[&Score::of(rival.game().view()).total()]));
    let day = run.origin().day().map(|day| ui.fill(DAILY, &[&day]));
    let newest = ui.content().twists(ui.view().ruin().map_or(0, |ruin| ruin.peril())).last();
    let peril = newest.map(|peril| {
        ui.fill(if peril.level > 1 { AND_BELOW } else { PERIL }, &[&peril.level, &twist(ui.voice(), peril)])
    });
    let parts: Vec<String> = [rival, day, peril].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

fn breakdown(ui: &Ui, score: Score) -> String {
    let parts = [
        (VICTORIES, score.victories),
        (AWAKENINGS, score.awakenings),
        (LOOT, score.loot),
        (WIN, score.win),
        (HEALTH, score.health),
        (FORTRESSES, score.fortresses),
        (DAYS_SPARED, score.days_spared),
        (PERIL_BONUS, score.peril_percent),
    ];
    parts
        .into_iter()
        .filter(|&(_, points)| points > 0)
        .map(|(what, points)| ui.fill(what, &[&points]))
        .collect::<Vec<_>>()
        .join(" · ")
}

fn entry(ui: &Ui, test: &'static str, name: String, run: &Run, helps: [u32; 2], leads: bool) -> Html {
    let (view, score) = (run.game().view(), Score::of(run.game().view()));
    let helps = [REWINDS, AUTO]
        .into_iter()
        .zip(helps)
        .filter(|&(_, count)| count > 0)
        .map(|(what, count)| ui.fill(what, &[&count]));
    let notes: Vec<String> = [ui.say(outcome_name(view.outcome())).into()].into_iter().chain(helps).collect();
    html! {
        <p class={classes!("score", leads.then_some("leads"))} data-testid={test} title={breakdown(ui, score)}>
            <span>{ name }<small>{ notes.join(" · ") }</small></span>
            <b>if leads { { icon("laurel-crown") } }{ score.total() }</b>
        </p>
    }
}

pub fn scoreboard(ui: &Ui) -> Html {
    store::read(|store| {
        let Some(session) = &store.session else { return Html::default() };
        let (run, is_own) = (session.timeline().whole(), !session.keeping().is_shared());
        let rival = run.rivals_run().and_then(Result::ok).zip(run.feedback.rival.as_ref());
        let total = |run: &Run| Score::of(run.game().view()).total();
        let lead = rival.as_ref().map(|(other, _)| total(run) - total(other));
        let name = match (run.origin().day(), &rival) {
            (_, Some(_)) => ui.say(if is_own { YOU } else { THIS_RUN }).into(),
            (Some(day), None) => ui.fill(DAILY, &[&day]),
            (None, None) => ui.say(SCORE).into(),
        };
        html! {
            <div class="scoreboard">
                { entry(ui, "score", name, run, [run.feedback.rewinds, run.feedback.auto_steps() as u32], lead > Some(0)) }
                if let Some((other, rival)) = &rival {
                    { entry(ui, "rival-score", ui.say(CHALLENGER).into(), other, [rival.rewinds, rival.auto_steps], lead < Some(0)) }
                }
                if is_own && run.can_challenge() && session.playtest().is_none() {
                    <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Challenge)))} keys="KeyC" test="challenge">{ ui.say(CHALLENGE) }</Button>
                }
            </div>
        }
    })
}

/// After a ruin is won, a new one at the next level of peril, if there is one.
pub fn next_peril(ui: &Ui) -> Option<Html> {
    let level = ui.view().ruin().filter(|_| ui.view().campaign().is_none())?.peril() + 1;
    let peril = ui.content().twists(level).find(|twist| twist.level == level)?;
    Some(html! {
        <Button class="primary" onclick={on_click(move || store::raise_peril(level))} keys="KeyP" test="next-peril" title={twist(ui.voice(), peril)}>
            { ui.fill(NEXT_PERIL, &[&level]) }
        </Button>
    })
}

phrases! {
    SCORE: "Score", "점수";
    YOU: "You", "나";
    THIS_RUN: "This run", "이 런";
    CHALLENGER: "Your friend", "친구";
    CHALLENGE: "Challenge a friend", "친구에게 도전장";
    TO_BEAT: "A friend scored {0} here. Can you beat it?", "친구의 기록은 {0}점입니다. 넘어 보세요!";
    DAILY: "Ruin of {0}", "{0}의 유적";
    PERIL: "Peril {0}: {1}", "위험도 {0}: {1}";
    AND_BELOW: "Peril {0} adds: {1}", "위험도 {0}에서 추가: {1}";
    NEXT_PERIL: "Peril {0}", "위험도 {0}";
    REWINDS: "rewinds {0}", "되감기 {0}회";
    AUTO: "Auto {0}", "자동 {0}회";
    VICTORIES: "Fights won {0}", "전투 승리 {0}";
    AWAKENINGS: "Awakenings {0}", "각성 {0}";
    LOOT: "Loot {0}", "전리품 {0}";
    WIN: "Victory {0}", "클리어 {0}";
    HEALTH: "HP left {0}", "남은 HP {0}";
    FORTRESSES: "Fortresses {0}", "요새 {0}";
    DAYS_SPARED: "Days spared {0}", "남긴 날 {0}";
    PERIL_BONUS: "Peril +{0}%", "위험도 +{0}%";
}
