//! How boards reach the channel: by token while one lasts, in order, and never in anyone's way.

use std::time::Duration;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Failure, GENERAL, Message, World, permission};

const MINUTE: Duration = Duration::from_secs(60);

#[track_caller]
fn assert_counted(club: &Club, expected: &[&str]) {
    let world = club.discord.world();
    let methods = world
        .counted_requests()
        .into_iter()
        .flat_map(|it| it.split(' ').next());
    assert_eq!(Vec::from_iter(methods), expected);
}

#[tokio::test]
async fn quick_games_cost_no_counted_request() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let players = club.pair();
    let mut board = begin(&players, json!({})).await;
    // A step by button, one that is typed, and a wall from the picker take turns.
    let plies = "e2 e8 /e3 /e7 ━ /d7 d3 ━ ┃ c7 /c3 ┃ /a1h b7 b3 /h8h ━ ━ /a3 b8";
    for (ply, player) in plies.split(' ').zip(players.iter().cycle()) {
        match ply.strip_prefix('/') {
            Some(typed) => drop(player.play(typed).await),
            None if ply.is_ascii() => drop(player.press(&board, ply).await),
            None => place_a_wall(player, &board, ply).await,
        }
        let rival = if player.user.id == OTTER.id {
            "Lynx"
        } else {
            "Otter"
        };
        board = club.board(&format!("**{rival}** to move")).await;
    }
    assert_eq!(moves(&players[0]).await.split(' ').count(), 20);
    resign(&players[0]).await;
    club.message("<@2>, the game is over").await;

    let otter = players[0].in_channel(club.new_channel());
    let options = json!({ "level": 1, "first": "me" });
    let mut board = otter.command("computer", options).await.clone();
    for ply in 1..=3 {
        match ply {
            1 => drop(otter.press(&board, "e2").await),
            2 => place_a_wall(&otter, &board, "┃").await,
            _ => drop(
                otter
                    .play(board.labels()[0].split(' ').nth(1).unwrap())
                    .await,
            ),
        }
        let revision = format!("[2,{}]", 2 * ply);
        let is_next =
            |it: &&Message| it.is_live_board() && json!(it.rows).to_string().contains(&revision);
        let answered = |world: &World| world.messages_in(otter.channel).find(is_next).cloned();
        board = club.discord.until("the computer's move", answered).await;
    }
    club.stop().await;
    assert_counted(&club, &[]);
}

#[tokio::test]
async fn a_board_is_reached_through_its_channel_after_a_restart_or_fifteen_minutes() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({})).await;
    let picker = choose_a_wall(&otter, &board, "━").await;
    club.stop().await;
    club.start().await;
    otter.press(&picker, "Place").await;
    assert_eq!(club.board("placed the wall").await.id, board.id);
    assert_counted(&club, &["PATCH"]);

    lynx.play("d9").await;
    club.board("moved to `d9`").await;
    assert_counted(&club, &["PATCH", "DELETE"]);

    // The bot's own clock has not moved, so it learns of this from the refusal.
    club.discord
        .change(|world| world.time_skipped += 15 * MINUTE);
    otter.play("d1").await;
    club.board("moved to `d1`").await;
    assert_counted(&club, &["PATCH", "DELETE", "DELETE"]);
    assert_eq!(club.discord.world().bad_answers, 1);
}

#[tokio::test]
async fn the_wall_button_gives_a_board_without_a_token_a_new_one() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let board = begin(&club.pair(), json!({})).await;
    club.stop().await;
    club.start().await;
    let otter = club.actor(OTTER);
    let picker = otter.press(&board, "━").await;
    assert_eq!((picker.kind, picker.only_for), (6, Some(OTTER.id)));
    otter
        .press(&*otter.press(&picker, "1").await, "Place")
        .await;
    assert_eq!(club.board("placed the wall").await.id, board.id);
    assert_counted(&club, &[]);
}

#[tokio::test]
async fn a_board_too_old_to_edit_is_posted_anew_without_a_second_try() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    let old = begin(&club.pair(), json!({})).await;
    let otter = club.actor(OTTER);
    let picker = choose_a_wall(&otter, &old, "━").await;
    club.stop().await;
    club.start().await;
    club.discord
        .change(|world| world.time_skipped += 60 * MINUTE);
    otter.press(&picker, "Place").await;
    assert!(club.board("placed the wall").await.id > old.id);
    assert_counted(&club, &["PATCH", "POST", "DELETE"]);
}

#[tokio::test]
async fn a_slow_board_keeps_nobody_waiting_and_then_skips_to_the_newest_position() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({ "clock": "10+5" })).await;
    let hold = club.discord.hold("callback");
    let spectator = club.actor(HERON).run("board");
    hold.reached().await;

    // The spectator's upload has not ended, yet the mover is served and both can move.
    let picker = otter.press(&board, "━").await;
    picker.says("Tap a number");
    assert_eq!(picker.kind, 4, "the picker was deferred");
    otter.press(&picker, "1").await.says("You placed");
    let picker = lynx
        .press_id(&board, r#"{"walls":[{"game":[1,1]},"v"]}"#)
        .await;
    lynx.press(&picker, "1").await.says("You placed");
    hold.release();

    let shown = spectator.await;
    let newest = club.board("**Lynx** placed the wall").await;
    assert_eq!((newest.id, newest.edits), (shown.id, 1));
}

