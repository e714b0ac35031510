//! The backpack: a grid of shapes that strengthen their neighbours.

use super::footprint::{Footprint, beside, bit};
use crate::content::{Content, EffectSetId, Id, Item, MAX_BACKPACK_SIDE, MAX_LEVEL, Order, Perks, UpgradeKind};
use crate::rules::Point;
use crate::rules::digest::{Digest, Record};

/// Where an item came from, which decides what becomes of it when an expedition ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Provenance {
    Home,
    /// A summoned copy. It vanishes.
    Copy,
    /// Found on this expedition, and lost with the stash.
    Harvest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed {
    pub item: Id<Item>,
    /// The top left corner of its outline.
    pub at: Point,
    pub turn: u8,
    pub provenance: Provenance,
}

/// Whether `item` strengthens the family of `other`.
pub(super) fn favours(content: &Content, item: Id<Item>, other: Id<Item>) -> bool {
    content.items[other].family.is_some_and(|family| content.items[item].boosts.contains(&family))
}

impl Packed {
    pub fn cells(&self, content: &Content) -> impl Iterator<Item = Point> + use<> {
        let at = self.at;
        let cells = content.items[self.item].shape.cells(self.turn).into_iter();
        cells.map(move |(x, y)| Point { x: at.x.saturating_add(x), y: at.y.saturating_add(y) })
    }

    fn footprint(&self, content: &Content) -> Footprint {
        Footprint::new(content.items[self.item].shape, self.turn)
    }

    /// Nothing, if it sticks out of the largest backpack.
    pub(super) fn covers(&self, content: &Content) -> u64 {
        self.footprint(content).laid(self.at, MAX_BACKPACK_SIDE, MAX_BACKPACK_SIDE).unwrap_or(0)
    }

