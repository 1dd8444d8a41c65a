//! The `quoridor-bot` program.

/// glibc's allocator takes a fifth of a move's time, and never gives back what a burst has used.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    quoridor_bot::run()
}
