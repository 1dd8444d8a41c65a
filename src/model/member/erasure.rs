//! A member's request to be forgotten, from when they confirm it until the last of it is done.

use serde::{Deserialize, Serialize};

use crate::model::{Challenge, ChallengeId, GameId, MemberId};

/// What is to be done to messages is noted before the data that it follows from is deleted, so a
/// kill at any step loses none of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Erasure {
    pub member: MemberId,
    pub step: ErasureStep,
    /// Those that go on without them.
    pub lobbies: Vec<ChallengeId>,
    pub closed: Vec<Challenge>,
    /// Games whose channel may be a thread that is named after the players.
    pub threads: Vec<GameId>,
}

/// What is to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErasureStep {
    /// Entering it where a restore will find it.
    Ledger,
    Data,
    /// Whatever the member stores from here on is to stay.
    Messages,
}

impl Erasure {
    pub fn new(member: MemberId, step: ErasureStep) -> Self {
        Self {
            member,
            step,
            lobbies: Vec::new(),
            closed: Vec::new(),
            threads: Vec::new(),
        }
    }
}
