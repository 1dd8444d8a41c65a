//! The value and policy network for `classic`. See docs/network.md.

mod accumulator;
mod doubt;
mod features;
mod file;
pub(super) mod judges;
pub(super) mod layout;
mod motive;
mod ranking;
mod simd;
#[cfg(test)]
pub(super) mod tests;

pub(super) use accumulator::Accumulator;
pub(super) use doubt::PolicyCost;
#[cfg(feature = "workshop")]
pub(super) use features::Features;
pub(super) use motive::MoveClass;
pub(super) use ranking::{MoveRanking, Policy};
pub(super) use simd::Simd;

use std::sync::{Arc, LazyLock};

use crate::engine::{Position, Seat, Variant};
use layout::{MAX_WALLS, ROWS, RowIndex, Symmetry};

static SHIPPED: &[u8] = include_bytes!("../../../assets/classic.net");

/// The two players, in the order of their rows.
pub(super) const SEATS: [Seat; 2] = [Seat::First, Seat::Second];
/// The weights in a row.
pub(super) const WIDTH: usize = 128;
/// The whole number that stands for a weight of 1.
pub(super) const WEIGHT_SCALE: i16 = 256;
/// The points of a score that add 1 to the log-odds of winning.
pub(super) const POINTS_PER_LOG_ODDS: i32 = 200;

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

impl Network {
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
