//! Keeps the bot inside the limits that Discord sets for it as a whole.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::Instant;

use crate::locked;

/// Interactions aside.
const REQUESTS_A_SECOND: usize = 50;

/// Discord blocks a host for 10,000 answers of 401, 403 or 429 in this long.
const WINDOW: Duration = Duration::from_secs(10 * 60);
const BAD_ANSWERS_FOR_CHANNELS: u32 = 1000;
const BAD_ANSWERS_IN_ALL: u32 = 4000;

/// The two kinds of route, which Discord limits differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RouteKind {
    Interaction,
    Channel,
}

pub(super) struct RequestBudget {
    permits: Arc<Semaphore>,
    /// When the window began, and the bad answers since.
    bad_answers: Mutex<(Instant, u32)>,
}

impl RequestBudget {
    pub fn new() -> Self {
        Self {
            permits: Arc::new(Semaphore::new(REQUESTS_A_SECOND)),
            bad_answers: Mutex::new((Instant::now(), 0)),
        }
    }

    /// Runs a request within the global limit, which serenity's limiter learns of only by breaking it.
    ///
    /// A permit is held until a second after its answer, so no delay on the way can bunch requests up.
    pub async fn within_limit<T>(&self, request: impl Future<Output = T>) -> T {
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        let answer = request.await;
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_secs(1)).await;
            drop(permit);
        });
        answer
    }

    pub fn note_bad_answer(&self) {
        if self.count_bad_answers(1) == BAD_ANSWERS_FOR_CHANNELS {
            tracing::error!("Discord keeps refusing requests; sending fewer for some minutes");
        }
    }

    /// Answers to members are the last to be held back.
    pub fn allows(&self, kind: RouteKind) -> bool {
        self.count_bad_answers(0)
            < match kind {
                RouteKind::Channel => BAD_ANSWERS_FOR_CHANNELS,
                RouteKind::Interaction => BAD_ANSWERS_IN_ALL,
            }
    }

    fn count_bad_answers(&self, more: u32) -> u32 {
        let (since, count) = &mut *locked(&self.bad_answers);
        if since.elapsed() >= WINDOW {
            (*since, *count) = (Instant::now(), 0);
        }
        *count += more;
        *count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_fifty_requests() {
        let (budget, start) = (RequestBudget::new(), Instant::now());
        let mut times = Vec::new();
        for _ in 0..200 {
            budget
                .within_limit(async { times.push(start.elapsed()) })
                .await;
        }
        assert!(
            times
                .windows(51)
                .all(|run| run[50] - run[0] >= Duration::from_secs(1))
        );
        assert_eq!(times[49], Duration::ZERO);
    }

    #[tokio::test(start_paused = true)]
    async fn bad_answers_stop_channel_requests_first_and_only_for_a_while() {
        let budget = RequestBudget::new();
        let allowed =
            || [RouteKind::Channel, RouteKind::Interaction].map(|kind| budget.allows(kind));
        (0..BAD_ANSWERS_FOR_CHANNELS).for_each(|_| budget.note_bad_answer());
        assert_eq!(allowed(), [false, true]);
        (BAD_ANSWERS_FOR_CHANNELS..BAD_ANSWERS_IN_ALL).for_each(|_| budget.note_bad_answer());
        assert_eq!(allowed(), [false, false]);
        tokio::time::advance(WINDOW).await;
        assert_eq!(allowed(), [true, true]);
    }
}
