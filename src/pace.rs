//! How often a thing may be done, and how soon a failure is tried again.
//!
//! Both are pure. They run on uptime, the calendar and tokio's clock alike, and some are stored,
//! which no rate-limiting crate allows.

use std::iter;
use std::time::Duration;

/// A token bucket, measured in the time that it takes to refill. Times count from any fixed start.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// How long one use takes to come back.
    pub price: Duration,
    /// How long an empty bucket takes to fill.
    pub size: Duration,
}

/// When a bucket will be full again, which is all that there is to remember of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct FullAt(pub Duration);

impl Allowance {
    pub const fn new(at_once: u32, price: Duration) -> Self {
        let size = price.saturating_mul(at_once);
        Self { price, size }
    }

    /// How long until there is enough for one use.
    pub fn wait(self, full_at: FullAt, now: Duration) -> Duration {
        (self.drawn(full_at, now) + self.price).saturating_sub(self.size)
    }

    /// An empty bucket runs up no debt.
    pub fn spend(self, full_at: &mut FullAt, now: Duration) {
        full_at.0 = now + (self.drawn(*full_at, now) + self.price).min(self.size);
    }

    /// Capped, as the clock may have been set back.
    fn drawn(self, full_at: FullAt, now: Duration) -> Duration {
        full_at.0.saturating_sub(now).min(self.size)
    }
}

/// Waits longer, the longer a thing has been failing.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    pub first: Duration,
    /// A wait is this many times as long as it has been failing. At 1, the waits come to double.
    pub growth: f64,
    pub longest: Duration,
}

impl Backoff {
    pub const fn doubling(first: Duration, longest: Duration) -> Self {
        Self {
            first,
            growth: 1.0,
            longest,
        }
    }

    pub fn wait(self, failing_for: Duration) -> Duration {
        let capped = failing_for.min(self.longest.div_f64(self.growth));
        capped.mul_f64(self.growth).clamp(self.first, self.longest)
    }

    /// For a loop that remembers only its last wait, which is zero at first.
    pub fn after(self, last: Duration) -> Duration {
        last.mul_f64(1.0 + self.growth)
            .clamp(self.first, self.longest)
    }

    /// Each wait in turn, for ever.
    pub fn waits(self) -> impl Iterator<Item = Duration> + Send + Sync + Unpin {
        iter::successors(Some(self.first), move |&last| Some(self.after(last)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_doubling_wait_stops_at_its_longest() {
        let backoff = Backoff::doubling(Duration::from_secs(1), Duration::from_secs(5));
        let waits: Vec<_> = backoff.waits().take(5).map(|wait| wait.as_secs()).collect();
        assert_eq!(waits, [1, 2, 4, 5, 5]);
        assert_eq!(backoff.wait(Duration::MAX), backoff.longest);
    }
}
