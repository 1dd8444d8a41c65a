//! How much a server has played lately.

use std::collections::HashSet;
use std::time::Duration;

use serde::Deserialize;

use super::{MemberId, Player, Timestamp};

pub const DAYS_OF_USAGE: usize = 30;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// As much of a stored game as can be read without playing through its moves.
#[derive(Deserialize)]
pub struct GameHeading {
    pub started: Timestamp,
    pub players: Vec<Player>,
}

/// By how many whole days ago the games started.
#[derive(Default)]
pub struct Usage {
    games: [usize; DAYS_OF_USAGE],
    players: [HashSet<MemberId>; DAYS_OF_USAGE],
    /// There were too many games to count them all.
    pub is_partial: bool,
}

impl Usage {
    /// Says whether the game is recent enough to count.
    pub fn add(&mut self, game: &GameHeading, now: Timestamp) -> bool {
        let days_ago = (now.since(game.started).as_secs() / DAY.as_secs()) as usize;
        if days_ago >= DAYS_OF_USAGE {
            return false;
        }
        self.games[days_ago] += 1;
        let members = game.players.iter().filter_map(Player::member);
        self.players[days_ago].extend(members.map(|member| member.id));
        true
    }

    pub fn games(&self, days: usize) -> usize {
        self.games.iter().take(days).sum()
    }

    pub fn players(&self, days: usize) -> usize {
        self.players
            .iter()
            .take(days)
            .flatten()
            .collect::<HashSet<_>>()
            .len()
    }

    /// The oldest day first.
    pub fn games_by_day(&self) -> Vec<usize> {
        self.games.iter().rev().copied().collect()
    }
}
