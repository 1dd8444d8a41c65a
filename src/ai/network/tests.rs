use super::*;
use crate::ai::score::Score;
use crate::ai::tests::random_game;
use crate::engine::{Move, PathState, SearchState};

fn shipped() -> Network {
    Network::read(SHIPPED).unwrap()
}

pub(in crate::ai) fn random(largest_weight: i16) -> Network {
    let mut rng = fastrand::Rng::with_seed(1);
    let weights = std::iter::repeat_with(|| rng.i16(-largest_weight..=largest_weight));
    let bytes: Vec<u8> = weights
        .flat_map(i16::to_le_bytes)
        .take(SHIPPED.len())
        .collect();
    Network::read(&bytes).unwrap()
}

fn states() -> impl Iterator<Item = PathState> {
    let games = (0..4).flat_map(|seed| random_game(Position::new(Variant::Classic), seed).take(50));
    games.map(PathState::new)
}

/// A network's value and policy for a position, updated from `parent`.
fn outputs(
    network: &Network,
    parent: &PathState,
    state: &PathState,
) -> (Score, Vec<(PolicyCost, Move)>) {
    let parent = Accumulator::new(network, parent);
    let mut accumulator = parent;
    let score = accumulator.evaluate(network, &parent, state);
    let (accumulator, move_gen) = (&accumulator, &state.move_gen());
    (
        score,
        Policy::new(network, accumulator, move_gen)
            .ranked()
            .collect(),
    )
}

fn outputs_of(position: &str) -> (Score, Vec<(PolicyCost, Move)>) {
    let state = PathState::new(Position::parse(Variant::Classic, position).unwrap());
    outputs(&shipped(), &state, &state)
}

#[test]
fn the_shipped_network_reads_and_is_under_a_megabyte() {
    assert!(Network::shipped().is_some());
    assert!(SHIPPED.len() < 1_000_000);
}

#[test]
fn a_file_of_another_size_is_refused_with_both_sizes() {
    let long = [SHIPPED, &[0]].concat();
    for bytes in [&[], &SHIPPED[size_of::<I16Vector>()..], long.as_slice()] {
        let error = Network::read(bytes).err().unwrap().to_string();
        let (right, wrong) = (SHIPPED.len(), bytes.len());
        assert_eq!(
            error,
            format!("a network has {right} bytes, but this has {wrong}")
        );
    }
}

#[test]
fn simd_and_portable_code_agree_exactly() {
    for detected in [shipped(), random(i16::MAX)] {
        let portable = detected.with_simd(Simd::PORTABLE);
        for (parent, state) in states().zip(states().skip(1)) {
            assert_eq!(
                outputs(&portable, &parent, &state),
                outputs(&detected, &parent, &state)
            );
        }
    }
}

#[test]
fn the_kernel_is_found_and_wraps_as_portable_code_does() {
    let simd = Simd::detect();
    assert!(cfg!(not(target_arch = "aarch64")) || simd != Simd::PORTABLE);
    let mut rng = fastrand::Rng::with_seed(1);
    let extremes = [i16::MIN, -1, 0, i16::MAX].map(|lane| I16Vector([lane; WIDTH]));
    let random = std::iter::repeat_with(|| I16Vector(std::array::from_fn(|_| rng.i16(..))));
    let vectors = Vec::from_iter(extremes.into_iter().chain(random.take(50)));
    for one in &vectors {
        for other in &vectors {
            assert_eq!(simd.dot(one, other), Simd::PORTABLE.dot(one, other));
        }
    }
}

#[test]
fn an_updated_accumulator_is_the_same_as_a_fresh_one() {
    let network = shipped();
    for gap in [1, 70] {
        for (parent, state) in states().zip(states().skip(gap)) {
            assert_eq!(
                outputs(&network, &parent, &state),
                outputs(&network, &state, &state)
            );
        }
    }
}

#[test]
fn every_move_is_ranked_once_and_their_chances_add_up_to_one() {
    let network = shipped();
    for state in states() {
        let (position, (_, ranked)) = (state.base().position(), outputs(&network, &state, &state));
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
fn the_arithmetic_is_the_same_on_every_platform() {
    let state =
        PathState::new(Position::parse(Variant::Classic, "d3f3 / c6 / e3 d6 / 8 9 / 1").unwrap());
    let (score, moves) = outputs(&random(50), &state, &state);
    let costs: i32 = moves.iter().map(|ranked| ranked.0.hundredths()).sum();
    assert_eq!((score.points(), costs), (-63, 71_753));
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
fn it_supports_only_classic_with_no_extra_wall() {
    let supports =
        |position| Network::supports(&Position::parse(Variant::Classic, position).unwrap());
    assert!(supports("a1 / / e1 e9 / 9 10 / 1") && supports("/ / e1 e9 / 0 3 / 1"));
    assert!(!supports("a1 / / e1 e9 / 10 10 / 1") && !supports("/ / e1 e9 / 11 0 / 1"));
    assert!(!Network::supports(&Position::new(Variant::Four)));
}
