//! What a public board is asked to do.

use std::sync::Arc;

use tokio::sync::oneshot;

use crate::chat::Responder;
use crate::model::{MemberId, MessageId};

pub(super) struct Job {
    pub work: Work,
    pub done: oneshot::Sender<Posting>,
}

pub(super) enum Work {
    Request {
        caller: MemberId,
        responder: Arc<Responder>,
        via: Via,
    },
    Refresh,
    Alarm,
    Discard(MessageId),
}

/// How a request can carry a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    /// As a new message that answers it. Any pressed message must be one that stays.
    Reply,
    /// In place of the pressed board.
    Update,
    /// The request is answered in another way, and the board is edited apart from it.
    Separately,
}

/// Whether the bot may post in the channel, as far as a delivery showed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Posting {
    Allowed,
    Forbidden,
    /// Discord showed it to the caller alone.
    ForcedPrivate,
}

impl Job {
    pub fn responder(&self) -> Option<&Responder> {
        match &self.work {
            Work::Request { responder, .. } => Some(responder),
            _ => None,
        }
    }

    pub fn responder_via(&self, wanted: Via) -> Option<&Responder> {
        self.responder()
            .filter(|_| matches!(self.work, Work::Request { via, .. } if via == wanted))
    }

    pub fn is_from(&self, member: MemberId) -> bool {
        matches!(self.work, Work::Request { caller, .. } if caller == member)
    }

    /// A message that was taken for the board, and may no longer be it.
    pub fn pressed_board(&self) -> Option<MessageId> {
        match self.work {
            Work::Discard(message) => Some(message),
            _ => self.responder_via(Via::Update)?.pressed_in_public(),
        }
    }
}
