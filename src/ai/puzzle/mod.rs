//! Puzzles: endings of classic games in which the player to move has exactly one way to win.

mod check;
#[cfg(any(test, feature = "workshop"))]
mod validate;

use std::fmt;
use std::sync::LazyLock;

pub(crate) use check::PuzzleOutcome;
#[cfg(feature = "workshop")]
pub(super) use validate::InvalidPuzzle;
#[cfg(any(test, feature = "workshop"))]
pub(super) use validate::validate;

use crate::engine::{Position, Variant};

/// One puzzle a line: its difficulty, then its position. A puzzle's number is its line's, so
/// lines are only ever added at the end.
const COLLECTION: &str = include_str!("../../../assets/puzzles.txt");

/// A puzzle's number, from 1. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PuzzleId(pub u16);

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
        let all = Self::all();
        all[day_number as usize % all.len()]
    }

    fn parse(id: PuzzleId, line: &str) -> Option<Self> {
        let (grade, position) = line.split_once(' ')?;
        Some(Self {
            id,
            position: Position::parse(Variant::Classic, position).ok()?,
            difficulty: grade.parse().ok()?,
        })
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
