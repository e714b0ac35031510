//! The equipment that the squad wears: one piece in each slot, and the bonuses of its sets.

use super::Stock;
use crate::content::{Content, EffectSetId, GearSet, Id, Item, ItemKind, Order};
use arrayvec::ArrayVec;

const SLOTS: usize = ItemKind::GEAR_SLOTS.len();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gear(pub [Option<Id<Item>>; SLOTS]);

impl Gear {
    pub fn pieces(&self) -> impl Iterator<Item = Id<Item>> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn pieces_of(&self, content: &Content, set: Id<GearSet>) -> i32 {
        self.pieces().filter(|&piece| content.items[piece].set == Some(set)).count() as i32
    }

    /// The most pieces that belong to one set.
    pub fn matched(&self, content: &Content) -> i32 {
        self.pieces()
            .filter_map(|piece| content.items[piece].set)
            .map(|set| self.pieces_of(content, set))
            .max()
            .unwrap_or(0)
    }

    /// Each piece's, and then its sets' bonuses, of which there is at most one for every two pieces.
    pub fn effect_sets(&self, content: &Content) -> ArrayVec<EffectSetId, { 2 * SLOTS }> {
        let (mut effect_sets, mut sets) = (ArrayVec::new(), ArrayVec::<Id<GearSet>, SLOTS>::new());
        for &piece in self.0.iter().flatten() {
            effect_sets.push(EffectSetId::Item(piece, 1));
            content.items[piece].set.into_iter().for_each(|set| sets.push(set));
        }
        sets.order_by(|&set| set);
        for matched in sets.chunk_by(|set, next| set == next) {
            let set = &content.gear_sets[matched[0]];
            for (needed, ability) in [(2, set.two_pieces), (4, set.four_pieces)] {
                if matched.len() >= needed {
                    effect_sets.push(EffectSetId::Ability(ability, 1));
                }
            }
        }
        effect_sets
    }

    /// A rough measure: two points for each star and for each bonus, and one for each piece of the fullest set.
    fn worth(&self, content: &Content) -> i32 {
        let bonuses = self.effect_sets(content).len() - self.pieces().count();
        2 * (self.pieces().map(|piece| content.items[piece].grade).sum::<i32>() + bonuses as i32)
            + self.matched(content)
    }

    /// The best outfit that these pieces and the spares make; this one, if none is better.
    #[must_use]
    pub fn best_with(&self, content: &Content, spares: &Stock) -> Self {
        let favouring = |set: Option<Id<GearSet>>| {
            Self(ItemKind::GEAR_SLOTS.map(|kind| {
                let pieces = spares
                    .iter()
                    .map(|(piece, _)| piece)
                    .chain(self.pieces())
                    .filter(|&piece| content.items[piece].kind == kind);
                pieces
                    .max_by_key(|&piece| (set.is_some() && content.items[piece].set == set, content.items[piece].grade))
            }))
        };
        let outfits = content.gear_sets.ids().map(Some).chain([None]).map(favouring).chain([*self]);
        outfits.max_by_key(|outfit| outfit.worth(content)).unwrap_or(*self)
    }

    /// Goods, and equipment that another piece of the same set and slot makes needless.
    pub fn surplus(&self, content: &Content, spares: &Stock) -> Stock {
        let mut surplus = Stock::default();
        for (id, count) in spares.iter() {
            let item = &content.items[id];
            let grade_of_like = |other: Id<Item>| {
                Some(&content.items[other])
                    .filter(|other| (other.kind, other.set) == (item.kind, item.set))
                    .map(|other| other.grade)
            };
            let outdone = self.pieces().filter_map(grade_of_like).any(|grade| grade >= item.grade)
                || spares.iter().filter_map(|(other, _)| grade_of_like(other)).any(|grade| grade > item.grade);
            match item.kind {
                ItemKind::Goods => surplus.add(id, count),
                kind if kind.gear_slot().is_some() => surplus.add(id, count - i32::from(!outdone)),
                _ => {}
            }
        }
        surplus
    }
}
