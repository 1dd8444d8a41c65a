use itertools::Itertools;
use strum::VariantArray;

use super::*;
use crate::render::picture::{SIZE, grid_of};
use crate::render::plates;

/// A place on a 9×9 picture, in squares from the top left one, worked out without `Grid`.
fn cell(column: f32, row: f32) -> Point {
    point(86.0 + 76.0 * column, 141.0 + 76.0 * row)
}

#[test]
fn each_viewpoint_turns_pawns_and_walls_together() {
    let mut scene = scene_of(&game(Variant::Four, "d1 b2h a4h"));
    scene.last_moves.clear();
    // The pawn on d1, and a spot on the a-file half of the wall a4h.
    for (viewpoint, pawn, wall) in [
        (Seat::First, cell(3.0, 8.0), cell(0.0, 4.5)),
        (Seat::Second, cell(8.0, 5.0), cell(4.5, 8.0)),
        (Seat::Third, cell(5.0, 0.0), cell(8.0, 3.5)),
        (Seat::Fourth, cell(0.0, 3.0), cell(3.5, 0.0)),
    ] {
        scene.viewpoint = viewpoint;
        let picture = Picture::of(&scene);
        assert_eq!(
            picture.at(pawn + point(0.0, 15.0)),
            night(main_paint(Seat::First)),
            "{viewpoint}"
        );
        assert_eq!(picture.at(wall), night(Paint::Wall), "{viewpoint}");
        let finish_line = point(SIZE.x / 2.0, 93.0);
        assert_eq!(picture.at(finish_line), night(main_paint(viewpoint)));
    }
}

#[test]
fn every_variant_and_theme_shows_the_whole_position_within_40_kb() {
    for &variant in Variant::ALL {
        let mut scene = random_scenes(variant, 40).pop().unwrap();
        for (&theme, &viewpoint) in Theme::VARIANTS.iter().zip(variant.seats().iter().cycle()) {
            scene.theme = theme;
            scene.viewpoint = viewpoint;
            let png = board_png(&scene).unwrap();
            assert!(png.len() <= 40_000, "{variant} {theme:?}: {}", png.len());
            let picture = Picture::decode(&png);
            let grid = grid_of(&scene);
            for (seat, square) in scene.position.pawns() {
                let centre = grid.square(square);
                let beside = |x: i16| picture.at(centre + point(x.into(), 6.0));
                assert!(
                    (0..30)
                        .map(beside)
                        .any(|colour| colour == theme.colour(main_paint(seat)))
                );
            }
            let last = scene.last_moves[0];
            for wall in scene.position.walls() {
                let is_last = last.played == Move::Wall(wall);
                let paint = if is_last {
                    main_paint(last.seat)
                } else {
                    Paint::Wall
                };
                assert_eq!(picture.at(grid.wall_centre(wall)), theme.colour(paint));
            }
        }
    }
}

