//! The release binary with many live boards open. It needs Linux's `/proc`.
//!
//! `cargo bench --bench pages -- --help` lists the options; `docs/performance.md` has the results.

mod common;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/bot/harness/mod.rs"]
mod harness;
#[path = "../tests/stand_in/mod.rs"]
mod stand_in;

use std::time::Duration;

use clap::Parser;
use futures_util::{StreamExt, stream};
use quoridor_bot::engine::{Action, History, Variant};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use common::{Meter, random_move};
use harness::{Club, Link, Page, begin, web_config};
use stand_in::{SERVER, User};

const STARTERS: usize = 32;
const PING_EVERY: Duration = Duration::from_secs(5);

#[derive(Parser)]
struct Arguments {
    /// Open pages, two for each game
    #[arg(long, default_value_t = 2000)]
    pages: u32,
    /// Moves a second
    #[arg(long, default_value_t = 500)]
    rate: u32,
    /// How long the moves go on
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Arguments {
        pages,
        rate,
        seconds,
        ..
    } = Arguments::parse();
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(
        Resource::Nofile,
        Rlimit {
            current: maximum,
            maximum,
        },
    )
    .unwrap();
    let club = Club::with_config(&format!("{}turn_ping = '1h'", web_config())).await;
    club.discord.change(|world| world.is_lean = true);
    let meter = Meter(club.bot.id());
    let games = pages / 2;
    let starting = stream::iter(0..games).map(|_| links_to_a_new_game(&club));
    let links: Vec<_> = starting.buffer_unordered(STARTERS).collect().await;

    sleep(PING_EVERY).await;
    let before = meter.megabytes().unwrap();
    let opening =
        stream::iter(&links).map(async |[first, second]| [first.open().await, second.open().await]);
    let mut pairs: Vec<_> = opening.buffer_unordered(STARTERS).collect().await;
    sleep(PING_EVERY).await;
    for page in pairs.iter_mut().flatten() {
        page.ping(true).await;
    }
    sleep(Duration::from_secs(1)).await;
    let after = meter.megabytes().unwrap();
    let each = (after as f64 - before as f64) * 1024.0 / f64::from(pages);
    println!(
        "{pages} idle pages: {before} MB before and {after} MB with them, or {each:.0} KB each"
    );

    let requests_before = club.discord.world().counted_requests().len();
    let cpu_before = meter.cpu_time();
    let began = Instant::now();
    let between_moves = Duration::from_secs(games.into()) / rate;
    let mut playing = JoinSet::new();
    for (index, pair) in (0..).zip(pairs) {
        let dues = (0..rate * seconds / games)
            .map(move |turn| began + between_moves * index / games + between_moves * turn);
        playing.spawn(play(pair, dues));
    }
    let (times, _pages): (Vec<_>, Vec<_>) = playing.join_all().await.into_iter().unzip();
    let mut times = times.concat();
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1000.0;
    let took = began.elapsed().as_secs_f64();
    println!(
        "{} moves at {:.0} a second reached the rival's page: median {:.1} ms, p99 {:.1} ms, worst {:.0} ms; {:.2} ms of CPU each; {} MB; {:.1} counted requests a second",
        times.len(),
        times.len() as f64 / took,
        at(50),
        at(99),
        at(100),
        (meter.cpu_time() - cpu_before).as_secs_f64() * 1000.0 / times.len() as f64,
        meter.megabytes().unwrap(),
        (club.discord.world().counted_requests().len() - requests_before) as f64 / took,
    );
}

async fn links_to_a_new_game(club: &Club) -> [Link; 2] {
    let channel = club.discord.change(|world| world.add_channel(Some(SERVER)));
    let players = [2 * channel, 2 * channel + 1]
        .map(|id| club.discord.actor(User::new(id, "Member"), channel));
    let board = begin(&players, json!({ "clock": "30+10" })).await;
    [
        Link::ask(&players[0], &board).await,
        Link::ask(&players[1], &board).await,
    ]
}

/// Time counts from when a move was due, so a stall cannot hide by slowing the load.
async fn play(
    mut pages: [Page; 2],
    dues: impl Iterator<Item = Instant>,
) -> (Vec<Duration>, [Page; 2]) {
    let mut history = History::new(Variant::Classic);
    let mut times = Vec::new();
    for (id, due) in dues.enumerate() {
        let mover = history.position().turn().index();
        let chosen = random_move(&history, &mut fastrand::Rng::new());
        history.play(Action::Move(chosen)).unwrap();
        sleep_until(due).await;
        let action = pages[mover].a_move(&chosen.to_string());
        let game = pages[mover].state["game"].clone();
        pages[mover]
            .send(json!({ "act": { "id": id, "game": game, "action": action } }))
            .await;
        pages[1 - mover]
            .until(|state| state["moves"][id].is_string())
            .await;
        times.push(due.elapsed());
        pages[mover]
            .wait(|_, message| message["done"]["id"] == id)
            .await;
        if history.ending().is_some() {
            break;
        }
    }
    (times, pages)
}
