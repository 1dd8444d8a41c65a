//! The order of a club's ratings in one variant.

use serde::{Deserialize, Serialize};

use super::{ClubId, MemberId, Standing, Timestamp, stored};
use crate::engine::Variant;

/// All that a leaderboard needs to order a member.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ranked {
    pub club: ClubId,
    #[serde(with = "stored::text")]
    pub variant: Variant,
    pub points: i32,
    pub member: MemberId,
    /// When the rating turns provisional for lack of games, unless it is already.
    #[serde(default)]
    established_until: Option<Timestamp>,
    #[serde(default)]
    is_unlisted: bool,
}

#[derive(Default)]
pub struct Leaderboard {
    /// Established ratings with their places, which equals share, and then provisional ones.
    pub listed: Vec<(MemberId, Option<usize>)>,
    /// Those whom a moderator has removed.
    pub unlisted: Vec<MemberId>,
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
            established_until: idle.map(|idle| standing.rated_games.latest + idle),
            is_unlisted: standing.is_unlisted,
        })
    }
}

impl Leaderboard {
    /// `ranked` has the highest rating first.
    pub fn new(ranked: Vec<Ranked>, now: Timestamp) -> Self {
        let (unlisted, listed): (Vec<_>, Vec<_>) =
            ranked.into_iter().partition(|it| it.is_unlisted);
        let (established, provisional): (Vec<_>, Vec<_>) = listed
            .into_iter()
            .partition(|it| it.established_until.is_some_and(|until| now <= until));
        let place = |points| 1 + established.partition_point(|it| it.points > points);
        let placed = (established.iter()).map(|it| (it.member, Some(place(it.points))));
        Self {
            listed: placed
                .chain(provisional.iter().map(|it| (it.member, None)))
                .collect(),
            unlisted: unlisted.iter().map(|it| it.member).collect(),
        }
    }
}
