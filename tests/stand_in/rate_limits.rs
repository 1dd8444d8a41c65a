//! Discord's rate limits.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::json;

use super::member::TOKEN_PREFIX;
use super::{Failure, World};

const REQUESTS_A_SECOND: usize = 50;
/// What a 429 that a test has injected asks for.
const INJECTED_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct RateLimits {
    /// The 50 a second. Otherwise the stand-in plays a proxy, which would see to them.
    pub are_enforced: bool,
    pub per_channel: HashMap<u64, ChannelLimit>,
    recent: Vec<Instant>,
    /// The channels and tokens that have been told to wait, and until when.
    waiting: HashMap<String, Instant>,
}

/// A limit on one channel's messages, whether they come by its routes or by a token.
pub struct ChannelLimit {
    requests: usize,
    period: Duration,
    /// Answers say when it is used up. Discord's headers do not tell of every limit.
    is_announced: bool,
    is_on_posts_only: bool,
    used: usize,
    resets: Instant,
}

impl ChannelLimit {
    pub fn new(requests: usize, period: Duration) -> Self {
        Self {
            requests,
            period,
            is_announced: false,
            is_on_posts_only: false,
            used: 0,
            resets: Instant::now(),
        }
    }

    pub fn announced(self) -> Self {
        Self {
            is_announced: true,
            ..self
        }
    }

    pub fn on_posts_only(self) -> Self {
        Self {
            is_on_posts_only: true,
            ..self
        }
    }

    fn covers(&self, request: &str) -> bool {
        !self.is_on_posts_only || request.starts_with("POST /channels")
    }

    fn take(&mut self) -> bool {
        if self.resets <= Instant::now() {
            self.used = 0;
            self.resets = Instant::now() + self.period;
        }
        self.used += 1;
        self.used <= self.requests
    }
}

impl World {
    pub(super) fn check_rate_limits(&mut self, request: &str) -> Option<Failure> {
        let is_allowed = self.rate_limits.take_global(request) && self.take_in_channel(request);
        (!is_allowed).then_some(Failure::Refusal(429, 0))
    }

    fn take_in_channel(&mut self, request: &str) -> bool {
        let Some((resource, channel)) = self.resource_of(request) else {
            return true;
        };
        let limits = &mut self.rate_limits;
        let Some(limit) = limits.per_channel.get_mut(&channel) else {
            return true;
        };
        if limits
            .waiting
            .get(resource)
            .is_some_and(|until| *until > Instant::now())
        {
            self.violations
                .push(format!("{request} ignores Retry-After"));
        }
        if !limit.covers(request) {
            return true;
        }
        let is_allowed = limit.take();
        if !is_allowed {
            limits.waiting.insert(resource.to_owned(), limit.resets);
        }
        is_allowed
    }

    /// The channel or token that a request for a message names, and the channel that it is in.
    fn resource_of<'a>(&self, request: &'a str) -> Option<(&'a str, u64)> {
        match request.split('/').collect::<Vec<_>>()[1..] {
            ["channels", channel, "messages", ..] => Some((channel, channel.parse().ok()?)),
            ["webhooks" | "interactions", _, token, ..] => {
                let id = token.strip_prefix(TOKEN_PREFIX)?.parse().ok()?;
                Some((token, self.interactions.get(&id)?.channel))
            }
            _ => None,
        }
    }

    pub(super) fn rate_limit_headers(
        &self,
        request: &str,
    ) -> AppendHeaders<Vec<(&'static str, String)>> {
        let limit = self
            .resource_of(request)
            .and_then(|(_, channel)| self.rate_limits.per_channel.get(&channel));
        let headers = limit
            .filter(|it| it.is_announced && it.covers(request))
            .map(|it| {
                vec![
                    ("x-ratelimit-limit", it.requests.to_string()),
                    (
                        "x-ratelimit-remaining",
                        it.requests.saturating_sub(it.used).to_string(),
                    ),
                    (
                        "x-ratelimit-reset-after",
                        seconds(it.resets - Instant::now()).to_string(),
                    ),
                ]
            });
        AppendHeaders(headers.unwrap_or_default())
    }

    pub(super) fn too_many_requests(&self, request: &str, code: u32) -> Response {
        let until = self
            .resource_of(request)
            .and_then(|(resource, _)| self.rate_limits.waiting.get(resource));
        let wait = seconds(until.map_or(INJECTED_WAIT, |until| *until - Instant::now()));
        let mut body = json!({ "message": "You are being rate limited.", "retry_after": wait, "global": false });
        if code != 0 {
            body["code"] = code.into();
        }
        let headers = [("retry-after", wait.ceil().to_string())];
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }
}

impl RateLimits {
    fn take_global(&mut self, request: &str) -> bool {
        if !self.are_enforced || !request.contains(" /channels/") {
            return true;
        }
        self.recent
            .retain(|made| made.elapsed() < Duration::from_secs(1));
        self.recent.push(Instant::now());
        self.recent.len() <= REQUESTS_A_SECOND
    }
}

/// Rounded up to a millisecond.
fn seconds(wait: Duration) -> f64 {
    (wait.as_secs_f64() * 1000.0).ceil() / 1000.0
}
