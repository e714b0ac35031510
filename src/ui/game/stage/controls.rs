//! The foot of a stage: the coach's line, Defend and the potion.

use crate::content::ConditionKind;
use crate::rules::Action;

use crate::rules::stage::StageRun;
use crate::session::{Message, Stop};
use crate::ui::game::parts::{Button, Ui, icon, send};
use crate::ui::game::store;
use yew::prelude::*;

/// A pointer acts as it goes down, since a click comes too late for a dodge. The click is for the keyboard.
pub(super) fn press(action: Action) -> (Callback<PointerEvent>, Callback<MouseEvent>) {
    let by_keyboard = move |click: MouseEvent| {
        if click.detail() == 0 {
            store::send(Message::Press(action));
        }
    };
    (Callback::from(move |_| store::send(Message::Press(action))), Callback::from(by_keyboard))
}

fn coach(ui: &Ui, stage_run: &StageRun, stop: Option<Stop>) -> String {
    let wants = |kind| {
        !stage_run.is_practice() && stage_run.conditions(ui.content()).iter().any(|progress| progress.kind == kind)
    };
    let row = [(ConditionKind::BackFirst, BACK_FOR_STAR), (ConditionKind::FrontFirst, FRONT_FOR_STAR)]
        .into_iter()
        .find(|&(kind, _)| wants(kind));
    let choose = format!("{} {}", ui.say(CHOOSE), row.map_or("", |(_, hint)| ui.say(hint)));
    match stop {
        Some(Stop::Opening) => choose,
        Some(Stop::Guard(_)) => ui.say(GUARD_NOW).into(),
        Some(Stop::Dodge(_)) => ui.say(DODGE_NOW).into(),
        Some(Stop::Stance) => ui.say(STANCE).into(),
        None if stage_run.duel().is_some() && stage_run.beat_left() > 0 => {
            format!("{choose} ({})", stage_run.beat_left().div_ceil(1000))
        }
        None => String::new(),
    }
}

pub(super) fn controls(ui: &Ui, stage_run: &StageRun, stop: Option<Stop>) -> Html {
    let button = |action: Action, class: &'static str, keys: &'static str, cap: &'static str, body: Html| {
        let (onpointerdown, onclick) = press(action);
        // Not `disabled`: the lock can end between two frames, and a press then must count.
        html! {
            <button type="button" class={classes!("button", class)} data-key={keys} data-testid={class} aria-disabled={(!ui.allows(action)).to_string()}
                {onpointerdown} {onclick}>{ body }<kbd aria-hidden="true">{ cap }</kbd></button>
        }
    };
    let potions = ui.content().settings.potions - stage_run.potions_used();
    html! {
        <footer>
            <div class="coach">
                <p aria-live="polite" data-testid="coach">{ coach(ui, stage_run, stop) }</p>
                if stop.is_some_and(|stop| stop != Stop::Opening) {
                    <Button onclick={send(Message::PassStop)} keys="Enter" test="go-on">{ ui.say(GO_ON) }</Button>
                } else if ui.allows(Action::Fight) {
                    <Button onclick={send(Message::Press(Action::Fight))} keys="Enter" test="any-target">{ ui.say(ANY) }</Button>
                }
            </div>
            { button(Action::Drink, "potion", "KeyQ", "Q", html! { <>{ icon("health-potion") }{ ui.fill(POTION, &[&potions]) }</> }) }

            { button(Action::Defend, "defend", "Space KeyD", "Space", html! { <>{ icon("round-shield") }{ ui.say(DEFEND) }</> }) }
        </footer>
    }
}

phrases! {
    DEFEND: "Defend", "방어";
    POTION: "Potion ×{0}", "포션 ×{0}";
    GO_ON: "Let time run", "시간 진행";
    ANY: "Any target", "무작위 대상";
    CHOOSE: "Choose your first target.", "첫 대상을 고르세요.";
    BACK_FOR_STAR: "The back row earns a star.", "후열을 고르면 별을 노릴 수 있습니다.";
    FRONT_FOR_STAR: "The front row earns a star.", "전열을 고르면 별을 노릴 수 있습니다.";
    GUARD_NOW: "A blow is coming. Defend now to guard against it.", "공격이 옵니다. 지금 방어하면 가드합니다.";
    DODGE_NOW: "The ring is on the gold band: Defend now to dodge.", "고리가 금색 띠에 닿았습니다. 지금 방어하면 완전히 회피합니다.";
    STANCE: "Your target is evading. Choose another, or the same again to wait.", "대상이 회피 자세입니다. 다른 적을 고르거나, 한 번 더 눌러 기다리세요.";
}
