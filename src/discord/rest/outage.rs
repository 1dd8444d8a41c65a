//! Tells an outage from a stray failure: of all REST routes, or of the one that answers members.

use std::convert::Infallible;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serenity::all::{InteractionId, Route};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::Failure;
use crate::chat::ChatFault;
use crate::locked;
use crate::secret::Secret;

/// Cheap, and unrelated to each other, so that a fault in one is not taken for an outage.
const PROBES: [Route<'static>; 2] = [Route::UserMe, Route::GatewayBot];
const PROBE_PAUSE: Duration = Duration::from_secs(5);
/// A block may end sooner than it says.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// For an outage that begins while nothing is being sent.
const IDLE_TIME: Duration = Duration::from_secs(30);
/// By then an interaction has expired, so answering it again shows its member nothing.
const EXPIRY: Duration = Duration::from_secs(3);

type Outcome = Result<Vec<u8>, Failure>;

#[derive(Default)]
pub(super) struct OutageDetector {
    state: Mutex<State>,
    failures: Notify,
    lost_responses: Notify,
}

#[derive(Default)]
struct State {
    /// When the latest request to have been answered was sent.
    answered_from: Option<Instant>,
    outage: Option<(ChatFault, Instant)>,
    /// The first response to have been lost since the last that was not.
    lost_response: Option<LostResponse>,
    are_responses_down: bool,
}

#[derive(Clone)]
pub(super) struct LostResponse {
    pub id: InteractionId,
    pub token: Secret,
    at: Instant,
}

impl OutageDetector {
    pub fn fault(&self) -> Option<(ChatFault, Instant)> {
        let state = locked(&self.state);
        let lost = state.lost_response.as_ref();
        let lost = lost.filter(|_| state.are_responses_down);
        state
            .outage
            .or(lost.map(|lost| (ChatFault::AnswersFail, lost.at)))
    }

    pub fn is_host_blocked(&self) -> bool {
        matches!(self.fault(), Some((ChatFault::HostBlocked, _)))
    }

    pub fn has_answered_since(&self, time: Instant) -> bool {
        locked(&self.state).answered_from >= Some(time)
    }

    /// Of one try that was really sent. A refusal is an answer too.
    pub fn note(&self, sent: Instant, outcome: &Outcome) {
        if outcome.as_ref().is_err_and(Failure::is_unanswered) {
            self.failures.notify_one();
        } else {
            let mut state = locked(&self.state);
            state.answered_from = state.answered_from.max(Some(sent));
            state.outage = None;
        }
    }

    /// Of all the tries at a response to an interaction.
    pub fn note_response(&self, id: InteractionId, token: &str, outcome: &Outcome) {
        let mut state = locked(&self.state);
        match outcome {
            Err(failure) if failure.is_held_back() => {}
            Err(failure) if failure.is_unanswered() => {
                state.lost_response.get_or_insert_with(|| LostResponse {
                    id,
                    token: Secret::new(token),
                    at: Instant::now(),
                });
                self.lost_responses.notify_one();
            }
            _ => {
                state.lost_response = None;
                state.are_responses_down = false;
            }
        }
    }

    /// `probe` must pass its outcome to [`Self::note`], like any request.
    pub async fn watch_all_routes<F>(&self, probe: impl Fn(Route<'static>) -> F) -> Infallible
    where
        F: Future<Output = Outcome>,
    {
        loop {
            let began = Instant::now();
            let is_quiet = timeout(IDLE_TIME, self.failures.notified()).await.is_err();
            if is_quiet && self.has_answered_since(began) {
                continue;
            }
            let answered_from = locked(&self.state).answered_from;
            let mut pause = PROBE_PAUSE;
            match first_to_answer(&probe).await {
                Ok(()) => {}
                Err(Failure::HostBlocked(wait)) => {
                    self.confirm(ChatFault::HostBlocked, answered_from);
                    pause = wait.clamp(PROBE_PAUSE, LONGEST_PAUSE);
                }
                Err(_) => self.confirm(ChatFault::Unreachable, answered_from),
            }
            sleep(pause).await;
        }
    }

    /// The route can be tried only with an interaction, so the lost one serves. `respond` must pass
    /// its outcome to [`Self::note_response`].
    pub async fn watch_responses<F>(&self, respond: impl Fn(LostResponse) -> F) -> Infallible
    where
        F: Future<Output = Outcome>,
    {
        loop {
            self.lost_responses.notified().await;
            sleep(EXPIRY).await;
            let lost = locked(&self.state).lost_response.clone();
            let Some(lost) = lost.filter(|lost| lost.at.elapsed() >= EXPIRY) else {
                continue;
            };
            match respond(lost).await {
                Err(failure) if failure.is_held_back() => self.lost_responses.notify_one(),
                _ => {
                    let mut state = locked(&self.state);
                    state.are_responses_down = state.lost_response.is_some();
                }
            }
        }
    }

    /// Unless some other request was answered while the probes failed.
    fn confirm(&self, fault: ChatFault, answered_from: Option<Instant>) {
        let mut state = locked(&self.state);
        if state.answered_from == answered_from {
            state.outage = Some((fault, answered_from.unwrap_or_else(Instant::now)));
        }
    }
}

/// Fails as the last probe does, if none is answered.
async fn first_to_answer<F>(probe: impl Fn(Route<'static>) -> F) -> Result<(), Failure>
where
    F: Future<Output = Outcome>,
{
    let mut outcome = Ok(());
    for route in PROBES {
        match probe(route).await {
            Err(failure) if failure.is_unanswered() => outcome = Err(failure),
            _ => return Ok(()),
        }
    }
    outcome
}
