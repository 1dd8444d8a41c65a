//! A damaged store is never taken for a good one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::process::Command;

use crate::harness::*;
use crate::stand_in::User;
use crate::upgrades::{FIXTURES, copy_folder};

const FAST_BACKUPS: &str = "backup_every = '1s'\nbackups_kept = 1\n";

async fn run(folder: &Path, arguments: &[&str]) -> (bool, String) {
    finish(binary(folder).args(arguments)).await
}

/// Each in a channel and between members of its own.
async fn play_games(club: &Club, games: usize) {
    for _ in 0..games {
        let channel = club.new_channel();
        let players =
            [channel, channel + 1].map(|id| club.discord.actor(User::new(id, "Guest"), channel));
        begin(&players, json!({ "variant": "mini" })).await;
        play(&players, "c2 b5").await;
        resign(&players[0]).await;
    }
}

/// Every file below a folder, with its bytes.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        match entry.unwrap().path() {
            path if path.is_dir() => found.extend(files(&path)),
            path => drop(found.insert(path.clone(), fs::read(path).unwrap())),
        }
    }
    found
}

fn edit(file: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(file).unwrap();
    change(&mut bytes);
    fs::write(file, bytes).unwrap();
}

/// sled pads its file with zeros.
fn used(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte != 0).unwrap() + 1
}

/// Flips a bit in each copy of `text`, so that the one in use is among them.
fn flip(bytes: &mut [u8], text: &str) {
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(text.as_bytes()) {
            bytes[at] ^= 1;
        }
    }
}

/// A backup's text, or why there is none.
async fn dump(folder: &Path) -> Result<String, String> {
    let (succeeded, output) = run(folder, &["backup", "dump.jsonl"]).await;
    let file = folder.join("dump.jsonl");
    assert_eq!(file.exists(), succeeded, "{output}");
    let text = fs::read_to_string(&file).map_err(|_| output)?;
    fs::remove_file(file).unwrap();
    Ok(text)
}

/// The bot, `check` and `backup` all refuse, again and again, and change nothing. Gives the advice.
async fn assert_refused(club: &Club, missing: &str) -> String {
    let before = files(&club.path("data/store"));
    let mut advice = String::new();
    for arguments in [&["check"][..], &["backup"], &[], &[]] {
        let mut process = Process::spawn(club.command().args(arguments));
        let status = process.exit().await;
        assert_eq!(status.code(), Some(65), "{}", process.log());
        process.logs("check --accept-loss").await;
        advice = process.log();
        assert!(
            advice.contains(missing) && !advice.contains("panic"),
            "{advice}"
        );
    }
    assert!(files(&club.path("data/store")) == before);
    advice
}

/// Runs the line of the advice that holds `word`, in a bare shell and another folder.
async fn follow(advice: &str, word: &str) {
    let mut commands = advice.lines().filter(|line| line.starts_with("  "));
    let line = commands.find(|line| line.contains(word)).unwrap();
    let elsewhere = tempfile::tempdir().unwrap();
    let mut shell = Command::new("/bin/sh");
    shell.env_clear().current_dir(&elsewhere).args(["-c", line]);
    assert_outcome(finish(&mut shell).await, true, "Restored");
}

/// One test for each way of harming a store, and what the refusal then says.
macro_rules! refused {
    ($($name:ident: $missing:literal, $harm:expr;)*) => {
        $(#[tokio::test]
        async fn $name() {
            harm_and_recover($missing, $harm).await;
        })*
    };
}

refused! {
    a_cut_file_is_refused: "commits that were saved",
        |db| edit(db, |bytes| bytes.truncate(used(bytes) - 2000));
    a_file_cut_short_of_an_earlier_run_is_refused: "is damaged",
        |db| edit(db, |bytes| bytes.truncate(100));
    an_emptied_file_is_refused: "missing or empty", |db| edit(db, Vec::clear);
    a_deleted_file_is_refused: "missing or empty", |db| fs::remove_file(db).unwrap();
    a_deleted_folder_is_refused: "folder is gone",
        |db| fs::remove_dir_all(db.parent().unwrap()).unwrap();
    a_zeroed_part_is_refused: "commits that were saved", |db| edit(db, |bytes| {
        let end = used(bytes);
        bytes[end - 2000..end - 1000].fill(0);
    });
    a_flipped_bit_in_the_last_run_is_refused: "commits that were saved",
        |db| edit(db, |bytes| flip(bytes, "Guest"));
    a_flipped_bit_in_an_earlier_run_is_refused: "cannot be read",
        |db| edit(db, |bytes| flip(bytes, "Otter"));
}

