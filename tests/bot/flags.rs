//! A flag falls only on proof that its player could move.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::harness::*;
use crate::stand_in::{ChannelLimit, Failure, GENERAL, Message, World};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
/// On the mover's clock, in seconds.
const LITTLE_TIME: u64 = 8;
const PAST_THE_DEADLINE: Duration = Duration::from_secs(LITTLE_TIME + 3);

/// A rated game in which Otter is to make a second move.
async fn game(clock: &str) -> (Club, Message) {
    let club = Club::on_a_faulty_machine("monitor = 0\nturn_ping = '1h'").await;
    begin(&club.pair(), json!({ "clock": clock })).await;
    let board = play(&club.pair(), "e2 e8").await;
    (club, board)
}

async fn game_in_time_trouble() -> (Club, Message) {
    let (mut club, _) = game("5+3").await;
    club.leave_first_player(LITTLE_TIME).await;
    let board = club.board("🔵 0:0").await;
    (club, board)
}

async fn is_unwell_because(club: &Club, cause: &str) {
    eventually(cause, async || {
        let (code, text) = club.health().await;
        code == 503 && text.contains(cause)
    })
    .await;
    assert_outcome(club.status().await, false, cause);
}

async fn is_well_again(club: &Club) {
    eventually("health", async || club.health().await.0 == 200).await;
    assert_outcome(club.status().await, true, "The bot is well");
}

async fn clock(club: &Club) -> Value {
    club.stored_game().await["clock"].take()
}

async fn clock_runs(club: &Club) {
    eventually("a running clock", async || {
        clock(club).await["stopped_at"].is_null()
    })
    .await;
}

#[tokio::test]
async fn a_player_who_could_move_loses_on_time_after_a_heartbeat_and_a_request() {
    let (club, _) = game_in_time_trouble().await;
    let probe = club.discord.hold("GET /channels");
    probe.reached().await;
    assert_eq!(club.discord.world().gateway.heartbeats, 1);
    club.actor(OTTER).play("e3").refused("has run out").await;
    assert!(club.stored_game().await["finish"].is_null());
    probe.release();
    club.message("**Lynx** wins on time").await.says("1338?");
}

async fn presses_fail(route: &str, failure: Failure, cause: &str) {
    let (club, board) = game_in_time_trouble().await;
    club.discord
        .change(|world| world.inject(route, usize::MAX, failure));
    for _ in 0..4 {
        drop(club.actor(OTTER).press(&board, "Wall"));
    }
    tokio::join!(is_unwell_because(&club, cause), sleep(PAST_THE_DEADLINE));
    club.discord.change(|world| world.faults.clear());
    let board = club.board("<@1> <@2>, your game is paused").await;
    board.says("I may have missed a press").says("🔵 0:08");

    // A spectator's press shows nothing of the players, and the rival's starts the clock.
    club.actor(HERON).press(&board, "More").await;
    is_well_again(&club).await;
    assert_eq!(clock(&club).await["pause"], "until_answered");
    club.actor(LYNX).press(&board, "I'm here").first().await;
    club.message("**Lynx** wins on time").await;
}

#[tokio::test]
async fn a_mover_whose_presses_fail_keeps_their_turn_and_the_bot_says_why() {
    tokio::join!(
        presses_fail(" /", Failure::BlockedHostInJson, "has blocked this host"),
        presses_fail(
            "callback",
            Failure::Refusal(503, 0),
            "does not take its answers"
        ),
        presses_fail("callback", Failure::Hang, "does not take its answers"),
        // Nothing in the bot knows of these.
        presses_fail("callback", Failure::Refusal(403, 0), "go unanswered"),
        presses_fail("callback", Failure::Refusal(418, 99999), "go unanswered"),
    );
}

#[tokio::test]
async fn a_blocked_host_only_probes() {
    let (club, board) = game("5+3").await;
    club.discord
        .change(|world| world.inject(" /", usize::MAX, Failure::BlockedHostInJson));
    drop(club.actor(LYNX).run("help"));
    is_unwell_because(&club, "has blocked this host").await;
    let before = club.discord.world().requests.len();
    drop(club.actor(OTTER).press(&board, "e3"));
    drop(club.actor(HERON).run("computer"));
    let has_probed = |world: &World| (world.requests.len() >= before + 2).then_some(());
    club.discord.until("the next probes", has_probed).await;
    assert_eq!(
        club.discord.world().requests[before..],
        ["GET /users/@me", "GET /gateway/bot"]
    );
    club.discord.change(|world| world.faults.clear());
    is_well_again(&club).await;
    assert_eq!(moves(&club.actor(OTTER)).await, "e2 e8");
}

