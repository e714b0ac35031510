//! How the tables' rows look in a fight.

use crate::content::{CardClass, Color, Content, Foe, Icon, Id, Label, Rank, Reach, Tag};
use crate::rules::combat::{Combatant, Source};
use crate::ui::game::cards::card_color;
use crate::ui::game::parts::{Costume, Dressed, tint};
use crate::ui::game::scene::Sprite;

pub const POSES: [&str; 5] = ["idle", "windup", "strike", "hurt", "fall"];
/// The tags that have a shot and a burst of their own in `www/art/props/blows.js`.
const ATTRIBUTES: [&str; 7] = ["physical", "fire", "cold", "lightning", "dark", "recovery", "defence"];
/// Figures whose basic attack is an arrow. Others that fight from afar throw a ball of their colour.
const ARCHERS: [&str; 5] = ["ranger", "archer", "crossbowman", "scout", "hunter"];

#[derive(Clone, PartialEq)]
pub struct Role {
    pub costume: Costume,
    pub label: Label,
    pub rank: Rank,
    pub is_ranged: bool,
}

impl Role {
    pub fn of(content: &Content, unit: &Combatant) -> Option<Self> {
        let is_ranged = |reach: Id<Tag>| content.tags[reach].id.as_str() == "ranged";
        if let Some(hero) = content.heroes.get(&unit.id).filter(|_| unit.is_hero) {
            return Some(Self {
                costume: hero.costume(),
                label: hero.label.clone(),
                rank: Rank::Normal,
                is_ranged: is_ranged(hero.reach),
            });
        }
        let monster = content.monsters.get(&unit.id)?;
        Some(Self {
            costume: monster.costume(),
            label: monster.label.clone(),
            rank: monster.rank,
            is_ranged: is_ranged(monster.reach),
        })
    }

    pub fn of_foe(foe: &Foe) -> Self {
        let rank = if foe.is_boss() { Rank::Boss } else { Rank::Normal };
        Self { costume: foe.costume(), label: foe.label.clone(), rank, is_ranged: foe.reach == Reach::Ranged }
    }

    /// Fetches its poses ahead of their use.
    pub fn prepare(&self) {
        for pose in POSES {
            Sprite::posed(&self.costume, pose).prepare();
        }
    }

    pub fn missile(&self) -> Sprite<'_> {
        let has_bow = ARCHERS.iter().any(|archer| self.costume.sheet.ends_with(archer));
        if has_bow { super::effect("arrow") } else { super::effect("orb").colored(&self.costume.color) }
    }
}

pub struct Look<'a> {
    pub label: &'a Label,
    pub icon: &'a Icon,
    pub color: Option<&'a Color>,
    /// The first of its tags that has effects of its own.
    pub(super) attribute: Option<&'static str>,
    pub(super) is_awakening: bool,
}

impl Look<'_> {
    pub fn tint(&self) -> String {
        self.color.map_or_else(|| "--tint:var(--text)".into(), tint)
    }
}

pub fn source_look(content: &Content, source: Source) -> Option<Look<'_>> {
    let attribute = |tags: &[Id<Tag>]| {
        tags.iter().find_map(|&tag| ATTRIBUTES.into_iter().find(|name| *name == content.tags[tag].id.as_str()))
    };
    let look = |label, icon, color| Look { label, icon, color, attribute: None, is_awakening: false };
    match source {
        Source::Attack(id) => {
            let hero = content.heroes.get(&id).map(|row| look(&row.label, &row.icon, Some(&row.color)));
            hero.or_else(|| content.monsters.get(&id).map(|row| look(&row.label, &row.icon, Some(&row.color))))
        }
        Source::Card(id) => content.cards.find(&id).map(|id| {
            let card = &content.cards[id];
            let (attribute, is_awakening) = (attribute(&card.tags), card.class == CardClass::Awakening);
            Look { attribute, is_awakening, ..look(&card.label, &card.icon, Some(card_color(content, id))) }
        }),
        Source::Item(id) => content.items.get(&id).map(|item| look(&item.label, &item.icon, Some(&item.color))),
        Source::Synergy(id) => content.tags.find(&id).map(|id| {
            let tag = &content.tags[id];
            Look { attribute: attribute(&[id]), ..look(&tag.label, &tag.icon, Some(&tag.color)) }
        }),
        Source::Ability(id) => content
            .abilities
            .get(&id)
            .map(|row| Look { attribute: attribute(&row.tags), ..look(&row.label, &row.icon, None) }),
    }
}
