//! A clock runs only while its player can move.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Discord, Failure, GENERAL, SERVER, World, permission};
use crate::threads::thread_in;

const MINUTE: u64 = 60;

/// A rated 5+3 game in a thread, which both have moved in.
async fn blitz_in_a_thread(club: &Club) -> [Actor; 2] {
    club.actor(HERON)
        .command("computer", json!({ "first": "me", "clock": "30+10" }))
        .await;
    let thread = thread_in(&begin(&club.pair(), json!({ "clock": "5+3" })).await);
    club.discord.board(thread, "Game 2").await;
    let players = club.pair().map(|player| player.in_channel(thread));
    play(&players, "e2 e8").await;
    players
}

async fn clock_stands(club: &Club, stands: bool) {
    eventually("the clock to stop or start", async || {
        club.stored_game().await["clock"]["stopped_at"].is_u64() == stands
    })
    .await;
}

fn fail_channel_routes(world: &mut World) {
    world.inject(" /channels", usize::MAX, Failure::Refusal(503, 0));
}

#[tokio::test]
async fn a_move_that_cannot_be_shown_costs_the_rival_no_time() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let [otter, _] = club.pair();
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let picker = otter
        .press(&play(&club.pair(), "e2 e8").await, "Wall ━")
        .await;
    // With no token left, only the channel's routes reach the board.
    club.stop().await;
    club.discord.change(fail_channel_routes);
    club.start().await;
    otter.press(&picker, "1").await.says("You placed");

    club.skip(MINUTE).await;
    club.bot.logs("did not arrive").await;
    club.discord.change(|world| world.faults.clear());
    let board = club.board("placed the wall").await;
    let before = club.stored_game().await["clock"]["spent_ms"][1]
        .as_u64()
        .unwrap();
    let left = (303_000 - before) / 1000;
    board
        .says("**Lynx** to move")
        .says(&format!("🔶 {}:{:02}", left / 60, left % 60));

    clock_stands(&club, false).await;
    club.skip(6 * MINUTE).await;
    club.message("**Otter** wins on time").await.says("Ratings");
}

#[tokio::test]
async fn no_flag_falls_where_nobody_can_move_and_the_game_ends_unrated() {
    let cut_offs: [fn(&mut World, u64); 4] = [
        |world, thread| world.channel(thread).is_locked = true,
        |world, thread| world.delete_channel(thread, false),
        |world, thread| {
            world.delete_channel(GENERAL, true);
            world.delete_channel(thread, false);
        },
        |world, thread| world.channel(thread).permissions = 0,
    ];
    for cut_off in cut_offs {
        let mut club = Club::with_config("turn_ping = '1h'").await;
        let [otter, _] = blitz_in_a_thread(&club).await;
        let elsewhere = otter.in_channel(club.new_channel());
        club.stop().await;
        club.discord.change(|world| cut_off(world, otter.channel));
        club.skip_while_stopped(6 * MINUTE);
        club.start().await;
        club.bot.logs("out of reach as its flag is due").await;
        club.skip(31 * MINUTE).await;
        eventually("the abort", async || {
            elsewhere.run("history").await.content.contains("Aborted")
        })
        .await;
        elsewhere
            .run("leaderboard")
            .await
            .says("Nobody has a rating");
    }
}

#[tokio::test]
async fn locking_a_thread_stops_the_clock_until_it_is_unlocked() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let [otter, _] = blitz_in_a_thread(&club).await;
    let lock = |club: &Club, is_locked| {
        club.discord
            .change(|world| world.update_channel(otter.channel, |it| it.is_locked = is_locked));
    };
    lock(&club, true);
    club.bot.logs("the thread is locked").await;
    clock_stands(&club, true).await;

    club.skip(20 * MINUTE).await;
    club.bot.logs("the thread is locked").await;
    lock(&club, false);
    // They may have gone meanwhile.
    club.discord
        .board(otter.channel, "<@1> <@2>, your game is paused")
        .await;
    otter.play("e3").await.says("moved to `e3`");
}

#[tokio::test]
async fn a_ping_that_meets_an_outage_stops_the_clock_and_comes_afterwards() {
    let club = Club::with_config("turn_ping = '200ms'").await;
    club.discord.change(fail_channel_routes);
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    club.bot.logs_times("did not arrive", 2).await;
    assert!(club.stored_game().await["clock"]["stopped_at"].is_u64());
    club.discord.change(|world| world.faults.clear());
    club.board("<@1>, it's your move").await;
}

#[tokio::test]
async fn a_player_cannot_save_a_lost_game_by_flooding_its_channel_or_by_their_name() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let rude = club.actor(crate::stand_in::User {
        name: "Rude",
        ..LYNX
    });
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    play(&club.pair(), "e2 e8").await;
    club.discord
        .change(|world| world.blocked_word = Some("Rude"));
    rude.run("help").await;
    drop(club.actor(OTTER).play("e3"));
    club.board("**Player 2** to move").await;

    club.stop().await;
    club.discord
        .change(|world| world.inject("GET /channels", usize::MAX, Failure::Refusal(429, 0)));
    club.skip_while_stopped(6 * MINUTE);
    club.start().await;
    club.message("wins on time").await.says("Ratings");
}