#[tokio::test]
async fn a_result_stays_in_place_and_is_announced_once_even_if_that_answer_is_lost() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    let board = play(&club.pair(), MINI_GAME.trim_end_matches(" c5")).await;
    club.discord
        .change(|world| world.inject("POST /webhooks", 1, Failure::LostAnswer));
    let end = club.actor(OTTER).press(&board, "c5").await;
    assert_eq!(end.says("**Otter** wins").id, board.id);
    let notice = club.message("<@2>, the game is over").await;
    assert_eq!(notice.says("**Otter** wins").reply_to, Some(board.id));

    // A finished game's board is never deleted, as a rematch's first board is a reply to it.
    club.actor(LYNX).run("board").await.says("**Otter** wins");
    club.stop().await;
    let world = club.discord.world();
    assert_eq!(world.count_pings(LYNX.id, "the game is over"), 1);
    assert!(world.messages.contains_key(&board.id));
}

#[tokio::test]
async fn where_the_bot_may_not_post_a_follow_up_carries_the_board_and_its_token_edits_it() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({})).await;
    let picker = choose_a_wall(&otter, &board, "━").await;
    club.stop().await;
    club.start().await;
    club.discord.change(|world| {
        world.channel(GENERAL).permissions &= !permission::SEND_MESSAGES;
    });
    // The board is ready before the picker's own answer is through, as it is with real delays.
    let slow = Failure::Delay(Duration::from_millis(500));
    club.discord
        .change(|world| world.inject("callback", 1, slow));
    otter.press(&picker, "Place").await;
    let board = club.message("**Otter** placed the wall").await;
    assert_eq!(board.reply_to, Some(picker.id));

    // The warning is the last thing that the request does.
    club.message("missing **Send Messages**").await;
    place_a_wall(&lynx, &board, "━").await;
    assert_eq!(club.message("**Lynx** placed the wall").await.id, board.id);
    assert_eq!(
        club.discord
            .world()
            .count_requests(&format!("/messages/{}", board.id)),
        1
    );
    assert_counted(&club, &[]);
}

#[tokio::test]
async fn a_players_private_board_follows_the_game_until_they_ask_for_another() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    let flip = json!({ "flip": true });
    let watched = club.actor(HERON).command("board", flip.clone()).await;
    let first = lynx.command("board", flip.clone()).await;
    otter.play("e2").await;
    club.edited(first.says("follows the game"), "The last move was e2")
        .await;

    let second = lynx.command("board", flip).await;
    lynx.play("e8").await;
    club.is_deleted(&second).await;
    otter.play("e3").await;
    club.own_board(&lynx, "moved to `e3`").await;
    club.stop().await;
    let world = club.discord.world();
    assert!(!world.messages.contains_key(&first.id));
    assert_eq!(world.messages[&watched.id].edits, 0);
}

#[tokio::test]
async fn a_gif_follows_a_deferral_and_its_failure_is_told_in_private() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    quick_game(&club.pair(), json!({})).await;
    let replay = otter.run("replay").await;
    assert_eq!((replay.kind, replay.only_for), (5, None));
    assert_eq!(replay.file.as_ref().unwrap().name, "replay.gif");

    club.discord
        .change(|world| world.inject("PATCH /webhooks", 1, Failure::Refusal(413, 40005)));
    let spinner = otter.run("replay").first().await;
    assert_eq!(
        club.message("didn't let me post").await.only_for,
        Some(OTTER.id)
    );
    assert!(!club.discord.world().messages.contains_key(&spinner.id));
}

#[tokio::test]
async fn a_lobby_is_right_after_two_updates_overtake_each_other() {
    let club = Club::open().await;
    let lobby = club
        .actor(OTTER)
        .command("challenge", json!({ "variant": "four" }))
        .await;
    let hold = club.discord.hold("callback");
    let slow = club.actor(LYNX).press(&lobby, "Join");
    hold.reached().await;
    club.actor(HERON)
        .press(&lobby, "Join")
        .await
        .says("Lynx")
        .says("Heron");
    hold.release();
    assert!(!slow.await.content.contains("Heron"));
    club.message("- **Heron**").await;

    let hold = club.discord.hold("callback");
    let slow = club.actor(LYNX).press(&lobby, "Leave");
    hold.reached().await;
    club.actor(OTTER)
        .press(&lobby, "Cancel")
        .await
        .says("cancelled");
    hold.release();
    slow.await.says("gathering");
    club.message("cancelled").await;
}

#[tokio::test]
async fn a_double_tap_opens_one_thread() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    let challenge = otter.run("challenge").await;
    let hold = club.discord.hold("/threads");
    let first = lynx.press(&challenge, "Join");
    hold.reached().await;
    lynx.press(&challenge, "Join")
        .refused("just starting")
        .await;
    // The channel's own game is not held up meanwhile.
    otter.play("e2").await.says("moved to `e2`");
    hold.release();
    first.await.says("the game is on in");
    assert_eq!(club.discord.world().count_requests("/threads"), 1);
}

#[tokio::test]
async fn a_board_that_arrived_unconfirmed_takes_over_when_it_is_pressed() {
    let club = Club::open().await;
    let old = begin(&club.pair(), json!({})).await;
    let unrecorded = club.discord.change(|world| {
        let id = world.next_id();
        world
            .messages
            .entry(id)
            .or_insert(Message { id, ..old.clone() })
            .clone()
    });
    club.actor(OTTER).press(&unrecorded, "e2").await;
    assert_eq!(club.board("moved to `e2`").await.id, unrecorded.id);
}
