//! The value and policy network for `classic`. See docs/network.md.

mod accumulator;
mod features;
pub(super) mod layout;
mod move_class;
mod policy;
mod simd;
#[cfg(test)]
pub(super) mod tests;

pub(super) use accumulator::Accumulator;
#[cfg(feature = "workshop")]
pub(super) use accumulator::{hidden_units, points_for_lead};
#[cfg(feature = "workshop")]
pub(super) use features::Features;
pub(super) use move_class::MoveClass;
pub(super) use policy::{MoveRanking, Policy, PolicyCost};
pub(super) use simd::Simd;

use std::sync::{Arc, LazyLock};

use crate::engine::{Position, Seat, Variant};
use layout::{MAX_WALLS, ROWS, RowIndex, Symmetry};

/// The weights in a row.
pub(super) const WIDTH: usize = 128;
/// The whole number that stands for a weight of 1.
pub(super) const WEIGHT_SCALE: i16 = 256;
/// The points of a score that add 1 to the log-odds of winning.
pub(super) const POINTS_PER_LOG_ODDS: i32 = 200;
const ROW_BYTES: usize = size_of::<I16Vector>();

static SHIPPED: &[u8] = include_bytes!("../../../assets/classic.net");

/// The two players, in the order of their rows.
pub(super) const SEATS: [Seat; 2] = [Seat::First, Seat::Second];

/// Aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct I16Vector(pub [i16; WIDTH]);

#[derive(Clone)]
pub(super) struct Network {
    rows: Box<[I16Vector; ROWS]>,
    flip: Symmetry,
    simd: Simd,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network has {expected} bytes, but this has {0}", expected = ROWS * ROW_BYTES)]
pub(super) struct WrongSize(usize);

impl Network {
    /// Reads every row's weights in order, each a little-endian `i16`.
    pub fn read(bytes: &[u8]) -> Result<Self, WrongSize> {
        let (rows, rest) = bytes.as_chunks::<ROW_BYTES>();
        let lanes = |row: &[u8; ROW_BYTES]| {
            let weight = |lane: usize| i16::from_le_bytes([row[2 * lane], row[2 * lane + 1]]);
            I16Vector(std::array::from_fn::<_, WIDTH, _>(weight))
        };
        let rows: Vec<I16Vector> = rows.iter().map(lanes).collect();
        match rows.try_into() {
            Ok(rows) if rest.is_empty() => Ok(Self {
                rows,
                flip: Symmetry::flip(),
                simd: Simd::detect(),
            }),
            _ => Err(WrongSize(bytes.len())),
        }
    }

    /// The one in `assets`. A test makes sure that it reads: it may not while the layout is being
    /// changed, and the trainer must build then too.
    pub fn shipped() -> Option<Arc<Self>> {
        static NETWORK: LazyLock<Option<Arc<Network>>> =
            LazyLock::new(|| Network::read(SHIPPED).ok().map(Arc::new));
        NETWORK.clone()
    }

    pub fn with_simd(&self, simd: Simd) -> Self {
        Self {
            simd,
            ..self.clone()
        }
    }

    /// Whether a position is of `classic`, with no more walls than usual.
    pub fn supports(position: &Position) -> bool {
        let in_hand = SEATS.map(|seat| usize::from(position.walls_left(seat)));
        position.variant() == Variant::Classic
            && in_hand.iter().all(|&walls| walls <= MAX_WALLS.into())
            && in_hand.iter().sum::<usize>() + position.walls().count()
                <= 2 * usize::from(MAX_WALLS)
    }

    #[cfg(feature = "workshop")]
    pub fn rows(&self) -> &[I16Vector] {
        self.rows.as_slice()
    }

    #[inline(always)]
    fn row(&self, row: RowIndex) -> &I16Vector {
        &self.rows[row.index()]
    }

    #[inline(always)]
    fn orient(&self, seat: Seat, row: RowIndex) -> RowIndex {
        if seat == Seat::First {
            row
        } else {
            self.flip.of(row)
        }
    }
}

pub(super) fn rival(seat: Seat) -> Seat {
    SEATS[usize::from(seat == Seat::First)]
}
