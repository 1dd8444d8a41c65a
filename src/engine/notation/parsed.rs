//! What typed text says, before any position is known.

use std::fmt;

use crate::engine::{Direction, Orientation, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parsed {
    Pawn {
        from: Option<SquareName>,
        to: SquareName,
    },
    Direction(Direction),
    /// A way and the square that it leads to, as on a button.
    Toward(Direction, SquareName),
    /// Toward the goal or away from it, and perhaps to one side as well.
    Relative(RelativeDirection, Option<Direction>),
    Wall(SquareName, Orientation),
    /// The wall on this side of two neighbouring squares.
    Beside(Direction, [SquareName; 2]),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RelativeDirection {
    Forward,
    Back,
}

/// A square's name, which may be off every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SquareName {
    pub letter: char,
    pub number: u8,
}

/// Why text does not read as a move.
///
/// ```
/// # use quoridor_bot::engine::{Notation, ParseMoveError};
/// assert_eq!("hello".parse::<Notation>(), Err(ParseMoveError::Unreadable));
/// let error = "wall e3".parse::<Notation>().unwrap_err();
/// assert_eq!(error.to_string(), "which way does the wall lie? Write e3h or e3v");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It names no move, or more than one.
    #[error("not a move; write a square like e2, or a wall like e3h")]
    Unreadable,
    /// It names a wall at this square, but not the way that it lies.
    #[error("which way does the wall lie? Write {0}h or {0}v")]
    MissingOrientation(Square),
}

impl RelativeDirection {
    pub fn of_mover(self, position: &Position) -> Option<Direction> {
        let (files, ranks) = position.variant().heading(position.turn()).offset();
        match self {
            Self::Forward => Direction::from_offset(files, ranks),
            Self::Back => Direction::from_offset(-files, -ranks),
        }
    }
}

impl SquareName {
    pub fn square(self) -> Option<Square> {
        Square::new(self.letter as u8 - b'a', self.number.checked_sub(1)?)
    }

    pub fn touches(self, other: Self) -> bool {
        let files = u32::from(self.letter).abs_diff(other.letter.into());
        files + u32::from(self.number.abs_diff(other.number)) == 1
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter, self.number)
    }
}
