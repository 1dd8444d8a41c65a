//! What a member can ask for, and what they do ask for, free of any chat service's types.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serde::Serialize;
use tokio::time::Instant;

use super::Choice;
use crate::model::{ChannelId, ClubId, Language, Member, MessageId, RequestId, Route};
use crate::secret::Secret;

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// The time that a request and its retries can take.
const TOKEN_MARGIN: Duration = Duration::from_secs(30);

const MAX_FOLLOW_UPS_IN_CONVERSATION: u32 = 5;

pub struct Request {
    pub token: Token,
    pub caller: Member,
    pub language: Language,
    pub authority: Authority,
    pub place: Place,
    pub input: Input,
    pub arrival: Arrival,
}

/// Whether a request has come in time to be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Prompt,
    /// It has been slow to come, or answers are failing. Only an answer can tell.
    Doubtful,
    /// Likewise, as it was made while the bot was not connected.
    Replayed,
}

/// What it takes to answer a request, and for a while to change the answer.
#[derive(Clone, Debug)]
pub struct Token {
    pub id: RequestId,
    pub secret: Arc<Secret>,
    expires: Instant,
    pub is_of_conversation: bool,
    follow_ups: Arc<AtomicU32>,
}

impl Token {
    pub fn new(id: RequestId, secret: Secret) -> Self {
        Self {
            id,
            secret: Arc::new(secret),
            expires: Instant::now() + TOKEN_LIFE,
            is_of_conversation: false,
            follow_ups: Arc::default(),
        }
    }

    pub fn in_club(self, club: ClubId) -> Self {
        Self {
            is_of_conversation: club.is_conversation(),
            ..self
        }
    }

    /// Counts a follow-up, and says whether it is allowed.
    pub(super) fn take_follow_up(&self) -> bool {
        !self.is_of_conversation
            || self.follow_ups.fetch_add(1, Ordering::Relaxed) < MAX_FOLLOW_UPS_IN_CONVERSATION
    }

    pub fn has_expired(&self) -> bool {
        self.expires <= Instant::now()
    }

    /// In which a request can be begun, and still arrive.
    pub fn time_left(&self) -> Duration {
        self.expires.duration_since(Instant::now() + TOKEN_MARGIN)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Public,
    /// Only the caller sees it. Discord calls this ephemeral.
    Private,
}

/// The message whose button or menu was used.
#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub message: MessageId,
    pub visibility: Visibility,
}

/// What the caller may do. Whoever manages the server may do it all.
#[derive(Clone, Copy, Debug)]
pub struct Authority {
    /// Has Manage Server.
    pub is_manager: bool,
    /// Has Manage Messages.
    pub is_moderator: bool,
    /// Has Create Events or Manage Events.
    pub is_organiser: bool,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub club: ClubId,
    pub channel: ChannelId,
    pub kind: ChannelKind,
    /// What the bot may not do here.
    pub lacking: Vec<Permission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    /// The one kind of channel in which the bot opens threads.
    Text,
    Thread {
        parent: Option<ChannelId>,
        is_private: bool,
    },
    Direct,
    /// Any channel of [`ClubId::Conversation`].
    Conversation {
        /// Discord has said that it will show the answers to the caller alone.
        is_forced_private: bool,
    },
    /// Such as a voice channel's chat.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreatePublicThreads,
    SendMessagesInThreads,
}

impl Place {
    pub fn route(&self) -> Route {
        Route::to(self.club, self.channel).barred_if(!self.lacking_to_play().is_empty())
    }

    pub fn parent(&self) -> Option<ChannelId> {
        match self.kind {
            ChannelKind::Thread { parent, .. } => parent,
            _ => None,
        }
    }

    /// What it takes to keep a board here.
    pub fn needed_to_play(&self) -> [Permission; 3] {
        let send = match self.kind {
            ChannelKind::Thread { .. } => Permission::SendMessagesInThreads,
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
        /// With any subcommand after a space.
        name: String,
        options: Options,
    },
    /// The member is still typing an option of this command.
    Autocomplete { name: String, typed: String },
    /// A button was pressed, or `values` were picked from a menu.
    Control {
        id: String,
        pressed: Pressed,
        values: Vec<String>,
    },
    Form {
        id: String,
        text: String,
        /// The message whose button opened it, if one did.
        pressed: Option<Pressed>,
    },
    /// It came in a shape that the bot does not know.
    Unreadable,
}

pub type Options = HashMap<String, Value>;

pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Member(Member),
    /// A user who is not in this server.
    NonMember(Member),
    Bot,
    File(Upload),
    /// Of a kind that no command takes.
    Unusable,
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number<T: TryFrom<i64>>(&self) -> Option<T> {
        match *self {
            Self::Number(number) => number.try_into().ok(),
            _ => None,
        }
    }
}

/// A file that a member has attached, and that has not been downloaded.
#[derive(Clone)]
pub struct Upload {
    pub url: String,
    pub size: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct CommandSpec {
    pub description: String,
    pub scope: Scope,
    pub options: Vec<OptionSpec>,
    /// A command that has any has no options, and is only used through them.
    pub subcommands: Vec<(&'static str, CommandSpec)>,
}

/// Where, and to whom, a command is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Anywhere,
    /// Wherever there are other people.
    WithOthers,
    Servers,
    Managers,
}

#[derive(Clone, Debug, Serialize)]
pub struct OptionSpec {
    pub name: &'static str,
    pub description: String,
    pub kind: OptionKind,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OptionKind {
    /// Text with autocomplete. It alone is required.
    Move,
    Text {
        max_length: u16,
    },
    /// Text with autocomplete.
    SuggestedText {
        max_length: u16,
    },
    /// A number from 1 up, with autocomplete.
    SuggestedNumber,
    Choice(Vec<Choice>),
    /// The labels of the numbers from 0 up.
    Numbered(Vec<String>),
    Number {
        min: u32,
        max: u32,
    },
    Flag,
    Member,
    File,
}
