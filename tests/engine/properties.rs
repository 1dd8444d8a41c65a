//! Seeded properties: the engine against the reference, and the parsers against anything.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quoridor_bot::engine::{Action, History, Move, Notation, Position, Record, Score, Variant};

use crate::reference::{Reference, all_moves};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(cases)
    }
}

/// A game in which pawns and walls crowd together, as the hard cases need.
fn games() -> impl Strategy<Value = History> {
    (
        proptest::sample::select(Variant::ALL),
        0..70usize,
        any::<u64>(),
    )
        .prop_map(|(variant, plies, seed)| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut history = History::new(variant);
            while history.actions().len() < plies && history.ending().is_none() {
                let position = *history.position();
                if variant == Variant::Four && rng.u8(..60) == 0 {
                    history.play(Action::Withdrawal(position.turn())).unwrap();
                    continue;
                }
                let pawns: Vec<_> = variant
                    .seats()
                    .iter()
                    .filter_map(|&seat| position.pawn(seat))
                    .collect();
                let wants_wall = rng.u8(..3) == 0;
                let middle = variant.size() / 2;
                let near = rng
                    .choice(&pawns)
                    .map(|it| (it.file(), it.rank()))
                    .filter(|_| wants_wall);
                let (file, rank) = near.unwrap_or((middle, middle));
                let chosen = position.legal_moves().into_iter().min_by_key(|candidate| {
                    let (is_wall, square) = match *candidate {
                        Move::Wall(wall) => (true, wall.square),
                        Move::Pawn(square) => (false, square),
                        Move::Pass => (false, pawns[0]),
                    };
                    (
                        is_wall != wants_wall,
                        square.file().abs_diff(file) + square.rank().abs_diff(rank) + rng.u8(..4),
                    )
                });
                history.play(Action::Move(chosen.unwrap())).unwrap();
            }
            history
        })
}

/// `text` with a few stretches replaced by noise.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    let edits = proptest::collection::vec(
        (
            0..text.len(),
            0..3usize,
            r#"[a-k0-9 /\-\n\[\]"{}.hv]{0,3}|.{0,2}"#,
        ),
        0..4,
    );
    edits.prop_map(move |edits| {
        let mut characters: Vec<_> = text.chars().collect();
        for (at, cut, noise) in edits {
            let length = characters.len();
            characters.splice(at.min(length)..(at + cut).min(length), noise.chars());
        }
        characters.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn legal_moves_and_check_both_agree_with_the_reference(game in games()) {
        let position = *game.position();
        let expected = Reference::legal_moves(position);
        prop_assert_eq!(&BTreeSet::from_iter(position.legal_moves()), &expected, "{}", position);
        prop_assert_eq!(position.perft(1), expected.len() as u64);
        for candidate in all_moves() {
            prop_assert_eq!(position.check(candidate).is_ok(), expected.contains(&candidate), "{} in {}", candidate, position);
        }
    }

    #[test]
    fn positions_and_records_read_back(game in games()) {
        let position = *game.position();
        prop_assert_eq!(Position::parse(position.variant(), &position.to_string()), Ok(position));
        let record = Record::new(game.clone(), game.ending().map_or(Score::Undecided, Score::from));
        prop_assert_eq!(Record::parse(&record.to_string(), Variant::Classic), Ok(record));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_as_a_move_or_reads_back(text in prop_oneof![mangled("muro e3 h"), mangled("e2-e3"), mangled("3. above e3 y f3"), mangled("up e2"), ".{0,8}"]) {
        if let Ok(notation) = text.parse::<Notation>() {
            let start = Position::new(Variant::Classic);
            let again = notation.to_string().parse::<Notation>();
            prop_assert_eq!(again.map(|it| it.to_move(&start)), Ok(notation.to_move(&start)));
        }
    }

    #[test]
    fn any_text_is_refused_as_a_position_or_can_be_played(text in mangled("d4f4e7 / a2a8 / e4 e6 - i5 / 1 2 0 5 / 2")) {
        if let Ok(position) = Position::parse(Variant::Four, &text) {
            prop_assert_eq!(Position::parse(Variant::Four, &position.to_string()), Ok(position));
            prop_assert!(position.legal_moves().iter().all(|&legal| position.play(legal).is_ok()));
        }
    }

    #[test]
    fn any_text_is_refused_as_a_record_or_reads_back(text in mangled("[Variant \"four\"]\n[A \"b\"]\n1. e2 b5 {c} out3 h5 2. he3 *")) {
        if let Ok(record) = Record::parse(&text, Variant::Classic) {
            let again = Record::parse(&record.to_string(), Variant::Classic);
            prop_assert_eq!(again.as_ref().map(Record::history), Ok(record.history()));
        }
    }
}
