//! All that is known of a tournament: its stage, its entrants, and who is ahead.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{EntrantNumber, Plan, Points, Round, Venue};
use crate::model::{
    ChannelId, Member, MemberId, Player, Post, Retry, RoundNumber, Timestamp, TournamentId,
};

/// Each part is a stored row, so that none grows large.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub event: Event,
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
}

/// A tournament apart from its entrants and rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub id: TournamentId,
    pub plan: Plan,
    pub stage: Stage,
    /// Where its games are played. The channel's next tournament takes them over.
    pub threads: Vec<ChannelId>,
    pub post: Post,
    /// For how long the bot has been out of service since the latest round began, or since the
    /// wait for one was to end.
    #[serde(default)]
    pub downtime: Duration,
    /// Whom an organiser has taken out. They may not join, and are noted only until it ends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<MemberId>,
    /// What is yet to be said below its message.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bulletins: Vec<Bulletin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bulletin {
    /// For those who have asked to be reminded of a series' editions.
    Opened,
    SeasonWon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// For the first round, or the next.
    Waiting(Wait),
    /// With a retry while some game can get no thread.
    Playing(Option<Retry>),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    pub until: Timestamp,
    pub reminder: Option<Timestamp>,
    /// The round could not begin when it was first due.
    pub is_postponed: bool,
    /// By the host's clock. If that is yet to come, the clock has been set back.
    #[serde(default)]
    pub(super) began: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    AllRoundsPlayed,
    /// Another round would have needed a repeat or a second bye.
    NoPairingsLeft,
    /// Fewer than two were still in it.
    OthersLeft,
    /// The bot was down for long during a round, or when a later one was due.
    Interrupted,
    /// The bot was down for long after the first round was due.
    Missed,
    TooFewPlayers,
    Cancelled,
    /// Every game was forfeited or aborted.
    Unplayed,
    /// It could get no thread for too long.
    OutOfReach,
    ChannelGone,
    /// Its server no longer lets games start in its channel.
    NotAllowed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub tournament: TournamentId,
    pub number: EntrantNumber,
    pub player: Player,
    /// When they joined. It keeps the favourites apart at first.
    pub rating: i32,
    /// They keep their points, but are not paired.
    pub is_withdrawn: bool,
    pub has_won: bool,
    /// This is the last edition that they played in a season that they have won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_won_season: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    /// Its channel has one of its kind already: a weekly series, or any other.
    ChannelTaken,
    TooManyInServer,
    Gone,
    Over,
    Full,
    EntryClosed,
    AlreadyEntered,
    NotEntered,
    TooFewPlayers,
    RoundUnderWay,
    Begun,
    NotWeekly,
    Removed,
    SeriesOver,
}

impl Ending {
    pub fn has_podium(self) -> bool {
        matches!(
            self,
            Self::AllRoundsPlayed | Self::NoPairingsLeft | Self::OthersLeft | Self::Interrupted
        )
    }

    pub fn stops_a_series(self) -> bool {
        matches!(self, Self::Cancelled | Self::ChannelGone | Self::NotAllowed)
    }
}

impl Event {
    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Over(ending) => Some(ending),
            Stage::Waiting(_) | Stage::Playing(_) => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn has_podium(&self) -> bool {
        self.ending().is_some_and(Ending::has_podium)
    }
}

impl Tournament {
    /// The latest to have begun, or 0.
    pub fn round_number(&self) -> RoundNumber {
        (self.rounds.last()).map_or(RoundNumber(0), |round| round.id.round)
    }

    pub fn last_round_number(&self) -> RoundNumber {
        self.event.plan.rounds_for(self.entrants.len())
    }

    /// The round that is being played.
    pub fn current_round(&self) -> Option<&Round> {
        (self.rounds.last()).filter(|_| matches!(self.event.stage, Stage::Playing(_)))
    }

    /// Those of a tournament that has been called off go on.
    pub fn running_games(&self) -> impl Iterator<Item = Venue> {
        let pairings = self
            .rounds
            .last()
            .into_iter()
            .flat_map(|round| &round.pairings);
        pairings.filter_map(|pairing| pairing.running())
    }

    pub fn entrant(&self, number: EntrantNumber) -> Option<&Entrant> {
        self.entrants
            .iter()
            .find(|entrant| entrant.number == number)
    }

    pub fn entrant_of(&self, member: MemberId) -> Option<&Entrant> {
        self.entrants
            .iter()
            .find(|entrant| entrant.player.is(member))
    }

    pub fn player(&self, number: EntrantNumber) -> &Player {
        (self.entrant(number)).map_or(&Player::Anonymous, |entrant| &entrant.player)
    }

    /// Those who will be paired.
    pub fn active_entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| !entrant.is_withdrawn)
    }

    pub fn rename(&mut self, renamed: impl Fn(&Member) -> Member) {
        for entrant in &mut self.entrants {
            entrant.player.rename(&renamed);
        }
    }

    /// Whether a message of one would serve for the other.
    pub fn looks_like(&self, other: &Self) -> bool {
        let stage = |tournament: &Self| match tournament.event.stage {
            Stage::Playing(retry) => (None, retry.is_some()),
            stage => (Some(stage), false),
        };
        (stage(self), &self.event.plan, &self.rounds)
            == (stage(other), &other.event.plan, &other.rounds)
            && self.entrants == other.entrants
    }

    pub(super) fn check_not_over(&self) -> Result<(), TournamentRefusal> {
        if self.event.is_over() {
            Err(TournamentRefusal::Over)
        } else {
            Ok(())
        }
    }

    /// Every entrant, the leader first.
    pub fn ranking(&self) -> Vec<Rank<'_>> {
        let numbers = self.entrants.iter().map(|entrant| entrant.number);
        let points: BTreeMap<_, _> = numbers
            .map(|number| (number, self.points(number)))
            .collect();
        let mut ranking: Vec<_> = self
            .entrants
            .iter()
            .map(|entrant| {
                let earned = |round: &Round| {
                    let rival = round.pairing_of(entrant.number)?.rival_of(entrant.number);
                    Some(
                        points
                            .get(&rival)?
                            .times(round.mark(entrant.number).points()),
                    )
                };
                Rank {
                    entrant,
                    place: 0,
                    points: self.points(entrant.number),
                    tie_break: self.rounds.iter().filter_map(earned).sum(),
                }
            })
            .collect();
        // Only those who have played can win, whatever byes and forfeits have given others.
        let merit = |rank: &Rank<'_>| (rank.entrant.has_won, rank.points, rank.tie_break);
        ranking.sort_by_key(|rank| (Reverse(merit(rank)), rank.entrant.is_withdrawn));
        let mut place = 1;
        for equals in ranking.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            equals.iter_mut().for_each(|rank| rank.place = place);
            place += equals.len();
        }
        ranking
    }

    pub(super) fn points(&self, entrant: EntrantNumber) -> Points {
        (self.rounds.iter().map(|round| round.mark(entrant).points())).sum()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rank<'a> {
    pub entrant: &'a Entrant,
    /// From 1. Those who are equal in points and tie-break share one.
    pub place: usize,
    pub points: Points,
    /// Sonneborn and Berger's: each rival's points, times the result against them.
    pub tie_break: Points,
}
