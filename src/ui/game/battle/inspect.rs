//! One unit of a preview, in the numbers that the fight will use.

use crate::content::{Aim, Element};
use crate::rules::combat::{Arena, Encounter, POINT, Profile, Side, Spot, UnitKind};
use crate::ui::game::parts::{Ui, points};
use crate::words::{Bearer, seconds};
use yew::prelude::*;

fn name(ui: &Ui, kind: UnitKind) -> String {
    let content = ui.content();
    ui.name(match kind {
        UnitKind::Hero(id) | UnitKind::Duellist(id) => &content.heroes[id].label,
        UnitKind::Monster(id) => &content.monsters[id].label,
        UnitKind::Foe(id) => &content.foes[id].label,
    })
}

/// Without `in_full`, only its name and its tricks.
pub fn inspect(ui: &Ui, encounter: &Encounter, arena: &Arena, spot: Spot, in_full: bool) -> Html {
    let content = ui.content();
    let Some(Profile { body, damage_percent, period, first_hit }) = arena.profile(content, spot) else {
        return Html::default();
    };
    let (element, aim, abilities) = match body.kind {
        UnitKind::Hero(id) => (content.heroes[id].element, content.heroes[id].aim, vec![content.heroes[id].ability]),
        UnitKind::Monster(id) => {
            let monster = &content.monsters[id];
            let enemy = encounter.enemies.iter().find(|enemy| enemy.slot == spot.slot());
            (
                monster.element,
                monster.aim,
                enemy.into_iter().flat_map(|enemy| encounter.abilities(content, enemy)).collect(),
            )
        }
        UnitKind::Duellist(_) | UnitKind::Foe(_) => return Html::default(),
    };
    let phases: Vec<_> = match body.kind {
        UnitKind::Monster(id) => content.later_phases(id).map(|phase| &content.monsters[phase]).collect(),
        _ => Vec::new(),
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
    let voice = ui.voice().of(if spot.side() == Side::Squad { Bearer::Squad } else { Bearer::Monster });
    let attack = match damage_percent {
        100 => points(body.attack).to_string(),
        percent => format!("{} ×{percent}%", points(body.attack)),
    };
    let hit = first_hit.and_then(|(target, amount)| {
        let target = name(ui, arena.profile(content, target)?.body.kind);
        Some(ui.fill(HITS, &[&target, &((amount + POINT / 2) / POINT).max(1)]))
    });
    let numbers = ui.fill(NUMBERS, &[&points(body.hp), &attack, &points(body.defense), &seconds(period.into())]);
    let facts: Vec<String> = [numbers, ui.say(element).into(), ui.say(aim).into()].into_iter().chain(hit).collect();
    html! {
        <>
            <b>{ name(ui, body.kind) }</b>
            if in_full { <span>{ format!(" {}", facts.join(" · ")) }</span> }
            { for abilities.into_iter().map(|ability| html! { <em>{ voice.ability(ability) }</em> }) }
            { for (2..).zip(phases).map(|(number, phase): (u8, _)| {
                let tricks: Vec<String> = phase.abilities.iter().map(|&ability| voice.ability(ability)).collect();
                html! { <em data-testid="phase">{ ui.fill(PHASE, &[&number, &ui.name(&phase.label)]) }if in_full { { format!(" · {}", tricks.join(" · ")) } }</em> }
            }) }
        </>
    }
}

phrases! {
    PHASE: "Phase {0}: {1}", "{0}페이즈: {1}";
    HITS: "hits {0} for {1}", "{0}에게 피해 {1}";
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
