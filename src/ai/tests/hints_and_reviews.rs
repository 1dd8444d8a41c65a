use std::time::Duration;

use super::*;
use crate::ai::{MoveEffect, Review};
use crate::engine::{Ending, Seat};

fn review(history: &History) -> Review {
    let mut steps = Vec::new();
    let review = Computer::new().review(history, Duration::ZERO, &mut |done, total| {
        steps.push((done, total))
    });
    let total = history.actions().len() + 1;
    assert_eq!(steps, Vec::from_iter((1..=total).map(|done| (done, total))));
    assert_eq!(review.chances.len(), total);
    for chances in &review.chances {
        assert!(
            (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4,
            "{chances:?}"
        );
    }
    review
}

#[test]
fn a_hint_shows_the_paths_after_its_move() {
    let history = at(Variant::Mini, "/ / a3 e2 / 1 0 / 1");
    let hint = Computer::new().hint(&history, Duration::ZERO).unwrap();
    assert_eq!(hint.best.to_string(), "d1h");
    assert_eq!(
        format!("{:?}", hint.paths),
        "[(First, [a3, a4, a5]), (Second, [e2, d2, c2, c1])]"
    );
    let effect = MoveEffect::Blocks {
        rival: Seat::Second,
        added_to_rival: 2,
        added_to_mover: 0,
    };
    assert_eq!(hint.effect, effect);
}

#[test]
fn effects_tell_moves_apart() {
    for (variant, position, played, effect) in [
        (
            Variant::Classic,
            "/ / e4 e5 / 9 9 / 1",
            "e6",
            MoveEffect::Jumps { steps_left: 3 },
        ),
        (
            Variant::Classic,
            "/ / e4 e5 / 9 9 / 1",
            "d4",
            MoveEffect::Sidesteps { steps_left: 5 },
        ),
        (
            Variant::Classic,
            "/ / e4 e5 / 9 9 / 1",
            "a1v",
            MoveEffect::Prepares,
        ),
        (
            Variant::Classic,
            "/ / e8 e5 / 9 9 / 1",
            "e9",
            MoveEffect::Wins,
        ),
        (
            Variant::PinkoPallino,
            "/ / f1 f11 / 21 21 / 1",
            "g2",
            MoveEffect::Advances { steps_left: 9 },
        ),
    ] {
        let position = *at(variant, position).position();
        assert_eq!(MoveEffect::of(&position, read(&position, played)), effect);
    }
}

#[test]
fn a_review_finds_the_move_that_threw_the_game_away() {
    let history = after(at(Variant::Mini, "/ / a3 e2 / 1 0 / 1"), "a4 e1");
    let review = review(&history);
    let [point] = review.turning_points[..] else {
        panic!("{review:?}");
    };
    assert_eq!((point.action_index, point.seat), (0, Seat::First));
    assert_eq!(format!("{} {}", point.played, point.better), "a4 d1h");
    assert!(point.chance_before > 0.99 && point.chance_after < 0.01);
    assert!(review.accuracy[0].unwrap() < 5.0);
    assert_eq!(review.accuracy[1..], [Some(100.0), None, None]);
    assert_eq!(review.chances[2], [0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_review_follows_four_players_down_to_the_last() {
    let history = after(
        History::new(Variant::Four),
        "e2 b5 out3 h5 e3 out1 c5 g5 out4",
    );
    let review = review(&history);
    assert!(review.chances[2].iter().all(|&chance| chance > 0.0));
    assert_eq!(review.chances[3][2], 0.0);
    assert_eq!(review.chances[9], [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(review.accuracy[2], None);
}

#[test]
fn a_review_takes_an_empty_game_and_a_drawn_one() {
    for &variant in Variant::ALL {
        assert_eq!(review(&History::new(variant)).accuracy, [None; 4]);
    }
    let drawn = after(History::new(Variant::Classic), &"e2 e8 e1 e9 ".repeat(2));
    assert_eq!(drawn.ending(), Some(Ending::Repetition));
    assert_eq!(review(&drawn).chances[8], [0.5, 0.5, 0.0, 0.0]);
}

#[test]
fn a_review_takes_a_thousand_plies() {
    let start = at(Variant::Mini, "/ / c1 c5 / 0 0 / 1");
    let review = review(&after(start, &"c2 c4 c1 c5 ".repeat(250)));
    assert_eq!(
        review.accuracy.map(|share| share.is_some()),
        [true, true, false, false]
    );
}
