use super::*;
use crate::ai::chances::to_score;
use crate::ai::score::Score;
use crate::ai::tests::random_game;
use crate::engine::{Move, PathState, SearchState};

pub(in crate::ai) fn random(variant: Variant, largest_weight: i16) -> Network {
    let mut rng = fastrand::Rng::with_seed(1);
    let weights = std::iter::repeat_with(|| rng.i16(-largest_weight..=largest_weight));
    let bytes: Vec<u8> = weights
        .flat_map(i16::to_le_bytes)
        .take(shipped_bytes(variant).len())
        .collect();
    Network::read(variant, &bytes).unwrap()
}

fn states(variant: Variant) -> impl Iterator<Item = PathState> {
    let games = (0..2).flat_map(move |seed| random_game(Position::new(variant), seed).take(30));
    games.map(PathState::new)
}

/// A network's value and policy for a position, updated from `parent`.
fn outputs(
    network: &Network,
    parent: &PathState,
    state: &PathState,
) -> (Score, Vec<(PolicyCost, Move)>) {
    let move_gen = &state.move_gen();
    if network.variant == Variant::Four {
        let mut accumulator = Accumulator::<4>::new(network, parent);
        let chances = accumulator.evaluate(network, &{ accumulator }, state);
        let ranked = Policy::new(network, &accumulator, move_gen).ranked();
        (to_score(chances[move_gen.turn().index()]), ranked.collect())
    } else {
        let mut accumulator = Accumulator::<2>::new(network, parent);
        let score = accumulator.evaluate(network, &{ accumulator }, state);
        (
            score,
            Policy::new(network, &accumulator, move_gen)
                .ranked()
                .collect(),
        )
    }
}

fn outputs_in(variant: Variant, position: &str) -> (Score, Vec<(PolicyCost, Move)>) {
    let state = PathState::new(Position::parse(variant, position).unwrap());
    outputs(&Network::shipped(variant).unwrap(), &state, &state)
}

fn outputs_of(position: &str) -> (Score, Vec<(PolicyCost, Move)>) {
    outputs_in(Variant::Classic, position)
}

#[test]
fn every_variant_has_a_network_and_together_they_are_under_3_mb() {
    assert!(
        Variant::ALL
            .iter()
            .all(|&variant| Network::shipped(variant).is_some())
    );
    let bytes = Variant::ALL
        .iter()
        .map(|&variant| shipped_bytes(variant).len());
    assert!(bytes.sum::<usize>() < 3_000_000);
}

#[test]
fn a_file_of_another_size_is_refused_with_both_sizes() {
    let right = shipped_bytes(Variant::Small);
    let long = [right, &[0]].concat();
    for bytes in [&[], shipped_bytes(Variant::Mini), long.as_slice()] {
        let error = Network::read(Variant::Small, bytes)
            .err()
            .unwrap()
            .to_string();
        let right = right.len();
        let wrong = bytes.len();
        assert_eq!(
            error,
            format!("a network for small has {right} bytes, but this has {wrong}")
        );
    }
}

#[test]
fn a_file_holds_every_row_that_any_seat_reads() {
    for &variant in Variant::ALL {
        let used = RowIndex::used_in(variant);
        for state in states(variant) {
            let features = match variant {
                Variant::Four => features::Features::<4>::of(&state).rows(),
                _ => features::Features::<2>::of(&state).rows(),
            };
            let moves = state.base().position().legal_moves().into_iter();
            let mut rows = moves
                .map(|played| RowIndex::of_move(played, true))
                .chain(features);
            assert!(
                rows.all(|row| used.binary_search(&row).is_ok()),
                "{variant}"
            );
        }
        for view in Symmetry::views(variant) {
            let mut seen: Vec<_> = used.iter().map(|&row| view.of(row)).collect();
            seen.sort();
            assert!(seen == used, "{variant}");
        }
    }
}

#[test]
fn simd_and_portable_code_agree_exactly() {
    for variant in [Variant::Classic, Variant::Four] {
        for detected in [
            &Network::shipped(variant).unwrap(),
            &random(variant, i16::MAX),
        ] {
            let portable = detected.with_simd(Simd::PORTABLE);
            for (parent, state) in states(variant).zip(states(variant).skip(1)) {
                assert_eq!(
                    outputs(&portable, &parent, &state),
                    outputs(detected, &parent, &state)
                );
            }
        }
    }
}

