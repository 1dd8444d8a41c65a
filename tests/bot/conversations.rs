//! Games in DMs and group DMs, where only Otter has commands and only tokens reach a message.

use std::time::Duration;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Failure, Message, World};

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;

/// Presses each step in turn, and gives the board as it then is.
async fn step(players: &[Actor], board: &Message, steps: &str) -> Message {
    let mut board = board.clone();
    for (square, player) in steps.split(' ').zip(players.iter().cycle()) {
        board = player.press(&board, square).await.clone();
    }
    board
}

async fn mini_game(players: &[Actor]) -> Message {
    let board = begin(players, json!({ "variant": "mini" })).await;
    step(players, &board, MINI_GAME).await
}

/// Every token expires, and the bot is restarted on the way.
async fn pause(club: &mut Club, seconds: u64) {
    club.stop().await;
    club.discord
        .change(|world| world.time_skipped += Duration::from_secs(seconds));
    club.skip_while_stopped(seconds);
    club.start().await;
}

async fn count_public(club: &Club, channel: u64, expected: usize) {
    let has_just = |world: &World| {
        let public = world
            .messages_in(channel)
            .filter(|it| it.only_for.is_none());
        (public.count() == expected).then_some(())
    };
    club.discord
        .until(&format!("{expected} public messages"), has_just)
        .await;
}

#[tokio::test]
async fn two_friends_play_by_buttons_through_a_pause_and_a_kill() {
    let mut club = Club::with_user_install("turn_ping = '1h'").await;
    let players = club.friends([OTTER, LYNX]);
    let [otter, lynx] = players.clone();
    let options = json!({ "variant": "mini", "first": "me", "opponent": LYNX.json() });
    let challenge = otter.command("challenge", options).await;
    lynx.press(&challenge, "Learn").await.says("The goal");
    pause(&mut club, HOUR).await;

    lynx.press(&challenge, "Accept").first().await;
    let first = club.discord.board(otter.channel, "to move").await;
    first.says("unrated").says("can't send a reminder");
    club.edited(&challenge, "the game has started").await;
    let board = step(&players, &first, "c2 b5").await;
    pause(&mut club, HOUR).await;
    // A press in the first instant would carry the ping that came due meanwhile.
    eventually("the ping to be given up", async || {
        let rows = club.dump().await;
        rows.iter().all(|row| row["row"]["ping"]["at"].is_null())
    })
    .await;

    let preview = press_wall(&otter, &otter.press(&board, "━").private().await, "d1h").await;
    otter.press(&preview, "Place").await;
    let board = club.edited(&first, "placed the wall `d1h`").await;
    club.kill_and_restart().await;

    lynx.press(&*lynx.press(&board, "More").await, "draw").await;
    club.discord
        .message(otter.channel, "<@1>, an offer awaits")
        .await;
    let board = otter
        .press(&club.edited(&first, "offers a draw").await, "Decline")
        .await;
    let end = step(&[lynx.clone(), otter.clone()], &board, "a5 c3 a4 c4 a3 c5").await;
    assert_eq!(
        end.says("Score here: **Otter** 1 · **Lynx** 0").id,
        first.id
    );
    club.discord
        .message(otter.channel, "<@2>, the game is over")
        .await;
    count_public(&club, otter.channel, 3).await;

    lynx.press(&end, "Replay").await.says("Game 1");
    drop(lynx.press(&end, "Review"));
    club.discord.message(otter.channel, "Accuracy").await;
    let offer = lynx.press(&end, "Rematch").await;
    let board = otter.press(&offer, "Accept").await;
    let board = step(&[lynx.clone(), otter.clone()], &board, "c2 c4").await;
    let question = lynx
        .press(&*lynx.press(&board, "More").await, "Resign")
        .await;
    lynx.press(&question, "Resign").await;
    club.edited(&board, "Score here: **Lynx** 0 · **Otter** 2")
        .await;
}

