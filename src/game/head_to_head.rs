//! The score of a conversation's games among the same members.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Game, Player};
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    /// By seat.
    wins: [u32; 4],
    pub draws: u32,
}

impl HeadToHead {
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }
}

impl Game {
    /// The score with this game's result in it, if it has one.
    pub fn head_to_head(&self) -> Option<HeadToHead> {
        let mut score = self.score_before?;
        let has = |seat, result| self.result_for(seat) == Some(result);
        for (seat, _) in self
            .players()
            .filter(|&(seat, _)| has(seat, Ordering::Greater))
        {
            score.wins[seat.index()] = score.wins(seat).saturating_add(1);
        }
        let is_drawn = self.players().any(|(seat, _)| has(seat, Ordering::Equal));
        score.draws = score.draws.saturating_add(is_drawn.into());
        Some(score)
    }

    /// The score that `players` take into their next game, if this one was among just them.
    pub fn score_for_next_game(&self, players: &[Player]) -> Option<HeadToHead> {
        let score = self
            .head_to_head()
            .filter(|_| self.players().count() == players.len())?;
        let mut wins = [0; 4];
        for (wins, player) in wins.iter_mut().zip(players) {
            *wins = score.wins(self.seat_of(player.member()?.id)?);
        }
        Some(HeadToHead { wins, ..score })
    }
}
