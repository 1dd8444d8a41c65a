//! Which moves have been refuting others so far in a search.

use super::by_move::ByMove;
use crate::engine::{Move, Seat};

pub(super) const MERIT_CEILING: i32 = 8192;

#[derive(Default)]
pub(super) struct Merits([ByMove<i16>; 4]);

impl Merits {
    pub fn of(&self, seat: Seat, played: Move) -> i32 {
        self.0[seat.index()][played].into()
    }

    /// Notes that `refutation` was good enough, after the moves in `failed` were not.
    pub fn learn(&mut self, seat: Seat, refutation: Move, failed: &[Move], depth: i32) {
        let bonus = (16 * depth * depth).min(MERIT_CEILING / 4);
        self.reward(seat, refutation, bonus);
        for &other in failed {
            self.reward(seat, other, -bonus);
        }
    }

    /// Merit moves a share of the way to its ceiling, so old lessons fade.
    fn reward(&mut self, seat: Seat, played: Move, bonus: i32) {
        let merit = &mut self.0[seat.index()][played];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_CEILING) as i16;
    }
}
