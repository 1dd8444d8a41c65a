//! Keeps one shard connected.
//!
//! serenity's runner speaks the protocol. Left to itself it dials again with no pause, no time limit
//! and the wrong address, and mistakes which closes end a session. So each runner serves one
//! connection, and what follows its end is decided here.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{
    GatewayIntents, Shard, ShardId, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tracing::instrument::WithSubscriber;

use super::dispatch::Dispatch;
use super::session::{Heartbeats, Session};
use super::shard_trace::{ShardTrace, Signal};
use super::{Events, IdentifyQueue};
use crate::chat::Arrival;
use crate::discord::fatal::Fatal;
use crate::discord::shard_status::{Line, shard_of_club};
use crate::pace::Backoff;

/// It tells of servers and channels that go. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

const BACKOFF: Backoff = Backoff::doubling(Duration::from_millis(250), Duration::from_secs(60));
/// A connection that is lost sooner does not reset the back-off.
const STABLE_AFTER: Duration = Duration::from_secs(30);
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
    /// The latest since the last stable connection.
    pause: Duration,
    connected_at: Option<Instant>,
    session: Option<Session>,
    /// Of the session's latest event.
    sequence: Option<u64>,
    /// In milliseconds, as the latest Hello gave it.
    heartbeat_interval: u64,
    /// serenity has left channels out of the event that comes next.
    is_event_partial: bool,
}

impl Supervisor {
    pub fn new(shards: Arc<Shards>, id: ShardId, line: Arc<Line>) -> Self {
        Self {
            shards,
            id,
            line,
            pause: Duration::ZERO,
            connected_at: None,
            session: None,
            sequence: None,
            heartbeat_interval: 0,
            is_event_partial: false,
        }
    }

