//! The machine misbehaves.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Failure, User, World};

#[tokio::test]
async fn after_a_kill_the_game_is_whole_and_old_buttons_work() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    let board = play(&club.pair(), "e2 e8 d3h").await;
    let picker = press_wall(&lynx, &lynx.press(&board, "┃").private().await, "e2v").await;
    let challenge = club
        .discord
        .actor(HERON, club.new_channel())
        .run("challenge")
        .await;
    club.board("`d3h`").await;
    club.kill_and_restart().await;

    lynx.press(&picker, "Place").await;
    otter
        .press(&club.board("**Lynx** placed the wall").await, "e3")
        .await
        .says("moved to `e3`");
    assert_eq!(moves(&otter).await, "e2 e8 d3h e2v e3");
    otter
        .in_channel(challenge.channel)
        .press(&challenge, "Join")
        .await
        .says("Game 2");
}

#[tokio::test]
async fn a_move_that_was_saved_but_not_shown_is_shown_after_the_restart() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    play(&club.pair(), MINI_GAME.trim_end_matches(" c5")).await;
    club.discord
        .change(|world| world.inject("callback", 1, Failure::Hang));
    drop(club.actor(OTTER).play("c5"));
    club.discord
        .until("the answer hangs", |world| {
            (world.faults[0].times == 0).then_some(())
        })
        .await;
    club.kill_and_restart().await;
    club.message("**Otter** wins")
        .await
        .says("1662?\u{a0}(+162)");
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight_and_exits_with_success() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    club.discord
        .change(|world| world.inject("callback", 1, Failure::Delay(Duration::from_millis(700))));
    let in_flight = club.actor(OTTER).play("e2");
    club.discord
        .until("the answer is on its way", |world| {
            (world.faults[0].times == 0).then_some(())
        })
        .await;
    club.stop().await;
    in_flight.await.says("moved to `e2`");
    assert_eq!(
        club.discord
            .world()
            .messages
            .values()
            .filter(|it| it.is_public_board())
            .count(),
        1,
        "the old board was not cleared away"
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_a_move_is_refused_and_never_shown_as_made() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let mut club = Club::with_config("monitor = 0").await;
    club.stop().await;
    // With its signal ignored, a limit on the size of files fails writes as a full disk does.
    let bot = club.command();
    let mut shell = tokio::process::Command::new("/bin/sh");
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\""])
        .arg(bot.as_std().get_program());
    shell.env_clear().envs(
        bot.as_std()
            .get_envs()
            .map(|(name, value)| (name, value.unwrap())),
    );
    club.bot = Process::spawn(shell.current_dir(club.path("")).kill_on_drop(true));
    club.is_up().await;
    let process = Pid::from_raw(club.bot.id().try_into().unwrap());
    let limit_files = |current| {
        prlimit(
            process,
            Resource::Fsize,
            Rlimit {
                current,
                maximum: None,
            },
        )
        .unwrap()
    };
    let address = club.bot.logs("/metrics address=").await;
    let health = async || {
        fetch(|client| client.get(format!("http://{address}/healthz")))
            .await
            .0
    };

    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    let board = play(&club.pair(), "e2 e8").await;
    club.board("moved to `e8`").await;
    limit_files(Some(1));
    otter.play("e3").refused("can't tell yet").await;
    otter.press(&board, "e3").refused("disk is full").await;
    lynx.run("board").refused("disk is full").await;
    assert_eq!(health().await, 503);
    club.bot.logs("clocks are stopped").await;

    limit_files(None);
    club.bot.logs("reopened the store").await;
    let is_told = |world: &World| {
        let texts: Vec<_> = world.messages.values().map(|it| &it.content).collect();
        let count = |words| texts.iter().filter(|it| it.contains(words)).count();
        ([count("can't tell yet"), count("disk is full")] == [0, 3]).then_some(())
    };
    club.discord.until("how it turned out", is_told).await;
    otter.press(&board, "d2").await.says("moved to `d2`");
    club.bot.logs_times("clocks are running", 2).await;
    assert_eq!(health().await, 200);
    club.kill_and_restart().await;
    assert_eq!(moves(&otter).await, "e2 e8 d2");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_resignation_whose_sync_fails_is_told_as_it_turned_out() {
    for (failures, is_in_doubt) in [(1, false), (i64::MAX, true)] {
        let mut club = Club::on_a_faulty_machine("").await;
        let [otter, _] = club.pair();
        begin(&club.pair(), json!({})).await;
        play(&club.pair(), "e2 e8").await;
        // Otherwise the sync that fails may be that of the last board's arrival.
        eventually("the clock to run", async || {
            club.stored_game().await["clock"]["stopped_at"].is_null()
        })
        .await;
        let question = otter.run("resign").await;
        club.set(Setting::SyncsToFail, failures);
        drop(otter.press(&question, "Resign"));
        if is_in_doubt {
            let notice = club.message("can't tell yet").await;
            otter.play("e3").refused("this last request undone").await;
            club.set(Setting::SyncsToFail, 0);
            club.edited(&notice, "that went through").await;
        }
        club.message("**Lynx** wins")
            .await
            .says("1338?\u{a0}(-162)");
        club.bot.logs("reopened the store").await;
        let denials = |it: &&crate::stand_in::Message| {
            ["nothing has changed", "undone"]
                .iter()
                .any(|denial| it.content.contains(denial))
        };
        let told = club
            .discord
            .world()
            .messages
            .values()
            .filter(denials)
            .count();
        assert_eq!(told, usize::from(is_in_doubt));
        club.kill_and_restart().await;
        otter.run("history").await.says("Lost against");
    }
}

