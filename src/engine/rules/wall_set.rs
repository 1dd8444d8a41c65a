//! The walls on a board, and the edges that they leave open.

use crate::engine::{Bitboard, Direction, Orientation, Square, Variant, Wall};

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

/// The steps that walls and the board's edge leave open. Pawns play no part.
#[derive(Clone, Copy)]
pub(crate) struct OpenEdges {
    /// Squares that are open to the one above.
    up: Bitboard,
    /// Squares that are open to the one on their right.
    right: Bitboard,
}

impl OpenEdges {
    pub fn new(variant: Variant, walls: WallSet) -> Self {
        let geometry = variant.geometry();
        let empty_board = Self {
            up: geometry.below_top,
            right: geometry.before_right,
        };
        empty_board.blocked_by(walls)
    }

    pub fn blocked_by(self, walls: WallSet) -> Self {
        Self {
            up: self.up.without(walls.horizontal | walls.horizontal.right()),
            right: self.right.without(walls.vertical | walls.vertical.up()),
        }
    }

    /// Where one straight step takes each of `from`. A diagonal takes it nowhere.
    pub fn step(self, from: Bitboard, direction: Direction) -> Bitboard {
        match direction {
            Direction::Up => (from & self.up).up(),
            Direction::Down => from.down() & self.up,
            Direction::Right => (from & self.right).right(),
            Direction::Left => from.left() & self.right,
            _ => Bitboard::EMPTY,
        }
    }

    pub fn neighbours(self, from: Bitboard) -> Bitboard {
        self.step(from, Direction::Up)
            | self.step(from, Direction::Down)
            | self.step(from, Direction::Right)
            | self.step(from, Direction::Left)
    }

    /// The fewest straight steps from any of `from` to any of `to`, if there is a path.
    pub fn distance(self, from: Bitboard, to: Bitboard) -> Option<u8> {
        let mut reached = from;
        let mut steps = 0;
        while !reached.intersects(to) {
            let wider = reached | self.neighbours(reached);
            if wider == reached {
                return None;
            }
            reached = wider;
            steps += 1;
        }
        Some(steps)
    }
}
