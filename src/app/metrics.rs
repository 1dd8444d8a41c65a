//! What `/metrics` reports.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Registry, Unit};

use super::App;
use super::refusal::Handled;

pub(super) struct Metrics {
    registry: Registry,
    pub moves: Counter,
    pub chat_failures: Counter,
    refusals: Counter,
    faults: Counter,
    request_time: Histogram,
    healthy: Gauge,
    running_games: Gauge,
    waiting_searches: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("quoridor");
        let request_time = Histogram::new(exponential_buckets(0.005, 2.0, 11));
        let help = "Time from a request's arrival until it is served";
        registry.register_with_unit("request", help, Unit::Seconds, request_time.clone());
        macro_rules! registered {
            ($kind:ty, $name:literal, $help:literal) => {{
                let metric = <$kind>::default();
                registry.register($name, $help, metric.clone());
                metric
            }};
        }
        Self {
            moves: registered!(Counter, "moves", "Moves saved"),
            chat_failures: registered!(Counter, "chat_failures", "Messages that did not arrive"),
            refusals: registered!(
                Counter,
                "refusals",
                "Requests refused for the member's mistake"
            ),
            faults: registered!(
                Counter,
                "faults",
                "Requests that failed through the bot's fault"
            ),
            healthy: registered!(Gauge, "healthy", "1 while the gateway and the store work"),
            running_games: registered!(Gauge, "running_games", "Games in progress"),
            waiting_searches: registered!(
                Gauge,
                "waiting_searches",
                "Searches that wait for a thread"
            ),
            request_time,
            registry,
        }
    }

    pub fn served(&self, handled: &Handled, time: Duration) {
        self.request_time.observe(time.as_secs_f64());
        match handled {
            Ok(()) => {}
            Err(refusal) if refusal.is_fault() => drop(self.faults.inc()),
            Err(_) => drop(self.refusals.inc()),
        }
    }
}

impl App {
    /// The metrics, in OpenMetrics text. It walks an index, so call it off the async threads.
    pub fn metrics(&self) -> String {
        let metrics = &self.metrics;
        let set = |gauge: &Gauge, count: usize| gauge.set(count.try_into().unwrap_or(i64::MAX));
        set(&metrics.healthy, self.is_healthy().into());
        set(
            &metrics.waiting_searches,
            self.quick_pool.waiting() + self.review_pool.waiting(),
        );
        if let Ok(running) = self.store.count_running() {
            set(&metrics.running_games, running);
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &metrics.registry);
        text
    }
}
