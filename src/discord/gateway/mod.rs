//! Starts the shards, and keeps them until the bot stops.
//!
//! serenity's `Client` falls back to Discord's own gateway when it cannot ask for the address, so
//! it is not used.

mod dispatch;
mod events;
mod identifies;
mod session;
mod shard;
mod shard_trace;

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::time::Duration;

use backon::Retryable;
use serenity::all::{BotGateway, LightMethod, Route, ShardId};
use serenity::http::StatusCode;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::Rest;
use super::fatal::Fatal;
use super::rest::failure::Failure;
use super::rest::payload::Payload;
use super::rest::sender::Idempotent;
use crate::app::App;
use crate::pace::Backoff;
use events::Events;
use identifies::IdentifyQueue;
use shard::{Shards, Supervisor, idle_manager};

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// From a second up to a minute.
const BACKOFF: Backoff = Backoff::doubling(Duration::from_secs(1), Duration::from_secs(60));
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
enum Unreachable {
    #[error(transparent)]
    ForNow(Failure),
    #[error(transparent)]
    ForGood(#[from] Fatal),
}

pub struct Gateway {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    /// The file that counts log-ins across restarts.
    pub identifies: PathBuf,
}

impl Gateway {
    /// Serves until `stop` resolves, or Discord will have no more of the bot.
    pub async fn run(&self, stop: impl Future<Output = ()>) -> Result<(), Fatal> {
        tokio::select! {
            outcome = self.run_shards(stop) => outcome,
            never = self.rest.sender.watch_for_outages() => match never {},
            never = self.tidy() => match never {},
        }
    }

    async fn run_shards(&self, stop: impl Future<Output = ()>) -> Result<(), Fatal> {
        let mut stop = std::pin::pin!(stop);
        let gateway = tokio::select! {
            gateway = self.prepare() => gateway?,
            () = &mut stop => return Ok(()),
        };
        let app = Arc::clone(&self.app);
        let rest = Arc::clone(&self.rest);
        let events = Arc::new(Events {
            app,
            rest,
            readies: AtomicU32::new(0),
        });
        let shards = Arc::new(Shards {
            manager: idle_manager(&events),
            events,
            url: gateway.url,
            total: gateway.shards.max(1),
            identifies: IdentifyQueue::load(self.identifies.clone()),
            stop: CancellationToken::new(),
        });
        let mut running = JoinSet::new();
        for (id, line) in (0..).map(ShardId).zip(self.rest.shards.reset(shards.total)) {
            running.spawn(Supervisor::new(Arc::clone(&shards), id, line).run());
        }

        let outcome = tokio::select! {
            () = stop => Ok(()),
            Some(ended) = running.join_next() => {
                ended.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
            }
        };
        shards.stop.cancel();
        let _ = tokio::time::timeout(CLOSING_TIME, running.join_all()).await;
        outcome
    }

    /// Learns where to connect, and waits until a log-in is allowed.
    async fn prepare(&self) -> Result<BotGateway, Fatal> {
        let gateway = (|| self.ask_for_gateway())
            .retry(BACKOFF.waits())
            .when(|error| matches!(error, Unreachable::ForNow(_)))
            .notify(|error, retry_in| tracing::warn!(%error, ?retry_in, "cannot reach Discord"))
            .await
            .map_err(|error| match error {
                Unreachable::ForGood(fatal) => fatal,
                Unreachable::ForNow(failure) => Fatal::Address(failure.to_string()),
            })?;
        let limit = &gateway.session_start_limit;
        if limit.remaining <= u64::from(gateway.shards) {
            let wait = Duration::from_millis(limit.reset_after);
            tracing::warn!(
                ?wait,
                "the day's log-ins are used up; waiting for Discord to reset them"
            );
            tokio::time::sleep(wait).await;
        }
        tracing::info!(shards = gateway.shards, "connecting");
        Ok(gateway)
    }

    async fn ask_for_gateway(&self) -> Result<BotGateway, Unreachable> {
        let method = LightMethod::Get;
        let route = Route::GatewayBot;
        let asking = self
            .rest
            .sender
            .send(method, route, Payload::default(), Idempotent::Yes);
        let body = asking.await.map_err(|failure| match failure.status() {
            Some(StatusCode::UNAUTHORIZED) => Fatal::Token.into(),
            Some(StatusCode::NOT_FOUND) => Fatal::Address(failure.to_string()).into(),
            _ => Unreachable::ForNow(failure),
        })?;
        serde_json::from_slice(&body).map_err(|error| {
            Fatal::Address(format!("the answer is not Discord's ({error})")).into()
        })
    }

    async fn tidy(&self) -> Infallible {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            self.rest.sender.prune();
        }
    }
}
