//! What a game against the matching computer does to it.

use std::cmp::Ordering;

use super::{AbortReason, Outcome};
use crate::model::{Game, Matching, MatchingResult, MatchingStep, Matchings, Player};

impl Game {
    /// As it was set when the game began.
    pub fn matching(&self) -> Option<Matching> {
        self.players().find_map(|(_, player)| match player {
            Player::MatchingComputer(matching) => Some(*matching),
            _ => None,
        })
    }

    /// How a game against a matching computer has gone for the seat that played it.
    fn matching_result(&self) -> Option<MatchingResult> {
        let seat = self.matching().and(self.lone_seat())?;
        let has_deserted = self.finish()?.outcome == Outcome::Aborted(AbortReason::Deserted);
        match self.result_for(seat) {
            Some(Ordering::Greater) => Some(MatchingResult::Won),
            Some(Ordering::Less) => Some(MatchingResult::Lost),
            None if has_deserted && self.has_moved(seat) => Some(MatchingResult::Lost),
            _ => None,
        }
    }

    /// Its lone member has won, but the win does not count as a level beaten.
    pub fn is_won_with_help(&self) -> bool {
        let has_won = |seat| self.result_for(seat) == Some(Ordering::Greater);
        self.is_assisted && self.lone_member().is_some_and(has_won)
    }

    pub fn is_matching_beaten_with_help(&self) -> bool {
        self.matching().is_some() && self.is_won_with_help()
    }

    /// Steps the matching computer of its member or its server, which is at `before`. A game steps
    /// it once, even if a loss is taken back.
    pub fn step_matching(&mut self, matchings: &mut Matchings, before: Matching) {
        let counts = self.matching_step.is_none() && !self.is_matching_beaten_with_help();
        let Some(result) = self.matching_result().filter(|_| counts) else {
            return;
        };
        let after = before.after(result);
        matchings.set(self.variant(), after);
        self.matching_step = Some(MatchingStep {
            from: before.strength,
            to: after.strength,
        });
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
        let mut person: Person = serde_json::from_str(person).unwrap();
        let mut step = |game: &mut Game| {
            let before = person.matching(Variant::Four);
            game.step_matching(&mut person.matchings, before);
            person.matching(Variant::Four).strength
        };
        let mut setup = setup(Variant::Four, TimeControl::ThreeDays);
        setup.players[1..].fill(serde_json::from_str(computer).unwrap());
        let id = GameId {
            club: ClubId::Server(ServerId(1)),
            number: GameNumber(1),
        };
        let mut game = Game::new(id, ChannelId(1), setup, at(0));

        let mut unplayed = game.clone();
        unplayed.leave(Seat::First, Exit::Resignation, at(1));
        assert_eq!(step(&mut unplayed), 600.into());

        game.play(game.position().legal_moves()[0], at(1)).unwrap();
        game.leave(Seat::First, Exit::Resignation, at(2));
        assert_eq!(step(&mut game), 570.into());
        assert_eq!(step(&mut game), 570.into());
        let stored = serde_json::to_value(&game).unwrap();
        assert_eq!(
            stored["matching_step"].to_string(),
            r#"{"from":600,"to":570}"#
        );
    }
}
