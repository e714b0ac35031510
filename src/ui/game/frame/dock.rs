//! The side panel: where the squad is, how it is doing, and its build.

use crate::rules::combat::{Fighter, UnitKind};
use crate::session::{Session, Show};
use crate::ui::game::cards;
use crate::ui::game::field;
use crate::ui::game::items;
use crate::ui::game::parts::{Button, Ui, hearts, hp_bar, icon, on_click, points, section, tint};
use crate::ui::game::store::{self, Dialog};
use yew::prelude::*;

pub fn side_panel(session: &Session, ui: &Ui) -> Html {
    // The battlefield shows HP as it changes; the panel would show what it was before.
    let fighting = session.scene().is_some_and(|scene| matches!(scene.show, Show::Battle(_)));
    html! {
        <aside class="side" tabindex="0" aria-label={ui.say(STATUS)}>
            { for ui.view().field().map(|place| field::region_panel(ui, place)) }
            if !ui.view().squad.members().is_empty() {
                if !fighting { { squad(ui) } }
                { cards::build_summary(ui, session.just_picked()) }
                { cards::lasting_summary(ui) }
                { items::stash_section(ui) }
                <div class="side-buttons">
                    <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Build)))} keys="KeyB" test="build">{ ui.say(BUILD) }</Button>
                    <Button onclick={on_click(|| store::set_dialog(Some(Dialog::Backpack)))} keys="KeyI" test="open-backpack">
                        { ui.say(BACKPACK) }if ui.view().spares().next().is_some() { <span class="dot" title={ui.say(HAS_SPARES)}>{ "+" }</span> }
                    </Button>
                </div>
            }
        </aside>
    }
}

fn squad(ui: &Ui) -> Html {
    let (content, squad) = (ui.content(), ui.view().squad);
    let row = |(index, hero): (usize, &Fighter)| {
        let UnitKind::Hero(id) = hero.kind else { return Html::default() };
        let class = &content.heroes[id];
        html! {
            <li class={classes!((hero.hp == 0).then_some("fallen"))} style={tint(&class.color)} title={ui.name(&class.label)}>
                { icon(&class.icon.0) }
                <span class="name">{ ui.name(&class.label) }</span>
                if index == 0 { { hearts(hero.hp, hero.max_hp, hero.heart) } } else { { hp_bar(hero.hp, hero.max_hp, 0) } }
                <span class="figure">{ points(hero.hp) }</span>
            </li>
        }
    };
    let (exp, needed) = squad.progress(content);
    let heroes = html! { <ul>{ for squad.fighters(content).iter().enumerate().map(row) }</ul> };
    section("squad", ui.fill(SQUAD, &[&squad.level(), &(100 * exp / needed).min(100)]), heroes)
}

phrases! {
    BUILD: "Build", "빌드";
    BACKPACK: "Backpack", "배낭";
    HAS_SPARES: "There is gear to pack", "넣을 수 있는 장비가 있습니다";
    STATUS: "Status", "현황";
    SQUAD: "Squad · Lv {0} ({1}%)", "소대 · Lv {0} ({1}%)";
}
