//! When the chat's board follows a change that was made at a live board.
//!
//! Such a change brings no token, so its redraw counts toward Discord's 50 requests a second. Each
//! takes a slot of time, and all the changes until then share it.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use crate::model::{GameId, Uptime};

/// Between two redraws of one game.
const GAP: Duration = Duration::from_secs(3);
/// So each lane has eight redraws a second.
const SLOT_MS: u64 = 125;

/// Each has slots of its own, so that no number of games between pages holds up a player in the chat.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lane {
    /// The player to move is not at a live board.
    Awaited,
    Watched,
}

#[derive(Default)]
pub(super) struct Pacer {
    /// The slots to come, and those of the last [`GAP`].
    slots: BTreeSet<(Uptime, Lane, GameId)>,
    games: HashMap<GameId, Booking>,
}

#[derive(Clone, Copy)]
struct Booking {
    at: Uptime,
    lane: Lane,
    /// The soonest that the game's previous redraw allows.
    earliest: Uptime,
}

impl Pacer {
    pub fn book(&mut self, game: GameId, lane: Lane, now: Uptime) -> Uptime {
        while let Some(&(at, _, past)) = self.slots.first().filter(|(at, ..)| *at + GAP <= now) {
            self.slots.pop_first();
            if self
                .games
                .get(&past)
                .is_some_and(|booking| booking.at == at)
            {
                self.games.remove(&past);
            }
        }
        let pending = self.games.get(&game).copied();
        let earliest = match pending {
            Some(booked) if booked.at <= now => booked.at + GAP,
            Some(booked) if booked.lane <= lane => return booked.at,
            Some(booked) => {
                self.slots.remove(&(booked.at, booked.lane, game));
                booked.earliest
            }
            None => now,
        };
        let mut at = Uptime(earliest.max(now).0.next_multiple_of(SLOT_MS));
        for &(taken, ..) in self.slots.iter().filter(|slot| slot.1 == lane) {
            if taken > at {
                break;
            } else if taken == at {
                at = Uptime(at.0 + SLOT_MS);
            }
        }
        self.slots.insert((at, lane, game));
        self.games.insert(game, Booking { at, lane, earliest });
        at
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ClubId, GameNumber, ServerId};

    #[test]
    fn a_flood_of_moves_keeps_to_its_share_and_holds_up_no_player_in_the_chat() {
        let game = |number| GameId {
            club: ClubId::Server(ServerId(1)),
            number: GameNumber(number),
        };
        let mut pacer = Pacer::default();
        let mut redraws = BTreeSet::new();
        for step in 0..20_000 {
            let now = Uptime(2 * u64::from(step));
            redraws.insert((pacer.book(game(step % 200), Lane::Watched, now), step % 200));
            if step % 100 == 0 {
                let at = pacer.book(game(1000), Lane::Awaited, now);
                assert!(at.since(now) <= GAP);
                redraws.insert((at, 1000));
            }
        }
        let times: Vec<_> = redraws.iter().map(|(at, _)| at.0).collect();
        assert!(times.windows(17).all(|run| run[16] - run[0] >= 1000));
        for number in [0, 199, 1000] {
            let own = redraws
                .iter()
                .filter(|(_, of)| *of == number)
                .map(|(at, _)| *at);
            let own: Vec<_> = own.collect();
            assert!(own.len() > 1 && own.windows(2).all(|pair| pair[1].since(pair[0]) >= GAP));
        }
        pacer.book(game(0), Lane::Watched, Uptime(u32::MAX.into()));
        assert_eq!((pacer.slots.len(), pacer.games.len()), (1, 1));
    }
}
