//! What the messages that the bot posts unasked have in common.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use lockable::{LockPool, Lockable};

use super::Boards;
use crate::chat::{ChatError, ChatResult, Message};
use crate::model::{ChannelId, MessageId};
use crate::store::Subject;

/// Lets one task at a time send for each subject.
#[derive(Default)]
pub(super) struct Senders {
    sending: LockPool<Subject>,
    waiting: LockPool<Subject>,
}

pub(super) type Turn<'a> = <LockPool<Subject> as Lockable<Subject, ()>>::Guard<'a>;

impl Senders {
    pub async fn turn(&self, subject: Subject) -> Turn<'_> {
        self.sending.async_lock(subject).await
    }

    /// Gives nothing if another alarm is waiting already, as that will see all that this one would.
    pub async fn turn_for_alarm(&self, subject: Subject) -> Option<Turn<'_>> {
        let _waiting = self.waiting.try_lock(subject)?;
        Some(self.turn(subject).await)
    }
}

/// Whether a message has members' text in it, which a server's moderation rules may block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Shown,
    Hidden,
}

pub(super) fn undrawn(error: impl std::fmt::Display) -> ChatError {
    ChatError::Other(format!("it was not drawn: {error}"))
}

impl Boards {
    /// A crash between a post and the note of it brings a second post, with the same `occasion`.
    pub(super) async fn post_once(
        &self,
        channel: ChannelId,
        occasion: impl Hash,
        message: Message,
    ) -> ChatResult<MessageId> {
        let nonce = Some(BuildHasherDefault::<DefaultHasher>::new().hash_one((channel, occasion)));
        let message = Message { nonce, ..message };
        self.messenger.post(Some(channel), &message).await
    }
}
