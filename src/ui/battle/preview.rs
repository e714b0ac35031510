//! The pre-battle preview: who is there, where they stand, and both sides' combat power.

use super::board::{all_spots, figure, place};
use crate::content::{Aim, Element, KitId, Rank};
use crate::rules::combat::{Combatant, Encounter, Fighter, Power, Side, Spot, UnitKind};
use crate::rules::{Action, Prompt};
use crate::ui::browser::sound::Cue;
use crate::ui::store::{self, Pace};
use crate::ui::text::effects::describe_plainly;
use crate::ui::text::seconds;
use crate::ui::widgets::{Button, Ui, heading, icon, on_click, points, use_cue};
use yew::prelude::*;

/// With this many times the enemy's power, even a boss can be settled in one tap.
const LOPSIDED: i64 = 2;

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub ui: Ui,
}

#[component]
pub fn Preview(PreviewProps { ui }: &PreviewProps) -> Html {
    let selected = use_state(|| None::<Spot>);
    use_cue(Some(Cue::Encounter));
    let (view, content) = (ui.view(), ui.content());
    let Prompt::Preview(encounter) = view.prompt else { return Html::default() };
    let arena = view.arena(encounter);
    let (units, power) = (arena.combatants(content), arena.power(content));
    let moving = selected.filter(|spot| spot.side() == Side::Squad);

    let cell = |spot: Spot| {
        let unit: Option<&Combatant> = units.iter().find(|unit| unit.spot == spot);
        let from = moving.filter(|&from| spot.side() == Side::Squad && from != spot);
        let (select, step, next) =
            (selected.setter(), ui.step, Some(spot).filter(|_| from.is_none() && *selected != Some(spot)));
        let onclick = on_click(move || {
            select.set(next);
            if let Some(from) = from {
                store::act_at(step, Action::Swap { from: from.slot(), to: spot.slot() }, Pace::Shown);
            }
        });
        let ours = spot.side() == Side::Squad;
        html! {
            <button type="button" class={classes!("cell", "placed", unit.map(|_| "taken"), from.map(|_| "open"))} style={place(spot)} {onclick}
                disabled={unit.is_none() && from.is_none()} aria-pressed={(*selected == Some(spot)).to_string()}
                aria-label={unit.is_none().then(|| ui.fill(EMPTY_SLOT, &[&spot.slot()]))}
                data-key={ours.then(|| format!("Digit{}", spot.slot()))} data-testid={format!("{}-{}", if ours { "slot" } else { "enemy" }, spot.slot())}>
                { for unit.map(|unit| figure(ui, unit, 0, spot == arena.leader(), &[])) }
                if ours { <kbd aria-hidden="true">{ spot.slot() }</kbd> }
            </button>
        }
    };
    let title = match (encounter.rank, view.field().is_some()) {
        (Rank::Boss, true) => FORTRESS,
        (Rank::Boss, false) => BOSS,
        (Rank::Elite, _) => ELITE,
        (Rank::Normal, _) if view.raid().is_some() => IN_RAID,
        (Rank::Normal, true) => IN_FIELD,
        (Rank::Normal, false) => IN_RUIN,
    };
    let can_be_quick = encounter.rank != Rank::Boss || power.squad >= LOPSIDED * power.enemy;
    let should_flee = power.squad < power.enemy && ui.allows(Action::Flee);
    html! {
        <div class="battle preview" data-testid="battle-preview">
            { heading(ui.say(title), roll_call(ui, encounter)) }
            <div class="board">{ for all_spots().map(cell) }<span class="versus">{ icon("crossed-swords") }</span></div>
            <p class="inspect" aria-live="polite">{ inspect(ui, encounter, *selected) }</p>
            <footer>
                { power_bar(ui, power) }
                <div class="actions">
                    if ui.allows(Action::Flee) {
                        <Button class={classes!(should_flee.then_some("primary"))} onclick={ui.act(Action::Flee)} keys="KeyF" test="flee" title={ui.fill(FLEE_COST, &[&content.settings.flee_hp_percent])}>{ ui.say(FLEE) }</Button>
                    }
                    if can_be_quick { <Button onclick={ui.act_with(Action::Fight, Pace::Quick)} keys="KeyQ" test="quick-fight">{ ui.say(QUICK) }</Button> }
                    <Button class={classes!((!should_flee).then_some("primary"))} onclick={ui.act(Action::Fight)} keys="Enter" test="fight">{ ui.say(FIGHT) }</Button>
                </div>
            </footer>
        </div>
    }
}

/// Kinds and counts.
fn roll_call(ui: &Ui, encounter: &Encounter) -> String {
    let enemies = &encounter.enemies;
    let firsts = enemies
        .iter()
        .enumerate()
        .filter(|&(index, enemy)| enemies[..index].iter().all(|other| other.monster != enemy.monster));
    let kinds = firsts.map(|(_, enemy)| {
        let count = enemies.iter().filter(|other| other.monster == enemy.monster).count();
        format!("{} ×{count}", ui.name(&ui.content().monsters[enemy.monster].label))
    });
    kinds.collect::<Vec<_>>().join(" · ")
}

