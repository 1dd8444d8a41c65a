//! What each row of the network's weights stands for.
//!
//! Rows are named as the first player sees the board. The second player sees it
//! [turned](Symmetry::turning), and so shares them.

use super::{Motive, SEATS, rival};
use crate::engine::{Move, Orientation, Seat, Square, Variant, Wall};

/// Spelt out, as a call on the way to [`ROWS`] makes a cycle for the compiler in release builds.
pub(super) const MOST_WALLS: u8 = 10;
const _: () = assert!(MOST_WALLS == Variant::Classic.walls_each());
/// Longer distances and leads look like these.
const LONGEST_DISTANCE: u8 = 39;
const LONGEST_LEAD: i16 = 15;
/// How many units judge a position, and how many sets of them there are.
pub(in crate::ai) const JUDGES: u16 = 16;
const BENCHES: u16 = 4;
/// A move's row is in one of five planes: four for walls, and then this.
const STEP_PLANE: u16 = 4;

const SIZE: u8 = Variant::Classic.size();
/// The square numbers that the board spans, with those between its ranks.
const SQUARES: u16 = 99;
const DISTANCES: u16 = LONGEST_DISTANCE as u16 + 1;
const STOCKS: u16 = MOST_WALLS as u16 + 1;

// Where each block of rows starts: the inputs, and then the rows that read their sums.
const WALL: u16 = 0;
const PATH: u16 = WALL + 2 * SQUARES;
const PAWN: u16 = PATH + 2 * SQUARES;
const DISTANCE: u16 = PAWN + 2 * SQUARES;
const STOCK: u16 = DISTANCE + 2 * DISTANCES;
const LEAD: u16 = STOCK + 2 * STOCKS;
const JUDGE: u16 = LEAD + 2 * LONGEST_LEAD as u16 + 1;
const MOTIVE: u16 = JUDGE + BENCHES * JUDGES;
const MOVE: u16 = MOTIVE + Motive::COUNT as u16;
pub(in crate::ai) const ROWS: usize = (MOVE + (STEP_PLANE + 1) * SQUARES) as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::ai) struct Row(u16);

impl Row {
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
        Self(DISTANCE + seat as u16 * DISTANCES + u16::from(moves.min(LONGEST_DISTANCE)))
    }

    pub(super) fn stock(seat: Seat, walls: u8) -> Self {
        Self(STOCK + seat as u16 * STOCKS + u16::from(walls.min(MOST_WALLS)))
    }

    /// By how many moves the first player's way is the shorter.
    pub(super) fn lead(moves: i16) -> Self {
        Self(LEAD + (moves.clamp(-LONGEST_LEAD, LONGEST_LEAD) + LONGEST_LEAD) as u16)
    }

    pub(super) fn judge(bench: u16, judge: u16) -> Self {
        Self(JUDGE + bench * JUDGES + judge)
    }

    pub fn motive(motive: Motive) -> Self {
        Self(MOTIVE + motive.index() as u16)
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
pub(in crate::ai) struct Symmetry([Row; ROWS]);

impl Symmetry {
    /// Top for bottom, and each player for the other.
    pub fn turning() -> Self {
        let mut turning = Self::moving(rival, |square, last| {
            Square::new(square.file(), last - square.rank())
        });
        for lead in -LONGEST_LEAD..=LONGEST_LEAD {
            turning.0[Row::lead(lead).index()] = Row::lead(-lead);
        }
        turning
    }

    /// Left for right.
    #[cfg(feature = "workshop")]
    pub fn mirroring() -> Self {
        Self::moving(
            |seat| seat,
            |square, last| Square::new(last - square.file(), square.rank()),
        )
    }

    pub fn of(&self, row: Row) -> Row {
        self.0[row.index()]
    }

    /// `reflect` is told the last file and rank of the squares, or of the walls.
    fn moving(swap: fn(Seat) -> Seat, reflect: fn(Square, u8) -> Option<Square>) -> Self {
        let mut rows: [Row; ROWS] = std::array::from_fn(|index| Row(index as u16));
        let mut pair = |from: Row, to: Row| rows[from.index()] = to;
        let board = Variant::Classic.geometry();
        let reflected = |last| move |square| Some((square, reflect(square, last)?));
        for (from, to) in board.slots.into_iter().filter_map(reflected(SIZE - 2)) {
            for orientation in Orientation::BOTH {
                let (from, to) = (Wall::new(from, orientation), Wall::new(to, orientation));
                pair(Row::wall(from), Row::wall(to));
                for cuts_rival in [false, true] {
                    let row = |wall| Row::of_move(Move::Wall(wall), cuts_rival);
                    pair(row(from), row(to));
                }
            }
        }
        for (from, to) in board.squares.into_iter().filter_map(reflected(SIZE - 1)) {
            let row = |target| Row::of_move(Move::Pawn(target), false);
            pair(row(from), row(to));
            for seat in SEATS {
                pair(Row::path(seat, from), Row::path(swap(seat), to));
                pair(Row::pawn(seat, from), Row::pawn(swap(seat), to));
            }
        }
        for seat in SEATS {
            for count in 0..=LONGEST_DISTANCE {
                pair(Row::distance(seat, count), Row::distance(swap(seat), count));
                pair(Row::stock(seat, count), Row::stock(swap(seat), count));
            }
        }
        Self(rows)
    }
}
