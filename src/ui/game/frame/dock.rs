//! The strip at the foot of a map: how the squad is doing, its build and its backpack.

use crate::content::Name;
use crate::rules::combat::{Fighter, UnitKind};
use crate::ui::game::parts::{Dressed, Ui, hearts, hp_bar, points};
use crate::ui::game::{cards, items};
use yew::prelude::*;

pub fn dock(ui: &Ui, just_picked: Option<Name>) -> Html {
    html! {
        <aside class="dock" aria-label={ui.say(STATUS)}>
            { squad(ui) }
            { cards::build_summary(ui, just_picked) }
            { items::backpack_button(ui) }
        </aside>
    }
}

fn squad(ui: &Ui) -> Html {
    let (content, squad) = (ui.content(), ui.view().squad);
    let member = |(index, hero): (usize, &Fighter)| {
        let UnitKind::Hero(id) = hero.kind else { return Html::default() };
        let class = &content.heroes[id];
        let title = format!("{} · HP {} / {}", ui.name(&class.label), points(hero.hp), points(hero.max_hp));
        html! {
            <span class={classes!("trooper", (hero.hp == 0).then_some("fallen"))} role="img" aria-label={title.clone()} {title}>
                { class.costume().picture(if hero.hp == 0 { "fall" } else { "idle" }, "") }
                if index == 0 { { hearts(hero.hp, hero.max_hp, hero.heart) } } else { { hp_bar(hero.hp, hero.max_hp, 0) } }
            </span>
        }
    };
    let (exp, needed) = squad.progress(content);
    html! {
        <div class="squad" data-testid="squad">
            { for squad.fighters(content).iter().enumerate().map(member) }
            <b class="squad-level" title={ui.fill(SQUAD, &[&squad.level(), &(100 * exp / needed).min(100)])}>{ format!("Lv {}", squad.level()) }</b>
        </div>
    }
}

phrases! {
    STATUS: "Status", "현황";
    SQUAD: "Squad Lv {0}, {1}% of the way to the next", "소대 Lv {0}, 다음 레벨까지 {1}% 진행";
}
