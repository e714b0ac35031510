//! A stable sort that is compiled once. The standard one adds about 7 KB to the page for each place that calls it.

use std::cmp::Ordering;

/// Up to this many items are sorted in place, with no allocation.
const FEW: usize = 20;

pub trait Order<T> {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() <= FEW {
            for next in 1..self.len() {
                let mut at = next;
                while at > 0 && key(&self[at]) < key(&self[at - 1]) {
                    self.swap(at, at - 1);
                    at -= 1;
                }
            }
        } else {
            swaps(self.len(), &|a, b| key(&self[a]).cmp(&key(&self[b])))
                .into_iter()
                .enumerate()
                .for_each(|(to, from)| self.swap(to, from));
        }
    }
}

/// For each place in turn, where its item is by then.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}
