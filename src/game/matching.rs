//! The computer that matches its player.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{AbortReason, Game, MemberId, Outcome, Person, Player, Strength};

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

impl Game {
    /// As it was set when the game began.
    pub fn matching(&self) -> Option<Matching> {
        self.players().find_map(|(_, player)| match player {
            Player::MatchingComputer(matching) => Some(*matching),
            _ => None,
        })
    }

    /// The member of a game against a matching computer, once they have won or lost it.
    fn matching_result(&self) -> Option<(MemberId, MatchingResult)> {
        let seat = self.matching().and(self.lone_member())?;
        let has_deserted = self.finish()?.outcome == Outcome::Aborted(AbortReason::Deserted);
        let result = match self.result_for(seat) {
            Some(Ordering::Greater) => MatchingResult::Won,
            Some(Ordering::Less) => MatchingResult::Lost,
            None if has_deserted && self.has_moved(seat) => MatchingResult::Lost,
            _ => return None,
        };
        Some((self.player(seat).member()?.id, result))
    }

    pub fn is_matching_beaten_with_help(&self) -> bool {
        self.is_assisted && matches!(self.matching_result(), Some((_, MatchingResult::Won)))
    }

    /// Steps the matching computer of the member that `load` gives, and returns them for saving. A
    /// game steps it once, even if a loss is taken back.
    pub fn step_matching<E>(
        &mut self,
        load: impl FnOnce(MemberId) -> Result<Person, E>,
    ) -> Result<Option<Person>, E> {
        let counts = self.matching_step.is_none() && !self.is_matching_beaten_with_help();
        let Some((member, result)) = self.matching_result().filter(|_| counts) else {
            return Ok(None);
        };
        let mut person = load(member)?;
        let before = person.matching(self.variant());
        let after = before.after(result);
        person.set_matching(self.variant(), after);
        self.matching_step = Some(MatchingStep {
            from: before.strength,
            to: after.strength,
        });
        Ok(Some(person))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Seat, Variant};
    use crate::game::tests::{at, setup};
    use crate::game::*;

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

    #[test]
    fn a_resignation_steps_down_once_from_where_the_member_is_now() {
        let computer = r#"{"matching_computer":{"strength":200,"games":0}}"#;
        let person = r#"{"id":"1","wants_pings":true,"takes_challenges":true,"puzzles_solved":0,
            "matchings":[{"variant":"four","matching":{"strength":600,"games":20}}]}"#;
        let load = |_| serde_json::from_str::<Person>(person);
        let mut setup = setup(Variant::Four, TimeControl::ThreeDays);
        setup.players[1..].fill(serde_json::from_str(computer).unwrap());
        let id = GameId {
            club: ClubId::Server(ServerId(1)),
            number: GameNumber(1),
        };
        let mut game = Game::new(id, ChannelId(1), setup, at(0));

        let mut unplayed = game.clone();
        unplayed.leave(Seat::First, Exit::Resignation, at(1));
        assert_eq!(unplayed.step_matching(load).unwrap(), None);

        game.play(game.position().legal_moves()[0], at(1)).unwrap();
        game.leave(Seat::First, Exit::Resignation, at(2));
        let stepped = game.step_matching(load).unwrap().unwrap();
        assert_eq!(stepped.matching(Variant::Four).strength, 570.into());
        assert_eq!(game.step_matching(load).unwrap(), None);
        let stored = serde_json::to_value(&game).unwrap();
        assert_eq!(
            stored["matching_step"].to_string(),
            r#"{"from":600,"to":570}"#
        );
    }
}
