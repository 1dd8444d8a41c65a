//! Carries an erasure through: the member's data, and then the messages and threads that name them.

use super::Boards;
use crate::chat::{ChatError, ChatResult};
use crate::model::{ChannelId, Game, GameId, MemberId};
use crate::service::Result;
use crate::views::PlayerNames;
use crate::words::say;

impl Boards {
    /// Gives the threads that may still hold the member's name.
    pub async fn forget(&self, member: MemberId) -> Result<Vec<ChannelId>> {
        let _turn = self.service.lock_erasure(member).await;
        self.service.store.begin_erasure(member).await?;
        self.go_on_erasing(member).await
    }

    /// Takes up an erasure that a kill or a fault has cut short.
    pub async fn on_erasure_alarm(&self, member: MemberId) -> Result<()> {
        if let Some(_turn) = self.service.try_lock_erasure(member) {
            self.go_on_erasing(member).await?;
        }
        Ok(())
    }

    async fn go_on_erasing(&self, member: MemberId) -> Result<Vec<ChannelId>> {
        let store = &self.service.store;
        let Some(mut erasure) = store.erasure(member)? else {
            store.end_erasure(member).await?;
            return Ok(Vec::new());
        };
        self.service.erase_data(&mut erasure).await?;
        for id in std::mem::take(&mut erasure.lobbies) {
            if let Some(lobby) = store.challenge(id)? {
                self.show_challenge(lobby, None).await?;
            }
        }
        for challenge in std::mem::take(&mut erasure.closed) {
            let text = say!(self.challenge_language(&challenge)?, "challenge-closed");
            self.close_challenge(&challenge, None, text).await;
        }
        let mut unchanged = Vec::new();
        for game in self.first_in_each_channel(std::mem::take(&mut erasure.threads)) {
            let renamed = self.rename_thread(&game).await?;
            if matches!(renamed, Ok(()) | Err(ChatError::ChannelGone)) {
                continue;
            }
            self.messenger.log_failure("thread's name", &renamed);
            unchanged.push(game.channel);
            if let Err(ChatError::RateLimited | ChatError::Unconfirmed(_) | ChatError::Suspended) =
                renamed
            {
                erasure.threads.push(game.id);
            }
        }
        if erasure.threads.is_empty() {
            store.end_erasure(member).await?;
        } else {
            store.save_erasure(&erasure).await?;
        }
        Ok(unchanged)
    }

    /// A thread is named after its first game.
    fn first_in_each_channel(&self, ids: Vec<GameId>) -> Vec<Game> {
        let read = |id| self.service.store.game(id).ok().flatten();
        let mut games: Vec<Game> = ids.into_iter().filter_map(read).collect();
        games.sort_by_key(|game| (game.channel, game.id));
        games.dedup_by_key(|game| game.channel);
        games
    }

    async fn rename_thread(&self, game: &Game) -> Result<ChatResult> {
        let language = self.service.store.club(game.id.club)?.settings.language;
        let title = PlayerNames::of_game(game, language.unwrap_or(game.language)).thread_name();
        let chat = &self.messenger.chat;
        Ok(chat.rename_thread(game.id.club, game.channel, &title).await)
    }
}
