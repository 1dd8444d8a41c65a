//! Keeps one shard connected.
//!
//! serenity's runner speaks the protocol. Left to itself it dials again with no pause and no time
//! limit, and carries on after some closes that are final, so when it dials is decided here.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use serenity::all::{
    GatewayIntents, Shard, ShardId, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerOptions,
};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::instrument::WithSubscriber;

use super::events::Events;
use super::fatal::Fatal;
use super::identifies::IdentifyQueue;
use super::raw_events;
use super::shard_trace::{ShardTrace, Signal};

/// It tells of servers and channels that go. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(FIRST_PAUSE)
    .with_max_delay(LONGEST_PAUSE)
    .without_max_times();
/// A connection that is lost sooner does not reset the back-off.
const STABLE_AFTER: Duration = Duration::from_secs(30);
/// After this many in a row, a new session has the better chance.
const MAX_RESUMES: u32 = 4;
const CONNECT_TIME: Duration = Duration::from_secs(10);
/// For Ready or Resumed to come.
const HANDSHAKE_TIME: Duration = Duration::from_secs(30);

/// What all shards share.
pub(super) struct Shards {
    pub events: Arc<Events>,
    pub url: String,
    pub total: u32,
    pub identifies: IdentifyQueue,
    pub manager: Arc<ShardManager>,
    pub stop: CancellationToken,
}

/// A runner must have a manager. This one has no address, so it can start no shard of its own.
pub(super) fn idle_manager(events: &Events) -> Arc<ShardManager> {
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http: Arc::clone(&events.rest.sender.http),
        intents: INTENTS,
        presence: None,
    });
    manager
}

pub(super) struct Supervisor {
    shards: Arc<Shards>,
    id: ShardId,
    pauses: ExponentialBackoff,
    connected_at: Option<Instant>,
}

impl Supervisor {
    pub fn new(shards: Arc<Shards>, id: ShardId) -> Self {
        Self {
            shards,
            id,
            pauses: BACKOFF.build(),
            connected_at: None,
        }
    }

    /// Runs one session after another, until it is told to stop.
    pub async fn run(mut self) -> Result<(), Fatal> {
        let stop = self.shards.stop.clone();
        loop {
            let url = Arc::new(Mutex::new(self.shards.url.clone()));
            match stop.run_until_cancelled(self.connect(&url)).await {
                Some(Ok(runner)) => self.run_session(runner, url).await?,
                Some(Err(error)) => {
                    tracing::warn!(shard = self.id.0, %error, "cannot connect to the gateway");
                }
                None => {}
            }
            if stop.run_until_cancelled(self.back_off()).await.is_none() {
                return Ok(());
            }
        }
    }

    async fn connect(&self, url: &Arc<Mutex<String>>) -> anyhow::Result<ShardRunner> {
        let Shards { events, total, .. } = &*self.shards;
        let http = Arc::clone(&events.rest.sender.http);
        let info = serde_json::from_value(serde_json::json!([self.id.0, total]))?;
        let connecting = async {
            let shard = Shard::new(Arc::clone(url), http.token(), info, INTENTS, None);
            anyhow::Ok(timeout(CONNECT_TIME, shard).await??)
        };
        let mut shard = self.shards.identifies.in_turn(connecting).await?;
        let told = Arc::clone(&http);
        shard.set_application_id_callback(move |id| told.set_application_id(id));
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&self.shards.manager),
            shard,
            http,
        }))
    }

    async fn run_session(
        &mut self,
        mut runner: ShardRunner,
        url: Arc<Mutex<String>>,
    ) -> Result<(), Fatal> {
        let (messenger, stop) = (ShardMessenger::new(&runner), self.shards.stop.clone());
        raw_events::listen(&messenger, Arc::clone(&self.shards.events));
        let (trace, mut signals) = ShardTrace::new(messenger.clone());
        // The runner locks the address before it dials, so holding it keeps the runner waiting.
        let mut gate = Some(url.lock_owned().await);
        let mut running = Box::pin(runner.run().with_subscriber(trace));
        tokio::select! {
            outcome = self.supervise(&mut signals, &mut gate) => outcome,
            // A close may be what ended it.
            _ = &mut running => std::iter::from_fn(|| signals.try_recv().ok())
                .try_for_each(|signal| check_close(&signal)),
            () = stop.cancelled() => {
                if self.connected_at.is_some() {
                    // Without it, the bot would seem online for a while longer.
                    messenger.shutdown_clean();
                    tokio::select! { _ = running => {}, _ = signals.recv() => {} }
                }
                Ok(())
            }
        }
    }

    /// Returns when the session is past saving.
    async fn supervise(
        &mut self,
        signals: &mut UnboundedReceiver<Signal>,
        gate: &mut Option<OwnedMutexGuard<String>>,
    ) -> Result<(), Fatal> {
        let mut resumes = 0;
        loop {
            let signal = match self.connected_at {
                Some(_) => signals.recv().await,
                None => timeout(HANDSHAKE_TIME, signals.recv()).await.ok().flatten(),
            };
            match signal {
                Some(Signal::Connected) => {
                    resumes = 0;
                    self.connected_at = Some(Instant::now());
                    self.shards.events.rest.shards.set(self.id, true);
                    tracing::info!(shard = self.id.0, "a shard is connected");
                }
                Some(closed @ Signal::Closed(_)) => check_close(&closed)?,
                Some(Signal::Resuming) if resumes < MAX_RESUMES => {
                    resumes += 1;
                    self.back_off().await;
                    // The lock is fair, so the runner gets it once in between.
                    if let Some(url) = gate
                        .take()
                        .map(|it| Arc::clone(OwnedMutexGuard::mutex(&it)))
                    {
                        *gate = Some(url.lock_owned().await);
                    }
                }
                Some(Signal::Resuming | Signal::Ended) | None => return Ok(()),
            }
        }
    }

    async fn back_off(&mut self) {
        self.shards.events.rest.shards.set(self.id, false);
        let lasted = self.connected_at.take().map(|since| since.elapsed());
        if lasted.is_some_and(|lasted| lasted >= STABLE_AFTER) {
            self.pauses = BACKOFF.build();
        }
        let retry_in = self.pauses.next().unwrap_or(LONGEST_PAUSE);
        tracing::warn!(shard = self.id.0, ?retry_in, "a shard is disconnected");
        sleep(retry_in).await;
    }
}

fn check_close(signal: &Signal) -> Result<(), Fatal> {
    match signal {
        Signal::Closed(code) => Fatal::from_close_code(*code).map_or(Ok(()), Err),
        _ => Ok(()),
    }
}
