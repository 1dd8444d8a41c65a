use strum::VariantArray;

use super::*;
use crate::engine::{Action, IllegalMove};
use crate::model::{ExerciseStep, Judge, Lesson, OpeningName, Stage};

fn step(computer: &mut Computer, lesson: &Lesson, played: Move) -> ExerciseStep {
    let start = History::starting_at(lesson.position);
    let verdict = computer.judge_move(lesson.exercise().judge, start, played);
    verdict.unwrap().step
}

#[test]
fn every_line_is_a_lesson_and_every_stage_has_a_few() {
    let lines = include_str!("../../../assets/lessons.txt").lines();
    assert_eq!(Lesson::all().len(), lines.count());
    assert!(Lesson::all().len() >= 50 && Stage::VARIANTS.len() >= 10);
    assert!(
        Stage::VARIANTS
            .iter()
            .all(|stage| stage.lessons().count() >= 3)
    );
}

#[test]
fn the_intended_move_and_then_the_hints_solve_each() {
    let mut computer = Computer::new();
    for lesson in Lesson::all() {
        let judge = lesson.exercise().judge;
        let start = History::starting_at(lesson.position);
        let mut verdict = computer.judge_move(judge, start, lesson.intended).unwrap();
        while verdict.step == ExerciseStep::Right && verdict.line.plies() < 16 {
            let hint = computer.right_move(judge, verdict.line.position()).unwrap();
            verdict = computer.judge_move(judge, verdict.line, hint).unwrap();
        }
        assert_eq!(verdict.step, ExerciseStep::Solved, "{lesson:?}");
    }
}

#[test]
fn the_tempting_move_fails_and_is_told_why() {
    let mut computer = Computer::new();
    for lesson in Lesson::all() {
        if lesson.stage == Stage::Sealing {
            let played = lesson.position.play(lesson.tempting);
            assert!(matches!(played, Err(IllegalMove::SealsIn(_))), "{lesson:?}");
            continue;
        }
        let start = History::starting_at(lesson.position);
        let verdict = computer.judge_move(lesson.exercise().judge, start, lesson.tempting);
        let verdict = verdict.unwrap();
        assert_eq!(verdict.step, ExerciseStep::Wrong, "{lesson:?}");
        let taught_by = verdict.reason.map(|reason| reason.stage(lesson.tempting));
        match lesson.stage {
            Stage::Openings => {}
            Stage::OwnPath | Stage::JumpTrap | Stage::WayBack | Stage::Guard => {
                assert_eq!(taught_by, Some(lesson.stage), "{lesson:?}");
            }
            _ => assert!(taught_by.is_some(), "{lesson:?}"),
        }
    }
}

/// The prover judges a lesson, so here the search that plays games does.
#[test]
fn every_move_that_is_as_good_is_accepted_and_no_other() {
    let mut computer = Computer::new();
    for lesson in Lesson::all() {
        let mut as_good = 0;
        for played in lesson.position.legal_moves() {
            let after = lesson.position.play(played).unwrap();
            let is_as_good = if lesson.exercise().judge == Judge::Opening(lesson.intended) {
                let named = OpeningName::of(&lesson.position.play(lesson.intended).unwrap());
                OpeningName::of(&after) == Some(named.unwrap())
            } else {
                let mut line = History::starting_at(lesson.position);
                line.push(Action::Move(played)).unwrap();
                let answer = computer.analyse(&line, &[], &Limits::nodes(300_000));
                assert!(
                    answer
                        .as_ref()
                        .is_none_or(|answer| answer.score.is_decided()),
                    "{lesson:?} {played}"
                );
                answer.is_none_or(|answer| answer.score.is_loss())
            };
            let is_accepted = step(&mut computer, lesson, played) != ExerciseStep::Wrong;
            assert_eq!(is_accepted, is_as_good, "{lesson:?} {played}");
            as_good += usize::from(is_as_good);
        }
        assert!((1..=4).contains(&as_good), "{lesson:?}");
    }
}
