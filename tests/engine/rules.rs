use quoridor_bot::engine::Variant::{Classic, Four, Mini, PinkoPallino, Small};
use quoridor_bot::engine::{Action, Ending, IllegalMove, Move, Position, PositionError, Seat};

use crate::{history, position, read_move};

const STUCK: &str = "f1d2f2c3f3h3d4f4c5f5f6 / c2e2g2h2d3c4d5h5e7 / e3 e5 f4 e4 / 0 0 0 0 / 1";

#[test]
fn pawns_step_and_jump() {
    for (variant, text, expected) in [
        (Classic, "/ / e4 e5 / 10 10 / 1", "d4 e3 e6 f4"),
        (Classic, "e5 / / e4 e5 / 10 9 / 1", "d4 d5 e3 f4 f5"),
        (Classic, "e5 / d5 / e4 e5 / 9 9 / 1", "d4 e3 f4 f5"),
        (Classic, "/ / e8 e9 / 10 10 / 1", "d8 d9 e7 f8 f9"),
        (Four, "/ / e4 e5 e6 i5 / 5 5 5 5 / 1", "d4 d5 e3 f4 f5"),
        (
            Four,
            "e3e6 / / e5 e6 e4 i5 / 4 4 5 5 / 1",
            "d4 d5 d6 f4 f5 f6",
        ),
        (Four, STUCK, "pass"),
        (
            PinkoPallino,
            "f5 / / f5 f11 / 20 21 / 1",
            "e4 e5 e6 f4 g4 g5",
        ),
    ] {
        let moves = position(variant, text).legal_moves().into_iter();
        let mut steps: Vec<_> = moves
            .filter(|it| !matches!(it, Move::Wall(_)))
            .map(|it| it.to_string())
            .collect();
        steps.sort();
        assert_eq!(steps.join(" "), expected, "{text}");
    }
}

#[test]
fn a_refusal_names_its_reason() {
    for (text, candidate, reason) in [
        ("e3 / / e1 e9 / 10 9 / 1", "d3h", "it overlaps the wall e3h"),
        ("e3 / / e1 e9 / 10 9 / 1", "f3h", "it overlaps the wall e3h"),
        ("e3 / / e1 e9 / 10 9 / 1", "e3v", "it crosses the wall e3h"),
        ("e3 / / e1 e9 / 10 9 / 1", "i3h", "that is off the board"),
        ("e3 / / e1 e9 / 10 9 / 1", "z99", "that is off the board"),
        (
            "e3 / / e3 e9 / 10 9 / 1",
            "e4",
            "the wall e3h is in the way",
        ),
        (
            "e5 / / e4 e5 / 10 9 / 1",
            "e6",
            "the wall e5h is in the way",
        ),
        ("e5 / / e4 e5 / 10 9 / 1", "e5", "that square is occupied"),
        (
            "/ / e4 e5 / 10 9 / 1",
            "d5",
            "the pawn cannot reach that square in one move",
        ),
        (
            "/ d1e1 / e1 e9 / 9 9 / 1",
            "d2h",
            "it would seal player 1 in",
        ),
        (
            "/ d1e1 / e1 e9 / 9 9 / 2",
            "e2h",
            "it would seal player 1 in",
        ),
        ("/ / e1 e9 / 0 9 / 1", "a1h", "the player has no walls left"),
        ("/ / e9 e5 / 1 1 / 2", "e4", "the game is over"),
    ] {
        assert_eq!(
            read_move(&position(Classic, text), candidate)
                .unwrap_err()
                .to_string(),
            reason
        );
    }
    let game = history(
        Classic,
        "e2 e8 e3 e7 e4 e6 h5h h4h d3h f6 f3h f5 c4v e6h c6v c8v",
    );
    assert_eq!(
        read_move(game.position(), "h3h"),
        Err(IllegalMove::SealsIn(Seat::Second))
    );
}

#[test]
fn perft_matches_the_known_counts() {
    for (variant, counts) in [
        (Classic, &[131, 16_677, 2_062_264][..]),
        (Four, &[131, 16_677]),
        (PinkoPallino, &[205, 41_257]),
        (Small, &[75, 5_357]),
        (Mini, &[35, 1_109, 31_540]),
    ] {
        for (&count, depth) in counts.iter().zip(1..) {
            assert_eq!(
                Position::new(variant).perft(depth),
                count,
                "{variant} {depth}"
            );
        }
    }
}

#[test]
fn a_history_detects_repetition_and_the_last_pawn() {
    let shuffle = "e2 e8 e1 e9 e2 e8 e1";
    assert_eq!(history(Classic, shuffle).ending(), None);
    assert_eq!(
        history(Classic, &format!("{shuffle} e9")).ending(),
        Some(Ending::Repetition)
    );

    let mut game = history(Four, "e2");
    game.play(Action::Withdrawal(Seat::Second)).unwrap();
    assert_eq!(game.position().to_string(), "/ / e2 - e9 i5 / 5 5 5 5 / 3");
    assert_eq!(
        game.play(Action::Withdrawal(Seat::Second)),
        Err(IllegalMove::CannotWithdraw)
    );
    game.play(Action::Withdrawal(Seat::First)).unwrap();
    game.play(Action::Withdrawal(Seat::Third)).unwrap();
    assert_eq!(game.ending(), Some(Ending::LastPawn(Seat::Fourth)));
}

#[test]
fn the_thousandth_ply_is_a_draw() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = history(PinkoPallino, "");
    while game.ending().is_none() {
        let mut steps = game.position().legal_moves();
        steps.retain(|&step| {
            let next = game.position().play(step).unwrap();
            matches!(step, Move::Pawn(_))
                && next.winner().is_none()
                && game.actions().all(|(seen, _)| *seen != next)
        });
        game.play(Action::Move(rng.choice(steps).unwrap())).unwrap();
    }
    assert_eq!(
        (game.ending(), game.actions().len()),
        (Some(Ending::MoveLimit), 1000)
    );
}

#[test]
fn a_position_string_is_validated() {
    for (text, error) in [
        ("e1 e9", PositionError::Parts),
        ("/ / e1 j9 / 10 10 / 1", PositionError::Square("j9".into())),
        (
            "/ / e5 e5 / 10 10 / 1",
            PositionError::SharedSquare(
                position(Classic, "/ / e5 e6 / 1 1 / 1")
                    .pawn(Seat::First)
                    .unwrap(),
            ),
        ),
        ("/ / e1 / 10 10 / 1", PositionError::Players(Classic)),
        ("/ / e1 e9 / 10 x / 1", PositionError::WallCount("x".into())),
        ("/ / e1 e9 / 10 10 / 3", PositionError::Turn("3".into())),
        (
            "d2 / d1e1 / e1 e9 / 9 8 / 1",
            PositionError::SealedIn(Seat::First),
        ),
        ("/ / e9 e1 / 10 10 / 1", PositionError::TwoWinners),
    ] {
        assert_eq!(Position::parse(Classic, text), Err(error));
    }
    assert!(
        position(Classic, "/ / e9 e5 / 1 1 / 2")
            .legal_moves()
            .is_empty()
    );
}
