//! Finds puzzles in the endings of self-play games.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, ensure};
use strum::VariantArray;

use super::middle_games::only_winner;
use super::{game_seeds, show_progress};
use crate::ai::puzzle::{InvalidPuzzle, validate};
use crate::ai::score::Score;
use crate::ai::self_play::SelfPlay;
use crate::ai::{Computer, Difficulty, Puzzle};
use crate::engine::{DistanceState, Move, Position, Variant};
use crate::model::Judge;
use crate::model::Level;

/// Middling players, who leave wins on the board as people do.
const WEAKEST_PLAYER: u8 = 4;
const NODES_PER_MOVE: u64 = 2_000;
/// With more walls in hand than this, refuting every wrong move takes too long.
const MAX_WALLS_IN_HAND: u8 = 4;

/// Prints `each` puzzles of each difficulty, taking turns, with at most one from any game.
pub(crate) fn make_puzzles(each: usize, seed: u64) -> anyhow::Result<()> {
    let weakest = Level::new(WEAKEST_PLAYER).context("no such level")?;
    let mut computer = Computer::new();
    let mut found: BTreeMap<_, _> = Difficulty::VARIANTS
        .iter()
        .map(|&difficulty| (difficulty, Vec::new()))
        .collect();
    let mut tried = HashSet::new();
    let total = each * found.len();
    let mut done = 0;
    for seed in game_seeds(seed) {
        if done == total {
            break;
        }
        let mut endings = Vec::new();
        let game = SelfPlay::mixed(Variant::Classic, weakest, NODES_PER_MOVE, seed);
        game.play(&mut computer, |position, analysis| {
            if is_ending(position) && analysis.score > Score::DRAW {
                endings.push(*position);
            }
        })?;
        // One try for each arrangement of walls and each player.
        endings.retain(|position| {
            tried.insert((position.turn(), position.walls().collect::<Vec<_>>()))
        });
        for ending in endings {
            if let Some((position, difficulty)) = puzzle_from_ending(&mut computer, ending)
                && let Some(positions) = found.get_mut(&difficulty)
                && positions.len() < each
            {
                positions.push(position);
                done += 1;
                show_progress(done, total);
                break;
            }
        }
    }
    for index in 0..each {
        for (difficulty, positions) in &found {
            println!("{difficulty} {}", positions[index]);
        }
    }
    Ok(())
}

/// Few games are close enough to hold a puzzle, so the loser walks on until the win is narrow.
fn puzzle_from_ending(
    computer: &mut Computer,
    mut position: Position,
) -> Option<(Position, Difficulty)> {
    let loser = position.seat_after(position.turn());
    // With the loser one step from the goal, the wall that stops them is too obvious.
    while DistanceState::new(position).distance(loser) > 1 {
        match validate(computer, &position) {
            Ok(difficulty) => return Some((position, difficulty)),
            Err(InvalidPuzzle::Obvious | InvalidPuzzle::SeveralSolutions) => {}
            Err(
                InvalidPuzzle::NoSolution | InvalidPuzzle::Unproved | InvalidPuzzle::TooManyLines,
            ) => break,
        }
        let skipped = position.play_unchecked(Move::Pass);
        let step = *skipped.shortest_path(loser).get(1)?;
        position = skipped.play(Move::Pawn(step)).ok()?;
    }
    None
}

fn is_ending(position: &Position) -> bool {
    let walls_left = position.pawns().map(|(seat, _)| position.walls_left(seat));
    let walls: u8 = walls_left.sum();
    position.walls_left(position.turn()) > 0 && walls <= MAX_WALLS_IN_HAND
}

/// Judges every shipped puzzle again, as any change to the search calls for.
pub(crate) fn check_puzzles() -> anyhow::Result<()> {
    let mut computer = Computer::new();
    let all = Puzzle::all();
    let mut flawed = 0;
    for (done, puzzle) in (1..).zip(all) {
        let flaw = match puzzle.judge {
            Judge::Search { solution } => (only_winner(&mut computer, puzzle.position)
                != Some(solution))
            .then(|| "the search no longer agrees".to_owned()),
            _ => validate(&mut computer, &puzzle.position)
                .err()
                .map(|fault| fault.to_string()),
        };
        if let Some(flaw) = flaw {
            println!("puzzle {}: {flaw}", puzzle.id.0);
            flawed += 1;
        }
        show_progress(done, all.len());
    }
    ensure!(flawed == 0, "{flawed} of {} puzzles are flawed", all.len());
    println!("all {} puzzles are sound", all.len());
    Ok(())
}
