use super::*;
use crate::ai::{MoveEffect, Review};
use crate::engine::{Action, Ending, Seat};

fn review(history: &History) -> Review {
    let mut steps = Vec::new();
    let review = Computer::new().review(history, &mut |done, total| steps.push((done, total)));
    assert!(steps.is_sorted() && steps.iter().all(|(done, total)| done <= total));
    assert_eq!(review.chances.len(), history.actions().len() + 1);
    for chances in &review.chances {
        assert!(
            (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4,
            "{chances:?}"
        );
    }
    review
}

#[test]
fn a_hint_says_what_its_move_does_and_whether_the_game_is_lost() {
    let history = at(Variant::Mini, "/ / a3 e2 / 1 0 / 1");
    let hint = Computer::new().hint(&history).unwrap();
    assert_eq!((hint.best.to_string(), hint.is_lost), ("d1h".into(), false));
    let lost = Computer::new().hint(&after(history, "d1h")).unwrap();
    assert!(lost.is_lost);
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
    let [point] = &review.mistakes[..] else {
        panic!("{review:?}");
    };
    assert_eq!((point.action_index, point.seat), (0, Seat::First));
    let moves = format!(
        "{} {} {:?}",
        point.mistake.played,
        point.better,
        point.reason()
    );
    assert_eq!(moves, "a4 d1h Some(RivalWins(Second))");
    assert!(review.chances[0][0] > 0.99 && review.chances[1][0] < 0.01);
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
fn a_record_that_plays_on_past_a_draw_is_judged_by_its_positions() {
    let start = at(Variant::Mini, "/ / a3 e5 / 0 0 / 1");
    let review = review(&after(start, &"b3 d5 a3 e5 ".repeat(260)));
    assert_eq!(review.mistakes, []);
    assert!(review.chances.iter().all(|chances| chances[0] > 0.9));
}

#[test]
fn a_review_is_the_same_whatever_came_before_and_never_blames_a_hint() {
    let mut computer = Computer::new();
    let mut history = History::new(Variant::Mini);
    let mut rng = fastrand::Rng::with_seed(1);
    while history.ending().is_none() && history.plies() < 12 {
        let chosen = match history.position().turn() {
            Seat::Second => rng.choice(history.position().legal_moves()).unwrap(),
            _ => computer.hint(&history).unwrap().best,
        };
        history.play(Action::Move(chosen)).unwrap();
    }
    let review = review(&history);
    assert_eq!(computer.review(&history, &mut |_, _| {}), review);
    assert!(
        review
            .mistakes
            .iter()
            .all(|point| point.seat == Seat::Second)
    );
    assert!(review.accuracy[0] > review.accuracy[1]);
}

#[test]
fn the_best_lines_are_legal_distinct_ordered_and_led_by_the_hint() {
    let mut computer = Computer::new();
    for variant in [Variant::Small, Variant::Four] {
        let history = History::starting_at(random_game(Position::new(variant), 3).nth(9).unwrap());
        let lines = computer.best_lines(&history);
        let mover = history.position().turn();
        assert_eq!(lines[0].best, computer.hint(&history).unwrap().best);
        let firsts = lines
            .iter()
            .map(|line| line.best)
            .collect::<std::collections::HashSet<_>>();
        assert_eq!(firsts.len(), 3);
        assert!(lines.is_sorted_by(|a, b| a.chances[mover.index()] >= b.chances[mover.index()]));
        for line in lines {
            let mut moves = [line.best].into_iter().chain(line.continuation);
            assert!(
                moves
                    .try_fold(*history.position(), |at, played| at.play(played))
                    .is_ok()
            );
        }
    }
}

#[test]
fn a_slow_loss_is_explained_and_its_chart_agrees_with_the_analysis_board() {
    let game = "e2 e8 e3 e7 e4 e6 f3h d6 e5 e5h d3h a7h c4v c6 b5h d6 b6v e6 f6v c6h f4v d7h d5 \
        e8h d6 e7 e6 f7 f7h b8h e7 d7 c7 c8 d8 e8 d9";
    let mut history = after(History::new(Variant::Classic), game);
    let review = review(&history);
    let points = review.turning_points(Some(Seat::Second));
    assert!(points[0].seat == Seat::Second && points[0].reason().is_some());
    assert!(
        review.accuracy[0] > review.accuracy[1],
        "{:?}",
        review.accuracy
    );
    history.truncate(13);
    assert_eq!(
        review.chances[13],
        Computer::new().best_lines(&history)[0].chances
    );
}
