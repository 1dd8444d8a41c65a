//! The computer that matches its player.

use serde::{Deserialize, Serialize};

use super::Strength;

/// In hundredths of a rung. They are long at first, to find any level within ten games.
const FIRST_STEPS: [i16; 10] = [150, 130, 110, 100, 90, 80, 70, 60, 50, 40];
const LATER_STEP: i16 = 30;
/// After so many games, its player needs no more telling what it does.
const GAMES_WHILE_NEW: u8 = 2;

/// It steps up after its player's win and as far down after their loss, so it stays where they win
/// half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matching {
    pub strength: Strength,
    /// Those that it has stepped for.
    games: u8,
}

/// What a game did to its member's matching computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchingStep {
    pub from: Strength,
    pub to: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchingResult {
    Won,
    Lost,
}

impl Default for Matching {
    fn default() -> Self {
        Self {
            strength: Strength::of_rung(2),
            games: 0,
        }
    }
}

impl Matching {
    /// `result` is its player's.
    pub fn after(self, result: MatchingResult) -> Self {
        let step = *FIRST_STEPS
            .get(usize::from(self.games))
            .unwrap_or(&LATER_STEP);
        Self {
            strength: self.strength.raised(match result {
                MatchingResult::Won => step,
                MatchingResult::Lost => -step,
            }),
            games: self.games.saturating_add(1),
        }
    }

    pub fn is_new(self) -> bool {
        self.games < GAMES_WHILE_NEW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_games_find_any_player_and_then_they_win_half() {
        for player in (50..1100).step_by(50) {
            let (mut matching, mut wins) = (Matching::default(), 0);
            let near = Strength::from(player).raised(-60)..=Strength::from(player + 60);
            for game in 0..110 {
                let has_won = Strength::from(player) > matching.strength;
                if game >= 10 {
                    assert!(near.contains(&matching.strength), "{player}");
                    wins += u32::from(has_won);
                }
                matching = matching
                    .after([MatchingResult::Lost, MatchingResult::Won][usize::from(has_won)]);
            }
            assert!((48..=52).contains(&wins), "{player}");
        }
    }
}
