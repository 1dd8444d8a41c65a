//! The moves at the root of a search, and the preferences among them.

use std::cmp::{Ordering, Reverse};

use crate::ai::score::Score;
use crate::engine::{DistanceState, Move, Position};

/// A winning chance of 95%.
const BIAS_THRESHOLD: i32 = 600;

/// A legal move at the root of a search.
#[derive(Clone, Copy)]
pub(in crate::ai) struct RootMove {
    pub played: Move,
    pub after: DistanceState,
    /// Whether anyone can see its point: it is the pawn's best step, or it hinders a rival.
    pub is_purposeful: bool,
    /// Points added to its estimated score, to vary or weaken play.
    pub noise: i16,
}

impl RootMove {
    /// Every legal move: the purposeful ones first, and among those the ones that gain most.
    pub fn all(position: &Position) -> Vec<Self> {
        let before = DistanceState::new(*position);
        let mover = position.turn();
        let mut all: Vec<Self> = position
            .legal_moves()
            .into_iter()
            .map(|played| Self {
                played,
                after: DistanceState::new(position.play_unchecked(played)),
                is_purposeful: false,
                noise: 0,
            })
            .collect();
        let added = |root_move: &Self, seat| {
            i32::from(root_move.after.distance(seat)) - i32::from(before.distance(seat))
        };
        let harm = |root_move: &Self| -> i32 {
            let rivals = position.pawns().filter(|&(seat, _)| seat != mover);
            rivals.map(|(seat, _)| added(root_move, seat)).sum()
        };
        // Where pawns step diagonally, one wall seldom does more than that.
        let narrows = |root_move: &Self| {
            let breadth =
                |at: &DistanceState| at.shortest_paths(position.seat_after(mover)).squares.len();
            position.variant().has_diagonal_steps() && breadth(&root_move.after) < breadth(&before)
        };
        let steps = all.iter().filter(|root_move| !root_move.is_wall());
        let best_step = steps.map(|step| added(step, mover)).min();
        for root_move in &mut all {
            root_move.is_purposeful = if root_move.is_wall() {
                match harm(root_move).cmp(&added(root_move, mover)) {
                    Ordering::Equal => narrows(root_move),
                    gain => gain.is_gt(),
                }
            } else {
                Some(added(root_move, mover)) == best_step
            };
        }
        all.sort_by_key(|root_move| {
            Reverse((
                root_move.is_purposeful,
                harm(root_move) - added(root_move, mover),
            ))
        });
        all
    }

    pub fn all_but(position: &Position, excluded: &[Move]) -> Vec<Self> {
        let mut all = Self::all(position);
        all.retain(|root_move| !excluded.contains(&root_move.played));
        all
    }

    pub fn is_wall(&self) -> bool {
        matches!(self.played, Move::Wall(_))
    }
}

/// Keeps the moves that are `wanted`, unless that would leave none. It asks once of each.
pub(in crate::ai) fn retain_if_any(
    root_moves: &mut Vec<RootMove>,
    wanted: impl FnMut(&RootMove) -> bool,
) {
    let kept: Vec<RootMove> = root_moves.iter().copied().filter(wanted).collect();
    if !kept.is_empty() {
        *root_moves = kept;
    }
}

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
