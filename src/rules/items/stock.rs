use crate::content::{Content, Id, Item};
use crate::rules::digest::{Digest, Record};

/// Items by count: a warehouse, or the Harvest Stash.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stock(Vec<(Id<Item>, i32)>);

impl Stock {
    /// In order of id.
    pub fn iter(&self) -> impl Iterator<Item = (Id<Item>, i32)> + Clone {
        self.0.iter().copied()
    }

    pub fn count(&self, item: Id<Item>) -> i32 {
        self.iter().find(|&(held, _)| held == item).map_or(0, |(_, count)| count)
    }

    pub fn total(&self) -> i32 {
        self.iter().map(|(_, count)| count).sum()
    }

    /// What the shop would pay for it all.
    pub fn value(&self, content: &Content) -> i64 {
        self.iter().map(|(item, count)| i64::from(content.sale_price(item)) * i64::from(count)).sum()
    }

    /// A negative count takes away.
    pub fn add(&mut self, item: Id<Item>, count: i32) {
        match self.0.binary_search_by_key(&item, |&(held, _)| held) {
            Ok(at) if self.0[at].1 + count > 0 => self.0[at].1 += count,
            Ok(at) => drop(self.0.remove(at)),
            Err(at) if count > 0 => self.0.insert(at, (item, count)),
            Err(_) => {}
        }
    }

    /// How many `stacks` there are.
    pub(in crate::rules) fn stack_count(&self, content: &Content) -> i32 {
        self.iter().map(|(item, count)| 1 + (count - 1) / content.items[item].stack).sum()
    }

    /// The contents as they fill the stash's slots.
    pub fn stacks<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Id<Item>, i32)> + 'a {
        self.iter().flat_map(|(item, count)| {
            let size = content.items[item].stack;
            (0..count).step_by(size as usize).map(move |before| (item, size.min(count - before)))
        })
    }

    /// The item whose smallest stack is worth least.
    pub fn cheapest(&self, content: &Content) -> Option<Id<Item>> {
        self.stacks(content).min_by_key(|&(item, count)| content.items[item].price * count).map(|(item, _)| item)
    }

    pub(in crate::rules) fn record(&self, content: &Content, digest: &mut Digest) {
        self.iter().for_each(|(item, count)| digest.record(Record::Item, &content.items[item].id, &[count.into()]));
    }
}

impl Extend<(Id<Item>, i32)> for Stock {
    fn extend<I: IntoIterator<Item = (Id<Item>, i32)>>(&mut self, items: I) {
        items.into_iter().for_each(|(item, count)| self.add(item, count));
    }
}

impl FromIterator<Id<Item>> for Stock {
    fn from_iter<I: IntoIterator<Item = Id<Item>>>(items: I) -> Self {
        let mut stock = Self::default();
        stock.extend(items.into_iter().map(|item| (item, 1)));
        stock
    }
}
