use std::fmt;

use super::{Seat, Square, Wall};

/// One turn's move. It prints in modern algebraic notation; [`Notation`](super::Notation) reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The pawn goes to this square.
    Pawn(Square),
    /// This wall is placed.
    Wall(Wall),
    /// Nothing happens. It is legal only when nothing else is.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pawn(square) => square.fmt(f),
            Self::Wall(wall) => wall.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No step or jump leads to the square.
    #[error("the pawn cannot reach that square in one move")]
    NotReachable,
    /// This wall stops the step or jump.
    #[error("the wall {0} is in the way")]
    WallInTheWay(Wall),
    /// A pawn stands on the square.
    #[error("that square is occupied")]
    Occupied,
    /// The square, or part of the wall, is off the board.
    #[error("that is off the board")]
    OffBoard,
    /// The wall would overlap this one.
    #[error("it overlaps the wall {0}")]
    Overlaps(Wall),
    /// The wall would cross this one.
    #[error("it crosses the wall {0}")]
    Crosses(Wall),
    /// The wall would leave this player no path to their goal.
    #[error("it would seal player {0} in")]
    SealsIn(Seat),
    /// The player has placed all their walls.
    #[error("the player has no walls left")]
    NoWallsLeft,
    /// A player who has a move may not pass.
    #[error("a player who can move may not pass")]
    CannotPass,
    /// Only a pawn that is still in a game of four can leave the board.
    #[error("that pawn cannot leave the board")]
    CannotWithdraw,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
