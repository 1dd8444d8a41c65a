//! The line that a game in a thread leaves in its channel.

use super::{Delivery, or_without_names};
use crate::chat::Message;
use crate::model::{Board, ChannelId, Game, GameId, Member, Route, Signpost};
use crate::service::{Actor, GameAction, Result};
use crate::views::{BoardView, Names};
use crate::words::{markup, say};

impl Delivery {
    pub async fn note_signpost(&self, id: GameId, signpost: Signpost) {
        let noting = self
            .service
            .act(id, Actor::Bot, GameAction::NoteSignpost(signpost));
        if let Err(error) = noting.await {
            tracing::warn!(?id, ?error, "could not note the line that leads to a game");
        }
    }

    /// Tells the player of a game that has made way where it has gone, in place of its `old` board.
    pub async fn show_moved(&self, game: &Game, channel: ChannelId, old: Board) -> Result<()> {
        let language = self.appearance(game.id.club, game.language)?.language;
        let route = Route::Channel(channel);
        self.delete(route, old.stale.into_iter().chain(old.message));
        let members = || game.members().map(|(_, member)| member);
        let who = markup::mentions(&members().map(|member| member.id).collect::<Vec<_>>());
        let thread = markup::channels(&[game.channel]);
        let line = Message::new(say!(language, "game-made-way", who, thread));
        let line = line.pinging(self.pingable(members()));
        let posted = self.messenger.post(route, &line).await;
        self.messenger.log_failure("signpost", &posted);
        if let Ok(message) = posted {
            self.note_signpost(game.id, Signpost { channel, message })
                .await;
        }
        Ok(())
    }

    /// Puts a game's result in its signpost. A match's waits for the second game.
    pub(super) async fn finish_signpost(&self, game: &Game) -> Result<()> {
        let finish = game.finish().filter(|_| game.sequel().is_none());
        let Some((Signpost { channel, message }, finish)) = game.signpost.zip(finish) else {
            return Ok(());
        };
        let appearance = self.appearance(game.id.club, game.language)?;
        let edit = |names| async move {
            let mut game = game.clone();
            if names == Names::Hidden {
                game.rename(Member::nameless);
            }
            let line = BoardView::new(&game, appearance, self.service.now()).signpost(finish);
            let route = Route::Channel(channel);
            self.messenger
                .edit(route, message, &Message::new(line))
                .await
        };
        self.messenger
            .log_failure("signpost", &or_without_names(edit).await);
        Ok(())
    }
}
