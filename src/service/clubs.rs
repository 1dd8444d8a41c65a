//! A club's settings, and servers and channels that come and go.

use super::{Actor, GameAction, Result, Service, ServiceError};
use crate::engine::Variant;
use crate::model::{
    AbortReason, ChannelId, Club, ClubId, MemberId, PuzzlePost, ServerId, SettingChange,
};

impl Service {
    pub async fn change_settings(&self, club: ClubId, change: SettingChange) -> Result<()> {
        self.store
            .update_club(club, |club| club.settings.apply(change))
            .await?;
        Ok(())
    }

    /// Takes a member off a leaderboard, or puts them back.
    pub async fn set_unlisted(
        &self,
        member: MemberId,
        club: ClubId,
        variant: Variant,
        is_unlisted: bool,
    ) -> Result<()> {
        Ok(self
            .store
            .set_unlisted(member, club, variant, is_unlisted)
            .await?)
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

    /// The bot is in this server, or this conversation is in use, so its data stays.
    pub async fn note_presence(&self, id: ClubId) {
        let Ok(Some(club)) = self.store.known_club(id) else {
            return;
        };
        let erase_at = club.erasure_after_use(self.now().uptime);
        if erase_at != club.erase_at
            && let Err(error) = self
                .store
                .update_club(id, move |club| club.erase_at = erase_at)
                .await
        {
            tracing::warn!(?id, %error, "could not put off an erasure");
        }
    }

    pub async fn channel_deleted(&self, club: ClubId, channel: ChannelId) {
        self.take_out_of_settings(club, channel).await;
        if let Err(error) = self.stop_posting_in(club, channel).await {
            tracing::warn!(?club, ?error, "could not end what a deleted channel held");
        }
        let Ok(Some(id)) = self.latest_game(club, channel) else {
            return;
        };
        match self
            .act(id, Actor::Bot, GameAction::Abort(AbortReason::OutOfReach))
            .await
        {
            Ok(_) | Err(ServiceError::GameOver) => {}
            Err(error) => tracing::warn!(?id, ?error, "could not end a game whose channel is gone"),
        }
    }

    /// Ends the tournament and the daily puzzle of a channel that is gone.
    pub async fn stop_posting_in(&self, club: ClubId, channel: ChannelId) -> Result<()> {
        let is_there = move |post: &PuzzlePost| post.channel == channel;
        if self.store.puzzle_post(club)?.as_ref().is_some_and(is_there) {
            let stop = move |post: Option<_>| post.filter(|post| !is_there(post));
            self.store.replace_puzzle_post(club, stop).await?;
        }
        self.call_off_tournament_in(club, channel).await
    }

    /// Those where a server's settings let games start. With none, they may start anywhere.
    pub fn game_channels(&self, club: ClubId) -> Vec<ChannelId> {
        let club = self.store.club(club);
        club.map_or(Vec::new(), |club| club.settings.channels)
    }

    async fn take_out_of_settings(&self, club: ClubId, gone: ChannelId) {
        let take_out = move |club: &mut Club| club.settings.channels.retain(|&id| id != gone);
        if self.game_channels(club).contains(&gone)
            && let Err(error) = self.store.update_club(club, take_out).await
        {
            tracing::warn!(?club, %error, "could not take a deleted channel out of the settings");
        }
    }

    pub async fn erase_if_due(&self, id: ClubId) -> Result<()> {
        match self.store.club(id)?.erase_at {
            Some(due) if due <= self.now().uptime => {
                self.store.erase_club(id).await?;
                tracing::info!(?id, "erased a server's or a conversation's data");
            }
            // Saving it sets its alarm right.
            _ => drop(self.store.update_club(id, |_| {}).await?),
        }
        Ok(())
    }
}
