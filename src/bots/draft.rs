//! What cards and items are worth. The figures come from the combat power that the preview shows, not from a list of favourites.

use crate::content::{Ability, Card, CardClass, Content, EffectSetId, Id, Item, MAX_LEVEL, Perk, Rank};
use crate::rules::cards::Offered;
use crate::rules::combat::{Arena, Encounter, Lineup, Toughness};
use crate::rules::{Purpose, SeedKey, Squad, View};

/// Worth is the gain in a sample squad's strength, in thousandths.
type Worth = i64;

pub struct Appraisal {
    /// By card, then by level from 0.
    cards: Vec<[Worth; MAX_LEVEL as usize + 1]>,
    /// By passive, then by active: what a passive's first level adds to the active's own worth, in thousandths of it.
    pairs: Vec<Vec<Worth>>,
    /// By tag, then by synergy level from 0.
    synergies: Vec<[Worth; MAX_LEVEL as usize + 1]>,
    items: Vec<Worth>,
    abilities: Vec<Worth>,
}

impl Appraisal {
    /// Against a first-tier group of the first archetype's chimeras.
    pub fn new(content: &Content) -> Self {
        let tier = &content.tiers[content.tiers_in_order()[0]];
        let toughness = Toughness { hp_percent: tier.last_hp_percent, damage_percent: tier.last_damage_percent };
        let mut encounter = Encounter::new(Rank::Normal, toughness);
        let mut stream = SeedKey(0).stream(Purpose::Bot, 0, 0);
        for &chimera in content.archetypes.rows()[0].chimeras.iter().cycle().take(content.settings.group_min as usize) {
            encounter.add(content, chimera, tier.last_level, &mut stream);
        }
        Self::against(content, encounter, tier.squad_level)
    }

    pub fn against_the_dragon(content: &Content) -> Self {
        let (lair, mut encounter) =
            (&content.regions[content.last_region()], Encounter::new(Rank::Boss, Toughness::default()));
        encounter.stand(content, lair.boss, lair.boss_level, content.monsters[lair.boss].growth);
        Self::against(content, encounter, lair.squad_level)
    }

    fn against(content: &Content, encounter: Encounter, level: i32) -> Self {
        let strength = sample_strength(content, encounter, level);
        let base = strength(&[]).max(1);
        let worth = |effect_sets: &[EffectSetId]| {
            (i128::from(strength(effect_sets) - base) * 1000 / i128::from(base)).clamp(0, 1_000_000) as Worth
        };
        let by_level = |effect_set: &dyn Fn(u8) -> EffectSetId| {
            std::array::from_fn(|level| if level == 0 { 0 } else { worth(&[effect_set(level as u8)]) })
        };
        let cards: Vec<[Worth; 6]> =
            content.cards.ids().map(|card| by_level(&|level| EffectSetId::Card(card, level))).collect();
        let class = |card: Id<Card>| content.cards[card].class;
        let pair = |passive: Id<Card>, active: Id<Card>| {
            if class(passive) != CardClass::Passive || class(active) == CardClass::Passive {
                return 0;
            }
            let (alone, own) = (cards[passive.index()][1], cards[active.index()][usize::from(MAX_LEVEL)]);
            (worth(&[EffectSetId::Card(passive, 1), EffectSetId::Card(active, MAX_LEVEL)]) - alone - own) * 1000
                / own.max(1)
        };
        Self {
            pairs: content
                .cards
                .ids()
                .map(|passive| content.cards.ids().map(|active| pair(passive, active)).collect())
                .collect(),
            synergies: content.tags.ids().map(|tag| by_level(&|level| EffectSetId::Synergy(tag, level))).collect(),
            abilities: content.abilities.ids().map(|ability| worth(&[EffectSetId::Ability(ability, 1)])).collect(),
            items: content.items.ids().map(|item| worth(&[EffectSetId::Item(item, 1)])).collect(),
            cards,
        }
    }

