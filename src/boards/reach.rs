//! Whether a game's players can move, on which its clock depends.

use std::sync::Arc;

use super::Boards;
use crate::chat::{ChatError, ChatResult};
use crate::game::{ChannelId, ClubId, Game, MessageId};
use crate::service::{Actor, GameAction, Result};

impl Boards {
    /// A thread has been locked, so nobody can press a button in it.
    pub async fn channel_locked(self: &Arc<Self>, club: ClubId, channel: ChannelId) -> Result<()> {
        if let Some(game) = self.service.running_game(club, channel)? {
            // A delivery that is under way would start the clock again.
            self.refresh(game.id).await;
            self.stop_clock(&game).await?;
        }
        Ok(())
    }

    /// Asks Discord, where need be. An error means that nobody can move.
    pub(super) async fn check_reach(&self, game: &Game) -> ChatResult {
        self.check_presence(game)?;
        if game.id.club.is_conversation() {
            // A press needs nothing of the bot's, and there is no way to ask.
            return Ok(());
        }
        match self.messenger.chat.check_channel(game.channel).await {
            // Members can cause this, and so must gain nothing by it.
            Err(ChatError::RateLimited) => Ok(()),
            // Only a request can have started the clock again, so members can use the channel.
            Err(ChatError::Forbidden) if game.is_turn_restarted() && !game.is_clock_stopped() => {
                Ok(())
            }
            checked => checked,
        }
    }

    /// A conversation's messages are out of reach once their tokens have expired.
    pub fn may_reach(&self, club: ClubId, message: MessageId) -> bool {
        !club.is_conversation() || !self.messenger.token_time_left(message).is_zero()
    }

    /// What is known without asking.
    pub(super) fn check_presence(&self, game: &Game) -> ChatResult {
        let (chat, club) = (&self.messenger.chat, game.id.club);
        if !chat.hears(club) {
            Err(ChatError::Other(
                "its shard or its server is down".to_owned(),
            ))
        } else if !chat.is_in(club) {
            Err(ChatError::Forbidden)
        } else {
            Ok(())
        }
    }

    /// A flag falls only where its player could have moved. Gives the game as it then is.
    pub(super) async fn judge_flag(&self, game: &Game) -> Result<Game> {
        let action = match self.check_reach(game).await {
            Ok(()) => GameAction::DropFlag,
            // There is no telling since when they could not.
            Err(error) => {
                tracing::warn!(id = ?game.id, %error, "a game is out of reach, so its flag stays up");
                GameAction::RestartTurn(game.revision())
            }
        };
        self.service.act(game.id, Actor::Bot, action).await
    }

    /// Whether showing `game` to its mover starts their clock.
    pub(super) fn starts_clock(&self, game: &Game) -> bool {
        game.is_clock_stopped() && self.messenger.chat.hears(game.id.club)
    }

    pub(super) async fn stop_clock(&self, game: &Game) -> Result<()> {
        let action = GameAction::StopClock(self.service.now().uptime);
        self.service
            .act(game.id, Actor::Bot, action)
            .await
            .map(drop)
    }
}
