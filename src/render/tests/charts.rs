use super::*;
use crate::render::geometry::point;

fn rating(ratings: &[f32]) -> Picture {
    let chart = RatingChart {
        title: Caption::new(["Marta"]),
        ratings: ratings.to_vec(),
        theme: Theme::Night,
    };
    Picture::decode(&rating_png(&chart).unwrap())
}

fn chances(players: usize, chances: &[[f32; 4]], marks: &[usize]) -> Picture {
    let chart = ChancesChart {
        title: Caption::new(["Winning chances"]),
        names: vec![Caption::new(["Marta"]); players],
        chances: chances.to_vec(),
        moves: (0..chances.len()).collect(),
        marks: marks.iter().map(|&at| (at, Seat::Second)).collect(),
        theme: Theme::Night,
    };
    Picture::decode(&chances_png(&chart).unwrap())
}

/// The highest row of the plot in which column `x` has this paint.
fn row_of(picture: &Picture, x: f32, paint: Paint) -> Option<u16> {
    (120..430).find(|&y| picture.at(point(x, y.into())) == night(paint))
}

#[test]
fn a_rating_line_rises_or_stays_level_with_the_ratings() {
    let ends = |ratings| {
        let picture = rating(ratings);
        [150.0, 690.0].map(|x| row_of(&picture, x, main_paint(Seat::First)).unwrap())
    };
    let [early, late] = ends(&[1400.0, 1500.0, 1600.0]);
    assert!(early > late + 200);
    let [early, late] = ends(&[1500.0; 3]);
    assert_eq!(early, late);
}

#[test]
fn odd_ratings_are_skipped_or_clamped() {
    assert_eq!(rating(&[]).count(main_paint(Seat::First)), 0);
    assert!(rating(&[f32::NAN]) == rating(&[]));
    assert!(rating(&[f32::INFINITY, 1500.0, f32::NAN]) == rating(&[1500.0]));
    assert!(rating(&[f32::MIN, f32::MAX]) == rating(&[-1e6, 1e6]));
    assert!(
        row_of(&rating(&[1500.0]), 422.0, Paint::Text).is_some(),
        "a dot in the middle"
    );
    let many: Vec<f32> = (0..2000).map(|game| 1500.0 + game as f32 / 9.0).collect();
    assert!(row_of(&rating(&many), 400.0, main_paint(Seat::First)).is_some());
}

#[test]
fn two_players_share_the_area_by_their_chances() {
    let picture = chances(2, &[[0.75, 0.25, 0.0, 0.0]; 9], &[]);
    let area = |seat| picture.count(Paint::Seat(seat, Tone::TrailTile)) as f32;
    let share = area(Seat::First) / (area(Seat::First) + area(Seat::Second));
    assert!((share - 0.75).abs() < 0.02, "{share}");
}

#[test]
fn among_four_a_turning_point_is_on_its_players_line() {
    let picture = chances(4, &[[0.05, 0.15, 0.0, 0.8], [0.9, 0.05, 0.0, 0.05]], &[1]);
    let has_gold = |rows: std::ops::Range<u16>| {
        let mut places = rows.flat_map(|y| (0..780u16).map(move |x| point(x.into(), y.into())));
        places.any(|at| picture.at(at) == night(Paint::Gold))
    };
    assert!(has_gold(300..430) && !has_gold(120..300));
}

#[test]
fn four_players_get_a_line_each() {
    let picture = chances(4, &[[0.4, 0.3, 0.2, 0.1]; 9], &[]);
    let rows = Seat::ALL.map(|seat| row_of(&picture, 150.0, main_paint(seat)).unwrap());
    assert!(rows.is_sorted_by(|upper, lower| upper < lower), "{rows:?}");
}

#[test]
fn turning_points_side_by_side_do_not_hide_each_other() {
    let gold = |marks| chances(2, &[[0.5; 4]; 100], marks).count(Paint::Gold);
    assert_eq!(gold(&[100, usize::MAX]), 0);
    assert!(gold(&[50, 51, 52]) * 10 > gold(&[20, 50, 80]) * 9);
}

#[test]
fn odd_chances_are_repeated_or_clamped() {
    for players in [0, 2, 3, 4, 9] {
        let odd = [[0.3; 4], [f32::NAN; 4], [f32::INFINITY; 4], [-2.0; 4]];
        let tame = [[0.3; 4], [0.3; 4], [1.0; 4], [0.0; 4]];
        assert!(chances(players, &odd, &[0, 3]) == chances(players, &tame, &[0, 3]));
        assert_eq!(chances(players, &[], &[0]).count(Paint::Gold), 0);
        assert!(chances(players, &[[0.5; 4]], &[0]).count(Paint::Gold) > 0);
    }
}
