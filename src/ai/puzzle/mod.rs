//! Puzzles: positions of classic games in which exactly one move wins.

#[cfg(any(test, feature = "workshop"))]
mod validate;

use std::sync::LazyLock;

#[cfg(feature = "workshop")]
pub(super) use validate::InvalidPuzzle;
#[cfg(any(test, feature = "workshop"))]
pub(super) use validate::validate;

use crate::engine::{Position, Variant};
use crate::model::{Exercise, Judge, PuzzleId, PuzzleRating, Rating, stored};

/// One puzzle a line: its difficulty, its position, and for a middle game, `=` and its solution. A
/// puzzle's number is its line's, so lines are only ever added at the end.
const COLLECTION: &str = include_str!("../../../assets/puzzles.txt");

/// The daily puzzles are the first so many. It never changes, so neither does any day's puzzle.
const DAILY_PUZZLES: usize = 366;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub id: PuzzleId,
    /// The solver is the player to move.
    pub position: Position,
    pub difficulty: Difficulty,
    pub judge: Judge,
}

impl Puzzle {
    /// Every puzzle, by number.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines = COLLECTION.lines().zip(1..);
            lines
                .filter_map(|(line, number)| Puzzle::parse(PuzzleId(number), line))
                .collect()
        });
        &ALL
    }

    pub fn get(id: PuzzleId) -> Option<Self> {
        Self::all().iter().copied().find(|puzzle| puzzle.id == id)
    }

    /// The puzzle of a day, however days are numbered. None returns until all have been set.
    pub fn daily(day_number: u32) -> Self {
        Self::all()[day_number as usize % DAILY_PUZZLES]
    }

    pub fn exercise(self) -> Exercise {
        Exercise {
            position: self.position,
            judge: self.judge,
        }
    }

    /// Until solvers have tried it.
    pub fn first_rating(&self) -> PuzzleRating {
        let by_grade = match self.difficulty {
            Difficulty::Easy => 1100,
            Difficulty::Medium => 1500,
            Difficulty::Hard => 1900,
        };
        // A middle game has more to look at.
        let by_kind = if self.judge == Judge::Proof { 0 } else { 200 };
        PuzzleRating {
            puzzle: self.id,
            rating: Rating::guess(by_grade + by_kind),
        }
    }

    fn parse(id: PuzzleId, line: &str) -> Option<Self> {
        let (grade, rest) = line.split_once(' ')?;
        let (position, judge) = match rest.split_once(" = ") {
            Some((position, solution)) => {
                let solution = stored::played::parse(solution)?;
                (position, Judge::Search { solution })
            }
            None => (rest, Judge::Proof),
        };
        Some(Self {
            id,
            judge,
            position: Position::parse(Variant::Classic, position).ok()?,
            difficulty: grade.parse().ok()?,
        })
    }
}
