//! How a game has ended.

use serde::{Deserialize, Serialize};

use crate::engine::{Score, Seat};
use crate::model::{RatingChange, Timestamp, stored};

/// Why a player stops playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Resignation,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    Goal,
    /// The last rival left in this way.
    Forfeit(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrawReason {
    Agreement,
    Repetition,
    MoveLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AbortReason {
    /// It ended before everyone had moved.
    TooEarly,
    Moderator,
    /// A moderator has struck out the result that it had.
    Voided,
    /// Its channel is gone, or its clock has stood for too long.
    #[serde(rename = "channel_gone")]
    OutOfReach,
    /// Only computers were left.
    Deserted,
    /// Nobody has voted for a week.
    NoVotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won {
        #[serde(with = "stored::seat")]
        winner: Seat,
        by: Victory,
    },
    Drawn(DrawReason),
    Aborted(AbortReason),
}

/// What resigning now would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResignationCost {
    Abort,
    Loss,
    /// The others play on.
    Withdrawal,
}

impl Outcome {
    pub fn score(self) -> Score {
        match self {
            Self::Won { winner, .. } => Score::Win(winner),
            Self::Drawn(_) => Score::Draw,
            Self::Aborted(_) => Score::Undecided,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub outcome: Outcome,
    pub at: Timestamp,
    /// By seat. Only a rated game has any.
    pub ratings: [Option<RatingChange>; 4],
}