#[tokio::test]
async fn a_disk_that_hangs_costs_no_time_and_is_named() {
    let (club, board) = game_in_time_trouble().await;
    let otter = club.actor(OTTER);
    club.set(Setting::SyncsHang, 1);
    drop(
        club.actor(HERON)
            .in_channel(club.new_channel())
            .run("challenge"),
    );
    sleep(Duration::from_millis(500)).await;
    drop(otter.press(&board, "Wall"));
    let naming = is_unwell_because(&club, "the disk does not answer");
    tokio::join!(naming, sleep(PAST_THE_DEADLINE));
    club.message("can't tell yet").await;
    club.actor(GECKO)
        .run("computer")
        .refused("this last request undone")
        .await;

    club.set(Setting::SyncsHang, 0);
    club.message("Tap a number").await;
    is_well_again(&club).await;
    otter.play("e3").await.says("moved to `e3`");
}

#[tokio::test]
async fn a_deaf_gateway_gives_back_the_time_since_it_was_last_heard() {
    let (club, board) = game_in_time_trouble().await;
    club.discord.change(World::deafen_gateway);
    drop(club.actor(OTTER).press(&board, "e3"));
    club.bot.logs("the gateway does not answer").await;
    club.bot.logs_times("clocks are running", 2).await;
    let board = club.board("🔵 0:08").await;
    club.actor(OTTER)
        .press(&board, "e3")
        .await
        .says("moved to `e3`");
}

#[tokio::test]
async fn nothing_that_a_mover_can_do_alone_gives_them_time() {
    let (club, board) = game_in_time_trouble().await;
    let otter = club.actor(OTTER);
    // They delete the picker's message under the bot, and then flood the channel.
    let picker = otter.press(&board, "Wall").private().await;
    club.discord
        .change(|world| world.messages.remove(&picker.id));
    drop(otter.press(&picker, "More"));
    let limit = ChannelLimit::new(2, Duration::from_secs(2));
    club.discord
        .change(|world| world.rate_limits.per_channel.insert(GENERAL, limit));
    for _ in 0..10 {
        drop(otter.press(&board, "Wall"));
        drop(otter.run("board"));
        sleep(Duration::from_millis(200)).await;
    }
    club.bot.logs("asks the bot to slow down").await;
    eventually("the flag", async || {
        let game = club.stored_game().await;
        assert!(game["clock"]["pause"].is_null(), "{game}");
        game["finish"]["outcome"]["won"]["winner"] == 2
    })
    .await;
}

#[tokio::test]
async fn after_six_hours_down_a_fast_game_waits_for_its_mover() {
    let (mut club, _) = game("5+3").await;
    club.restart_at(6 * HOUR as i64).await;
    let board = club.board("<@1> <@2>, your game is paused").await;
    club.actor(LYNX)
        .press(&board, "I'm here")
        .refused("when 🔵 **Otter** is back")
        .await;
    club.skip(20 * MINUTE).await;
    assert_eq!(clock(&club).await["pause"], "until_mover_acts");
    assert_eq!(club.discord.world().count_pings(OTTER.id, "paused"), 1);

    club.actor(OTTER).press(&board, "I'm here").first().await;
    club.board("Time runs out").await;
    clock_runs(&club).await;
    club.skip(6 * MINUTE).await;
    club.message("**Lynx** wins on time").await.says("Ratings");
}

#[tokio::test]
async fn a_game_that_was_won_after_its_backup_is_not_lost_on_time() {
    let (mut club, _) = game("5+3").await;
    let backup = club.dump().await;
    resign(&club.actor(LYNX)).await;
    club.message("**Otter** wins").await;
    club.stop().await;
    club.restore(&backup).await;
    club.start().await;
    club.board("<@1> <@2>, your game is paused").await;
    club.skip(31 * MINUTE).await;
    club.message("aborted and unrated").await;
    let leaderboard = club.actor(OTTER).run("leaderboard").await;
    leaderboard.says("Nobody has a rating");
}

#[tokio::test]
async fn an_outage_that_the_bot_lives_through_pauses_a_game_too() {
    let (club, _) = game("5+3").await;
    club.discord.change(|world| world.take_shard_down(0));
    is_unwell_because(&club, "not connected").await;
    club.set(Setting::SecondsAhead, HOUR as i64);
    club.discord.change(|world| world.bring_shard_up(0));
    club.board("<@1> <@2>, your game is paused").await;
}

#[tokio::test]
async fn after_a_long_gap_a_slow_games_mover_is_pinged_and_has_their_whole_turn() {
    let mut club = Club::on_a_faulty_machine("turn_ping = '200ms'").await;
    begin(&club.pair(), json!({ "clock": "1d" })).await;
    play(&club.pair(), "e2 e8").await;
    club.board("<@1>, it's your move").await;
    club.skip(19 * HOUR).await;
    let pings = club.discord.world().count_pings(OTTER.id, "your move");
    club.restart_at(HOUR as i64).await;
    let is_pinged =
        |world: &World| (world.count_pings(OTTER.id, "your move") > pings).then_some(());
    club.discord.until("another ping", is_pinged).await;

    club.skip(23 * HOUR + 50 * MINUTE).await;
    club.board("your time is running out").await;
    clock_runs(&club).await;
    club.skip(11 * MINUTE).await;
    club.message("**Lynx** wins on time").await;
}
