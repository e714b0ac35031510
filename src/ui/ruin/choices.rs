//! The choice that a room asks for, shown under the minimap so that both can be seen.

use super::room_look;
use crate::content::{EdgeState, Id, KitId, Lever, Span};
use crate::rules::ruin::Ruin;
use crate::rules::{Action, Prompt};
use crate::ui::text::effects::describe_plainly;
use crate::ui::widgets::{Button, Ui, icon, on_click};
use yew::prelude::*;

pub fn sheet(
    ui: &Ui,
    ruin: &Ruin,
    considered: Option<Id<Lever>>,
    consider: &UseStateSetter<Option<Id<Lever>>>,
) -> Html {
    match ui.view().prompt {
        Prompt::Camp => camp(ui),
        Prompt::Switch => switch(ui, ruin, considered, consider),
        _ => Html::default(),
    }
}

fn option(
    number: usize,
    test: &'static str,
    pressed: Option<bool>,
    onclick: Callback<MouseEvent>,
    title: Html,
    details: Html,
) -> Html {
    html! {
        <button type="button" class="option" data-key={format!("Digit{number}")} data-testid={test} {onclick}
            aria-pressed={pressed.map(|pressed| pressed.to_string())}>
            <b>{ title }<kbd aria-hidden="true">{ number }</kbd></b>
            { details }
        </button>
    }
}

fn camp(ui: &Ui) -> Html {
    let settings = &ui.content().settings;
    let title = |emblem: Html, name| html! { <>{ emblem }{ ui.say(name) }</> };
    let detail = |text: String| html! { <span>{ text }</span> };
    html! {
        <div class="sheet" data-testid="camp-choice">
            <div class="options">
                { option(1, "rest", None, ui.choose(Action::Rest), title(icon("night-sleep"), REST), detail(ui.fill(REST_DOES, &[&settings.camp_heal_percent]))) }
                { option(2, "train", None, ui.choose(Action::Train), title(icon("card-draw"), TRAIN), detail(ui.fill(TRAIN_DOES, &[&settings.camp_train_levels]))) }
            </div>
        </div>
    }
}

/// Choosing a lever shows its result on the map. Only the button commits to it.
fn switch(ui: &Ui, ruin: &Ruin, considered: Option<Id<Lever>>, consider: &UseStateSetter<Option<Id<Lever>>>) -> Html {
    let content = ui.content();
    let lever = |(index, id): (usize, Id<Lever>)| {
        let (lever, consider) = (&content.levers[id], consider.clone());
        let onclick = on_click(move || consider.set(Some(id)));
        option(
            index + 1,
            "lever",
            Some(considered == Some(id)),
            onclick,
            ui.name(&lever.label).into(),
            consequences(ui, ruin, lever),
        )
    };
    let pull = considered.map(|lever| ui.act(Action::Pull { lever: content.levers[lever].id }));
    html! {
        <div class="sheet" data-testid="switch-choice">
            <div class="options">{ for ruin.levers(content).enumerate().map(lever) }</div>
            <Button class="primary" keys="Enter" test="pull" disabled={pull.is_none()} onclick={pull.unwrap_or_default()}>
                { ui.say(if considered.is_some() { COMMIT } else { CONSIDER }) }
            </Button>
        </div>
    }
}

fn consequences(ui: &Ui, ruin: &Ruin, lever: &Lever) -> Html {
    let content = ui.content();
    let gimmick = &content.gimmicks[lever.gimmick];
    let way = |span: Id<Span>| {
        let rooms = ruin.rooms().filter(|room| room.span == Some(span)).filter_map(|room| room.kind);
        let room = |kind| {
            let (emblem, name) = room_look(kind, gimmick);
            html! { <span role="img" title={ui.say(name)} aria-label={ui.say(name)}>{ emblem }</span> }
        };
        html! { <span class="way">{ ui.name(&content.spans[span].label) }{ for rooms.map(room) }</span> }
    };
    let open =
        ruin.edges().iter().filter(|edge| edge.state_after(lever) == EdgeState::Open).filter_map(|edge| edge.gate);
    let gains = |phrase, ability| ui.fill(phrase, &[&describe_plainly(ui.lang, content, KitId::Ability(ability, 1))]);
    html! {
        <>
            { for open.map(way) }
            { for lever.squad_ability.map(|ability| html! { <span class="good">{ gains(SQUAD_GAINS, ability) }</span> }) }
            { for lever.boss_ability.map(|ability| html! { <span class="bad">{ gains(BOSS_GAINS, ability) }</span> }) }
            if lever.toll_percent > 0 { <span class="bad">{ ui.fill(TOLL, &[&lever.toll_percent]) }</span> }
        </>
    }
}

phrases! {
    REST: "Rest", "휴식";
    REST_DOES: "Restores {0}% of HP and raises the fallen", "HP를 {0}% 회복하고 쓰러진 영웅을 일으킵니다";
    TRAIN: "Train", "훈련";
    TRAIN_DOES: "Card picks +{0}, and no healing", "회복 없이 카드를 {0}장 더 고릅니다";
    CONSIDER: "Choose one", "하나를 고르세요";
    COMMIT: "Confirm", "결정";
    SQUAD_GAINS: "{0}", "{0}";
    BOSS_GAINS: "Boss: {0}", "보스: {0}";
    TOLL: "Costs {0}% of HP", "HP {0}% 소모";
}
