//! The release binary under load, through real serenity and the stand-in. It needs Linux's `/proc`.
//!
//! `cargo bench --bench load -- --help` lists the options; `docs/performance.md` has the results.

mod common;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/bot/harness/mod.rs"]
mod harness;
#[path = "../tests/stand_in/mod.rs"]
mod stand_in;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Parser;
use quoridor_bot::engine::{Action, History, Move, Variant};
use serde_json::json;
use tokio::sync::Mutex;
use tokio::task::JoinSet;

use common::{Meter, random_move};
use harness::{Process, begin, binary, bot_command, finish};
use stand_in::{Actor, Discord, Message, SERVER, User};

const STARTERS: usize = 32;
const SERVERS: u64 = 100;

#[derive(Parser)]
struct Arguments {
    /// Running games
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Their clock, such as 30+10
    #[arg(long, default_value = "3d")]
    clock: String,
    /// Finished games in the store beforehand
    #[arg(long, default_value_t = 0)]
    stored: u32,
    /// Moves a second
    #[arg(long, default_value_t = 500)]
    rate: u32,
    /// How long each round lasts
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Rounds, each with a line of results
    #[arg(long, default_value_t = 1)]
    rounds: u32,
    /// Have the bot write a backup this often, such as 10s
    #[arg(long, default_value = "1d")]
    backup_every: String,
    /// Games in which the computer is kept thinking at level 8 meanwhile
    #[arg(long, default_value_t = 0)]
    thinking: usize,
    /// Members who step through a game on the analysis board meanwhile, once a second each
    #[arg(long, default_value_t = 0)]
    analysts: usize,
    /// In place of the load, time the wall picker while a spectator repeats /board over slow uploads
    #[arg(long)]
    spectator: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct RunningGame {
    players: [Actor; 2],
    history: History,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments = Arguments::parse();
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    discord.change(|world| {
        world.is_lean = true;
        for number in 1..=SERVERS {
            world.add_channel(Some(number * SERVER));
        }
    });
    let config = format!("backup_every = '{}'", arguments.backup_every);
    std::fs::write(folder.path().join("config.toml"), config).unwrap();
    if arguments.stored > 0 {
        let games = arguments.stored.to_string();
        let output = binary(folder.path())
            .args(["bench", "club", "--keep", "data", "--games", &games])
            .output()
            .await;
        assert!(output.unwrap().status.success());
    }
    let mut bot = start(&discord, folder.path()).await;
    if arguments.spectator {
        return time_the_picker(&discord).await;
    }
    let meter = Meter(bot.id());
    tokio::time::sleep(Duration::from_secs(2)).await;
    println!("idle: {} MB", meter.megabytes().unwrap());

    let running = seat(&discord, arguments.games, &arguments.clock).await;
    let mut computers = JoinSet::new();
    for _ in 0..arguments.thinking {
        computers.spawn(keep_thinking(discord.clone()));
    }
    let mut next = running.iter().cycle();
    for _ in 0..arguments.rounds {
        let began = Instant::now();
        let cpu_before = meter.cpu_time();
        let mut moves = JoinSet::new();
        let analysts: JoinSet<_> = (0..arguments.analysts)
            .map(|_| analyse(discord.clone(), arguments.seconds))
            .collect();
        for index in 0..arguments.rate * arguments.seconds {
            // Time counts from when a move was due, so a stall cannot hide by slowing the load.
            let due = began + Duration::from_secs(index.into()) / arguments.rate;
            tokio::time::sleep_until(due.into()).await;
            moves.spawn(make_a_move(
                discord.clone(),
                Arc::clone(next.next().unwrap()),
                due,
            ));
        }
        let mut times = moves.join_all().await;
        times.sort();
        let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1000.0;
        println!(
            "{} moves at {:.0} a second: median {:.1} ms, p99 {:.1} ms, worst {:.0} ms; {:.2} ms of CPU each; {} MB, peak {} MB; {} backups so far",
            times.len(),
            times.len() as f64 / began.elapsed().as_secs_f64(),
            at(50),
            at(99),
            at(100),
            (meter.cpu_time() - cpu_before).as_secs_f64() * 1000.0 / times.len() as f64,
            meter.megabytes().unwrap(),
            meter.peak_megabytes().unwrap(),
            bot.log().matches("wrote a backup").count(),
        );
        let mut steps = analysts.join_all().await.concat();
        steps.sort();
        if let Some(worst) = steps.last() {
            let median = steps[steps.len() / 2];
            println!(
                "{} analysis steps: median {median:.0?}, worst {worst:.0?}",
                steps.len()
            );
        }
        discord.change(|world| world.forget_expired_interactions());
    }
    assert!(
        computers.try_join_next().is_none(),
        "a game against the computer failed"
    );
    computers.shutdown().await;
    assert_eq!(discord.world().violations, [""; 0]);

    bot.kill().await;
    start(&discord, folder.path()).await.kill().await;
    let (is_sound, report) = finish(bot_command(&discord, folder.path()).arg("check")).await;
    assert!(is_sound, "{report}");
}

async fn start(discord: &Discord, folder: &Path) -> Process {
    let began = Instant::now();
    let bot = Process::spawn(&mut bot_command(discord, folder));
    bot.logs("connecting").await;
    println!("start-up: {} ms", began.elapsed().as_millis());
    bot.logs("clocks are running").await;
    bot.logs("registered the slash commands").await;
    bot
}

fn new_pair(discord: &Discord) -> [Actor; 2] {
    let channel = discord.change(|world| {
        let server = SERVER * (1 + world.next_id() % SERVERS);
        world.add_channel(Some(server))
    });
    let name = |id: u64| &*format!("Member {}", id % 1_000_000).leak();
    [2 * channel, 2 * channel + 1].map(|id| discord.actor(User::new(id, name(id)), channel))
}

async fn seat(discord: &Discord, games: usize, clock: &str) -> Vec<Arc<Mutex<RunningGame>>> {
    let mut running = Vec::new();
    let mut starting = JoinSet::new();
    for _ in 0..games {
        if starting.len() == STARTERS {
            running.push(starting.join_next().await.unwrap().unwrap());
        }
        let players = new_pair(discord);
        let options = json!({ "clock": clock });
        starting.spawn(async move {
            begin(&players, options).await.says("to move");
            Arc::new(Mutex::new(RunningGame {
                players,
                history: History::new(Variant::Classic),
            }))
        });
    }
    running.extend(starting.join_all().await);
    running
}

fn latest_message(discord: &Discord, channel: u64) -> Option<Message> {
    let world = discord.world();
    world
        .messages
        .get(&world.channels[&channel].latest_message)
        .cloned()
}

/// Walls are typed, and steps are made by button.
async fn make_a_move(discord: Discord, game: Arc<Mutex<RunningGame>>, due: Instant) -> Duration {
    let RunningGame { players, history } = &mut *game.lock().await;
    let position = *history.position();
    let chosen = random_move(history, &mut fastrand::Rng::new());
    history.play(Action::Move(chosen)).unwrap();

    let player = &players[position.turn().index()];
    let answer = match (chosen, latest_message(&discord, player.channel)) {
        (Move::Pawn(square), Some(board))
            if board
                .labels()
                .iter()
                .any(|it| it.ends_with(&format!(" {square}"))) =>
        {
            player.press(&board, &format!(" {square}"))
        }
        _ => player.play(&chosen.to_string()),
    };
    let answer = answer.first().await;
    let time = due.elapsed();
    // A deferred answer has taken nearly two seconds, which the times will show.
    assert!(
        answer.kind == 5 || answer.kind == 6 || answer.file.is_some(),
        "{}",
        answer.content
    );
    if history.ending().is_some() {
        begin(players, json!({})).await;
        *history = History::new(Variant::Classic);
    }
    time
}

/// Answers each of the computer's moves at once, and starts again when a game ends.
async fn keep_thinking(discord: Discord) {
    let [member, _] = new_pair(&discord);
    loop {
        match latest_message(&discord, member.channel) {
            Some(board) if board.content.contains("thinking") => {}
            Some(board) if board.is_live_board() => drop(
                member
                    .press(&board, fastrand::choice(steps(&board)).unwrap())
                    .await,
            ),
            _ => drop(member.command("computer", json!({ "level": 8 })).await),
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

/// Plays the best move on an analysis board once a second, and gives each answer's time.
async fn analyse(discord: Discord, seconds: u32) -> Vec<Duration> {
    let [member, _] = new_pair(&discord);
    let mut board = Message::default();
    let mut times = Vec::new();
    tokio::time::sleep(Duration::from_millis(fastrand::u64(..1000))).await;
    let mut pace = tokio::time::interval(Duration::from_secs(1));
    for _ in 1..seconds {
        pace.tick().await;
        let began = Instant::now();
        let request = if board.content.contains("Best for") {
            member.press(&board, "Best:")
        } else {
            member.command("analyse", json!({ "position": "e2 e8 e3 e7 e4 e6" }))
        };
        board = request.await.says("**Move").clone();
        times.push(began.elapsed());
    }
    times
}

/// Uploads take 0.4 s, and a spectator sends `/board` four times a second.
async fn time_the_picker(discord: &Discord) {
    let players = new_pair(discord);
    begin(&players, json!({})).await;
    discord.change(|world| world.upload_time = Duration::from_millis(400));
    let spectator = discord.actor(User::new(1, "Spectator"), players[0].channel);
    tokio::spawn(async move {
        let mut pace = tokio::time::interval(Duration::from_millis(250));
        loop {
            pace.tick().await;
            drop(spectator.run("board"));
        }
    });
    let mut times = Vec::new();
    for _ in 0..20 {
        tokio::time::sleep(Duration::from_millis(fastrand::u64(500..1500))).await;
        let board = latest_message(discord, players[0].channel).unwrap();
        let began = Instant::now();
        players[0].press(&board, "Wall ━").await.says("wall");
        times.push(began.elapsed().as_millis());
    }
    times.sort_unstable();
    println!(
        "the picker opened in {} ms at the median, and {} ms at worst",
        times[10], times[19]
    );
}

fn steps(board: &Message) -> Vec<&str> {
    board
        .labels()
        .into_iter()
        .filter(|label| label.ends_with(char::is_numeric))
        .collect()
}
