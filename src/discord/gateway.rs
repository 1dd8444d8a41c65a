//! Connects to the gateway, and watches over the connection.
//!
//! serenity's `Client` falls back to Discord's own gateway when it cannot ask for the address, so
//! the shard manager is built directly.

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use serenity::all::{
    BotGateway, ConnectionStage, GatewayError, GatewayIntents, LightMethod, Route, ShardManager,
    ShardManagerOptions,
};
use serenity::futures::StreamExt;
use serenity::http::StatusCode;
use tokio::sync::Mutex;

use super::Rest;
use super::events::Events;
use super::identifies::Identifies;
use super::payload::Payload;
use super::pulses::{Pulse, Pulses};
use super::sender::{Failure, Repeat};
use crate::app::{App, Clock, ServiceClock};

const WATCH_EVERY: Duration = Duration::from_millis(100);
const TIDY_EVERY: Duration = Duration::from_secs(60);
/// serenity starts a shard at most this often.
const SHARD_START_EVERY: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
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
        let advice = tokio::select! {
            advice = self.prepare(&mut identifies) => advice?,
            () = &mut stop => return Ok(()),
        };
        let (app, rest) = (Arc::clone(&self.app), Arc::clone(&self.rest));
        let events = Arc::new(Events {
            app,
            rest,
            readies: AtomicU32::new(0),
        });
        let (address, shards) = (Arc::new(Mutex::new(advice.url)), advice.shards.max(1));
        let (manager, mut verdicts) = ShardManager::new(ShardManagerOptions {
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
            fatal = self.ration_reconnections(&session, &mut identifies) => Err(fatal),
            Some(Err(error)) = verdicts.next() => Err(match error {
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
        let mut pause = Duration::from_secs(1);
        let advice = loop {
            match self.ask_advice().await? {
                Ok(advice) => break advice,
                Err(error) => tracing::warn!(%error, retry_in = ?pause, "cannot reach Discord"),
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        };
        let limit = &advice.session_start_limit;
        if limit.remaining <= u64::from(advice.shards) {
            let wait = Duration::from_millis(limit.reset_after);
            tracing::warn!(
                ?wait,
                "the day's log-ins are used up; waiting for Discord to reset them"
            );
            tokio::time::sleep(wait).await;
        }
        self.ration(identifies).await;
        tracing::info!(shards = advice.shards, "connecting");
        Ok(advice)
    }

    /// The inner error is one that may pass.
    async fn ask_advice(&self) -> Result<Result<BotGateway, Failure>, Fatal> {
        let (sender, route) = (&self.rest.sender, Route::GatewayBot);
        match sender
            .send(
                LightMethod::Get,
                route,
                Payload::default(),
                Repeat::Harmless,
            )
            .await
        {
            Ok(body) => serde_json::from_slice(&body)
                .map(Ok)
                .map_err(|error| Fatal::Address(format!("the answer is not Discord's ({error})"))),
            Err(Failure::Refused {
                status: StatusCode::UNAUTHORIZED,
                ..
            }) => Err(Fatal::Token),
            Err(
                error @ Failure::Refused {
                    status: StatusCode::NOT_FOUND,
                    ..
                },
            ) => Err(Fatal::Address(error.to_string())),
            Err(error) => Ok(Err(error)),
        }
    }

    async fn ration(&self, identifies: &mut Identifies) {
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
        let mut pulses = Pulses::default();
        loop {
            tokio::time::sleep(WATCH_EVERY).await;
            let connected = session.check_shards(&mut pulses).await;
            session.connected.store(connected, Ordering::Relaxed);
            let in_service = connected && self.app.can_save();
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
    async fn ration_reconnections(&self, session: &Session, identifies: &mut Identifies) -> Fatal {
        let mut readies_counted = session.shards;
        loop {
            tokio::time::sleep(SHARD_START_EVERY).await;
            let readies = session.events.readies.load(Ordering::Relaxed);
            if readies > readies_counted {
                readies_counted = readies;
            } else if session.connected.load(Ordering::Relaxed) {
                continue;
            } else {
                match self.ask_advice().await {
                    Err(Fatal::Token) => return Fatal::Token,
                    // serenity tries for ever when Discord closes with "sharding required".
                    Ok(Ok(advice)) if advice.shards > session.shards => {
                        return Fatal::Shards(advice.shards);
                    }
                    // With no way to Discord, there has been no log-in either.
                    Ok(Err(Failure::Transport(_) | Failure::TimedOut)) => continue,
                    _ => {}
                }
            }
            let _gate = session.address.lock().await;
            self.ration(identifies).await;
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
    async fn check_shards(&self, pulses: &mut Pulses) -> bool {
        let mut connected = 0;
        for (&id, runner) in self.manager.runners.lock().await.iter() {
            match pulses.check(id, runner.latency) {
                Pulse::Alive => connected += u32::from(runner.stage == ConnectionStage::Connected),
                Pulse::Missing => {}
                Pulse::JustLost => {
                    tracing::warn!(shard = id.0, "a shard has gone quiet; starting it afresh");
                    let manager = Arc::clone(&self.manager);
                    tokio::spawn(async move { manager.restart(id).await });
                }
            }
        }
        connected == self.shards
    }
}
