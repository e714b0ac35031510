//! The preview's words and figures.

use super::muster::Mustered;
use crate::bots::Forecast;
use crate::content::Aim;
use crate::rules::combat::{Encounter, Menace, Power, Side, Spot};
use crate::ui::game::parts::{Ui, hearts, icon, points};
use yew::prelude::*;

/// These are percentages.
const WORTH_SAYING: i32 = 5;
const RISKY: i32 = 80;

/// What a cell says besides its figure. The first with each trick names it, and the first of each kind that passes
/// over the front row says whom it hunts.
pub fn caption(
    ui: &Ui,
    units: &[Mustered],
    Mustered { unit, role, target, menaces }: &Mustered,
    leads: bool,
    forecast: &Forecast,
) -> Html {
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
    let first_with = |ability| units.iter().flat_map(|one| &one.menaces).find(|menace| menace.ability == ability);
    let trick = menaces
        .last()
        .filter(|&own| first_with(own.ability) == Some(own))
        .map(|own| &ui.content().abilities[own.ability]);
    html! {
        <>
            <span class="offscreen">
                { format!("{} HP {} / {}", ui.name(&role.label), points(unit.hp), points(unit.max_hp)) }
                { for target.map(|target| ui.fill(GOES_FOR, &[&target])) }
            </span>
            if !unit.is_hero && ui.view().field().is_some() { <small class="level">{ format!("Lv{}", unit.level) }</small> }
            if unit.spot.side() == Side::Squad {
                <span class="fortunes">if leads { { hearts(unit.hp, unit.max_hp, unit.heart) } }{ prospect(ui, forecast, unit.spot.slot()) }</span>
            }
            if let Some(trick) = trick {
                <small class="intent trick" data-testid="trick">{ icon(&trick.icon.0) }{ ui.name(&trick.label) }</small>
            } else if let Some(aim) = aim.filter(|_| units.iter().all(|one| one.menaces.is_empty())) {
                <small class="intent">{ ui.say(aim) }</small>
            }
        </>
    }
}

/// The tricks that will land on one of the squad's cells.
pub fn warnings(ui: &Ui, units: &[Mustered], spot: Spot) -> Html {
    let landing = units.iter().flat_map(|one| &one.menaces).filter(|menace| menace.cells.has(spot));
    let mark = |menace: &Menace| {
        let trick = &ui.content().abilities[menace.ability];
        html! { <>{ icon(&trick.icon.0) }<span class="offscreen">{ ui.fill(IN_THE_WAY, &[&ui.name(&trick.label)]) }</span></> }
    };
    let marks: Vec<Html> = landing.map(mark).collect();
    html! { if !marks.is_empty() { <span class="struck" data-testid="struck">{ for marks }</span> } }
}

/// How often a hero falls in the forecast or, if it seldom does, what it loses.
fn prospect(ui: &Ui, forecast: &Forecast, slot: u8) -> Html {
    let Some(hero) = forecast.heroes.iter().find(|hero| hero.slot == slot) else { return Html::default() };
    let (falls, loss) = (forecast.fall_percent(hero), forecast.loss_percent(hero));
    html! {
        if falls >= WORTH_SAYING {
            <small class="prospect may-fall" data-testid="may-fall"><span class="offscreen">{ ui.say(FALLS) }</span>{ icon("death-skull") }{ format!("{falls}%") }</small>
        } else if loss >= WORTH_SAYING {
            <small class="prospect"><span class="offscreen">{ ui.say(LOSES) }</span>{ format!("−{loss}%") }</small>
        }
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
        format!("{}\u{a0}×{count}", ui.name(&ui.content().monsters[enemy.monster].label))
    });
    let (low, high) = (
        enemies.iter().map(|enemy| enemy.level).min().unwrap_or(0),
        enemies.iter().map(|enemy| enemy.level).max().unwrap_or(0),
    );
    let levels = if low == high { format!("Lv {low}") } else { format!("Lv {low}–{high}") };
    std::iter::once(levels).chain(kinds).collect::<Vec<_>>().join(" · ")
}

pub fn power_bar(ui: &Ui, Power { squad, enemy }: Power, forecast: &Forecast) -> Html {
    let (wins, cost) = (forecast.win_percent(), forecast.cost_percent());
    html! {
        <div class="odds-board plate">
            <p class={classes!("forecast", (wins < RISKY).then_some("risky"))} data-testid="forecast" data-wins={wins.to_string()} data-cost={cost.to_string()} title={ui.fill(FORECAST_HELP, &[&forecast.fights])}>
                <b>{ ui.fill(CHANCE, &[&wins]) }</b><span>{ if wins == 0 { ui.say(WIPE).into() } else { ui.fill(COST, &[&cost]) } }</span>
            </p>
            <div class="power" data-testid="power" title={ui.say(POWER_HELP)}>
                <b>{ ui.fill(POWER, &[&squad]) }</b>
                <span class="meter"><i style={format!("width:{}%", 100 * squad / (squad + enemy).max(1))} /></span>
                <b>{ ui.fill(ENEMY_POWER, &[&enemy]) }</b>
            </div>
        </div>
    }
}

phrases! {
    CHANCE: "{0}% to win", "승률 {0}%";
    WIPE: "a likely wipe", "전멸 예상";
    COST: "about −{0}% HP", "HP 약 −{0}%";
    FORECAST_HELP: "From {0} imagined fights, with other dice than the real one. Under each hero is the HP that they will likely lose or, with a skull, how often they fall.",
        "실제와 다른 주사위로 {0}번 싸워 본 결과입니다. 영웅 아래의 숫자는 예상 HP 손실이고, 해골은 쓰러질 확률입니다.";
    FALLS: ", chance of falling ", ", 쓰러질 확률 ";
    LOSES: ", likely HP change ", ", 예상 HP 변화 ";
    POWER: "Power {0}", "전투력 {0}";
    ENEMY_POWER: "Enemy {0}", "적 {0}";
    POWER_HELP: "How fast each side would bring the other down, in this very matchup", "이 대진에서 서로를 얼마나 빨리 쓰러뜨리는지 나타냅니다";
    GOES_FOR: ", goes first for {0}", ", 첫 공격 대상: {0}";
    IN_THE_WAY: ", in the way of {0}", ", {0}의 범위 안";
    HUNTS_BACK: "Hunts the rear", "후열 노림";
    HUNTS_WEAKEST: "Hunts the weak", "약자 노림";
    HUNTS_STRONGEST: "Hunts the tough", "강자 노림";
    HUNTS_ANYONE: "Hits anyone", "무작위 공격";
}
