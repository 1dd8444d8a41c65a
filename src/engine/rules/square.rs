//! Squares, and the ways from one to the next.

use std::fmt;

/// Indexes from one rank to the next. Every variant uses the widest board's, so shifts are constants.
pub(super) const STRIDE: u8 = 11;

/// A square of the largest board, `a1` to `k11`. Squares order by rank, then file.
///
/// ```
/// # use quoridor_bot::engine::Square;
/// let square = Square::new(4, 2).unwrap();
/// assert_eq!(square.to_string(), "e3");
/// assert_eq!((square.file(), square.rank()), (4, 2));
/// assert_eq!(Square::new(11, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on `file` and `rank`, both counted from 0, if the largest board has it.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < STRIDE && rank < STRIDE {
            Some(Self(rank * STRIDE + file))
        } else {
            None
        }
    }

    /// The file, counted from 0 at `a`.
    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    /// The rank, counted from 0 at the first player's home.
    pub const fn rank(self) -> u8 {
        self.0 / STRIDE
    }

    pub(super) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(crate) const fn index(self) -> u8 {
        self.0
    }

    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    pub(crate) fn rank_number(self) -> u8 {
        self.rank() + 1
    }

    pub(crate) fn toward(self, direction: Direction) -> Option<Self> {
        let (files, ranks) = direction.offset();
        Self::new(
            self.file().checked_add_signed(files)?,
            self.rank().checked_add_signed(ranks)?,
        )
    }

    pub(crate) const fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::from_offset(
            other.file() as i8 - self.file() as i8,
            other.rank() as i8 - self.rank() as i8,
        )
    }

    /// Steps between two squares on an empty board, along ranks and files.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()) + self.rank().abs_diff(other.rank())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_number())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A way across the board as the first player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Direction {
    Left,
    UpLeft,
    DownLeft,
    Up,
    Down,
    UpRight,
    DownRight,
    Right,
}

impl Direction {
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Files and ranks crossed by one step.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::UpLeft => (-1, 1),
            Self::DownLeft => (-1, -1),
            Self::Up => (0, 1),
            Self::Down => (0, -1),
            Self::UpRight => (1, 1),
            Self::DownRight => (1, -1),
            Self::Right => (1, 0),
        }
    }

    pub const fn from_offset(files: i8, ranks: i8) -> Option<Self> {
        Some(match (files.signum(), ranks.signum()) {
            (-1, 0) => Self::Left,
            (-1, 1) => Self::UpLeft,
            (-1, -1) => Self::DownLeft,
            (0, 1) => Self::Up,
            (0, -1) => Self::Down,
            (1, 1) => Self::UpRight,
            (1, -1) => Self::DownRight,
            (1, 0) => Self::Right,
            _ => return None,
        })
    }

    /// A diagonal's two straight parts.
    pub const fn parts(self) -> Option<[Self; 2]> {
        match self {
            Self::UpLeft => Some([Self::Up, Self::Left]),
            Self::DownLeft => Some([Self::Down, Self::Left]),
            Self::UpRight => Some([Self::Up, Self::Right]),
            Self::DownRight => Some([Self::Down, Self::Right]),
            Self::Left | Self::Up | Self::Down | Self::Right => None,
        }
    }

    /// The two directions at right angles to this one.
    pub const fn sides(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
            Self::UpLeft | Self::DownRight => [Self::UpRight, Self::DownLeft],
            Self::UpRight | Self::DownLeft => [Self::UpLeft, Self::DownRight],
        }
    }
}
