//! What a paused stage shows: its bosses, its stars, its controls, and the way back in.

use super::stars::goal_text;
use crate::rules::Action;
use crate::rules::stage::StageRun;
use crate::session::Message;
use crate::ui::game::parts::{Button, Dressed, Ui, heading, on_click, send};
use crate::ui::game::result::{leader, tableau};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

/// The bosses of the submaps to be played. One that is practised with no boss shows a foe from its pool.
fn bosses(ui: &Ui, stage_run: &StageRun) -> Html {
    let (content, all) = (ui.content(), stage_run.submaps());
    let submaps = if stage_run.is_practice() { &all[stage_run.index()..=stage_run.index()] } else { all };
    let stand_in = |pool: &[_]| pool.first().copied().filter(|_| stage_run.is_practice());
    let foes = submaps.iter().filter_map(|&id| content.submaps[id].boss.or(stand_in(&content.submaps[id].pool)));
    foes.map(|id| &content.foes[id])
        .map(|foe| html! { <span class="actor boss">{ foe.costume().picture("idle", "facing-left") }<small>{ ui.name(&foe.label) }</small></span> })
        .collect()
}

#[inline(never)]
pub fn briefing(ui: &Ui, stage_run: &StageRun, assists: bool) -> Html {
    let (content, stage) = (ui.content(), &ui.content().stages[stage_run.stage()]);
    let begun = stage_run.millis() > 0;
    let [second, third] = stage_run.conditions(content).map(|progress| goal_text(ui, &progress));
    let subtitle = match stage_run.is_practice() {
        true => ui.fill(PRACTICE, &[&stage.stage, &stage_run.submap_number()]),
        false => ui.fill(ATTEMPT, &[&stage.stage, &stage_run.attempt()]),
    };
    let can_assist = !assists && (stage_run.is_assisted() || ui.allows(Action::Assist));
    let assist =
        on_click(move || [Message::SetAssist(!assists), Message::SetRunning(true)].into_iter().for_each(store::send));
    html! {
        <div class="overlay briefing" data-testid="paused">
            { heading(if begun { ui.say(PAUSED).into() } else { ui.name(&stage.label) }, subtitle) }
            { tableau(leader(ui, false), bosses(ui, stage_run)) }
            <div class="ledger plate" tabindex="0">
                if !stage_run.is_practice() {
                    <dl class="goals">
                        <dt>{ "★" }</dt><dd>{ ui.say(CLEAR) }</dd>
                        <dt>{ "★★" }</dt><dd>{ second }</dd>
                        <dt>{ "★★★" }</dt><dd>{ ui.fill(AND, &[&third]) }</dd>
                    </dl>
                }
                <ul class="how">{ for [HOW_TARGET, HOW_DEFEND, HOW_STANCE].map(|line| html! { <li>{ ui.say(line) }</li> }) }</ul>
                if can_assist { <p class="note">{ ui.say(ASSIST_HELP) }</p> }
            </div>
            <div class="actions">
                <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Leave)))} test="leave">{ ui.say(GIVE_UP) }</Button>
                if assists || can_assist {
                    <Button onclick={assist} keys="KeyA" test={if assists { "assist-off" } else { "assist" }}>{ ui.say(if assists { ASSIST_OFF } else { ASSIST }) }</Button>
                }
                <Button class="primary" onclick={send(Message::SetRunning(true))} keys="Enter KeyP" test="resume">
                    { ui.say(if begun { RESUME } else { START }) }
                </Button>
            </div>
        </div>
    }
}

phrases! {
    ATTEMPT: "Stage {0} · attempt {1}", "스테이지 {0} · {1}번째 도전";
    PRACTICE: "Stage {0}, submap {1} · practice, with no stars", "스테이지 {0}-{1} · 연습 (별 없음)";
    PAUSED: "Paused", "일시정지";
    CLEAR: "Clear every submap", "모든 서브맵 클리어";
    AND: "And also: {0}", "추가로: {0}";
    HOW_TARGET: "You attack automatically. Choose a foe to make it the target.", "공격은 자동입니다. 적을 누르면 대상이 됩니다.";
    HOW_DEFEND: "When a foe winds up, press Defend: early to guard, or at the last instant to dodge. With nothing coming, you stumble.",
        "적이 공격을 준비하면 방어하세요. 일찍 누르면 가드, 마지막 순간에 누르면 회피입니다. 헛방어하면 경직됩니다.";
    HOW_STANCE: "A foe that is evading is hard to hit. Choose another, or the same one again to wait it out.",
        "회피 자세인 적은 잘 맞지 않습니다. 다른 적을 고르거나, 같은 적을 한 번 더 눌러 기다리세요.";
    START: "Start", "시작";
    RESUME: "Resume", "계속";
    GIVE_UP: "Give up", "포기";
    ASSIST: "With assist", "보조 모드";
    ASSIST_HELP: "Assist stops time at each telegraph. The link records that it was used.", "보조 모드는 공격 예고마다 시간을 멈춥니다. 사용 여부는 링크에 남습니다.";
    ASSIST_OFF: "Without assist", "보조 모드 끄기";
}
