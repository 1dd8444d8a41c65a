//! Bounded, low-priority threads for searching, so that nobody's move waits for a search.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Context;
use tokio::sync::{Semaphore, oneshot};

use crate::ai::Computer;
use crate::locked;

const MAX_THREADS: usize = 4;

/// A search is cut short so that all those waiting behind it are done in about this long.
const QUEUE_TIME: Duration = Duration::from_millis(1500);
const SHORTEST_SEARCH: Duration = Duration::from_millis(10);

pub struct SearchPool {
    threads: usize,
    free: Semaphore,
    waiting: AtomicUsize,
    idle: Mutex<Vec<Computer>>,
}

impl SearchPool {
    pub fn new(threads: usize) -> Self {
        Self {
            threads,
            free: Semaphore::new(threads),
            waiting: AtomicUsize::new(0),
            idle: Mutex::default(),
        }
    }

    pub fn for_each_core() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self::new(cores.min(MAX_THREADS))
    }

    #[cfg(test)]
    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn waiting(&self) -> usize {
        self.waiting.load(Ordering::Relaxed)
    }

    /// Gives back the memory of computers that are not at work.
    pub fn shrink(&self) {
        locked(&self.idle).clear();
    }

    /// Runs `work` once a thread is free, and tells it how long a search may take under this load.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Computer, Duration) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let permit = self.free.acquire().await;
        let queue = self.waiting.fetch_sub(1, Ordering::Relaxed);
        let _permit = permit?;
        let time = QUEUE_TIME
            .mul_f64(self.threads as f64 / queue as f64)
            .max(SHORTEST_SEARCH);

        let mut computer = locked(&self.idle).pop().unwrap_or_default();
        let (done, result) = oneshot::channel();
        let thread = std::thread::Builder::new().name("search".to_owned());
        thread.spawn(move || {
            yield_to_other_threads();
            let _ = done.send((work(&mut computer, time), computer));
        })?;
        let (value, computer) = result.await.context("a search panicked")?;
        locked(&self.idle).push(computer);
        Ok(value)
    }
}

/// Only Linux gives each thread a niceness of its own.
fn yield_to_other_threads() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
