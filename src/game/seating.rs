//! Two members who leave the seats to the bot take turns to move first.

use serde::{Deserialize, Serialize};

use super::{ClubId, Game, GameNumber, MemberId, Outcome, stored};
use crate::engine::Variant;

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