fn power_bar(ui: &Ui, Power { squad, enemy }: Power) -> Html {
    html! {
        <div class="power" data-testid="power" title={ui.say(POWER_HELP)}>
            <b>{ ui.fill(POWER, &[&squad]) }</b>
            <span class="meter"><i style={format!("width:{}%", 100 * squad / (squad + enemy).max(1))} /></span>
            <b>{ ui.fill(ENEMY_POWER, &[&enemy]) }</b>
        </div>
    }
}

/// The selected unit's numbers and abilities; with none selected, a chief's mechanics or how to rearrange.
fn inspect(ui: &Ui, encounter: &Encounter, selected: Option<Spot>) -> Html {
    let content = ui.content();
    let chief = encounter.enemies.first().map(|enemy| Spot::new(Side::Enemy, enemy.slot));
    let Some(spot) = selected.or(chief.filter(|_| encounter.rank != Rank::Normal)) else {
        return ui.say(HOW_TO_MOVE).into();
    };
    let fighters: Vec<Fighter> = match spot.side() {
        Side::Squad => ui.view().squad.fighters(content).to_vec(),
        Side::Enemy => encounter.enemies.iter().map(|enemy| enemy.fighter(content, encounter.toughness)).collect(),
    };
    let Some(unit) = fighters.iter().find(|unit| unit.slot == spot.slot()) else { return Html::default() };
    let (label, element, aim, period, abilities) = match unit.kind {
        UnitKind::Hero(id) => {
            let hero = &content.heroes[id];
            (&hero.label, hero.element, hero.aim, hero.period_ms, vec![hero.ability])
        }
        UnitKind::Monster(id) => {
            let monster = &content.monsters[id];
            (&monster.label, monster.element, monster.aim, monster.period_ms, monster.abilities.clone())
        }
        UnitKind::Duellist(_) | UnitKind::Foe(_) => return Html::default(),
    };
    let element = match element {
        Element::None => NO_ELEMENT,
        Element::Water => WATER,
        Element::Fire => FIRE,
        Element::Earth => EARTH,
    };
    let aim = match aim {
        Aim::Front => AIMS_FRONT,
        Aim::Back => AIMS_BACK,
        Aim::Weakest => AIMS_WEAKEST,
        Aim::Strongest => AIMS_STRONGEST,
        Aim::Random => AIMS_RANDOM,
    };
    let boons = encounter.boons.iter().copied().filter(|_| Some(spot) == chief);
    let kits = abilities.into_iter().map(|ability| KitId::Ability(ability, 1)).chain(boons);
    let numbers = [
        &points(unit.hp) as &dyn std::fmt::Display,
        &points(unit.attack),
        &points(unit.defense),
        &seconds(period.into()),
    ];
    html! {
        <>
            <b>{ ui.name(label) }</b>
            <span>{ format!(" {} · {} · {}", ui.fill(NUMBERS, &numbers), ui.say(element), ui.say(aim)) }</span>
            { for kits.map(|kit| html! { <em>{ describe_plainly(ui.lang, content, kit) }</em> }) }
        </>
    }
}

phrases! {
    IN_RAID: "Contact!", "적과 접촉!";
    IN_FIELD: "Something stirs nearby", "적과 조우했습니다";
    IN_RUIN: "Chimeras bar the way", "키메라가 길을 막습니다";
    ELITE: "An elite guards a chest", "엘리트가 보물상자를 지킵니다";
    BOSS: "The master of the ruin", "유적의 주인";
    FORTRESS: "The lord of the fortress", "요새의 주인";
    EMPTY_SLOT: "Empty slot {0}", "빈 칸 {0}";
    FIGHT: "Fight", "전투";
    QUICK: "Quick fight", "즉시 전투";
    FLEE: "Flee", "도망";
    FLEE_COST: "Costs {0}% of max HP", "최대 HP의 {0}%를 잃습니다";
    POWER: "Power {0}", "전투력 {0}";
    ENEMY_POWER: "Enemy {0}", "적 {0}";
    POWER_HELP: "How fast each side would bring the other down, in this very matchup", "이 대진에서 서로를 얼마나 빨리 쓰러뜨리는지 나타냅니다";
    HOW_TO_MOVE: "Select a hero, then a slot, to move them. Select anyone to see what they do.",
        "영웅을 고른 뒤 칸을 고르면 자리를 옮깁니다. 누구든 고르면 능력을 볼 수 있습니다.";
    NUMBERS: "HP {0} · attack {1} every {3} s · defence {2}", "HP {0} · {3}초마다 공격 {1} · 방어 {2}";
    NO_ELEMENT: "no element", "무속성";
    WATER: "water", "물";
    FIRE: "fire", "불";
    EARTH: "earth", "땅";
    AIMS_FRONT: "strikes the front", "전열 우선";
    AIMS_BACK: "strikes the back", "후열 우선";
    AIMS_WEAKEST: "strikes the weakest", "약한 상대 우선";
    AIMS_STRONGEST: "strikes the toughest", "강한 상대 우선";
    AIMS_RANDOM: "strikes at random", "무작위 공격";
}
