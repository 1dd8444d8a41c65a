//! The game that follows a finished one.

use super::{Game, Outcome, Player, Setup};

impl Game {
    /// Whether it is over, none of its players has had their data deleted, and no tournament
    /// needs its thread.
    pub fn can_be_rematched(&self) -> bool {
        !self.is_running()
            && self.tournament.is_none()
            && self.players().all(|(_, it)| *it != Player::Anonymous)
    }

    /// The same terms, with every seat moved up by one. An abort gave nobody their turn at going
    /// first, so it keeps the seats, and so does a game from a set position.
    pub fn rematch_setup(&self) -> Setup {
        let mut players = Vec::from_iter(self.players().map(|(_, player)| player.clone()));
        let outcome = self.finish().map(|finish| finish.outcome);
        let start = self.history.has_set_start().then(|| *self.history.start());
        if !matches!(outcome, Some(Outcome::Aborted(_))) && start.is_none() {
            players.rotate_left(1);
        }
        Setup {
            terms: self.terms(),
            language: self.language,
            players,
            start,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Seat, Variant};
    use crate::game::tests::{at, setup};
    use crate::game::*;

    #[test]
    fn only_a_finished_game_with_no_anonymous_seat_can_be_rematched() {
        let id = GameId {
            club: ClubId::Server(ServerId(1)),
            number: GameNumber(1),
        };
        let setup = setup(Variant::Classic, TimeControl::Blitz);
        let mut game = Game::new(id, ChannelId(1), setup, at(0));
        assert!(!game.can_be_rematched());
        game.leave(Seat::First, Exit::Resignation, at(1));
        assert!(game.can_be_rematched());
        game.anonymize(MemberId(2));
        assert!(!game.can_be_rematched());
    }
}
