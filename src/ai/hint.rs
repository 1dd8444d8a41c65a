//! The best move, with what it takes to explain it.

use super::Computer;
use crate::engine::{DistanceState, History, Move, Position, Seat};

/// With less of a chance than this, it takes a rival's blunder to win.
const LOST: f32 = 0.03;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub best: Move,
    pub effect: MoveEffect,
    pub is_lost: bool,
}

/// What a move does, in terms that fit one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveEffect {
    /// The pawn reaches its goal.
    Wins,
    /// The pawn steps along a shortest path.
    Advances { steps_left: u8 },
    /// The pawn jumps another and comes nearer its goal.
    Jumps { steps_left: u8 },
    /// The pawn comes no nearer: it waits, or changes its path.
    Sidesteps { steps_left: u8 },
    /// The wall lengthens the path of `rival`, and no other rival's by more.
    Blocks {
        rival: Seat,
        added_to_rival: u8,
        added_to_mover: u8,
    },
    /// The wall lengthens no rival's path yet: it guards the mover's, or prepares another wall.
    Prepares,
    /// There is no other move.
    Passes,
}

impl MoveEffect {
    /// What the legal move `played` does in `position`.
    pub fn of(position: &Position, played: Move) -> Self {
        let mover = position.turn();
        let before = DistanceState::new(*position);
        let after = DistanceState::new(position.play_unchecked(played));
        let added = |seat| after.distance(seat).saturating_sub(before.distance(seat));
        let steps_left = after.distance(mover);
        match played {
            Move::Pass => Self::Passes,
            Move::Pawn(_) if steps_left == 0 => Self::Wins,
            Move::Pawn(_) if steps_left >= before.distance(mover) => Self::Sidesteps { steps_left },
            Move::Pawn(target) if position.is_jump(target) => Self::Jumps { steps_left },
            Move::Pawn(_) => Self::Advances { steps_left },
            Move::Wall(_) => position
                .pawns()
                .map(|(seat, _)| seat)
                .filter(|&seat| seat != mover && added(seat) > 0)
                .max_by_key(|&seat| added(seat))
                .map_or(Self::Prepares, |rival| Self::Blocks {
                    rival,
                    added_to_rival: added(rival),
                    added_to_mover: added(mover),
                }),
        }
    }
}

impl Computer {
    /// A won position has none.
    pub fn hint(&mut self, history: &History) -> Option<Hint> {
        let position = history.position();
        let line = self.best_line(history)?;
        Some(Hint {
            best: line.best,
            effect: MoveEffect::of(position, line.best),
            is_lost: line.chances[position.turn().index()] < LOST,
        })
    }
}
