//! The running bot, as an adapter sees it: the layers wired together, and their one timer.

mod scheduler;
#[cfg(test)]
mod tests;
mod watch;

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use prometheus_client::metrics::gauge::Gauge;
use tokio::task::JoinHandle;

use crate::chat::{Chat, Messenger, Request};
use crate::commands::{self, Backend, Expense};
use crate::delivery::Delivery;
use crate::locked;
use crate::metrics::Metrics;
use crate::model::{MemberId, RequestId};
use crate::service::{Clock, Service, ServiceClock, Timing};
use crate::store::Store;

/// How many requests are remembered, at the least, to know one that is delivered twice.
const REQUESTS_KEPT: usize = 20_000;

pub struct App {
    backend: Backend,
    /// The latest requests, and those before them.
    seen: Mutex<[HashSet<RequestId>; 2]>,
}

impl App {
    pub fn new(
        store: Arc<Store>,
        chat: Arc<dyn Chat>,
        clock: Arc<dyn Clock>,
        timing: Timing,
    ) -> Arc<Self> {
        let metrics = Arc::new(Metrics::new());
        let service = Arc::new(Service::new(store, clock, timing, Arc::clone(&metrics)));
        let messenger = Arc::new(Messenger::new(chat, Arc::clone(&metrics)));
        let backend = Backend {
            delivery: Delivery::new(Arc::clone(&service), Arc::clone(&messenger)),
            service,
            messenger,
            limits: Arc::default(),
            repeats: Arc::default(),
            drafts: Arc::default(),
            metrics,
        };
        Arc::new(Self {
            backend,
            seen: Mutex::default(),
        })
    }

    pub fn service(&self) -> &Arc<Service> {
        &self.backend.service
    }

    pub fn delivery(&self) -> &Arc<Delivery> {
        &self.backend.delivery
    }

    pub fn metrics(&self) -> &Arc<Metrics> {
        &self.backend.metrics
    }

    /// Counts something that a member does outside the chat, and says whether it is within their limit.
    pub fn allows(&self, member: MemberId, expense: Expense) -> bool {
        let now = self.service().now().uptime;
        self.backend.limits.charge(member, expense, now).is_ok()
    }

    pub fn chat(&self) -> &dyn Chat {
        &*self.backend.messenger.chat
    }

    /// Keeps time and rings alarms until the future is dropped. `clock` is the service's own.
    pub async fn run(&self, clock: &ServiceClock) -> Infallible {
        tokio::select! {
            never = self.keep_time(clock) => never,
            never = self.run_scheduler() => never,
        }
    }

    /// Serves a request in the background, unless it has come before.
    pub fn submit(&self, request: Request) -> Option<JoinHandle<()>> {
        let is_new = self.is_new(request.token.id);
        is_new.then(|| {
            self.service()
                .tasks
                .spawn(commands::serve(self.backend.clone(), request))
        })
    }

    /// Waits for all that is in flight, and puts it on disk.
    pub async fn drain(&self) {
        let service = self.service();
        service.tasks.close();
        service.tasks.wait().await;
        service.tasks.reopen();
        service.save_time().await;
    }

    /// As [`Self::drain`], for the last time.
    pub async fn stop(&self) {
        self.drain().await;
        self.delivery().pause_private_messages().await;
    }

    /// The metrics, in OpenMetrics text. It walks an index, so call it off the async threads.
    pub fn encode_metrics(&self) -> String {
        let service = self.service();
        let metrics = &self.backend.metrics;
        let set = |gauge: &Gauge, count: usize| gauge.set(count.try_into().unwrap_or(i64::MAX));
        set(&metrics.healthy, self.troubles().is_empty().into());
        let waiting = service.pool.waiting();
        set(&metrics.waiting_searches, waiting);
        if let Ok(running) = service.tables().count_running() {
            set(&metrics.running_games, running);
        }
        metrics.encode()
    }

    fn is_new(&self, id: RequestId) -> bool {
        let [latest, earlier] = &mut *locked(&self.seen);
        if latest.len() >= REQUESTS_KEPT {
            std::mem::swap(latest, earlier);
            latest.clear();
        }
        !earlier.contains(&id) && latest.insert(id)
    }
}