#[tokio::test]
async fn four_friends_play_in_a_group_and_each_set_of_rivals_has_its_score() {
    let mut club = Club::with_user_install("turn_ping = '1h'").await;
    let players = club.friends([OTTER, LYNX, HERON, GECKO]);
    mini_game(&players[..2])
        .await
        .says("**Otter** 1 · **Lynx** 0");

    let board = begin(&players, json!({ "variant": "four" })).await;
    players[0]
        .run("computer")
        .refused("holds one at a time")
        .await;
    let board = step(&players, &board, "e2 a6 d9 i6 e3 a7 c9 i7").await;
    pause(&mut club, HOUR).await;
    let board = step(&players, &board, "e4 a8 b9 i8 e5 a9 b8 i9").await;
    club.kill_and_restart().await;
    let rest = "e6 a8 b7 h9 e7 a7 b6 g9 e8 a6 b5 f9 e9";
    let end = step(&players, &board, rest).await;
    end.says("**Otter** 1 · **Lynx** 0 · **Heron** 0 · **Gecko** 0");

    let others = [players[0].clone(), players[2].clone()];
    mini_game(&others).await.says("**Otter** 1 · **Heron** 0");
    mini_game(&players[..2])
        .await
        .says("**Otter** 2 · **Lynx** 0");
    let elsewhere = club.friends([OTTER, LYNX]);
    mini_game(&elsewhere)
        .await
        .says("Game 1 ")
        .says("**Otter** 1 · **Lynx** 0");
}

#[tokio::test]
async fn each_turn_is_pinged_and_the_pings_do_not_pile_up() {
    let club = Club::with_user_install("turn_ping = '50ms'").await;
    let players = club.friends([OTTER, LYNX]);
    let board = begin(&players, json!({})).await;
    // From their own sides they never press the public board, whose token has five follow-ups.
    let mut sides = Vec::new();
    for player in &players {
        sides.push(
            player
                .press(&*player.press(&board, "More").await, "My side")
                .await,
        );
    }
    for (ply, square) in "d1 d9 c1 c9 b1 b9 a1 a9 a2 a8".split(' ').enumerate() {
        let player = &players[ply % 2];
        let side = &sides[ply % 2];
        let is_pinged = |world: &World| {
            let pings = world.count_pings(player.user.id, "your move");
            (pings > ply / 2).then_some(())
        };
        club.discord.until("a ping", is_pinged).await;
        let side = club
            .edited(side, &format!("**{}** to move", player.user.name))
            .await;
        player.press(&side, square).await;
    }
    club.edited(&board, "moved to `a8`").await;
    count_public(&club, board.channel, 3).await;
}

#[tokio::test]
async fn the_next_press_shows_a_flag_that_fell_meanwhile() {
    let mut club = Club::with_user_install("turn_ping = '300ms'").await;
    let players = club.friends([OTTER, LYNX]);
    let board = begin(&players, json!({ "clock": "5+3" })).await;
    let board = step(&players, &board, "e2 e8").await;
    club.discord
        .message(board.channel, "<@1>, it's your move")
        .await;
    pause(&mut club, HOUR).await;
    eventually("the flag", async || {
        players[0]
            .run("history")
            .await
            .content
            .contains("Lost against")
    })
    .await;
    assert_eq!(club.discord.world().messages[&board.id].edits, board.edits);

    players[0].press(&board, "e3").first().await;
    let end = club.edited(&board, "**Lynx** wins on time").await;
    end.says("**Otter** 0 · **Lynx** 1");
    assert!(!club.bot.log().contains("WARN"), "{}", club.bot.log());
}

#[tokio::test]
async fn the_next_press_shows_a_move_that_the_computer_made_out_of_reach() {
    let mut club = Club::with_user_install("").await;
    let [otter, _] = club.friends([OTTER, LYNX]);
    let options = json!({ "level": 1, "first": "me" });
    let board = otter.command("computer", options).await;
    let hold = club.discord.hold("PATCH /webhooks");
    let board = otter.press(&board, "e2").await;
    hold.reached().await;
    club.kill_and_restart().await;

    otter.press(board.says("thinking"), "More").first().await;
    let board = club.edited(&board, "**Otter** to move").await;
    otter.press(&board, "←").await.says("moved to `d2`");
}