async fn harm_and_recover(missing: &str, harm: fn(&Path)) {
    let mut club = Club::with_config("backups_kept = 0").await;
    quick_game(&club.pair(), json!({})).await;
    club.kill_and_restart().await;
    play_games(&club, 1).await;
    club.stop().await;
    harm(&club.path("data/store/db"));
    let advice = assert_refused(&club, missing).await;
    assert!(advice.contains("There is no good backup"), "{advice}");

    follow(&advice, "--accept-loss").await;
    club.start().await;
    play_games(&club, 1).await;
}

#[tokio::test]
async fn a_store_that_is_cut_right_after_its_restore_is_refused() {
    let mut club = Club::open().await;
    play_games(&club, 1).await;
    let mut rows = club.stop_and_dump().await;
    let game = rows
        .iter()
        .find(|it| it["table"] == "game")
        .unwrap()
        .clone();
    rows.extend((2..1500).map(|number| {
        let mut copy = game.clone();
        copy["row"]["id"]["number"] = number.into();
        copy
    }));
    club.restore(&rows).await;
    edit(&club.path("data/store/db"), |bytes| {
        bytes.truncate(used(bytes) / 2)
    });
    // What the first half holds depends on when sled reused its segments.
    let advice = assert_refused(&club, "is damaged").await;
    let causes = [
        "commits that were saved",
        "none of its rows are left",
        "is missing or cannot be read",
    ];
    assert!(causes.iter().any(|it| advice.contains(it)), "{advice}");
    assert!(club.path("data/commits").exists());
}

#[tokio::test]
async fn lost_blob_files_are_refused_until_they_are_back() {
    let mut club = Club::open().await;
    quick_game(&club.pair(), json!({})).await;
    // sled keeps so long a row in a file of its own.
    let lengthen = |row: &mut serde_json::Value| {
        let text = row.to_string().replace("Otter", &"O".repeat(200_000));
        *row = text.parse().unwrap();
    };
    club.edit_rows("game", lengthen).await;
    club.stop().await;
    let blobs = club.path("data/store/blobs");
    assert!(!files(&blobs).is_empty());
    fs::rename(&blobs, club.path("blobs")).unwrap();
    assert_refused(&club, "is damaged").await;

    fs::rename(club.path("blobs"), &blobs).unwrap();
    club.start().await;
}

#[tokio::test]
async fn damage_that_comes_while_the_bot_runs_is_refused_after_a_clean_stop() {
    let mut club = Club::open().await;
    quick_game(&club.pair(), json!({})).await;
    club.kill_and_restart().await;
    club.bot.signal("STOP").await;
    edit(&club.path("data/store/db"), |bytes| flip(bytes, "Otter"));
    club.bot.signal("CONT").await;
    club.stop().await;
    assert_refused(&club, "cannot be read").await;
}

#[tokio::test]
async fn a_start_after_a_clean_stop_does_not_read_the_rows_again() {
    let mut club = Club::open().await;
    play_games(&club, 1).await;
    club.stop().await;
    club.bot.logs("verified the store").await;
    club.start().await;
    assert!(!club.bot.log().contains("verifying every row"));
    club.kill_and_restart().await;
    assert!(club.bot.log().contains("verifying every row"));
}

#[tokio::test]
async fn a_count_that_is_missing_torn_or_behind_raises_no_alarm() {
    let mut club = Club::open().await;
    play_games(&club, 1).await;
    let count = club.path("data/commits");
    let behind = fs::read(&count).unwrap();
    play_games(&club, 1).await;
    club.stop().await;
    let torn = [b"9", &behind[1..]].concat();
    for text in [&behind[..], &torn, &behind[..19], &[0; 30], &[]] {
        fs::write(&count, text).unwrap();
        assert_outcome(run(&club.path(""), &["check"]).await, true, "sound");
    }
    fs::remove_file(count).unwrap();
    club.start().await;
}

