//! Tells an outage of all REST routes from a fault in some.

use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use serenity::all::Route;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

use super::failure::Failure;
use crate::locked;

/// Cheap, and unrelated to each other, so that a fault in one is not taken for an outage.
const PROBES: [Route<'static>; 2] = [Route::UserMe, Route::GatewayBot];
const PROBE_PAUSE: Duration = Duration::from_secs(5);
/// For an outage that begins while nothing is being sent.
const IDLE_TIME: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct OutageDetector {
    state: Mutex<State>,
    failures: Notify,
}

#[derive(Default)]
struct State {
    last_answer: Option<Instant>,
    is_down: bool,
}

impl OutageDetector {
    pub fn is_down(&self) -> bool {
        locked(&self.state).is_down
    }

    /// A refusal is an answer too.
    pub fn note<T>(&self, outcome: &Result<T, Failure>) {
        if outcome.as_ref().is_err_and(Failure::is_unanswered) {
            self.failures.notify_one();
        } else {
            *locked(&self.state) = State {
                last_answer: Some(Instant::now()),
                is_down: false,
            };
        }
    }

    /// `probe` must pass its outcome to [`Self::note`], like any request.
    pub async fn watch<F>(&self, probe: impl Fn(Route<'static>) -> F) -> Infallible
    where
        F: Future<Output = Result<Vec<u8>, Failure>>,
    {
        'watching: loop {
            let before = locked(&self.state).last_answer;
            let is_quiet = timeout(IDLE_TIME, self.failures.notified()).await.is_err();
            let last_answer = locked(&self.state).last_answer;
            if is_quiet && last_answer != before {
                continue;
            }
            for route in PROBES {
                if !probe(route).await.is_err_and(|it| it.is_unanswered()) {
                    sleep(PROBE_PAUSE).await;
                    continue 'watching;
                }
            }
            self.confirm(last_answer);
            sleep(PROBE_PAUSE).await;
        }
    }

    /// Unless some other request was answered while the probes failed.
    fn confirm(&self, last_answer: Option<Instant>) {
        let mut state = locked(&self.state);
        state.is_down = state.last_answer == last_answer;
    }
}
