//! The stages, and the growth axes that are raised for them.

use super::plans::terms;
use crate::content::{Axis, Choice, Growth, Id, Name, Stage};
use crate::rules::Action;
use crate::rules::campaign::Campaign;
use crate::rules::combat::POINT;
use crate::rules::stage::{Progress, Prowess};
use crate::ui::game::cards::trait_text;
use crate::ui::game::items::bill;
use crate::ui::game::parts::{Button, Ui, diorama, icon, section, stage_bosses, tint};
use crate::ui::game::stage::{goal_text, star_row};
use yew::prelude::*;

fn strength(ui: &Ui, prowess: Prowess) -> String {
    let (content, hundredths) = (ui.content(), (prowess.dps(ui.content()) + 5) / 10);
    ui.fill(
        STRENGTH,
        &[
            &format!("{}.{:02}", hundredths / 100, hundredths % 100),
            &(prowess.hp(content) / POINT),
            &(prowess.shield(content) / POINT),
        ],
    )
}

pub fn stages(ui: &Ui, campaign: &Campaign) -> Html {
    let content = ui.content();
    let stages = content.stages_in_order();
    let regions = stages.chunk_by(|&a, &b| content.stages[a].region == content.stages[b].region).map(|stages| {
        let title = ui.fill(REGION, &[&content.stages[stages[0]].region, &campaign.total_stars()]);
        section("", title, html! { <ul class="entries">{ for stages.iter().map(|&id| stage(ui, campaign, id)) }</ul> })
    });
    let axes = html! { <ul class="entries">{ for Axis::ALL.iter().map(|&axis| growth(ui, campaign, axis)) }</ul> };
    html! { <>{ for regions }{ section("", ui.fill(GROWTH, &[&strength(ui, campaign.prowess())]), axes) }</> }
}

fn stage(ui: &Ui, campaign: &Campaign, id: Id<Stage>) -> Html {
    let (content, stage) = (ui.content(), &ui.content().stages[id]);
    let challenge = Action::Challenge { stage: stage.stage as u8 };
    html! {
        <li class="entry item billed" style={tint(&stage.color)}>
            { diorama(&stage.id, None, stage_bosses(content, id).last()) }
            <div>
                <b>{ format!("{}. {}", stage.stage, ui.name(&stage.label)) }{ star_row(ui, campaign.stars(id)) }</b>
                <span>{ Progress::fresh(content, stage).map(|progress| goal_text(ui, &progress)).join(" · ") }</span>
                { terms(ui, challenge) }
                <span class="note">{ ui.fill(EXPECTS, &[&strength(ui, Prowess::of(content, &stage.expected))]) }</span>
                { for stage.reward_trait.map(|reward| html! { <span class="good">{ ui.fill(REWARD, &[&trait_text(ui.lang, content, reward)]) }</span> }) }
            </div>
            <Button onclick={ui.act(challenge)} disabled={!ui.allows(challenge)} test="challenge">{ ui.say(if campaign.has_unlocked(content, id) { CHALLENGE } else { LOCKED }) }</Button>
        </li>
    }
}

fn growth(ui: &Ui, campaign: &Campaign, axis: Axis) -> Html {
    let (content, step) = (ui.content(), campaign.prowess().step(axis));
    let (emblem, name) = match axis {
        Axis::Level => (icon("upgrade"), LEVEL),
        Axis::Ascension => (icon("rank-3"), ASCENSION),
        Axis::Evolution => (icon("dna1"), EVOLUTION),
        Axis::Gear => (icon("breastplate"), GEAR),
        Axis::Seal => (icon("wax-seal"), SEAL),
    };
    let (Some(now), next, Ok(word)) =
        (content.growth_step(axis, step), content.growth_step(axis, step + 1), Name::from(axis.word()))
    else {
        return Html::default();
    };
    let gives = |next: &Growth| {
        let gains = [
            (DAMAGE, 100 * (next.damage - now.damage) / now.damage),
            (HP, next.hp - now.hp),
            (SHIELD, next.shield - now.shield),
        ];
        gains
            .iter()
            .filter(|(_, gain)| *gain > 0)
            .map(|(phrase, gain)| ui.fill(*phrase, &[gain]))
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let price = |next: &Growth| {
        let parts = [
            (GOLD, next.gold, ui.view().gold()),
            (OCHL, next.ochl, campaign.ochl().into()),
            (STARS, next.stars, campaign.total_stars().into()),
            (PIECES, next.pieces, ui.view().gear().pieces().count() as i64),
            (SET_PIECES, next.set_pieces, ui.view().gear().matched(content).into()),
        ];
        bill(parts.into_iter().map(|(name, needed, held)| (ui.say(name).to_owned(), needed, held)))
    };
    let grow = Action::Grow { axis: word };
    html! {
        <li class="entry item" style="--tint:var(--gold)">
            { emblem }
            <div>
                <b>{ ui.say(name) }<span class="card-level">{ ui.name(&now.label) }{ for next.map(|next| format!(" → {}", ui.name(&next.label))) }</span></b>
                if let Some(next) = next { <span>{ gives(next) }</span>{ price(next) } }
            </div>
            if next.is_some() { <Button onclick={ui.repeat(grow)} disabled={!ui.allows(grow)} test="grow">{ ui.say(RAISE) }</Button> }
        </li>
    }
}

phrases! {
    PIECES: "Raid gear worn", "장착한 레이드 장비";
    SET_PIECES: "Of one set", "같은 세트";
    REGION: "Region {0} · the leader alone, in real time · stars {1}", "지역 {0} · 리더 혼자 싸우는 실시간 전투 · 별 {1}개";
    GROWTH: "Growth, for stages only · {0}", "성장 (스테이지 전용) · {0}";
    STRENGTH: "DPS {0}, HP {1}, shield {2}", "DPS {0}, HP {1}, 쉴드 {2}";
    EXPECTS: "Made for: {0}", "권장: {0}";
    REWARD: "★★★ trait: {0}", "★★★ 특성: {0}";
    CHALLENGE: "Play", "도전";
    LOCKED: "Locked", "잠김";
    LEVEL: "Level", "레벨";
    ASCENSION: "Ascension", "승급";
    EVOLUTION: "Evolution", "진화";
    GEAR: "Gear", "장비";
    SEAL: "Seal", "인장";
    DAMAGE: "Damage +{0}%", "피해 +{0}%";
    HP: "HP +{0}", "HP +{0}";
    SHIELD: "Shield +{0}", "쉴드 +{0}";
    GOLD: "Gold", "골드";
    OCHL: "Ochl", "오클";
    STARS: "Stars", "별";
    RAISE: "Raise", "강화";
}
