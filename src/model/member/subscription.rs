//! What a member has asked to be told of. They are told by a mention, which needs no role and no DM.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{ChannelId, ClubId, GameNumber, MemberId, Uptime};

/// The most whom one challenge tells.
pub const MAX_TOLD_OF_A_CHALLENGE: usize = 10;
/// For how long someone who has been told of a challenge is told of no other.
const REST: Duration = Duration::from_secs(6 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub club: ClubId,
    pub topic: Topic,
    pub member: MemberId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_told: Option<Uptime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Someone is looking for a game.
    Rivals,
    /// This game has a result.
    Game(GameNumber),
    /// An edition of this channel's weekly series has opened.
    Series(ChannelId),
}

impl Topic {
    /// The most who may subscribe to it.
    pub fn capacity(self) -> usize {
        match self {
            Self::Rivals => 1000,
            Self::Game(_) => 20,
            Self::Series(_) => 256,
        }
    }
}

impl Subscription {
    pub fn is_rested(&self, now: Uptime) -> bool {
        self.last_told.is_none_or(|told| told + REST <= now)
    }
}
