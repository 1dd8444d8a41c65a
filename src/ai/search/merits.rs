//! Which moves have been refuting others so far in a search.

use super::by_move::ByMove;
use crate::engine::{Move, Seat};

pub(super) const MAX_HISTORY: i32 = 8192;

/// The history heuristic: how often each move has caused a cutoff in this search.
#[derive(Default)]
pub(super) struct HistoryTable([ByMove<i16>; 4]);

impl HistoryTable {
    pub fn get(&self, seat: Seat, played: Move) -> i32 {
        self.0[seat.index()][played].into()
    }

    /// Rewards `cutoff_move`, and penalises the `failed` moves that were tried before it.
    pub fn update(&mut self, seat: Seat, cutoff_move: Move, failed: &[Move], depth: i32) {
        let bonus = (16 * depth * depth).min(MAX_HISTORY / 4);
        self.add_bonus(seat, cutoff_move, bonus);
        for &other in failed {
            self.add_bonus(seat, other, -bonus);
        }
    }

    /// A bonus counts for less near `MAX_HISTORY`, so entries stay bounded and old results fade.
    fn add_bonus(&mut self, seat: Seat, played: Move, bonus: i32) {
        let entry = &mut self.0[seat.index()][played];
        *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX_HISTORY) as i16;
    }
}
