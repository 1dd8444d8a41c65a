//! What `/metrics` reports.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Registry, Unit};

pub struct Metrics {
    registry: Registry,
    pub moves: Counter,
    pub chat_failures: Counter,
    pub refusals: Counter,
    pub faults: Counter,
    pub unreadable_events: Counter,
    pub backup_failures: Counter,
    pub request_time: Histogram,
    pub healthy: Gauge,
    pub running_games: Gauge,
    pub waiting_searches: Gauge,
    pub live_boards: Gauge,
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
            unreadable_events: registered!(
                Counter,
                "unreadable_events",
                "Events from Discord that could not be read"
            ),
            backup_failures: registered!(
                Counter,
                "backup_failures",
                "Backups that could not be written"
            ),
            healthy: registered!(Gauge, "healthy", "1 while members can play"),
            running_games: registered!(Gauge, "running_games", "Games in progress"),
            waiting_searches: registered!(
                Gauge,
                "waiting_searches",
                "Searches that wait for a thread"
            ),
            live_boards: registered!(Gauge, "live_boards", "Live boards that are open"),
            request_time,
            registry,
        }
    }

    /// In OpenMetrics text.
    pub fn encode(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
