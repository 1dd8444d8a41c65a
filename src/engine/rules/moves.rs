//! Steps and walls, and why one may be illegal.

use std::fmt;

use crate::engine::{Seat, Square};

/// One turn's move. It prints in modern algebraic notation; [`Notation`](super::Notation) reads it.
///
/// ```
/// # use quoridor_bot::engine::{Move, Orientation, Square, Wall};
/// let e3 = Square::new(4, 2).unwrap();
/// assert_eq!(Move::Pawn(e3).to_string(), "e3");
/// assert_eq!(Move::Wall(Wall::new(e3, Orientation::Vertical)).to_string(), "e3v");
/// assert_eq!(Move::Pass.to_string(), "pass");
/// ```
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
///
/// ```
/// # use quoridor_bot::engine::{IllegalMove, Notation, Position, Seat, Variant};
/// // The first pawn is in the corner, under a wall.
/// let position = Position::parse(Variant::Classic, "a1 / / a1 e9 / 10 9 / 1")?;
/// let refusal = |text: &str| text.parse::<Notation>().unwrap().to_move(&position).unwrap_err();
/// assert_eq!(refusal("a2").to_string(), "the wall a1h is in the way");
/// assert!(matches!(refusal("b1h"), IllegalMove::Overlaps(_)));
/// assert_eq!(refusal("b1v"), IllegalMove::SealsIn(Seat::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// The way that a wall lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// Between two ranks: `e3h` lies above e3 and f3.
    Horizontal,
    /// Between two files: `e3v` lies to the right of e3 and e4.
    Vertical,
}

impl Orientation {
    pub(crate) const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub(crate) const fn rotated(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Horizontal => 'h',
            Self::Vertical => 'v',
        }
    }
}

/// A wall's place, whether or not it is legal there.
///
/// ```
/// # use quoridor_bot::engine::{IllegalMove, Move, Orientation, Position, Square, Variant, Wall};
/// // e1h lies above both e1 and f1, so it also stops a pawn on f1.
/// let wall = Wall::new(Square::new(4, 0).unwrap(), Orientation::Horizontal);
/// assert_eq!(wall.to_string(), "e1h");
///
/// let position = Position::parse(Variant::Classic, "e1 / / f1 e9 / 10 9 / 1")?;
/// let f2 = Move::Pawn(Square::new(5, 1).unwrap());
/// assert_eq!(position.check(f2), Err(IllegalMove::WallInTheWay(wall)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wall {
    /// The nearest to a1 of the four squares that the wall touches.
    pub square: Square,
    /// The way that it lies.
    pub orientation: Orientation,
}

impl Wall {
    /// The wall named by `square` and `orientation`.
    pub const fn new(square: Square, orientation: Orientation) -> Self {
        Self {
            square,
            orientation,
        }
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.square, self.orientation.letter())
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
