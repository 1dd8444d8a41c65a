//! What a member asks for, free of any chat service's types.

use std::collections::HashMap;

use super::Audience;
use crate::game::{ChannelId, ClubId, Language, Member, MessageId, RequestId};
use crate::secret::Secret;

pub struct Request {
    pub ticket: Ticket,
    pub caller: Member,
    pub language: Language,
    pub authority: Authority,
    pub place: Place,
    pub input: Input,
}

/// What it takes to answer a request.
#[derive(Clone, Debug)]
pub struct Ticket {
    pub id: RequestId,
    pub token: Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Authority {
    Member,
    /// Has Manage Messages.
    Moderator,
    /// Has Manage Server.
    Manager,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub club: ClubId,
    pub channel: ChannelId,
    pub venue: Venue,
    /// What the bot may not do here.
    pub lacking: Vec<Permission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// The one kind of channel in which the bot opens threads.
    Text,
    Thread {
        parent: Option<ChannelId>,
    },
    Direct,
    /// Such as a voice channel's chat.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreatePublicThreads,
    SendMessagesInThreads,
}

impl Permission {
    pub const ALL: [Self; 5] = [
        Self::ViewChannel,
        Self::SendMessages,
        Self::AttachFiles,
        Self::CreatePublicThreads,
        Self::SendMessagesInThreads,
    ];
}

impl Place {
    /// What it takes to keep a board here.
    pub fn needed_to_play(&self) -> [Permission; 3] {
        let send = match self.venue {
            Venue::Thread { .. } => Permission::SendMessagesInThreads,
            _ => Permission::SendMessages,
        };
        [Permission::ViewChannel, send, Permission::AttachFiles]
    }

    pub fn lacking_to_play(&self) -> Vec<Permission> {
        self.lacking_of(&self.needed_to_play())
    }

    pub fn lacking_for_threads(&self) -> Vec<Permission> {
        self.lacking_of(&[
            Permission::CreatePublicThreads,
            Permission::SendMessagesInThreads,
        ])
    }

    fn lacking_of(&self, needed: &[Permission]) -> Vec<Permission> {
        let lacking = self.lacking.iter().copied();
        lacking
            .filter(|permission| needed.contains(permission))
            .collect()
    }
}

pub enum Input {
    Command {
        name: String,
        options: Options,
    },
    /// The member is still typing a move.
    Autocomplete {
        typed: String,
    },
    /// A button was pressed, or `values` were picked from a menu.
    Control {
        id: String,
        message: MessageId,
        /// Who sees that message.
        audience: Audience,
        values: Vec<String>,
    },
    Form {
        id: String,
        text: String,
    },
}

pub type Options = HashMap<String, Value>;

pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Member(Member),
    Bot,
    File(Upload),
    /// Of a kind that no command takes.
    Unusable,
}

/// A file that a member has attached, and that has not been downloaded.
#[derive(Clone)]
pub struct Upload {
    pub url: String,
    pub size: usize,
}
