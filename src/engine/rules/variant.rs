//! The variants, and their seats.

use std::fmt;
use std::str::FromStr;

use super::square::STRIDE;
use crate::engine::{Bitboard, Direction, Square};

/// A board size, number of players and number of walls.
///
/// ```
/// # use quoridor_bot::engine::{Seat, Variant};
/// let variant: Variant = "Pinko Pallino".parse()?;
/// assert_eq!(variant.name(), "pinko-pallino");
/// assert_eq!((variant.size(), variant.walls_each()), (11, 21));
/// assert_eq!(variant.seats(), [Seat::First, Seat::Second]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// 9×9, two players, 10 walls each.
    #[default]
    Classic,
    /// 9×9, four players, 5 walls each.
    Four,
    /// 11×11, two players, 21 walls each, and diagonal steps.
    PinkoPallino,
    /// 7×7, two players, 6 walls each.
    Small,
    /// 5×5, two players, 3 walls each.
    Mini,
}

/// The error for a name that is no [`Variant`]'s.
///
/// ```
/// # use quoridor_bot::engine::Variant;
/// let error = "chess".parse::<Variant>().unwrap_err();
/// assert!(error.to_string().starts_with("unknown variant `chess`; choose classic"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant `{0}`; choose classic, four, pinko-pallino, small or mini")]
pub struct UnknownVariant(pub(crate) String);

impl Variant {
    /// Every variant.
    pub const ALL: &'static [Self] = &[
        Self::Classic,
        Self::Four,
        Self::PinkoPallino,
        Self::Small,
        Self::Mini,
    ];

    /// The name that commands and records use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Four => "four",
            Self::PinkoPallino => "pinko-pallino",
            Self::Small => "small",
            Self::Mini => "mini",
        }
    }

    /// Squares along one side of the board.
    pub const fn size(self) -> u8 {
        match self {
            Self::Classic | Self::Four => 9,
            Self::PinkoPallino => 11,
            Self::Small => 7,
            Self::Mini => 5,
        }
    }

    /// The walls that each player starts with.
    pub const fn walls_each(self) -> u8 {
        match self {
            Self::Classic => 10,
            Self::Four => 5,
            Self::PinkoPallino => 21,
            Self::Small => 6,
            Self::Mini => 3,
        }
    }

    /// The seats, in turn order.
    pub const fn seats(self) -> &'static [Seat] {
        match self {
            Self::Four => &Seat::ALL,
            _ => &[Seat::First, Seat::Second],
        }
    }

    pub(crate) const fn has_diagonal_steps(self) -> bool {
        matches!(self, Self::PinkoPallino)
    }

    /// Whether the others play on when someone gives up.
    pub(crate) const fn allows_withdrawal(self) -> bool {
        self.seats().len() > 2
    }

    /// The way that a seat's pawn must travel.
    pub(crate) const fn heading(self, seat: Seat) -> Direction {
        match (self, seat) {
            (_, Seat::First) => Direction::Up,
            (Self::Four, Seat::Second) => Direction::Right,
            (_, Seat::Second | Seat::Third) => Direction::Down,
            (_, Seat::Fourth) => Direction::Left,
        }
    }

    pub(crate) fn start(self, seat: Seat) -> Square {
        let (files, ranks) = self.heading(seat).offset();
        let middle = self.size() as i8 / 2;
        let file = middle - middle * files;
        let rank = middle - middle * ranks;
        Square::from_index(rank as u8 * STRIDE + file as u8)
    }

    pub(crate) fn goal(self, seat: Seat) -> Bitboard {
        self.geometry().goals[seat.index()]
    }

    pub(crate) fn geometry(self) -> &'static Geometry {
        static GEOMETRIES: [Geometry; 5] = [
            Geometry::of(Variant::Classic),
            Geometry::of(Variant::Four),
            Geometry::of(Variant::PinkoPallino),
            Geometry::of(Variant::Small),
            Geometry::of(Variant::Mini),
        ];
        &GEOMETRIES[self as usize]
    }
}

/// The fixed square sets of a variant's board.
pub(crate) struct Geometry {
    pub squares: Bitboard,
    /// The squares that can name a wall: all but the last rank and file.
    pub slots: Bitboard,
    pub(super) slot_sides: Sides,
    pub(super) below_top: Bitboard,
    pub(super) before_right: Bitboard,
    goals: [Bitboard; 4],
}

/// The outermost squares of a square area.
pub(super) struct Sides {
    pub top: Bitboard,
    pub bottom: Bitboard,
    pub left: Bitboard,
    pub right: Bitboard,
}

impl Sides {
    const fn of(size: u8) -> Self {
        let all = Bitboard::rectangle(size, size);
        Self {
            top: all.without(Bitboard::rectangle(size, size - 1)),
            bottom: Bitboard::rectangle(size, 1),
            left: Bitboard::rectangle(1, size),
            right: all.without(Bitboard::rectangle(size - 1, size)),
        }
    }

    const fn facing(&self, direction: Direction) -> Bitboard {
        match direction {
            Direction::Up => self.top,
            Direction::Down => self.bottom,
            Direction::Left => self.left,
            _ => self.right,
        }
    }
}

impl Geometry {
    const fn of(variant: Variant) -> Self {
        let size = variant.size();
        let sides = Sides::of(size);
        Self {
            squares: Bitboard::rectangle(size, size),
            slots: Bitboard::rectangle(size - 1, size - 1),
            slot_sides: Sides::of(size - 1),
            below_top: Bitboard::rectangle(size, size - 1),
            before_right: Bitboard::rectangle(size - 1, size),
            goals: [
                sides.facing(variant.heading(Seat::First)),
                sides.facing(variant.heading(Seat::Second)),
                sides.facing(variant.heading(Seat::Third)),
                sides.facing(variant.heading(Seat::Fourth)),
            ],
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        Self::ALL
            .iter()
            .copied()
            .find(|variant| variant.name() == name)
            .ok_or_else(|| UnknownVariant(text.to_owned()))
    }
}

/// A place in the turn order. It prints as its number, 1 to 4.
///
/// ```
/// # use quoridor_bot::engine::Seat;
/// let names = ["Ana", "Ben"];
/// assert_eq!(names[Seat::Second.index()], "Ben");
/// assert_eq!(Seat::Second.to_string(), "2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// Moves first, from rank 1.
    First,
    /// Moves second.
    Second,
    /// Moves third, in `four`.
    Third,
    /// Moves fourth, in `four`.
    Fourth,
}

impl Seat {
    pub(crate) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The seat's place in the turn order, counted from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Reads the number that a seat prints as.
    pub(crate) fn from_number(text: &str) -> Option<Self> {
        let number: usize = text.parse().ok()?;
        Self::ALL.get(number.checked_sub(1)?).copied()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
