//! The places where a player is likeliest to want a wall.
//!
//! It goes by geometry alone, so that it gives no advice in a rated game. The weights are fitted
//! to self-play, as `docs/computer.md` describes.

use std::cmp::Reverse;

use crate::engine::{Direction, Orientation, Position, Square, Wall};

/// As many as fit a message, with a row of buttons to spare.
pub(crate) const WALLS_PER_PAGE: usize = 20;

/// For each step from the nearest rival.
const STEP_FROM_RIVAL: i32 = -1;
/// The wall runs along a side of a rival's square.
const BESIDE_RIVAL: i32 = 5;
/// A rival who walked straight on would meet the wall.
const IN_RIVALS_LANE: i32 = 4;
/// The wall lies across the player's own heading, anywhere ahead of their pawn.
const ACROSS_OWN_WAY: i32 = -7;
/// The wall meets a placed one.
const TOUCHES_WALL: i32 = 5;
/// The wall continues a placed one in a straight line. This adds to `TOUCHES_WALL`.
const EXTENDS_WALL: i32 = 5;

/// Every legal wall of the player to move that lies this way, the likeliest first.
pub(crate) fn likely_walls(position: &Position, orientation: Orientation) -> Vec<Wall> {
    let legal = position.legal_walls().iter();
    let mut walls: Vec<_> = legal
        .filter(|wall| wall.orientation == orientation)
        .collect();
    // Ties go by the player's own view, so that every seat gets the same order.
    let view = position.variant().perspective(position.turn());
    walls.sort_by_cached_key(|&wall| {
        let score = score_by_pawns(position, wall) + score_by_walls(position, wall);
        (Reverse(score), view.reading_order(wall.square))
    });
    walls
}

fn score_by_pawns(position: &Position, wall: Wall) -> i32 {
    let mut steps = i32::MAX;
    let mut in_lane = false;
    let mut across_own_way = false;
    for (seat, pawn) in position.pawns() {
        let bearing = Bearing::of(wall, pawn, position.variant().heading(seat));
        if seat == position.turn() {
            across_own_way = bearing.across_the_way;
        } else {
            steps = steps.min(bearing.steps);
            in_lane |= bearing.across_the_way && bearing.steps_aside == 0;
        }
    }
    // With no rival on the board, all walls are equally far from one.
    STEP_FROM_RIVAL * steps.min(2 * i32::from(position.variant().size()))
        + BESIDE_RIVAL * i32::from(steps == 0)
        + IN_RIVALS_LANE * i32::from(in_lane)
        + ACROSS_OWN_WAY * i32::from(across_own_way)
}

fn score_by_walls(position: &Position, wall: Wall) -> i32 {
    let own_corners = corners(wall);
    let mut touches = false;
    let mut extends = false;
    for placed in position.walls() {
        if corners(placed).iter().any(|at| own_corners.contains(at)) {
            touches = true;
            extends |= placed.orientation == wall.orientation;
        }
    }
    TOUCHES_WALL * i32::from(touches) + EXTENDS_WALL * i32::from(extends)
}

/// Where a wall lies as a pawn sees it.
struct Bearing {
    /// To the nearest of the four squares that the wall touches, as if the board were empty.
    steps: i32,
    /// The part of `steps` that is at right angles to the pawn's heading.
    steps_aside: i32,
    /// The wall is ahead of the pawn and at right angles to its heading.
    across_the_way: bool,
}

impl Bearing {
    fn of(wall: Wall, pawn: Square, heading: Direction) -> Self {
        // In half squares, since a wall's middle lies between squares.
        let files = 2 * (i32::from(wall.square.file()) - i32::from(pawn.file())) + 1;
        let ranks = 2 * (i32::from(wall.square.rank()) - i32::from(pawn.rank())) + 1;
        let (ahead, aside, across) = match heading {
            Direction::Right => (files, ranks, Orientation::Vertical),
            Direction::Left => (-files, ranks, Orientation::Vertical),
            Direction::Down => (-ranks, files, Orientation::Horizontal),
            _ => (ranks, files, Orientation::Horizontal),
        };
        Self {
            steps: ahead.abs() / 2 + aside.abs() / 2,
            steps_aside: aside.abs() / 2,
            across_the_way: ahead > 0 && wall.orientation == across,
        }
    }
}

