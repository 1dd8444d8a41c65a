//! The tables. A key starts with its table's letter; a value is the format version, then JSON.

use std::cmp::Reverse;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::keys::{Due, GameDigest};
use crate::ai::Review;
use crate::engine::Variant;
use crate::model::tournament::{Entrant, EntrantNumber, Event, Round};
use crate::model::{
    Ballot, Ban, Board, Challenge, ChallengeId, ChannelId, Club, ClubId, Day, Erasure, Game,
    GameId, GameNumber, Import, ImportId, LastServed, Link, LinkDigest, MemberId, Mistakes,
    Opening, Person, PuzzleId, PuzzlePost, PuzzleRating, Ranked, Rivalry, Section, Standing,
    Subscription, Timestamp, Topic, TournamentId, TournamentRound, Uptime,
};
use crate::store::integrity::tally::Tally;
use crate::store::{FORMAT, KeyPart, Result, StoreError, Subject};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Table {
    letter: u8,
    pub name: &'static str,
}

impl Table {
    pub fn key(self, part: &impl KeyPart) -> Vec<u8> {
        let mut key = vec![self.letter];
        part.write(&mut key);
        key
    }

    pub fn holds(self, key: &[u8]) -> bool {
        key.first() == Some(&self.letter)
    }

    pub fn decode<T: DeserializeOwned>(self, value: &[u8]) -> Result<T> {
        let damaged = |reason| StoreError::Damaged {
            table: self.name,
            reason,
        };
        match value {
            // `check` and `backup` read a store of an earlier format as it is.
            [1..=FORMAT, json @ ..] => {
                serde_json::from_slice(json).map_err(|e| damaged(e.to_string()))
            }
            _ => Err(damaged("it has no known format version".to_owned())),
        }
    }
}

pub trait Row: Serialize + DeserializeOwned {
    const TABLE: Table;
    type Key: KeyPart;

    fn key(&self) -> Self::Key;

    fn encode(&self) -> Result<Vec<u8>> {
        let mut value = vec![FORMAT];
        serde_json::to_writer(&mut value, self).map_err(|e| StoreError::Failed(e.to_string()))?;
        Ok(value)
    }

    fn decode(value: &[u8]) -> Result<Self> {
        Self::TABLE.decode(value)
    }
}

macro_rules! tables {
    ($($letter:literal $name:literal $row:ty: $key:ty = |$this:pat_param| $value:expr;)*) => {
        $(impl Row for $row {
            const TABLE: Table = Table { letter: $letter, name: $name };
            type Key = $key;

            fn key(&self) -> $key {
                let $this = self;
                $value
            }
        })*

        pub fn is_readable(key: &[u8], value: &[u8]) -> bool {
            $((<$row>::TABLE.holds(key) && <$row>::decode(value).is_ok()))||*
        }
    };
}

