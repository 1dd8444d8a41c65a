//! Replays, reviews and the analysis board.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::common::Meter;
use crate::table::Cost;
use crate::timer::{Timer, id_of, id_with};

pub async fn run(timer: &mut Timer) {
    let record = timer.record(timer.size.moves);
    let file = json!({ "file": record.as_bytes() });
    let [member] = &timer.members();
    timer.command(member, "replay", file.clone()).await;
    review(timer, file.clone()).await;
    analysis_board(timer, &record).await;
    move_behind_replays(timer, file).await;
}

async fn review(timer: &mut Timer, file: Value) {
    let [member] = &timer.members();
    let review = timer.command(member, "review", file).await;
    let point = timer.press(member, &review, "turning_point").await;
    let retry = timer.press(member, &point, "retry").await;
    let step = id_with(&retry, "play");
    timer
        .press_as("Play button, in a retry", member, &retry, &step)
        .await;
    timer.press(member, &point, "review").await;
}

async fn analysis_board(timer: &mut Timer, record: &str) {
    let [member] = &timer.members();
    let opening = timer.record(8);
    let start = timer
        .command(member, "analyse", json!({ "position": opening }))
        .await;
    let mut board = start.clone();
    for _ in 0..3 {
        let best = id_of(&board, "Best:");
        board = timer
            .press_as("Play button, in analysis", member, &board, &best)
            .await;
    }
    let back = id_of(&board, "◀");
    timer
        .press_as("Seek button, going back", member, &board, &back)
        .await;
    let back = id_of(&start, "◀");
    timer.press_id(member, &start, &back).await;
    let more = timer.press(member, &board, "more_at").await;
    timer.press(member, &more, "share_position").await;
    let more = timer.press(member, &start, "more_at").await;
    timer.press(member, &more, "play_from").await;

    let [member] = &timer.members();
    timer.used.insert("Analyse".to_owned());
    let from_a_file = || member.apps_menu("Analyse", "", Some(record.as_bytes()));
    let board = timer
        .request("Analyse, in the Apps menu", from_a_file)
        .await;
    let paste = json!({ "paste": "analyse" }).to_string();
    timer.press_id(member, &board, &paste).await;
    let form = member.press_id(&board, &paste).await;
    let another = timer.record(timer.size.moves);
    timer
        .request("Paste form", || member.submit(&form, &another))
        .await;
}

/// The wait is the computer's, and the CPU time is all that the bot used during it.
async fn move_behind_replays(timer: &mut Timer, file: Value) {
    let [player] = &timer.members();
    let options = json!({ "first": "me", "level": 3 });
    let board = player.command("computer", options).await;
    timer.settle().await;
    let mut replays = JoinSet::new();
    for member in timer.members::<4>() {
        for _ in 0..4 {
            replays.spawn(member.command("replay", file.clone()).into_future());
        }
    }
    tokio::time::sleep(Duration::from_millis(100)).await;
    let meter = Meter(timer.club.bot.id());
    meter.reset_peak();
    let cpu_before = meter.cpu_time();
    let began = Instant::now();
    player.press_id(&board, &id_with(&board, "play")).await;
    timer
        .club
        .discord
        .board(player.channel, "**Member** to move")
        .await;
    let cost = Cost {
        wait: began.elapsed(),
        cpu: meter.cpu_time() - cpu_before,
        peak_megabytes: meter.peak_megabytes().unwrap(),
    };
    timer.table.add("Level 3's reply, among 16 replays", cost);
    for replay in replays.join_all().await {
        assert!(replay.file.is_some(), "{}", replay.content);
    }
    timer.settle().await;
}
