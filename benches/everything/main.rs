//! Times every command, every kind of button and the owner's commands, through the real binary and
//! the stand-in, at a usual size and at ten times it.
//!
//! `cargo bench --bench everything -- --help` lists the options; `docs/performance.md` has the results.

mod club;
#[path = "../common/mod.rs"]
mod common;
mod coverage;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/bot/harness/mod.rs"]
mod harness;
mod owner;
mod play;
mod seed;
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;
mod study;
mod table;
mod timer;

use clap::{Parser, ValueEnum};
use fastrand::Rng;

use harness::{Club, web_config};
use seed::Size;
use table::Table;
use timer::Timer;

/// No ping falls due in the middle of another row.
const CONFIG: &str = "monitor = 0\nturn_ping = '1h'";

#[derive(Parser)]
struct Arguments {
    /// Stored games at the usual size
    #[arg(long, default_value_t = 2000)]
    games: u32,
    /// Moves in a record at the usual size
    #[arg(long, default_value_t = 60)]
    moves: usize,
    /// Each figure is the median of this many rounds
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..10))]
    rounds: u32,
    /// Repeats an earlier run's games [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Runs this part alone
    #[arg(long)]
    only: Option<Part>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Play,
    Study,
    Club,
    Owner,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments = Arguments::parse();
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let [usual, large] = [1, 10].map(|times| Size {
        games: arguments.games * times,
        moves: arguments.moves * times as usize,
    });
    println!("Seed {seed}. Usual: {usual}. Large: {large}.\n");
    let usual = measure(&arguments, usual, seed).await;
    let large = measure(&arguments, large, seed).await;
    table::print(&usual, &large);
    let missing = &usual.missing | &large.missing;
    assert!(missing.is_empty(), "refused, or never sent: {missing:?}");
}

async fn measure(arguments: &Arguments, size: Size, seed: u64) -> Table {
    let mut random = Rng::with_seed(seed);
    let mut club = Club::with_config(&(web_config() + CONFIG)).await;
    club.stop().await;
    let backup = seed::backup(size, arguments.rounds, &mut random);
    std::fs::write(club.path(owner::SEEDED_BACKUP), backup).unwrap();
    for server in seed::other_servers(size) {
        club.discord.change(|world| world.add_channel(Some(server)));
    }
    let mut timer = Timer::new(club, size, random);
    owner::restore_and_start(&mut timer).await;
    let runs = |part| arguments.only.is_none_or(|only| only == part);
    for round in 0..arguments.rounds {
        if runs(Part::Play) {
            play::run(&mut timer).await;
        }
        if runs(Part::Study) {
            study::run(&mut timer).await;
        }
        if runs(Part::Club) {
            club::run(&mut timer, seed::regular(round)).await;
        }
        if runs(Part::Owner) {
            owner::run(&mut timer).await;
        }
    }
    if arguments.only.is_none() {
        timer.table.missing.extend(coverage::untimed(&timer));
    }
    timer.table
}
