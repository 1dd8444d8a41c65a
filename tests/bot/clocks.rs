//! Flags, reminders, and time that is charged to nobody.

use std::time::Duration;

use serde_json::json;

use crate::harness::*;

const HOUR: u64 = 60 * 60;

#[tokio::test]
async fn a_flag_falls_by_itself_after_a_restart() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({ "clock": "5+3" }))
        .await
        .says("⏱ 🔵 5:00 · 🔶 5:00");
    let board = play(&club.pair(), "e2 e8 e3").await;
    assert!(board.says("Time runs out <t:").content.contains(":R>"));
    club.skip(3 * 60).await;
    let board = play(&club.pair()[1..], "e7").await;
    let rows = club.stop_and_dump().await;
    let game = rows.iter().find(|it| it["table"] == "game").unwrap();
    let spent = |ply: usize| game["row"]["clock"]["spent_ms"][ply].as_u64().unwrap();
    assert!(spent(3) >= 120_000);
    let left = (306_000 - spent(1) - spent(3)) / 1000;
    board.says(&format!("🔶 {}:{:02}", left / 60, left % 60));
    club.start().await;
    club.skip(6 * 60).await;
    club.message("🔶 **Lynx** wins on time")
        .await
        .says("🔵 **Otter** ran out of time")
        .says("Ratings");
}

#[tokio::test]
async fn a_slow_game_gets_one_reminder_and_is_aborted_if_someone_never_moved() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({})).await.says("3 days a move");
    play(&club.pair(), "e2").await;
    club.skip(61 * HOUR).await;
    club.board("<@2>, your time is running out").await;
    club.skip(10 * HOUR).await;
    club.actor(OTTER)
        .run("board")
        .await
        .says("**Lynx** to move");
    club.skip(2 * HOUR).await;
    assert!(
        !club
            .message("aborted and unrated")
            .await
            .content
            .contains("Ratings")
    );
    assert_eq!(club.discord.world().count_pings(LYNX.id, "running out"), 1);
    begin(&club.pair(), json!({})).await.says("Game 2");
}

#[tokio::test]
async fn time_while_the_bot_is_down_is_charged_to_nobody() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let uptime = |rows: &[serde_json::Value]| {
        rows.iter().find(|it| it["table"] == "service").unwrap()["row"]["uptime"]
            .as_u64()
            .unwrap()
    };
    let before = uptime(&club.stop_and_dump().await);

    // Neither stopped nor running without a gateway does its clock move at all.
    club.discord.change(|world| world.gateway.is_down = true);
    club.bot = Process::spawn(&mut club.command());
    club.bot.logs("connecting").await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    assert_eq!(uptime(&club.stop_and_dump().await), before);

    club.discord.change(|world| world.gateway.is_down = false);
    club.start().await;
    let redrawn = |world: &crate::stand_in::World| {
        world
            .messages
            .values()
            .find(|it| it.is_live_board() && it.edits > 0)
            .cloned()
    };
    club.discord
        .until("the new deadline", redrawn)
        .await
        .says("**Otter** to move");
}
