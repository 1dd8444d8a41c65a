//! The host's clock jumps, and the bot carries on.

use std::fs;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{GENERAL, World};

const HOUR: i64 = 60 * 60;
const YEAR: i64 = 365 * 24 * HOUR;

/// Sets the clock while the bot runs, and waits until that has been noticed.
async fn jump_to(club: &Club, seconds_ahead: i64) {
    let jumps = club.bot.log().matches("clock has jumped").count();
    club.set(Setting::SecondsAhead, seconds_ahead);
    club.bot.logs_times("clock has jumped", jumps + 1).await;
}

/// How far ahead of the true time the first of Discord's timestamps after `lead` is.
fn seconds_until(text: &str, lead: &str) -> Option<i64> {
    let (_, rest) = text.split_once(lead)?.1.split_once("<t:")?;
    let time: i64 = rest.split(':').next()?.parse().ok()?;
    Some(time - std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64)
}

async fn shows_a_time(club: &Club, lead: &str, range: std::ops::Range<i64>) {
    let find = |world: &World| {
        let mut times = world
            .messages_in(GENERAL)
            .filter(|it| it.only_for.is_none());
        let seconds = times.rfind(|it| it.content.contains(lead));
        seconds_until(&seconds?.content, lead).filter(|it| range.contains(it))
    };
    club.discord.until(lead, find).await;
}

#[tokio::test]
async fn a_tournament_plays_on_through_jumps_either_way() {
    let club = Club::on_a_faulty_machine("").await;
    club.tournament(4, json!({})).await;
    let games = club.start_round(1, 2).await;
    jump_to(&club, 2 * HOUR).await;
    for game in games {
        game.play().await;
    }
    club.pause_before(2).await;

    jump_to(&club, 0).await;
    shows_a_time(&club, "Round **2 of", 0..125).await;
    jump_to(&club, 3 * HOUR).await;
    club.only_message("put off a little").await;
    club.start_round(2, 2).await;
}

#[tokio::test]
async fn what_was_planned_while_the_clock_was_ahead_comes_at_its_true_time() {
    let club = Club::on_a_faulty_machine("").await;
    let manager = club.actor(MANAGER);
    let puzzles = club.new_channel();
    manager
        .pick(
            &channel_settings(&manager).await,
            1,
            &[&puzzles.to_string()],
        )
        .await;
    club.discord.message(puzzles, "Daily puzzle").await;
    club.tournament(0, json!({ "repeat": "weekly" })).await;

    // This edition is put off and then finds nobody, so the next is planned for next year.
    jump_to(&club, YEAR).await;
    club.only_message("put off a little").await;
    jump_to(&club, YEAR + 360).await;
    shows_a_time(&club, "Starts", YEAR..2 * YEAR).await;
    let day = async || {
        let rows = club.dump().await;
        let post = rows.iter().find(|it| it["table"] == "puzzle_post").unwrap();
        post["row"]["day"].as_i64().unwrap() * 24 * HOUR
    };
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    assert!(day().await > now + YEAR / 2);

    jump_to(&club, 0).await;
    shows_a_time(&club, "Starts", 0..8 * 24 * HOUR).await;
    eventually("today's puzzle", async || day().await < now + HOUR).await;
}

#[tokio::test]
async fn a_jump_corrects_the_deadline_on_a_board_and_leaves_its_clock_alone() {
    let club = Club::on_a_faulty_machine("turn_ping = '1h'").await;
    jump_to(&club, 2 * HOUR).await;
    begin(&club.pair(), json!({ "clock": "30+10" })).await;
    shows_a_time(&club, "Time runs out", 2 * HOUR..3 * HOUR).await;
    jump_to(&club, 0).await;
    shows_a_time(&club, "Time runs out", 0..HOUR).await;
    let clock = club.stored_game().await["clock"].take();
    assert!(clock["stopped_at"].is_null(), "{clock}");
    let (_, status) = club.status().await;
    let running_for = status.lines().find(|it| it.starts_with("Running for"));
    assert!(!running_for.unwrap().contains('h'), "{status}");
}

#[tokio::test]
async fn a_backup_from_a_clock_that_was_ahead_is_neither_advised_over_a_newer_one_nor_kept() {
    let config = "backup_every = '1s'\nbackups_kept = 100";
    let mut club = Club::on_a_faulty_machine(config).await;
    let next_backup = async |club: &Club| {
        let written = club.bot.log().matches("wrote a backup").count();
        let line = club.bot.logs_times("wrote a backup", written + 2).await;
        line.rsplit_once("backup-").unwrap().1.to_owned()
    };
    let advised = async |club: &Club| {
        fs::rename(club.path("data/store"), club.path("aside")).unwrap();
        let (_, advice) = finish(club.command().arg("check")).await;
        fs::rename(club.path("aside"), club.path("data/store")).unwrap();
        advice.split_once("kept-").unwrap().1[..4].to_owned()
    };
    begin(&club.pair(), json!({})).await;
    let this_year = next_backup(&club).await[..4].to_owned();
    jump_to(&club, 2 * YEAR).await;
    let wrong_year = next_backup(&club).await[..4].to_owned();

    // Until another is written, it is the newest.
    club.stop().await;
    club.set(Setting::SecondsAhead, 0);
    assert_eq!(advised(&club).await, wrong_year);

    fs::write(
        club.path("config.toml"),
        "backup_every = '1s'\nbackups_kept = 2",
    )
    .unwrap();
    club.start().await;
    next_backup(&club).await;
    let (_, status) = club.status().await;
    assert!(
        status.contains(&format!("ago, data/backups/backup-{this_year}")),
        "{status}"
    );
    club.stop().await;
    assert_eq!(advised(&club).await, this_year);
    for entry in fs::read_dir(club.path("data/backups")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(!name.starts_with(&format!("backup-{wrong_year}")), "{name}");
    }
}
