//! A member's link to a game's live board.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Game, GameId, Language, MemberId, Timestamp};

/// For how long a link outlasts its game, so that there is time for a rematch.
pub const LINK_GRACE: Duration = Duration::from_secs(30 * 60);

/// The SHA-256 of a link's secret, which is all that is kept of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LinkDigest(#[serde(with = "hex")] pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub digest: LinkDigest,
    pub member: MemberId,
    /// The one that it was asked for in. It leads on to the games that follow from that.
    pub game: GameId,
    /// An erased club counts its games from 1 again, and this tells those apart.
    pub started: Timestamp,
    pub language: Language,
}

impl Game {
    /// Whether a link that has come to this game is still good at `time`.
    pub fn keeps_links_at(&self, time: Timestamp) -> bool {
        self.finish()
            .is_none_or(|finish| time <= finish.at + LINK_GRACE)
    }

    /// Its match's second game, or its rematch.
    pub fn successor(&self) -> Option<GameId> {
        let rematch = self.rematch.map(|number| GameId { number, ..self.id });
        self.sequel().or(rematch)
    }
}
