//! What the app needs from a chat service. `discord` and `demo` each provide it.

use async_trait::async_trait;

use super::{Choice, Form, Message, Ticket, Upload};
use crate::game::{ChannelId, MemberId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

/// The first answer to a request. There is only ever one.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// A new message that only the caller sees.
    Whisper(&'a Message),
    /// Replaces the message whose control was used.
    Update(&'a Message),
    /// A private "thinking…", which [`Chat::revise`] replaces.
    Thinking,
    /// Keeps a press alive without showing anything.
    Hold,
    Choices(&'a [Choice]),
    Form(&'a Form),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChatError {
    #[error("the channel is gone")]
    ChannelGone,
    /// It is deleted, too old, or in an archived thread. A new message may well work.
    #[error("the message cannot be changed")]
    MessageStuck,
    #[error("the bot lacks a permission, or the thread is locked")]
    Forbidden,
    #[error("the request can no longer be answered")]
    Expired,
    #[error("{0}")]
    Other(String),
}

pub type Sent<T = ()> = Result<T, ChatError>;

#[async_trait]
pub trait Chat: Send + Sync {
    async fn answer(&self, ticket: &Ticket, answer: Answer<'_>) -> Sent;

    /// Answers with a new message that everyone sees.
    async fn announce(&self, ticket: &Ticket, message: &Message) -> Sent<MessageId>;

    /// Replaces the message that the answer made, updated or held.
    async fn revise(&self, ticket: &Ticket, message: &Message) -> Sent;

    /// Deletes that message.
    async fn retract(&self, ticket: &Ticket) -> Sent;

    async fn follow_up(&self, ticket: &Ticket, to: Audience, message: &Message) -> Sent<MessageId>;

    async fn post(&self, channel: ChannelId, message: &Message) -> Sent<MessageId>;

    async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Sent;

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Sent;

    /// Opens a public thread and brings `members` in.
    async fn open_thread(
        &self,
        channel: ChannelId,
        name: &str,
        members: &[MemberId],
    ) -> Sent<ChannelId>;

    /// Reads no more of the file than its stated size.
    async fn download(&self, upload: &Upload) -> Sent<Vec<u8>>;
}
