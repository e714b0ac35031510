//! Sets of backpack cells as bits, a byte for each row.

use crate::content::{Choice, MAX_BACKPACK_SIDE, Shape};
use crate::rules::Point;
use std::sync::LazyLock;

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << (MAX_BACKPACK_SIDE - 1);

pub(super) fn bit(cell: Point) -> u64 {
    1 << (cell.y * MAX_BACKPACK_SIDE + cell.x)
}

/// The numbers of the bits, row by row.
pub(super) fn places(mut cells: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(place)
    })
}

/// Every cell of a grid of this size.
pub(super) fn grid(width: u8, height: u8) -> u64 {
    (LEFT_COLUMN * ((1 << width) - 1)) & !u64::MAX.unbounded_shl(u32::from(height * MAX_BACKPACK_SIDE))
}

/// The cells that share an edge with any of `cells`.
pub(super) fn beside(cells: u64) -> u64 {
    (cells & !LEFT_COLUMN) >> 1 | (cells & !RIGHT_COLUMN) << 1 | cells >> MAX_BACKPACK_SIDE | cells << MAX_BACKPACK_SIDE
}

/// A shape at one turn, laid in the top left corner.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    cells: u64,
    width: u8,
    height: u8,
}

impl Footprint {
    pub fn new(shape: Shape, turn: u8) -> Self {
        static ALL: LazyLock<Vec<[Footprint; 4]>> = LazyLock::new(|| {
            Shape::ALL.iter().map(|&shape| [0, 1, 2, 3].map(|turn| Footprint::trace(shape, turn))).collect()
        });
        ALL[shape as usize][usize::from(turn % 4)]
    }

    fn trace(shape: Shape, turn: u8) -> Self {
        shape.cells(turn).into_iter().fold(Self { cells: 0, width: 0, height: 0 }, |so_far, (x, y)| Self {
            cells: so_far.cells | bit(Point { x, y }),
            width: so_far.width.max(x + 1),
            height: so_far.height.max(y + 1),
        })
    }

    pub fn size(self) -> u32 {
        self.cells.count_ones()
    }

    /// The cells at which its corner can be, for all of it to lie on `free` ones.
    pub fn corners_within(self, free: u64) -> u64 {
        let unwrapped = grid(MAX_BACKPACK_SIDE + 1 - self.width, MAX_BACKPACK_SIDE);
        places(self.cells).fold(unwrapped, |corners, place| corners & free >> place)
    }

    pub fn moved_to(self, place: u32) -> u64 {
        self.cells << place
    }

    /// The cells covered with its corner at `at`, if it then lies within a grid of this size.
    pub fn laid(self, at: Point, width: u8, height: u8) -> Option<u64> {
        let inside = at.x.saturating_add(self.width) <= width && at.y.saturating_add(self.height) <= height;
        inside.then(|| self.cells << (at.y * MAX_BACKPACK_SIDE + at.x))
    }
}
