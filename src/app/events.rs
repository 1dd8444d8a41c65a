//! What happens to the bot, rather than being asked of it.

use std::sync::Arc;

use super::App;
use super::board::{Alert, Route};
use super::refusal::Handled;
use crate::game::{AbortReason, ChannelId, ClubId, Game, ServerId, TimeControl};
use crate::store::{Durability, StoreError};

impl App {
    /// The clocks run again after a stop, so the deadlines on the boards of fast games are wrong.
    pub fn resumed(self: &Arc<Self>) {
        let soon = self.now().uptime + TimeControl::Classical.allowance() * 2;
        let app = Arc::clone(self);
        tokio::spawn(async move {
            for id in app.store.games_due_before(soon) {
                if let Ok(Some(mut table)) = app.table(id).await
                    && table.game.is_running()
                    && !table.game.time_control().is_slow()
                {
                    table.game.showing.outdate(app.now().uptime);
                    let _ = app.store.save_game(&mut table.game, Durability::Soon).await;
                }
                tokio::task::yield_now().await;
            }
        });
    }

    /// The bot has been removed from a server. An outage is not this.
    pub async fn server_left(&self, server: ServerId) {
        let id = ClubId::Server(server);
        if matches!(self.store.known_club(id), Ok(Some(club)) if club.erase_at.is_none()) {
            let erase_at = self.now().uptime + self.timing.keep_removed_servers;
            match self
                .store
                .update_club(id, move |club| club.erase_at = Some(erase_at))
                .await
            {
                Ok(_) => tracing::info!(%server, "removed from a server; its data will be erased"),
                Err(error) => tracing::warn!(%server, %error, "could not note a removal"),
            }
        }
    }

    /// Catches up with removals that happened while the bot was down.
    pub async fn servers_left(&self, has_left: impl Fn(ServerId) -> bool) {
        for club in self.store.clubs().unwrap_or_default() {
            match club.id {
                ClubId::Server(server) if has_left(server) => self.server_left(server).await,
                _ => {}
            }
        }
    }

    /// The bot is in this club, so its data stays.
    pub async fn note_presence(&self, id: ClubId) {
        if matches!(self.store.known_club(id), Ok(Some(club)) if club.erase_at.is_some())
            && let Err(error) = self
                .store
                .update_club(id, |club| club.erase_at = None)
                .await
        {
            tracing::warn!(?id, %error, "could not note a return");
        }
    }

    pub async fn channel_deleted(&self, club: ClubId, channel: ChannelId) {
        let latest = self.store.latest_games(club, channel).unwrap_or_default();
        if let Some(&id) = latest.first()
            && let Ok(Some(mut table)) = self.table(id).await
        {
            self.strand(&mut table.game).await;
        }
    }

    /// Whether the bot has been removed from a game's server, so that nobody could have moved.
    pub(super) async fn is_shut_out_of(&self, game: &mut Game) -> Result<bool, StoreError> {
        if self.store.club(game.id.club)?.erase_at.is_none() {
            return Ok(false);
        }
        self.show(game, Route::Edit, Alert::None).await;
        Ok(game.showing.barred)
    }

    /// Ends a game whose channel is out of reach for good.
    pub(super) async fn strand(&self, game: &mut Game) {
        game.abort(AbortReason::ChannelGone, self.now());
        game.showing.barred = true;
        if let Err(error) = self.store.save_game(game, Durability::Synced).await {
            tracing::warn!(id = ?game.id, %error, "could not end a game whose channel is gone");
        }
    }

    pub(super) async fn erase_if_due(self: &Arc<Self>, id: ClubId) -> Handled {
        match self.store.club(id)?.erase_at {
            Some(due) if due <= self.now().uptime => {
                self.store.erase_club(id).await?;
                tracing::info!(?id, "erased a server's data");
            }
            // Saving it sets its alarm right.
            _ => drop(self.store.update_club(id, |_| {}).await?),
        }
        Ok(())
    }
}
