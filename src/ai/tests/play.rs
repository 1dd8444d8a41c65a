use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::ai::MoveEffect;
use crate::ai::self_play::SelfPlay;
use crate::engine::{Action, Seat};
use crate::model::Strength;

#[test]
fn the_second_player_wins_five_by_five_with_up_to_two_walls_each() {
    for walls in 0..=2 {
        let history = History::starting_at(Position::with_walls_each(Variant::Mini, walls));
        let limits = Limits::nodes(20_000_000);
        let mut stop_at_proof = |analysis: &Analysis| {
            if analysis.score.is_decided() {
                limits.stop.raise();
            }
        };
        let found = Computer::new().think(&history, Level::MAX, &limits, 0, &mut stop_at_proof);
        assert!(found.unwrap().score.is_loss(), "{walls} walls each");
    }
}

#[test]
fn a_seed_and_a_node_limit_repeat_whatever_was_searched_before() {
    for &variant in Variant::ALL {
        let history = History::new(variant);
        let mut computer = Computer::new();
        let first = computer.search(&history, Level::MAX, 5_000, 7);
        computer.choose(&history, Level::MAX, Duration::ZERO, 8);
        assert_eq!(computer.search(&history, Level::MAX, 5_000, 7), first);
        assert_eq!(first.nodes, 5_000);
    }
}

#[test]
fn the_search_goes_the_same_way_without_simd() {
    let history = after(History::new(Variant::Classic), "e2 e8 e3 e7 d3h e6h");
    let search = |mut computer: Computer| computer.search(&history, Level::MAX, 3_000, 0);
    assert_eq!(search(Computer::portable()), search(Computer::new()));
}

#[test]
fn self_play_ends_without_an_illegal_move_in_every_variant() {
    let mut computer = Computer::new();
    for (seed, &variant) in (0..25).zip(Variant::ALL.iter().cycle()) {
        let game = SelfPlay::mixed(variant, Level::MIN, 300, seed);
        let history = game.play(&mut computer, |_, _| {}).unwrap();
        assert!(
            history.position().winner().is_some(),
            "{variant}, seed {seed}"
        );
    }
}

#[test]
fn a_strong_level_beats_weak_ones_from_any_seat() {
    let mut computer = Computer::new();
    for variant in [Variant::Classic, Variant::Small, Variant::PinkoPallino] {
        for &seat in variant.seats() {
            let mut levels = [Level::MIN; 4];
            levels[seat.index()] = Level::MAX;
            let game = SelfPlay {
                variant,
                levels,
                nodes: 3_000,
                opening_plies: 0,
                seed: 1,
            };
            let history = game.play(&mut computer, |_, _| {}).unwrap();
            assert_eq!(history.position().winner(), Some(seat), "{variant}");
        }
    }
}

#[test]
fn openings_vary_with_the_seed_at_every_level() {
    let mut computer = Computer::new();
    for level in levels() {
        let opening = |seed| {
            let mut history = History::new(Variant::Classic);
            for _ in 0..8 {
                let best = computer.search(&history, level, 1_000, seed).best;
                history.play(Action::Move(best)).unwrap();
            }
            *history.position()
        };
        let openings: HashSet<Position> = (0..8).map(opening).collect();
        assert!(openings.len() >= 3, "level {level}");
    }
}

#[test]
fn no_level_plays_the_tempting_wall_that_seals_a_pawn_in() {
    let moves = "e2 e8 e3 e7 e4 e6 h5h h4h d3h f6 f3h f5 c4v e6h c6v c8v";
    let history = after(History::new(Variant::Classic), moves);
    let mut computer = Computer::new();
    for level in levels() {
        let best = computer.search(&history, level, 5_000, 0).best;
        assert_eq!(history.position().check(best), Ok(()));
    }
}

#[test]
fn every_level_walks_a_won_race_home_with_walls_in_hand() {
    let history = at(Variant::Classic, "b2 / / g6 b5 / 9 0 / 1");
    let mut computer = Computer::new();
    for (level, seed) in levels().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(
            computer
                .search(&history, level, 2_000, seed)
                .best
                .to_string(),
            "g7"
        );
    }
}

#[test]
fn a_lost_player_walks_on_rather_than_back_to_where_it_was() {
    let history = after(at(Variant::Classic, "/ / a2 i4 / 0 3 / 1"), "a3 h4");
    let mut computer = Computer::new();
    for level in levels() {
        let best = computer.search(&history, level, 2_000, 0).best;
        assert_eq!(
            MoveEffect::of(history.position(), best),
            MoveEffect::Advances { steps_left: 5 }
        );
    }
}

