//! Keeps the bot inside the limits that Discord sets for it as a whole.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::{ChannelId, LightMethod};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::limiter::{Bucket, RouteKind};
use crate::locked;
use crate::pace::{Allowance, FullAt};

/// Interactions aside.
const REQUESTS_A_SECOND: usize = 50;

/// Discord blocks a host for 10,000 answers of 401, 403 or 429 in this long.
const WINDOW: Duration = Duration::from_secs(10 * 60);
/// Each kind of route is counted apart, so that neither can stop the other.
const BAD_BOT_ANSWERS: u32 = 1000;
const BAD_INTERACTION_ANSWERS: u32 = 3000;

/// Each bad answer draws on an allowance that time refills: 20 at once, then 120 in a window.
const BAD_ANSWERS: Allowance = Allowance::new(20, Duration::from_secs(5));

/// A channel has an allowance for each method, so that refused edits do not stop its posts.
type Account = (ChannelId, RouteKind, LightMethod);

pub(super) struct RequestBudget {
    permits: Arc<Semaphore>,
    /// When the window began, and the bad answers since.
    bad_answers: Mutex<(Instant, HashMap<RouteKind, u32>)>,
    allowances: Mutex<HashMap<Account, FullAt>>,
    started: Instant,
}

impl RequestBudget {
    pub fn new() -> Self {
        Self {
            permits: Arc::new(Semaphore::new(REQUESTS_A_SECOND)),
            bad_answers: Mutex::new((Instant::now(), HashMap::new())),
            allowances: Mutex::default(),
            started: Instant::now(),
        }
    }

    /// Runs a request within the global limit, of which no header warns.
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

    pub fn note_bad_answer(&self, bucket: Bucket) {
        if let Some(account) = account(bucket) {
            let mut allowances = locked(&self.allowances);
            let full_at = allowances.entry(account).or_default();
            BAD_ANSWERS.spend(full_at, self.started.elapsed());
        }
        if self.count_bad_answers(bucket.kind(), 1) == max_bad_answers(bucket.kind()) {
            tracing::error!("Discord keeps refusing requests; sending fewer for some minutes");
        }
    }

    pub fn allows(&self, bucket: Bucket) -> bool {
        let full_at =
            account(bucket).and_then(|account| locked(&self.allowances).get(&account).copied());
        full_at.is_none_or(|full_at| BAD_ANSWERS.wait(full_at, self.started.elapsed()).is_zero())
            && !self.is_used_up(bucket.kind())
    }

    pub fn is_used_up(&self, kind: RouteKind) -> bool {
        self.count_bad_answers(kind, 0) >= max_bad_answers(kind)
    }

    pub fn prune(&self) {
        let now = self.started.elapsed();
        locked(&self.allowances).retain(|_, full_at| full_at.0 > now);
    }

    fn count_bad_answers(&self, kind: RouteKind, more: u32) -> u32 {
        let (since, counts) = &mut *locked(&self.bad_answers);
        if since.elapsed() >= WINDOW {
            *since = Instant::now();
            counts.clear();
        }
        let count = counts.entry(kind).or_default();
        *count += more;
        *count
    }
}

fn account(bucket: Bucket) -> Option<Account> {
    Some((bucket.channel?, bucket.kind(), bucket.method))
}

fn max_bad_answers(kind: RouteKind) -> u32 {
    match kind {
        RouteKind::Bot => BAD_BOT_ANSWERS,
        RouteKind::Interaction => BAD_INTERACTION_ANSWERS,
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::LightMethod::{Delete, Get, Patch, Post, Put};
    use serenity::all::Route;

    use super::super::limiter::Buckets;
    use super::*;

    fn in_channel(id: u32, method: LightMethod) -> Bucket {
        let channel_id = ChannelId::new(id.into());
        Buckets::new().of(method, Route::ChannelMessages { channel_id })
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_fifty_requests() {
        let budget = RequestBudget::new();
        let start = Instant::now();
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
    async fn a_channel_that_is_always_refused_stops_no_other() {
        let budget = RequestBudget::new();
        let start = Instant::now();
        let buckets = [Delete, Get, Patch, Post, Put].map(|method| in_channel(1, method));
        let other = in_channel(2, Post);
        while start.elapsed() < 2 * WINDOW {
            for bucket in buckets {
                while budget.allows(bucket) {
                    budget.note_bad_answer(bucket);
                }
            }
            assert!(budget.allows(other));
            tokio::time::advance(Duration::from_secs(1)).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn bad_answers_from_many_channels_stop_their_kind_of_route_for_a_while() {
        let budget = RequestBudget::new();
        let interaction_id = 1.into();
        let token = "";
        let answer = Buckets::new().of(
            Post,
            Route::InteractionResponse {
                interaction_id,
                token,
            },
        );
        let post = in_channel(u32::MAX, Post);
        let allowed = || [post, answer].map(|bucket| budget.allows(bucket));
        for id in 1..=BAD_BOT_ANSWERS {
            let channel = Some(ChannelId::new(id.into()));
            budget.note_bad_answer(Bucket { channel, ..post });
        }
        assert_eq!(allowed(), [false, true]);
        (0..BAD_INTERACTION_ANSWERS).for_each(|_| budget.note_bad_answer(answer));
        assert_eq!(allowed(), [false, false]);
        tokio::time::advance(WINDOW).await;
        assert_eq!(allowed(), [true, true]);
    }
}
