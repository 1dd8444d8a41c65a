//! Finds puzzles in the middle games of self-play.

use std::collections::HashSet;

use anyhow::Context;

use super::{game_seeds, show_progress};
use crate::ai::score::Score;
use crate::ai::self_play::SelfPlay;
use crate::ai::{Computer, Difficulty, Limits, MoveEffect};
use crate::engine::{History, Move, Position, Variant};
use crate::model::Level;

const WEAKEST_PLAYER: u8 = 5;
const NODES_PER_MOVE: u64 = 2_000;
const MIN_WALLS_IN_HAND: u8 = 5;
/// With fewer placed it is still the opening.
const MIN_WALLS_PLACED: usize = 5;

/// A position goes on to the next search only if it passes this one: the nodes, the least score of
/// the best move, and the greatest of any other. The last is the deep search that judges a puzzle.
const SEARCHES: [(u64, i32, i32); 3] = [(2_000, 100, 60), (20_000, 170, 0), (300_000, 200, -40)];

/// Prints `count` puzzles, with at most one for each player of any game.
pub(crate) fn make_middle_games(count: usize, seed: u64) -> anyhow::Result<()> {
    let weakest = Level::new(WEAKEST_PLAYER).context("no such level")?;
    let mut computer = Computer::new();
    let mut seen = HashSet::new();
    let mut done = 0;
    for seed in game_seeds(seed) {
        if done == count {
            break;
        }
        let mut positions = Vec::new();
        let game = SelfPlay {
            opening_plies: (seed % 8) as usize,
            ..SelfPlay::mixed(Variant::Classic, weakest, NODES_PER_MOVE, seed)
        };
        game.play(&mut computer, |position, _| positions.push(*position))?;
        positions.retain(|position| is_middle_game(position) && seen.insert(*position));
        fastrand::Rng::with_seed(seed).shuffle(&mut positions);
        for &seat in Variant::Classic.seats() {
            let mut theirs = positions
                .iter()
                .filter(|candidate| candidate.turn() == seat && done < count);
            if let Some((position, solution)) = theirs
                .find_map(|&candidate| Some((candidate, only_winner(&mut computer, candidate)?)))
            {
                println!(
                    "{} {position} = {solution}",
                    grade(&mut computer, position, solution)
                );
                done += 1;
                show_progress(done, count);
            }
        }
    }
    Ok(())
}

fn is_middle_game(position: &Position) -> bool {
    let seats = || position.pawns().map(|(seat, _)| seat);
    seats().map(|seat| position.walls_left(seat)).sum::<u8>() >= MIN_WALLS_IN_HAND
        && position.walls().count() >= MIN_WALLS_PLACED
        // A wall in front of a pawn that is about to win is no puzzle.
        && seats().all(|seat| position.steps_to_go(seat) > Some(2))
}

/// The one move that keeps a clear win, if the others lose and it is not just to walk on.
pub(super) fn only_winner(computer: &mut Computer, position: Position) -> Option<Move> {
    let history = History::starting_at(position);
    let mut solution = None;
    for (nodes, least, most) in SEARCHES {
        let best = computer.analyse(&history, &[], &Limits::nodes(nodes))?;
        let is_plain = matches!(
            MoveEffect::of(&position, best.best),
            MoveEffect::Advances { .. } | MoveEffect::Jumps { .. }
        );
        if best.score < Score::estimate(least) || is_plain {
            return None;
        }
        let other = computer.analyse(&history, &[best.best], &Limits::nodes(nodes))?;
        solution = Some((other.score <= Score::estimate(most)).then_some(best.best)?);
    }
    // A hint must agree.
    solution.filter(|&winner| {
        computer
            .best_line(&history)
            .is_some_and(|line| line.best == winner)
    })
}

/// By how many of the middling levels find it.
fn grade(computer: &mut Computer, position: Position, solution: Move) -> Difficulty {
    let history = History::starting_at(position);
    let finds_it = |&level: &Level| {
        let analysis = computer.think(&history, level, &Limits::default(), 0, &mut |_| {});
        analysis.is_some_and(|line| line.best == solution)
    };
    match (4..=7).filter_map(Level::new).filter(finds_it).count() {
        3.. => Difficulty::Easy,
        1.. => Difficulty::Medium,
        0 => Difficulty::Hard,
    }
}
