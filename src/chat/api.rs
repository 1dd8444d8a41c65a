//! What the bot needs from a chat service. `discord` and `demo` each provide it.

use std::time::{Duration, Instant};

use async_trait::async_trait;

use super::{Choice, Form, Message, Token, Upload, Visibility};
use crate::model::{ChannelId, ClubId, MemberId, MessageId, Obstacle, ServerId};

/// The first answer to a request. There is only ever one.
#[derive(Clone, Copy)]
pub enum Response<'a> {
    /// A new message that only the caller sees.
    Private(&'a Message),
    /// Replaces the pressed message.
    Update(&'a Message),
    /// A new message that says "thinking…" until it is edited.
    DeferReply(Visibility),
    /// Acknowledges a press without showing anything.
    DeferUpdate,
    Choices(&'a [Choice]),
    /// As that, for an option that takes a number.
    Numbers(&'a [Choice]),
    Form(&'a Form),
}

/// How a message is reached. Only its channel counts toward Discord's 50 requests a second, and
/// only that needs permissions.
#[derive(Clone, Copy)]
pub enum Address<'a> {
    /// The message that the token's response made, or else the pressed one.
    Original(&'a Token),
    FollowUp(&'a Token, MessageId),
    Channel(ChannelId, MessageId),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatError {
    #[error("the channel is gone")]
    ChannelGone,
    /// It is deleted, too old, or in an archived thread. A new message may well work.
    #[error("the message cannot be changed")]
    Uneditable,
    #[error("the bot lacks a permission")]
    Forbidden,
    #[error("the thread is locked")]
    Locked,
    #[error("the request can no longer be answered")]
    Expired,
    #[error("Discord asks the bot to slow down")]
    RateLimited,
    #[error("the server's moderation rules block the text")]
    Blocked,
    /// The message was made, but as a private one.
    #[error("Discord shows the app's answers to the caller alone")]
    ForcedPrivate,
    #[error(transparent)]
    Restricted(Restriction),
    #[error("the member has left the server")]
    NotAMember,
    /// The request may have taken effect all the same.
    #[error("{0}")]
    Unconfirmed(String),
    /// It was not sent, as Discord is refusing the bot as a whole.
    #[error("held back, as Discord is refusing the bot as a whole")]
    Suspended,
    #[error("{0}")]
    Other(String),
}

/// A bar that Discord itself has set, and that no permission lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Restriction {
    #[error("Discord has limited uploads in the server")]
    Uploads,
    #[error("the bot shares no server with the member, and so may not write to them")]
    NoServerInCommon,
}

impl ChatError {
    /// Whether the same request may work later, or by another route.
    pub fn may_pass(&self) -> bool {
        matches!(
            self,
            Self::RateLimited | Self::Unconfirmed(_) | Self::Suspended | Self::Other(_)
        )
    }

    pub fn obstacle(&self) -> Obstacle {
        match self {
            Self::ChannelGone => Obstacle::Gone,
            Self::RateLimited => Obstacle::Throttled,
            Self::Forbidden | Self::Blocked | Self::ForcedPrivate | Self::Restricted(_) => {
                Obstacle::Barred
            }
            Self::Uneditable
            | Self::Locked
            | Self::Expired
            | Self::NotAMember
            | Self::Unconfirmed(_)
            | Self::Suspended
            | Self::Other(_) => Obstacle::Fault,
        }
    }
}

/// Why members cannot play, as far as the chat service is the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatFault {
    #[error("it is not connected to Discord (the log says why)")]
    Disconnected,
    #[error("some of its shards are not connected to Discord (the log says why)")]
    PartlyDisconnected,
    #[error("Discord does not answer its requests")]
    Unreachable,
    #[error("Discord has blocked this host, for too many requests from its address")]
    HostBlocked,
    #[error("Discord does not take its answers to commands and buttons")]
    AnswersFail,
    #[error("Discord has refused so many of its answers that it must hold them back for a while")]
    AnswersHeldBack,
}

pub type ChatResult<T = ()> = Result<T, ChatError>;

#[async_trait]
pub trait Chat: Send + Sync {
    /// What is wrong now, each with when it was last known not to be.
    fn faults(&self) -> Vec<(ChatFault, Instant)> {
        Vec::new()
    }

    /// For how long requests may have been lost on their way to the bot, unknown to it.
    fn silence(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether requests can come from this club.
    fn hears(&self, _: ClubId) -> bool {
        true
    }

    /// A server can have the bot's commands without the bot.
    fn is_in(&self, _: ClubId) -> bool {
        true
    }

    fn invite_link(&self) -> Option<String> {
        None
    }

    /// Adds the app to a person's own account, if the owner allows that.
    fn install_link(&self) -> Option<String> {
        None
    }

    async fn respond(&self, token: &Token, response: Response<'_>) -> ChatResult;

    /// Responds with a new message that everyone sees. It is shown as a reply to the pressed one.
    async fn respond_publicly(&self, token: &Token, message: &Message) -> ChatResult<MessageId>;

    /// A further message, shown as a reply to the token's original. It is never sent twice.
    async fn follow_up(
        &self,
        token: &Token,
        visibility: Visibility,
        message: &Message,
    ) -> ChatResult<MessageId>;

    async fn post(&self, channel: ChannelId, message: &Message) -> ChatResult<MessageId>;

    async fn edit(&self, address: Address<'_>, message: &Message) -> ChatResult;

    async fn delete(&self, address: Address<'_>) -> ChatResult;

    /// Whether a message is still there. Nobody is told when a private one is dismissed.
    async fn check_message(&self, address: Address<'_>) -> ChatResult;

    /// Opens a public thread.
    async fn open_thread(&self, channel: ChannelId, name: &str) -> ChatResult<ChannelId>;

    async fn add_to_thread(&self, _thread: ChannelId, _: MemberId) -> ChatResult {
        Ok(())
    }

    /// Whether a member is still in a server. The bot is not told when one leaves.
    async fn check_member(&self, _: ServerId, _: MemberId) -> ChatResult {
        Ok(())
    }

    /// Renames a channel if it is a thread that the bot opened.
    async fn rename_thread(&self, club: ClubId, channel: ChannelId, name: &str) -> ChatResult;

    /// Whether members can use a channel's buttons. It changes nothing.
    async fn check_channel(&self, channel: ChannelId) -> ChatResult;

    /// As [`Self::check_channel`], with proof that requests from there arrive and can be answered
    /// now. Any that were made before it began have been submitted by the time that it succeeds.
    async fn round_trip(&self, _: ClubId, _: ChannelId) -> ChatResult {
        Ok(())
    }

    /// Whether every member of a club is known to be able to read a channel. That is never so of a
    /// thread or of a deleted channel.
    fn is_public(&self, club: ClubId, channel: ChannelId) -> bool;

    /// Reads no more of the file than its stated size.
    async fn download(&self, upload: &Upload) -> ChatResult<Vec<u8>>;
}
