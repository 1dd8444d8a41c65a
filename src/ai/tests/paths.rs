//! The shortcuts that the search takes through the rules agree with the rules.

use super::*;
use crate::engine::{
    Bitboard, DistanceState, Orientation, PathState, SearchState, Seat, Square, Wall,
};

fn all_moves() -> impl Iterator<Item = Move> {
    let squares = (0..11).flat_map(|rank| (0..11).filter_map(move |file| Square::new(file, rank)));
    let on_square = |square| {
        let wall = |orientation| Move::Wall(Wall::new(square, orientation));
        [
            Move::Pawn(square),
            wall(Orientation::Horizontal),
            wall(Orientation::Vertical),
        ]
    };
    squares.flat_map(on_square).chain([Move::Pass])
}

#[test]
fn a_distance_state_checks_and_measures_every_move_as_a_fresh_position_does() {
    let summary = |state: DistanceState| {
        (
            *state.position(),
            Seat::ALL.map(|seat| state.distance(seat)),
        )
    };
    for &variant in Variant::ALL {
        let games = (0..3).flat_map(|seed| random_game(Position::new(variant), seed).take(70));
        for position in games.step_by(3) {
            let state = DistanceState::new(position);
            let move_gen = state.move_gen();
            for candidate in all_moves() {
                let fresh = position.play(candidate).ok().map(DistanceState::new);
                let updated = move_gen.play(candidate);
                assert_eq!(
                    updated.map(summary),
                    fresh.map(summary),
                    "{candidate} in {position}"
                );
            }
        }
    }
}

#[test]
fn a_path_state_keeps_the_paths_that_a_fresh_position_has() {
    let summary = |state: &DistanceState, paths: &dyn Fn(Seat) -> Bitboard| {
        let ways = Seat::ALL.map(|seat| (state.distance(seat), paths(seat)));
        (*state.position(), ways)
    };
    let games = (0..4).flat_map(|seed| random_game(Position::new(Variant::Classic), seed).take(70));
    for position in games.step_by(3) {
        let state = PathState::new(position);
        let move_gen = state.move_gen();
        for candidate in all_moves() {
            let fresh = position.play(candidate).ok().map(DistanceState::new);
            let updated = state.play(&move_gen, candidate);
            assert_eq!(
                updated.map(|state| summary(state.base(), &|seat| state.path_squares(seat))),
                fresh.map(|state| summary(&state, &|seat| state.shortest_paths(seat).squares)),
                "{candidate} in {position}"
            );
        }
    }
}

#[test]
fn a_shortest_path_goes_round_walls_and_cuts_corners_only_where_pawns_may() {
    let path = |variant, position| {
        format!(
            "{:?}",
            at(variant, position).position().shortest_path(Seat::First)
        )
    };
    assert_eq!(
        path(Variant::Mini, "b3d3 / / c2 e5 / 2 2 / 1"),
        "[c2, c3, b3, a3, a4, a5]"
    );
    assert_eq!(
        path(Variant::PinkoPallino, "f9 / / f9 a11 / 21 20 / 1"),
        "[f9, e10, e11]"
    );
    assert_eq!(path(Variant::Four, "/ / - a5 e9 i5 / 5 5 5 5 / 2"), "[]");
}
