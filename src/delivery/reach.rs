//! Whether a game's board can be reached. What follows from that is for the game to decide.

use std::sync::Arc;

use super::Boards;
use crate::chat::{ChatError, ChatResult};
use crate::model::{ChannelId, ClubId, Evidence, Game, MessageId, Obstacle};
use crate::service::Result;

impl Boards {
    /// Nobody can press a button in a locked thread. One that is open again needs its board at once.
    pub async fn thread_changed(
        self: &Arc<Self>,
        club: ClubId,
        thread: ChannelId,
        is_locked: bool,
    ) -> Result<()> {
        if let Some(game) = self.service.running_game(club, thread)? {
            // A delivery that is under way must be reported first.
            self.refresh(game.id).await;
            if is_locked {
                let locked = Evidence::NotShown(ChatError::Locked.obstacle());
                self.service.report(game.id, locked).await?;
            }
        }
        Ok(())
    }

    /// Asks Discord whether a board is worth drawing.
    pub(super) async fn check_reach(&self, game: &Game) -> ChatResult {
        self.check_presence(game)?;
        if game.id.club.is_conversation() {
            // There is no way to ask.
            return Ok(());
        }
        match self.messenger.chat.check_channel(game.channel).await {
            // Messages have limits of their own.
            Err(ChatError::RateLimited) => Ok(()),
            checked => checked,
        }
    }

    /// A conversation's messages are out of reach once their tokens have expired.
    pub fn may_reach(&self, club: ClubId, message: MessageId) -> bool {
        !club.is_conversation() || !self.messenger.token_time_left(message).is_zero()
    }

    /// What is known without asking.
    pub(super) fn check_presence(&self, game: &Game) -> ChatResult {
        let chat = &self.messenger.chat;
        if !chat.hears(game.id.club) {
            Err(ChatError::Other(
                "its shard or its server is down".to_owned(),
            ))
        } else if !chat.is_in(game.id.club) {
            Err(ChatError::Forbidden)
        } else {
            Ok(())
        }
    }

    /// What the arrival of a board of `game` shows. It is of no use while its presses go unheard.
    pub(super) fn evidence_of_arrival(&self, game: &Game) -> Evidence {
        if self.messenger.chat.hears(game.id.club) {
            Evidence::Shown(game.version())
        } else {
            Evidence::NotShown(Obstacle::Fault)
        }
    }
}
