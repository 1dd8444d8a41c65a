//! `check`, `backup`, `restore` and `render`, and stores from every format version.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::TOKEN;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

async fn run(folder: &Path, arguments: &[&str]) -> (bool, String) {
    finish(binary(folder).args(arguments)).await
}

#[track_caller]
fn assert_outcome((succeeded, output): (bool, String), expected: bool, text: &str) {
    assert!(succeeded == expected && output.contains(text), "{output}");
}

#[tokio::test]
async fn check_prints_the_settings_without_the_token_and_names_mistakes() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert_outcome(run(folder, &["check"]).await, true, "no store yet");
    assert!(!folder.join("data").exists());
    assert_outcome(
        run(folder, &["check", "--config", "missing.toml"]).await,
        false,
        "cannot read missing.toml",
    );
    fs::write(
        folder.join("config.toml"),
        "turn_ping = '1m'\n\nbackup_kept = 3\n",
    )
    .unwrap();
    assert_outcome(
        run(folder, &["check"]).await,
        false,
        "config.toml, line 3: `backup_kept` is not a setting. Did you mean `backups_kept`?",
    );

    let mut club = Club::with_config("turn_ping = '1m'").await;
    let requests = club.discord.world().requests.len();
    assert_outcome(
        finish(club.command().arg("check")).await,
        true,
        "The bot is running",
    );
    club.stop().await;
    let (succeeded, output) = finish(club.command().arg("check")).await;
    assert!(
        output.contains("token = (hidden)")
            && output.contains("turn_ping = 1m")
            && !output.contains(TOKEN)
    );
    assert_outcome((succeeded, output), true, "The store is sound");
    assert_eq!(club.discord.world().requests.len(), requests);
}

