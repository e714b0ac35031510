//! Packs a backpack for the player who would rather not.

use super::backpack::favours;
use super::footprint::{Footprint, beside, grid, places};
use super::{Backpack, Packed, Provenance};
use crate::content::{Content, Id, Item, ItemKind, MAX_BACKPACK_SIDE, Order};
use crate::rules::Point;
use arrayvec::ArrayVec;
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
        let (shape, free) = (content.items[item].shape, grid(self.width, self.height) & !self.taken(None));
        if free == 0 {
            return None;
        }
        let (mut ways, mut corners) = (ArrayVec::<_, 4>::new(), 0);
        for footprint in (0..shape.turns()).map(|turn| Footprint::new(shape, turn)) {
            ways.push((footprint, footprint.corners_within(free)));
            corners |= ways[ways.len() - 1].1;
        }
        if corners == 0 {
            return None;
        }
        // For each boost to be had, the cells that earn it.
        let (mut boosts, neighbours) = (ArrayVec::<u64, { 2 * u64::BITS as usize }>::new(), beside(free));
        for (old, &cells) in self.packed().iter().zip(&self.covers).filter(|&(_, cells)| cells & neighbours != 0) {
            for _ in 0..u8::from(favours(content, old.item, item)) + u8::from(favours(content, item, old.item)) {
                boosts.push(beside(cells));
            }
        }
        let mut best: Option<(usize, u32, u8)> = None;
        for place in places(corners) {
            for (turn, (footprint, _)) in (0..).zip(&ways).filter(|(_, (_, corners))| corners >> place & 1 == 1) {
                let earned = boosts.iter().filter(|&&boost| boost & footprint.moved_to(place) != 0).count();
                if best.is_none_or(|(most, ..)| earned > most) {
                    best = Some((earned, place, turn));
                }
            }
            if best.is_some_and(|(most, ..)| most == boosts.len()) {
                break;
            }
        }
        let (_, place, turn) = best?;
        let at = Point { x: place as u8 % MAX_BACKPACK_SIDE, y: place as u8 / MAX_BACKPACK_SIDE };
        Some(Packed { item, at, turn, provenance })
    }

    /// Repacks from its own contents and `spares`: ooparts first, then by grade, one of each before any second.
    /// The result depends only on what there is, so tidying twice changes nothing.
    pub fn tidied(&self, content: &Content, spares: impl Iterator<Item = (Id<Item>, Provenance)>) -> Self {
        let mut pool = Vec::with_capacity(32);
        self.packed()
            .iter()
            .map(|packed| (packed.item, packed.provenance))
            .chain(spares)
            .for_each(|spare| pool.push(spare));
        pool.order_by(|&item| item);
        let urgency = |(index, &(id, _)): (usize, &(Id<Item>, Provenance))| {
            let (item, repeats) = (&content.items[id], index > 0 && pool[index - 1].0 == id);
            (
                (
                    repeats,
                    item.kind != ItemKind::Oopart,
                    Reverse(item.grade),
                    Reverse(Footprint::new(item.shape, 0).size()),
                ),
                index,
            )
        };
        let mut order: Vec<_> = pool.iter().enumerate().map(urgency).collect();
        order.order_by(|&(urgency, _)| urgency);
        let mut tidy = self.emptied(pool.len());
        for (item, provenance) in order.into_iter().map(|(_, index)| pool[index]) {
            if let Some(place) = tidy.best_place(content, item, provenance) {
                tidy.covers.push(place.covers(content));
                tidy.packed.push(place);
            }
        }
        tidy.refresh(content);
        tidy
    }
}
