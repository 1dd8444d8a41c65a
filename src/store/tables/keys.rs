//! Keys, as bytes that sort the way their parts do.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::Variant;
use crate::model::tournament::EntrantNumber;
use crate::model::{
    ChallengeId, ChannelId, ClubId, Day, GameId, GameNumber, ImportId, LinkDigest, MemberId,
    Opening, PuzzleId, RequestId, RoundNumber, Section, Timestamp, Topic, TournamentId,
    TournamentRound, TournamentSerial, Uptime,
};

/// What an alarm is for. Each has at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Game(GameId),
    Board(GameId),
    Challenge(ChallengeId),
    Import(ImportId),
    Club(ClubId),
    Tournament(TournamentId),
    PuzzlePost(ClubId),
    Review(ClubId, GameDigest),
    Erasure(MemberId),
    Link(LinkDigest),
}

/// Stands for a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameDigest(pub(super) u64);

/// When an alarm rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Due {
    InService(Uptime),
    /// This time passes while the bot is down too.
    OnCalendar {
        at: Timestamp,
    },
}

pub trait KeyPart {
    fn write(&self, key: &mut Vec<u8>);
}

macro_rules! numbers {
    ($($name:ty),*) => {$(
        impl KeyPart for $name {
            fn write(&self, key: &mut Vec<u8>) {
                key.extend(self.0.to_be_bytes());
            }
        }
    )*};
}

numbers!(MemberId, ChannelId, RequestId, GameNumber, Timestamp, Day);
numbers!(TournamentSerial, RoundNumber, EntrantNumber);
numbers!(PuzzleId, GameDigest, Opening);

impl KeyPart for () {
    fn write(&self, _: &mut Vec<u8>) {}
}

impl<A: KeyPart, B: KeyPart> KeyPart for (A, B) {
    fn write(&self, key: &mut Vec<u8>) {
        self.0.write(key);
        self.1.write(key);
    }
}

impl<T: KeyPart> KeyPart for Vec<T> {
    fn write(&self, key: &mut Vec<u8>) {
        self.iter().for_each(|part| part.write(key));
    }
}

impl<T: KeyPart> KeyPart for Reverse<T> {
    fn write(&self, key: &mut Vec<u8>) {
        let start = key.len();
        self.0.write(key);
        key[start..].iter_mut().for_each(|byte| *byte = !*byte);
    }
}

impl KeyPart for i32 {
    fn write(&self, key: &mut Vec<u8>) {
        key.extend(self.abs_diff(Self::MIN).to_be_bytes());
    }
}

impl KeyPart for Variant {
    fn write(&self, key: &mut Vec<u8>) {
        key.extend(self.name().bytes().chain([0]));
    }
}

impl KeyPart for LinkDigest {
    fn write(&self, key: &mut Vec<u8>) {
        key.extend(self.0);
    }
}

impl KeyPart for Section {
    fn write(&self, key: &mut Vec<u8>) {
        key.push(*self as u8);
    }
}

impl KeyPart for ClubId {
    fn write(&self, key: &mut Vec<u8>) {
        let (kind, id) = match self {
            Self::Server(server) => (b's', server.0),
            Self::Direct(channel) => (b'd', channel.0),
            Self::Conversation { channel, .. } => (b'c', channel.0),
        };
        key.push(kind);
        key.extend(id.to_be_bytes());
    }
}

impl KeyPart for Topic {
    fn write(&self, key: &mut Vec<u8>) {
        let (kind, id): (u8, &dyn KeyPart) = match self {
            Self::Rivals => (b'r', &()),
            Self::Game(number) => (b'g', number),
            Self::Series(channel) => (b's', channel),
        };
        key.push(kind);
        id.write(key);
    }
}

impl KeyPart for GameId {
    fn write(&self, key: &mut Vec<u8>) {
        (self.club, self.number).write(key);
    }
}

impl KeyPart for TournamentId {
    fn write(&self, key: &mut Vec<u8>) {
        (self.club(), (self.channel, self.serial)).write(key);
    }
}

impl KeyPart for TournamentRound {
    fn write(&self, key: &mut Vec<u8>) {
        (self.tournament, self.round).write(key);
    }
}

impl KeyPart for ChallengeId {
    fn write(&self, key: &mut Vec<u8>) {
        (self.0, self.1).write(key);
    }
}

impl KeyPart for ImportId {
    fn write(&self, key: &mut Vec<u8>) {
        (self.0, self.1).write(key);
    }
}

impl KeyPart for Subject {
    fn write(&self, key: &mut Vec<u8>) {
        let (kind, id): (u8, &dyn KeyPart) = match self {
            Self::Game(id) => (b'g', id),
            Self::Board(id) => (b'b', id),
            Self::Challenge(id) => (b'c', id),
            Self::Import(id) => (b'i', id),
            Self::Club(id) => (b's', id),
            Self::Tournament(id) => (b't', id),
            Self::PuzzlePost(id) => (b'p', id),
            Self::Erasure(id) => (b'x', id),
            Self::Link(digest) => (b'k', digest),
            &Self::Review(club, game) => (b'r', &(club, game)),
        };
        key.push(kind);
        id.write(key);
    }
}
