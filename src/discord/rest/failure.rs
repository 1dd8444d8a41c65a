//! Reads Discord's answer to a request: whether it failed, and what that means to the rest of the bot.

use std::time::Duration;

use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{DATE, HeaderMap};
use serde_json::Value;
use serenity::all::DiscordJsonError;
use serenity::http::StatusCode;

use crate::chat::{ChatError, Restriction};

pub mod code {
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
pub enum Failure {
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

/// For a 429 that names no wait.
const DEFAULT_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Answer {
    status: StatusCode,
    headers: HeaderMap,
    body: Vec<u8>,
}

pub(super) struct RetryAfter {
    pub wait: Duration,
    pub is_global: bool,
    /// It is from the firewall in front of Discord, and every request will get the same.
    pub is_host_blocked: bool,
}

impl Answer {
    pub async fn read(mut response: reqwest::Response) -> reqwest::Result<Self> {
        Ok(Self {
            status: response.status(),
            headers: std::mem::take(response.headers_mut()),
            body: response.bytes().await?.into(),
        })
    }

    /// Set for a 429. The body has fractions of a second, but a proxy's may have nothing.
    pub fn retry_after(&self) -> Option<RetryAfter> {
        (self.status == StatusCode::TOO_MANY_REQUESTS).then(|| {
            let body: Value = serde_json::from_slice(&self.body).unwrap_or_default();
            let seconds = body["retry_after"].as_f64().or(self.number("retry-after"));
            RetryAfter {
                wait: seconds.and_then(duration).unwrap_or(DEFAULT_WAIT),
                is_global: body["global"] == true
                    || self.headers.contains_key("x-ratelimit-global"),
                is_host_blocked: self.is_from_firewall(&body),
            }
        })
    }

    /// How long until the route's limit resets, if this request used it up.
    pub fn exhausted_for(&self) -> Option<Duration> {
        self.number("x-ratelimit-remaining")
            .filter(|left| *left < 1.0)?;
        duration(self.number("x-ratelimit-reset-after")?)
    }

    /// Discord's own time, to the second.
    pub fn date(&self) -> Option<jiff::Timestamp> {
        let date = self.headers.get(DATE)?;
        DateTimeParser::new().parse_timestamp(date).ok()
    }

    pub fn into_body(self) -> Result<Vec<u8>, Failure> {
        if self.status.is_success() {
            return Ok(self.body);
        }
        let (code, message) = match serde_json::from_slice::<DiscordJsonError>(&self.body) {
            Ok(error) => match error.errors.first() {
                Some(first) => (
                    error.code,
                    format!("{} ({}: {})", error.message, first.path, first.message),
                ),
                None => (error.code, error.message),
            },
            Err(_) => (0, "no reason given".to_owned()),
        };
        Err(Failure::Refused {
            status: self.status,
            code,
            message,
        })
    }

    /// It sends a web page, or JSON with a code of 0, and names no rate limit.
    fn is_from_firewall(&self, body: &Value) -> bool {
        let is_page = body.is_null() && !self.body.is_empty();
        let mut names = self.headers.keys();
        (is_page || body["code"] == 0)
            && !names.any(|name| name.as_str().starts_with("x-ratelimit"))
    }

    fn number(&self, header: &str) -> Option<f64> {
        self.headers.get(header)?.to_str().ok()?.parse().ok()
    }
}

fn duration(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
