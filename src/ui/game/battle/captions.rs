//! The preview's words and figures.

use super::muster::Mustered;
use crate::content::Aim;
use crate::rules::combat::{Encounter, Power};
use crate::ui::game::parts::{Ui, hearts, points};
use yew::prelude::*;

/// What a cell says besides its figure. The first of each kind that passes over the front row says whom it hunts.
pub fn caption(ui: &Ui, units: &[Mustered], Mustered { unit, role, target }: &Mustered, leads: bool) -> Html {
    let target = units.iter().find(|other| Some(other.unit.spot) == *target).map(|target| ui.name(&target.role.label));
    let is_first =
        units.iter().find(|other| other.unit.id == unit.id).is_some_and(|first| first.unit.spot == unit.spot);
    let aim =
        ui.content().monsters.get(&unit.id).filter(|_| is_first && !unit.is_hero).and_then(|monster| {
            match monster.aim {
                Aim::Front => None,
                Aim::Back => Some(HUNTS_BACK),
                Aim::Weakest => Some(HUNTS_WEAKEST),
                Aim::Strongest => Some(HUNTS_STRONGEST),
                Aim::Random => Some(HUNTS_ANYONE),
            }
        });
    html! {
        <>
            <span class="offscreen">
                { format!("{} HP {} / {}", ui.name(&role.label), points(unit.hp), points(unit.max_hp)) }
                { for target.map(|target| ui.fill(GOES_FOR, &[&target])) }
            </span>
            if !unit.is_hero && ui.view().field().is_some() { <small class="level">{ format!("Lv{}", unit.level) }</small> }
            if leads { { hearts(unit.hp, unit.max_hp, unit.heart) } }
            { for aim.map(|aim| html! { <small class="intent">{ ui.say(aim) }</small> }) }
        </>
    }
}

/// Levels, kinds and counts.
pub fn roll_call(ui: &Ui, encounter: &Encounter) -> String {
    let enemies = &encounter.enemies;
    let firsts = enemies
        .iter()
        .enumerate()
        .filter(|&(index, enemy)| enemies[..index].iter().all(|other| other.monster != enemy.monster));
    let kinds = firsts.map(|(_, enemy)| {
        let count = enemies.iter().filter(|other| other.monster == enemy.monster).count();
        format!("{} ×{count}", ui.name(&ui.content().monsters[enemy.monster].label))
    });
    let (low, high) = (
        enemies.iter().map(|enemy| enemy.level).min().unwrap_or(0),
        enemies.iter().map(|enemy| enemy.level).max().unwrap_or(0),
    );
    let levels = if low == high { format!("Lv {low}") } else { format!("Lv {low}–{high}") };
    std::iter::once(levels).chain(kinds).collect::<Vec<_>>().join(" · ")
}

pub fn power_bar(ui: &Ui, Power { squad, enemy }: Power) -> Html {
    html! {
        <div class="power plate" data-testid="power" title={ui.say(POWER_HELP)}>
            <b>{ ui.fill(POWER, &[&squad]) }</b>
            <span class="meter"><i style={format!("width:{}%", 100 * squad / (squad + enemy).max(1))} /></span>
            <b>{ ui.fill(ENEMY_POWER, &[&enemy]) }</b>
        </div>
    }
}

phrases! {
    POWER: "Power {0}", "전투력 {0}";
    ENEMY_POWER: "Enemy {0}", "적 {0}";
    POWER_HELP: "How fast each side would bring the other down, in this very matchup", "이 대진에서 서로를 얼마나 빨리 쓰러뜨리는지 나타냅니다";
    GOES_FOR: ", goes first for {0}", ", 첫 공격 대상: {0}";
    HUNTS_BACK: "Hunts the rear", "후열 노림";
    HUNTS_WEAKEST: "Hunts the weak", "약자 노림";
    HUNTS_STRONGEST: "Hunts the tough", "강자 노림";
    HUNTS_ANYONE: "Hits anyone", "무작위 공격";
}
