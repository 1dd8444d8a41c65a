//! Numbered jobs on every core.

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use indicatif::ProgressBar;

/// The results of jobs `0..count`, in order. Each thread has its own `local`, and `bar` counts jobs.
pub(super) fn map<Local, T: Send>(
    count: u32,
    bar: &ProgressBar,
    local: impl Fn() -> Local + Sync,
    job: impl Fn(&mut Local, u32) -> anyhow::Result<T> + Sync,
) -> anyhow::Result<Vec<T>> {
    let next = AtomicU32::new(0);
    let work = || {
        let mut local = local();
        let mut done = Vec::new();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < count) {
            let result = job(&mut local, number);
            if result.is_err() {
                next.store(count, Ordering::Relaxed);
            }
            done.push((number, result));
            bar.inc(1);
        }
        done
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut done: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined
            .flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, result)| result).collect()
}
