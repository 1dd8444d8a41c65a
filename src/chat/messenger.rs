//! Reaches the bot's public messages: through a token while one lasts, or else their channel.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Address, Chat, ChatError, ChatResult, Message, Token, Visibility};
use crate::locked;
use crate::metrics::Metrics;
use crate::model::{MessageId, Route};

/// A ping goes with its token, so one with less time left is the last choice.
const TIME_TO_BE_SEEN: Duration = Duration::from_secs(10 * 60);
/// Allows for a slow deletion.
const BEFORE_EXPIRY: Duration = Duration::from_secs(10);

pub struct Messenger {
    pub chat: Arc<dyn Chat>,
    /// In memory only: tokens are secrets, and soon expire.
    access: Mutex<HashMap<MessageId, Access>>,
    /// For a conversation's board: the token of the latest request to change it.
    spare_tokens: Mutex<HashMap<MessageId, Token>>,
    metrics: Arc<Metrics>,
}

/// A token, and what a message is to it.
#[derive(Clone)]
pub(super) enum Access {
    Original(Token),
    FollowUp(Token),
}

impl Access {
    fn token(&self) -> &Token {
        let (Self::Original(token) | Self::FollowUp(token)) = self;
        token
    }

    fn address(&self, id: MessageId) -> Address<'_> {
        match self {
            Self::Original(token) => Address::Original(token),
            Self::FollowUp(token) => Address::FollowUp(token, id),
        }
    }
}

impl Messenger {
    pub fn new(chat: Arc<dyn Chat>, metrics: Arc<Metrics>) -> Self {
        Self {
            chat,
            access: Mutex::default(),
            spare_tokens: Mutex::default(),
            metrics,
        }
    }

    /// For how much longer a token reaches a message.
    pub fn token_time_left(&self, id: MessageId) -> Duration {
        self.access(id)
            .map_or(Duration::ZERO, |access| access.token().time_left())
    }

    /// Whether a try at a message could succeed.
    pub fn reaches(&self, route: Route, id: MessageId) -> bool {
        route != Route::Tokens || self.access(id).is_some()
    }

    pub async fn post(&self, route: Route, message: &Message) -> ChatResult<MessageId> {
        let channel = route.channel().ok_or(ChatError::Forbidden)?;
        self.chat.post(channel, message).await
    }

    /// Posts a message as a reply to `id`, or without a token for that, on its own.
    pub async fn reply(
        &self,
        route: Route,
        id: MessageId,
        message: &Message,
    ) -> ChatResult<MessageId> {
        let own = self
            .access(id)
            .filter(|access| matches!(access, Access::Original(_)) || route.channel().is_none());
        let spare = locked(&self.spare_tokens).get(&id).cloned();
        let mut tokens: Vec<_> = own.iter().map(Access::token).chain(&spare).collect();
        tokens.sort_by_key(|token| token.time_left() < TIME_TO_BE_SEEN);
        for token in tokens {
            if let sent @ (Ok(_) | Err(ChatError::Unconfirmed(_))) =
                self.follow_up(token, Visibility::Public, message).await
            {
                return sent;
            }
        }
        self.post(route, message).await
    }

    /// Lets [`Self::reply`] go on when a message's own token is spent.
    pub fn keep_spare_token(&self, id: MessageId, token: &Token) {
        locked(&self.spare_tokens).insert(id, token.clone());
    }

    /// Posts a line that notifies someone of a change to `board`.
    pub async fn ping(
        self: &Arc<Self>,
        route: Route,
        board: Option<MessageId>,
        line: &Message,
    ) -> ChatResult<MessageId> {
        let (Route::Tokens, Some(board)) = (route, board) else {
            return self.post(route, line).await;
        };
        // A reply leads to the board, however far up it is.
        let id = match self.reply(route, board, line).await {
            Err(ChatError::Forbidden) => Err(ChatError::Expired),
            sent => sent,
        }?;
        // Nothing could delete it once its token has gone.
        let messenger = Arc::clone(self);
        let time_left = self.token_time_left(id).saturating_sub(BEFORE_EXPIRY);
        tokio::spawn(async move {
            tokio::time::sleep(time_left).await;
            messenger.delete(route, id).await;
        });
        Ok(id)
    }

    pub(super) async fn follow_up(
        &self,
        token: &Token,
        visibility: Visibility,
        message: &Message,
    ) -> ChatResult<MessageId> {
        if token.time_left().is_zero() || !token.take_follow_up() {
            return Err(ChatError::Expired);
        }
        let id = self.chat.follow_up(token, visibility, message).await?;
        if visibility == Visibility::Public {
            self.remember(id, Access::FollowUp(token.clone()));
        }
        Ok(id)
    }

    pub async fn edit(&self, route: Route, id: MessageId, message: &Message) -> ChatResult {
        self.change(route, id, Some(message)).await
    }

    /// A failure is not reported: an outdated message that stays has only stale buttons.
    pub async fn delete(&self, route: Route, id: MessageId) {
        if let Err(error) = self.change(route, id, None).await {
            tracing::debug!(%error, "an outdated message stays");
        }
        locked(&self.access).remove(&id);
    }

    /// Logs and counts a message that did not arrive.
    pub fn log_failure<T>(&self, attempt: &'static str, sent: &ChatResult<T>) {
        if let Err(error) = sent {
            self.metrics.chat_failures.inc();
            tracing::warn!(attempt, %error, "a message did not arrive");
        }
    }

    pub fn forget_expired_tokens(&self) {
        locked(&self.access).retain(|_, access| !access.token().time_left().is_zero());
        locked(&self.spare_tokens).retain(|_, token| !token.time_left().is_zero());
    }

    pub(super) fn remember(&self, id: MessageId, access: Access) {
        locked(&self.access).insert(id, access);
    }

    fn access(&self, id: MessageId) -> Option<Access> {
        let access = locked(&self.access).get(&id).cloned();
        access.filter(|access| !access.token().time_left().is_zero())
    }

    /// Replaces a message with `new`, or with nothing.
    async fn change(&self, route: Route, id: MessageId, new: Option<&Message>) -> ChatResult {
        let send = |address| match new {
            Some(message) => self.chat.edit(address, message),
            None => self.chat.delete(address),
        };
        let access = self.access(id);
        if let Some(access) = &access {
            match send(access.address(id)).await {
                Err(ChatError::Expired) => drop(locked(&self.access).remove(&id)),
                Err(error) if error.may_pass() && route.channel().is_some() => {}
                sent => return sent,
            }
        }
        let channel = route.channel().ok_or(ChatError::Forbidden)?;
        send(Address::Channel(channel, id)).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::demo::Room;
    use crate::model::RequestId;
    use crate::secret::Secret;

    #[tokio::test(start_paused = true)]
    async fn a_token_is_dropped_just_before_its_fifteen_minutes_are_up() {
        let messenger = Messenger::new(Room::new(), Arc::new(Metrics::new()));
        let token = Token::new(RequestId(1), Secret::new(""));
        messenger.remember(MessageId(1), Access::Original(token));
        for (seconds, is_kept) in [(14 * 60, true), (30, false)] {
            tokio::time::advance(Duration::from_secs(seconds)).await;
            assert_eq!(messenger.access(MessageId(1)).is_some(), is_kept);
            messenger.forget_expired_tokens();
            assert_eq!(locked(&messenger.access).len(), usize::from(is_kept));
        }
    }
}