#[tokio::test]
async fn the_running_bot_rotates_backups_that_restore_to_a_playable_store() {
    let mut club = Club::with_config("backup_every = '1s'\nbackups_kept = 2").await;
    quick_game(&club.pair(), json!({})).await;
    begin(&club.pair(), json!({})).await;
    let board = play(&club.pair(), "e2 e8 d3h").await;
    let written = club.bot.log().matches("wrote a backup").count();
    club.bot.logs_times("wrote a backup", written + 3).await;
    assert_outcome(
        finish(club.command().arg("backup")).await,
        false,
        "one of its own backups",
    );
    club.stop().await;

    let backups = fs::read_dir(club.path("data/backups"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let backups = Vec::from_iter(backups.filter(|path| path.extension().is_some()));
    assert_eq!(backups.len(), 2, "{backups:?}");
    fs::rename(backups.iter().max().unwrap(), club.path("good.jsonl")).unwrap();
    let folder = club.path("");
    assert_outcome(
        run(&folder, &["restore", "good.jsonl"]).await,
        false,
        "add --overwrite",
    );
    assert_outcome(
        run(&folder, &["backup", "good.jsonl"]).await,
        false,
        "exists already",
    );

    let good = fs::read_to_string(club.path("good.jsonl")).unwrap();
    for (bad, reason) in [
        (good.replace("d3h", "c3h"), "checksum"),
        (good[..good.len() / 2].to_owned(), "cut short"),
        (good.replacen("\"row\"", "row", 1), "line 2 is damaged"),
        (good.replacen(":1}", ":2}", 1), "newer version"),
        ("hello".to_owned(), "not a quoridor-bot backup"),
    ] {
        fs::write(club.path("bad.jsonl"), bad).unwrap();
        assert_outcome(
            run(&folder, &["restore", "bad.jsonl", "--overwrite"]).await,
            false,
            reason,
        );
    }
    assert_outcome(run(&folder, &["check"]).await, true, "sound");

    fs::remove_dir_all(club.path("data")).unwrap();
    assert_outcome(
        run(&folder, &["restore", "good.jsonl"]).await,
        true,
        "Restored",
    );
    club.start().await;
    let lynx = club.actor(LYNX);
    lynx.press(&board, "e7").await.says("moved to `e7`");
    lynx.command("leaderboard", json!({ "variant": "mini" }))
        .await
        .says("🥇 **Otter** · **1662?**");
    lynx.run("history").await.says("Game 1 · ❌");
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

/// Fills a club with one of each kind of row.
async fn furnish(club: &Club) {
    let [otter, lynx] = club.pair();
    let manager = club.actor(MANAGER);
    manager
        .pick(&*manager.run("settings").await, 1, &["wood"])
        .await;
    lynx.press(&*lynx.run("preferences").await, "pings off")
        .await;
    otter.run("puzzle").await;
    otter.command("replay", json!({ "file": b"e2 e8" })).await;
    quick_game(&club.pair(), json!({})).await;
    let four = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    club.actor(HERON).run("challenge").await;
    begin(&four, json!({ "variant": "four" })).await;
    play(&four, "e2 b5 c7h h5").await;
    resign(&four[2]).await;
    otter.run("draw").await;
}

#[tokio::test]
#[ignore = "run once when the format changes, and never over an earlier format's"]
async fn write_the_fixtures_of_this_format() {
    let mut club = Club::open().await;
    furnish(&club).await;
    club.stop().await;
    let format = fs::read_to_string(club.path("data/format")).unwrap();
    let target = Path::new(FIXTURES).join(format!("format-{}", format.trim()));
    fs::create_dir_all(FIXTURES)
        .and_then(|()| fs::create_dir(&target))
        .unwrap();
    copy_folder(&club.path("data/store"), &target.join("data/store"));
    fs::write(target.join("data/format"), format).unwrap();
    assert!(
        finish(
            club.command()
                .arg("backup")
                .arg(target.join("backup.jsonl"))
        )
        .await
        .0
    );
}

#[tokio::test]
async fn the_store_and_the_backup_of_every_format_open_whole() {
    let fixtures = Vec::from_iter(
        fs::read_dir(FIXTURES)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert!(!fixtures.is_empty());
    for (fixture, from_backup) in fixtures.iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut club = Club::open().await;
        club.stop().await;
        fs::remove_dir_all(club.path("data")).unwrap();
        if from_backup {
            let restored = finish(
                club.command()
                    .arg("restore")
                    .arg(fixture.join("backup.jsonl")),
            )
            .await;
            assert_outcome(restored, true, "Restored 10 rows");
        } else {
            copy_folder(&fixture.join("data"), &club.path("data"));
        }
        assert_outcome(finish(club.command().arg("check")).await, true, "sound");
        club.start().await;
        let [otter, lynx] = club.pair();
        assert_eq!(moves(&otter).await, "e2 b5 c7h h5 out3");
        otter.run("takeback").refused("already waiting").await;
        otter.play("e3").await.says("**Lynx** to move");
        otter.run("profile").await.says("Mini: **1662?** · 1 won");
        lynx.run("history")
            .await
            .says("Game 1 · ❌ Lost against **Otter**");
        lynx.run("preferences").await.says("never ping");
        assert!(
            json!(club.actor(MANAGER).run("settings").await.rows)
                .to_string()
                .contains(r#""default":true,"label":"Board theme: Wood""#)
        );
        let tables = Vec::from_iter(
            club.stop_and_dump()
                .await
                .into_iter()
                .map(|line| line["table"].clone()),
        );
        assert!(tables.contains(&json!("challenge")) && tables.contains(&json!("import")));
    }
}

#[tokio::test]
async fn render_draws_a_position_or_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let position = "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2";
    assert_outcome(run(folder, &["render", position]).await, true, position);
    assert!(
        fs::read(folder.join("board.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    assert_outcome(
        run(folder, &["render", "/ / e4 e5 - i5 / 5 5 5 5 / 1"]).await,
        true,
        "e4 e5 - i5",
    );
    assert_outcome(
        run(folder, &["render", "d4e4 / / e1 e9 / 9 9 / 1"]).await,
        false,
        "overlaps the wall d4h",
    );

    fs::write(
        folder.join("game.txt"),
        "[Variant \"mini\"]\n1. c2 c4 1/2-1/2",
    )
    .unwrap();
    assert_outcome(
        run(folder, &["render", "game.txt", "-o", "game.gif"]).await,
        true,
        "/ / c2 c4 / 3 3 / 1",
    );
    assert!(
        fs::read(folder.join("game.gif"))
            .unwrap()
            .starts_with(b"GIF89a")
    );
    assert_outcome(
        run(folder, &["render", "e2", "e8", "e4"]).await,
        false,
        "move 3",
    );
    assert_outcome(
        run(folder, &["render", "game.txt", "-o", "game.txt"]).await,
        false,
        "end in .png or .gif",
    );
    assert_outcome(
        run(folder, &["render", "lost.txt"]).await,
        false,
        "cannot read lost.txt",
    );
}
