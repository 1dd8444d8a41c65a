//! Connects to the gateway, and watches over the connection.
//!
//! serenity's `Client` falls back to Discord's own gateway when it cannot ask for the address, so
//! the shard manager is built directly.

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{
    BotGateway, ConnectionStage, GatewayError, GatewayIntents, LightMethod, Route, ShardManager,
    ShardManagerOptions,
};
use serenity::futures::StreamExt;
use serenity::http::StatusCode;
use tokio::sync::Mutex;

use super::Rest;
use super::events::Events;
use super::heartbeats::{Heartbeats, Liveness};
use super::identifies::Identifies;
use super::payload::Payload;
use super::sender::{Failure, Idempotent};
use crate::app::App;
use crate::service::{Clock, ServiceClock};

const WATCH_EVERY: Duration = Duration::from_millis(100);
const TIDY_EVERY: Duration = Duration::from_secs(60);
/// serenity starts a shard at most this often.
const SHARD_START_EVERY: Duration = Duration::from_secs(5);
/// From a second up to a minute.
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new().without_max_times();
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token. In the developer portal, open your application's Bot page, \
         press Reset Token, and set DISCORD_TOKEN to the new one"
    )]
    Token,
    #[error("asking for the gateway's address failed: {0}. If you set QUORIDOR_API_URL, check it")]
    Address(String),
    #[error("Discord closed the gateway for good: {0}")]
    Closed(GatewayError),
    #[error("Discord now advises {0} shards; start the bot again to use them")]
    Shards(u32),
}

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
    pub clock: Arc<ServiceClock>,
    /// The file that counts log-ins across restarts.
    pub identifies: PathBuf,
}

struct Session {
    manager: Arc<ShardManager>,
    events: Arc<Events>,
    /// serenity locks this before each connection, so holding it keeps them all waiting.
    address: Arc<Mutex<String>>,
    shards: u32,
    connected: AtomicBool,
}

impl Gateway {
    /// Serves until `stop` resolves, or Discord will have no more of the bot.
    pub async fn run(&self, stop: impl Future<Output = ()>) -> Result<(), Fatal> {
        let mut stop = std::pin::pin!(stop);
        let mut identifies = Identifies::load(self.identifies.clone());
        let gateway = tokio::select! {
            gateway = self.prepare(&mut identifies) => gateway?,
            () = &mut stop => return Ok(()),
        };
        let (app, rest) = (Arc::clone(&self.app), Arc::clone(&self.rest));
        let events = Arc::new(Events {
            app,
            rest,
            readies: AtomicU32::new(0),
        });
        let (address, shards) = (Arc::new(Mutex::new(gateway.url)), gateway.shards.max(1));
        let (manager, mut exits) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![Arc::<Events>::clone(&events)],
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: shards,
            shard_total: shards,
            ws_url: Arc::clone(&address),
            http: Arc::clone(&self.rest.sender.channels),
            // It tells of servers and channels that go. Interactions need no intent.
            intents: GatewayIntents::GUILDS,
            presence: None,
        });
        // It only queues the shards, which cannot fail.
        let _ = manager.initialize();
        let session = Session {
            manager,
            events,
            address,
            shards,
            connected: AtomicBool::new(false),
        };

        let outcome = tokio::select! {
            () = stop => Ok(()),
            never = self.keep_time(&session) => match never {},
            never = self.tidy() => match never {},
            fatal = self.throttle_reconnections(&session, &mut identifies) => Err(fatal),
            Some(Err(error)) = exits.next() => Err(match error {
                GatewayError::InvalidAuthentication => Fatal::Token,
                other => Fatal::Closed(other),
            }),
        };
        self.clock.set_running(false);
        let _ = tokio::time::timeout(CLOSING_TIME, session.manager.shutdown_all()).await;
        outcome
    }

    /// Learns where to connect, and waits until a log-in is allowed.
    async fn prepare(&self, identifies: &mut Identifies) -> Result<BotGateway, Fatal> {
        let gateway = (|| self.ask_for_gateway())
            .retry(BACKOFF)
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
        self.throttle(identifies).await;
        tracing::info!(shards = gateway.shards, "connecting");
        Ok(gateway)
    }

    async fn ask_for_gateway(&self) -> Result<BotGateway, Unreachable> {
        let (method, route) = (LightMethod::Get, Route::GatewayBot);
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

    async fn throttle(&self, identifies: &mut Identifies) {
        let wait = identifies.wait(self.clock.now().wall);
        if !wait.is_zero() {
            tracing::warn!(
                ?wait,
                "there have been many log-ins lately; waiting before the next"
            );
            tokio::time::sleep(wait).await;
        }
        if let Err(error) = identifies.spend(self.clock.now().wall) {
            tracing::warn!(%error, "could not count a log-in on disk");
        }
    }

    /// Runs the games' clock while members can move: every shard is connected and the store works.
    async fn keep_time(&self, session: &Session) -> Infallible {
        let mut heartbeats = Heartbeats::default();
        loop {
            tokio::time::sleep(WATCH_EVERY).await;
            let connected = session.check_shards(&mut heartbeats).await;
            session.connected.store(connected, Ordering::Relaxed);
            let in_service = connected && self.app.service().store.is_healthy();
            if in_service == self.clock.is_running() {
                continue;
            }
            self.clock.set_running(in_service);
            if in_service {
                tracing::info!("in service; the games' clocks are running");
                self.app.resumed();
            } else {
                tracing::warn!(connected, "out of service; the games' clocks are stopped");
            }
        }
    }

    /// serenity does not report a log-in that fails, so each chance of one is counted.
    async fn throttle_reconnections(
        &self,
        session: &Session,
        identifies: &mut Identifies,
    ) -> Fatal {
        let mut readies_counted = session.shards;
        loop {
            tokio::time::sleep(SHARD_START_EVERY).await;
            let readies = session.events.readies.load(Ordering::Relaxed);
            if readies > readies_counted {
                readies_counted = readies;
            } else if session.connected.load(Ordering::Relaxed) {
                continue;
            } else {
                match self.ask_for_gateway().await {
                    Err(Unreachable::ForGood(Fatal::Token)) => return Fatal::Token,
                    // serenity tries for ever when Discord closes with "sharding required".
                    Ok(gateway) if gateway.shards > session.shards => {
                        return Fatal::Shards(gateway.shards);
                    }
                    // With no way to Discord, there has been no log-in either.
                    Err(Unreachable::ForNow(Failure::Transport(_) | Failure::TimedOut)) => continue,
                    _ => {}
                }
            }
            let _gate = session.address.lock().await;
            self.throttle(identifies).await;
        }
    }

    async fn tidy(&self) -> Infallible {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            self.rest.sender.forget_idle_buckets().await;
        }
    }
}

impl Session {
    /// Whether every shard is connected. One that has gone quiet is started afresh.
    async fn check_shards(&self, heartbeats: &mut Heartbeats) -> bool {
        let mut connected = 0;
        for (&id, runner) in self.manager.runners.lock().await.iter() {
            match heartbeats.check(id, runner.latency) {
                Liveness::Alive => {
                    connected += u32::from(runner.stage == ConnectionStage::Connected)
                }
                Liveness::Missing => {}
                Liveness::JustLost => {
                    tracing::warn!(shard = id.0, "a shard has gone quiet; starting it afresh");
                    let manager = Arc::clone(&self.manager);
                    tokio::spawn(async move { manager.restart(id).await });
                }
            }
        }
        connected == self.shards
    }
}
