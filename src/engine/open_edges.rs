use super::bitboard::Bitboard;
use super::wall_set::WallSet;
use super::{Direction, Variant};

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
