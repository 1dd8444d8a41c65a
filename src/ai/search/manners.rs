//! The bias toward natural moves.

use super::RootMove;
use crate::ai::score::Score;

/// A winning chance of 99%.
const BIAS_THRESHOLD: i32 = 600;

/// A preference for natural moves in a game that is all but over.
///
/// There the network's scores differ by much and its chances by nothing, so its best move can look
/// aimless. People expect the winner to walk home, and the loser to walk or to block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ai) enum EndgameBias {
    /// Only the score counts.
    Off,
    /// For a move that a person will see.
    On,
}

impl EndgameBias {
    /// By how many points a move must beat the natural ones, given the last score at the root.
    pub(super) fn penalty(self, root_move: &RootMove, root_score: Score) -> i16 {
        let is_natural =
            root_move.is_purposeful && (root_score < Score::DRAW || !root_move.is_wall());
        if self == Self::Off || is_natural || root_score.is_decided() {
            return 0;
        }
        ((root_score.points().abs() - BIAS_THRESHOLD).max(0) * 2 / 3) as i16
    }
}
