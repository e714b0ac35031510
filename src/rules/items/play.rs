//! Packing and unpacking, at the academy or on an outing.

use super::{Backpack, Packed, Provenance};
use crate::content::{Content, Id, Item};
use crate::rules::digest::Record;
use crate::rules::event::{Event, EventSink};
use crate::rules::state::{Place, Prompt, State, Turn};

/// More copies of one item than this could never be packed to any purpose.
const MAX_COPIES: i32 = 8;

impl State {
    /// The gear at hand that is not packed: the warehouse's at the academy, and otherwise what the squad carries.
    pub(in crate::rules) fn spares<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = (Id<Item>, Provenance)> + 'a {
        let (stock, provenance) = match (&self.place, &self.campaign) {
            (Place::Academy, Some(campaign)) => (campaign.warehouse(), Provenance::Home),
            _ => (&self.stash, Provenance::Harvest),
        };
        let gear = stock.iter().filter(|&(item, _)| content.items[item].is_gear());
        let stocked = gear.flat_map(move |(item, count)| (0..count.min(MAX_COPIES)).map(move |_| (item, provenance)));
        self.set_aside.iter().copied().chain(stocked)
    }

    /// Counts a spare in, or with -1 out, wherever it is kept.
    fn keep_spare(&mut self, item: Id<Item>, provenance: Provenance, count: i32) {
        match (&self.place, &mut self.campaign, provenance) {
            (Place::Academy, Some(campaign), _) => campaign.warehouse.add(item, count),
            (_, _, Provenance::Harvest) => self.stash.add(item, count),
            _ if count > 0 => self.set_aside.push((item, provenance)),
            _ => drop(
                self.set_aside
                    .iter()
                    .position(|&spare| spare == (item, provenance))
                    .map(|at| self.set_aside.remove(at)),
            ),
        }
    }

    pub(in crate::rules) fn pack(&mut self, content: &Content, packed: Packed) {
        self.keep_spare(packed.item, packed.provenance, -1);
        self.backpack.put(content, packed);
    }

    pub(in crate::rules) fn unpack(&mut self, content: &Content, index: usize) {
        let Packed { item, provenance, .. } = self.backpack.take(content, index);
        self.keep_spare(item, provenance, 1);
    }

    /// Drops the item's smallest stack.
    pub(in crate::rules) fn discard(&mut self, content: &Content, item: Id<Item>) {
        let smallest = self.stash.stacks(content).filter(|&(stacked, _)| stacked == item).last();
        self.stash.add(item, -smallest.map_or(0, |(_, count)| count));
    }

    pub(in crate::rules) fn repack(&mut self, backpack: Backpack) {
        let old = std::mem::replace(&mut self.backpack, backpack);
        old.packed().iter().for_each(|packed| self.keep_spare(packed.item, packed.provenance, 1));
        for packed in self.backpack.packed().to_vec() {
            self.keep_spare(packed.item, packed.provenance, -1);
        }
    }
}

impl<S: EventSink> Turn<'_, S> {
    /// Puts a find in the stash. If that overflows, `settle` asks what gives way.
    pub(in crate::rules) fn gather(&mut self, item: Id<Item>, count: i32) {
        if count > 0 {
            let name = self.content.items[item].id;
            self.state.stash.add(item, count);
            self.state.digest.record(Record::Loot, &name, &[count.into()]);
            self.events.event(|| Event::Loot { item: name, count });
        }
    }

    /// Changes the backpack or the stash. A summon circle stays open meanwhile.
    pub(in crate::rules) fn rearrange(&mut self, change: impl FnOnce(&mut State)) {
        change(self.state);
        if matches!(self.state.prompt, Prompt::Summon(_)) { self.refresh() } else { self.settle() }
    }
}
