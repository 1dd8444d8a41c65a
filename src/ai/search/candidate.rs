use std::cmp::{Ordering, Reverse};

use crate::engine::{Move, Position, Survey};

/// A legal move at the root of a search.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Candidate {
    pub played: Move,
    pub after: Survey,
    /// Whether anyone can see its point: it is the pawn's best step, or it hinders a rival.
    pub is_purposeful: bool,
    /// Points added to its estimated score, to vary play or to misjudge it.
    pub bias: i16,
}

impl Candidate {
    /// Every legal move: the purposeful ones first, and among those the ones that gain most.
    pub fn all(position: &Position) -> Vec<Self> {
        let (before, mover) = (Survey::new(*position), position.turn());
        let mut all: Vec<Self> = position
            .legal_moves()
            .into_iter()
            .map(|played| Self {
                played,
                after: Survey::new(position.play_unchecked(played)),
                is_purposeful: false,
                bias: 0,
            })
            .collect();
        let added = |candidate: &Self, seat| {
            i32::from(candidate.after.distance(seat)) - i32::from(before.distance(seat))
        };
        let harm = |candidate: &Self| -> i32 {
            let rivals = position.pawns().filter(|&(seat, _)| seat != mover);
            rivals.map(|(seat, _)| added(candidate, seat)).sum()
        };
        // Where pawns step diagonally, one wall seldom does more than that.
        let narrows = |candidate: &Self| {
            let breadth = |at: &Survey| at.route(position.seat_after(mover)).squares.len();
            position.variant().has_diagonal_steps() && breadth(&candidate.after) < breadth(&before)
        };
        let steps = all.iter().filter(|candidate| !candidate.is_wall());
        let best_step = steps.map(|step| added(step, mover)).min();
        for candidate in &mut all {
            candidate.is_purposeful = if candidate.is_wall() {
                match harm(candidate).cmp(&added(candidate, mover)) {
                    Ordering::Equal => narrows(candidate),
                    gain => gain.is_gt(),
                }
            } else {
                Some(added(candidate, mover)) == best_step
            };
        }
        all.sort_by_key(|candidate| {
            Reverse((
                candidate.is_purposeful,
                harm(candidate) - added(candidate, mover),
            ))
        });
        all
    }

    pub fn is_wall(&self) -> bool {
        matches!(self.played, Move::Wall(_))
    }
}

/// Keeps the candidates that are `wanted`, unless that would leave none. It asks once of each.
pub(in crate::ai) fn narrow(
    candidates: &mut Vec<Candidate>,
    wanted: impl FnMut(&Candidate) -> bool,
) {
    let kept: Vec<Candidate> = candidates.iter().copied().filter(wanted).collect();
    if !kept.is_empty() {
        *candidates = kept;
    }
}
