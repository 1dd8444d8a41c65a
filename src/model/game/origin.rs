//! Where a game comes from, and who could watch it there.

use serde::{Deserialize, Serialize};

use crate::model::{ChannelId, MessageId, RequestId};

/// How and where a game started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Discord's ids rise with time, so no message with a lower one is about this game.
    pub request: RequestId,
    pub audience: Audience,
    /// Its channel was made for it, and named after its players.
    pub opened_thread: bool,
}

/// Who could have watched a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Audience {
    /// Its channel, or the parent of its public thread.
    pub channel: ChannelId,
    /// Everyone could see that channel when the game started.
    pub is_everyone: bool,
}

/// The line that a game in a thread has left in its channel. It ends up showing the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signpost {
    pub channel: ChannelId,
    pub message: MessageId,
}
