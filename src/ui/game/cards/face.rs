//! The parts of a card's face.

use crate::content::*;
use crate::ui::game::parts::{icon, tint};
use crate::words::{Lang, Phrase, Voice, hundredths};
use yew::prelude::*;

pub fn card_color(content: &Content, card: Id<Card>) -> &Color {
    &content.tags[content.cards[card].tags[0]].color
}

pub fn class_name(class: CardClass) -> Phrase {
    match class {
        CardClass::Active => ACTIVE,
        CardClass::Passive => PASSIVE,
        CardClass::Awakening => AWAKENING,
    }
}

pub fn tags(lang: Lang, content: &Content, card: Id<Card>) -> Html {
    let pill = |&tag: &Id<Tag>| {
        let tag = &content.tags[tag];
        html! { <span class="tag" style={tint(&tag.color)}>{ icon(&tag.icon.0) }{ lang.name(&tag.label) }</span> }
    };
    html! { <span class="tags">{ for content.cards[card].tags.iter().map(pill) }</span> }
}

pub fn pips(level: u8) -> String {
    (1..=MAX_LEVEL).map(|pip| if pip <= level { '◆' } else { '◇' }).collect()
}

/// As `pips`, with the one that a pick would add marked out.
pub fn rising_pips(level: u8) -> Html {
    let pip =
        |pip: u8| html! { <i class={classes!((pip < level).then_some("held"), (pip == level).then_some("gained"))} /> };
    html! { <span class="pips" aria-hidden="true">{ for (1..=MAX_LEVEL).map(pip) }</span> }
}

/// The enemy cells that a card's first cast covers, drawn small.
pub fn shape(content: &Content, card: Id<Card>) -> Html {
    let first = content.effect_set(EffectSetId::Card(card, 1)).ops.iter().find(|op| op.trigger == Trigger::Cast);
    let cells: u16 = match first.map(|op| op.target) {
        Some(Target::Single) => 0b000_100_000,
        Some(Target::Lane) => 0b000_111_000,
        Some(Target::Row) => 0b100_100_100,
        Some(Target::Cross) => 0b010_111_010,
        Some(Target::Chain) => 0b001_010_100,
        Some(Target::Scatter) => 0b101_010_101,
        Some(Target::All) => 0b111_111_111,
        _ => return Html::default(),
    };
    let cell = |bit: u16| html! { <i class={classes!((cells >> bit & 1 == 1).then_some("on"))} /> };
    html! { <span class="shape" aria-hidden="true">{ for (0..9).rev().map(cell) }</span> }
}

/// The passives that a recipe takes any one of.
pub fn recipe_passives(lang: Lang, content: &Content, awakening: Id<Card>) -> String {
    let names: Vec<String> =
        content.cards[awakening].passives.iter().map(|&card| lang.name(&content.cards[card].label)).collect();
    names.join(lang.say(OR))
}

pub fn recipe(lang: Lang, content: &Content, awakening: Id<Card>) -> String {
    let active = content.cards[awakening].active.map(|card| lang.name(&content.cards[card].label)).unwrap_or_default();
    lang.fill(RECIPE, &[&active, &MAX_LEVEL, &recipe_passives(lang, content, awakening)])
}

pub fn trait_text(lang: Lang, content: &Content, id: Id<Trait>) -> String {
    let row = &content.traits[id];
    let favoured = row
        .tag
        .map(|tag| lang.name(&content.tags[tag].label))
        .or(row.class.map(|class| lang.say(class_name(class)).into()));
    let parts = [
        favoured.map(|favoured| lang.fill(FAVOURS, &[&favoured, &hundredths(row.weight_percent.into())])),
        row.kindred.then(|| lang.say(KINDRED).to_owned()),
        row.ability.map(|ability| Voice::new(lang, content).ability(ability)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

phrases! {
    ACTIVE: "Active", "액티브";
    PASSIVE: "Passive", "패시브";
    AWAKENING: "Awakening", "각성";
    OR: " or ", " 또는 ";
    RECIPE: "{0} Lv{1} + {2} + a chest", "{0} Lv{1} + {2} + 보물상자";
    FAVOURS: "{0} cards come up {1} times as often", "{0} 카드가 {1}배 자주 등장";
    KINDRED: "Any passive that shares a tag with an active can awaken it", "태그가 같은 패시브라면 무엇이든 각성 조건이 됩니다";
}
