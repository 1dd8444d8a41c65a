//! Sends one request within Discord's rate limits, with a time limit and a few retries.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use backon::Retryable;
use serenity::all::{Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Route};
use serenity::http::{Request, StatusCode};
use tokio::time::timeout;

use super::budget::RequestBudget;
use super::failure::{Answer, RetryAfter, code};
use super::limiter::{Bucket, Buckets, Limit, Limiter, RouteKind};
use super::outage::{LostResponse, OutageDetector};
use super::server_time::ServerTime;
use super::{Failure, Payload};
use crate::chat::{ChatFault, Response};
use crate::pace::Backoff;
use crate::secret::Secret;

/// An answer is of no use after three seconds, so its tries come quickly.
const ANSWER_TIME: Duration = Duration::from_millis(2500);
const ANSWER_BACKOFF: Backoff = Backoff {
    first: Duration::from_millis(100),
    growth: 4.0,
    longest: Duration::from_millis(500),
};
const REQUEST_TIME: Duration = Duration::from_secs(6);
const REQUEST_BACKOFF: Backoff = Backoff {
    first: Duration::from_millis(500),
    longest: Duration::from_secs(2),
    ..ANSWER_BACKOFF
};
const RETRIES: usize = 2;
const PROBE_TIME: Duration = Duration::from_secs(3);

/// Whether a second try is harmless if the first got through unseen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Idempotent {
    Yes,
    No,
}

pub struct Sender {
    /// It holds the token, the proxy and the application's id, but sends nothing: its errors drop
    /// `Retry-After`.
    pub http: Arc<Http>,
    pub buckets: Buckets,
    pub time: ServerTime,
    outage: OutageDetector,
    client: reqwest::Client,
    limiter: Limiter,
    budget: RequestBudget,
}

