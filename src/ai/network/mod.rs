//! The value and policy networks, one for each variant. See docs/network.md.

mod accumulator;
mod features;
pub(super) mod layout;
mod move_class;
mod policy;
mod simd;
mod symmetry;
#[cfg(test)]
pub(super) mod tests;

use std::sync::{Arc, OnceLock};

pub(super) use accumulator::Accumulator;
#[cfg(feature = "workshop")]
pub(super) use accumulator::{hidden_units, points_for_lead, softmax};
#[cfg(feature = "workshop")]
pub(super) use features::Features;
pub(super) use move_class::{MoveClass, next_seat, seats};
pub(super) use policy::{MoveRanking, Policy, PolicyCost};
pub(super) use simd::Simd;
pub(super) use symmetry::Symmetry;

use crate::engine::{Position, Seat, Variant};
use layout::{ROWS, RowIndex};

/// The weights in a row.
pub(super) const WIDTH: usize = 128;
/// The whole number that stands for a weight of 1.
pub(super) const WEIGHT_SCALE: i16 = 256;
/// The points of a score that add 1 to the log-odds of winning.
pub(super) const POINTS_PER_LOG_ODDS: i32 = 200;
const ROW_BYTES: usize = size_of::<I16Vector>();

/// Aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct I16Vector(pub [i16; WIDTH]);

#[derive(Clone)]
pub(super) struct Network {
    variant: Variant,
    rows: Box<[I16Vector; ROWS]>,
    views: Vec<Symmetry>,
    simd: Simd,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network for {variant} has {expected} bytes, but this has {found}")]
pub(super) struct WrongSize {
    variant: Variant,
    expected: usize,
    found: usize,
}

impl Network {
    /// One that knows nothing but who leads.
    pub fn blank(variant: Variant) -> Self {
        let rows = vec![I16Vector([0; WIDTH]); ROWS].try_into();
        Self {
            variant,
            rows: rows.unwrap_or_else(|_| unreachable!("there are as many as were made")),
            views: Symmetry::views(variant),
            simd: Simd::detect(),
        }
    }

    /// Reads the weights of each row that the variant uses, in order, as little-endian `i16`.
    pub fn read(variant: Variant, bytes: &[u8]) -> Result<Self, WrongSize> {
        let used = RowIndex::used_in(variant);
        let expected = used.len() * ROW_BYTES;
        let found = bytes.len();
        if found != expected {
            return Err(WrongSize {
                variant,
                expected,
                found,
            });
        }
        let mut network = Self::blank(variant);
        for (row, bytes) in used.iter().zip(bytes.as_chunks::<ROW_BYTES>().0) {
            let weight = |lane: usize| i16::from_le_bytes([bytes[2 * lane], bytes[2 * lane + 1]]);
            network.rows[row.index()] = I16Vector(std::array::from_fn(weight));
        }
        Ok(network)
    }

    /// The one in `assets`, read on first use. A test makes sure that it reads: it may not while
    /// the layout is being changed, and the trainer must build then too.
    pub fn shipped(variant: Variant) -> Option<Arc<Self>> {
        static NETWORKS: [OnceLock<Option<Arc<Network>>>; Variant::ALL.len()] =
            [const { OnceLock::new() }; _];
        let read = || {
            Self::read(variant, shipped_bytes(variant))
                .ok()
                .map(Arc::new)
        };
        NETWORKS[variant as usize].get_or_init(read).clone()
    }

    pub fn with_simd(&self, simd: Simd) -> Self {
        Self {
            simd,
            ..self.clone()
        }
    }

    /// Whether a network judges a position. Between two pawns, it must be of a game for two, with
    /// no more walls than usual.
    pub fn supports(position: &Position) -> bool {
        let variant = position.variant();
        if variant.seats().len() > 2 {
            return position.pawns().count() > 2;
        }
        let usual = usize::from(variant.walls_each());
        let in_hand = seats::<2>().map(|seat| usize::from(position.walls_left(seat)));
        in_hand.iter().all(|&walls| walls <= usual)
            && in_hand.iter().sum::<usize>() + position.walls().count() <= 2 * usual
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    #[cfg(feature = "workshop")]
    pub fn rows(&self) -> &[I16Vector] {
        self.rows.as_slice()
    }

    /// A row as `seat` sees it.
    #[inline(always)]
    fn row_for(&self, seat: Seat, row: RowIndex) -> &I16Vector {
        match seat {
            Seat::First => self.row(row),
            _ => self.row(self.views[seat.index()].of(row)),
        }
    }

    #[inline(always)]
    fn row(&self, row: RowIndex) -> &I16Vector {
        &self.rows[row.index()]
    }
}

fn shipped_bytes(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::Classic => include_bytes!("../../../assets/networks/classic.net"),
        Variant::Four => include_bytes!("../../../assets/networks/four.net"),
        Variant::PinkoPallino => include_bytes!("../../../assets/networks/pinko-pallino.net"),
        Variant::Small => include_bytes!("../../../assets/networks/small.net"),
        Variant::Mini => include_bytes!("../../../assets/networks/mini.net"),
    }
}
