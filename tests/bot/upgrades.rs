//! What earlier releases stored and posted still works.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::*;
use crate::stand_in::{GENERAL, Message};

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Fills a club with one of each kind of row.
async fn fill(club: &Club) {
    let [otter, lynx] = club.pair();
    let manager = club.actor(MANAGER);
    manager
        .pick(&*manager.run("settings").await, 1, &["wood"])
        .await;
    lynx.press(&*lynx.run("preferences").await, "pings off")
        .await;
    otter.run("puzzle").await;
    give_up(
        &lynx,
        &*lynx
            .command("puzzle", json!({ "difficulty": "easy" }))
            .await,
    )
    .await;
    otter.command("replay", json!({ "file": b"e2 e8" })).await;
    quick_game(&club.pair(), json!({})).await;
    let four = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    club.actor(HERON).run("challenge").await;
    begin(&four, json!({ "variant": "four" })).await;
    play(&four, "e2 b5 c7h h5").await;
    resign(&four[2]).await;
    otter.run("draw").await;
    let rivals = otter
        .press(&*otter.run("preferences").await, "Rival alerts")
        .await;
    otter.press(&rivals, "Tell me").await;
    let friends = club.friends([OTTER, LYNX]);
    let board = begin(&friends, json!({})).await;
    friends[0].press(&board, "e2").await;

    let manager = &manager;
    let events = club.new_channel();
    manager
        .pick(&channel_settings(manager).await, 1, &[&events.to_string()])
        .await;
    manager.in_channel(events).run("tournament create").await;
    let message = club.discord.message(events, "Nobody has joined").await;
    for player in &four[2..] {
        player.in_channel(events).press(&message, "Join").await;
    }
    manager.in_channel(events).run("tournament start").await;
    let round = club.edited(&message, "> **Heron**").await;
    let thread = round
        .content
        .split(['#', '>'])
        .find_map(|it| it.parse().ok());
    let pair = [2, 3].map(|seat| four[seat].in_channel(thread.unwrap()));
    play(&pair, "e2 e8").await;
    resign(&pair[1]).await;
    club.discord.message(events, "wins the tournament").await;

    let profile = manager
        .command("profile", json!({ "member": GECKO.json() }))
        .await;
    manager
        .press(&*manager.press(&profile, "Bar").await, "Bar them")
        .await;
    let voter = otter.in_channel(events);
    voter
        .command("computer", json!({ "vote": "day", "first": "me" }))
        .await;
    voter.play("e2").await;
}

#[tokio::test]
#[ignore = "run once when the format changes, and never over an earlier format's"]
async fn write_the_fixtures_of_this_format() {
    let mut club = Club::with_user_install("").await;
    fill(&club).await;
    club.stop().await;
    let format = fs::read_to_string(club.path("data/format")).unwrap();
    let target = Path::new(FIXTURES).join(format!("format-{}", format.trim()));
    fs::create_dir_all(FIXTURES)
        .and_then(|()| fs::create_dir(&target))
        .unwrap();
    copy_folder(&club.path("data/store"), &target.join("data/store"));
    fs::copy(club.path("data/commits"), target.join("data/commits")).unwrap();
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
    let fixtures = [1, 2, 3].map(|format| Path::new(FIXTURES).join(format!("format-{format}")));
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
            assert_outcome(restored, true, "Restored ");
        } else {
            copy_folder(&fixture.join("data"), &club.path("data"));
        }
        assert_outcome(finish(club.command().arg("check")).await, true, "sound");
        // The tournament's channel must exist to be public.
        for row in club
            .dump()
            .await
            .iter()
            .filter(|it| it["table"] == "tournament")
        {
            let id = row["row"]["id"]["channel"]
                .as_str()
                .unwrap()
                .parse()
                .unwrap();
            let mut world = club.discord.world();
            let channel = world.channels[&GENERAL].clone();
            world.channels.insert(id, channel);
        }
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
        lynx.run("leaderboard")
            .await
            .says("**1662?** · 1 rated game");
        if !fixture.ends_with("format-1") {
            club.actor(HERON)
                .run("profile")
                .await
                .says("Tournaments won: **1**");
            lynx.run("tournament standings")
                .await
                .says("**Heron** wins");
        }
        assert!(
            json!(club.actor(MANAGER).run("settings").await.rows)
                .to_string()
                .contains(r#""default":true,"label":"Board theme: Wood""#)
        );
        let tables: Vec<_> = club
            .stop_and_dump()
            .await
            .into_iter()
            .map(|line| line["table"].clone())
            .collect();
        assert!(tables.contains(&json!("challenge")) && tables.contains(&json!("import")));
    }
}

/// A stopped bot whose data folder is format 1's fixture, in a channel that has its messages.
async fn club_of_format_1() -> Club {
    let mut club = Club::open().await;
    club.stop().await;
    fs::remove_dir_all(club.path("data")).unwrap();
    copy_folder(
        &Path::new(FIXTURES).join("format-1/data"),
        &club.path("data"),
    );
    club.discord.change(|world| {
        for id in [RESULT, CHALLENGE, BOARD, OFFER] {
            world.messages.insert(id, old_message(id, None));
        }
    });
    club
}