impl Sender {
    pub fn new(token: &Secret, api_url: Option<&str>, client: &reqwest::Client) -> Self {
        let mut http = HttpBuilder::new(token.expose())
            .client(client.clone())
            .ratelimiter_disabled(true);
        if let Some(url) = api_url {
            http = http.proxy(url);
        }
        Self {
            http: Arc::new(http.build()),
            buckets: Buckets::new(),
            time: ServerTime::default(),
            outage: OutageDetector::default(),
            client: client.clone(),
            limiter: Limiter::default(),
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
        let (time, backoff) = match route {
            Route::InteractionResponse { .. } => (ANSWER_TIME, ANSWER_BACKOFF),
            _ => (REQUEST_TIME, REQUEST_BACKOFF),
        };
        let mut may_time_out = true;
        let mut was_throttled = false;
        let is_worth_retrying = |failure: &Failure| match failure {
            _ if failure.has_code(code::TOO_MANY_OLD_EDITS) => false,
            _ if failure.status() == Some(StatusCode::TOO_MANY_REQUESTS) => {
                was_throttled = true;
                true
            }
            _ if idempotent == Idempotent::No => false,
            Failure::TimedOut => std::mem::take(&mut may_time_out),
            Failure::HostBlocked(_) => false,
            _ => failure.is_unanswered(),
        };
        let request = build(method, route, payload);
        let sending = || self.try_once(self.buckets.of(method, route), request.clone(), time);
        let retrying = sending.retry(backoff.waits().take(RETRIES));
        let outcome = retrying.when(is_worth_retrying).await;
        if let Route::InteractionResponse {
            interaction_id,
            token,
        } = route
        {
            self.outage.note_response(interaction_id, token, &outcome);
        }
        match outcome {
            // An earlier try got through after all.
            Err(failure) if failure.has_code(code::ALREADY_ANSWERED) => Ok(Vec::new()),
            // The wait is what made it late, and a flood can cause one.
            Err(failure) if failure.has_code(code::UNKNOWN_INTERACTION) && was_throttled => {
                Err(Failure::HeldBack)
            }
            outcome => outcome,
        }
    }

    /// Succeeds once Discord has answered some request that was sent after `began`.
    pub async fn prove_answered_since(&self, began: Instant) -> Result<(), Failure> {
        if self.outage.has_answered_since(began) {
            return Ok(());
        }
        let payload = Payload::default();
        let probe = self.send(LightMethod::Get, Route::UserMe, payload, Idempotent::Yes);
        match probe.await {
            Err(failure) if !self.outage.has_answered_since(began) => Err(failure),
            _ => Ok(()),
        }
    }

    pub async fn watch_for_outages(&self) -> Infallible {
        // It takes no permit, since in an outage they are all held by requests that hang.
        let probe = |route| {
            let bucket = self.buckets.of(LightMethod::Get, route);
            self.exchange(bucket, Request::new(route, LightMethod::Get), PROBE_TIME)
        };
        let respond = |lost: LostResponse| async move {
            let route = Route::InteractionResponse {
                interaction_id: lost.id,
                token: lost.token.expose(),
            };
            let payload = Payload::response(Response::DeferUpdate);
            self.send(LightMethod::Post, route, payload, Idempotent::Yes)
                .await
        };
        tokio::select! {
            never = self.outage.watch_all_routes(probe) => never,
            never = self.outage.watch_responses(respond) => never,
        }
    }

    /// Why members' requests cannot be answered, and since when.
    pub fn fault(&self) -> Option<(ChatFault, Instant)> {
        let is_used_up = self.budget.is_used_up(RouteKind::Interaction);
        self.outage
            .fault()
            .or_else(|| is_used_up.then(|| (ChatFault::AnswersHeldBack, Instant::now())))
    }

    pub fn prune(&self) {
        self.limiter.prune();
        self.budget.prune();
    }

    /// It waits up to `time` for its turn, and as long again for the answer.
    async fn try_once(
        &self,
        bucket: Bucket,
        request: Request<'_>,
        time: Duration,
    ) -> Result<Vec<u8>, Failure> {
        let _turn = self.limiter.turn(bucket, deadline(time)).await?;
        // Each request that is refused may lengthen the block.
        if self.outage.is_host_blocked() {
            return Err(Failure::Suspended);
        }
        let exchange = self.exchange(bucket, request, time);
        // A proxy sees to the global limit, which it may share among several programs.
        if bucket.kind() == RouteKind::Bot && self.http.proxy.is_none() {
            self.budget.within_limit(exchange).await
        } else {
            exchange.await
        }
    }

    async fn exchange(
        &self,
        bucket: Bucket,
        request: Request<'_>,
        time: Duration,
    ) -> Result<Vec<u8>, Failure> {
        // A global limit may have begun during the wait for a permit.
        self.limiter.wait(bucket, deadline(time)).await?;
        if self.budget.is_used_up(bucket.kind()) {
            return Err(Failure::Suspended);
        } else if !self.budget.allows(bucket) {
            return Err(Failure::HeldBack);
        }
        let responds_to = match request.route_ref() {
            Route::InteractionResponse { interaction_id, .. } => Some(*interaction_id),
            _ => None,
        };
        let request = request
            .build(&self.client, self.http.token(), self.http.proxy.as_deref())
            .map_err(|error| Failure::Transport(error.to_string()))?;
        let sent = Instant::now();
        let answer = timeout(time, async { Answer::read(request.send().await?).await }).await;
        let outcome = match answer {
            Ok(Ok(answer)) => self.obey(bucket, answer, time),
            Ok(Err(error)) => Err(error.into()),
            Err(_) => Err(Failure::TimedOut),
        };
        self.outage.note(sent, &outcome);
        if let (Some(interaction_id), Ok(_)) = (responds_to, &outcome) {
            self.time.note_response(interaction_id, sent);
        }
        outcome
    }

    /// Notes what an answer says of the time and the rate limits.
    fn obey(&self, bucket: Bucket, answer: Answer, time: Duration) -> Result<Vec<u8>, Failure> {
        let exhausted_for = answer.exhausted_for();
        let retry_after = answer.retry_after();
        if let Some(date) = answer.date() {
            self.time.note_date(date);
        }
        if let Some(block) = retry_after.as_ref().filter(|limit| limit.is_host_blocked) {
            return Err(Failure::HostBlocked(block.wait));
        }
        let outcome = answer.into_body();
        let failure = outcome.as_ref().err();
        if failure
            .and_then(Failure::status)
            .is_some_and(|status| [401, 403, 429].contains(&status.as_u16()))
        {
            self.budget.note_bad_answer(bucket);
        }
        // It comes as a 429, but concerns only old messages.
        if failure.is_some_and(|failure| failure.has_code(code::TOO_MANY_OLD_EDITS)) {
            return outcome;
        }
        let is_write_limit = failure.is_some_and(|failure| failure.has_code(code::WRITE_LIMIT));
        let edited = bucket.edited.filter(|_| is_write_limit);
        if let Some(wait) = exhausted_for.filter(|_| edited.is_none()) {
            self.limiter
                .block(Limit::Method(bucket.scope, bucket.method), wait);
        }
        if let Some(RetryAfter {
            wait, is_global, ..
        }) = retry_after
        {
            let mut limit = edited.map_or(Limit::Scope(bucket.scope), Limit::Edits);
            self.limiter.block(limit, wait);
            if is_global {
                limit = Limit::Global;
                self.limiter.block(limit, wait);
            }
            if wait > time {
                return Err(limit.failure());
            }
        }
        outcome
    }
}

fn deadline(time: Duration) -> tokio::time::Instant {
    tokio::time::Instant::now() + time
}

fn build(method: LightMethod, route: Route<'_>, payload: Payload) -> Request<'_> {
    let parameters = Some(payload.query).filter(|query| !query.is_empty());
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
