//! The ids of everything.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::stored;

macro_rules! snowflakes {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        // As text, because many JSON readers round a 64-bit number.
        pub struct $name(#[serde(with = "stored::text")] pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

snowflakes! {
    /// The same in every server.
    MemberId,
    /// A thread is a channel too.
    ChannelId,
    MessageId,
    ServerId,
    /// One use of a command or a button.
    RequestId,
    /// Rises within a channel. It starts from a request's id, so no restore brings one back.
    TournamentSerial,
}

/// Whose games, ratings and settings these are. No club sees another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubId {
    Server(ServerId),
    /// One member's direct messages with the bot.
    Direct(ChannelId),
    /// A channel that the bot is not in, where someone uses the app from their own account.
    Conversation {
        channel: ChannelId,
        /// Only to link to it and to know its shard. That server is another club.
        server: Option<ServerId>,
    },
}

impl ClubId {
    pub fn is_conversation(self) -> bool {
        matches!(self, Self::Conversation { .. })
    }

    /// The server that its channels are in.
    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::Server(server) => Some(server),
            Self::Direct(_) => None,
            Self::Conversation { server, .. } => server,
        }
    }
}

/// Counts a club's games from 1.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct GameNumber(pub u32);

impl fmt::Display for GameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId {
    pub club: ClubId,
    pub number: GameNumber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId {
    pub server: ServerId,
    pub channel: ChannelId,
    pub serial: TournamentSerial,
}

impl TournamentId {
    pub fn club(self) -> ClubId {
        ClubId::Server(self.server)
    }

    pub fn next(self) -> Self {
        let serial = TournamentSerial(self.serial.0.saturating_add(1));
        Self { serial, ..self }
    }
}

/// Counts a tournament's rounds from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoundNumber(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentRound {
    pub tournament: TournamentId,
    pub round: RoundNumber,
}

/// Counts the changes to a board, takebacks too, so that a stale button is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Revision(pub u32);

impl Revision {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// Who brought a record, and the request that did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ImportId(pub MemberId, pub RequestId);

/// A game to look back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Game(GameNumber),
    Import(ImportId),
}

/// The position after so many of a game's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub Source, pub u16);

impl Spot {
    pub fn new(source: Source, actions: usize) -> Self {
        Self(source, actions.try_into().unwrap_or(u16::MAX))
    }
}
