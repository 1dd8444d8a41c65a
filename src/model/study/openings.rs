//! The named openings of `classic`. `docs/study.md` gives their sources.

use std::fmt;
use std::sync::LazyLock;

use crate::engine::{History, Move, Position, Seat, Square, Variant, Wall};
use crate::model::stored;

/// Each name, and moves that lead to it.
const LINES: [(&str, &str); 15] = [
    ("Standard", "e2 e8 e3 e7 e4 e6 d3h"),
    ("Standard Copy", "e2 e8 e3 e7 e4 e6 d3h e6h"),
    ("Fresh Prince Eric", "e2 e8 e3 e7 e4 e6 d3h d7h"),
    ("Shiller", "e2 e8 e3 e7 e4 e6 d1v"),
    ("Shiller", "e2 e8 e3 e7 e4 e6 c1v"),
    ("Sidewall", "e2 e8 d7v"),
    ("Cool Story Bro", "e2 e8 e3 e3h"),
    ("Black Rush", "e2 e8 e3 e7 e4 e4v"),
    ("X-Black", "e2 e8 e3 c7h e4 e4v"),
    ("Reed", "c6h e8 f6h"),
    ("Counter-Reed", "c6h a6h f6h h6h"),
    (ALA, "e2 e8 e3 e7 e4 e6 d3h e7 f3h e6 c4v e7 g4v"),
    ("Stonewall", "e2 e8 e3 e7 d2h"),
    ("Shatranj", "d1v"),
    ("Lee Inversion", "e1v"),
];

/// It is the first player's set-up, whatever the second does.
const ALA: &str = "Ala";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName(&'static str);

/// Mirror images come last, since one has a name of its own.
static POSITIONS: LazyLock<Vec<(OpeningName, Position)>> = LazyLock::new(|| {
    let play = |(name, moves): (_, &str), turn: fn(Move) -> Option<Move>| {
        let step = |position: Position, text: &str| {
            position.play(turn(stored::played::parse(text)?)?).ok()
        };
        let end = moves
            .split(' ')
            .try_fold(Position::new(Variant::Classic), step)?;
        Some((OpeningName(name), end))
    };
    let lines = [Some, mirrored].map(|turn| LINES.map(|line| play(line, turn)));
    lines.into_iter().flatten().flatten().collect()
});

impl OpeningName {
    pub fn of(position: &Position) -> Option<Self> {
        let has_set_up = |named: &Position| {
            position.variant() == named.variant()
                && position.pawn(Seat::First) == named.pawn(Seat::First)
                && position.walls_left(Seat::First) == named.walls_left(Seat::First)
                && named.wall_set().without(position.wall_set()).is_empty()
        };
        let is_it = |(name, named): &&(Self, Position)| {
            named == position || name.0 == ALA && has_set_up(named)
        };
        POSITIONS.iter().find(is_it).map(|&(name, _)| name)
    }

    /// The last that a game has passed through.
    pub fn of_game(history: &History) -> Option<Self> {
        let earlier = history.actions().rev().map(|(position, _)| position);
        [history.position()]
            .into_iter()
            .chain(earlier)
            .find_map(Self::of)
    }
}

impl fmt::Display for OpeningName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

fn mirrored(played: Move) -> Option<Move> {
    let last_file = Variant::Classic.size() - 1;
    Some(match played {
        Move::Pawn(to) => Move::Pawn(Square::new(last_file - to.file(), to.rank())?),
        Move::Wall(wall) => {
            let square = Square::new(last_file - 1 - wall.square.file(), wall.square.rank())?;
            Move::Wall(Wall::new(square, wall.orientation))
        }
        Move::Pass => Move::Pass,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_keeps_the_last_name_that_it_passed_through_in_any_order_or_mirrored() {
        assert_eq!(POSITIONS.len(), 2 * LINES.len());
        let others = [
            ("Standard", "e2 e8 e3 e7 d3h e6 f3 a1h e3 d6"),
            ("Standard", "e2 e8 e3 e7 e4 e6 e3h a1h"),
            ("Reed", "f6h e8 c6h e7"),
            ("Ala", "e2 e8 e3 e7 e4 e6 d3h a8h f3h h8h c4v e7 g4v e8"),
        ];
        for (index, (name, moves)) in others.into_iter().chain(LINES).enumerate() {
            let mut history = History::new(Variant::Classic);
            moves
                .split(' ')
                .for_each(|text| history.push_text(text).unwrap());
            let expected = (index > 0).then_some(OpeningName(name));
            assert_eq!(OpeningName::of_game(&history), expected, "{moves}");
        }
    }
}
