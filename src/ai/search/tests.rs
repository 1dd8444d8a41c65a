//! The three ways to prove a result share no search, so each checks the others.

use super::race::{Race, runaway};
use super::{Limits, Outcome};
use crate::ai::Thinker;
use crate::ai::tests::random_game;
use crate::engine::{History, Position, Survey, Variant};

fn outcome_of(score: super::Score) -> Option<Outcome> {
    score.is_decided().then(|| {
        if score.is_win() {
            Outcome::Win
        } else {
            Outcome::Loss
        }
    })
}

#[test]
fn a_runaway_is_a_win_in_the_solved_race_and_no_quicker_than_it() {
    let mut runaways = 0;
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
            let race = Race::solve(start);
            for position in (0..8).flat_map(|walk| random_game(start, walk).take(60)) {
                let survey = Survey::new(position);
                if let Some(claimed) = runaway(&survey, &survey.choices()) {
                    let exact = race.score(&position).unwrap();
                    assert_eq!(outcome_of(claimed), outcome_of(exact), "{position}");
                    assert!(claimed.plies_to_end() >= exact.plies_to_end(), "{position}");
                    runaways += 1;
                }
            }
        }
    }
    assert!(runaways > 1_000, "{runaways}");
}

#[test]
fn the_prover_agrees_with_the_search_and_the_solved_race() {
    let mut thinker = Thinker::new();
    let limits = Limits::nodes(3_000);
    let mut agreements = 0;
    for seed in 0..25 {
        for position in random_game(Position::new(Variant::Mini), seed)
            .skip(8)
            .take(8)
        {
            let analysis = thinker
                .analyse(&History::starting_at(position), &limits)
                .unwrap();
            let proved = thinker.searcher.prover(&limits, None).outcome(&position);
            if let (Some(searched), Some(proved)) = (outcome_of(analysis.score), proved) {
                assert_eq!(searched, proved, "{position}");
                agreements += 1;
            }
        }
    }
    assert!(agreements > 60, "{agreements}");
}
