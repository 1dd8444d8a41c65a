//! `check`, `backup`, `restore` and `render`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::TOKEN;

async fn run(folder: &Path, arguments: &[&str]) -> (bool, String) {
    finish(binary(folder).args(arguments)).await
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
    club.stop().await;

    let backups = fs::read_dir(club.path("data/backups"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let backups: Vec<_> = backups.filter(|path| path.extension().is_some()).collect();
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
        (good.replacen(":3}", ":4}", 1), "newer version"),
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
        .says("**Otter** · **1662?** · 1 rated game");
    lynx.run("history").await.says("Game 1 · ❌");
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
        run(folder, &["render", "e2", "--theme", " Wood"]).await,
        true,
        "e2 e9",
    );
    assert_outcome(
        run(folder, &["render", "e2", "--theme", "neon"]).await,
        false,
        "choose night, wood, paper, contrast",
    );
    assert_outcome(
        run(folder, &["render", "lost.txt"]).await,
        false,
        "cannot read lost.txt",
    );
}
