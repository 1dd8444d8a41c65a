//! The command line, which wires the parts together.

#[cfg(feature = "workshop")]
mod workshop;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Speak the engine protocol on standard input and output
    Engine,
    /// Make and check what the computer player ships with
    #[cfg(feature = "workshop")]
    #[command(subcommand)]
    Workshop(workshop::Tool),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let outcome: anyhow::Result<()> = match Arguments::parse().command {
        Command::Engine => {
            crate::protocol::serve(io::stdin().lock(), io::stdout()).map_err(Into::into)
        }
        #[cfg(feature = "workshop")]
        Command::Workshop(tool) => tool.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
