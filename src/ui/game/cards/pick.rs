//! The three choices that are laid out as cards: a leader, a level-up and an awakening.

use super::face::{self, card_color};
use super::hints::hints;
use crate::content::{Card, CardClass, Choice, Color, EffectSetId, Id, MAX_LEVEL, Name};
use crate::rules::Action;
use crate::rules::cards::{Candidate, Offered};
use crate::ui::game::parts::{Button, Dressed, Ui, heading, icon, lines, tint};
use yew::prelude::*;

struct Face<'a> {
    id: Name,
    action: Action,
    color: &'a Color,
    kind: (&'static str, &'static str),
    art: Html,
    name: String,
    body: Html,
}

fn spread(ui: &Ui, test: &'static str, heading: Html, faces: Vec<Face>, footer: Option<Html>) -> Html {
    let card = |(index, face): (usize, Face)| {
        let number = index + 1;
        html! {
            <button type="button" key={format!("{}-{index}", ui.step)} class={classes!("card", face.kind.0)} data-testid="card" data-card={face.id.to_string()} data-face={ui.step.to_string()}
                style={format!("{};--order:{index}", tint(face.color))} data-key={format!("Digit{number}")} onclick={ui.choose(face.action)}>
                <span class="card-top"><span>{ face.kind.1 }</span><kbd aria-hidden="true">{ number }</kbd></span>
                <span class="card-art" data-flies=".dock .hand">{ face.art }</span>
                <strong class="card-name">{ face.name }</strong>
                <span class="card-body">{ face.body }</span>
            </button>
        }
    };
    html! {
        <div class="overlay choice" data-testid={test}>
            { heading }
            <div class="spread">{ for faces.into_iter().enumerate().map(card) }</div>
            // Wrapped, since a button of the overlay itself sticks to its foot and would cover a card.
            if let Some(footer) = footer { <div>{ footer }</div> }
        </div>
    }
}

fn card_face<'a>(ui: &'a Ui, id: Id<Card>, action: Action, body: Html) -> Face<'a> {
    let (content, card) = (ui.content(), &ui.content().cards[id]);
    Face {
        id: card.id,
        action,
        color: card_color(content, id),
        kind: (card.class.word(), ui.say(face::class_name(card.class))),
        art: html! { <>{ icon(&card.icon.0) }{ face::shape(content, id) }</> },
        name: ui.name(&card.label),
        body,
    }
}

fn offered_face<'a>(ui: &'a Ui, &Offered { card, level, maxed }: &Offered) -> Face<'a> {
    let content = ui.content();
    let (from, to) = (EffectSetId::Card(card, level - 1), EffectSetId::Card(card, level));
    let (step, sentences) = match level {
        _ if maxed => (format!("Lv {level}"), vec![ui.fill(MAXED, &[&content.settings.maxed_card_gold])]),
        1 => (ui.say(NEW).into(), ui.voice().sentences(to)),
        _ => (format!("Lv {} → {level}", level - 1), ui.voice().change(from, to)),
    };
    let body = html! {
        <>
            <span class="card-level">{ face::rising_pips(level + u8::from(maxed)) }{ step }</span>
            { lines(sentences) }
            if maxed { { face::tags(ui.lang, content, card) } } else { { hints(ui, card) } }
        </>
    };
    card_face(ui, card, Action::Pick { card: content.cards[card].id }, body)
}

#[inline(never)]
pub fn card_pick(ui: &Ui, offer: &[Offered]) -> Html {
    let build = ui.view().build;
    let prompt: String = match build.picks_due() {
        1 => ui.say(CHOOSE).into(),
        due => ui.fill(CHOOSE_MORE, &[&(due - 1)]),
    };
    let prompt = match ui.view().stage_run() {
        Some(_) => ui.fill(SCALED, &[&prompt, &ui.content().settings.stage_card_percent]),
        None if let Some(tag) = build.leaning() => {
            ui.fill(LEANING, &[&prompt, &ui.name(&ui.content().tags[tag].label)])
        }
        None => prompt,
    };
    let reroll = build.reroll_price(ui.content()).map(|price| html! {
        <Button onclick={ui.act(Action::Reroll)} disabled={!ui.allows(Action::Reroll)} keys="KeyR" test="reroll">{ ui.fill(REROLL, &[&price]) }</Button>
    });
    let faces = offer.iter().map(|offered| offered_face(ui, offered)).collect();
    spread(ui, "card-pick", heading(ui.fill(LEVEL, &[&(build.level() + 1)]), prompt), faces, reroll)
}

