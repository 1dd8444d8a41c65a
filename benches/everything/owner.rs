//! The command line, and starting.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::common::Meter;
use crate::table::Cost;
use crate::timer::Timer;

pub const SEEDED_BACKUP: &str = "seeded.jsonl";

pub async fn restore_and_start(timer: &mut Timer) {
    let arguments = ["restore", SEEDED_BACKUP, "--overwrite"];
    execute(timer, "`restore`", &arguments).await;
    start(timer, "Start, after a restore").await;
    // It would otherwise count toward some other row.
    timer.club.bot.logs("wrote a backup").await;
}

pub async fn run(timer: &mut Timer) {
    let record = timer.record(timer.size.moves);
    execute(timer, "`render`, a PNG", &["render", &record]).await;
    let arguments = ["render", &record, "--output", "replay.gif"];
    execute(timer, "`render`, a GIF", &arguments).await;
    timer.club.bot.kill().await;
    start(timer, "Start, after a kill").await;
    timer.club.stop().await;
    execute(timer, "`check`", &["check"]).await;
    execute(timer, "`backup`", &["backup", "copy.jsonl"]).await;
    std::fs::remove_file(timer.club.path("copy.jsonl")).unwrap();
    start(timer, "Start, after a stop").await;
}

/// Counts all that the bot does until it is idle.
async fn start(timer: &mut Timer, row: &str) {
    let began = Instant::now();
    timer.club.start().await;
    let wait = began.elapsed();
    timer.settle().await;
    let meter = Meter(timer.club.bot.id());
    let cost = Cost {
        wait,
        cpu: meter.cpu_time(),
        peak_megabytes: meter.peak_megabytes().unwrap(),
    };
    timer.table.add(row, cost);
}

async fn execute(timer: &mut Timer, row: &str, arguments: &[&str]) {
    let mut command = timer.club.command();
    command
        .args(arguments)
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let began = Instant::now();
    let child = command.spawn().unwrap();
    let meter = Meter(child.id().unwrap());
    let mut peak_megabytes = 0;
    while let Some(peak) = meter.peak_megabytes() {
        peak_megabytes = peak;
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    let cost = Cost {
        wait: began.elapsed(),
        cpu: meter.cpu_time(),
        peak_megabytes,
    };
    let output = child.wait_with_output().await.unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{row}: {complaint}");
    timer.table.add(row, cost);
}
