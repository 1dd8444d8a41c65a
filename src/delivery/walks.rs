//! The private message that says that a player is walking home, and then that they have stopped.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::Boards;
use crate::chat::{Message, PrivateMessage};
use crate::engine::Seat;
use crate::locked;
use crate::model::{Game, GameId, Language};
use crate::words::say;

#[derive(Default)]
pub(super) struct WalkNotices(Mutex<HashMap<(GameId, Seat), (PrivateMessage, Language)>>);

impl Boards {
    pub fn follow_walk(&self, id: GameId, seat: Seat, notice: PrivateMessage, language: Language) {
        locked(&self.walks.0).insert((id, seat), (notice, language));
    }

    /// The player has been told.
    pub fn forget_walk(&self, id: GameId, seat: Seat) {
        locked(&self.walks.0).remove(&(id, seat));
    }

    pub(super) fn tell_of_ended_walks(&self, game: &Game) {
        for seat in Seat::ALL.into_iter().filter(|&seat| !game.is_walking(seat)) {
            let notice = locked(&self.walks.0).remove(&(game.id, seat));
            let Some((notice, language)) =
                notice.filter(|(notice, _)| !notice.token.time_left().is_zero())
            else {
                continue;
            };
            let ended = game
                .is_running()
                .then(|| Message::new(say!(language, "walk-ended")));
            let chat = Arc::clone(&self.messenger.chat);
            // It fails if they have dismissed it.
            self.service.tasks.spawn(async move {
                match ended {
                    Some(ended) => chat.edit(notice.address(), &ended).await,
                    None => chat.delete(notice.address()).await,
                }
            });
        }
    }
}
