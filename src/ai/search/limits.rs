//! When a search must end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Reading the clock costs as much as a node, so it is read this seldom.
const NODES_BETWEEN_CLOCK_CHECKS: u64 = 256;

/// The bounds of a search, which ends at the first that it meets. The default has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
    pub stop: StopSignal,
}

impl Limits {
    pub fn time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::default()
        }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..Self::default()
        }
    }

    pub fn is_bounded(&self) -> bool {
        self.time.is_some() || self.is_counted()
    }

    /// Whether the search can end at a point that another run would reach exactly.
    pub(super) fn is_counted(&self) -> bool {
        self.nodes.is_some() || self.depth.is_some()
    }
}

/// Lets another thread end a search.
#[derive(Clone, Debug, Default)]
pub(crate) struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The search met a limit.
pub(super) struct Stopped;

/// Counts a search's work against its limits.
pub(super) struct NodeCounter<'limits> {
    limits: &'limits Limits,
    started: Instant,
    nodes: u64,
    next_check: u64,
}

impl<'limits> NodeCounter<'limits> {
    /// It stops nothing until [`Self::enforce_limits`], so that the first iteration always finds a move.
    pub fn start(limits: &'limits Limits) -> Self {
        Self {
            limits,
            started: Instant::now(),
            nodes: 0,
            next_check: u64::MAX,
        }
    }

    pub fn enforce_limits(&mut self) {
        let clock_check = (self.nodes + 1).next_multiple_of(NODES_BETWEEN_CLOCK_CHECKS);
        self.next_check = clock_check.min(self.limits.nodes.unwrap_or(u64::MAX));
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        let limits = self.limits;
        if limits.stop.is_raised()
            || limits.nodes.is_some_and(|most| self.nodes >= most)
            || limits
                .time
                .is_some_and(|most| self.started.elapsed() >= most)
        {
            return Err(Stopped);
        }
        self.enforce_limits();
        Ok(())
    }
}
