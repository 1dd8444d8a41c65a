//! Proves that a position makes a sound puzzle, and grades it.

use std::collections::HashSet;

use super::{Difficulty, Verdict};
use crate::ai::Thinker;
use crate::ai::hint::Effect;
use crate::ai::search::{Candidate, Limits};
use crate::engine::{Move, Position};

/// What any one proof may take, which keeps the judge quick.
const PROOF_NODES: u64 = 12_000;
/// The most positions in which a solver who keeps winning may come to move.
const MOST_POSITIONS: usize = 12;

/// Why a position is no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::ai) enum Flaw {
    #[error("no move is proved to win")]
    NoSolution,
    #[error("more than one move wins")]
    SeveralSolutions,
    #[error("its solution is just to walk on")]
    Obvious,
    #[error("a proof takes too long")]
    Unproved,
    #[error("it has too many winning continuations")]
    Rambling,
}

/// Judges every legal move in every position that a solver can reach without going wrong.
pub(in crate::ai) fn study(thinker: &mut Thinker, start: &Position) -> Result<Difficulty, Flaw> {
    let limits = Limits::nodes(PROOF_NODES);
    let solution = thinker
        .searcher
        .prover(&limits, None)
        .winning_move(start)
        .ok_or(Flaw::NoSolution)?;
    if is_walking_on(start, solution) {
        return Err(Flaw::Obvious);
    }

    let mut seen = HashSet::from([*start]);
    let mut unexplored = vec![(*start, 0)];
    let mut most_finds = 0;
    while let Some((position, finds_before)) = unexplored.pop() {
        let mut winners = Vec::new();
        for Candidate { played, .. } in Candidate::all(&position) {
            match thinker.judge_within(&position, played, &limits) {
                None => return Err(Flaw::Unproved),
                Some(Verdict::Wrong) => {}
                Some(_) if position == *start && played != solution => {
                    return Err(Flaw::SeveralSolutions);
                }
                Some(verdict) => winners.push((played, verdict)),
            }
            if winners.len() > 4 * MOST_POSITIONS {
                return Err(Flaw::Rambling);
            }
        }
        if winners.is_empty() {
            return Err(Flaw::Unproved);
        }
        let needs_a_find = winners
            .iter()
            .all(|&(played, _)| !is_walking_on(&position, played));
        let finds = finds_before + u8::from(needs_a_find);
        most_finds = most_finds.max(finds);
        for (played, verdict) in winners {
            if let Verdict::Continue(defence) = verdict {
                let next = position.play_unchecked(played).play_unchecked(defence);
                if seen.insert(next) {
                    unexplored.push((next, finds));
                }
            }
        }
        if seen.len() > MOST_POSITIONS {
            return Err(Flaw::Rambling);
        }
    }
    Ok(grade(start, solution, most_finds))
}

fn is_walking_on(position: &Position, played: Move) -> bool {
    matches!(
        Effect::of(position, played),
        Effect::Wins | Effect::Advances { .. } | Effect::Jumps { .. } | Effect::Passes
    )
}

/// By how well the first move hides, and how often the solver must do more than walk on.
fn grade(start: &Position, solution: Move, finds: u8) -> Difficulty {
    let gain = |played| match Effect::of(start, played) {
        Effect::Blocks {
            added_to_rival,
            added_to_mover,
            ..
        } => added_to_rival.saturating_sub(added_to_mover),
        _ => 0,
    };
    let greatest_gain = start.legal_moves().into_iter().map(gain).max();
    let disguise = match gain(solution) {
        0 => 2,
        steps if Some(steps) == greatest_gain => 0,
        _ => 1,
    };
    match disguise + finds {
        ..=1 => Difficulty::Easy,
        2 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
