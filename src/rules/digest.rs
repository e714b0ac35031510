//! A running hash of what happened in a run.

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
pub struct Digest(SipHasher13);

impl Digest {
    pub fn record(&mut self, record: Record, id: &str, numbers: &[i64]) {
        self.0.write(&[record as u8, id.len() as u8, numbers.len() as u8]);
        self.0.write(id.as_bytes());
        for number in numbers {
            self.0.write(&number.to_le_bytes());
        }
    }

    pub fn finish(&self) -> u64 {
        self.0.finish()
    }
}