    pub fn boon(&self, ability: Id<Ability>) -> Worth {
        self.abilities[ability.index()]
    }

    pub fn item(&self, item: Id<Item>) -> Worth {
        self.items[item.index()]
    }

    /// The squad's strength with all that it carries, in thousandths of its bare strength.
    pub fn might(&self, view: View) -> Worth {
        let cards: Worth = view.build.held().iter().map(|held| self.worth(held.face(), held.level)).sum();
        1000 + cards + view.backpack.packed().iter().map(|packed| self.item(packed.item)).sum::<Worth>()
    }

    fn worth(&self, card: Id<Card>, level: u8) -> Worth {
        self.cards[card.index()][usize::from(level)]
    }

    /// What awakening adds to the Lv5 active.
    pub fn awakening(&self, content: &Content, awakening: Id<Card>) -> Worth {
        self.worth(awakening, MAX_LEVEL)
            - content.cards[awakening].active.map_or(0, |active| self.worth(active, MAX_LEVEL))
    }

    pub fn pick(&self, view: View, offered: &Offered, foresight: i32) -> Worth {
        let (content, build, Offered { card, level, maxed }) = (view.content, view.build, *offered);
        if maxed {
            return 0;
        }
        let mut gain = self.worth(card, level) - self.worth(card, level - 1);
        let is_passive = content.cards[card].class == CardClass::Passive;
        for held in build.held() {
            gain += if is_passive {
                self.pairs[card.index()][held.face().index()] * self.worth(held.face(), held.level) / 1000
            } else {
                self.pairs[held.card.index()][card.index()]
                    * i64::from(held.level)
                    * (self.worth(card, level) - self.worth(card, level - 1))
                    / 1000
            };
        }
        for &tag in content.cards[card].tags.iter().filter(|_| level == 1) {
            let count = build.tag_count(content, tag);
            let synergy = |count| self.synergies[tag.index()][usize::from(content.tags[tag].synergy_level(count))];
            gain += synergy(count + 1) - synergy(count);
        }
        let insight =
            |level| if level == 0 { 0 } else { content.total(&[EffectSetId::Card(card, level)], Perk::Insight) };
        gain + i64::from(foresight)
            * (self.promise(view, card)
                + i64::from(content.policy.insight_worth * (insight(level) - insight(level - 1))))
            / 100
    }

    /// A share of each awakening that the card brings closer: the nearer, the more.
    fn promise(&self, view: View, card: Id<Card>) -> Worth {
        let (content, build) = (view.content, view.build);
        let helped = build.recipes(content).filter(|recipe| {
            recipe.active == card || !recipe.has_passive && build.completes(content, card, recipe.awakening)
        });
        helped
            .map(|recipe| {
                self.awakening(content, recipe.awakening)
                    / i64::from(MAX_LEVEL - recipe.level + u8::from(!recipe.has_passive)).max(1)
            })
            .sum()
    }
}

/// Measures effect sets on the first hero's squad.
fn sample_strength(content: &Content, encounter: Encounter, level: i32) -> impl Fn(&[EffectSetId]) -> i64 {
    let leader = content.heroes.ids().next().expect("every table has a row");
    let squad = Squad::led_by(content, leader, level);
    move |effect_sets| {
        let mut heroes = squad.fighters(content);
        let leader = &mut heroes[0];
        // Extra HP on one hero counts for half, since the enemy may strike the others.
        leader.hp += leader.heart * i64::from(content.total(effect_sets, Perk::Hearts)) / 8;
        let lineup =
            Lineup { leader_slot: leader.slot, heroes, effect_sets: effect_sets.to_vec(), heals_become_shields: false };
        let [ours, theirs] = Arena::new(content, &lineup, &encounter).strengths(content);
        (i128::from(ours) * 1_000_000 / i128::from(theirs.max(1))).min(i64::MAX.into()) as i64
    }
}