tables! {
    b'B' "club" Club: ClubId = |club| club.id;
    b'C' "challenge" Challenge: ChallengeId = |challenge| challenge.id();
    b'D' "board" Board: GameId = |board| board.game;
    b'E' "entrant" Entrant: (TournamentId, EntrantNumber) = |entrant| (entrant.tournament, entrant.number);
    b'G' "game" Game: GameId = |game| game.id;
    b'I' "import" Import: ImportId = |import| import.id;
    b'M' "mistakes" Mistakes: MemberId = |mistakes| mistakes.member;
    b'N' "ban" Ban: (ClubId, MemberId) = |ban| (ban.club, ban.member);
    b'P' "person" Person: MemberId = |person| person.id;
    b'Q' "puzzle_post" PuzzlePost: ClubId = |post| post.club;
    b'R' "round" Round: TournamentRound = |round| round.id;
    b'S' "standing" Standing: ((MemberId, ClubId), Variant) =
        |standing| ((standing.member.id, standing.club), standing.variant);
    b'T' "tournament" Event: TournamentId = |event| event.id;
    b'U' "service" UptimeRow: () = |_| ();
    b'V' "ballot" Ballot: (GameId, MemberId) = |ballot| (ballot.game, ballot.member.id);
    b'W' "subscription" Subscription: ((ClubId, Topic), MemberId) =
        |at| ((at.club, at.topic), at.member);
    b'X' "erasure" Erasure: MemberId = |erasure| erasure.member;
    b'Z' "puzzle" PuzzleRating: PuzzleId = |rating| rating.puzzle;

    // No backup has these. A review can be made again, a restored store has no leftovers, and a
    // restore must not bring back a link that was revoked.
    b'k' "link" Link: LinkDigest = |link| link.digest;
    b'm' "linked" Linked: ((MemberId, ClubId), LinkDigest) = |at| ((at.0.member, at.0.game.club), at.0.digest);
    b'x' "leftovers" Leftovers: () = |_| ();
    b'v' "review" KeptReview: (ClubId, GameDigest) = |kept| (kept.club, kept.game);

    // The tally and the indexes, which a restore derives from the rows above.
    b'#' "tally" Tally: () = |_| ();
    b'a' "alarm" Alarm: Subject = |alarm| alarm.subject;
    b'c' "channel" ChannelGames: (ClubId, ChannelId) = |games| (games.club, games.channel);
    b'e' "entered" Entered: (MemberId, TournamentId) = |at| (at.member, at.tournament);
    b'f' "rivalry" Rivalry: ((MemberId, ClubId), (Variant, Vec<MemberId>)) =
        |side| ((side.member, side.club), (side.variant, side.rivals.clone()));
    b'h' "played" Played: ((MemberId, ClubId), Reverse<(Timestamp, GameNumber)>) =
        |at| ((at.member, at.game.club), Reverse((at.ended, at.game.number)));
    b'l' "ranked" Ranked: (((ClubId, Variant), Section), (Reverse<i32>, MemberId)) =
        |at| (((at.club, at.variant), at.section()), at.order());
    b'n' "posted" Posted: (ClubId, ChallengeId) = |at| (at.club, at.challenge);
    b'o' "opening" ImportOpening: (Opening, ImportId) = |at| (at.opening, at.import);
    b'p' "playing" Playing: (MemberId, GameId) = |at| (at.member, at.game);
    b'r' "running" Running: GameId = |running| running.0;
    b's' "short" ShortGame: ((ClubId, Day), Vec<MemberId>) =
        |at| ((at.club, at.day), at.members.clone());
    b'u' "voted" Voted: (MemberId, GameId) = |at| (at.member, at.game);
    b'q' "polling" Polling: GameId = |polling| polling.0;
    b'w' "subscribed" Subscribed: (MemberId, (ClubId, Topic)) = |at| (at.member, (at.club, at.topic));
}

#[derive(Serialize, Deserialize)]
pub struct UptimeRow {
    pub uptime: Uptime,
    /// Formats 1 and 2 have none.
    #[serde(default)]
    pub last_served: Option<LastServed>,
    /// By the ledger's time. Formats 1 and 2 have none.
    #[serde(default)]
    pub latest_erasure: Timestamp,
}

/// The store's files may still hold the bytes of what has been erased.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leftovers {
    pub since: Timestamp,
    pub erasures: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ImportOpening {
    pub opening: Opening,
    pub import: ImportId,
}

/// Where a challenge is open.
#[derive(Serialize, Deserialize)]
pub(super) struct Posted {
    pub club: ClubId,
    pub challenge: ChallengeId,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Alarm {
    pub subject: Subject,
    pub due: Due,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ChannelGames {
    pub club: ClubId,
    pub channel: ChannelId,
    /// The two latest, newest first. Only the newest can be running.
    pub latest: Vec<GameNumber>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Played {
    pub member: MemberId,
    pub game: GameId,
    pub ended: Timestamp,
}

#[derive(Serialize, Deserialize)]
pub(super) struct KeptReview {
    pub club: ClubId,
    pub game: GameDigest,
    pub review: Review,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entered {
    pub member: MemberId,
    pub tournament: TournamentId,
    pub has_won: bool,
    #[serde(default)]
    pub has_won_season: bool,
}

/// These members have had a short game rated that day. One alone had it with a rival who has
/// since been forgotten.
#[derive(Serialize, Deserialize)]
pub(super) struct ShortGame {
    pub club: ClubId,
    pub day: Day,
    pub members: Vec<MemberId>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Subscribed {
    pub member: MemberId,
    pub club: ClubId,
    pub topic: Topic,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Playing {
    pub member: MemberId,
    pub game: GameId,
}

#[derive(Serialize, Deserialize)]
pub struct Running(pub GameId);

/// A running game by vote.
#[derive(Serialize, Deserialize)]
pub(super) struct Polling(pub GameId);

#[derive(Serialize, Deserialize)]
pub(super) struct Voted {
    pub member: MemberId,
    pub game: GameId,
}

/// A link, under its member.
#[derive(Serialize, Deserialize)]
pub(super) struct Linked(pub Link);