#[inline(never)]
pub fn awakening_choice(ui: &Ui, ready: &[Id<Card>]) -> Html {
    let content = ui.content();
    let face = |&card: &Id<Card>| {
        let active = content.cards[card].active.map(|active| ui.name(&content.cards[active].label)).unwrap_or_default();
        let body = html! {
            <>
                <span class="card-level">{ ui.fill(REPLACES, &[&active]) }</span>
                { lines(ui.voice().sentences(EffectSetId::Card(card, MAX_LEVEL))) }
                { face::tags(ui.lang, content, card) }
            </>
        };
        card_face(ui, card, Action::Awaken { card: content.cards[card].id }, body)
    };
    spread(
        ui,
        "awakening-choice",
        heading(ui.say(CHEST), ui.say(ONE_AWAKENING)),
        ready.iter().map(face).collect(),
        None,
    )
}

/// `billing` says what is special about this run, if anything is.
pub fn leader_choice(ui: &Ui, candidates: &[Candidate], billing: Option<String>) -> Html {
    let content = ui.content();
    let face = |&Candidate { hero, card }: &Candidate| {
        let (hero, starter) = (&content.heroes[hero], &content.cards[card]);
        let companion = |&id| {
            let companion = &content.heroes[id];
            html! { <span style={tint(&companion.color)} role="img" data-tip="" aria-label={ui.name(&companion.label)} title={ui.name(&companion.label)}>{ companion.costume().picture("idle", "") }</span> }
        };
        let body = html! {
            <>
                <span class="feature" style={tint(card_color(content, card))}>
                    <b>{ icon(&starter.icon.0) }{ ui.name(&starter.label) }<small>{ ui.say(face::class_name(CardClass::Active)) }</small></b>
                    { ui.voice().line(EffectSetId::Card(card, 1)) }
                </span>
                <span class="feature">
                    <b>{ icon(&content.traits[hero.leader_trait].icon.0) }{ ui.name(&content.traits[hero.leader_trait].label) }<small>{ ui.say(TRAIT) }</small></b>
                    { face::trait_text(ui.lang, content, hero.leader_trait) }
                </span>
                <span class="companions">{ ui.say(WITH) }{ for hero.companions.iter().map(companion) }</span>
            </>
        };
        let action = Action::Lead { hero: hero.id };
        Face {
            id: hero.id,
            action,
            color: &hero.color,
            kind: ("leader", ui.say(LEADER)),
            art: hero.costume().picture("idle", ""),
            name: ui.name(&hero.label),
            body,
        }
    };
    spread(
        ui,
        "leader-pick",
        heading(ui.say(WHO_LEADS), billing.unwrap_or_else(|| ui.say(LEADER_CASTS).into())),
        candidates.iter().map(face).collect(),
        None,
    )
}

phrases! {
    LEVEL: "Card level {0}", "카드 레벨 {0}";
    CHOOSE: "Choose one card", "카드 한 장을 고르세요";
    CHOOSE_MORE: "Choose one card · {0} more to come", "카드 한 장을 고르세요 · 남은 선택 {0}번";
    SCALED: "{0} · in a stage, cards work at {1}% of these amounts", "{0} · 스테이지에서는 카드 수치가 {1}%만 적용됩니다";
    LEANING: "{0} · leaning to {1}", "{0} · {1} 위주";
    NEW: "New", "신규";
    MAXED: "At its last level. Gives {0} gold instead.", "최대 레벨입니다. 대신 골드 {0:을} 받습니다.";
    REPLACES: "Replaces {0}", "{0:을} 대체";
    CHEST: "A chest!", "보물상자!";
    ONE_AWAKENING: "Several cards are ready. One awakens now; the rest wait for another chest.",
        "여러 카드가 각성 대기 중입니다. 하나를 고르면 나머지는 다음 보물상자를 기다립니다.";
    WHO_LEADS: "Who leads?", "리더를 고르세요";
    LEADER_CASTS: "The leader casts your cards, and brings your first one", "리더는 첫 카드를 가져오고, 모든 카드를 발동합니다";
    LEADER: "Leader", "리더";
    TRAIT: "Trait", "특성";
    WITH: "With", "동료";
    REROLL: "Draw again · {0} gold", "다시 뽑기 · {0} 골드";
}
