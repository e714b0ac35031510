//! What the draft asks of every card at every level-up, in a form that is quick to go through.

use super::{Card, CardClass, Content, Id, Tag, Trait};

/// A set of tags.
#[derive(Clone, Copy, Debug, Default)]
pub struct TagSet(u16);

impl TagSet {
    pub fn of(tags: &[Id<Tag>]) -> Self {
        Self(tags.iter().fold(0, |set, tag| set | 1 << tag.index()))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DeckCard {
    pub is_active: bool,
    pub tags: TagSet,
    /// 0 for an awakening, which is never drawn.
    pub weight: u16,
}

#[derive(Debug, Default)]
pub struct Deck {
    cards: Vec<DeckCard>,
    by_tag: Vec<Vec<Id<Card>>>,
    by_trait: Vec<Vec<Id<Card>>>,
}

impl Deck {
    pub(super) fn compile(content: &Content) -> Self {
        let is_drawn = |card: &Card| card.class != CardClass::Awakening;
        let drawn = |test: &dyn Fn(&Card) -> bool| {
            content.cards.iter().filter(|(_, card)| is_drawn(card) && test(card)).map(|(id, _)| id).collect()
        };
        let mut deck = Self::default();
        for card in content.cards.rows() {
            let weight = if is_drawn(card) { card.weight as u16 } else { 0 };
            deck.cards.push(DeckCard {
                is_active: card.class == CardClass::Active,
                tags: TagSet::of(&card.tags),
                weight,
            });
        }
        for tag in content.tags.ids() {
            deck.by_tag.push(drawn(&|card| card.tags.contains(&tag)));
        }
        for row in content.traits.rows() {
            deck.by_trait
                .push(drawn(&|card| row.tag.map_or(row.class == Some(card.class), |tag| card.tags.contains(&tag))));
        }
        deck
    }

    /// By card.
    pub fn cards(&self) -> &[DeckCard] {
        &self.cards
    }

    pub fn tags_of(&self, card: Id<Card>) -> TagSet {
        self.cards[card.index()].tags
    }

    /// The actives and passives that have a tag.
    pub fn tagged(&self, tag: Id<Tag>) -> &[Id<Card>] {
        &self.by_tag[tag.index()]
    }

    /// The actives and passives whose weight a trait scales.
    pub fn swayed_by(&self, id: Id<Trait>) -> &[Id<Card>] {
        &self.by_trait[id.index()]
    }
}
