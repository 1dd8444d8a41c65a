//! How to play a game that is all but over.
//!
//! There the network's scores differ by much and its chances by nothing, so its best move can look
//! aimless. People expect the winner to walk home, and the loser to walk or to block.

use super::Candidate;
use crate::ai::score::Score;

/// A winning chance of 99%.
const AS_GOOD_AS_OVER: i32 = 600;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ai) enum Manners {
    /// Only the score counts.
    Indifferent,
    /// For a move that a person will see.
    Natural,
}

impl Manners {
    /// By how many points a move must beat the natural ones, when the mover stands at `outlook`.
    pub(super) fn handicap(self, candidate: &Candidate, outlook: Score) -> i16 {
        let is_natural = candidate.is_purposeful && (outlook < Score::DRAW || !candidate.is_wall());
        if self == Self::Indifferent || is_natural || outlook.is_decided() {
            return 0;
        }
        ((outlook.points().abs() - AS_GOOD_AS_OVER).max(0) * 2 / 3) as i16
    }
}
