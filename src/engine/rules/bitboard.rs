use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::square::STRIDE;
use crate::engine::Square;

/// A set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(u128);

impl Bitboard {
    pub const EMPTY: Self = Self(0);

    /// The squares of the first `files` files and `ranks` ranks.
    pub const fn rectangle(files: u8, ranks: u8) -> Self {
        let mut bits = 0;
        let mut rank = 0;
        while rank < ranks {
            bits |= ((1 << files) - 1) << (rank * STRIDE);
            rank += 1;
        }
        Self(bits)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn bits(self) -> u128 {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn contains(self, square: Square) -> bool {
        self.intersects(square.into())
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn up(self) -> Self {
        Self(self.0 << STRIDE)
    }

    pub const fn down(self) -> Self {
        Self(self.0 >> STRIDE)
    }

    /// Wraps from the last file to the next rank, so callers mask.
    pub const fn right(self) -> Self {
        Self(self.0 << 1)
    }

    /// Wraps from the first file to the rank below, so callers mask.
    pub const fn left(self) -> Self {
        Self(self.0 >> 1)
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self.0)
    }
}

/// A bitboard's squares, by rank and then file.
pub(crate) struct Squares(u128);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::from_index(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(square)
    }
}