#[tokio::test]
async fn shutting_the_bot_out_of_a_thread_wins_back_one_turn_and_no_more() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let [otter, lynx] = blitz_in_a_thread(&club).await;
    club.discord
        .change(|world| world.channel(otter.channel).permissions = 0);
    club.skip(6 * MINUTE).await;
    club.bot.logs("out of reach as its flag is due").await;
    clock_stands(&club, true).await;
    lynx.run("board").await.says("**Otter** to move");
    clock_stands(&club, false).await;
    club.skip(6 * MINUTE).await;
    let elsewhere = lynx.in_channel(club.new_channel());
    eventually("the result", async || {
        elsewhere.run("leaderboard").await.content.contains("Lynx")
    })
    .await;
    lynx.run("board").await.says("**Lynx** wins on time");
}

#[tokio::test]
async fn a_lost_shard_stops_the_clocks_of_its_own_games() {
    let discord = Discord::start().await;
    discord.change(|world| world.shards = 2);
    let mut club = Club::at(discord, "turn_ping = '1h'").await;
    club.bot.logs_times("a shard is connected", 2).await;
    // `SERVER` is on shard 1.
    for channel in [club.new_server(2 * SERVER).await, GENERAL] {
        let players = club.pair().map(|it| it.in_channel(channel));
        begin(&players, json!({ "clock": "5+3" })).await;
    }
    club.discord.change(|world| world.take_shard_down(0));
    club.bot.logs("its server is down").await;
    let rows = club.stop_and_dump().await;
    let games = rows.iter().filter(|it| it["table"] == "game");
    let stopped = games.map(|it| it["row"]["clock"]["stopped_at"].is_u64());
    assert_eq!(Vec::from_iter(stopped), [false, true]);
}

#[tokio::test]
async fn the_computers_reply_is_shown_where_the_bot_may_not_post() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let board = otter
        .command("computer", json!({ "first": "me", "level": 1 }))
        .await;
    club.discord
        .change(|world| world.channel(GENERAL).permissions = permission::VIEW_CHANNEL);
    otter.press(&board, "e2").await.says("is thinking");
    let board = club.board("**Otter** to move").await;
    place_a_wall(&otter, &board, "━").await;
    let answered = |world: &World| {
        json!(world.messages[&board.id].rows)
            .to_string()
            .contains("[1,4]")
            .then_some(())
    };
    club.discord.until("the second reply", answered).await;
    assert_eq!(club.discord.world().bad_answers, 0);
}

#[tokio::test]
async fn no_flag_falls_in_a_server_that_the_bot_was_removed_from() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    play(&club.pair(), "e2 e8").await;
    club.discord.change(|world| {
        world.lose_server(SERVER, false);
        world.servers_without_bot.push(SERVER);
    });
    club.bot.logs("removed from a server").await;
    club.bot.logs("did not arrive").await;
    club.skip(31 * MINUTE).await;
    club.bot.logs("has stood for too long").await;
    eventually("the abort", async || {
        club.stored_game().await["finish"].is_object()
    })
    .await;
    club.actor(OTTER)
        .run("board")
        .await
        .says("aborted and unrated");
    assert_eq!(club.discord.world().bad_answers, 0);
}

#[tokio::test]
async fn a_server_outage_stops_its_clocks_until_it_is_over() {
    let club = Club::with_config("turn_ping = '100ms'").await;
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    club.board("<@1>, it's your move").await;
    club.discord.change(|world| world.lose_server(SERVER, true));
    club.bot.logs("its server is down").await;
    club.discord.change(|world| world.announce_server(SERVER));
    let is_pinged_again = |world: &World| (world.count_pings(1, "your move") == 2).then_some(());
    club.discord.until("a second ping", is_pinged_again).await;
    clock_stands(&club, false).await;
}

#[tokio::test]
async fn a_permission_that_is_back_in_time_saves_the_game() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let [otter, _] = blitz_in_a_thread(&club).await;
    let allowed = club
        .discord
        .change(|world| std::mem::take(&mut world.channel(otter.channel).permissions));
    club.skip(6 * MINUTE).await;
    club.bot.logs("out of reach as its flag is due").await;
    club.stop().await;
    club.discord
        .change(|world| world.channel(otter.channel).permissions = allowed);
    club.skip_while_stopped(31 * MINUTE);
    club.start().await;
    club.discord
        .board(otter.channel, "your game is paused")
        .await;
    otter.play("e3").await.says("moved to `e3`");
}

#[tokio::test]
async fn after_a_restore_the_mover_is_pinged_again() {
    let mut club = Club::with_config("turn_ping = '100ms'").await;
    begin(&club.pair(), json!({})).await;
    club.board("<@1>, it's your move").await;
    club.edit_rows("game", |_| {}).await;
    let is_pinged_again = |world: &World| (world.count_pings(1, "your move") == 2).then_some(());
    club.discord.until("a second ping", is_pinged_again).await;
}
