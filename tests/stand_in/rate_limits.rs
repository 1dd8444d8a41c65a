//! Discord's rate limits.

use std::time::{Duration, Instant};

use super::Failure;

const REQUESTS_A_SECOND: usize = 50;

#[derive(Default)]
pub struct RateLimits {
    /// Otherwise the stand-in plays a proxy, which would see to them.
    pub are_enforced: bool,
    recent: Vec<Instant>,
}

impl RateLimits {
    pub(super) fn check(&mut self, request: &str) -> Option<Failure> {
        if !self.are_enforced || !request.contains(" /channels/") {
            return None;
        }
        self.recent
            .retain(|made| made.elapsed() < Duration::from_secs(1));
        self.recent.push(Instant::now());
        (self.recent.len() > REQUESTS_A_SECOND).then_some(Failure::Refusal(429, 0))
    }
}
