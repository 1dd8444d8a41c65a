//! The command line, which wires the parts together.

mod bench;
mod maintenance;
mod online;
mod render;
mod serve;
#[cfg(feature = "workshop")]
mod workshop;

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::{Parser, Subcommand};

use crate::config::Config;
use crate::ops::recovery;
use crate::store::{FORMAT, Overwrite};

/// Drawing is brief, so more threads than this would only cost memory.
const MAX_BLOCKING_THREADS: usize = 3;

/// `EX_DATAERR`, on which the systemd unit does not start the bot again.
const DAMAGED_STORE: u8 = 65;

static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{} (storage format {FORMAT})", env!("CARGO_PKG_VERSION")));

#[derive(Parser)]
#[command(
    version = VERSION.as_str(),
    about,
    after_help = "With no command, it runs the bot. Set DISCORD_TOKEN first."
)]
struct Arguments {
    /// Read settings from this file, in place of config.toml
    #[arg(long, global = true, value_name = "PATH")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Try the bot in a browser, with no token
    Demo {
        /// The port on 127.0.0.1; 0 takes any that is free
        #[arg(long, default_value_t = 8642)]
        port: u16,
    },
    /// Tell whether the running bot is well, and exit with 1 if not
    Status,
    /// Check the settings and the store
    Check {
        /// Also ask Discord about the token, the app's settings, its commands and its permissions
        #[arg(long, conflicts_with = "accept_loss")]
        online: bool,
        /// If the store is damaged, go on with what is left of it
        #[arg(long)]
        accept_loss: bool,
    },
    /// Write a backup of the store, whether or not the bot is running
    Backup {
        /// The file to write, or a folder to put it in; by default, the backup folder
        file: Option<PathBuf>,
    },
    /// Verify a backup, and make it the store
    Restore {
        /// The backup, a .jsonl file
        file: PathBuf,
        /// Replace the present store, which is set aside and not deleted
        #[arg(long)]
        overwrite: bool,
    },
    /// Draw a position or a game's record
    Render(render::Arguments),
    /// Speak the engine protocol on standard input and output
    Engine,
    /// Measure speed on this machine
    Bench(bench::Arguments),
    /// Make and check what the computer player ships with
    #[cfg(feature = "workshop")]
    #[command(subcommand)]
    Workshop(workshop::Tool),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            if error.is::<recovery::DamagedStore>() {
                ExitCode::from(DAMAGED_STORE)
            } else {
                ExitCode::FAILURE
            }
        }
    }
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    let config = || Config::load(arguments.config.as_deref());
    let config_file = arguments.config.as_deref();
    match arguments.command {
        None => with_store(config_file, |config| {
            block_on(serve::bot(config.clone()))?;
            serve::verify_after_stop(config);
            Ok(())
        }),
        Some(Command::Demo { port }) => block_on(serve::demo(config()?, port)),
        Some(Command::Status) => maintenance::status(&maintenance::or_demo(&config()?)),
        Some(Command::Check {
            accept_loss,
            online,
        }) => with_store(config_file, |config| {
            if accept_loss {
                recovery::accept_loss(config, config_file)?;
            }
            let local = maintenance::check(&maintenance::or_demo(config));
            let remote = online.then(|| block_on(online::check(config)));
            match (local, remote) {
                (Err(local), Some(Err(remote))) => {
                    eprintln!("error: {remote:#}");
                    Err(local)
                }
                (local, remote) => local.and(remote.unwrap_or(Ok(()))),
            }
        }),
        Some(Command::Backup { file }) => with_store(config_file, |config| {
            maintenance::backup(&maintenance::or_demo(config), file)
        }),
        Some(Command::Restore { file, overwrite }) => {
            let overwrite = if overwrite {
                Overwrite::Allowed
            } else {
                Overwrite::Refused
            };
            let config = config()?;
            let restored = block_on(maintenance::restore(&config, &file, overwrite));
            maintenance::warn_of_other_owners(&config);
            restored
        }
        Some(Command::Render(arguments)) => render::run(&arguments),
        Some(Command::Engine) => Ok(crate::protocol::serve(io::stdin().lock(), io::stdout())?),
        Some(Command::Bench(arguments)) => block_on(bench::run(arguments)),
        #[cfg(feature = "workshop")]
        Some(Command::Workshop(tool)) => tool.run(),
    }
}

/// Runs a command that refuses a damaged store.
fn with_store(
    config_file: Option<&Path>,
    command: impl FnOnce(&Config) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let config = Config::load(config_file)?;
    let outcome = command(&config);
    maintenance::warn_of_other_owners(&config);
    outcome.map_err(|error| recovery::advise(error, &config, config_file))
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // Drawing and syncing have threads of their own, and spare workers cost CPU by waking each other.
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    let builder = builder.enable_all().worker_threads(cores.div_ceil(2));
    let runtime = builder.max_blocking_threads(MAX_BLOCKING_THREADS).build()?;
    let outcome = runtime.block_on(work);
    // All that matters is on disk by now, and a backup that is cut short leaves only a draft.
    runtime.shutdown_timeout(std::time::Duration::from_secs(1));
    outcome
}

/// As when the output goes to `head`.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