#[tokio::test]
async fn a_kill_during_the_first_start_or_a_restore_raises_no_alarm() {
    let mut club = Club::open().await;
    club.stop().await;
    let folder = club.path("");
    let backup = format!("{FIXTURES}/format-1/backup.jsonl");
    let restore = ["restore", &backup, "--overwrite"];
    let began = Instant::now();
    assert_outcome(run(&folder, &restore).await, true, "Restored");
    let span = began.elapsed();

    // A store with more commits than the one that replaces it.
    club.start().await;
    play_games(&club, 1).await;
    club.stop().await;
    fs::rename(club.path("data"), club.path("used")).unwrap();
    for step in 0..12 {
        for arguments in [&[][..], &restore] {
            let _ = fs::remove_dir_all(club.path("data"));
            if !arguments.is_empty() {
                copy_folder(&club.path("used"), &club.path("data"));
            }
            let mut process = Process::spawn(club.command().args(arguments));
            tokio::time::sleep(span * step / 12 + Duration::from_millis(1)).await;
            process.kill().await;
            assert_outcome(run(&folder, &["check"]).await, true, "store");
        }
    }
}

#[tokio::test]
async fn a_store_of_format_1_with_nothing_to_open_is_refused() {
    let mut club = Club::open().await;
    club.stop().await;
    let harms: [fn(&Path); 4] = [
        |db| fs::remove_file(db).unwrap(),
        |db| edit(db, Vec::clear),
        |db| edit(db, |bytes| bytes.fill(0)),
        |db| fs::remove_dir_all(db.parent().unwrap()).unwrap(),
    ];
    for harm in harms {
        fs::remove_dir_all(club.path("data")).unwrap();
        copy_folder(
            &Path::new(FIXTURES).join("format-1/data"),
            &club.path("data"),
        );
        harm(&club.path("data/store/db"));
        assert_refused(&club, "There is no good backup").await;
    }
}

#[tokio::test]
async fn the_last_good_backup_is_named_and_outlives_rotation() {
    for way_on in ["restore", "--accept-loss"] {
        let mut club =
            Club::with_config(&format!("{FAST_BACKUPS}backup_dir = \"it's safe\"")).await;
        quick_game(&club.pair(), json!({})).await;
        let written = club.bot.log().matches("wrote a backup").count();
        club.bot.logs_times("wrote a backup", written + 2).await;
        club.stop().await;
        let backups = club.path("it's safe");
        let (_, good) = files(&backups).pop_last().unwrap();
        fs::write(backups.join("manual-29990101T000000Z.jsonl"), &good[..200]).unwrap();

        // With the whole data folder gone, only the backups show that there was a store.
        fs::remove_dir_all(club.path("data")).unwrap();
        assert_refused(&club, "folder is gone").await;
        fs::rename(club.path("config.toml"), club.path("other.toml")).unwrap();
        let (_, advice) = run(&club.path(""), &["check", "--config", "other.toml"]).await;
        follow(&advice, way_on).await;
        fs::rename(club.path("other.toml"), club.path("config.toml")).unwrap();

        club.start().await;
        club.bot.logs_times("wrote a backup", 2).await;
        let rows = club.stop_and_dump().await;
        assert_eq!(
            rows.iter().any(|it| it["table"] == "game"),
            way_on == "restore"
        );
        assert!(files(&backups).values().any(|bytes| *bytes == good));
    }
}

#[tokio::test]
async fn going_on_keeps_the_rows_that_are_left_and_leaves_a_whole_store_alone() {
    let mut club = Club::open().await;
    quick_game(&club.pair(), json!({})).await;
    play_games(&club, 1).await;
    club.stop().await;
    let folder = club.path("");
    let (_, output) = run(&folder, &["check", "--accept-loss"]).await;
    assert!(
        output.contains("sound") && !output.contains("Restored"),
        "{output}"
    );

    edit(&club.path("data/store/db"), |bytes| flip(bytes, "Guest"));
    assert_outcome(
        run(&folder, &["check", "--accept-loss"]).await,
        true,
        "store.replaced-",
    );
    club.start().await;
    assert_eq!(moves(&club.actor(OTTER)).await, MINI_GAME);
}

