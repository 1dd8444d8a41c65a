//! Proves that a position makes a sound puzzle, and grades it.

use std::collections::HashSet;

use crate::ai::exercise::Outcome;
use crate::ai::search::{Limits, RootMove};
use crate::ai::{Computer, Difficulty, MoveEffect};
use crate::engine::{Move, Position};

/// What any one proof may take, which keeps checking a solver's move quick.
const PROOF_NODES: u64 = 12_000;
/// The most positions in which a solver who keeps winning may come to move.
const MAX_POSITIONS: usize = 12;

/// Why a position is no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::ai) enum InvalidPuzzle {
    #[error("no move is proved to win")]
    NoSolution,
    #[error("more than one move wins")]
    SeveralSolutions,
    #[error("its solution is just to walk on")]
    Obvious,
    #[error("a proof takes too long")]
    Unproved,
    #[error("it has too many winning continuations")]
    TooManyLines,
}

/// Checks every legal move in every position that a solver can reach without going wrong.
pub(in crate::ai) fn validate(
    computer: &mut Computer,
    start: &Position,
) -> Result<Difficulty, InvalidPuzzle> {
    let limits = Limits::nodes(PROOF_NODES);
    let winning_move = computer.searcher.prover(&limits, None).winning_move(start);
    let solution = winning_move.ok_or(InvalidPuzzle::NoSolution)?;
    if is_plain_step(start, solution) {
        return Err(InvalidPuzzle::Obvious);
    }

    let mut seen = HashSet::from([*start]);
    let mut unexplored = vec![(*start, 0)];
    let mut max_key_moves = 0;
    while let Some((position, key_moves_before)) = unexplored.pop() {
        let mut winners = Vec::new();
        for RootMove { played, .. } in RootMove::all(&position) {
            match computer.prove_outcome(&position, played, &limits) {
                None => return Err(InvalidPuzzle::Unproved),
                Some(Outcome::Wrong) => {}
                Some(_) if position == *start && played != solution => {
                    return Err(InvalidPuzzle::SeveralSolutions);
                }
                Some(outcome) => winners.push((played, outcome)),
            }
            if winners.len() > 4 * MAX_POSITIONS {
                return Err(InvalidPuzzle::TooManyLines);
            }
        }
        if winners.is_empty() {
            return Err(InvalidPuzzle::Unproved);
        }
        let needs_key_move = winners
            .iter()
            .all(|&(played, _)| !is_plain_step(&position, played));
        let key_moves = key_moves_before + u8::from(needs_key_move);
        max_key_moves = max_key_moves.max(key_moves);
        for (played, outcome) in winners {
            if let Outcome::Continue(defence) = outcome {
                let next = position.play_unchecked(played).play_unchecked(defence);
                if seen.insert(next) {
                    unexplored.push((next, key_moves));
                }
            }
        }
        if seen.len() > MAX_POSITIONS {
            return Err(InvalidPuzzle::TooManyLines);
        }
    }
    Ok(grade(start, solution, max_key_moves))
}

fn is_plain_step(position: &Position, played: Move) -> bool {
    matches!(
        MoveEffect::of(position, played),
        MoveEffect::Wins
            | MoveEffect::Advances { .. }
            | MoveEffect::Jumps { .. }
            | MoveEffect::Passes
    )
}

/// By how hard the first move is to see, and how often the solver must do more than walk on.
fn grade(start: &Position, solution: Move, key_moves: u8) -> Difficulty {
    let gain = |played| match MoveEffect::of(start, played) {
        MoveEffect::Blocks {
            added_to_rival,
            added_to_mover,
            ..
        } => added_to_rival.saturating_sub(added_to_mover),
        _ => 0,
    };
    let greatest_gain = start.legal_moves().into_iter().map(gain).max();
    let obscurity = match gain(solution) {
        0 => 2,
        steps if Some(steps) == greatest_gain => 0,
        _ => 1,
    };
    match obscurity + key_moves {
        ..=1 => Difficulty::Easy,
        2 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