#[test]
fn a_player_far_behind_walks_or_blocks() {
    let mut computer = Computer::new();
    for position in [
        "a3c3e3e5e6 / f4d5f7 / f6 d4 / 3 9 / 2",
        "/ / e1 e9 / 2 10 / 1",
        "/ / a1 e4 / 2 10 / 1",
    ] {
        let history = at(Variant::Classic, position);
        for nodes in [5_000, 10_000] {
            let best = computer.search(&history, Level::MAX, nodes, 0).best;
            let effect = MoveEffect::of(history.position(), best);
            assert!(
                matches!(
                    effect,
                    MoveEffect::Advances { .. } | MoveEffect::Blocks { .. }
                ),
                "{best} in {position}"
            );
        }
    }
}

#[test]
fn a_lost_player_takes_a_third_repetition() {
    let start = at(Variant::Classic, "/ / a2 i4 / 0 3 / 2");
    let history = after(start, "h4 a3 i4 a2 h4 a3 i4");
    let analysis = Computer::new().search(&history, Level::MAX, 2_000, 0);
    assert_eq!(analysis.best.to_string(), "a2");
    assert_eq!(analysis.score.to_string(), "cp 0");
}

#[test]
fn a_race_is_won_by_the_jump_and_not_by_the_count() {
    let score = |position| {
        Computer::new()
            .search(&at(Variant::Classic, position), Level::MAX, 1, 0)
            .score
    };
    assert_eq!(score("/ / e1 e9 / 0 0 / 1").to_string(), "mate -8");
    assert_eq!(score("/ / a1 i9 / 0 0 / 1").to_string(), "mate 8");
}

#[test]
fn among_four_the_last_player_who_can_stop_the_leader_does() {
    let history = at(Variant::Four, "/ / e4 h2 c7 g6 / 3 3 3 3 / 1");
    let best = Computer::new().search(&history, Level::MAX, 5_000, 0).best;
    let effect = MoveEffect::of(history.position(), best);
    assert!(
        matches!(
            effect,
            MoveEffect::Blocks {
                rival: Seat::Second,
                ..
            }
        ),
        "{best}"
    );
}

#[test]
fn among_four_every_level_takes_a_win_and_a_lost_player_hastens_nobody() {
    let mut computer = Computer::new();
    let winning = at(Variant::Four, "/ / e8 h2 c7 g6 / 3 3 3 3 / 1");
    // The second player can stop the third, who is not stopped otherwise.
    let hopeless = at(Variant::Four, "/ / a1 a5 e2 i5 / 0 1 0 0 / 2");
    for level in levels() {
        let found = computer.search(&winning, level, 1_000, 0);
        assert_eq!(format!("{} {}", found.best, found.score), "e9 mate 1");
    }
    let best = computer.search(&hopeless, Level::MAX, 2_000, 0).best;
    assert!(
        ["d1h", "e1h"].contains(&best.to_string().as_str()),
        "{best}"
    );
}

#[test]
fn among_four_a_search_ends_at_its_depth_with_a_legal_line_after_a_withdrawal() {
    let history = after(History::new(Variant::Four), "e2 b5 out3 h5");
    let limits = Limits {
        depth: Some(6),
        ..Limits::default()
    };
    let found = Computer::new().think(&history, Level::MAX, &limits, 0, &mut |_| {});
    let Analysis { depth, pv, .. } = found.unwrap();
    assert!(depth == 6 && pv.len() > 2, "{pv:?}");
    assert!(
        pv.into_iter()
            .try_fold(*history.position(), |at, played| at.play(played))
            .is_ok()
    );
}

#[test]
fn a_strength_between_two_levels_plays_as_each_of_them() {
    let mut computer = Computer::new();
    let depth = |seed| {
        let history = History::new(Variant::Mini);
        let limits = Limits::default();
        let found = computer.think(&history, Strength::from(225), &limits, seed, &mut |_| {});
        found.unwrap().depth
    };
    let deeper = (0..200).map(depth).filter(|&depth| depth == 2).count();
    assert!((30..70).contains(&deeper), "{deeper}");
}

#[test]
fn a_stuck_player_passes_and_a_won_game_has_no_move() {
    let stuck = "f1d2f2c3f3h3d4f4c5f5f6 / c2e2g2h2d3c4d5h5e7 / e3 e5 f4 e4 / 0 0 0 0 / 1";
    let won = "/ / e9 e5 / 10 10 / 2";
    let mut computer = Computer::new();
    for level in levels() {
        let mut choose = |history| computer.choose(&history, level, Duration::ZERO, 0);
        assert_eq!(choose(at(Variant::Four, stuck)), Some(Move::Pass));
        assert_eq!(choose(at(Variant::Classic, won)), None);
    }
}