#[tokio::test]
async fn an_unusable_backup_folder_fails_check_and_counts_in_the_metrics() {
    let config = format!("{FAST_BACKUPS}monitor = 0\nbackup_dir = 'config.toml/backups'");
    let mut club = Club::with_config(&config).await;
    assert_outcome(
        run(&club.path(""), &["check"]).await,
        false,
        "is not a folder",
    );
    club.bot.logs("the backup failed").await;
    let address = club.bot.logs("/metrics address=").await;
    let (_, metrics) = fetch(|client| client.get(format!("http://{address}/metrics"))).await;
    assert!(
        metrics.contains("backup_failures_total") && !metrics.contains("backup_failures_total 0")
    );
    club.stop().await;
    assert_outcome(
        run(&club.path(""), &["check"]).await,
        false,
        "is not a folder",
    );
    assert_outcome(run(&club.path(""), &["backup"]).await, false, "backup_dir");
    fs::write(club.path("config.toml"), "backup_dir = 'data/store/kept'").unwrap();
    assert_outcome(
        run(&club.path(""), &["check"]).await,
        false,
        "inside the store",
    );
}

async fn damage_at_random(games: usize, copies: u64) {
    let mut club = Club::open().await;
    play_games(&club, games / 2).await;
    club.stop().await;
    club.start().await;
    play_games(&club, games / 4).await;
    club.kill_and_restart().await;
    play_games(&club, games / 4).await;
    club.stop().await;
    let copy = || {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&club.path("data"), &folder.path().join("data"));
        folder
    };
    let whole = dump(copy().path()).await.unwrap();

    let mut outcomes = BTreeMap::<_, u32>::new();
    for seed in 0..copies {
        let folder = copy();
        let mut rng = fastrand::Rng::with_seed(seed);
        let folder = folder.path();
        let harm = ["cut", "zeroed", "flipped"][seed as usize % 3];
        edit(&folder.join("data/store/db"), |bytes| {
            let at = rng.usize(..used(bytes));
            match harm {
                "cut" => bytes.truncate(at),
                "zeroed" => (bytes.iter_mut().skip(at & !4095).take(4096)).for_each(|it| *it = 0),
                _ => bytes[at] ^= 1 << rng.u8(..8),
            }
        });
        let (is_sound, report) = run(folder, &["check"]).await;
        match dump(folder).await {
            Ok(rows) => assert!(is_sound && rows == whole, "seed {seed} passed for whole"),
            Err(refusal) => {
                assert!(
                    !is_sound && !report.contains("panic"),
                    "seed {seed}: {report}"
                );
                assert!(refusal.contains("is damaged"), "seed {seed}: {refusal}");
                assert_outcome(
                    run(folder, &["check", "--accept-loss"]).await,
                    true,
                    "sound",
                );
            }
        }
        let outcome = if is_sound { "whole" } else { "refused" };
        *outcomes.entry((harm, outcome)).or_default() += 1;
    }
    println!("{outcomes:?}");
}

#[tokio::test]
async fn stores_damaged_at_random_are_whole_or_refused() {
    damage_at_random(12, 6).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn a_hundred_stores_damaged_at_random_are_whole_or_refused() {
    damage_at_random(200, 100).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_room_to_verify_it_says_so_and_touches_nothing() {
    let mut club = Club::open().await;
    play_games(&club, 3).await;
    club.stop().await;
    let store = club.path("data/store");
    edit(&store.join("db"), |bytes| flip(bytes, "Guest"));
    fs::remove_file(club.path("data/verified")).unwrap();
    let before = files(&store);
    // A sparse file makes the store larger than any disk's free space.
    let padding = fs::File::create(store.join("padding")).unwrap();
    padding.set_len(15 << 40).unwrap();
    for arguments in [
        &[][..],
        &["check"],
        &["backup"],
        &["check", "--accept-loss"],
    ] {
        let outcome = finish(club.command().args(arguments)).await;
        assert_outcome(outcome, false, "Nothing was changed. Make room");
    }
    fs::remove_file(store.join("padding")).unwrap();
    assert!(files(&store) == before);
}
