use std::collections::HashSet;

use super::*;
use crate::ai::puzzle::validate;
use crate::ai::{Difficulty, Puzzle, PuzzleId, PuzzleOutcome};

fn sample() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().step_by(31)
}

#[test]
fn a_year_of_days_has_different_puzzles_of_every_difficulty() {
    let year: Vec<Puzzle> = (20_000..20_366).map(Puzzle::daily).collect();
    let positions: HashSet<Position> = year.iter().map(|puzzle| puzzle.position).collect();
    assert_eq!(positions.len(), 366);
    for &difficulty in <Difficulty as strum::VariantArray>::VARIANTS {
        assert!(
            year.iter()
                .filter(|puzzle| puzzle.difficulty == difficulty)
                .count()
                > 100
        );
    }
}

#[test]
fn every_line_is_a_puzzle_under_its_number() {
    let lines = include_str!("../../../assets/puzzles.txt").lines();
    for (number, line) in (1..).zip(lines) {
        let puzzle = Puzzle::get(PuzzleId(number)).unwrap();
        assert_eq!(format!("{} {}", puzzle.difficulty, puzzle.position), line);
    }
    assert_eq!(Puzzle::get(PuzzleId(0)), None);
    assert_eq!(Puzzle::get(PuzzleId(u16::MAX)), None);
}

#[test]
fn a_sample_has_one_solution_each_and_its_stated_difficulty() {
    let mut computer = Computer::new();
    for puzzle in sample() {
        assert_eq!(
            validate(&mut computer, &puzzle.position),
            Ok(puzzle.difficulty),
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn the_shown_solution_solves_each_of_the_sample() {
    let mut computer = Computer::new();
    for puzzle in sample() {
        let mut position = puzzle.position;
        let solved = (0..12).any(|_| {
            let shown = computer.solve_puzzle(&position).unwrap();
            match computer.check_puzzle_move(&position, shown) {
                PuzzleOutcome::Solved => return true,
                PuzzleOutcome::Continue(defence) => {
                    position = position.play(shown).unwrap().play(defence).unwrap()
                }
                PuzzleOutcome::Wrong => panic!("{shown} in {position}"),
            }
            false
        });
        assert!(solved, "{}", puzzle.id);
    }
}

#[test]
fn any_winning_move_is_accepted_and_no_other() {
    let position = *at(Variant::Classic, "/ b8 / a8 i4 / 1 0 / 1").position();
    let mut computer = Computer::new();
    let mut check = |played| computer.check_puzzle_move(&position, played);
    for winning in ["a9", "b8", "a7", "e5v"] {
        assert_eq!(check(read(&position, winning)), PuzzleOutcome::Solved);
    }
    assert_eq!(check(read(&position, "a8h")), PuzzleOutcome::Wrong);
    assert_eq!(check(Move::Pass), PuzzleOutcome::Wrong);
}
