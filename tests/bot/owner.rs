//! `status`, `check` and `backup` beside a running bot, and its first backups.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixListener;

use crate::harness::*;
use crate::stand_in::{Discord, Failure, SERVER, TOKEN};

async fn status(club: &Club) -> (bool, String) {
    finish(binary(&club.path("")).arg("status")).await
}

async fn status_becomes(club: &Club, is_well: bool, text: &str) -> String {
    let mut last = String::new();
    eventually(text, async || {
        let (succeeded, output) = status(club).await;
        last = output;
        succeeded == is_well && last.contains(text)
    })
    .await;
    last
}

#[tokio::test]
async fn the_version_names_the_storage_format() {
    let folder = tempfile::tempdir().unwrap();
    let (_, output) = finish(binary(folder.path()).arg("--version")).await;
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        output,
        format!("quoridor-bot {version} (storage format 3)\n")
    );
}

#[tokio::test]
async fn status_follows_the_bot_through_an_outage_a_kill_and_a_stop() {
    let mut club = Club::open().await;
    club.new_server(2 * SERVER).await;
    begin(&club.pair(), json!({})).await;
    let well = status_becomes(&club, true, "The bot is well.").await;
    for line in [
        "Discord        connected\n",
        "Servers        2\n",
        "Running games  1\n",
        "Faults         none in the last day\n",
    ] {
        assert!(well.contains(line) && !well.contains(TOKEN), "{well}");
    }

    club.discord.change(|world| {
        world.gateway.is_down = true;
        world.drop_gateway();
    });
    status_becomes(&club, false, "not well: it is not connected to Discord").await;
    club.discord.change(|world| world.gateway.is_down = false);
    status_becomes(&club, true, "× a shard is disconnected").await;

    club.stop().await;
    assert_outcome(status(&club).await, false, "no bot is running on /");
    club.start().await;
    let after_a_stop = status_becomes(&club, true, "× a shard is disconnected").await;
    assert!(!after_a_stop.contains("crash"), "{after_a_stop}");

    club.kill_and_restart().await;
    club.bot.kill().await;
    assert_outcome(status(&club).await, false, "its last run ended in a crash");
    club.start().await;
    status_becomes(&club, true, "2 × the run before ended in a crash").await;

    club.bot.signal("STOP").await;
    assert_outcome(status(&club).await, false, "running, but does not answer");
}

#[tokio::test]
async fn status_fails_while_backups_or_commands_do_whatever_the_log_level() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let config = "log_level = 'error'\nbackup_every = '1s'\nbackup_dir = 'in-the-way/backups'";
    fs::write(folder.path().join("config.toml"), config).unwrap();
    fs::write(folder.path().join("in-the-way"), "").unwrap();
    discord.change(|world| world.inject("PUT /applications", 1000, Failure::Refusal(400, 50035)));
    let bot = Process::spawn(&mut bot_command(&discord, folder.path()));
    let status = async || finish(binary(folder.path()).arg("status")).await;
    eventually("both problems", async || {
        let (is_well, output) = status().await;
        !is_well
            && output.contains("its commands are not registered yet; its last backup failed")
            && output.contains("× could not register the commands")
    })
    .await;
    assert!(!bot.log().contains("could not register"), "{}", bot.log());

    fs::remove_file(folder.path().join("in-the-way")).unwrap();
    discord.change(|world| world.faults.clear());
    eventually("a well bot", async || status().await.0).await;
}

#[tokio::test]
async fn only_the_owner_reaches_the_bot_even_in_an_open_folder_or_a_deep_one() {
    let discord = Discord::start().await;
    let deep = "long/".repeat(30);
    let mut club = Club::at(discord, &format!("data_dir = '{deep}'")).await;
    club.stop().await;
    let control = club.path(&deep).join("control");
    for folder in [&club.path(&deep), &control] {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
    }
    club.start().await;
    assert_eq!(
        control.metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
    assert_outcome(status(&club).await, true, "is well");
}

#[tokio::test]
async fn backups_of_a_bot_in_play_are_whole_and_restore() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    let board = play(&club.pair(), "e2 e8 d3h").await;
    // One client that says nothing, and one that talks nonsense, hold up no other.
    let connect = || UnixStream::connect(club.path("data/control/socket")).unwrap();
    let _silent = connect();
    let mut noisy = connect();
    noisy.write_all(b"\xff{\n").unwrap();

    let channel = club.new_channel();
    let others = [HERON, GECKO].map(|user| club.discord.actor(user, channel));
    let run = async |arguments: &[&str]| finish(binary(&club.path("")).args(arguments)).await;
    let (_, named, unnamed, checked) = tokio::join!(
        quick_game(&others, json!({})),
        run(&["backup", "live.jsonl"]),
        run(&["backup"]),
        run(&["check"]),
    );
    assert_outcome(named, true, "rows to live.jsonl");
    assert_outcome(unnamed, true, "data/backups/manual-");
    assert_outcome(checked, true, "The store is sound");
    assert_outcome(
        run(&["backup", "live.jsonl"]).await,
        false,
        "exists already",
    );
    for (file, is_written, text) in [
        ("data/store/snap.jsonl", false, "is inside the store"),
        ("data/../data/store/blobs", false, "is inside the store"),
        ("missing/", false, "does not exist"),
        (".", true, "manual-"),
        (".", true, "manual-"),
    ] {
        assert_outcome(run(&["backup", file]).await, is_written, text);
    }
    let twice = tokio::join!(run(&["backup", "one"]), run(&["backup", "one"]));
    assert_ne!(twice.0.0, twice.1.0, "{twice:?}");
    let restore = ["restore", "live.jsonl", "--overwrite"];
    assert_outcome(run(&restore).await, false, "stop it first");

    club.stop().await;
    assert_outcome(finish(club.command().args(restore)).await, true, "Restored");
    club.start().await;
    club.actor(LYNX)
        .press(&board, "e7")
        .await
        .says("moved to `e7`");
}

#[tokio::test]
async fn a_backup_follows_the_start_and_the_end_of_the_first_game() {
    let club = Club::open().await;
    assert_outcome(
        status(&club).await,
        true,
        "none yet; one follows the first game",
    );
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    club.bot.logs("wrote a backup").await;
    assert_outcome(status(&club).await, true, "ago, data/backups/backup-");

    play(&club.pair(), MINI_GAME).await;
    let second = club.bot.logs_times("wrote a backup", 2).await;
    let text = fs::read_to_string(club.path(second.split("path=").nth(1).unwrap())).unwrap();
    assert!(
        text.contains(MINI_GAME) && text.contains("\"standing\""),
        "{text}"
    );
}

#[tokio::test]
async fn a_backup_that_is_cut_short_or_meets_damage_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("data/control")).unwrap();
    let bot = UnixListener::bind(folder.path().join("data/control/socket")).unwrap();
    for (last, text) in [
        ("", "the bot stopped before it had answered"),
        (
            "{\"Damaged\":\"ChangedRows\"}\n",
            "is damaged: some of its rows",
        ),
        ("\"Unheard\"\n", "of another version"),
    ] {
        let answer = async {
            let (mut stream, _) = bot.accept().await.unwrap();
            stream
                .read_exact(&mut [0; "\"Backup\"\n".len()])
                .await
                .unwrap();
            let replies = format!("{{\"Line\":\"a row\"}}\n{last}");
            stream.write_all(replies.as_bytes()).await.unwrap();
        };
        let mut command = binary(folder.path());
        let ((), outcome) = tokio::join!(answer, finish(command.args(["backup", "cut.jsonl"])));
        assert_outcome(outcome, false, text);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
