//! A member's request to be forgotten, from when they confirm it until the last of it is done.

use serde::{Deserialize, Serialize};

use super::{Challenge, ChallengeId, GameId, MemberId};

/// What is to be done to messages is noted before the data that it follows from is deleted, so a
/// kill at any step loses none of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Erasure {
    pub member: MemberId,
    /// Only messages are left. Whatever the member has stored since is to stay.
    pub is_data_gone: bool,
    /// Those that go on without them.
    pub lobbies: Vec<ChallengeId>,
    pub closed: Vec<Challenge>,
    /// Games whose channel may be a thread that is named after the players.
    pub threads: Vec<GameId>,
}

impl Erasure {
    pub fn new(member: MemberId) -> Self {
        Self {
            member,
            is_data_gone: false,
            lobbies: Vec::new(),
            closed: Vec::new(),
            threads: Vec::new(),
        }
    }
}
