//! What a game passes on to the next among the same players: the seats, and the score.

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::engine::{Seat, Variant};
use crate::model::{ClubId, Game, GameNumber, MemberId, Player, Setup, stored};

impl Game {
    /// Whether it is over, none of its players has had their data deleted, and no tournament
    /// needs its thread.
    pub fn can_be_rematched(&self) -> bool {
        !self.is_running()
            && self.tournament.is_none()
            && self
                .players()
                .all(|(_, player)| *player != Player::Anonymous)
    }

    /// The same terms, with every seat moved up by one. An abort gave nobody their turn at going
    /// first, so it keeps the seats, and so does a game from a set position.
    pub fn rematch_setup(&self) -> Setup {
        let mut players: Vec<_> = self.players().map(|(_, player)| player.clone()).collect();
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    /// By seat.
    pub(in crate::model) wins: [u32; 4],
    pub draws: u32,
}

impl HeadToHead {
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }
}

/// Whose turn it is to move first, as one of the two has it on record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstMove {
    pub member: MemberId,
    pub rival: MemberId,
    pub club: ClubId,
    #[serde(with = "stored::text")]
    pub variant: Variant,
    pub goes_to: MemberId,
    /// The game that it follows from. A later one overrules it.
    pub after: GameNumber,
}

impl FirstMove {
    /// What a game says of the next between its two members, for each of them.
    ///
    /// An abort leaves the turn where it was, or a player could abort until the seat suited them.
    pub fn after(game: &Game) -> Option<[Self; 2]> {
        let players = game.players().map(|(_, player)| Some(player.member()?.id));
        let [first, second] = players.collect::<Option<Vec<_>>>()?[..] else {
            return None;
        };
        let goes_to = match game.finish().map(|finish| finish.outcome) {
            Some(Outcome::Won { .. } | Outcome::Drawn(_)) => second,
            // Seats that the players chose say nothing until they have been played in.
            _ if !game.has_random_order => return None,
            Some(Outcome::Aborted(_)) => first,
            None => second,
        };
        let record = |member, rival| Self {
            member,
            rival,
            club: game.id.club,
            variant: game.variant(),
            goes_to,
            after: game.id.number,
        };
        Some([record(first, second), record(second, first)])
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
