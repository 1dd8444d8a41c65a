//! Fills a store with finished games, and times the commands that read it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, ensure};
use tokio::task::JoinSet;

use super::{sample_game, shown};
use crate::app::App;
use crate::chat::{Input, Options};
use crate::cli::maintenance::progress_bar;
use crate::demo::{CLUB, GENERAL, Room};
use crate::engine::{History, Seat, Variant};
use crate::model::{
    ChannelId, Exit, Language, Member, MemberId, Moment, Player, Setup, Terms, TimeControl,
    Timestamp,
};
use crate::service::{ServiceClock, Timing};
use crate::store::{Durability, Folder, Start, Store};

const MEMBERS: u64 = 2000;
const WRITERS: u32 = 256;
const REQUESTS: usize = 200;

pub async fn run(games: u32, keep: Option<PathBuf>) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let is_kept = keep.is_some();
    let folder = Folder::new(keep.unwrap_or_else(|| scratch.path().to_owned()));
    ensure!(
        !folder.exists()?,
        "{} already holds a store",
        folder.path().display()
    );
    let store = Arc::new(Store::open(&folder)?);
    fill(Arc::clone(&store), games).await?;
    let megabytes = || folder.store_size().map(|bytes| bytes / 1_000_000);
    println!("{games} games written in one run: {} MB", megabytes()?);
    // The running bot asks this every ten minutes.
    if store.is_bloated()? {
        let began = Instant::now();
        tokio::task::block_in_place(|| store.purge())?;
        println!("rebuilt in {}: {} MB", shown(began.elapsed()), megabytes()?);
    }
    drop(store);

    // Opened anew, so that nothing is cached.
    let began = Instant::now();
    let store = Arc::new(Store::open(&folder)?);
    println!("verifying and opening: {}", shown(began.elapsed()));
    let room = Room::new();
    let clock = Arc::new(ServiceClock::stopped_at(store.uptime()));
    let app = App::new(store, room.clone(), clock, Timing::default());
    let mut rng = fastrand::Rng::with_seed(1);
    for name in ["profile", "leaderboard", "history"] {
        let mut times = Vec::new();
        for _ in 0..REQUESTS {
            let caller = member(rng.u64(1..=MEMBERS));
            let input = Input::Command {
                name: name.to_owned(),
                options: Options::new(),
            };
            let began = Instant::now();
            room.submit(&app, (caller.clone(), Language::ENGLISH), GENERAL, input)
                .1
                .await?;
            times.push(began.elapsed());
            let answer = room
                .messages_for(caller.id)
                .pop()
                .context("no answer came")?
                .message
                .text;
            ensure!(
                games < 10 * MEMBERS as u32 || answer.starts_with("###"),
                "/{name} answered: {answer}"
            );
        }
        times.sort();
        let median = shown(times[REQUESTS / 2]);
        let p99 = shown(times[REQUESTS * 99 / 100 - 1]);
        println!("/{name} with {games} games: {median}, p99 {p99}");
    }
    if is_kept {
        // As a stop would leave it.
        app.drain().await;
        drop(app);
        crate::store::verify(&folder)?;
    }
    Ok(())
}

pub fn member(id: u64) -> Member {
    Member {
        id: MemberId(id),
        name: format!("Member {id}"),
        username: format!("member{id}"),
    }
}

async fn fill(store: Arc<Store>, games: u32) -> anyhow::Result<()> {
    let samples: Arc<[History]> = (0..16)
        .map(|seed| sample_game(50, seed))
        .collect::<Result<_, _>>()?;
    let bar = progress_bar("Storing games");
    bar.set_length(games.into());
    let mut writers = JoinSet::new();
    for writer in 0..WRITERS {
        let store = Arc::clone(&store);
        let samples = Arc::clone(&samples);
        let bar = bar.clone();
        writers.spawn(async move {
            for index in (writer..games).step_by(WRITERS as usize) {
                store_game(&store, index, &samples[index as usize % samples.len()]).await?;
                bar.inc(1);
            }
            anyhow::Ok(())
        });
    }
    let written = writers.join_all().await.into_iter();
    written.collect::<anyhow::Result<()>>()?;
    bar.finish_and_clear();
    Ok(())
}

async fn store_game(store: &Store, index: u32, sample: &History) -> anyhow::Result<()> {
    let mut rng = fastrand::Rng::with_seed(index.into());
    let first = rng.u64(..MEMBERS);
    let second = (first + rng.u64(1..MEMBERS)) % MEMBERS;
    let setup = Setup {
        terms: Terms {
            rated: true,
            ..Terms::casual(Variant::Classic, TimeControl::default())
        },
        language: Language::ENGLISH,
        players: [first, second]
            .map(|id| Player::Member(member(id + 1)))
            .into(),
        start: None,
    };
    let channel = ChannelId(1000 + u64::from(index % WRITERS));
    let start = Start::new(CLUB, channel);
    let now = Moment {
        wall: Timestamp(1_700_000_000 + u64::from(index)),
        ..Moment::default()
    };
    let started = store.start_game(start, setup, now, now.uptime).await?;
    let mut game = started.ok_or_else(|| anyhow::anyhow!("a channel has two games"))?;
    for (_, played) in sample.moves() {
        game.play(played, now)?;
    }
    let loser = if rng.bool() {
        Seat::First
    } else {
        Seat::Second
    };
    game.leave(loser, Exit::Resignation, now);
    let saved = store.save_game(game, now.uptime, Durability::Soon).await?;
    let id = saved.id;
    Ok(store.delete_board(id).await?)
}
