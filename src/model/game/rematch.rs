//! The next game among the same players.

use super::Outcome;
use crate::model::{Game, Player, Setup};

impl Game {
    /// Whether it is over, none of its players has had their data deleted, and neither a tournament
    /// nor its own match needs its channel.
    pub fn can_be_rematched(&self) -> bool {
        !self.is_running()
            && self.tournament.is_none()
            && self.sequel().is_none()
            && self
                .players()
                .all(|(_, player)| *player != Player::Anonymous)
    }

    /// The same terms, with every seat moved up by one. An abort gave nobody their turn at going
    /// first, so it keeps the seats, and so does a game from a set position.
    pub fn rematch_setup(&self) -> Setup {
        let mut players: Vec<_> = self.players().map(|(_, player)| player.clone()).collect();
        let outcome = self.finish().map(|finish| finish.outcome);
        let is_set = self.history.has_set_start() && self.handicap.is_none();
        let start = is_set.then(|| *self.history.start());
        let mut terms = self.terms();
        if !matches!(outcome, Some(Outcome::Aborted(_))) && !is_set {
            players.rotate_left(1);
            terms = terms.reversed();
        }
        Setup {
            terms,
            language: self.language,
            players,
            start,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Seat, Variant};
    use crate::model::tests::{at, setup};
    use crate::model::*;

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
