//! A club's settings and bans, and servers and channels that come and go.

use super::{Actor, GameAction, Quota, Result, Service, ServiceError};
use crate::engine::Variant;
use crate::model::{
    AbortReason, Ban, ChannelId, Club, ClubId, MemberId, PuzzlePost, ServerId, SettingChange, Usage,
};

/// In one server.
pub const MAX_BANS: usize = 1000;

impl Service {
    /// It outdates the stored messages that the change shows in.
    pub async fn change_settings(&self, club: ClubId, change: SettingChange) -> Result<()> {
        let old = self.store.club(club)?.settings;
        let new = self
            .store
            .update_club(club, |club| club.settings.apply(change))
            .await?
            .settings;
        let has_new_look = (old.language, old.theme) != (new.language, new.theme);
        if has_new_look || old.channels != new.channels {
            self.update_open_tournaments(club, |open| open.event.post.outdate())
                .await?;
        }
        if has_new_look {
            self.outdate_boards(self.store.running_games_in(club)?)
                .await?;
        }
        // Saving it also moves its alarm to a new time zone's morning.
        let saving = self.store.update_puzzle_post(club, move |daily| {
            if has_new_look {
                daily.post.outdate();
            }
        });
        Ok(saving.await.map(drop)?)
    }

    pub async fn usage(&self, club: ClubId) -> Result<Usage> {
        let now = self.now().wall;
        Ok(self.read_apart(move |store| store.usage(club, now)).await?)
    }

    /// Bars a member from a server's rated games and tournaments, or lets them back. Says whether
    /// that changed anything. Their games that have started go on.
    pub async fn set_banned(
        &self,
        club: ClubId,
        member: MemberId,
        is_banned: bool,
    ) -> Result<bool> {
        let quota = self.quotas.async_lock(Quota::Bans(club)).await;
        let has_changed = self.store.is_banned(club, member)? != is_banned;
        if has_changed && is_banned && self.store.banned(club)?.len() >= MAX_BANS {
            return Err(ServiceError::TooManyBans);
        }
        self.store
            .set_banned(Ban { club, member }, is_banned)
            .await?;
        drop(quota);
        if is_banned {
            // They are not in most of them.
            self.update_open_tournaments(club, |open| _ = open.leave(member))
                .await?;
        }
        Ok(has_changed)
    }

    pub(super) fn check_not_banned(&self, club: ClubId, member: MemberId) -> Result<()> {
        if self.store.is_banned(club, member)? {
            return Err(ServiceError::Banned);
        }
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
