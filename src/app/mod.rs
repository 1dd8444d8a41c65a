//! What each command and button does. A [`Request`] comes in, and words go out through a [`Chat`].

mod arguments;
mod board;
mod call;
mod catalog;
mod chat;
mod clock;
mod commands;
mod control;
mod events;
mod limits;
mod locks;
mod message;
mod metrics;
mod pool;
mod refusal;
mod request;
mod route;
mod scheduler;
mod table;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio_util::task::TaskTracker;

pub use board::Cast;
pub use catalog::{CommandSpec, OptionKind, OptionSpec, Scope, catalog};
pub use chat::{Answer, Audience, Chat, ChatError, Sent};
pub use clock::{Clock, ServiceClock};
pub use commands::review::REVIEW_TIME;
pub use message::{Button, Choice, File, Form, MAX_CHOICES, MAX_FORM_TEXT, Message, Row, Style};
pub use request::{
    Authority, Input, Options, Permission, Place, Request, Ticket, Upload, Value, Venue,
};

use crate::game::{GameId, Moment};
use crate::store::Store;
use call::{Call, Stage};
use limits::{Allowances, Deliveries};
use locks::ChannelLocks;
use metrics::Metrics;
use pool::Pool;
use refusal::Refusal;

/// Discord drops a request that has no answer after three seconds.
const STALL_AFTER: Duration = Duration::from_millis(1800);

/// The waits that an owner may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub turn_ping: Duration,
    pub challenge_lifetime: Duration,
    pub keep_removed_servers: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        const DAY: Duration = Duration::from_secs(24 * 60 * 60);
        Self {
            turn_ping: Duration::from_secs(30),
            challenge_lifetime: DAY,
            keep_removed_servers: 30 * DAY,
        }
    }
}

pub struct App {
    store: Arc<Store>,
    chat: Arc<dyn Chat>,
    clock: Arc<dyn Clock>,
    timing: Timing,
    locks: ChannelLocks,
    /// For moves, hints and replays, which take a second at most.
    quick_pool: Pool,
    review_pool: Pool,
    /// Games in which the computer is choosing a move.
    thinking: Mutex<HashSet<GameId>>,
    allowances: Allowances,
    deliveries: Deliveries,
    metrics: Metrics,
    tasks: TaskTracker,
}

impl App {
    pub fn new(
        store: Arc<Store>,
        chat: Arc<dyn Chat>,
        clock: Arc<dyn Clock>,
        timing: Timing,
    ) -> Arc<Self> {
        Arc::new(Self {
            store,
            chat,
            clock,
            timing,
            locks: ChannelLocks::default(),
            quick_pool: Pool::for_each_core(),
            review_pool: Pool::new(1),
            thinking: Mutex::default(),
            allowances: Allowances::default(),
            deliveries: Deliveries::default(),
            metrics: Metrics::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Serves a request in the background. Its handle resolves once it has been answered.
    pub fn submit(self: &Arc<Self>, request: Request) -> tokio::task::JoinHandle<()> {
        self.tasks.spawn(Arc::clone(self).serve(request))
    }

    /// Waits for all that is in flight, and puts it on disk.
    pub async fn drain(&self) {
        self.tasks.close();
        self.tasks.wait().await;
        self.tasks.reopen();
        self.save_time().await;
    }

    /// Whether members can be served: the chat is connected and the store takes changes.
    pub fn is_healthy(&self) -> bool {
        self.clock.is_running() && self.can_save()
    }

    pub fn can_save(&self) -> bool {
        self.store.is_healthy()
    }

    async fn serve(self: Arc<Self>, request: Request) {
        if !self.deliveries.is_first(request.ticket.id) {
            return;
        }
        let (began, input) = (Instant::now(), request.input);
        let is_autocomplete = matches!(input, Input::Autocomplete { .. });
        let call = Arc::new(Call {
            now: self.now(),
            app: Arc::clone(&self),
            ticket: request.ticket,
            caller: request.caller,
            language: request.language,
            authority: request.authority,
            place: request.place,
            pressed: match input {
                Input::Control { message, .. } => Some(message),
                _ => None,
            },
            pressed_in_public: matches!(
                input,
                Input::Control {
                    audience: Audience::Everyone,
                    ..
                }
            ),
            stage: tokio::sync::Mutex::new(Stage::Unanswered),
        });

        // In a task of its own, a handler that panics costs one request.
        let mut handler = tokio::spawn({
            let call = Arc::clone(&call);
            async move {
                call.app.note_presence(call.place.club).await;
                route::route(&call, input).await
            }
        });
        let handled = match tokio::time::timeout(STALL_AFTER, &mut handler).await {
            Ok(handled) => handled,
            Err(_) if is_autocomplete => handler.await,
            Err(_) => tokio::join!(handler, call.stall()).0,
        };
        let handled = handled.unwrap_or_else(|panic| Err(Refusal::internal(panic)));
        self.metrics.served(&handled, began.elapsed());
        match handled {
            Ok(()) => call.conclude().await,
            Err(_) if is_autocomplete => call.answer(Answer::Choices(&[])).await,
            Err(refusal) => call.whisper(refusal.into_message(call.language)).await,
        }
    }

    fn now(&self) -> Moment {
        let now = self.clock.now();
        self.store.advance(now.uptime);
        now
    }

    async fn save_time(&self) {
        self.now();
        // The store logs a failure itself, once.
        let _ = self.store.sync().await;
    }

    /// Logs and counts a message that did not arrive.
    fn note<T>(&self, attempt: &'static str, sent: &Sent<T>) {
        if let Err(error) = sent {
            self.metrics.chat_failures.inc();
            tracing::warn!(attempt, %error, "a message did not arrive");
        }
    }
}
