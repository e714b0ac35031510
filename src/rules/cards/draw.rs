//! Draws the three cards of a level-up.

use super::build::{Build, level_row};
use crate::content::{Card, CardClass, Content, Id, MAX_LEVEL, TagSet};
use crate::rules::rng::Stream;
use arrayvec::ArrayVec;
use std::hint::select_unpredictable;

pub type Offer = ArrayVec<Offered, 3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offered {
    pub card: Id<Card>,
    /// The level that picking it gives.
    pub level: u8,
    /// The card is at its last level already, and picking it gives gold.
    pub maxed: bool,
}

/// A card that can be drawn.
#[derive(Clone, Copy)]
struct Lot {
    card: Id<Card>,
    is_active: bool,
    tags: TagSet,
    weight: u64,
}

impl Lot {
    /// Selecting 100% for a rule that does not apply is quicker than branching around it.
    fn scale(&mut self, applies: bool, percent: i32) {
        self.weight = (self.weight * select_unpredictable(applies, percent, 100) as u64 / 100).min(1 << 40);
    }
}

impl Build {
    /// The draw weight of each card that can still be taken or raised.
    pub fn weights(&self, content: &Content) -> Vec<(Id<Card>, u64)> {
        self.pool(content).iter().map(|lot| (lot.card, lot.weight)).collect()
    }

    fn pool(&self, content: &Content) -> Vec<Lot> {
        let settings = &content.settings;
        let (curve, top_tags) = (level_row(content, self.level() + 1), self.top_tags(content));
        let actives =
            self.held().iter().filter(|held| content.cards[held.card].class == CardClass::Active).count() as i32;
        let crowded_percent = 10_000 / (100 + settings.crowding_percent * actives);
        // By class, then by whether the card is held.
        let factors = [
            [100, settings.owned_passive_percent].map(|percent| curve.passive_weight * percent),
            [crowded_percent, settings.owned_active_percent].map(|percent| curve.active_weight * percent),
        ];
        let mut pool = Vec::with_capacity(content.draftable().len());
        for card in content.draftable() {
            let level = self.level_of(card.id);
            if level < MAX_LEVEL && (card.weight > 0 || level > 0) {
                let weight =
                    u64::from(card.weight) * factors[usize::from(card.is_active)][usize::from(level > 0)] as u64;
                pool.push(Lot { card: card.id, is_active: card.is_active, tags: card.tags, weight });
            }
        }
        self.favour_recipes(content, &mut pool, curve.passive_weight * settings.recipe_passive_percent);
        for lot in &mut pool {
            lot.scale(lot.tags.meets(top_tags), settings.top_tag_percent);
        }
        for row in self.traits().iter().map(|&id| &content.traits[id]).filter(|row| row.weight_percent != 100) {
            let tag = TagSet::of(row.tag.as_slice());
            let classes =
                [CardClass::Passive, CardClass::Active].map(|class| row.tag.is_none() && row.class == Some(class));
            for lot in &mut pool {
                lot.scale(lot.tags.meets(tag) | classes[usize::from(lot.is_active)], row.weight_percent);
            }
        }
        pool
    }

    /// Gives `factor` to the passives that an advanced recipe waits for. None of them is held, or it would not wait.
    fn favour_recipes(&self, content: &Content, pool: &mut [Lot], factor: i32) {
        let is_kindred = self.traits().iter().any(|&id| content.traits[id].kindred);
        let favour = |lot: &mut Lot| lot.weight = content.cards[lot.card].weight as u64 * factor as u64;
        for recipe in self.recipes(content) {
            if recipe.has_passive || i32::from(recipe.level) < content.settings.recipe_from_level {
                continue;
            }
            for passive in &content.cards[recipe.awakening].passives {
                if let Ok(index) = pool.binary_search_by_key(passive, |lot| lot.card)
                    && !pool[index].is_active
                {
                    favour(&mut pool[index]);
                }
            }
            if is_kindred {
                let tags = content.tags_of(recipe.active);
                pool.iter_mut().filter(|lot| !lot.is_active & lot.tags.meets(tags)).for_each(favour);
            }
        }
    }

    /// Three different cards, of both classes while the pool allows.
    pub fn draw(&self, content: &Content, stream: &mut Stream) -> Offer {
        let mut pool = self.pool(content);
        let weight_in = |lot: &Lot, actives: bool| select_unpredictable(lot.is_active == actives, lot.weight, 0);
        let mut totals = [false, true].map(|actives| pool.iter().map(|lot| weight_in(lot, actives)).sum::<u64>());
        let (mut offer, mut drawn) = (Offer::new(), [0; 2]);
        while !offer.is_full() && !pool.is_empty() {
            let lacking = drawn.iter().position(|&count| count == 2).map(|class| 1 - class);
            let index = match lacking.filter(|&class| totals[class] > 0) {
                Some(class) => stream.share(totals[class], pool.iter().map(|lot| weight_in(lot, class == 1))),
                None => stream.share(totals[0] + totals[1], pool.iter().map(|lot| lot.weight)),
            };
            let index = index.unwrap_or_else(|| stream.below(pool.len() as u32) as usize);
            let Lot { card, is_active, weight, .. } = pool.remove(index);
            totals[usize::from(is_active)] -= weight;
            drawn[usize::from(is_active)] += 1;
            offer.push(Offered { card, level: self.level_of(card) + 1, maxed: false });
        }
        if !offer.is_full() {
            let mut maxed: Vec<Id<Card>> =
                self.held().iter().filter(|held| held.level == MAX_LEVEL).map(|held| held.card).collect();
            stream.shuffle(&mut maxed);
            maxed.truncate(offer.remaining_capacity());
            offer.extend(maxed.into_iter().map(|card| Offered { card, level: MAX_LEVEL, maxed: true }));
        }
        offer
    }
}