#[tokio::test]
async fn a_move_from_a_private_board_gets_a_new_public_one_if_the_old_is_out_of_reach() {
    let mut club = Club::with_user_install("turn_ping = '1h'").await;
    let [otter, lynx] = club.friends([OTTER, LYNX]);
    let old = begin(&[otter.clone(), lynx.clone()], json!({})).await;
    let side = otter
        .press(&*otter.press(&old, "More").await, "My side")
        .await;
    pause(&mut club, HOUR).await;
    otter.press(&side, "e2").await;
    let is_new = |it: &&Message| it.is_live_board() && it.id != old.id;
    let find = |world: &World| world.messages_in(old.channel).find(is_new).cloned();
    let new = club.discord.until("a new board", find).await;
    new.says("moved to `e2`");

    // The old one goes when it is pressed, and its stale move is not played.
    let refusal = lynx.press(&old, "d1").first();
    tokio::join!(refusal, club.is_deleted(&old));
    let refusal = club.discord.message(old.channel, "out of date").await;
    refusal
        .says("those who have added the app")
        .says("integration_type=1");
    assert_eq!(club.discord.board(old.channel, "`e2`").await.id, new.id);
    assert_eq!(moves(&otter).await, "e2");
}

#[tokio::test]
async fn a_challenge_that_expired_unseen_says_so_when_it_is_pressed() {
    let mut club = Club::with_user_install("").await;
    let [otter, lynx] = club.friends([OTTER, LYNX]);
    let challenge = otter.run("challenge").await;
    pause(&mut club, 2 * DAY).await;
    let closed = lynx.press(&challenge, "Join").await;
    assert_eq!(closed.says("is closed").id, challenge.id);
}

#[tokio::test]
async fn a_board_whose_edit_fails_is_replaced_by_a_follow_up() {
    let club = Club::with_user_install("turn_ping = '1h'").await;
    let players = club.friends([OTTER, LYNX]);
    let board = begin(&players, json!({})).await;
    let preview = choose_a_wall(&players[0], &board, "━").await;
    club.discord
        .change(|world| world.inject("PATCH /webhooks", 1, Failure::Refusal(400, 0)));
    players[0].press(&preview, "Place").await;
    assert_ne!(
        club.discord
            .board(board.channel, "placed the wall")
            .await
            .id,
        board.id
    );
}

#[tokio::test]
async fn a_friend_deletes_their_data_by_buttons_and_the_others_history_stays() {
    let mut club = Club::with_user_install("turn_ping = '1h'").await;
    let players = club.friends([OTTER, LYNX]);
    let [otter, lynx] = &players;
    mini_game(&players).await;
    let board = step(&players, &begin(&players, json!({})).await, "e2 e8").await;
    let question = lynx
        .press(&*lynx.press(&board, "More").await, "Delete my data")
        .await;
    let confirm = question.says("You resign your running game").labels()[0];
    lynx.press(&question, confirm)
        .await
        .says("has been deleted");
    club.edited(&board, "**Otter** wins").await;
    club.edited(&board, "Anonymous").await;

    let history = otter.run("history").await;
    assert_eq!(
        history.content.matches("Won against **Anonymous**").count(),
        2
    );
    let rows = json!(club.stop_and_dump().await).to_string();
    assert!(!rows.contains("Lynx") && !rows.contains("user2"), "{rows}");
    club.start().await;
    mini_game(&players).await.says("**Otter** 1 · **Lynx** 0");
}

