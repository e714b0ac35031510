//! Every card, recipe and synergy.

use super::face::{self, card_color};
use crate::content::{Card, CardClass, Choice, Content, EffectSetId, Id, MAX_LEVEL, Order, Tag};
use crate::ui::game::parts::{Modal, icon, lines, section, tint};
use crate::words::Lang;
use crate::words::Voice;
use yew::prelude::*;

pub(super) fn entry(lang: Lang, content: &Content, id: Id<Card>, body: Html) -> Html {
    let card = &content.cards[id];
    html! {
        <li class="entry" style={tint(card_color(content, id))} data-card={card.id.to_string()}>
            { icon(&card.icon.0) }
            <div><b>{ lang.name(&card.label) }{ face::tags(lang, content, id) }</b>{ body }</div>
        </li>
    }
}

/// A tag's synergy levels. With the number of cards `held`, those not yet reached are dimmed.
pub(super) fn synergy_entry(lang: Lang, content: &Content, id: Id<Tag>, held: Option<i32>) -> Html {
    let tag = &content.tags[id];
    let level = |(level, &needed): (u8, &i32)| {
        html! {
            <span class={classes!("step", held.is_some_and(|held| held < needed).then_some("unmet"))}>
                <small>{ held.map_or_else(|| lang.fill(CARDS, &[&needed]), |held| format!("{}/{needed}", held.min(needed))) }</small>
                { lines(Voice::new(lang, content).sentences(EffectSetId::Synergy(id, level))) }
            </span>
        }
    };
    html! {
        <li class="entry" style={tint(&tag.color)}>
            { icon(&tag.icon.0) }
            <div><b>{ lang.name(&tag.label) }</b>{ for (1..).zip(&tag.thresholds).map(level) }</div>
        </li>
    }
}

fn card_entry(lang: Lang, content: &Content, id: Id<Card>) -> Html {
    let is_awakening = content.cards[id].class == CardClass::Awakening;
    let upgrade = |level: u8| {
        html! {
            <span class="step">
                <small>{ format!("Lv{level}") }</small>
                { lines(Voice::new(lang, content).change(EffectSetId::Card(id, level - 1), EffectSetId::Card(id, level))) }
            </span>
        }
    };
    let recipes = content.cards.iter().filter(|&(other, card)| {
        card.class == CardClass::Awakening && (other == id || card.active == Some(id) || card.passives.contains(&id))
    });
    let recipe = |(awakening, card): (Id<Card>, &Card)| {
        html! {
            <span class="hints">{ format!("{} → {}", face::recipe(lang, content, awakening), lang.name(&card.label)) }</span>
        }
    };
    let body = html! {
        <>
            { lines(Voice::new(lang, content).sentences(EffectSetId::Card(id, if is_awakening { MAX_LEVEL } else { 1 }))) }
            { for recipes.map(recipe) }
            if !is_awakening {
                <details><summary>{ lang.say(UPGRADES) }</summary>{ for (2..=MAX_LEVEL).map(upgrade) }</details>
            }
        </>
    };
    entry(lang, content, id, body)
}

pub fn codex(lang: Lang, content: &Content) -> Html {
    let class = |&class: &CardClass| {
        let mut cards: Vec<Id<Card>> = content.cards.ids().filter(|&id| content.cards[id].class == class).collect();
        cards.order_by(|&id| (content.tags[content.cards[id].tags[0]].kind, content.cards[id].tags[0]));
        let title = format!("{} · {}", lang.say(face::class_name(class)), cards.len());
        section(
            "",
            title,
            html! { <ul class="entries">{ for cards.into_iter().map(|id| card_entry(lang, content, id)) }</ul> },
        )
    };
    let synergies = html! { <ul class="entries">{ for content.tags.ids().map(|tag| synergy_entry(lang, content, tag, None)) }</ul> };
    html! {
        <Modal {lang} title={lang.say(CODEX)} class="wide" test="codex-panel">
            <p class="note">{ lang.fill(HOW_TO_READ, &[&content.settings.element_percent, &content.settings.max_pierce_percent]) }</p>
            { for CardClass::ALL.iter().map(class) }
            { section("", lang.say(SYNERGIES), synergies) }
        </Modal>
    }
}

phrases! {
    CODEX: "Card codex", "카드 도감";
    HOW_TO_READ: "100% damage is one basic hit by the leader, after defence. Cold counts as water, and physical as earth; water beats fire, fire beats earth and earth beats water, by {0}%. Piercing ignores defence, for up to {1}% more damage. In a ruin, healing gives shield instead.",
        "피해 100%는 리더의 기본 공격 한 번(방어 적용 후)입니다. 냉기는 물, 물리는 땅으로 취급하며 물은 불에, 불은 땅에, 땅은 물에 {0}% 강합니다. 관통은 방어를 무시해 피해를 최대 {1}% 늘립니다. 유적에서는 회복 대신 실드를 얻습니다.";
    UPGRADES: "Upgrades", "업그레이드";
    SYNERGIES: "Synergies", "시너지";
    CARDS: "{0} cards", "{0}장";
}
