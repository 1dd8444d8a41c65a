//! What each row of a network's weights stands for.
//!
//! Every variant has the rows of the largest board and of four seats, so that each block starts at
//! a constant. A file holds only [those that its variant uses](RowIndex::used_in). Rows are named
//! as the first player sees the board.

use super::MoveClass;
use crate::engine::{Move, Orientation, Seat, Square, Variant, Wall};

/// Spelt out, as a call on the way to [`ROWS`] makes a cycle for the compiler in release builds.
const MAX_WALLS: u8 = 21;
const SQUARES: u16 = 11 * 11;
const _: () = assert!(MAX_WALLS == Variant::PinkoPallino.walls_each());
const SEATS: u16 = 4;
/// Longer distances and leads look like these.
pub(super) const MAX_DISTANCE: u8 = 39;
pub(super) const MAX_LEAD: i16 = 15;
/// The value head's hidden units, and how many sets of them there are.
pub(in crate::ai) const HIDDEN_UNITS: u16 = 16;
const BUCKETS: u16 = 4;
/// A move's row is in one of five planes: four for walls, and then this.
const STEP_PLANE: u16 = 4;

const DISTANCES: u16 = MAX_DISTANCE as u16 + 1;
const WALL_COUNTS: u16 = MAX_WALLS as u16 + 1;
const LEADS: u16 = 2 * MAX_LEAD as u16 + 1;

// Where each block of rows starts: the features, the value head and the policy head.
const WALL: u16 = RowIndex::NONE.0 + 1;
const PATH: u16 = WALL + 2 * SQUARES;
const PAWN: u16 = PATH + SEATS * SQUARES;
const DISTANCE: u16 = PAWN + SEATS * SQUARES;
const WALLS_LEFT: u16 = DISTANCE + SEATS * DISTANCES;
const LEAD: u16 = WALLS_LEFT + SEATS * WALL_COUNTS;
const HIDDEN: u16 = LEAD + SEATS * LEADS;
const CLASS: u16 = HIDDEN + BUCKETS * HIDDEN_UNITS;
const MOVE: u16 = CLASS + MoveClass::COUNT as u16;
pub(in crate::ai) const ROWS: usize = (MOVE + (STEP_PLANE + 1) * SQUARES) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct RowIndex(u16);

impl RowIndex {
    /// A row of zeros, for a feature that a position lacks.
    pub(super) const NONE: Self = Self(0);

    /// In order.
    pub fn used_in(variant: Variant) -> Vec<Self> {
        let board = variant.geometry();
        let seats = variant.seats();
        let mut rows = Vec::new();
        for square in board.slots {
            for wall in Orientation::BOTH.map(|orientation| Wall::new(square, orientation)) {
                rows.push(Self::wall(wall));
                rows.extend([false, true].map(|cuts| Self::of_move(Move::Wall(wall), cuts)));
            }
        }
        let steps = board.squares.into_iter().map(Move::Pawn);
        rows.extend(steps.map(|step| Self::of_move(step, false)));
        for &seat in seats {
            for square in board.squares {
                rows.extend([Self::path(seat, square), Self::pawn(seat, square)]);
            }
            rows.extend((0..=MAX_DISTANCE).map(|moves| Self::distance(seat, moves)));
            rows.extend((0..=variant.walls_each()).map(|walls| Self::walls_left(seat, walls)));
            if Self::has_lead(seat, seats.len()) {
                rows.extend((-MAX_LEAD..=MAX_LEAD).map(|moves| Self::lead(seat, moves)));
            }
        }
        rows.extend((HIDDEN..CLASS).map(Self));
        rows.extend(MoveClass::all(seats.len()).map(Self::class));
        rows.sort_unstable();
        rows
    }

    pub(super) fn all() -> [Self; ROWS] {
        std::array::from_fn(|index| Self(index as u16))
    }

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

    /// Between two players, the first one's lead says it all.
    pub(super) fn has_lead(seat: Seat, seats: usize) -> bool {
        seat == Seat::First || seats > 2
    }

    /// By how many moves a seat's way is shorter than any other's.
    pub(super) fn lead(seat: Seat, moves: i16) -> Self {
        Self(LEAD + seat as u16 * LEADS + (moves.clamp(-MAX_LEAD, MAX_LEAD) + MAX_LEAD) as u16)
    }

    pub(super) fn hidden_unit(bucket: u16, unit: u16) -> Self {
        Self(HIDDEN + bucket * HIDDEN_UNITS + unit)
    }

    pub fn class(class: MoveClass) -> Self {
        Self(CLASS + class.index() as u16)
    }

    pub fn of_move(played: Move, cuts_rival: bool) -> Self {
        match played {
            Move::Wall(wall) => Self::on_square(
                MOVE,
                2 * u16::from(cuts_rival) + wall.orientation as u16,
                wall.square,
            ),
            Move::Pawn(target) => Self::on_square(MOVE, STEP_PLANE, target),
            Move::Pass => Self::NONE,
        }
    }

    fn on_square(block: u16, plane: u16, square: Square) -> Self {
        Self(block + plane * SQUARES + u16::from(square.index()))
    }
}
