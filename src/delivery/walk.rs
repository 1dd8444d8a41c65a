//! The private notice that says that a player is walking home, and then that they have stopped.

use std::sync::Arc;
use std::time::Duration;

use super::followers::Follower;
use super::{Delivery, undrawn};
use crate::chat::{ChatError, ChatResult, Placement, PrivateMessage, Responder};
use crate::engine::Seat;
use crate::model::{GameId, Language};
use crate::views::walk_notice;
use crate::words::say;

pub(super) struct WalkNotice {
    delivery: Arc<Delivery>,
    game: GameId,
    seat: Seat,
    shown: Option<Shown>,
}

struct Shown {
    message: PrivateMessage,
    language: Language,
    is_walking: bool,
}

impl Delivery {
    /// Answers a player who has started or stopped a walk, and says whether that has arrived.
    pub async fn show_walk(
        self: &Arc<Self>,
        game: GameId,
        seat: Seat,
        request: (Arc<Responder>, Placement, Language),
    ) -> bool {
        self.private.walks.ask(self, (game, seat), request).await
    }
}

impl Follower for WalkNotice {
    type Key = (GameId, Seat);
    type Request = (Arc<Responder>, Placement, Language);

    fn new(delivery: Arc<Delivery>, (game, seat): Self::Key) -> Self {
        Self {
            delivery,
            game,
            seat,
            shown: None,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.shown.as_ref()?.message.token.time_left())
    }

    /// The answer takes the place of any earlier notice.
    async fn serve(&mut self, (responder, placement, language): Self::Request) -> ChatResult {
        let game = self
            .delivery
            .service
            .game(self.game)
            .await
            .map_err(undrawn)?;
        let notice = walk_notice(&game, self.seat, language, say!(language, "walk-stopped"));
        let message = responder
            .reply_at(placement, &notice)
            .await
            .ok_or(ChatError::Expired)?;
        self.shown
            .take_if(|earlier| earlier.message.id == message.id);
        self.retire().await;
        let is_walking = game.is_walking(self.seat);
        self.shown = Some(Shown {
            message,
            language,
            is_walking,
        });
        self.catch_up().await
    }

    async fn catch_up(&mut self) -> ChatResult {
        let game = self.delivery.service.game(self.game).await.ok();
        let game =
            game.filter(|game| game.is_running() && game.position().pawn(self.seat).is_some());
        let (Some(game), Some(shown)) = (game, &mut self.shown) else {
            self.retire().await;
            return Ok(());
        };
        if !shown.is_walking || game.is_walking(self.seat) {
            return Ok(());
        }
        let ended = say!(shown.language, "walk-ended");
        let notice = walk_notice(&game, self.seat, shown.language, ended);
        let chat = &self.delivery.messenger.chat;
        let sent = chat.edit(shown.message.address(), &notice).await;
        match &sent {
            Ok(()) => shown.is_walking = false,
            Err(error) if error.may_pass() => {}
            Err(_) => self.shown = None,
        }
        sent
    }

    /// It goes, as it could no longer be kept true. The walk goes on.
    async fn retire(&mut self) {
        if let Some(shown) = self.shown.take() {
            self.delivery.delete_private(&shown.message).await;
        }
    }
}
