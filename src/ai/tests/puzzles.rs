use std::collections::HashSet;

use super::*;
use crate::ai::exercise::leads_the_race;
use crate::ai::puzzle::validate;
use crate::ai::{Difficulty, Puzzle};
use crate::model::{ExerciseStep, Judge, PuzzleId};

fn sample() -> impl Iterator<Item = &'static Puzzle> {
    let endings = Puzzle::all()
        .iter()
        .filter(|puzzle| puzzle.judge == Judge::Proof);
    endings.skip(8).step_by(31)
}

#[test]
fn a_year_of_days_has_different_puzzles_of_every_difficulty() {
    let year: Vec<Puzzle> = (20_000..20_366).map(Puzzle::daily).collect();
    let positions: HashSet<Position> = year.iter().map(|puzzle| puzzle.position).collect();
    assert_eq!(positions.len(), 366);
    assert_eq!([year[0].id, year[365].id], [PuzzleId(237), PuzzleId(236)]);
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
        let solution = match puzzle.judge {
            Judge::Proof => String::new(),
            Judge::Search { solution } => {
                assert!(puzzle.position.play(solution).is_ok());
                format!(" = {solution}")
            }
            other => panic!("{other:?}"),
        };
        assert_eq!(
            format!("{} {}{solution}", puzzle.difficulty, puzzle.position),
            line
        );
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
            puzzle.id.0
        );
    }
}

#[test]
fn a_solution_ends_in_a_race_that_is_won_and_a_wrong_move_in_one_that_is_lost() {
    let mut computer = Computer::new();
    assert!(sample().any(|puzzle| puzzle.id == PuzzleId(102)));
    for puzzle in sample() {
        let solver = puzzle.position.turn();
        let solution = computer.solution(puzzle.exercise());
        assert!(
            leads_the_race(solution.position(), solver),
            "{}",
            puzzle.id.0
        );

        let (_, best) = solution.moves().next().unwrap();
        let wrong = puzzle
            .position
            .legal_moves()
            .into_iter()
            .find(|&other| other != best);
        let start = History::starting_at(puzzle.position);
        let line = computer
            .judge_move(puzzle.judge, start, wrong.unwrap())
            .unwrap()
            .line;
        let rival = puzzle.position.seat_after(solver);
        assert!(
            line.plies() > 1 && leads_the_race(line.position(), rival),
            "{}",
            puzzle.id.0
        );
    }
}

#[test]
fn there_are_600_different_middle_games() {
    let middle_games = Puzzle::all()
        .iter()
        .filter(|puzzle| puzzle.judge != Judge::Proof);
    let positions = middle_games
        .map(|puzzle| puzzle.position)
        .collect::<HashSet<_>>();
    assert!(positions.len() >= 600);
}

#[test]
fn any_winning_move_is_accepted_and_no_other() {
    let position = *at(Variant::Classic, "/ b8 / a8 i4 / 1 0 / 1").position();
    let mut computer = Computer::new();
    let mut step = |played| {
        let verdict = computer.judge_move(Judge::Proof, History::starting_at(position), played);
        verdict.map(|verdict| verdict.step)
    };
    for winning in ["a9", "b8", "a7", "e5v"] {
        assert_eq!(step(read(&position, winning)), Some(ExerciseStep::Solved));
    }
    assert_eq!(step(read(&position, "a8h")), Some(ExerciseStep::Wrong));
    assert_eq!(step(Move::Pass), None);
}

#[test]
fn a_wrong_move_in_a_middle_game_is_followed_until_its_lead_is_gone() {
    let puzzle = Puzzle::get(PuzzleId(869)).unwrap();
    let start = History::starting_at(puzzle.position);
    let verdict = Computer::new().judge_move(puzzle.judge, start, read(&puzzle.position, "e1h"));
    let verdict = verdict.unwrap();
    let solver = puzzle.position.turn();
    assert!(verdict.reason.is_some() && !leads_the_race(verdict.line.position(), solver));
    let comparison = verdict.comparison.unwrap();
    assert!(comparison.with_best > 0.6 && comparison.with_played < 0.5);
}