// The messages that format 1's fixture names.
const RESULT: u64 = 1_099_511_627_806;
const CHALLENGE: u64 = 1_099_511_627_808;
const BOARD: u64 = 1_099_511_627_822;
const OFFER: u64 = 1_099_511_627_827;

fn old_message(id: u64, only_for: Option<u64>) -> Message {
    Message {
        id,
        channel: GENERAL,
        only_for,
        ..Message::default()
    }
}

fn backups(club: &Club) -> Vec<PathBuf> {
    let entries = fs::read_dir(club.path("data/backups"))
        .into_iter()
        .flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some()).collect()
}

/// Without the bot's clock, which a run moves on.
fn lasting_rows(mut rows: Vec<Value>) -> Vec<Value> {
    rows.retain(|line| line["table"] != "service");
    rows.sort_by_key(Value::to_string);
    rows
}

#[tokio::test]
async fn the_migration_leaves_a_backup_first_and_keeps_each_board() {
    let mut club = club_of_format_1().await;
    let (_, report) = finish(club.command().arg("check")).await;
    assert!(
        report.contains("has format 1") && report.contains("migrates it"),
        "{report}"
    );
    assert_eq!(fs::read_to_string(club.path("data/format")).unwrap(), "1\n");

    club.start().await;
    let [backup] = &backups(&club)[..] else {
        panic!("{:?}", backups(&club));
    };
    let fixture = Path::new(FIXTURES).join("format-1/backup.jsonl");
    assert_eq!(
        fs::read_to_string(backup).unwrap(),
        fs::read_to_string(fixture).unwrap()
    );

    // The upgrade gives the turn back, which the game's own board then shows.
    let edit = format!("PATCH /channels/{GENERAL}/messages/{BOARD}");
    let is_edited =
        |world: &crate::stand_in::World| (world.count_requests(&edit) == 1).then_some(());
    club.discord.until("the board's edit", is_edited).await;
    club.actor(OTTER).play("e3").await;
    club.stop().await;
    let world = club.discord.world();
    let stays = [RESULT, CHALLENGE, BOARD, OFFER].map(|id| world.messages.contains_key(&id));
    assert_eq!(stays, [true, true, false, false]);
    assert_eq!(world.count_requests("PATCH /channels"), 1);
}

#[tokio::test]
async fn a_kill_at_any_point_of_the_migration_loses_nothing() {
    let mut club = club_of_format_1().await;
    // Out of service, it changes no game by itself.
    club.discord.change(|world| world.gateway.is_down = true);
    let migrated_rows = async |club: &mut Club| {
        club.bot = Process::spawn(&mut club.command());
        club.bot.logs("connecting").await;
        lasting_rows(club.stop_and_dump().await)
    };
    let expected = migrated_rows(&mut club).await;

    // Each step of it begins by making one of these, and the pauses reach into the steps.
    let steps = [
        "backups",
        "store.partial",
        "store.partial/db",
        "store.restored",
    ];
    let mut interrupted = 0;
    for (step, micros) in steps
        .iter()
        .flat_map(|step| [0, 700, 3000].map(|it| (step, it)))
    {
        fs::remove_dir_all(club.path("data")).unwrap();
        copy_folder(
            &Path::new(FIXTURES).join("format-1/data"),
            &club.path("data"),
        );
        let mut bot = Process::spawn(&mut club.command());
        let format = || fs::read_to_string(club.path("data/format")).unwrap();
        let began = std::time::Instant::now();
        while !club.path("data").join(step).exists() && format() == "1\n" {
            assert!(
                began.elapsed() < crate::stand_in::TIMEOUT,
                "{step} never came"
            );
        }
        std::thread::sleep(Duration::from_micros(micros));
        bot.kill().await;
        interrupted += usize::from(format() == "1\n");

        assert_eq!(migrated_rows(&mut club).await, expected, "{step}");
        assert!(!backups(&club).is_empty(), "{step}");
    }
    assert!(interrupted > 0);
}

#[tokio::test]
async fn a_button_that_is_no_longer_understood_brings_the_board_back() {
    let club = Club::open().await;
    let players = club.pair();
    let board = begin(&players, json!({})).await;
    let [otter, _] = &players;
    drop(otter.press_id(&board, r#"00"from_an_older_version""#));
    club.message("I don't know that command or button").await;
    let is_newer = |world: &crate::stand_in::World| {
        let mut messages = world.messages_in(otter.channel);
        messages
            .find(|message| message.id > board.id && message.file.is_some())
            .cloned()
    };
    let newer = club.discord.until("a new board", is_newer).await;
    otter.press(&newer, "e2").await.says("moved to `e2`");
}
