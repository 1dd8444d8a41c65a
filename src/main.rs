//! The `quoridor-bot` program.

fn main() -> std::process::ExitCode {
    quoridor_bot::run()
}
