//! The network that judges `classic` positions and suggests moves. See docs/network.md.

mod doubt;
mod file;
mod inputs;
pub(super) mod judges;
pub(super) mod layout;
mod motive;
mod ranking;
#[cfg(test)]
pub(super) mod tests;
mod vector;
mod view;

pub(super) use doubt::Doubt;
#[cfg(feature = "workshop")]
pub(super) use inputs::Inputs;
pub(super) use motive::Motive;
pub(super) use ranking::{Question, Ranking};
pub(super) use vector::Vectors;
pub(super) use view::View;

use std::sync::{Arc, LazyLock};

use crate::engine::{Position, Seat, Variant};
use layout::{MOST_WALLS, ROWS, Row, Symmetry};

static SHIPPED: &[u8] = include_bytes!("../../../assets/classic.net");

/// The two players, in the order of their rows.
pub(super) const SEATS: [Seat; 2] = [Seat::First, Seat::Second];
/// The weights in a row.
pub(super) const WIDTH: usize = 128;
/// The whole number that stands for a weight of 1.
pub(super) const ONE: i16 = 256;
/// The points of a score that add 1 to the log-odds of winning.
pub(super) const POINTS_PER_LOG_ODDS: i32 = 200;

/// Aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Lanes(pub [i16; WIDTH]);

#[derive(Clone)]
pub(super) struct Network {
    rows: Box<[Lanes; ROWS]>,
    turning: Symmetry,
    vectors: Vectors,
}

impl Network {
    /// The one in `assets`. A test makes sure that it reads: it may not while the layout is being
    /// changed, and the trainer must build then too.
    pub fn shipped() -> Option<Arc<Self>> {
        static NETWORK: LazyLock<Option<Arc<Network>>> =
            LazyLock::new(|| Network::read(SHIPPED).ok().map(Arc::new));
        NETWORK.clone()
    }

    pub fn using(&self, vectors: Vectors) -> Self {
        Self {
            vectors,
            ..self.clone()
        }
    }

    /// Whether a position is of `classic`, with no more walls than usual.
    pub fn knows(position: &Position) -> bool {
        let in_hand = SEATS.map(|seat| usize::from(position.walls_left(seat)));
        position.variant() == Variant::Classic
            && in_hand.iter().all(|&walls| walls <= MOST_WALLS.into())
            && in_hand.iter().sum::<usize>() + position.walls().count()
                <= 2 * usize::from(MOST_WALLS)
    }

    #[cfg(feature = "workshop")]
    pub fn rows(&self) -> &[Lanes] {
        self.rows.as_slice()
    }

    #[inline(always)]
    fn row(&self, row: Row) -> &Lanes {
        &self.rows[row.index()]
    }

    #[inline(always)]
    fn seen_by(&self, seat: Seat, row: Row) -> Row {
        if seat == Seat::First {
            row
        } else {
            self.turning.of(row)
        }
    }
}

pub(super) fn rival(seat: Seat) -> Seat {
    SEATS[usize::from(seat == Seat::First)]
}
