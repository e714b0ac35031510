//! Packs a backpack for the player who would rather not.

use super::{Backpack, Packed, Provenance};
use crate::content::{Content, Id, Item, ItemKind};
use std::cmp::Reverse;

impl Backpack {
    /// Every way that an item could be laid down, whether or not it fits.
    pub fn placements(
        &self,
        content: &Content,
        item: Id<Item>,
        provenance: Provenance,
    ) -> impl Iterator<Item = Packed> + use<> {
        let turns = content.items[item].shape.turns();
        self.cells().flat_map(move |at| (0..turns).map(move |turn| Packed { item, at, turn, provenance }))
    }

    /// The free place where an item gives and gets the most boosts; of those, the first.
    pub fn best_place(&self, content: &Content, item: Id<Item>, provenance: Provenance) -> Option<Packed> {
        let boosts = |new: &Packed| -> usize {
            self.packed()
                .iter()
                .map(|old| usize::from(old.boosts(content, new)) + usize::from(new.boosts(content, old)))
                .sum()
        };
        self.placements(content, item, provenance)
            .filter(|new| self.fits(content, new, None))
            .min_by_key(|new| Reverse(boosts(new)))
    }

    /// Repacks from its own contents and `spares`: ooparts first, then by grade, one of each before any second.
    /// The result depends only on what there is, so tidying twice changes nothing.
    pub fn tidied(&self, content: &Content, spares: impl Iterator<Item = (Id<Item>, Provenance)>) -> Self {
        let mut pool: Vec<(Id<Item>, Provenance)> =
            self.packed().iter().map(|packed| (packed.item, packed.provenance)).chain(spares).collect();
        pool.sort_unstable();
        let repeats = |index: usize| index > 0 && pool[index - 1].0 == pool[index].0;
        let mut order: Vec<usize> = (0..pool.len()).collect();
        order.sort_by_key(|&index| {
            let item = &content.items[pool[index].0];
            (repeats(index), item.kind != ItemKind::Oopart, Reverse(item.grade), Reverse(item.shape.cells(0).len()))
        });
        let mut tidy = self.emptied();
        for (item, provenance) in order.into_iter().map(|index| pool[index]) {
            if let Some(packed) = tidy.best_place(content, item, provenance) {
                tidy.put(content, packed);
            }
        }
        tidy
    }
}
