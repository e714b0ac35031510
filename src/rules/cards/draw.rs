//! Draws the three cards of a level-up.

use super::build::{Build, level_row};
use crate::content::{Card, CardClass, Content, DeckCard, Id, MAX_LEVEL, TagSet};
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

fn scale(weight: &mut u64, percent: i32) {
    *weight = (*weight * percent as u64 / 100).min(1 << 40);
}

impl Build {
    /// The draw weight of each card that can still be taken or raised.
    pub fn weights(&self, content: &Content) -> Vec<(Id<Card>, u64)> {
        content.cards.ids().zip(self.weigh(content)).filter(|&(card, _)| self.can_draw(content, card)).collect()
    }

    fn can_draw(&self, content: &Content, card: Id<Card>) -> bool {
        let (row, level) = (&content.cards[card], self.level_of(card));
        row.class != CardClass::Awakening && level < MAX_LEVEL && (row.weight > 0 || level > 0)
    }

    /// Every card's weight, by card. Each rule visits only the cards that it bends.
    fn weigh(&self, content: &Content) -> Vec<u64> {
        let (settings, deck) = (&content.settings, &content.deck);
        let curve = level_row(content, self.level() + 1);
        let actives: i32 = self.held().iter().map(|held| i32::from(deck.cards()[held.card.index()].is_active)).sum();
        let factors = |passive: i32, active: i32| [curve.passive_weight * passive, curve.active_weight * active];
        let weight = |card: &DeckCard, factors: [i32; 2]| {
            u64::from(card.weight) * u64::from(factors[usize::from(card.is_active)] as u32)
        };

        let unheld = factors(100, 10_000 / (100 + settings.crowding_percent * actives));
        let mut weights: Vec<u64> = deck.cards().iter().map(|card| weight(card, unheld)).collect();
        let owned = factors(settings.owned_passive_percent, settings.owned_active_percent);
        for held in self.held() {
            weights[held.card.index()] =
                u64::from(held.level < MAX_LEVEL) * weight(&deck.cards()[held.card.index()], owned);
        }
        // No passive that a recipe waits for is held, or it would not wait.
        let wanted = factors(settings.recipe_passive_percent, 0);
        let mut want = |passive: &Id<Card>| match &deck.cards()[passive.index()] {
            card if card.is_active => {}
            card => weights[passive.index()] = weight(card, wanted),
        };
        for recipe in self.recipes(content) {
            if !recipe.has_passive && i32::from(recipe.level) >= settings.recipe_from_level {
                content.cards[recipe.awakening].passives.iter().for_each(&mut want);
                if self.is_kindred(content) {
                    content.cards[recipe.active].tags.iter().flat_map(|&tag| deck.tagged(tag)).for_each(&mut want);
                }
            }
        }
        let mut counted = TagSet::default();
        for tag in self.top_tags(content) {
            for &card in deck.tagged(tag).iter().filter(|&&card| !deck.tags_of(card).meets(counted)) {
                scale(&mut weights[card.index()], settings.top_tag_percent);
            }
            counted = TagSet::of(&[tag]);
        }
        if let Some((tag, percent)) = self.leaning {
            deck.tagged(tag).iter().for_each(|card| scale(&mut weights[card.index()], percent));
        }
        for &id in self.traits() {
            for card in deck.swayed_by(id) {
                scale(&mut weights[card.index()], content.traits[id].weight_percent);
            }
        }
        weights
    }

    /// Three different cards, of both classes while the pool allows.
    pub fn draw(&self, content: &Content, stream: &mut Stream) -> Offer {
        let (mut weights, deck) = (self.weigh(content), content.deck.cards());
        let is_active = |offered: &Offered| deck[offered.card.index()].is_active;
        let mut offer = Offer::new();
        let mut total: u64 = weights.iter().sum();
        while !offer.is_full() {
            if let [first, second] = &offer[..]
                && is_active(first) == is_active(second)
            {
                let (shunned, mut others) = (is_active(first), weights.clone());
                for (weight, card) in others.iter_mut().zip(deck) {
                    *weight = select_unpredictable(card.is_active == shunned, 0, *weight);
                }
                match others.iter().sum() {
                    0 => {}
                    sum => (weights, total) = (others, sum),
                }
            }
            let by_weight = stream.share(total, &weights).and_then(|index| content.cards.at(index));
            let Some(card) = by_weight.or_else(|| stream.pick(&self.left_to_draw(content, &offer))) else { break };
            total -= std::mem::take(&mut weights[card.index()]);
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

    fn left_to_draw(&self, content: &Content, offer: &Offer) -> Vec<Id<Card>> {
        let is_left =
            |&card: &Id<Card>| self.can_draw(content, card) && offer.iter().all(|offered| offered.card != card);
        content.cards.ids().filter(is_left).collect()
    }
}
