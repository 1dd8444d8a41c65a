//! All that is known of a tournament: its organiser's plan, its entrants, and who is ahead.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use jiff::ToSpan;
use serde::{Deserialize, Serialize};

use super::{EntrantNumber, Points, Round, Venue};
use crate::model::{
    ChannelId, Language, Member, MemberId, Origin, Player, Post, Retry, RoundNumber, Terms,
    Timestamp, TournamentId, Zone,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    /// Its channel has one already.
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
}

impl Ending {
    pub fn has_podium(self) -> bool {
        matches!(
            self,
            Self::AllRoundsPlayed | Self::NoPairingsLeft | Self::Interrupted
        )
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

    pub fn running_games(&self) -> impl Iterator<Item = Venue> {
        let pairings = self
            .current_round()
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
        (stage(self), &self.entrants, &self.rounds)
            == (stage(other), &other.entrants, &other.rounds)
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

pub const MAX_ROUNDS: RoundNumber = RoundNumber(15);
/// The fewest that a field gets by default, if it is large enough.
const USUAL_ROUNDS: u32 = 5;
/// A weekly tournament stops once so many in a row have not been played.
const MAX_UNATTENDED: u8 = 3;
/// Members need this long to join the next one.
const SHORTEST_NOTICE: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// As it was typed. It may hold anything.
    pub name: Option<String>,
    pub terms: Terms,
    /// Without a number, it follows the size of the field.
    pub rounds: Option<RoundNumber>,
    pub starts: Timestamp,
    pub weekly: Option<Weekly>,
    /// The organiser's.
    pub language: Language,
    /// Of all its games.
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    /// Every start is counted from this one, so that a skipped hour shifts no later week.
    first_start: Timestamp,
    zone: Zone,
    /// How many in a row have not been played.
    unattended: u8,
}

impl Weekly {
    pub fn new(first_start: Timestamp, zone: Zone) -> Self {
        Self {
            first_start,
            zone,
            unattended: 0,
        }
    }

    /// The same weekday and local time, whatever daylight saving does.
    fn start_after(&self, time: Timestamp) -> Option<Timestamp> {
        let first = self.zone.local(self.first_start);
        let start = |weeks: u16| first.checked_add(i64::from(weeks).weeks()).ok();
        let starts = (1..=u16::MAX).map_while(start);
        starts
            .map(|start| Timestamp::from(start.timestamp()))
            .find(|&start| start > time)
    }
}

impl Plan {
    /// Never more than it takes for everyone to meet.
    pub fn rounds_for(&self, entrants: usize) -> RoundNumber {
        let round_robin = entrants.next_multiple_of(2).saturating_sub(1);
        // One more than leaves a single player with nothing but wins.
        let usual = (entrants.next_power_of_two().ilog2() + 1).max(USUAL_ROUNDS);
        let wanted = self.rounds.map_or(usual as u8, |rounds| rounds.0);
        RoundNumber(wanted.min(round_robin.try_into().unwrap_or(u8::MAX)))
    }

    /// The pause between two rounds.
    pub fn pause(&self) -> Duration {
        Duration::from_secs(if self.terms.clock.is_slow() {
            3600
        } else {
            120
        })
    }

    /// Its start, had it been planned at `now`. Only a series' later editions depend on that.
    pub(super) fn start_as_of(&self, now: Timestamp) -> Timestamp {
        let series = self.weekly.as_ref();
        let series = series.filter(|weekly| weekly.first_start != self.starts);
        let next = series.and_then(|weekly| weekly.start_after(now + SHORTEST_NOTICE));
        next.map_or(self.starts, |next| next.min(self.starts))
    }

    /// The plan of the next in a weekly series.
    pub(super) fn next(&self, was_attended: bool, now: Timestamp) -> Option<Self> {
        let mut weekly = self.weekly.clone()?;
        weekly.unattended = if was_attended {
            0
        } else {
            weekly.unattended.saturating_add(1)
        };
        Some(Self {
            starts: weekly.start_after(self.starts.max(now + SHORTEST_NOTICE))?,
            weekly: Some((weekly.unattended < MAX_UNATTENDED).then_some(weekly)?),
            ..self.clone()
        })
    }
}
