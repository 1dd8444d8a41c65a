//! Exercises: positions in which a member looks for the right move. Puzzles, lessons and a member's
//! own mistakes differ only in where they come from, and in how a move is judged.

pub mod lesson;
pub mod mistakes;
pub mod progress;
pub mod reason;

use serde::{Deserialize, Serialize};

use super::{Lesson, LessonId, Mistake, Rating, Spot};
use crate::engine::{Move, Position};

/// Which exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Puzzle(PuzzleId),
    Lesson(LessonId),
    /// One that has come back to be mended.
    Mistake(Mistake),
    /// A review's turning point, which is at this spot.
    Retry(Mistake, Spot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The solver is the player to move.
    pub position: Position,
    pub judge: Judge,
}

/// How a solver's move is known to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// An ending, in which each move is proved to win or lose.
    Proof,
    /// As that, but played until the pawn is home.
    Race,
    /// A middle game of one move, which a deep search chose.
    Search { solution: Move },
    /// Any move that a search finds nearly as good as the best, and better than this one.
    BetterThan(Move),
    /// Any move that makes the same named opening as this one.
    Opening(Move),
}

/// What a member has just done in their exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseStep {
    Right,
    Wrong,
    Hinted,
    Solved,
    GaveUp,
}

/// A puzzle's number, from 1. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(pub u16);

/// What solvers in every server have shown a puzzle's difficulty to be.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PuzzleRating {
    pub puzzle: PuzzleId,
    pub rating: Rating,
}

impl Task {
    pub fn lesson(self) -> Option<&'static Lesson> {
        match self {
            Self::Lesson(id) => Lesson::get(id),
            _ => None,
        }
    }

    pub fn puzzle(self) -> Option<PuzzleId> {
        match self {
            Self::Puzzle(id) => Some(id),
            _ => None,
        }
    }
}

impl Judge {
    pub fn is_proof(self) -> bool {
        matches!(self, Self::Proof | Self::Race)
    }

    pub fn is_search(self) -> bool {
        matches!(self, Self::Search { .. } | Self::BetterThan(_))
    }
}
