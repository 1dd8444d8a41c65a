use super::*;
use crate::engine::Orientation;
use crate::render::picture::{BOARD_ROWS, grid_of};

/// Twenty marks side by side, around the first pawn.
fn crowded(variant: Variant, orientation: Orientation) -> Scene {
    let mut scene = scene_of(&History::new(variant));
    let first_file = variant.size() / 2 - 2;
    let squares = (0..20).filter_map(|index| Square::new(first_file + index % 5, index / 5));
    scene.marks = squares.map(|at| Wall::new(at, orientation)).collect();
    scene
}

/// The offsets, within `reach` of a place on the whole picture, that have this paint.
fn painted(picture: &Picture, centre: Point, reach: i16, paint: Paint) -> Vec<Point> {
    let centre = centre - point(0.0, BOARD_ROWS.start as f32);
    let span = -reach..reach;
    let around = span
        .clone()
        .flat_map(|x| span.clone().map(move |y| point(x.into(), y.into())));
    around
        .filter(|&at| picture.at(centre + at) == night(paint))
        .collect()
}

fn extent(points: &[Point]) -> Point {
    let along = |axis: fn(&Point) -> f32| {
        let values = || points.iter().map(axis);
        values().fold(f32::MIN, f32::max) - values().fold(f32::MAX, f32::min) + 1.0
    };
    point(along(|at| at.x), along(|at| at.y))
}

#[test]
fn every_number_can_be_read_on_a_phone_even_beside_the_ghost() {
    for orientation in [Orientation::Horizontal, Orientation::Vertical] {
        let mut scene = crowded(Variant::PinkoPallino, orientation);
        let plain = Picture::of(&scene);
        let grid = grid_of(&scene);
        assert!(plain.indexes.len() <= plain.width * plain.width, "too tall");
        let wall = scene.marks[12];
        scene.ghost = Some(Ghost { wall, legal: true });
        let ghosted = Picture::of(&scene);
        for &mark in &scene.marks {
            let centre = grid.wall_centre(mark);
            let digits = painted(&plain, centre, 16, Paint::Black);
            // Only solid pixels are counted, and an edge adds one.
            assert!((extent(&digits).y + 1.0) * 330.0 / 780.0 >= 11.0, "{mark}");
            let ink = if mark == wall {
                Paint::Black
            } else {
                Paint::Text
            };
            assert_eq!(painted(&ghosted, centre, 16, ink), digits, "{mark}");
            let is_lit = !painted(&ghosted, centre, 12, Paint::Good).is_empty();
            assert_eq!(is_lit, mark == wall, "{mark}");
        }
    }
}

#[test]
fn a_mark_lies_as_its_wall_would_from_every_side() {
    let mut scene = scene_of(&History::new(Variant::Four));
    scene.marks = vec![wall("c3h")];
    for (viewpoint, is_level) in Seat::ALL.into_iter().zip([true, false, true, false]) {
        scene.viewpoint = viewpoint;
        let centre = grid_of(&scene).wall_centre(wall("c3h"));
        let size = extent(&painted(&Picture::of(&scene), centre, 80, Paint::Mark));
        let ratio = if is_level {
            size.x / size.y
        } else {
            size.y / size.x
        };
        assert!(ratio > 2.0, "{viewpoint}");
    }
}

#[test]
fn marks_leave_the_pawn_whole_and_take_the_dots_away() {
    let scene = crowded(Variant::PinkoPallino, Orientation::Horizontal);
    let far_off = Scene {
        marks: vec![wall("a9h")],
        ..scene.clone()
    };
    let blue = |scene: &Scene, name| {
        let centre = grid_of(scene).square(square(name));
        painted(&Picture::of(scene), centre, 25, main_paint(Seat::First)).len()
    };
    assert_eq!(blue(&scene, "f1"), blue(&far_off, "f1"));
    assert_eq!(blue(&far_off, "f2"), 0);
}
