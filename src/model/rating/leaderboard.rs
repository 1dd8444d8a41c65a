//! The order of a club's ratings.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::standing::Standing;
use crate::engine::Variant;
use crate::model::{ClubId, MemberId, Timestamp, stored};

/// All that a leaderboard needs to order a member.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ranked {
    pub club: ClubId,
    #[serde(with = "stored::text")]
    pub variant: Variant,
    points: i32,
    pub member: MemberId,
    #[serde(default)]
    pub games: u32,
    /// When the rating turns provisional for lack of games, unless it is already.
    #[serde(default)]
    established_until: Option<Timestamp>,
    #[serde(default)]
    is_unlisted: bool,
}

/// Each is stored apart, so that a page is read without the rest.
#[derive(Clone, Copy)]
pub enum Section {
    /// Established after the member's last game, though perhaps no longer.
    Settled,
    Provisional,
    /// A moderator has removed them.
    Unlisted,
}

/// A line of a leaderboard.
pub struct Listed {
    pub member: MemberId,
    /// Equal ratings share one, and a provisional rating has none.
    pub place: Option<usize>,
}

impl Ranked {
    pub fn of(standing: &Standing) -> Option<Self> {
        let rating = standing.rating?;
        let idle = rating.idle_time_to_provisional();
        Some(Self {
            club: standing.club,
            variant: standing.variant,
            points: rating.points(),
            member: standing.member.id,
            games: standing.rated_games.count,
            established_until: idle.map(|idle| standing.rated_games.latest + idle),
            is_unlisted: standing.is_unlisted,
        })
    }

    pub fn section(&self) -> Section {
        match self.established_until {
            _ if self.is_unlisted => Section::Unlisted,
            Some(_) => Section::Settled,
            None => Section::Provisional,
        }
    }

    pub fn order(&self) -> (Reverse<i32>, MemberId) {
        (Reverse(self.points), self.member)
    }

    pub fn is_established(&self, now: Timestamp) -> bool {
        self.established_until.is_some_and(|until| now <= until)
    }
}

impl Listed {
    /// The best established ratings, which are in order, and then provisional ones.
    pub fn all(established: &[Ranked], mut provisional: Vec<Ranked>) -> Vec<Self> {
        let placed = established.iter().map(|ranked| Self {
            member: ranked.member,
            place: Some(1 + established.partition_point(|other| other.points > ranked.points)),
        });
        provisional.sort_by_key(Ranked::order);
        let unplaced = provisional.iter().map(|ranked| Self {
            member: ranked.member,
            place: None,
        });
        placed.chain(unplaced).collect()
    }
}
