//! Reads Discord's answer to a request.

use std::time::Duration;

use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{DATE, HeaderMap};
use serde_json::Value;
use serenity::all::DiscordJsonError;
use serenity::http::StatusCode;

use super::failure::Failure;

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
