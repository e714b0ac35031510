//! Every amount of every card, at every level, changes a real run.

use crate::support::*;
use std::sync::Arc;

const SEEDS: u32 = 60;

/// About one pick a fight, so that the card fights at each of its levels.
const SLOW_DRAFT: [&str; 5] = [
    "cards.*.weight=0",
    "draft_levels.*.exp=34",
    "settings.clear_levels.value=0",
    "settings.kills_per_chest.value=4",
    "tiers.tier1.first_damage_percent=170",
];

/// Plays a ruin, taking the wanted cards whenever they are offered.
fn digest(content: &Arc<Content>, player: &Bot, wanted: &[Name], seed: u32) -> u64 {
    let mut run = start(content, &format!("seed={seed}&mode=ruin"));
    while let Some(action) = bot_action(player, &run) {
        let build = run.game().view().build;
        let growing = wanted.iter().filter(|card| build.level_of(content.cards.find(card).unwrap()) < MAX_LEVEL);
        let pick = growing.map(|&card| Action::Pick { card }).find(|&pick| run.game().allows(pick).is_ok());
        run.act(pick.unwrap_or(action), &mut Silence).unwrap();
    }
    run.game().digest()
}

#[test]
fn every_card_at_every_level_changes_the_run() {
    let shipped = Content::shipped();
    let (player, cards) = (bot(&shipped, "expert"), &shipped.cards);
    for (id, card) in cards.iter() {
        let recipe = cards.iter().find(|&(other, row)| {
            row.active.is_some() && (other == id || row.active == Some(id) || row.passives.contains(&id))
        });
        let recipe = recipe.unwrap_or_else(|| panic!("{} is in no recipe", card.id)).1;
        let active = cards[recipe.active.unwrap()].id;
        let wanted =
            if card.class == CardClass::Awakening { vec![active, cards[recipe.passives[0]].id] } else { vec![card.id] };
        let mut setup: Vec<String> = SLOW_DRAFT.map(String::from).into();
        setup.push(format!("heroes.*.starters={active}"));
        setup.extend(wanted.iter().map(|card| format!("cards.{card}.weight=10")));
        let with = |extra: &[&str]| content(&[&setup.iter().map(String::as_str).collect::<Vec<_>>(), extra].concat());
        let base = with(&[]);

        for level in 1..=if card.class == CardClass::Awakening { 1 } else { MAX_LEVEL } {
            let rows = card.effects.iter().map(|&effect| &shipped.effects[effect]);
            let changed: Vec<&Effect> = rows.filter(|effect| effect.amount(level) > effect.amount(level - 1)).collect();
            assert!(!changed.is_empty(), "{} gains nothing at Lv{level}", card.id);
            for effect in changed {
                // What the level had before. For a new effect it is the least that a cell holds, or else no effect.
                let others: Vec<&str> = card
                    .effects
                    .iter()
                    .map(|&id| shipped.effects[id].id.as_str())
                    .filter(|&id| id != effect.id.as_str())
                    .collect();
                let other = with(&[&match effect.amount(level) {
                    1 => format!("cards.{}.effects={}", card.id, others.join("|")),
                    _ => format!("effects.{}.lv{level}={}", effect.id, effect.amount(level - 1).max(1)),
                }]);
                let differs = |seed| digest(&base, &player, &wanted, seed) != digest(&other, &player, &wanted, seed);
                assert!((0..SEEDS).any(differs), "{} at Lv{level} changes nothing", effect.id);
            }
        }
    }
}
