use std::fmt;

use super::Square;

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
