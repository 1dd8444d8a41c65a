//! A match of two games, in which each player moves first once.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::rivalry::HeadToHead;
use crate::engine::Seat;
use crate::model::{Game, GameId, GameNumber, Moment, Setup};

/// Which game of its match a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leg {
    /// The second game starts in the write that ends this one, or never.
    First { sequel: Option<GameNumber> },
    Second {
        /// The first game's result, by this one's seats.
        before: HeadToHead,
        /// It is then rated however soon it ends, or a player could take the better seat alone.
        follows_rated_game: bool,
    },
}

impl Game {
    /// The second game of its match, if that has started.
    pub fn sequel(&self) -> Option<GameId> {
        match self.leg? {
            Leg::First { sequel } => sequel.map(|number| GameId { number, ..self.id }),
            Leg::Second { .. } => None,
        }
    }

    pub fn is_second_leg(&self) -> bool {
        matches!(self.leg, Some(Leg::Second { .. }))
    }

    /// A first game that was aborted or forfeited ends its match.
    pub fn is_due_a_sequel(&self) -> bool {
        self.leg == Some(Leg::First { sequel: None }) && self.counts()
    }

    /// Makes the second game from `setup`, in the same place.
    pub fn begin_sequel(&mut self, id: GameId, setup: Setup, now: Moment) -> Self {
        let before = HeadToHead::default().after(self).with_seats_swapped();
        self.leg = Some(Leg::First {
            sequel: Some(id.number),
        });
        self.rematched = true;
        let mut sequel = Self {
            origin: self.origin,
            signpost: self.signpost,
            tournament: self.tournament,
            leg: Some(Leg::Second {
                before,
                follows_rated_game: self.is_rated(),
            }),
            arrived: [true, true, false, false],
            ..Self::new(id, self.channel, setup, now)
        };
        // After a restore it starts again, under the same number and in the same channel.
        sequel.skip_counters(now.wall);
        sequel
    }

    /// Of its match, with its own result if it has one.
    pub fn match_score(&self) -> Option<HeadToHead> {
        let before = match self.leg? {
            Leg::First { .. } => HeadToHead::default(),
            Leg::Second { before, .. } => before,
        };
        Some(before.after(self))
    }

    /// How the first seat has done over both games, once the second is over.
    pub fn match_result(&self) -> Option<Ordering> {
        let is_over = self.is_second_leg() && !self.is_running();
        let score = self.match_score().filter(|_| is_over)?;
        Some(score.wins(Seat::First).cmp(&score.wins(Seat::Second)))
    }
}