    /// Makes one connection after another, until it is told to stop.
    pub async fn run(mut self) -> Result<(), Fatal> {
        let stop = self.shards.stop.clone();
        loop {
            self.session = self.session.take().and_then(Session::try_again);
            let url = match &self.session {
                Some(session) => session.url(),
                None => Arc::new(Mutex::new(self.shards.url.clone())),
            };
            match stop.run_until_cancelled(self.connect(&url)).await {
                Some(Ok(runner)) => {
                    // The runner locks the address before it dials, so it cannot dial again.
                    let _held = url.lock().await;
                    self.run_connection(runner).await?;
                }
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

    async fn connect(&mut self, url: &Arc<Mutex<String>>) -> anyhow::Result<ShardRunner> {
        let Shards { events, total, .. } = &*self.shards;
        let http = Arc::clone(&events.rest.sender.http);
        let info = serde_json::from_value(serde_json::json!([self.id.0, total]))?;
        let dialling = async {
            let shard = Shard::new(Arc::clone(url), http.token(), info, INTENTS, None);
            anyhow::Ok(timeout(CONNECT_TIME, shard).await??)
        };
        let shard = match &self.session {
            Some(session) => {
                let mut shard = dialling.await?;
                let resuming = session.resume_on(&mut shard, self.sequence.unwrap_or(0));
                timeout(CONNECT_TIME, resuming).await??;
                shard
            }
            None => {
                self.sequence = None;
                self.shards.identifies.in_turn(dialling).await?
            }
        };
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&self.shards.manager),
            shard,
            http,
        }))
    }

    async fn run_connection(&mut self, mut runner: ShardRunner) -> Result<(), Fatal> {
        let messenger = ShardMessenger::new(&runner);
        let stop = self.shards.stop.clone();
        let (trace, mut signals) = ShardTrace::new(messenger.clone());
        let mut running = Box::pin(runner.run().with_subscriber(trace));
        tokio::select! {
            outcome = self.supervise(&messenger, &mut signals) => outcome,
            // A close may be what ended it.
            _ = &mut running => std::iter::from_fn(|| signals.try_recv().ok())
                .try_for_each(|signal| self.take(signal, &mut Heartbeats::default())),
            () = stop.cancelled() => {
                if self.connected_at.is_some() {
                    // Without it, the bot would seem online for a while longer.
                    messenger.shutdown_clean();
                    let has_ended = async {
                        while !matches!(signals.recv().await, Some(Signal::Lost) | None) {}
                    };
                    tokio::select! { _ = running => {}, () = has_ended => {} }
                }
                Ok(())
            }
        }
    }

    /// Returns when the connection is lost.
    async fn supervise(
        &mut self,
        runner: &ShardMessenger,
        signals: &mut UnboundedReceiver<Signal>,
    ) -> Result<(), Fatal> {
        let mut heartbeats = Heartbeats::default();
        let dialled = Instant::now();
        loop {
            let is_connected = self.connected_at.is_some();
            let deadline = if is_connected {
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
                    heartbeats.send(runner, self.sequence);
                    continue;
                }
                signal = signals.recv() => signal,
                () = sleep_until(deadline.unwrap_or(dialled).into()), if deadline.is_some() => {
                    tracing::warn!(shard = self.id.0, "the gateway does not answer");
                    None
                }
            };
            match signal {
                Some(Signal::Lost) | None => return Ok(()),
                Some(signal) => self.take(signal, &mut heartbeats)?,
            }
        }
    }

    fn take(&mut self, signal: Signal, heartbeats: &mut Heartbeats) -> Result<(), Fatal> {
        match signal {
            Signal::Event(event) => self.take_event(*event),
            Signal::UnreadableEvent(event) => self.shards.events.note_unreadable(event),
            Signal::ChannelLeftOut => self.is_event_partial = true,
            Signal::Frame(sequence) => {
                self.sequence = sequence.or(self.sequence);
                self.line.note_frame();
            }
            Signal::Hello(interval) => self.heartbeat_interval = interval,
            Signal::HeartbeatSent => heartbeats.note_sent(),
            Signal::HeartbeatAcknowledged => {
                self.line.note_frame();
                if let Some(sent) = heartbeats.acknowledge() {
                    self.line.note_acknowledged(sent);
                }
            }
            Signal::Closed(code) if Session::is_ended_by(code) => self.session = None,
            Signal::Closed(code) => return Fatal::from_close_code(code).map_or(Ok(()), Err),
            Signal::SessionInvalid => self.session = None,
            Signal::Lost => {}
        }
        Ok(())
    }

    fn take_event(&mut self, event: Dispatch) {
        let events = &self.shards.events;
        let is_partial = std::mem::take(&mut self.is_event_partial);
        let mut partial_guild = None;
        match (&event, &mut self.session) {
            (Dispatch::Ready(ready), session) => {
                *session = Some(Session::new(ready, self.heartbeat_interval));
            }
            (Dispatch::Resumed(_), Some(session)) => session.note_resumed(self.heartbeat_interval),
            (Dispatch::GuildCreate(guild), _) if is_partial => partial_guild = Some(guild.id),
            _ => {}
        }
        let connects = matches!(event, Dispatch::Ready(_) | Dispatch::Resumed(_));
        // Discord replays what was missed before it says that the session is resumed.
        let arrival = match self.connected_at {
            Some(_) => Arrival::Prompt,
            None => Arrival::Replayed,
        };
        // A panic is logged, and must not cost the events that follow.
        let _ = catch_unwind(AssertUnwindSafe(|| events.handle(event, arrival)));
        if let Some(guild) = partial_guild {
            tokio::spawn(Arc::clone(events).fetch_channels(guild));
        }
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
            self.pause = Duration::ZERO;
        }
        // The loss of the only shard is an outage of the whole bot.
        if lasted.is_some() && self.shards.total > 1 {
            let shard = Some(self.id.0.into());
            let shards = self.shards.total.into();
            let is_lost = move |club| shard_of_club(club, shards) == shard;
            let app = &self.shards.events.app;
            app.lose_clubs(self.line.heard_at(), is_lost);
        }
        let retry_in = BACKOFF.after(self.pause);
        self.pause = retry_in;
        tracing::warn!(shard = self.id.0, ?retry_in, "a shard is disconnected");
        sleep(retry_in).await;
    }
}
