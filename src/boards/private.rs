//! A player's private board. Only a token reaches it, so it lives in memory and ends with that.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use super::{Appearance, Boards, PlayerNames};
use crate::chat::{Address, ChatError, Message, Token};
use crate::engine::Seat;
use crate::game::{Game, GameId, Revision, Timestamp};
use crate::locked;
use crate::render::Scene;
use crate::words::{markup, say};

/// Tells each private board of changes. A player has one, so a new one ends the last.
#[derive(Default)]
pub(super) struct PrivateBoards(Mutex<HashMap<(GameId, Seat), watch::Sender<()>>>);

/// Whose side is at the bottom, and how it is drawn.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub seat: Seat,
    pub appearance: Appearance,
}

impl PrivateBoards {
    pub fn notify(&self, id: GameId) {
        let boards = locked(&self.0);
        for changes in Seat::ALL.iter().filter_map(|&seat| boards.get(&(id, seat))) {
            changes.send_replace(());
        }
    }
}

impl Viewpoint {
    /// The game from this side. One that follows the game says until when.
    pub async fn message(self, game: &Game, until: Option<Timestamp>) -> anyhow::Result<Message> {
        let Appearance { language, theme } = self.appearance;
        let names = PlayerNames::of_game(game, language);
        let scene = Scene {
            viewpoint: self.seat,
            ..names.live_scene(game, theme)
        };
        let mut lines = vec![say!(
            language,
            "board-flipped",
            player = names.label(self.seat)
        )];
        if let Some(time) = until.filter(|_| game.is_running()) {
            lines.push(markup::small(say!(
                language,
                "board-follows",
                when = markup::relative(time)
            )));
        }
        Ok(Message::lines(lines).file(names.picture(scene).await?))
    }
}

impl Boards {
    /// Keeps `token`'s original, which shows `game`, in step with it.
    pub fn follow_privately(self: &Arc<Self>, game: &Game, viewpoint: Viewpoint, token: Token) {
        let (id, shown, (sender, changes)) = (game.id, game.revision(), watch::channel(()));
        locked(&self.private.0).insert((id, viewpoint.seat), sender);
        let boards = Arc::clone(self);
        tokio::spawn(async move {
            let following = boards.keep_in_step(id, shown, viewpoint, &token, changes);
            let _ = tokio::time::timeout(token.time_left(), following).await;
            locked(&boards.private.0).retain(|_, sender| !sender.is_closed());
        });
    }

    /// When `token` stops reaching its messages.
    pub fn expiry(&self, token: &Token) -> Timestamp {
        let now = self.service.now();
        now.wall_at(now.uptime + token.time_left())
    }

    async fn keep_in_step(
        &self,
        id: GameId,
        mut shown: Revision,
        viewpoint: Viewpoint,
        token: &Token,
        mut changes: watch::Receiver<()>,
    ) -> Option<()> {
        loop {
            let game = self.service.game(id).await.ok()?;
            if game.revision() != shown {
                let message = viewpoint
                    .message(&game, Some(self.expiry(token)))
                    .await
                    .ok()?;
                match self
                    .messenger
                    .chat
                    .edit(Address::Original(token), &message)
                    .await
                {
                    Ok(()) => {
                        shown = game.revision();
                        if game.position().turn() == viewpoint.seat {
                            self.start_clock(&game).await.ok()?;
                        }
                    }
                    // The next change tries again.
                    Err(
                        ChatError::RateLimited | ChatError::Unconfirmed(_) | ChatError::Other(_),
                    ) => {}
                    // The player has dismissed it, or it is out of reach.
                    Err(_) => return None,
                }
            }
            game.is_running().then_some(())?;
            changes.changed().await.ok()?;
        }
    }
}
