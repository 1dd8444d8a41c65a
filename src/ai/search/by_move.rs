//! An array that moves index.

use std::ops::{Index, IndexMut};

use crate::engine::{Move, Orientation};

/// Three kinds of move for each of 128 square numbers.
const MOVES: usize = 3 * 128;

/// A value for every move.
#[derive(Clone, Copy)]
pub(super) struct ByMove<T>([T; MOVES]);

impl<T: Copy + Default> Default for ByMove<T> {
    fn default() -> Self {
        Self([T::default(); MOVES])
    }
}

impl<T> Index<Move> for ByMove<T> {
    type Output = T;

    fn index(&self, of: Move) -> &T {
        &self.0[number(of)]
    }
}

impl<T> IndexMut<Move> for ByMove<T> {
    fn index_mut(&mut self, of: Move) -> &mut T {
        &mut self.0[number(of)]
    }
}

fn number(of: Move) -> usize {
    let (kind, square) = match of {
        Move::Pass => return MOVES - 1,
        Move::Pawn(square) => (0, square),
        Move::Wall(wall) if wall.orientation == Orientation::Horizontal => (1, wall.square),
        Move::Wall(wall) => (2, wall.square),
    };
    128 * kind + usize::from(square.index())
}