#[test]
fn the_kernel_is_found_and_wraps_as_portable_code_does() {
    let simd = Simd::detect();
    #[cfg(target_arch = "x86_64")]
    let has_kernel = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_kernel = cfg!(target_arch = "aarch64");
    assert_eq!(simd != Simd::PORTABLE, has_kernel);
    let mut rng = fastrand::Rng::with_seed(1);
    let extremes = [i16::MIN, -1, 0, i16::MAX].map(|lane| I16Vector([lane; WIDTH]));
    let random = std::iter::repeat_with(|| I16Vector(std::array::from_fn(|_| rng.i16(..))));
    let vectors: Vec<_> = extremes.into_iter().chain(random.take(50)).collect();
    for one in &vectors {
        for other in &vectors {
            assert_eq!(simd.dot(one, other), Simd::PORTABLE.dot(one, other));
        }
    }
}

#[test]
fn an_updated_accumulator_is_the_same_as_a_fresh_one() {
    for (&variant, gap) in Variant::ALL
        .iter()
        .flat_map(|variant| [(variant, 1), (variant, 40)])
    {
        let network = Network::shipped(variant).unwrap();
        for (parent, state) in states(variant).zip(states(variant).skip(gap)) {
            assert_eq!(
                outputs(&network, &parent, &state),
                outputs(&network, &state, &state)
            );
        }
    }
}

#[test]
fn every_move_is_ranked_once_and_their_chances_add_up_to_one() {
    for state in Variant::ALL.iter().flat_map(|&variant| states(variant)) {
        let network = Network::shipped(state.base().position().variant()).unwrap();
        let position = state.base().position();
        let (_, ranked) = outputs(&network, &state, &state);
        for legal in position.legal_moves() {
            assert_eq!(ranked.iter().filter(|ranked| ranked.1 == legal).count(), 1);
        }
        assert!(ranked.is_sorted_by_key(|ranked| ranked.0), "{position}");
        let chances = ranked
            .iter()
            .map(|ranked| (-ranked.0.hundredths() as f32 / 100.0).exp());
        let total: f32 = chances.sum();
        assert!((0.85..1.15).contains(&total), "{total} in {position}");
    }
}

#[test]
fn both_seats_are_evaluated_alike() {
    let (first, first_moves) = outputs_of("d3f3 / c6 / e3 d6 / 8 9 / 1");
    let (second, second_moves) = outputs_of("d6f6 / c3 / d4 e7 / 9 8 / 2");
    let costs = |moves: Vec<(PolicyCost, Move)>| moves.into_iter().map(|ranked| ranked.0);
    assert_eq!(first, second);
    assert!(costs(first_moves).eq(costs(second_moves)));
}

#[test]
fn all_four_seats_are_evaluated_alike() {
    // Each is the one before, turned a quarter clockwise.
    let [first, others @ ..] = [
        "d3 / f6 / e3 c4 d8 h5 / 3 5 4 5 / 1",
        "f3 / c5 / e2 c5 d7 h6 / 5 3 5 4 / 2",
        "e6 / c3 / f2 b5 e7 g6 / 4 5 3 5 / 3",
    ]
    .map(|position| outputs_in(Variant::Four, position));
    let costs =
        |moves: &[(PolicyCost, Move)]| moves.iter().map(|ranked| ranked.0).collect::<Vec<_>>();
    for other in others {
        assert_eq!((first.0, costs(&first.1)), (other.0, costs(&other.1)));
    }
}

#[test]
fn the_arithmetic_is_the_same_on_every_platform() {
    let state =
        PathState::new(Position::parse(Variant::Classic, "d3f3 / c6 / e3 d6 / 8 9 / 1").unwrap());
    let (score, moves) = outputs(&random(Variant::Classic, 50), &state, &state);
    let costs: i32 = moves.iter().map(|ranked| ranked.0.hundredths()).sum();
    assert_eq!((score.points(), costs), (112, 70_582));
}

#[test]
fn it_values_walls_and_stops_a_pawn_that_is_about_to_win() {
    let value = |position| outputs_of(position).0.points();
    assert!(value("/ / e3 e7 / 10 4 / 1") > 200);
    assert!(value("/ / e3 e7 / 4 10 / 1") < -200);
    let (_, moves) = outputs_of("a5 / / e6 e2 / 9 10 / 1");
    let likeliest = moves[0].1.to_string();
    assert!(["d1h", "e1h"].contains(&likeliest.as_str()), "{likeliest}");
}

#[test]
fn it_supports_two_pawns_only_in_a_game_for_two_with_no_extra_wall() {
    let supports =
        |position| Network::supports(&Position::parse(Variant::Classic, position).unwrap());
    assert!(supports("a1 / / e1 e9 / 9 10 / 1") && supports("/ / e1 e9 / 0 3 / 1"));
    assert!(!supports("a1 / / e1 e9 / 10 10 / 1") && !supports("/ / e1 e9 / 11 0 / 1"));
    let in_four = |position| Network::supports(&Position::parse(Variant::Four, position).unwrap());
    assert!(in_four("/ / e1 - e9 i5 / 9 5 5 5 / 1") && !in_four("/ / e1 - e9 - / 5 5 5 5 / 1"));
}
