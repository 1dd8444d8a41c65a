//! Bounded, low-priority threads for searches and replays, so that nobody's move waits for one.
//!
//! Each kind of work has a lane of its own, so it never queues behind another kind.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Context;
use lockable::LockPool;
use tokio::sync::{Semaphore, oneshot};

use crate::ai::Computer;
use crate::locked;
use crate::model::MemberId;

const MAX_THREADS: usize = 4;

/// A move's search is cut short so that all those waiting behind it are done in about this long.
const QUEUE_TIME: Duration = Duration::from_millis(1500);
const SHORTEST_SEARCH: Duration = Duration::from_millis(10);

pub struct Pool {
    moves: Lane,
    study: Lane,
    reviews: Lane,
    /// Held while a member's study waits or runs, so that their next goes to the back of the queue.
    turns: LockPool<MemberId>,
    idle: Mutex<Vec<Computer>>,
}

struct Lane {
    threads: usize,
    niceness: Niceness,
    free: Semaphore,
    waiting: AtomicUsize,
}

/// A thread gets nine times as much of a busy core as one that is ten steps nicer.
#[derive(Clone, Copy)]
enum Niceness {
    Move = 5,
    Study = 15,
}

impl Default for Pool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self::new(cores.min(MAX_THREADS))
    }
}

impl Pool {
    fn new(threads: usize) -> Self {
        Self {
            moves: Lane::new(threads, Niceness::Move),
            study: Lane::new(threads, Niceness::Study),
            reviews: Lane::new(1, Niceness::Study),
            turns: LockPool::new(),
            idle: Mutex::default(),
        }
    }

    /// For the computer's move in a game. It tells `work` how long it may take under this load.
    pub async fn play<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Computer, Duration) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        self.run(&self.moves, work).await
    }

    /// For a hint, a step of analysis, a puzzle's move or a replay. Members take turns.
    pub async fn study<T: Send + 'static>(
        &self,
        member: MemberId,
        work: impl FnOnce(&mut Computer) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let _turn = self.turns.async_lock(member).await;
        self.run(&self.study, |computer, _| work(computer)).await
    }

    pub async fn review<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Computer) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        self.run(&self.reviews, |computer, _| work(computer)).await
    }

    #[cfg(test)]
    pub fn threads(&self) -> usize {
        self.moves.threads
    }

    pub fn waiting(&self) -> usize {
        let lanes = [&self.moves, &self.study, &self.reviews];
        let waiting = lanes.map(|lane| lane.waiting.load(Ordering::Relaxed));
        waiting.into_iter().sum()
    }

    /// Gives back the memory of computers that are not at work.
    pub fn shrink(&self) {
        locked(&self.idle).clear();
    }

    async fn run<T: Send + 'static>(
        &self,
        lane: &Lane,
        work: impl FnOnce(&mut Computer, Duration) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        lane.waiting.fetch_add(1, Ordering::Relaxed);
        let permit = lane.free.acquire().await;
        let queue = lane.waiting.fetch_sub(1, Ordering::Relaxed);
        let _permit = permit?;
        let time = QUEUE_TIME
            .mul_f64(lane.threads as f64 / queue as f64)
            .max(SHORTEST_SEARCH);

        let mut computer = locked(&self.idle).pop().unwrap_or_default();
        let niceness = lane.niceness;
        let (done, result) = oneshot::channel();
        let thread = std::thread::Builder::new().name("search".to_owned());
        thread.spawn(move || {
            niceness.apply();
            let _ = done.send((work(&mut computer, time), computer));
        })?;
        let (value, computer) = result.await.context("a search panicked")?;
        locked(&self.idle).push(computer);
        Ok(value)
    }
}

impl Lane {
    fn new(threads: usize, niceness: Niceness) -> Self {
        Self {
            threads,
            niceness,
            free: Semaphore::new(threads),
            waiting: AtomicUsize::new(0),
        }
    }
}

impl Niceness {
    /// Only Linux gives each thread a niceness of its own.
    fn apply(self) {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(self as i32);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_move_passes_study_that_has_every_thread_and_members_take_turns() {
        let pool = Pool::new(1);
        let order = Arc::new(Mutex::new(Vec::new()));
        let (open, gate) = mpsc::channel::<()>();
        let blocker = pool.study(MemberId(9), move |_| gate.recv());
        let studies = [1, 1, 1, 2, 2].map(|member| {
            let order = Arc::clone(&order);
            pool.study(MemberId(member), move |_| locked(&order).push(member))
        });
        let the_move = async {
            pool.play(|_, _| ()).await.unwrap();
            assert!(locked(&order).is_empty());
            drop(open);
        };
        let _ = tokio::join!(biased; blocker, join_all(studies), the_move);
        assert_eq!(*locked(&order), [1, 2, 1, 2, 1]);
    }
}
