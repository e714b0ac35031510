//! The two mirrored 3×3 grids. Slots 1–3 are the front row, and a lane runs from front to back.

use crate::content::GridRow;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Squad,
    Enemy,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Squad { Self::Enemy } else { Self::Squad }
    }

    pub fn cells(self) -> Cells {
        self.place(0o777)
    }

    /// Moves a nine-bit pattern of slots onto this side.
    fn place(self, slots: u32) -> Cells {
        Cells(slots << (9 * self as u32))
    }
}

/// One of the eighteen cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u8);

impl Spot {
    pub const COUNT: usize = 18;

    /// `slot` is 1 to 9.
    pub fn new(side: Side, slot: u8) -> Self {
        Self(side as u8 * 9 + slot - 1)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn side(self) -> Side {
        if self.0 < 9 { Side::Squad } else { Side::Enemy }
    }

    pub fn slot(self) -> u8 {
        self.0 % 9 + 1
    }

    pub fn lane(self) -> u8 {
        self.0 % 3
    }

    /// 0 at the front.
    pub fn depth(self) -> u8 {
        self.0 % 9 / 3
    }

    pub fn row(self) -> GridRow {
        [GridRow::Front, GridRow::Middle, GridRow::Back][usize::from(self.depth())]
    }

    pub fn cell(self) -> Cells {
        Cells(1 << self.0)
    }

    pub fn lane_cells(self) -> Cells {
        self.side().place(0o111 << self.lane())
    }

    pub fn row_cells(self) -> Cells {
        self.side().place(0o007 << (3 * self.depth()))
    }

    pub fn behind(self) -> Cells {
        self.lane_cells().after(self)
    }

    pub fn neighbours(self) -> Cells {
        let cell = self.cell().0;
        Cells(cell << 1 | cell >> 1) & self.row_cells() | Cells(cell << 3 | cell >> 3) & self.lane_cells()
    }

    pub fn distance(self, other: Self) -> u8 {
        self.lane().abs_diff(other.lane()) + self.depth().abs_diff(other.depth())
    }

    /// The frontmost of one side's `foes` in this lane, else in the nearest lane. With `from_back`, the rearmost.
    pub fn facing(self, foes: Cells, from_back: bool) -> Option<Self> {
        const LANE: u32 = 0o111_111;
        let (own, next) = (foes.0 & LANE << self.lane(), foes.0 & LANE << 1);
        // From the middle lane both others are as near, and there `next` is `own`.
        let nearest = select_unpredictable(own != 0, own, select_unpredictable(next != 0, next, foes.0));
        let first_row = if from_back { nearest.checked_ilog2()? / 3 * 3 } else { 0 };
        Cells(nearest & u32::MAX << first_row).next()
    }
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut spot = serializer.serialize_struct("Spot", 2)?;
        spot.serialize_field("side", &self.side())?;
        spot.serialize_field("slot", &self.slot())?;
        spot.end()
    }
}

/// A set of cells, iterated in slot order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u32);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn has(self, spot: Spot) -> bool {
        self.0 & spot.cell().0 != 0
    }

    pub fn without(self, spot: Spot) -> Self {
        Self(self.0 & !spot.cell().0)
    }

    /// Those that come later than `spot`.
    pub(super) fn after(self, spot: Spot) -> Self {
        Self(self.0 & u32::MAX << spot.0 << 1)
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }
}

impl Iterator for Cells {
    type Item = Spot;
    fn next(&mut self) -> Option<Spot> {
        let spot = (self.0 != 0).then(|| Spot(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(spot)
    }
}

impl FromIterator<Spot> for Cells {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().fold(Self::NONE, |cells, spot| cells | spot.cell())
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
