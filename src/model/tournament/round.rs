//! One round: its pairings, and what each is worth.

use std::cmp::Ordering;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::model::{ChannelId, Game, GameNumber, TournamentRound};

/// Counts a tournament's entrants, in joining order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntrantNumber(pub u32);

/// In quarters, as a tie-break counts half of a half point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub(super) u16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub id: TournamentRound,
    /// The leaders' first.
    pub pairings: Vec<Pairing>,
    pub bye: Option<EntrantNumber>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// In the turn order of its first game.
    pub players: [EntrantNumber; 2],
    /// Unset until its game has started, and for good if a player left before that.
    pub venue: Option<Venue>,
    pub result: Option<PairingResult>,
    /// Both players moved, and their game had a result.
    pub was_played: bool,
    /// It was won by forfeit, by a player who has yet to come to any game. Until then it scores nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unclaimed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub game: GameNumber,
    pub thread: ChannelId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PairingResult {
    FirstWon,
    SecondWon,
    /// An aborted game too, as that is neither player's doing.
    Drawn,
    /// Or neither came.
    BothLeft,
}

/// What a round was for one entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Win,
    Draw,
    Loss,
    Bye,
    Playing,
    Absent,
}

impl Points {
    pub const ONE: Self = Self(4);

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }

    pub(super) fn times(self, other: Self) -> Self {
        Self(self.0.saturating_mul(other.0) / Self::ONE.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.fold(0, |sum, each| sum.saturating_add(each.0)))
    }
}

impl Mark {
    pub(super) fn points(self) -> Points {
        match self {
            Self::Win | Self::Bye => Points::ONE,
            Self::Draw => Points(Points::ONE.0 / 2),
            Self::Loss | Self::Playing | Self::Absent => Points(0),
        }
    }
}

impl PairingResult {
    fn of(game: &Game) -> Self {
        // A match ends with its seats swapped.
        let over_both = game.match_result().map(Ordering::reverse);
        match over_both.or(game.result_for(Seat::First)) {
            None if !game.no_shows().is_empty() => Self::BothLeft,
            Some(Ordering::Greater) => Self::FirstWon,
            Some(Ordering::Less) => Self::SecondWon,
            Some(Ordering::Equal) | None => Self::Drawn,
        }
    }
}

impl Pairing {
    pub(super) fn new(players: [EntrantNumber; 2]) -> Self {
        Self {
            players,
            venue: None,
            result: None,
            was_played: false,
            is_unclaimed: false,
        }
    }

    /// With a result, and no game.
    pub(super) fn forfeited(self, result: PairingResult) -> Self {
        Self {
            result: Some(result),
            is_unclaimed: true,
            ..self
        }
    }

    pub(super) fn winner(&self) -> Option<EntrantNumber> {
        match self.result? {
            PairingResult::FirstWon => Some(self.players[0]),
            PairingResult::SecondWon => Some(self.players[1]),
            PairingResult::Drawn | PairingResult::BothLeft => None,
        }
    }

    /// Who has `seat` in the game that it is at.
    pub(super) fn player_in(&self, game: &Game, seat: Seat) -> EntrantNumber {
        self.players[usize::from((seat == Seat::Second) != game.is_second_leg())]
    }

    /// Takes the result of its game, or goes on to its second. One that is lost counts as aborted.
    pub(super) fn decide(&mut self, game: Option<&Game>) {
        self.was_played |= game.is_some_and(Game::counts);
        if let (Some(sequel), Some(venue)) = (game.and_then(Game::sequel), &mut self.venue) {
            venue.game = sequel.number;
            return;
        }
        self.result = Some(game.map_or(PairingResult::Drawn, PairingResult::of));
        self.is_unclaimed = game.is_some_and(|game| {
            let mut winners = [Seat::First, Seat::Second].into_iter();
            winners.any(|seat| {
                game.result_for(seat) == Some(Ordering::Greater) && game.awaits_arrival_of(seat)
            })
        });
    }

    pub fn is_waiting(&self) -> bool {
        self.venue.is_none() && self.result.is_none()
    }

    /// The winner, if it was decided with no game as their rival had left.
    pub fn walkover(&self) -> Option<EntrantNumber> {
        self.winner().filter(|_| self.venue.is_none())
    }

    /// Where it is being played now.
    pub fn running(&self) -> Option<Venue> {
        self.venue.filter(|_| self.result.is_none())
    }

    pub fn rival_of(&self, entrant: EntrantNumber) -> EntrantNumber {
        self.players[usize::from(self.players[0] == entrant)]
    }
}

impl Round {
    pub fn pairing_of(&self, entrant: EntrantNumber) -> Option<&Pairing> {
        (self.pairings.iter()).find(|pairing| pairing.players.contains(&entrant))
    }

    pub fn mark(&self, entrant: EntrantNumber) -> Mark {
        let Some(pairing) = self.pairing_of(entrant) else {
            return if self.bye == Some(entrant) {
                Mark::Bye
            } else {
                Mark::Absent
            };
        };
        match pairing.result {
            None => Mark::Playing,
            Some(PairingResult::Drawn) => Mark::Draw,
            Some(_) if pairing.winner() != Some(entrant) => Mark::Loss,
            Some(_) if pairing.is_unclaimed => Mark::Absent,
            Some(_) => Mark::Win,
        }
    }

    /// The pairing whose game starts next.
    pub fn next_waiting(&self) -> Option<&Pairing> {
        self.pairings.iter().find(|pairing| pairing.is_waiting())
    }

    /// Notes that the game of [`Self::next_waiting`] has started.
    pub fn start_next(&mut self, venue: Venue) {
        let mut pairings = self.pairings.iter_mut();
        if let Some(pairing) = pairings.find(|pairing| pairing.is_waiting()) {
            pairing.venue = Some(venue);
        }
    }
}
