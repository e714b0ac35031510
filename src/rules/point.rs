//! A tile of the world or of a raid's map, or a cell of the backpack.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
// So aligned, it is copied and compared as one number.
#[repr(align(2))]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    #[inline]
    pub fn distance_squared(self, other: Self) -> i32 {
        (i32::from(self.x) - i32::from(other.x)).pow(2) + (i32::from(self.y) - i32::from(other.y)).pow(2)
    }

    /// The tile's part of a random key.
    pub(super) fn key(self) -> u32 {
        u32::from(self.x) << 8 | u32::from(self.y)
    }
}
