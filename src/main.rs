//! The `quoridor-bot` program.

/// glibc's allocator takes a fifth of a move's time, and never gives back what a burst has used.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> std::process::ExitCode {
    quoridor_bot::run()
}
