//! `bench`: the figures in `docs/performance.md` that need no Discord.

mod club;
mod pairing;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;

use crate::ai::{Analysis, Computer, Limits};
use crate::engine::{Action, History, Move, Position, Seat, Variant};
use crate::model::{Language, Level, Theme};
use crate::render::{board_png, replay_gif};
use crate::views::PlayerNames;

const BOARDS: usize = 501;

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only these; by default, all
    parts: Vec<Part>,
    /// Finished games in the store that `club` reads from
    #[arg(long, default_value_t = 100_000)]
    games: u32,
    /// Build that store in this new folder and keep it, in place of a temporary one
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Count the move sequences of four plies from the start
    Perft,
    /// Draw and encode a mid-game board
    Board,
    /// Make the GIF of a 60-ply game
    Replay,
    /// Review a 60-ply game
    Review,
    /// Search a middle game at level 8, with vector instructions and without
    Search,
    /// Pair every round of a full tournament, and of the round robin that looks ahead most
    Pairing,
    /// Serve /profile, /leaderboard and /history from a large store
    Club,
}

pub async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let wants = |part| arguments.parts.is_empty() || arguments.parts.contains(&part);
    let names = PlayerNames::named(Variant::Classic, Language::ENGLISH, |_| None);
    if wants(Part::Perft) {
        let (time, nodes) = median(5, || black_box(Position::new(Variant::Classic)).perft(4));
        println!("perft 4: {nodes} nodes in {}", shown(time));
    }
    if wants(Part::Board) {
        // Each is another game, between other players, or every tile would come from the cache.
        let scene = |seed: u64| {
            let name = |seat: Seat| Some(format!("Member {seed}{seat}"));
            let names = PlayerNames::named(Variant::Classic, Language::ENGLISH, name);
            sample_game(30, seed).map(|game| names.latest_scene(&game, None, Theme::default()))
        };
        let scenes = (0..BOARDS as u64)
            .map(scene)
            .collect::<anyhow::Result<Vec<_>>>()?;
        let mut next = 0;
        let (time, png) = median(BOARDS, || {
            next += 1;
            board_png(&scenes[next - 1])
        });
        println!(
            "board: {}, {:.1} KB",
            shown(time),
            png?.len() as f64 / 1000.0
        );
    }
    if wants(Part::Replay) {
        let history = sample_game(60, 1)?;
        let (time, gif) = median(11, || {
            replay_gif(&names.replay(&history, None, Theme::default(), Seat::First))
        });
        println!(
            "replay: {}, {:.0} KB",
            shown(time),
            gif?.len() as f64 / 1000.0
        );
    }
    if wants(Part::Review) {
        let history = sample_game(60, 1)?;
        let (time, _) = median(1, || Computer::new().review(&history, &mut |_, _| {}));
        println!("review: {}", shown(time));
    }
    if wants(Part::Search) {
        search("search", Computer::new())?;
        search("search, portable", Computer::portable())?;
    }
    if wants(Part::Pairing) {
        pairing::run()?;
    }
    if wants(Part::Club) {
        club::run(arguments.games, arguments.keep).await?;
    }
    Ok(())
}

fn search(name: &str, mut computer: Computer) -> anyhow::Result<()> {
    let history = sample_game(12, 1)?;
    let limits = Limits::nodes(1_000_000);
    let (time, analysis) = median(5, || {
        computer.think(&history, Level::MAX, &limits, 0, &mut |_| {})
    });
    let Analysis { nodes, depth, .. } = analysis.context("the sample game has no move")?;
    println!(
        "{name}: {nodes} nodes, to depth {depth}, in {}",
        shown(time)
    );
    Ok(())
}

fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> (Duration, T) {
    let mut run = || {
        let began = Instant::now();
        let outcome = black_box(work());
        (began.elapsed(), outcome)
    };
    let (first, outcome) = run();
    let mut times: Vec<_> = (1..runs).map(|_| run().0).chain([first]).collect();
    times.sort();
    (times[times.len() / 2], outcome)
}

fn shown(time: Duration) -> String {
    format!("{:.2} ms", 1000.0 * time.as_secs_f64())
}

/// A seeded game that is still running after `plies`, with a wall on about every other move.
fn sample_game(plies: usize, seed: u64) -> anyhow::Result<History> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut attempt = || {
        let mut history = History::new(Variant::Classic);
        while history.plies() < plies {
            let position = *history.position();
            let wall = rng
                .choice(position.legal_walls().iter().collect::<Vec<_>>())
                .filter(|_| rng.bool());
            let ahead = position.shortest_path(position.turn()).get(1).copied();
            let step =
                ahead.filter(|&square| rng.u8(..3) > 0 && position.pawn_targets().contains(square));
            let step =
                step.or(rng.choice(position.pawn_targets().into_iter().collect::<Vec<_>>()))?;
            history
                .play(Action::Move(wall.map_or(Move::Pawn(step), Move::Wall)))
                .ok()?;
        }
        history.ending().is_none().then_some(history)
    };
    (0..1000)
        .find_map(|_| attempt())
        .context("no sample game lasts that long")
}