#[tokio::test]
async fn games_lists_a_conversations_games_to_its_players_alone() {
    let club = Club::with_user_install("").await;
    let players = club.friends([OTTER, LYNX, HERON]);
    begin(&players[..2], json!({})).await;
    let link = format!("channels/@me/{}", players[0].channel);
    players[0].run("games").await.says(&link);
    club.actor(LYNX).run("games").await.says(&link);
    club.actor(HERON)
        .run("games")
        .await
        .says("no running games");
    club.actor(LYNX)
        .run("history")
        .await
        .says("no finished games");
}

#[tokio::test]
async fn a_conversation_is_erased_after_180_days_without_use() {
    let mut club = Club::with_user_install("").await;
    let players = club.friends([OTTER, LYNX]);
    let end = mini_game(&players).await;
    for _ in 0..2 {
        pause(&mut club, 179 * DAY).await;
        players[0].run("history").await.says("Game 1");
    }
    pause(&mut club, 182 * DAY).await;
    club.bot
        .logs("erased a server's or a conversation's data")
        .await;
    let more = players[1].press(&end, "More").await;
    assert_eq!(more.labels(), ["Preferences", "Delete my data…"]);
    let rows = json!(club.stop_and_dump().await).to_string();
    assert!(
        !rows.contains("conversation") && !rows.contains("Lynx"),
        "{rows}"
    );
}

#[tokio::test]
async fn a_first_board_that_never_arrived_comes_with_the_next_press_on_the_challenge() {
    let mut club = Club::with_user_install("").await;
    for is_killed in [true, false] {
        let [otter, lynx] = club.friends([OTTER, LYNX]);
        let challenge = otter.run("challenge").await;
        if is_killed {
            let hold = club.discord.hold("callback");
            drop(lynx.press(&challenge, "Join"));
            hold.reached().await;
            club.kill_and_restart().await;
        } else {
            club.discord
                .change(|world| world.inject("callback", 1, Failure::Refusal(404, 10062)));
            drop(lynx.press(&challenge, "Join"));
            club.bot.logs("attempt=\"board\"").await;
        }
        lynx.press(&challenge, "Join").await.says("to move");
    }
}

#[tokio::test]
async fn a_flag_among_four_waits_out_a_pause_for_the_next_turn_to_be_shown() {
    let mut club = Club::with_user_install("turn_ping = '300ms'").await;
    let players = club.friends([OTTER, LYNX, HERON, GECKO]);
    let board = begin(&players, json!({ "variant": "four", "clock": "5+3" })).await;
    let board = step(&players, &board, "e2 b5 e8 h5").await;
    club.discord
        .message(board.channel, "<@1>, it's your move")
        .await;
    pause(&mut club, HOUR).await;
    eventually("the flag", async || {
        players[0]
            .run("games")
            .await
            .content
            .contains("no running games")
    })
    .await;
    pause(&mut club, HOUR).await;
    players[1].press(&board, "More").first().await;
    let board = club.edited(&board, "ran out of time").await;
    players[1]
        .press(&board, "c5")
        .await
        .says("**Heron** to move");
}

#[tokio::test]
async fn a_turn_whose_ping_was_lost_to_a_restart_is_not_timed_until_a_press() {
    for (clock, turn) in [("5+3", HOUR), ("1d", 30 * HOUR)] {
        let mut club = Club::with_user_install("turn_ping = '2s'").await;
        let players = club.friends([OTTER, LYNX]);
        let board = begin(&players, json!({ "clock": clock })).await;
        let board = step(&players, &board, "e2 e8 e3").await;
        club.kill_and_restart().await;
        eventually("a stopped clock", async || {
            club.stored_game().await["clock"]["stopped_at"].is_u64()
        })
        .await;
        pause(&mut club, turn).await;

        // The rival looks in, and the mover is told at last.
        let pings = club.discord.world().count_pings(LYNX.id, "");
        players[0].press(&board, "More").first().await;
        let is_told = |world: &World| (world.count_pings(LYNX.id, "") > pings).then_some(());
        club.discord.until("the mover's ping", is_told).await;
        players[1].press(&board, "e7").await.says("moved to `e7`");
    }
}
