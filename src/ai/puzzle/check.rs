//! Checks a solver's moves. In an ending that is by proof, so every winning continuation is accepted.

use super::{Judge, Puzzle};
use crate::ai::Computer;
use crate::ai::search::{Limits, ProvedResult, RootMove};
use crate::engine::{Move, Position};

/// Many times what any position of a shipped puzzle needs.
const PROOF_NODES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleOutcome {
    /// The solver has won, or wins by walking a shortest path whatever the other does.
    Solved,
    /// The move wins, and this is the defence to it.
    Continue(Move),
    /// The move is illegal or lets the win go.
    Wrong,
}

impl Computer {
    /// Checks a move in a puzzle's position, or in one that its winning moves and their defences
    /// lead to.
    pub fn check_puzzle_move(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        played: Move,
    ) -> PuzzleOutcome {
        let outcome = match puzzle.judge {
            Judge::Proof => self.prove_outcome(position, played, &Limits::nodes(PROOF_NODES)),
            Judge::Search { solution } => (played == solution).then_some(PuzzleOutcome::Solved),
        };
        outcome.unwrap_or(PuzzleOutcome::Wrong)
    }

    /// A winning move in such a position.
    pub fn solve_puzzle(&mut self, puzzle: &Puzzle, position: &Position) -> Option<Move> {
        match puzzle.judge {
            Judge::Proof => self.winning_move(position),
            Judge::Search { solution } => Some(solution),
        }
    }

    pub(super) fn is_proved_to_win(&mut self, position: &Position, played: Move) -> bool {
        let after = position.play_unchecked(played);
        let limits = Limits::nodes(PROOF_NODES);
        self.searcher.prover(&limits, None).outcome(&after) == Some(ProvedResult::Loss)
    }

    pub(super) fn winning_move(&mut self, position: &Position) -> Option<Move> {
        if position.winner().is_some() {
            return None;
        }
        let limits = Limits::nodes(PROOF_NODES);
        self.searcher.prover(&limits, None).winning_move(position)
    }

    /// The outcome, if it can be proved within `limits`.
    pub(super) fn prove_outcome(
        &mut self,
        position: &Position,
        played: Move,
        limits: &Limits,
    ) -> Option<PuzzleOutcome> {
        let Ok(after) = position.play(played) else {
            return Some(PuzzleOutcome::Wrong);
        };
        if self.searcher.prover(limits, None).outcome(&after)? == ProvedResult::Win {
            return Some(PuzzleOutcome::Wrong);
        }
        // The defence is the most natural move that makes the solver think again.
        let mut against_walking = self.searcher.prover(limits, Some(position.turn()));
        for defence in RootMove::all(&after) {
            if against_walking.outcome(defence.after.position())? == ProvedResult::Loss {
                return Some(PuzzleOutcome::Continue(defence.played));
            }
        }
        Some(PuzzleOutcome::Solved)
    }
}
