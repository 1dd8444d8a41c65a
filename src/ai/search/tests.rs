//! The three ways to prove a result share no search, so each checks the others.

use std::sync::Arc;
use std::time::Duration;

use super::race::{RaceTablebase, decided_race};
use super::{Limits, ProvedResult};
use crate::ai::network::{self, Network};
use crate::ai::tests::random_game;
use crate::ai::{Computer, Puzzle};
use crate::engine::{DistanceState, History, Position, SearchState, Variant};
use crate::model::Level;

fn outcome_of(score: super::Score) -> Option<ProvedResult> {
    score.is_decided().then(|| {
        if score.is_win() {
            ProvedResult::Win
        } else {
            ProvedResult::Loss
        }
    })
}

#[test]
fn a_decided_race_agrees_with_the_tablebase_and_is_no_quicker() {
    let mut decided = 0;
    for (variant, games) in [
        (Variant::Mini, 40),
        (Variant::Small, 8),
        (Variant::PinkoPallino, 1),
    ] {
        for seed in 0..games {
            let is_race = |at: &Position| at.pawns().all(|(seat, _)| at.walls_left(seat) == 0);
            let Some(start) = random_game(Position::new(variant), seed).find(is_race) else {
                continue;
            };
            let tablebase = RaceTablebase::solve(start);
            for position in (0..8).flat_map(|walk| random_game(start, walk).take(60)) {
                let state = DistanceState::new(position);
                if let Some(claimed) = decided_race(&state, &state.move_gen()) {
                    let exact = tablebase.score(&position).unwrap();
                    assert_eq!(outcome_of(claimed), outcome_of(exact), "{position}");
                    assert!(claimed.plies_to_end() >= exact.plies_to_end(), "{position}");
                    decided += 1;
                }
            }
        }
    }
    assert!(decided > 1_000, "{decided}");
}

/// How many of `positions` both the search and the prover settle. They must agree on each.
fn agreements(mut computer: Computer, positions: impl Iterator<Item = Position>) -> usize {
    let limits = Limits::nodes(3_000);
    let mut agreements = 0;
    for position in positions {
        let analysis = computer
            .analyse(&History::starting_at(position), &[], &limits)
            .unwrap();
        let proved = computer.searcher.prover(&limits, None).outcome(&position);
        if let (Some(searched), Some(proved)) = (outcome_of(analysis.score), proved) {
            assert_eq!(searched, proved, "{position}");
            agreements += 1;
        }
    }
    agreements
}

#[test]
fn the_prover_agrees_with_the_search_and_the_tablebase() {
    let game = |seed| random_game(Position::new(Variant::Mini), seed);
    let positions = (0..25).flat_map(|seed| game(seed).skip(8).take(8));
    let count = agreements(Computer::new(), positions);
    assert!(count > 60, "{count}");
}

/// A random network ranks a puzzle's one winning move low, so careless pruning would prove a loss.
#[test]
fn the_prover_agrees_with_the_search_however_bad_its_network() {
    let bad = Arc::new(network::tests::random(Variant::Classic, 300));
    for network in [Network::shipped(Variant::Classic), Some(bad)] {
        let puzzles = Puzzle::all()
            .iter()
            .step_by(6)
            .map(|puzzle| puzzle.position);
        let count = agreements(Computer::with_network(network), puzzles);
        assert!(count > 10, "{count}");
    }
}

#[test]
fn between_two_only_the_top_level_asks_the_network() {
    let history = History::new(Variant::Classic);
    let think = |mut computer: Computer, level| {
        computer.think(&history, level, &Limits::nodes(1_000), 0, &mut |_| {})
    };
    let differs =
        |level| think(Computer::new(), level) != think(Computer::with_network(None), level);
    assert!(differs(Level::MAX) && !differs(Level::new(7).unwrap()));
}

#[test]
fn timed_searches_keep_the_table_until_the_heuristics_change() {
    let mut computer = Computer::with_network(Network::shipped(Variant::Classic));
    let start = History::new(Variant::Small);
    let best = computer
        .analyse(&start, &[], &Limits::nodes(2_000))
        .unwrap()
        .best;
    let key = start.position().play(best).unwrap().key();
    let mut is_kept_through = |variant| {
        computer.analyse(&History::new(variant), &[], &Limits::time(Duration::ZERO));
        computer.searcher.table.probe(key).is_some()
    };
    assert!(is_kept_through(Variant::Mini));
    assert!(!is_kept_through(Variant::Classic));
}
