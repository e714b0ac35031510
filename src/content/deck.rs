//! What the draft asks of every card at every level-up, in a form that is quick to go through.

use super::{Card, CardClass, Content, Id, Tag};

/// A set of tags.
#[derive(Clone, Copy, Debug, Default)]
pub struct TagSet(u16);

impl TagSet {
    pub fn of(tags: &[Id<Tag>]) -> Self {
        tags.iter().fold(Self::default(), |set, tag| set.with(tag.index()))
    }

    /// The same set and the tag with this index.
    #[must_use]
    pub fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DeckCard {
    pub id: Id<Card>,
    pub is_active: bool,
    pub tags: TagSet,
    pub weight: u16,
}

#[derive(Debug, Default)]
pub(super) struct Deck {
    draftable: Vec<DeckCard>,
    /// By card.
    tags: Vec<TagSet>,
}

impl Deck {
    pub fn compile(content: &Content) -> Self {
        let mut deck = Self::default();
        for (id, card) in content.cards.iter() {
            let (is_active, tags) = (card.class == CardClass::Active, TagSet::of(&card.tags));
            deck.tags.push(tags);
            if card.class != CardClass::Awakening {
                deck.draftable.push(DeckCard { id, is_active, tags, weight: card.weight as u16 });
            }
        }
        deck
    }
}

impl Content {
    /// The actives and passives, in order of id.
    pub fn draftable(&self) -> &[DeckCard] {
        &self.deck.draftable
    }

    pub fn tags_of(&self, card: Id<Card>) -> TagSet {
        self.deck.tags[card.index()]
    }
}