/// A wall's ends and middle, each as the file and rank of the square above and to the right.
fn corners(wall: Wall) -> [(u8, u8); 3] {
    let file = wall.square.file();
    let rank = wall.square.rank();
    [0, 1, 2].map(|along| match wall.orientation {
        Orientation::Horizontal => (file + along, rank + 1),
        Orientation::Vertical => (file + 1, rank + along),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::engine::{Action, Move, Record, Variant};

    fn position(variant: Variant, text: &str) -> Position {
        Position::parse(variant, text).unwrap()
    }

    /// A wall's place in the order, counted from 0.
    fn place(position: &Position, name: &str) -> usize {
        let found = Orientation::BOTH.into_iter().find_map(|orientation| {
            let walls = likely_walls(position, orientation);
            walls.iter().position(|wall| wall.to_string() == name)
        });
        found.unwrap()
    }

    #[test]
    fn every_legal_wall_appears_exactly_once() {
        let mut positions: Vec<_> = Variant::ALL.iter().copied().map(Position::new).collect();
        // In the first, a2h would shut a pawn in. In the second, the player has no wall left.
        positions.push(position(Variant::Classic, "e5 / b1 / a1 e9 / 9 9 / 2"));
        positions.push(position(Variant::Classic, "/ / e1 e9 / 0 10 / 1"));
        for position in positions {
            for orientation in Orientation::BOTH {
                let mut listed = likely_walls(&position, orientation);
                let moves = position.legal_moves().into_iter();
                let mut legal: Vec<_> = moves
                    .filter_map(|legal| match legal {
                        Move::Wall(wall) if wall.orientation == orientation => Some(wall),
                        _ => None,
                    })
                    .collect();
                listed.sort();
                legal.sort();
                assert_eq!(listed, legal, "{position}");
            }
        }
    }

    #[test]
    fn the_seats_are_treated_alike() {
        // Each position is the one before it, turned clockwise to the next seat.
        let classic = ["c3 / f6 / d2 g7 / 9 9 / 1", "f6 / c3 / c3 f8 / 9 9 / 2"];
        let four = [
            "c3 / f6 / d2 b5 g7 h4 / 4 4 4 4 / 1",
            "f3 / c6 / d2 b6 e8 g3 / 4 4 4 4 / 2",
            "f6 / c3 / c3 b6 f8 h5 / 4 4 4 4 / 3",
            "c6 / f3 / e2 c7 f8 h4 / 4 4 4 4 / 4",
        ];
        let quarter_turn = |wall: Wall| {
            let square = Square::new(wall.square.rank(), 7 - wall.square.file()).unwrap();
            Wall::new(square, wall.orientation.rotated())
        };
        for (variant, texts) in [(Variant::Classic, &classic[..]), (Variant::Four, &four[..])] {
            for orientation in Orientation::BOTH {
                let mut expected = likely_walls(&position(variant, texts[0]), orientation);
                for text in &texts[1..] {
                    for _ in 0..4 / texts.len() {
                        expected = expected.into_iter().map(quarter_turn).collect();
                    }
                    let listed = likely_walls(&position(variant, text), expected[0].orientation);
                    assert_eq!(listed, expected, "{text}");
                }
            }
        }
    }

    #[test]
    fn a_wall_ahead_of_a_rival_is_on_the_first_page() {
        let cases = [
            (Variant::Classic, "/ / e3 e7 / 9 9 / 1", "d6h e6h e5h e4h"),
            (Variant::Classic, "/ / e3 e7 / 9 9 / 2", "d3h e3h e4h e5h"),
            (Variant::PinkoPallino, "/ / f2 c9 / 9 9 / 1", "b8h c8h c6h"),
            (
                Variant::Four,
                "/ / e2 b5 e8 h5 / 5 5 5 5 / 1",
                "b4v b5v d7h e7h g4v g5v",
            ),
        ];
        for (variant, text, names) in cases {
            for name in names.split(' ') {
                let place = place(&position(variant, text), name);
                assert!(place < WALLS_PER_PAGE, "{name} is at {place} in {text}");
            }
        }
    }

    #[test]
    fn a_wall_that_extends_another_comes_before_one_that_only_touches() {
        // All three are as far from the rival, and a tie would put them the other way round.
        let position = position(Variant::Classic, "a3 / a6 / i1 e5 / 9 9 / 1");
        let [extends, touches, alone] = ["c3h", "b5h", "d7h"].map(|name| place(&position, name));
        assert!(extends < touches && touches < alone);
    }

    /// Each line is a game, after an optional label and a tab. A label that names a variant sets
    /// the game's, which is otherwise classic.
    #[test]
    #[ignore = "measures the games in the file that WALL_GAMES names"]
    fn presses_per_wall() {
        let path = std::env::var("WALL_GAMES").expect("WALL_GAMES should name a file of games");
        let text = std::fs::read_to_string(path).unwrap();
        let mut pages_by_label: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (number, line) in (1..).zip(text.lines()) {
            if line.trim().is_empty() || line.starts_with('#') {
                continue;
            }
            let (label, moves) = line.split_once('\t').unwrap_or(("unlabelled", line));
            let record = Record::parse(moves, label.parse().unwrap_or_default())
                .unwrap_or_else(|error| panic!("line {number}: {error}"));
            for (before, action) in record.history().actions() {
                if let Action::Move(Move::Wall(wall)) = action {
                    let page = place(before, &wall.to_string()) / WALLS_PER_PAGE;
                    pages_by_label.entry(label).or_default().push(page);
                }
            }
        }
        let all: Vec<_> = pages_by_label.values().flatten().copied().collect();
        assert!(!all.is_empty(), "the games have no walls");
        for (label, pages) in pages_by_label.into_iter().chain([("all", all)]) {
            let walls = pages.len();
            let percent_on = |wanted: usize| {
                100.0 * pages.iter().filter(|&&page| page == wanted).count() as f64 / walls as f64
            };
            // One press for the orientation, one for each More, and one for the number.
            let presses = 2.0 + pages.iter().sum::<usize>() as f64 / walls as f64;
            println!(
                "{label}: {walls} walls, {:.1}% on page 1, {:.1}% on page 2, {presses:.3} presses",
                percent_on(0),
                percent_on(1),
            );
        }
    }
}
