//! What a card does for the build's synergies and awakenings.

use super::face::{card_color, recipe_passives};
use crate::content::{Card, Id, MAX_LEVEL, Tag};
use crate::rules::cards::{Build, Recipe};
use crate::ui::game::parts::{Ui, icon, prop, tint};
use yew::prelude::*;

/// The passives that would complete a recipe for this squad.
pub fn passives_needed(ui: &Ui, awakening: Id<Card>) -> String {
    let passives = recipe_passives(ui.lang, ui.content(), awakening);
    if ui.view().build.is_kindred(ui.content()) { ui.fill(OR_KINDRED, &[&passives]) } else { passives }
}

/// Where a recipe stands.
pub fn recipe_status(ui: &Ui, recipe: &Recipe) -> String {
    let content = ui.content();
    let (awakening, passives) =
        (ui.name(&content.cards[recipe.awakening].label), passives_needed(ui, recipe.awakening));
    match (recipe.level == MAX_LEVEL, recipe.has_passive) {
        (true, true) => ui.fill(AT_NEXT_CHEST, &[&awakening]),
        (true, false) => ui.fill(LACKS_PASSIVE, &[&passives]),
        (false, true) => ui.fill(LACKS_LEVELS, &[&awakening, &MAX_LEVEL]),
        (false, false) => ui.fill(LACKS_BOTH, &[&awakening, &MAX_LEVEL, &passives]),
    }
}

/// The card's tags as they would stand, and the recipe that it would bring nearest.
pub fn hints(ui: &Ui, card: Id<Card>) -> Html {
    let (content, before) = (ui.content(), ui.view().build);
    let mut after = before.clone();
    after.take(content, card);
    let gains_passive = |new: &Recipe| {
        before.recipes(content).any(|old| old.active == new.active && old.has_passive != new.has_passive)
    };
    let held =
        after.recipes(content).filter(|new| new.active == card || gains_passive(new)).max_by_key(|recipe| recipe.level);
    let unheld = content.cards.rows().iter().filter(|row| row.passives.contains(&card)).find_map(|row| {
        let active = row.active.filter(|&active| before.level_of(active) == 0)?;
        Some(Recipe { active, awakening: content.awakening_of(active)?, level: 0, has_passive: true })
    });
    // A stage gives too few cards to awaken one.
    let recipe = held.or(unheld).filter(|_| ui.view().stage_run().is_none());
    html! {
        <>
            <span class="tags">{ for content.cards[card].tags.iter().map(|&tag| synergy(ui, &after, tag, before.level_of(card) == 0)) }</span>
            { for recipe.map(|recipe| recipe_pictures(ui, &after, &recipe, card)) }
        </>
    }
}

fn synergy(ui: &Ui, build: &Build, id: Id<Tag>, is_new: bool) -> Html {
    let (tag, count) = (&ui.content().tags[id], build.tag_count(ui.content(), id));
    let needed = tag.thresholds.iter().find(|&&needed| needed >= count).filter(|_| is_new);
    let completes = needed == Some(&count);
    html! {
        <span class={classes!("tag", completes.then_some("strong"))} style={tint(&tag.color)}>
            { icon(&tag.icon.0) }{ ui.name(&tag.label) }{ for needed.map(|needed| format!(" {count}/{needed}")) }
            if completes { <span role="img" aria-label={ui.say(SYNERGY_ON)}>{ "★" }</span> }
        </span>
    }
}

/// Active + passive + chest → awakening. What the squad would have is lit and ticked.
fn recipe_pictures(ui: &Ui, build: &Build, recipe: &Recipe, offered: Id<Card>) -> Html {
    let content = ui.content();
    let listed = &content.cards[recipe.awakening].passives;
    let passive = if recipe.active == offered {
        listed.iter().copied().max_by_key(|&passive| (build.level_of(passive) > 0, Some(&passive) == listed.first()))
    } else {
        Some(offered)
    };
    let part = |card: Id<Card>, state: &'static str, note: Option<String>| {
        html! {
            <span class={classes!("part", state)} style={tint(card_color(content, card))} data-card={content.cards[card].id.to_string()}>
                { icon(&content.cards[card].icon.0) }{ for note.map(|note| html! { <small>{ note }</small> }) }
            </span>
        }
    };
    let met =
        |is_met: bool, lack: Option<String>| if is_met { ("met", Some("✓".to_owned())) } else { ("unmet", lack) };
    let (active, held) =
        (met(recipe.level == MAX_LEVEL, Some(format!("{}/{MAX_LEVEL}", recipe.level))), met(recipe.has_passive, None));
    let is_key = recipe.active != offered && !recipe.is_ready();
    let words = if is_key {
        ui.fill(KEY_TO, &[&ui.name(&content.cards[recipe.active].label)])
    } else {
        recipe_status(ui, recipe)
    };
    html! {
        <span class={classes!("recipe", (recipe.level == MAX_LEVEL || is_key && recipe.level > 0).then_some("strong"))} data-testid="recipe">
            <span class="formula" aria-hidden="true">
                { part(recipe.active, active.0, active.1) }{ "+" }{ for passive.map(|passive| part(passive, held.0, held.1)) }{ "+" }
                <span class="part">{ prop("rooms", "treasure") }</span>{ "→" }{ part(recipe.awakening, "prize", None) }
            </span>
            <span class="hints">{ words }</span>
        </span>
    }
}

phrases! {
    AT_NEXT_CHEST: "The next chest awakens {0}", "다음 보물상자에서 {0:으로} 각성";
    LACKS_PASSIVE: "Ready to awaken, but needs {0}", "각성 대기: {0} 필요";
    LACKS_LEVELS: "Awakens into {0} at Lv{1}", "Lv{1}에서 {0:으로} 각성";
    LACKS_BOTH: "Awakens at Lv{1} with {2}", "각성 조건: Lv{1} + {2}";
    OR_KINDRED: "{0}, or a passive that shares a tag", "{0} 또는 태그가 같은 패시브";
    KEY_TO: "Needed to awaken {0}", "{0}의 각성에 필요";
    SYNERGY_ON: "synergy!", "시너지 발동!";
}
