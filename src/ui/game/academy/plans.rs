//! The outings on offer, each with its days, its danger and what it pays.

use crate::bots::{Adviser, Danger};
use crate::rules::campaign::{Campaign, days_for};
use crate::rules::{Action, Point};
use crate::ui::game::parts::{Ui, days, icon, tint};
use crate::words::Phrase;
use yew::prelude::*;

const DANGERS: [Phrase; 4] = [LOW, FAIR, HIGH, DEADLY];

fn pay(ui: &Ui, campaign: &Campaign, departure: Action) -> String {
    let content = ui.content();
    match departure {
        Action::Embark { .. } => ui.say(RUIN_PAYS).into(),
        Action::Raid { .. } => ui.say(RAID_PAYS).into(),
        Action::Challenge { stage } => {
            let stage = content.stages.ids().find(|&id| content.stages[id].stage == i32::from(stage));
            match 3 - stage.map_or(3, |stage| campaign.stars(stage)) {
                0 => ui.say(NO_STARS).into(),
                stars => ui.fill(STAGE_PAYS, &[&(i32::from(stars) * content.settings.star_merit)]),
            }
        }
        Action::Travel { x, y } if let picks @ 1.. = campaign.picks_from(content, Point { x, y }) => {
            ui.fill(HEAD_START, &[&picks])
        }
        Action::Fight => ui.say(SIEGE_PAYS).into(),
        _ => ui.say(FIELD_PAYS).into(),
    }
}

/// A departure's days, danger and pay.
pub(super) fn terms(ui: &Ui, departure: Action) -> Html {
    let Some((adviser, campaign)) = Adviser::of(ui.view()).zip(ui.view().campaign()) else { return Html::default() };
    let time = match (departure, days_for(ui.content(), departure)) {
        (_, 0) => None,
        (Action::Travel { .. }, _) => {
            let most = ui.view().days_left().unwrap_or(1).min(ui.content().settings.field_days);
            Some(if most > 1 { ui.fill(UP_TO, &[&most]) } else { days(ui.lang, most) })
        }
        (_, count) => Some(days(ui.lang, count)),
    };
    let danger = |danger: Danger| html! { <b class={format!("danger-{}", danger as usize)}>{ ui.say(DANGERS[danger as usize]) }</b> };
    html! {
        <span class="terms" data-testid="terms">
            <span>{ for time.map(|time| html! { <b>{ time }</b> }) }{ for adviser.danger(departure).map(danger) }</span>
            <span>{ pay(ui, campaign, departure) }</span>
        </span>
    }
}

fn plan(ui: &Ui, campaign: &Campaign, departure: Action) -> Option<Html> {
    let content = ui.content();
    let (test, key, emblem, name, color) = match departure {
        Action::Travel { x, y } => {
            let region = &content.regions[campaign.known_world().site_at(Point { x, y })?.region];
            ("plan-field", "Q", icon("compass"), ui.name(&region.label), &region.color)
        }
        Action::Embark { ruin, .. } => {
            let archetype = &content.archetypes[campaign.node_at(ruin)?.ruin.archetype];
            ("plan-ruin", "W", icon(&archetype.icon.0), ui.name(&archetype.label), &archetype.color)
        }
        Action::Raid { map, tier } => {
            ("plan-raid", "E", icon("swap-bag"), ui.fill(RAID, &[&tier]), &content.map_info.get(&map)?.color)
        }
        Action::Challenge { stage } => {
            let row = content.stages.rows().iter().find(|row| row.stage == i32::from(stage))?;
            ("plan-stage", "R", icon("round-star"), ui.fill(STAGE, &[&stage]), &row.color)
        }
        _ => {
            let color = &content.regions[content.last_region()].color;
            ("plan-siege", "Q", icon("spiked-dragon-head"), ui.say(SIEGE).into(), color)
        }
    };
    Some(html! {
        <button type="button" class="venture" style={tint(color)} onclick={ui.choose(departure)} data-key={format!("Key{key}")} data-testid={test}>
            <b>{ emblem }<span>{ name }</span><kbd aria-hidden="true">{ key }</kbd></b>
            { terms(ui, departure) }
        </button>
    })
}

pub(super) fn plans(ui: &Ui, adviser: &Adviser, campaign: &Campaign) -> Html {
    html! { <div class="plans">{ for adviser.plans().into_iter().filter_map(|departure| plan(ui, campaign, departure)) }</div> }
}

phrases! {
    LOW: "Easy", "쉬움";
    FAIR: "Fair", "보통";
    HIGH: "Risky", "위험";
    DEADLY: "Deadly", "무모함";
    UP_TO: "1–{0} days", "1~{0}일";
    RAID: "Raid, tier {0}", "레이드 {0}티어";
    STAGE: "Stage {0}", "스테이지 {0}";
    SIEGE: "Face the dragon", "드래곤에 맞서기";
    FIELD_PAYS: "Levels, a fortress", "레벨, 요새";
    HEAD_START: "Levels · cards +{0}", "레벨 · 카드 +{0}";
    RUIN_PAYS: "Artefacts, levels", "아티팩트, 레벨";
    RAID_PAYS: "Equipment, gold", "장비, 골드";
    STAGE_PAYS: "Up to {0} merit", "공적 최대 {0}";
    NO_STARS: "No stars left", "남은 별 없음";
    SIEGE_PAYS: "Pick your cards, then win or lose it all in one fight", "카드를 고른 뒤, 단 한 번의 전투로 승패를 가립니다";
}
