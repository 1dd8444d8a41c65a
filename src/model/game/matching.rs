//! What a game against the matching computer does to it.

use std::cmp::Ordering;

use super::{AbortReason, Outcome};
use crate::model::{Game, Matching, MatchingResult, MatchingStep, MemberId, Person, Player};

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

    /// Its lone member has won, but the win does not count as a level beaten.
    pub fn is_won_with_help(&self) -> bool {
        let has_won = |seat| self.result_for(seat) == Some(Ordering::Greater);
        self.is_assisted && self.lone_member().is_some_and(has_won)
    }

    pub fn is_matching_beaten_with_help(&self) -> bool {
        self.matching().is_some() && self.is_won_with_help()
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
    use crate::engine::{Seat, Variant};
    use crate::model::tests::{at, setup};
    use crate::model::*;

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
