//! The choice that a room asks for, shown under the minimap so that both can be seen.

use super::{encounters, room_picture};
use crate::content::{Ability, Branch, EdgeState, Id, Lever};
use crate::rules::ruin::Ruin;
use crate::rules::{Action, Prompt};
use crate::ui::game::parts::{Button, Ui, icon, on_click};
use crate::words::{Bearer, room_name};
use yew::prelude::*;

pub fn sheet(
    ui: &Ui,
    ruin: &Ruin,
    considered: Option<Id<Lever>>,
    consider: &UseStateSetter<Option<Id<Lever>>>,
) -> Html {
    match ui.view().prompt {
        Prompt::Camp => camp(ui, ruin),
        Prompt::Switch => switch(ui, ruin, considered, consider),
        Prompt::Event(event) => encounters::event(ui, event),
        Prompt::Summon(offers) => encounters::summon(ui, ruin, offers),
        _ => Html::default(),
    }
}

/// One answer on a sheet. It is greyed out while the action is not legal.
pub(super) fn answer(ui: &Ui, number: usize, test: &'static str, action: Action, title: Html, details: Html) -> Html {
    html! {
        <button type="button" class="option" data-key={format!("Digit{number}")} data-testid={test} onclick={ui.choose(action)} disabled={!ui.allows(action)}>
            <b>{ title }<kbd aria-hidden="true">{ number }</kbd></b>
            { details }
        </button>
    }
}

/// What a lever or an event does to the squad and the boss for the rest of the expedition, and what it costs in HP.
pub(super) fn lasting_effects(ui: &Ui, toll_percent: i32, [boon, burden, boss]: [Option<Id<Ability>>; 3]) -> Html {
    let describe = |ability| ui.voice().ability(ability);
    let toll = ui.view().toll(toll_percent);
    html! {
        <>
            if toll > 0 { <span class="bad">{ ui.fill(TOLL, &[&toll]) }</span> }
            { for burden.map(|ability| html! { <span class="bad">{ describe(ability) }</span> }) }
            { for boss.map(|ability| html! { <span class="bad">{ ui.voice().of(Bearer::Boss).ability(ability) }</span> }) }
            { for boon.map(|ability| html! { <span class="good">{ describe(ability) }</span> }) }
        </>
    }
}

#[inline(never)]
fn camp(ui: &Ui, ruin: &Ruin) -> Html {
    let meat = &ui.content().items[ui.content().settings.feast_item];
    let (healing, picks) = (ruin.camp_healing(ui.content()), ruin.training_picks(ui.content()));
    let is_unhurt = ui.view().squad.health_percent(ui.content()) >= 100;
    let choices = [
        (
            "rest",
            Action::Rest,
            icon("night-sleep"),
            REST,
            ui.fill(if is_unhurt { REST_NEEDLESS } else { REST_DOES }, &[&healing]),
        ),
        ("train", Action::Train, icon("card-draw"), TRAIN, ui.fill(TRAIN_DOES, &[&picks])),
        ("feast", Action::Feast, icon(&meat.icon.0), FEAST, ui.fill(FEAST_DOES, &[&ui.name(&meat.label), &picks])),
    ];
    let options = (1..).zip(choices).map(|(number, (test, action, emblem, name, does))| {
        answer(ui, number, test, action, html! { <>{ emblem }{ ui.say(name) }</> }, html! { <span>{ does }</span> })
    });
    html! { <div class="sheet" data-testid="camp-choice"><div class="options">{ for options }</div></div> }
}

/// Choosing a lever shows its result on the map. Only the button commits to it.
#[inline(never)]
fn switch(ui: &Ui, ruin: &Ruin, considered: Option<Id<Lever>>, consider: &UseStateSetter<Option<Id<Lever>>>) -> Html {
    let content = ui.content();
    let lever = |(index, id): (usize, Id<Lever>)| {
        let (lever, consider) = (&content.levers[id], consider.clone());
        let onclick = on_click(move || consider.set(Some(id)));
        html! {
            <button type="button" class="option" data-key={format!("Digit{}", index + 1)} data-testid="lever" {onclick}
                aria-pressed={(considered == Some(id)).to_string()}>
                <b>{ ui.name(&lever.label) }<kbd aria-hidden="true">{ index + 1 }</kbd></b>
                { consequences(ui, ruin, lever) }
            </button>
        }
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

#[inline(never)]
fn consequences(ui: &Ui, ruin: &Ruin, lever: &Lever) -> Html {
    let content = ui.content();
    let gimmick = &content.gimmicks[lever.gimmick];
    let way = |span: Id<Branch>| {
        let rooms = ruin.rooms().filter(|room| room.span == Some(span)).filter_map(|room| room.kind);
        let room = |kind| {
            let (emblem, name) = (room_picture(kind, gimmick), room_name(kind));
            html! { <span role="img" title={ui.say(name)} aria-label={ui.say(name)}>{ emblem }</span> }
        };
        html! { <span class="way">{ ui.name(&content.spans[span].label) }{ for rooms.map(room) }</span> }
    };
    let open = ruin
        .edges_after(content, Some(lever))
        .into_iter()
        .filter(|edge| edge.state == EdgeState::Open)
        .filter_map(|edge| edge.gate);
    html! { <>{ for open.map(way) }{ lasting_effects(ui, lever.toll_percent, [lever.squad_ability, None, lever.boss_ability]) }</> }
}

phrases! {
    REST: "Rest", "휴식";
    REST_DOES: "Restores {0}% of HP and raises the fallen", "HP를 {0}% 회복하고 쓰러진 영웅을 일으킵니다";
    TRAIN: "Train", "훈련";
    TRAIN_DOES: "Card picks +{0}, and no healing", "회복 없이 카드를 {0}장 더 고릅니다";
    CONSIDER: "Choose one", "하나를 고르세요";
    COMMIT: "Confirm", "결정";
    FEAST: "Feast", "만찬";
    FEAST_DOES: "Uses one {0}: heals fully, and card picks +{1}", "{0} 1개로 모두 회복하고 카드를 {1}장 더 고릅니다";
    TOLL: "Costs {0}% of HP", "HP {0}% 소모";
    REST_NEEDLESS: "Nobody is hurt, so resting would heal nothing", "다친 영웅이 없어 쉬어도 회복할 것이 없습니다";
}