/// A long game's moves: the pawns sweep their own halves out of step, and repeat no position.
fn wandering_move(ply: usize) -> String {
    let turn = ply / 2 + 1;
    let is_first = ply.is_multiple_of(2);
    // Round a ring of 2 ranks by 5 or 4 files: 10 and 8 squares, and so 40 turns to a repeat.
    let files = if is_first { 5 } else { 4 };
    let along = turn % (2 * files);
    let is_back = turn % (2 * files) >= files;
    let file = char::from(
        b'e' + if is_back {
            2 * files - 1 - along
        } else {
            along
        } as u8,
    );
    format!(
        "{file}{}",
        [[9, 8], [1, 2]][usize::from(is_first)][usize::from(is_back)]
    )
}

/// Plays on until the bot dies, and counts each move that it shows.
async fn keep_playing(players: [Actor; 2], shown: Arc<Mutex<usize>>) {
    let saved = moves(&players[0]).await.split_whitespace().count();
    let last_shown = std::mem::replace(&mut *shown.lock().unwrap(), saved);
    assert!(
        (last_shown..=last_shown + 1).contains(&saved),
        "{last_shown} were shown, and {saved} saved"
    );
    for ply in saved..150 {
        players[ply % 2]
            .play(&wandering_move(ply))
            .await
            .says("moved to");
        *shown.lock().unwrap() = ply + 1;
    }
}

async fn survive_kills(rounds: usize) {
    const GAMES: usize = 8;
    let mut club = Club::open().await;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut running: Vec<([Actor; 2], Arc<Mutex<usize>>)> = Vec::new();
    let mut total = 0;
    let mut start_up = Duration::from_millis(30);
    for round in 0..rounds {
        running.retain(|(_, shown)| *shown.lock().unwrap() < 120);
        while running.len() < GAMES {
            let channel = club.new_channel();
            let players = [channel, channel + 1]
                .map(|id| club.discord.actor(User::new(id, "Guest"), channel));
            begin(&players, json!({})).await;
            running.push((players, Arc::default()));
        }
        let count = || {
            running
                .iter()
                .map(|(_, shown)| *shown.lock().unwrap())
                .sum::<usize>()
        };
        let before = count();
        let mut load = tokio::task::JoinSet::new();
        for (players, shown) in &running {
            load.spawn(keep_playing(players.clone(), Arc::clone(shown)));
        }
        let enough = before + rng.usize(GAMES..3 * GAMES);
        while count() < enough && load.try_join_next().transpose().unwrap().is_none() {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        club.bot.kill().await;
        load.shutdown().await;
        total += count() - before;
        assert!(!club.bot.log().contains("panicked"));

        if round % 2 == 0 {
            let mut starting = Process::spawn(&mut club.command());
            tokio::time::sleep(start_up.mul_f64(rng.f64())).await;
            starting.kill().await;
        }
        if round % 5 == 0 {
            assert_outcome(finish(club.command().arg("check")).await, true, "sound");
        }
        // So many restarts would rightly be held up.
        let _ = std::fs::remove_file(club.path("data/identifies"));
        club.discord.change(|world| world.identifies = 0);
        let began = Instant::now();
        club.bot = Process::spawn(&mut club.command());
        let opening = club.bot.logs("the store").await;
        assert!(!opening.contains("damaged"), "a false alarm:{opening}");
        start_up = began.elapsed();
        club.is_up().await;
    }
    for (players, shown) in running {
        assert!(moves(&players[0]).await.split_whitespace().count() >= *shown.lock().unwrap());
    }
    club.stop().await;
    let (is_sound, report) = finish(club.command().arg("check")).await;
    assert!(is_sound, "{report}");
    println!(
        "{rounds} kills under load and {} at start-up lost none of {total} moves, and raised no alarm",
        rounds.div_ceil(2)
    );
}

#[tokio::test]
async fn kills_under_load_and_during_start_up_lose_no_shown_move() {
    survive_kills(6).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn a_thousand_kills_lose_no_shown_move_and_raise_no_alarm() {
    let rounds = std::env::var("QUORIDOR_TEST_KILLS").map_or(1000, |it| it.parse().unwrap());
    survive_kills(rounds).await;
}

#[tokio::test]
async fn unreadable_rows_affect_no_other_game_and_block_no_channel() {
    let mut club = Club::open().await;
    let second = club.new_channel();
    let others = club.pair().map(|player| player.in_channel(second));
    begin(&club.pair(), json!({})).await;
    begin(&others, json!({})).await;
    club.stop().await;
    {
        let tree = sled::open(club.path("data/store")).unwrap();
        let spoil = |(key, _): (sled::IVec, _), new: &[u8]| replace_row(&tree, &key, new);
        spoil(
            tree.scan_prefix("G").next().unwrap().unwrap(),
            b"\x03{\"id\": oops",
        );
        // The bot's own clock, and the mark that the other game is running.
        for table in ["U", "r"] {
            spoil(
                tree.scan_prefix(table).next_back().unwrap().unwrap(),
                b"noise",
            );
        }
        tree.flush().unwrap();
    }
    let (is_sound, report) = finish(club.command().arg("check")).await;
    assert!(!is_sound && report.contains("3 of the store's"), "{report}");

    club.start().await;
    club.actor(OTTER)
        .play("e2")
        .refused("saved record is damaged")
        .await;
    play(&others, "e2").await;
    others[0].run("games").await.says("Your running game");
    resign(&others[0]).await;
    club.discord.message(second, "aborted").await;
    begin(&club.pair(), json!({})).await.says("Game 3");
    assert!(
        club.stop_and_dump()
            .await
            .iter()
            .any(|line| line["row"] == "{\"id\": oops")
    );
}
