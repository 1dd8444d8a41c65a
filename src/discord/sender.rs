//! Sends one request through serenity, with a time limit and a few retries.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use backon::Retryable;
use serenity::all::{Http, HttpBuilder, HttpError, LightMethod, Multipart, MultipartUpload, Route};
use serenity::http::{Request, StatusCode};

use super::budget::{RequestBudget, RouteKind};
use super::payload::Payload;
use crate::chat::ChatError;
use crate::secret::Secret;

/// An answer is of no use after three seconds, so its tries come quickly.
const ANSWER_TIME: Duration = Duration::from_millis(2500);
const ANSWER_PAUSES: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(500)];
const REQUEST_TIME: Duration = Duration::from_secs(6);
const REQUEST_PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(2)];

mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_WEBHOOK: isize = 10015;
    pub const UNKNOWN_INTERACTION: isize = 10062;
    pub const TOO_MANY_OLD_EDITS: isize = 30046;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const INVALID_WEBHOOK_TOKEN: isize = 50027;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const THREAD_LOCKED: isize = 160005;
    pub const MESSAGE_BLOCKED: isize = 200000;
    pub const TITLE_BLOCKED: isize = 200001;
}

/// Whether a second try is harmless if the first got through unseen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Idempotent {
    Yes,
    No,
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
    #[error("held back, as Discord has refused too many requests")]
    HeldBack,
}

impl Failure {
    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            _ => None,
        }
    }

    fn has_code(&self, wanted: isize) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    fn may_have_taken_effect(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Transport(_))
            || self.status().is_some_and(|status| status.is_server_error())
    }
}

pub(super) struct Sender {
    /// With serenity's rate limiter, unless a proxy does that job.
    pub channels: Arc<Http>,
    /// Never with it. It would make all interactions share one bucket, where Discord has one each,
    /// and would wait out the 429 that refuses an old message's edit, where a new post is due.
    unlimited: Http,
    budget: RequestBudget,
}

impl Sender {
    pub fn new(token: &Secret, api_url: Option<&str>, client: &reqwest::Client) -> Self {
        let builder = || {
            let builder = HttpBuilder::new(token.expose()).client(client.clone());
            match api_url {
                // serenity ignores the proxy while its limiter is on.
                Some(url) => builder.proxy(url).ratelimiter_disabled(true),
                None => builder,
            }
        };
        Self {
            channels: Arc::new(builder().build()),
            unlimited: builder().ratelimiter_disabled(true).build(),
            budget: RequestBudget::new(),
        }
    }

    /// Gives the body of the answer, which may be empty.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        payload: Payload,
        idempotent: Idempotent,
    ) -> Result<Vec<u8>, Failure> {
        let (kind, time, pauses) = match route {
            Route::InteractionResponse { .. } => {
                (RouteKind::Interaction, ANSWER_TIME, ANSWER_PAUSES)
            }
            Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. } => {
                (RouteKind::Interaction, REQUEST_TIME, REQUEST_PAUSES)
            }
            _ => (RouteKind::Channel, REQUEST_TIME, REQUEST_PAUSES),
        };
        let http = match (kind, method) {
            (RouteKind::Interaction, _) | (_, LightMethod::Patch) => &self.unlimited,
            (RouteKind::Channel, _) => &self.channels,
        };
        // With the limiter on, a try that timed out may have been waiting out a 429.
        let mut may_time_out = http.ratelimiter.is_none();
        let is_worth_retrying = |failure: &Failure| match failure {
            _ if failure.has_code(code::TOO_MANY_OLD_EDITS) => false,
            _ if failure.status() == Some(StatusCode::TOO_MANY_REQUESTS) => true,
            _ if idempotent == Idempotent::No => false,
            Failure::TimedOut => std::mem::take(&mut may_time_out),
            _ => failure.may_have_taken_effect(),
        };
        let request = build(method, route, payload);
        let sending = || self.try_once(http, kind, request.clone(), time);
        match sending
            .retry(pauses.into_iter())
            .when(is_worth_retrying)
            .await
        {
            // An earlier try got through after all.
            Err(failure) if failure.has_code(code::ALREADY_ANSWERED) => Ok(Vec::new()),
            outcome => outcome,
        }
    }

    async fn try_once(
        &self,
        http: &Http,
        kind: RouteKind,
        request: Request<'_>,
        time: Duration,
    ) -> Result<Vec<u8>, Failure> {
        if !self.budget.allows(kind) {
            return Err(Failure::HeldBack);
        }
        let exchange = async { Ok(http.request(request).await?.bytes().await?.into()) };
        let timed = async { tokio::time::timeout(time, exchange).await };
        let outcome: Result<serenity::Result<Vec<u8>>, _> = match (kind, &self.channels.ratelimiter)
        {
            (RouteKind::Channel, Some(_)) => self.budget.within_limit(timed).await,
            _ => timed.await,
        };
        let failure = match outcome {
            Ok(Ok(body)) => return Ok(body),
            Ok(Err(error)) => Failure::from(error),
            Err(_) => Failure::TimedOut,
        };
        let is_bad = match &failure {
            Failure::Refused { status, .. } => [401, 403, 429].contains(&status.as_u16()),
            // The limiter retries a 429 without a word, until time is up.
            Failure::TimedOut => http.ratelimiter.is_some(),
            Failure::Transport(_) | Failure::HeldBack => false,
        };
        if is_bad {
            self.budget.note_bad_answer();
        }
        Err(failure)
    }

    /// serenity's limiter would keep a bucket for every channel for ever.
    pub async fn forget_idle_buckets(&self) {
        let Some(limiter) = &self.channels.ratelimiter else {
            return;
        };
        limiter.routes().write().await.retain(|_, bucket| {
            let has_reset = |reset| reset <= SystemTime::now();
            Arc::strong_count(bucket) > 1
                || bucket
                    .try_lock()
                    .is_ok_and(|limit| !limit.reset().is_none_or(has_reset))
        });
    }
}

fn build(method: LightMethod, route: Route<'_>, payload: Payload) -> Request<'_> {
    let parameters = payload
        .wants_message_id
        .then(|| vec![("with_response", "true".to_owned())]);
    let request = Request::new(route, method).params(parameters);
    let json = payload.json.map(|json| json.to_string());
    match payload.file {
        None => request.body(json.map(String::into_bytes)),
        Some(file) => request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![file]),
            fields: Vec::new(),
            payload_json: json,
        })),
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(refusal)) => Self::Refused {
                status: refusal.status_code,
                code: refusal.error.code,
                message: match refusal.error.errors.first() {
                    Some(first) => format!(
                        "{} ({}: {})",
                        refusal.error.message, first.path, first.message
                    ),
                    None if refusal.error.code < 0 => "no reason given".to_owned(),
                    None => refusal.error.message,
                },
            },
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Self::Transport(other.to_string()),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Transport(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

impl From<Failure> for ChatError {
    fn from(failure: Failure) -> Self {
        if failure.may_have_taken_effect() {
            return Self::Unconfirmed(failure.to_string());
        }
        let Failure::Refused { status, code, .. } = failure else {
            return Self::Other(failure.to_string());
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
            code::THREAD_LOCKED => Self::Forbidden,
            _ if status == StatusCode::TOO_MANY_REQUESTS => Self::RateLimited,
            _ if status == StatusCode::FORBIDDEN => Self::Forbidden,
            _ => Self::Other(failure.to_string()),
        }
    }
}
