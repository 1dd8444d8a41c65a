//! The log, and the last day's warnings and errors, counted by their message for `status`.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::prelude::*;

use crate::config::{Config, LogFormat};
use crate::files::write_whole;
use crate::locked;

/// Other crates never log: serenity's lines hold tokens and whole payloads, some at `warn`.
pub fn start(config: &Config, faults: Option<Faults>) {
    let ours = |level| Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    // A log on a full disk must not take the bot down with it.
    let layer = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    let lines = layer.with_target(false).log_internal_errors(false);
    let lines = match config.log_format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    // It fails only if there is a logger already.
    let _ = tracing_subscriber::registry()
        .with(lines.with_filter(ours(config.log_level)))
        .with(faults.with_filter(ours(Level::WARN)))
        .with(ours(config.log_level.max(Level::WARN)))
        .try_init();
}

const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);
/// Faults this close together share a count, which bounds the memory that a flood takes.
const BUCKET: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub message: String,
    pub count: u64,
    pub latest: SystemTime,
}

#[derive(Serialize, Deserialize)]
struct Bucket {
    first: SystemTime,
    latest: SystemTime,
    count: u64,
}

#[derive(Default)]
struct State {
    by_message: BTreeMap<String, Vec<Bucket>>,
    is_unsaved: bool,
}

/// They are kept in a file too, as a bot that keeps crashing would otherwise show none.
#[derive(Clone)]
pub struct Faults {
    path: PathBuf,
    state: Arc<Mutex<State>>,
}

impl Faults {
    /// A missing or damaged file holds none.
    pub fn load(path: PathBuf) -> Self {
        let bytes = std::fs::read(&path).unwrap_or_default();
        let state = State {
            by_message: serde_json::from_slice(&bytes).unwrap_or_default(),
            is_unsaved: false,
        };
        Self {
            path,
            state: Arc::new(Mutex::new(state)),
        }
    }

    /// A failure is not logged, as that would be one more fault to save.
    pub fn save(&self, now: SystemTime) {
        let mut state = locked(&self.state);
        state.forget_old(now);
        if std::mem::take(&mut state.is_unsaved) {
            let json = serde_json::to_vec(&state.by_message);
            drop(state);
            let saved: io::Result<()> = write_whole(&self.path, |file| file.write_all(&json?));
            locked(&self.state).is_unsaved |= saved.is_err();
        }
    }

    /// The latest first.
    pub fn of_the_last_day(&self, now: SystemTime) -> Vec<Fault> {
        let mut state = locked(&self.state);
        state.forget_old(now);
        let mut faults: Vec<_> = state
            .by_message
            .iter()
            .filter_map(|(message, buckets)| {
                Some(Fault {
                    message: message.clone(),
                    count: buckets
                        .iter()
                        .map(|bucket| bucket.count)
                        .fold(0, u64::saturating_add),
                    latest: buckets.last()?.latest,
                })
            })
            .collect();
        faults.sort_by_key(|fault| std::cmp::Reverse(fault.latest));
        faults
    }

    fn note(&self, message: String, now: SystemTime) {
        let mut state = locked(&self.state);
        state.is_unsaved = true;
        let buckets = state.by_message.entry(message).or_default();
        let latest = buckets.last_mut();
        match latest.filter(|bucket| age(bucket.first, now) < BUCKET) {
            Some(bucket) => (bucket.latest, bucket.count) = (now, bucket.count.saturating_add(1)),
            None => {
                buckets.push(Bucket {
                    first: now,
                    latest: now,
                    count: 1,
                });
                state.forget_old(now);
            }
        }
    }
}

impl State {
    /// One that is dated later than `now`, as after the clock was set back, grows old from now on.
    fn forget_old(&mut self, now: SystemTime) {
        let buckets = self.by_message.values_mut().flatten();
        for bucket in buckets.filter(|bucket| bucket.latest > now) {
            bucket.first = now;
            bucket.latest = now;
            self.is_unsaved = true;
        }
        self.by_message.retain(|_, buckets| {
            buckets.retain(|bucket| age(bucket.latest, now) < KEPT_FOR);
            !buckets.is_empty()
        });
    }
}

fn age(time: SystemTime, now: SystemTime) -> Duration {
    now.duration_since(time).unwrap_or_default()
}

impl<S: Subscriber> Layer<S> for Faults {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message" {
                self.note(format!("{value:?}"), SystemTime::now());
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faults_are_counted_for_a_day_and_across_a_restart() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("faults");
        std::fs::write(&path, "{torn").unwrap();
        let at = |minutes: u64| SystemTime::UNIX_EPOCH + Duration::from_secs(60 * minutes);
        let faults = Faults::load(path.clone());
        for (message, minute) in [("a", 0), ("a", 1), ("b", 30), ("a", 600)] {
            faults.note(message.to_owned(), at(minute));
        }
        faults.save(at(600));

        let faults = Faults::load(path);
        let seen = |minute| {
            let day = faults.of_the_last_day(at(minute));
            day.iter()
                .map(|fault| format!("{} {}", fault.count, fault.message))
                .collect::<Vec<_>>()
        };
        assert_eq!(seen(601), ["3 a", "1 b"]);
        assert_eq!(seen(24 * 60 + 2), ["1 a", "1 b"]);
        assert_eq!(seen(24 * 60 + 600), [""; 0]);

        faults.note("while the clock was ahead".to_owned(), at(999_999));
        assert_eq!(seen(3000), ["1 while the clock was ahead"]);
        assert_eq!(seen(3000 + 24 * 60), [""; 0]);
    }
}
