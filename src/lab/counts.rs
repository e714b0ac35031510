//! Counts and histograms, which merge exactly.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Standard errors to each side of a 95% interval.
pub const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub hits: u64,
    pub of: u64,
}

impl Share {
    pub fn count(&mut self, hit: bool) {
        self.merge(Self { hits: hit.into(), of: 1 });
    }

    pub fn merge(&mut self, other: Self) {
        self.hits += other.hits;
        self.of += other.of;
    }

    pub fn rate(self) -> f64 {
        self.hits as f64 / self.of.max(1) as f64
    }
}

/// Wilson's 95% interval for a rate over `runs`.
pub fn interval(rate: f64, runs: u64) -> [f64; 2] {
    let pull = Z * Z / runs.max(1) as f64;
    let margin = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
    [-margin, margin].map(|margin| (rate + pull / 2.0 + margin) / (1.0 + pull)).map(|end| end.clamp(0.0, 1.0))
}

pub fn merge_maps<K: Ord, V: Default>(into: &mut BTreeMap<K, V>, from: BTreeMap<K, V>, merge: impl Fn(&mut V, V)) {
    for (key, value) in from {
        merge(into.entry(key).or_default(), value);
    }
}

pub fn mean_of(histogram: &BTreeMap<u32, u64>) -> Option<f64> {
    let sum = histogram.iter().map(|(&value, count)| u64::from(value) * count).sum();
    (!histogram.is_empty()).then(|| Share { hits: sum, of: histogram.values().sum() }.rate())
}

pub fn median(histogram: &BTreeMap<u32, u64>) -> u32 {
    let mut left = histogram.values().sum::<u64>() / 2;
    for (&value, &count) in histogram {
        if left < count {
            return value;
        }
        left -= count;
    }
    0
}
