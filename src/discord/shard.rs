//! Keeps one shard connected.
//!
//! serenity's runner speaks the protocol. Left to itself it dials again with no pause and no time
//! limit, and carries on after some closes that are final, so when it dials is decided here.

use std::sync::Arc;
use std::time::{Duration, Instant};

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use serenity::all::{
    Event, GatewayIntents, Shard, ShardId, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerOptions,
};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tracing::instrument::WithSubscriber;

use super::events::Events;
use super::fatal::Fatal;
use super::heartbeats::Heartbeats;
use super::identifies::IdentifyQueue;
use super::raw_events;
use super::shard_status::{Line, shard_of_club};
use super::shard_trace::{ShardTrace, Signal};
use crate::chat::Arrival;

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
    line: Arc<Line>,
    pauses: ExponentialBackoff,
    connected_at: Option<Instant>,
}

impl Supervisor {
    pub fn new(shards: Arc<Shards>, id: ShardId, line: Arc<Line>) -> Self {
        Self {
            shards,
            id,
            line,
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
        let (trace, mut signals) = ShardTrace::new(messenger.clone());
        // The runner locks the address before it dials, so holding it keeps the runner waiting.
        let mut gate = Some(url.lock_owned().await);
        let mut running = Box::pin(runner.run().with_subscriber(trace));
        tokio::select! {
            outcome = self.supervise(&messenger, &mut signals, &mut gate) => outcome,
            // A close may be what ended it.
            _ = &mut running => std::iter::from_fn(|| signals.try_recv().ok())
                .try_for_each(|signal| self.take(signal, &mut Heartbeats::default())),
            () = stop.cancelled() => {
                if self.connected_at.is_some() {
                    // Without it, the bot would seem online for a while longer.
                    messenger.shutdown_clean();
                    let has_ended = async {
                        while !matches!(signals.recv().await, Some(Signal::Resuming | Signal::Ended) | None) {}
                    };
                    tokio::select! { _ = running => {}, () = has_ended => {} }
                }
                Ok(())
            }
        }
    }

    /// Returns when the session is past saving.
    async fn supervise(
        &mut self,
        runner: &ShardMessenger,
        signals: &mut UnboundedReceiver<Signal>,
        gate: &mut Option<OwnedMutexGuard<String>>,
    ) -> Result<(), Fatal> {
        let mut heartbeats = Heartbeats::default();
        let mut resumes = 0;
        let mut dialled = Instant::now();
        loop {
            let is_connected = self.connected_at.is_some();
            let deadline = if is_connected {
                resumes = 0;
                heartbeats.deadline()
            } else {
                Some(dialled + HANDSHAKE_TIME)
            };
            let heartbeat_is_due = async {
                let pause = heartbeats.time_until_next_is_allowed();
                if !pause.is_zero() {
                    sleep(pause).await;
                }
                self.line.heartbeat_wanted.notified().await;
            };
            let signal = tokio::select! {
                biased;
                () = heartbeat_is_due, if is_connected => {
                    heartbeats.send(runner);
                    continue;
                }
                signal = signals.recv() => signal,
                () = sleep_until(deadline.unwrap_or(dialled).into()), if deadline.is_some() => {
                    tracing::warn!(shard = self.id.0, "the gateway does not answer");
                    None
                }
            };
            match signal {
                Some(Signal::Resuming) if resumes < MAX_RESUMES => {
                    resumes += 1;
                    self.back_off().await;
                    // The lock is fair, so the runner gets it once in between.
                    if let Some(url) = gate
                        .take()
                        .map(|guard| Arc::clone(OwnedMutexGuard::mutex(&guard)))
                    {
                        *gate = Some(url.lock_owned().await);
                    }
                    heartbeats.start_afresh();
                    dialled = Instant::now();
                }
                Some(Signal::Resuming | Signal::Ended) | None => return Ok(()),
                Some(signal) => self.take(signal, &mut heartbeats)?,
            }
        }
    }

    fn take(&mut self, signal: Signal, heartbeats: &mut Heartbeats) -> Result<(), Fatal> {
        match signal {
            Signal::Event(event) => self.take_event(*event),
            Signal::Frame(sequence) => {
                heartbeats.sequence = sequence.or(heartbeats.sequence);
                self.line.note_frame();
            }
            Signal::HeartbeatSent => heartbeats.note_sent(),
            Signal::HeartbeatAcknowledged => {
                self.line.note_frame();
                if let Some(sent) = heartbeats.acknowledge() {
                    self.line.note_acknowledged(sent);
                }
            }
            Signal::Closed(code) => return Fatal::from_close_code(code).map_or(Ok(()), Err),
            Signal::Resuming | Signal::Ended => {}
        }
        Ok(())
    }

    fn take_event(&mut self, event: Event) {
        let connects = matches!(event, Event::Ready(_) | Event::Resumed(_));
        // Discord replays what was missed before it says that the session is resumed.
        let arrival = match self.connected_at {
            Some(_) => Arrival::Prompt,
            None => Arrival::Replayed,
        };
        raw_events::take(&self.shards.events, event, arrival);
        if connects {
            self.connected_at = Some(Instant::now());
            self.line.set_connected(true);
            tracing::info!(shard = self.id.0, "a shard is connected");
        }
    }

    async fn back_off(&mut self) {
        self.line.set_connected(false);
        let lasted = self.connected_at.take().map(|since| since.elapsed());
        if lasted.is_some_and(|lasted| lasted >= STABLE_AFTER) {
            self.pauses = BACKOFF.build();
        }
        // The loss of the only shard is an outage of the whole bot.
        if lasted.is_some() && self.shards.total > 1 {
            let shard = Some(self.id.0.into());
            let shards = self.shards.total.into();
            let is_lost = move |club| shard_of_club(club, shards) == shard;
            let app = &self.shards.events.app;
            app.lose_clubs(self.line.heard_at(), is_lost);
        }
        let retry_in = self.pauses.next().unwrap_or(LONGEST_PAUSE);
        tracing::warn!(shard = self.id.0, ?retry_in, "a shard is disconnected");
        sleep(retry_in).await;
    }
}
