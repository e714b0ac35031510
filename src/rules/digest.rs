//! A running hash of what happened in a run.

use arrayvec::ArrayVec;
use siphasher::sip::SipHasher13;
use std::hash::Hasher;

/// The numbers are part of every link: add to them, never change them.
#[derive(Clone, Copy)]
pub enum Record {
    Leader = 1,
    Tile = 2,
    Room = 3,
    Battle = 4,
    Pick = 5,
    Loot = 6,
    Awakening = 7,
    Lever = 8,
    Ending = 9,
    Position = 10,
    Resources = 11,
    Hero = 12,
    Seed = 13,
    Enemy = 14,
    Item = 15,
    Packed = 16,
    Outpost = 17,
    Outing = 18,
}

#[derive(Clone, Debug, Default)]
pub struct Digest {
    hasher: SipHasher13,
    /// Bytes not hashed yet. One long write costs far less than many short ones.
    pending: ArrayVec<u8, 256>,
    /// For a game that nobody will ask for its digest.
    pub is_off: bool,
}

impl Digest {
    #[inline]
    pub fn record(&mut self, record: Record, id: &str, numbers: &[i64]) {
        if !self.is_off {
            self.take_in(record, id, numbers);
        }
    }

    fn take_in(&mut self, record: Record, id: &str, numbers: &[i64]) {
        self.write(&[record as u8, id.len() as u8, numbers.len() as u8]);
        self.write(id.as_bytes());
        for number in numbers {
            self.write(&number.to_le_bytes());
        }
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        if self.pending.try_extend_from_slice(bytes).is_err() {
            self.hasher.write(&self.pending);
            self.hasher.write(bytes);
            self.pending.clear();
        }
    }

    pub fn finish(&self) -> u64 {
        let mut hasher = self.hasher;
        hasher.write(&self.pending);
        hasher.finish()
    }
}
