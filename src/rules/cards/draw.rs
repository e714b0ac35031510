//! Draws the three cards of a level-up.

use super::build::{Build, level_row};
use crate::content::{Card, CardClass, Content, Id, MAX_LEVEL};
use crate::rules::rng::Stream;
use arrayvec::ArrayVec;

pub type Offer = ArrayVec<Offered, 3>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offered {
    pub card: Id<Card>,
    /// The level that picking it gives.
    pub level: u8,
    /// The card is at its last level already, and picking it gives gold.
    pub maxed: bool,
}

impl Build {
    /// The draw weight of each card that can still be taken or raised.
    pub fn weights(&self, content: &Content) -> Vec<(Id<Card>, u64)> {
        let settings = &content.settings;
        let curve = level_row(content, self.level() + 1);
        let top_tags = self.ranked_tags(content);
        let top_tags = &top_tags[..top_tags.len().min(2)];
        let actives =
            self.held().iter().filter(|held| content.cards[held.card].class == CardClass::Active).count() as i32;
        let wanted: Vec<Id<Card>> = (self.recipes(content))
            .filter(|recipe| !recipe.has_passive && i32::from(recipe.level) >= settings.recipe_from_level)
            .map(|recipe| recipe.awakening)
            .collect();

        let weigh = |(id, card): (Id<Card>, &Card)| {
            let (level, is_active) = (self.level_of(id), card.class == CardClass::Active);
            if card.class == CardClass::Awakening || level == MAX_LEVEL || card.weight == 0 && level == 0 {
                return None;
            }
            let mut weight =
                card.weight as u64 * if is_active { curve.active_weight } else { curve.passive_weight } as u64 * 100;
            let mut scale = |percent: i32| weight = (weight * percent as u64 / 100).min(1 << 40);
            match (is_active, level > 0) {
                (true, true) => scale(settings.owned_active_percent),
                (true, false) => scale(10_000 / (100 + settings.crowding_percent * actives)),
                (false, true) => scale(settings.owned_passive_percent),
                (false, false) if wanted.iter().any(|&awakening| self.completes(content, id, awakening)) => {
                    scale(settings.recipe_passive_percent);
                }
                (false, false) => {}
            }
            if card.tags.iter().any(|tag| top_tags.contains(tag)) {
                scale(settings.top_tag_percent);
            }
            for row in self.traits().iter().map(|&id| &content.traits[id]) {
                if row.tag.map_or(row.class == Some(card.class), |tag| card.tags.contains(&tag)) {
                    scale(row.weight_percent);
                }
            }
            Some((id, weight))
        };
        let mut weights = Vec::with_capacity(content.cards.rows().len());
        weights.extend(content.cards.iter().filter_map(weigh));
        weights
    }

    /// Three different cards, of both classes while the pool allows.
    pub fn draw(&self, content: &Content, stream: &mut Stream) -> Offer {
        let class = |card: Id<Card>| content.cards[card].class;
        let mut pool = self.weights(content);
        let mut offer = Offer::new();
        while !offer.is_full() && !pool.is_empty() {
            let shunned = match offer[..] {
                [first, second] if class(first.card) == class(second.card) => Some(class(first.card)),
                _ => None,
            };
            let entries = pool.iter().enumerate().map(|(index, &(_, weight))| (index, weight));
            let index = (stream.weighted(entries.clone().filter(|&(index, _)| Some(class(pool[index].0)) != shunned)))
                .or_else(|| stream.weighted(entries))
                .unwrap_or_else(|| stream.below(pool.len() as u32) as usize);
            let (card, _) = pool.remove(index);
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