#[test]
fn dots_mark_exactly_the_movers_steps() {
    let position = Position::parse(Variant::Classic, "e5 / / e4 e5 / 10 9 / 1").unwrap();
    let mut scene = Scene::new(position, Vec::new());
    let blue_squares = |scene: &Scene| {
        let picture = Picture::of(scene);
        let grid = grid_of(scene);
        let squares = Variant::Classic.geometry().squares.into_iter();
        let blue =
            squares.filter(|&at| picture.at(grid.square(at)) == night(main_paint(Seat::First)));
        blue.map(|at| at.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(blue_squares(&scene), "e3 d4 f4 d5 f5");
    scene.spotlight = Spotlight::Nobody;
    assert_eq!(blue_squares(&scene), "");
}

#[test]
fn a_pawns_last_move_lights_its_square_and_points_from_the_one_that_it_left() {
    let picture = Picture::of(&scene_of(&game(Variant::Classic, "e2 e8 e3")));
    let corner = |row| picture.at(cell(4.0, row) - point(26.0, 26.0));
    assert_eq!(
        corner(6.0),
        night(Paint::Seat(Seat::First, Tone::TrailTile))
    );
    assert_eq!([corner(7.0), corner(1.0)], [night(Paint::Tile); 2]);
    let is_blue = |x, y| picture.at(cell(4.0, 7.0) + point(x, y)) == night(main_paint(Seat::First));
    assert!(is_blue(0.0, -13.0) && !is_blue(0.0, 13.0));
}

#[test]
fn a_pawns_arrow_points_to_its_goal_from_every_side() {
    let mut scene = scene_of(&History::new(Variant::Four));
    for viewpoint in Seat::ALL {
        scene.viewpoint = viewpoint;
        let picture = Picture::of(&scene);
        let grid = grid_of(&scene);
        for (seat, square) in scene.position.pawns() {
            // Every pawn starts by heading for the middle.
            let centre = grid.square(square);
            let ahead = (grid.centre - centre).normalized();
            let around = (-13..13).flat_map(|x| (-13..13).map(move |y| point(x as f32, y as f32)));
            let ink = around.filter(|&at| picture.at(centre + at) == night(Paint::Black));
            let depths: Vec<_> = ink.map(|at| at.dot(ahead)).collect();
            let ends = |pick: fn(f32, f32) -> f32| depths.iter().copied().reduce(pick).unwrap();
            let middle = (ends(f32::min) + ends(f32::max)) / 2.0;
            let head = depths.iter().filter(|&&depth| depth > middle).count();
            assert!(head * 10 > depths.len() * 6, "{seat} from {viewpoint}");
        }
    }
}

#[test]
fn four_shows_every_move_since_the_movers_own() {
    let mut history = game(Variant::Four, "e2 b5 c7h h5 f2v");
    let missed = |history: &History| {
        let moves = LastMove::since_movers_turn(history);
        moves.iter().map(|last| last.played.to_string()).join(" ")
    };
    assert_eq!(missed(&history), "c7h h5 f2v");
    let scene = Scene {
        last_moves: LastMove::since_movers_turn(&history),
        ..scene_of(&history)
    };
    let picture = Picture::of(&scene);
    assert_eq!(picture.at(cell(2.5, 1.5)), night(main_paint(Seat::Third)));
    assert_eq!(picture.at(cell(5.5, 6.5)), night(main_paint(Seat::First)));
    let has_trail = |seat| picture.count(Paint::Seat(seat, Tone::TrailTile)) > 500;
    assert_eq!(Seat::ALL.map(has_trail), [false, false, false, true]);

    history.play(Action::Withdrawal(Seat::Second)).unwrap();
    assert_eq!(missed(&history), "h5 f2v");
    assert_eq!(missed(&game(Variant::Classic, "e2 e8 e3")), "e3");
}

#[test]
fn the_last_move_looks_past_a_withdrawal() {
    let mut history = game(Variant::Four, "e2");
    history.play(Action::Withdrawal(Seat::Second)).unwrap();
    let expected = LastMove {
        seat: Seat::First,
        played: Move::Pawn(square("e2")),
        from: Some(square("e1")),
    };
    assert_eq!(LastMove::of(&history), Some(expected));
    assert_eq!(LastMove::of(&History::new(Variant::Four)), None);
}

#[test]
fn plates_show_who_is_to_move_who_won_and_who_is_out() {
    let mut history = game(Variant::Four, "e2");
    history.play(Action::Withdrawal(Seat::Third)).unwrap();
    let mut scene = scene_of(&history);
    let rims = |scene: &Scene| {
        let picture = Picture::of(scene);
        Seat::ALL.map(|seat| {
            let (centre, width) = plates::layout(SIZE, &grid_of(scene), seat);
            picture.at(centre - point(width / 2.0 - 1.0, 0.0))
        })
    };
    let plain = Paint::Panel;
    let out = Paint::Faint;
    assert_eq!(
        rims(&scene),
        [plain, main_paint(Seat::Second), out, plain].map(night)
    );
    assert_eq!(Picture::of(&scene).count(Paint::Gold), 0);
    scene.spotlight = Spotlight::Winner(Seat::Fourth);
    assert_eq!(rims(&scene), [plain, plain, out, Paint::Gold].map(night));
    let crown = cell(8.0, 4.0) - point(0.0, 24.0);
    assert_eq!(Picture::of(&scene).at(crown), night(Paint::Gold));
}

#[test]
fn a_ghost_covers_a_wall_and_is_striped_if_illegal() {
    let mut scene = scene_of(&game(Variant::Classic, "c3h e8"));
    for (legal, paint) in [(true, Paint::Good), (false, Paint::Bad)] {
        scene.ghost = Some(Ghost {
            wall: wall("c3h"),
            legal,
        });
        let picture = Picture::of(&scene);
        let along: Vec<Colour> = (-20..20)
            .map(|x| picture.at(cell(2.0, 5.5) + point(x as f32, 0.0)))
            .collect();
        assert!(along.contains(&night(paint)));
        assert_eq!(along.contains(&night(Paint::Black)), !legal);
        let file_label = point(cell(2.0, 0.0).x, 804.0);
        let rank_label = point(28.0, cell(0.0, 6.0).y - 13.0);
        assert_eq!(
            [picture.at(file_label), picture.at(rank_label)],
            [night(paint); 2]
        );
    }
}

#[test]
fn a_suggestion_and_a_mistake_are_drawn_where_they_lead() {
    let mut scene = scene_of(&game(Variant::Classic, ""));
    scene.suggestion = Some(Move::Pawn(square("e2")));
    scene.mistake = Some(Move::Pawn(square("d1")));
    let picture = Picture::of(&scene);
    assert_eq!(picture.at(cell(4.0, 7.0)), night(Paint::Good));
    assert_eq!(picture.at(cell(3.0, 8.0)), night(Paint::Bad));
}

#[test]
fn paths_through_one_square_all_stay_visible() {
    let mut scene = scene_of(&game(Variant::Four, ""));
    let shared = ["c3", "c4", "c5"].map(square).to_vec();
    scene.paths = Seat::ALL.map(|seat| (seat, shared.clone())).to_vec();
    let picture = Picture::of(&scene);
    let across: Vec<Colour> = (-30..30)
        .map(|x| picture.at(cell(2.0, 5.0) + point(x as f32, 0.0)))
        .collect();
    for seat in Seat::ALL {
        assert!(across.contains(&night(main_paint(seat))), "{seat}");
    }
}

#[test]
fn two_paths_have_the_square_between_them() {
    let mut scene = scene_of(&game(Variant::Classic, ""));
    let path = |seat| (seat, scene.position.shortest_path(seat));
    scene.paths = vec![path(Seat::First), path(Seat::Second)];
    let picture = Picture::of(&scene);
    for x in -7..7 {
        let between = cell(4.0, 4.0) + point(x as f32, 0.0);
        assert_eq!(picture.at(between), night(Paint::Tile));
    }
}

#[test]
fn what_is_not_on_the_board_is_left_out() {
    let plain = Scene {
        spotlight: Spotlight::Nobody,
        ..Scene::new(Position::new(Variant::Mini), Vec::new())
    };
    let odd = Scene {
        spotlight: Spotlight::Winner(Seat::Third),
        last_moves: vec![LastMove {
            seat: Seat::First,
            played: Move::Pawn(square("c1")),
            from: Some(square("k11")),
        }],
        ghost: Some(Ghost {
            wall: wall("k11h"),
            legal: false,
        }),
        suggestion: Some(Move::Pawn(square("f6"))),
        mistake: Some(Move::Pass),
        paths: vec![
            (Seat::Fourth, Vec::new()),
            (Seat::First, vec![square("k1")]),
        ],
        viewpoint: Seat::Fourth,
        ..plain.clone()
    };
    assert!(Picture::of(&odd) == Picture::of(&plain));
}

#[test]
fn a_ghost_that_overhangs_the_picture_is_clipped() {
    let mut scene = Scene::new(Position::new(Variant::Mini), Vec::new());
    scene.ghost = Some(Ghost {
        wall: wall("e3h"),
        legal: false,
    });
    let picture = Picture::of(&scene);
    let y = grid_of(&scene).wall_centre(wall("e3h")).y;
    assert_ne!(picture.at(point(SIZE.x - 1.0, y)), night(Paint::Background));
    assert_eq!(picture.at(point(0.0, y)), night(Paint::Background));
}
