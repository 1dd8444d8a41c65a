//! Which moves have been refuting others so far in a search.

use crate::engine::{Move, Orientation, Seat};

/// Three kinds of move for each of 128 square numbers.
const MOVE_INDICES: usize = 3 * 128;
pub(super) const MERIT_CEILING: i32 = 8192;

pub(super) fn index(of: Move) -> usize {
    let (kind, square) = match of {
        Move::Pass => return MOVE_INDICES - 1,
        Move::Pawn(square) => (0, square),
        Move::Wall(wall) if wall.orientation == Orientation::Horizontal => (1, wall.square),
        Move::Wall(wall) => (2, wall.square),
    };
    128 * kind + usize::from(square.index())
}

pub(super) struct Experience {
    merit: [[i16; MOVE_INDICES]; 4],
    /// The last move that refuted each of the other player's.
    answers: [[Option<Move>; MOVE_INDICES]; 4],
}

impl Experience {
    pub fn new() -> Self {
        Self {
            merit: [[0; MOVE_INDICES]; 4],
            answers: [[None; MOVE_INDICES]; 4],
        }
    }

    pub fn merit(&self, seat: Seat, of: Move) -> i32 {
        self.merit[seat.index()][index(of)].into()
    }

    pub fn answer(&self, seat: Seat, to: Move) -> Option<Move> {
        self.answers[seat.index()][index(to)]
    }

    /// Notes that `answer` refuted `last`, after the moves in `failed` did not.
    pub fn learn(&mut self, seat: Seat, last: Move, answer: Move, failed: &[Move], depth: i32) {
        let bonus = (16 * depth * depth).min(MERIT_CEILING / 4);
        self.answers[seat.index()][index(last)] = Some(answer);
        self.reward(seat, answer, bonus);
        for &other in failed {
            self.reward(seat, other, -bonus);
        }
    }

    /// Merit moves a share of the way to its ceiling, so old lessons fade.
    fn reward(&mut self, seat: Seat, of: Move, bonus: i32) {
        let merit = &mut self.merit[seat.index()][index(of)];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_CEILING) as i16;
    }
}

