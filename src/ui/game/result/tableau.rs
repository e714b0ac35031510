//! The squad as it stands at the end, and the cards that it holds.

use crate::rules::Outcome;
use crate::rules::combat::{Fighter, UnitKind};
use crate::ui::game::cards::small_card;
use crate::ui::game::parts::{Costume, Dressed, Ui, on_click};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

/// Figures on the place's own floor.
pub fn tableau(heroes: Html, foes: Html) -> Html {
    html! { <div class="tableau">{ heroes }{ foes }</div> }
}

fn actor(name: String, class: &'static str, picture: Html) -> Html {
    html! { <span class={classes!("actor", class)} role="img" aria-label={name.clone()} title={name}>{ picture }</span> }
}

fn hero(ui: &Ui, name: String, costume: &Costume, has_fallen: bool) -> Html {
    match has_fallen {
        true => actor(ui.fill(FALLEN, &[&name]), "hero fallen", costume.picture("fall", "")),
        false => actor(name, "hero", costume.picture("idle", "")),
    }
}

/// The leader stands nearest the foe, on the right.
pub fn squad(ui: &Ui) -> Html {
    let member = |fighter: &Fighter| {
        let UnitKind::Hero(id) = fighter.kind else { return Html::default() };
        let row = &ui.content().heroes[id];
        hero(ui, ui.name(&row.label), &row.costume(), fighter.hp == 0)
    };
    ui.view().squad.fighters(ui.content()).iter().rev().map(member).collect()
}

/// Who fights a stage alone.
pub fn leader(ui: &Ui, has_fallen: bool) -> Html {
    let row = ui.view().squad.members().first().map(|member| &ui.content().heroes[member.hero]);
    row.map(|row| hero(ui, ui.name(&row.label), &row.costume(), has_fallen)).unwrap_or_default()
}

/// Whoever beat the squad, if anyone did.
pub fn victor(ui: &Ui, outcome: Outcome) -> Html {
    let (content, victors) = (ui.content(), ui.view().last_battle().and_then(|battle| battle.victors));
    let (label, costume) = match victors.filter(|_| outcome == Outcome::Lost) {
        Some((UnitKind::Monster(id), _)) => (&content.monsters[id].label, content.monsters[id].costume()),
        Some((UnitKind::Foe(id), _)) => (&content.foes[id].label, content.foes[id].costume()),
        _ => return Html::default(),
    };
    actor(ui.name(label), "victor", costume.picture("idle", "facing-left"))
}

pub fn build(ui: &Ui) -> Html {
    let held = ui.view().build.held();
    html! {
        if !held.is_empty() {
            <button type="button" class="final-build" data-key="KeyB" data-testid="final-build" aria-label={ui.say(BUILD)}
                onclick={on_click(|| store::set_dialog(Some(Dialog::Build)))}>{ for held.iter().map(|held| small_card(ui, held, false)) }</button>
        }
    }
}

phrases! {
    FALLEN: "{0} (fallen)", "{0} (쓰러짐)";
    BUILD: "Build", "빌드";
}
