//! Keyed random streams. Each is ChaCha8 keyed by (seed, purpose, place, occurrence), so no draw can shift another.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// A seed as the rules see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedKey(pub u128);

/// The numbers are part of every link: add to them, never change them.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Options = 1,
    Leaders = 2,
    World = 3,
    Encounter = 4,
    Battle = 5,
    Offer = 6,
    RuinGraph = 7,
    Room = 8,
    Bot = 9,
    Scout = 10,
    Loot = 11,
    Omen = 12,
    Node = 13,
    Luck = 14,
    Events = 15,
    Submap = 16,
    Duel = 17,
    Raid = 18,
    Exit = 19,
    Sites = 20,
    Reroll = 21,
    Forecast = 22,
    Doors = 23,
    Prize = 24,
    Siege = 25,
}

impl SeedKey {
    pub fn stream(self, purpose: Purpose, place: u32, occurrence: u64) -> Stream {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&self.0.to_le_bytes());
        key[16..20].copy_from_slice(&(purpose as u32).to_le_bytes());
        key[20..24].copy_from_slice(&place.to_le_bytes());
        key[24..].copy_from_slice(&occurrence.to_le_bytes());
        Stream(ChaCha8Rng::from_seed(key))
    }
}

/// Draws are made from the raw stream here, because `rand`'s ranges and shuffles change between versions.
#[derive(Debug)]
pub struct Stream(ChaCha8Rng);

impl Clone for Stream {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Stream {
    /// Uniform in `0..bound`. A bound of 0 or 1 draws nothing.
    #[inline(never)]
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound <= 1 { 0 } else { self.roll(bound) }
    }

    #[inline(always)]
    fn roll(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            // Rejecting the few lowest remainders leaves every result equally likely.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    fn below_wide(&mut self, bound: u64) -> u64 {
        if let Ok(bound) = u32::try_from(bound) {
            return self.below(bound).into();
        }
        let mask = u64::MAX >> bound.leading_zeros();
        loop {
            let draw = self.0.next_u64() & mask;
            if draw < bound {
                return draw;
            }
        }
    }

    /// Uniform in `min..=max`.
    pub fn between(&mut self, min: i32, max: i32) -> i32 {
        min + self.below((max - min + 1).max(0) as u32) as i32
    }

    /// A certain or impossible chance draws nothing.
    #[inline]
    pub fn chance(&mut self, percent: i32) -> bool {
        percent >= 100 || percent > 0 && self.percentile() < percent as u32
    }

    #[inline(never)]
    fn percentile(&mut self) -> u32 {
        self.roll(100)
    }

    /// A seed for something that has streams of its own.
    pub fn seed(&mut self) -> SeedKey {
        SeedKey(u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64()))
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// Rolls within the total weight and walks the cumulative weights. `None` if they are all zero.
    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, u64)> + Clone) -> Option<T> {
        let mut roll = self.below_wide(items.clone().map(|(_, weight)| weight).sum());
        for (item, weight) in items {
            if roll < weight {
                return Some(item);
            }
            roll -= weight;
        }
        None
    }

    /// The place that `weighted` would pick, for a caller that knows the total already.
    pub(super) fn share(&mut self, total: u64, weights: &[u64]) -> Option<usize> {
        let (roll, mut passed) = (self.below_wide(total), 0);
        weights.iter().position(|weight| {
            passed += weight;
            roll < passed
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
