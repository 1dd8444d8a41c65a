use super::bitboard::Bitboard;
use super::{Direction, Orientation, Square, Wall};

/// A set of walls, as the squares that name them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WallSet {
    pub horizontal: Bitboard,
    pub vertical: Bitboard,
}

impl WallSet {
    /// Both walls of every one of `slots`.
    pub fn all(slots: Bitboard) -> Self {
        Self {
            horizontal: slots,
            vertical: slots,
        }
    }

    /// The walls, on the board or off it, that would stop a straight step from `square`.
    pub fn across(square: Square, direction: Direction) -> Self {
        let from = Bitboard::from(square);
        let horizontal = |below: Bitboard| Self {
            horizontal: below | below.left(),
            ..Self::default()
        };
        let vertical = |beside: Bitboard| Self {
            vertical: beside | beside.down(),
            ..Self::default()
        };
        match direction {
            Direction::Up => horizontal(from),
            Direction::Down => horizontal(from.down()),
            Direction::Right => vertical(from),
            Direction::Left => vertical(from.left()),
            _ => Self::default(),
        }
    }

    pub fn is_empty(self) -> bool {
        (self.horizontal | self.vertical).is_empty()
    }

    pub fn len(self) -> u32 {
        self.horizontal.len() + self.vertical.len()
    }

    pub fn contains(self, wall: Wall) -> bool {
        !self.intersection(wall.into()).is_empty()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal | other.horizontal,
            vertical: self.vertical | other.vertical,
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal & other.horizontal,
            vertical: self.vertical & other.vertical,
        }
    }

    pub fn without(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal.without(other.horizontal),
            vertical: self.vertical.without(other.vertical),
        }
    }

    /// The walls that share a length of groove with one of these.
    pub fn overlapping(self) -> Self {
        Self {
            horizontal: self.horizontal | self.horizontal.left() | self.horizontal.right(),
            vertical: self.vertical | self.vertical.down() | self.vertical.up(),
        }
    }

    /// The walls that cross one of these.
    pub fn crossing(self) -> Self {
        Self {
            horizontal: self.vertical,
            vertical: self.horizontal,
        }
    }

    /// Horizontal walls first, each kind by rank and then file.
    pub fn iter(self) -> impl Iterator<Item = Wall> {
        let walls = |squares: Bitboard, orientation| {
            squares
                .into_iter()
                .map(move |square| Wall::new(square, orientation))
        };
        walls(self.horizontal, Orientation::Horizontal)
            .chain(walls(self.vertical, Orientation::Vertical))
    }
}

impl From<Wall> for WallSet {
    fn from(wall: Wall) -> Self {
        let horizontal = Self {
            horizontal: wall.square.into(),
            ..Self::default()
        };
        match wall.orientation {
            Orientation::Horizontal => horizontal,
            Orientation::Vertical => horizontal.crossing(),
        }
    }
}
