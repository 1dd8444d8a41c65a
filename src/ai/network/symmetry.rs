//! The ways to look at a board that leave its game the same. They let all seats share their rows.

use super::layout::{MAX_DISTANCE, MAX_LEAD};
use super::{ROWS, RowIndex};
use crate::engine::{Move, Orientation, Seat, Square, Variant, Wall};

/// Files and ranks from the middle of the board, in half squares.
type Offset = (i8, i8);

/// Each row's counterpart.
#[derive(Clone)]
pub(in crate::ai) struct Symmetry([RowIndex; ROWS]);

impl Symmetry {
    /// For each seat by its index, the view in which it is the first player. The second of two
    /// flips the board, and each of four turns it.
    pub fn views(variant: Variant) -> Vec<Self> {
        let view = |&viewer: &Seat| match variant.seats() {
            [_, _] if viewer == Seat::Second => Self::new(variant, viewer, |(x, y)| (x, -y)),
            _ => Self::new(variant, viewer, |at| variant.perspective(viewer).turn(at)),
        };
        variant.seats().iter().map(view).collect()
    }

    /// Left for right. Among four that would reverse the order of play, so there it does nothing.
    #[cfg(feature = "workshop")]
    pub fn mirror(variant: Variant) -> Self {
        let sign = if variant.seats().len() == 2 { -1 } else { 1 };
        Self::new(variant, Seat::First, |(x, y)| (sign * x, y))
    }

    #[inline(always)]
    pub fn of(&self, row: RowIndex) -> RowIndex {
        self.0[row.index()]
    }

    fn new(variant: Variant, viewer: Seat, transform: impl Fn(Offset) -> Offset) -> Self {
        let board = variant.geometry();
        let seats = variant.seats();
        let size = variant.size() as i8;
        // `last` is the last file and rank of the squares, or of the walls.
        let image = |last: i8, from: Square| {
            let (x, y) = transform((2 * from.file() as i8 - last, 2 * from.rank() as i8 - last));
            Some((
                from,
                Square::new((x + last) as u8 / 2, (y + last) as u8 / 2)?,
            ))
        };
        let is_quarter_turn = transform((1, 0)).0 == 0;
        let seen = |seat: Seat| seats[(seat.index() + seats.len() - viewer.index()) % seats.len()];
        let mut rows = RowIndex::all();
        let mut pair = |from: RowIndex, to: RowIndex| rows[from.index()] = to;
        for (from, to) in board.slots.into_iter().filter_map(|at| image(size - 2, at)) {
            for lies in Orientation::BOTH {
                let appears = if is_quarter_turn {
                    lies.rotated()
                } else {
                    lies
                };
                let from = Wall::new(from, lies);
                let to = Wall::new(to, appears);
                pair(RowIndex::wall(from), RowIndex::wall(to));
                for cuts_rival in [false, true] {
                    let row = |wall| RowIndex::of_move(Move::Wall(wall), cuts_rival);
                    pair(row(from), row(to));
                }
            }
        }
        for (from, to) in board
            .squares
            .into_iter()
            .filter_map(|at| image(size - 1, at))
        {
            let row = |target| RowIndex::of_move(Move::Pawn(target), false);
            pair(row(from), row(to));
            for &seat in seats {
                pair(RowIndex::path(seat, from), RowIndex::path(seen(seat), to));
                pair(RowIndex::pawn(seat, from), RowIndex::pawn(seen(seat), to));
            }
        }
        for &seat in seats {
            for count in 0..=MAX_DISTANCE {
                for row in [RowIndex::distance, RowIndex::walls_left] {
                    pair(row(seat, count), row(seen(seat), count));
                }
            }
            for lead in -MAX_LEAD..=MAX_LEAD {
                let to = if RowIndex::has_lead(seen(seat), seats.len()) {
                    RowIndex::lead(seen(seat), lead)
                } else {
                    RowIndex::lead(Seat::First, -lead)
                };
                pair(RowIndex::lead(seat, lead), to);
            }
        }
        Self(rows)
    }
}
