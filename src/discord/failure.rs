//! Why a request failed, and what that means to the rest of the bot.

use std::time::Duration;

use serenity::http::StatusCode;

use crate::chat::{ChatError, Restriction};

pub(super) mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MEMBER: isize = 10007;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_WEBHOOK: isize = 10015;
    pub const UNKNOWN_INTERACTION: isize = 10062;
    pub const WRITE_LIMIT: isize = 20028;
    pub const TOO_MANY_OLD_EDITS: isize = 30046;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const INVALID_WEBHOOK_TOKEN: isize = 50027;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const ENTRY_POINT_LEFT_OUT: isize = 50240;
    pub const NO_SERVER_IN_COMMON: isize = 50278;
    pub const THREAD_LOCKED: isize = 160005;
    pub const MESSAGE_BLOCKED: isize = 200000;
    pub const TITLE_BLOCKED: isize = 200001;
    pub const UPLOADS_LIMITED: isize = 400001;
}

/// Why a try failed. It holds no URL, as an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("Discord answered {status} ({code}): {message}")]
    Refused {
        status: StatusCode,
        code: isize,
        message: String,
    },
    #[error("no answer came in time")]
    TimedOut,
    #[error("{0}")]
    Transport(String),
    /// With how long it asks the bot to wait.
    #[error("Discord has blocked this host")]
    HostBlocked(Duration),
    #[error("held back, to stay within Discord's rate limits")]
    HeldBack,
    #[error("held back, as Discord takes no more edits of that message for now")]
    EditsHeldBack,
    #[error("held back, as Discord is refusing the bot as a whole")]
    Suspended,
}

impl Failure {
    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            _ => None,
        }
    }

    pub fn has_code(&self, wanted: isize) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// The request was not sent, or was told to wait.
    pub fn is_held_back(&self) -> bool {
        matches!(self, Self::HeldBack | Self::EditsHeldBack | Self::Suspended)
    }

    /// The request may have taken effect all the same.
    pub fn is_unanswered(&self) -> bool {
        matches!(
            self,
            Self::TimedOut | Self::Transport(_) | Self::HostBlocked(_)
        ) || self.status().is_some_and(|status| status.is_server_error())
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Transport(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl From<Failure> for ChatError {
    fn from(failure: Failure) -> Self {
        if failure.is_unanswered() {
            return Self::Unconfirmed(failure.to_string());
        }
        let (status, code) = match failure {
            Failure::Refused { status, code, .. } => (status, code),
            Failure::Suspended => return Self::Suspended,
            Failure::EditsHeldBack => return Self::Uneditable,
            _ => return Self::RateLimited,
        };
        match code {
            code::UNKNOWN_CHANNEL => Self::ChannelGone,
            code::UNKNOWN_MESSAGE | code::TOO_MANY_OLD_EDITS | code::THREAD_ARCHIVED => {
                Self::Uneditable
            }
            code::UNKNOWN_WEBHOOK | code::UNKNOWN_INTERACTION | code::INVALID_WEBHOOK_TOKEN => {
                Self::Expired
            }
            code::MESSAGE_BLOCKED | code::TITLE_BLOCKED => Self::Blocked,
            code::THREAD_LOCKED => Self::Locked,
            code::UNKNOWN_MEMBER => Self::NotAMember,
            code::UPLOADS_LIMITED => Self::Restricted(Restriction::Uploads),
            code::NO_SERVER_IN_COMMON => Self::Restricted(Restriction::NoServerInCommon),
            _ if status == StatusCode::TOO_MANY_REQUESTS => Self::RateLimited,
            _ if status == StatusCode::FORBIDDEN => Self::Forbidden,
            _ => Self::Other(failure.to_string()),
        }
    }
}
