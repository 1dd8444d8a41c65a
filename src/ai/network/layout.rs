//! What each row of the network's weights stands for.
//!
//! Rows are named as the first player sees the board. The second player sees it
//! [flipped](Symmetry::flip), and so shares them.

use super::{MoveClass, SEATS, rival};
use crate::engine::{Move, Orientation, Seat, Square, Variant, Wall};

/// Spelt out, as a call on the way to [`ROWS`] makes a cycle for the compiler in release builds.
pub(super) const MAX_WALLS: u8 = 10;
const _: () = assert!(MAX_WALLS == Variant::Classic.walls_each());
/// Longer distances and leads look like these.
const MAX_DISTANCE: u8 = 39;
const MAX_LEAD: i16 = 15;
/// The value head's hidden units, and how many sets of them there are.
pub(in crate::ai) const HIDDEN_UNITS: u16 = 16;
const BUCKETS: u16 = 4;
/// A move's row is in one of five planes: four for walls, and then this.
const STEP_PLANE: u16 = 4;

const SIZE: u8 = Variant::Classic.size();
/// The square numbers that the board spans, with those between its ranks.
const SQUARES: u16 = 99;
const DISTANCES: u16 = MAX_DISTANCE as u16 + 1;
const WALL_COUNTS: u16 = MAX_WALLS as u16 + 1;

// Where each block of rows starts: the features, the value head and the policy head.
const WALL: u16 = 0;
const PATH: u16 = WALL + 2 * SQUARES;
const PAWN: u16 = PATH + 2 * SQUARES;
const DISTANCE: u16 = PAWN + 2 * SQUARES;
const WALLS_LEFT: u16 = DISTANCE + 2 * DISTANCES;
const LEAD: u16 = WALLS_LEFT + 2 * WALL_COUNTS;
const HIDDEN: u16 = LEAD + 2 * MAX_LEAD as u16 + 1;
const CLASS: u16 = HIDDEN + BUCKETS * HIDDEN_UNITS;
const MOVE: u16 = CLASS + MoveClass::COUNT as u16;
pub(in crate::ai) const ROWS: usize = (MOVE + (STEP_PLANE + 1) * SQUARES) as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::ai) struct RowIndex(u16);

impl RowIndex {
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn wall(wall: Wall) -> Self {
        Self::on_square(WALL, wall.orientation as u16, wall.square)
    }

    pub(super) fn path(seat: Seat, square: Square) -> Self {
        Self::on_square(PATH, seat as u16, square)
    }

    pub(super) fn pawn(seat: Seat, square: Square) -> Self {
        Self::on_square(PAWN, seat as u16, square)
    }

    pub(super) fn distance(seat: Seat, moves: u8) -> Self {
        Self(DISTANCE + seat as u16 * DISTANCES + u16::from(moves.min(MAX_DISTANCE)))
    }

    pub(super) fn walls_left(seat: Seat, walls: u8) -> Self {
        Self(WALLS_LEFT + seat as u16 * WALL_COUNTS + u16::from(walls.min(MAX_WALLS)))
    }

    /// By how many moves the first player's way is the shorter.
    pub(super) fn lead(moves: i16) -> Self {
        Self(LEAD + (moves.clamp(-MAX_LEAD, MAX_LEAD) + MAX_LEAD) as u16)
    }

    pub(super) fn hidden_unit(bucket: u16, unit: u16) -> Self {
        Self(HIDDEN + bucket * HIDDEN_UNITS + unit)
    }

    pub fn class(class: MoveClass) -> Self {
        Self(CLASS + class.index() as u16)
    }

    /// A pass is never a choice, so any row will do for it.
    pub fn of_move(played: Move, cuts_rival: bool) -> Self {
        match played {
            Move::Wall(wall) => Self::on_square(
                MOVE,
                2 * u16::from(cuts_rival) + wall.orientation as u16,
                wall.square,
            ),
            Move::Pawn(target) => Self::on_square(MOVE, STEP_PLANE, target),
            Move::Pass => Self(MOVE),
        }
    }

    fn on_square(block: u16, plane: u16, square: Square) -> Self {
        Self(block + plane * SQUARES + u16::from(square.index()))
    }
}

/// A way to look at the board that leaves the game the same: each row's counterpart.
#[derive(Clone)]
pub(in crate::ai) struct Symmetry([RowIndex; ROWS]);

impl Symmetry {
    /// Top for bottom, and each player for the other.
    pub fn flip() -> Self {
        let mut flip = Self::from_reflection(rival, |square, last| {
            Square::new(square.file(), last - square.rank())
        });
        for lead in -MAX_LEAD..=MAX_LEAD {
            flip.0[RowIndex::lead(lead).index()] = RowIndex::lead(-lead);
        }
        flip
    }

    /// Left for right.
    #[cfg(feature = "workshop")]
    pub fn mirror() -> Self {
        Self::from_reflection(
            |seat| seat,
            |square, last| Square::new(last - square.file(), square.rank()),
        )
    }

    pub fn of(&self, row: RowIndex) -> RowIndex {
        self.0[row.index()]
    }

    /// `reflect` is told the last file and rank of the squares, or of the walls.
    fn from_reflection(swap: fn(Seat) -> Seat, reflect: fn(Square, u8) -> Option<Square>) -> Self {
        let mut rows: [RowIndex; ROWS] = std::array::from_fn(|index| RowIndex(index as u16));
        let mut pair = |from: RowIndex, to: RowIndex| rows[from.index()] = to;
        let board = Variant::Classic.geometry();
        let reflected = |last| move |square| Some((square, reflect(square, last)?));
        for (from, to) in board.slots.into_iter().filter_map(reflected(SIZE - 2)) {
            for orientation in Orientation::BOTH {
                let (from, to) = (Wall::new(from, orientation), Wall::new(to, orientation));
                pair(RowIndex::wall(from), RowIndex::wall(to));
                for cuts_rival in [false, true] {
                    let row = |wall| RowIndex::of_move(Move::Wall(wall), cuts_rival);
                    pair(row(from), row(to));
                }
            }
        }
        for (from, to) in board.squares.into_iter().filter_map(reflected(SIZE - 1)) {
            let row = |target| RowIndex::of_move(Move::Pawn(target), false);
            pair(row(from), row(to));
            for seat in SEATS {
                pair(RowIndex::path(seat, from), RowIndex::path(swap(seat), to));
                pair(RowIndex::pawn(seat, from), RowIndex::pawn(swap(seat), to));
            }
        }
        for seat in SEATS {
            for count in 0..=MAX_DISTANCE {
                pair(
                    RowIndex::distance(seat, count),
                    RowIndex::distance(swap(seat), count),
                );
                pair(
                    RowIndex::walls_left(seat, count),
                    RowIndex::walls_left(swap(seat), count),
                );
            }
        }
        Self(rows)
    }
}
