//! A bound, well above real use, on the work that one member can ask for.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use crate::game::{MemberId, Uptime};
use crate::locked;

/// Costly commands draw on an allowance of this much, which time refills.
const ALLOWANCE: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy)]
pub(super) enum Expense {
    Import,
    Hint,
    Replay { plies: usize },
    Review,
}

impl Expense {
    fn price(self) -> Duration {
        Duration::from_secs(match self {
            Self::Import => 2,
            Self::Hint => 10,
            Self::Replay { plies } => 10 * (1 + plies as u64 / 100),
            Self::Review => 60,
        })
    }
}

/// When each member's allowance will be full again.
#[derive(Default)]
pub struct Allowances(Mutex<HashMap<MemberId, Uptime>>);

impl Allowances {
    pub fn prune(&self, now: Uptime) {
        locked(&self.0).retain(|_, full_at| *full_at > now);
    }

    /// If there is not enough, the error says when there will be.
    pub(super) fn charge(
        &self,
        member: MemberId,
        expense: Expense,
        now: Uptime,
    ) -> Result<(), Uptime> {
        let mut allowances = locked(&self.0);
        let full_at = allowances.entry(member).or_default();
        let later = (*full_at).max(now) + expense.price();
        if later.since(now) > ALLOWANCE {
            return Err(later - ALLOWANCE);
        }
        *full_at = later;
        Ok(())
    }
}