    /// Whether this touches `other` along an edge and strengthens its family.
    pub fn boosts(&self, content: &Content, other: &Self) -> bool {
        favours(content, self.item, other.item)
            && self != other
            && beside(self.covers(content)) & other.covers(content) != 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backpack {
    level: u8,
    pub width: u8,
    pub height: u8,
    pub(super) packed: Vec<Packed>,
    /// The cells under each of them.
    pub(super) covers: Vec<u64>,
    /// Cells given over to the harvest.
    stowed: u64,
    /// Ooparts above level 1.
    enhanced: Vec<(Id<Item>, u8)>,
    /// What the contents bring to a battle. It is asked for far more often than it changes.
    effect_sets: Vec<EffectSetId>,
    perks: Perks,
}

impl Backpack {
    pub fn new(content: &Content, level: u8) -> Self {
        let mut backpack = Self {
            level,
            width: 0,
            height: 0,
            packed: Vec::new(),
            covers: Vec::new(),
            perks: Perks::default(),
            stowed: 0,
            enhanced: Vec::new(),
            effect_sets: Vec::new(),
        };
        backpack.resize(content, level);
        backpack
    }

    pub(in crate::rules) fn resize(&mut self, content: &Content, level: u8) {
        if let Some(size) = content.upgrade(UpgradeKind::Backpack, level) {
            (self.level, self.width, self.height) = (level, size.width as u8, size.height as u8);
        }
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn packed(&self) -> &[Packed] {
        &self.packed
    }

    pub fn effect_sets(&self) -> &[EffectSetId] {
        &self.effect_sets
    }

    pub(in crate::rules) fn perks(&self) -> &Perks {
        &self.perks
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let (width, height) = (self.width, self.height);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
    }

    pub fn contains(&self, cell: Point) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub fn is_stowed(&self, cell: Point) -> bool {
        self.contains(cell) && self.stowed & bit(cell) != 0
    }

    pub fn is_free(&self, cell: Point) -> bool {
        self.contains(cell) && self.taken(None) & bit(cell) == 0
    }

    pub fn stowed_cells(&self) -> i32 {
        self.stowed.count_ones() as i32
    }

    /// The index of the item that covers a cell.
    pub fn item_at(&self, content: &Content, cell: Point) -> Option<usize> {
        self.packed.iter().position(|packed| packed.cells(content).any(|covered| covered == cell))
    }

    /// Whether harvest lies on it.
    pub fn is_smothered(&self, content: &Content, packed: &Packed) -> bool {
        packed.covers(content) & self.stowed != 0
    }

    /// Whether an item can lie there, once the one at index `lifted` is out of the way.
    pub fn fits(&self, content: &Content, packed: &Packed, lifted: Option<usize>) -> bool {
        let cells = packed.footprint(content).laid(packed.at, self.width, self.height);
        packed.turn < content.items[packed.item].shape.turns()
            && cells.is_some_and(|cells| cells & self.taken(lifted) == 0)
    }

    /// The cells under harvest or under any item but the one at index `lifted`.
    pub(super) fn taken(&self, lifted: Option<usize>) -> u64 {
        let others = self.covers.iter().enumerate().filter(|&(index, _)| Some(index) != lifted);
        others.fold(self.stowed, |taken, (_, covered)| taken | covered)
    }

    pub fn enhancement(&self, item: Id<Item>) -> u8 {
        self.enhanced.iter().find(|&&(enhanced, _)| enhanced == item).map_or(1, |&(_, level)| level)
    }

    /// An oopart's enhancement, or for an artefact 1 and one more for each neighbour that boosts it.
    pub fn level_of(&self, content: &Content, packed: &Packed) -> u8 {
        self.level_on(content, packed, packed.covers(content))
    }

    fn level_on(&self, content: &Content, packed: &Packed, cells: u64) -> u8 {
        let around = beside(cells);
        let working =
            self.covers.iter().zip(&self.packed).filter(|&(cells, _)| cells & around != 0 && cells & self.stowed == 0);
        let boosts = working.filter(|&(_, other)| favours(content, other.item, packed.item) && other != packed).count();
        (self.enhancement(packed.item) + boosts as u8).min(MAX_LEVEL)
    }

    pub(super) fn refresh(&mut self, content: &Content) {
        self.packed.order_by(|packed| (packed.at, packed.item, packed.turn));
        self.covers.clear();
        self.covers.extend(self.packed.iter().map(|packed| packed.covers(content)));
        (self.effect_sets, self.perks) = (Vec::with_capacity(self.packed.len()), Perks::default());
        for (packed, &cells) in self.packed.iter().zip(&self.covers).filter(|&(_, cells)| cells & self.stowed == 0) {
            let effect_set = EffectSetId::Item(packed.item, self.level_on(content, packed, cells));
            self.effect_sets.push(effect_set);
            self.perks.add(content.effect_set(effect_set));
        }
    }

    pub(in crate::rules) fn put(&mut self, content: &Content, packed: Packed) {
        self.packed.push(packed);
        self.refresh(content);
    }

    pub(in crate::rules) fn take(&mut self, content: &Content, index: usize) -> Packed {
        let packed = self.packed.remove(index);
        self.refresh(content);
        packed
    }

    /// As it would be with the item at `index` taken out.
    #[must_use]
    pub fn without(&self, content: &Content, index: usize) -> Self {
        let mut lighter = self.clone();
        lighter.take(content, index);
        lighter
    }

    pub(in crate::rules) fn shift(&mut self, content: &Content, index: usize, moved: Packed) {
        self.packed[index] = moved;
        self.refresh(content);
    }

    /// With room for this many items.
    pub(super) fn emptied(&self, room: usize) -> Self {
        let (packed, covers, enhanced) = (Vec::with_capacity(room), Vec::with_capacity(room), self.enhanced.clone());
        Self { packed, covers, enhanced, effect_sets: Vec::new(), perks: Perks::default(), ..*self }
    }

    pub(in crate::rules) fn stow(&mut self, content: &Content, cell: Point) {
        self.stowed |= bit(cell);
        self.refresh(content);
    }

    pub(in crate::rules) fn enhance(&mut self, content: &Content, item: Id<Item>) {
        let level = self.enhancement(item) + 1;
        self.enhanced.retain(|&(enhanced, _)| enhanced != item);
        self.enhanced.push((item, level));
        self.refresh(content);
    }

    pub(in crate::rules) fn record(&self, content: &Content, digest: &mut Digest) {
        digest.record(Record::Packed, "", &[self.width.into(), self.height.into(), self.stowed as i64]);
        for Packed { item, at, turn, .. } in &self.packed {
            digest.record(Record::Packed, &content.items[*item].id, &[at.x.into(), at.y.into(), (*turn).into()]);
        }
    }
}
