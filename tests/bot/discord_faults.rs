//! Discord misbehaves. No move is lost or doubled, and no channel stays stuck.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Failure, GENERAL, Message, permission};
use crate::threads::thread_in;

async fn running() -> (Club, [Actor; 2], Message) {
    let club = Club::open().await;
    let players = club.pair();
    let board = begin(&players, json!({})).await;
    (club, players, board)
}

#[tokio::test]
async fn an_answer_that_fails_in_any_way_still_leaves_one_true_board() {
    let (club, players, mut board) = running().await;
    let failures = [
        (1, Failure::Refusal(429, 0)),
        (2, Failure::Refusal(500, 0)),
        (3, Failure::Refusal(503, 0)),
        (1, Failure::Refusal(404, 10062)),
        (1, Failure::LostAnswer),
    ];
    let mut steps = "e2 e8 e3 e7 d3 f7 d4 f6 d5 f5".split(' ');
    for (times, failure) in failures {
        for (is_typed, player) in [true, false].into_iter().zip(&players) {
            let step = steps.next().unwrap();
            club.discord
                .change(|world| world.inject("callback", times, failure.clone()));
            drop(if is_typed {
                player.play(step)
            } else {
                player.press(&board, step)
            });
            board = club.board(&format!("moved to `{step}`")).await;
        }
    }
    assert_eq!(moves(&players[0]).await, "e2 e8 e3 e7 d3 f7 d4 f6 d5 f5");
}

#[tokio::test]
async fn a_hang_delays_one_channel_and_its_next_request_is_still_served() {
    let (club, [otter, lynx], board) = running().await;
    club.discord
        .change(|world| world.inject("PATCH /webhooks", 1, Failure::Hang));
    place_a_wall(&otter, &board, "━").await;
    club.discord
        .until("the edit hangs", |world| {
            (world.faults[0].times == 0).then_some(())
        })
        .await;
    let hung = club
        .discord
        .world()
        .requests
        .iter()
        .rfind(|it| it.starts_with("PATCH"))
        .unwrap()
        .clone();
    let waiting = lynx.play("d9");

    let elsewhere = club.new_channel();
    begin(
        &[otter.in_channel(elsewhere), lynx.in_channel(elsewhere)],
        json!({}),
    )
    .await
    .says("Game 2");
    assert_eq!(
        club.discord.world().count_requests(&hung),
        1,
        "the hang is over already"
    );
    assert_eq!(waiting.first().await.kind, 5);
    club.board("moved to `d9`").await;
    club.discord
        .until("the spinner goes", |world| {
            world
                .messages
                .values()
                .all(|it| !it.is_loading)
                .then_some(())
        })
        .await;
}

#[tokio::test]
async fn a_board_that_could_not_be_sent_comes_back_by_itself_after_bounded_tries() {
    let (club, [otter, _], board) = running().await;
    // Three tries each at the token's edit and the channel's.
    club.discord.change(|world| {
        world.inject("PATCH /webhooks", 3, Failure::Refusal(429, 0));
        world.inject(" /channels", 3, Failure::Refusal(429, 0));
    });
    place_a_wall(&otter, &board, "━").await;
    club.board("placed the wall").await;
    assert_eq!(club.discord.world().bad_answers, 6);
}

#[tokio::test]
async fn a_dead_interaction_token_costs_no_move_and_is_not_tried_again() {
    let (club, [otter, lynx], board) = running().await;
    club.discord
        .change(|world| world.inject("PATCH /webhooks", usize::MAX, Failure::Refusal(401, 50027)));
    place_a_wall(&otter, &board, "━").await;
    club.board("placed the wall").await;
    resign(&lynx).await;
    club.message("aborted").await;
    assert_eq!(club.discord.world().bad_answers, 1);
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_not_doubled() {
    let club = Club::with_config("turn_ping = '200ms'").await;
    club.discord
        .change(|world| world.inject("POST /channels", 1, Failure::LostAnswer));
    begin(&club.pair(), json!({})).await;
    club.discord
        .until("the retry", |world| {
            (world.count_requests("POST /channels") == 2).then_some(())
        })
        .await;
    club.board("it's your move").await;
    assert_eq!(club.discord.world().count_pings(OTTER.id, "your move"), 1);
}

#[tokio::test]
async fn an_interaction_that_is_delivered_twice_counts_once() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    otter
        .command("computer", json!({ "first": "me", "level": 1 }))
        .await;
    let sideways = otter.play("left");
    club.board("🔶 **Level 1 bot** ").await;
    club.board("**Otter** to move").await;
    sideways.deliver_again();
    assert_eq!(moves(&otter).await.split(' ').count(), 2);
    assert_eq!(club.discord.world().count_requests("callback"), 3);
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed_and_an_invalid_session_begun_anew() {
    let (club, [otter, lynx], _) = running().await;
    club.discord.change(|world| world.drop_gateway());
    otter.play("e2").await.says("moved to `e2`");
    assert_eq!(club.discord.world().identifies, 1);

    club.discord.change(|world| world.invalidate_sessions());
    club.bot.logs_times("logged in", 2).await;
    lynx.play("e8").await.says("moved to `e8`");
    assert_eq!(club.discord.world().count_requests("PUT /applications"), 1);
}

#[tokio::test]
async fn a_deleted_board_is_posted_anew() {
    let (club, [otter, _], board) = running().await;
    let picker = choose_a_wall(&otter, &board, "━").await;
    club.discord
        .change(|world| world.messages.remove(&board.id));
    otter.press(&picker, "Place").await;
    let newer = club.board("placed the wall").await;
    club.discord
        .change(|world| world.messages.remove(&newer.id));
    otter.run("board").await.says("**Lynx** to move");
}

#[tokio::test]
async fn an_old_board_that_could_not_be_deleted_goes_when_it_is_pressed() {
    let (club, [otter, lynx], old) = running().await;
    club.discord
        .change(|world| world.inject("DELETE", 1, Failure::Refusal(400, 0)));
    otter.play("e2").await;
    club.discord
        .until("the deletion fails", |world| {
            (world.faults[0].times == 0).then_some(())
        })
        .await;
    lynx.press(&old, "e2").refused("out of date").await;
    club.board("moved to `e2`").await;
}

#[tokio::test]
async fn a_deleted_channel_or_thread_ends_its_game_unrated() {
    let (club, players, _) = running().await;
    let thread = thread_in(&begin(&players, json!({})).await);
    club.discord.board(thread, "Game 2").await;
    let unannounced = club.new_channel();
    let board = players[0]
        .in_channel(unannounced)
        .command("computer", json!({ "first": "opponent" }))
        .await;
    let survivor = players[0].in_channel(club.new_channel());
    club.discord.change(|world| {
        world.delete_channel(board.channel, false);
        world.delete_channel(thread, true);
        world.delete_channel(GENERAL, true);
    });
    eventually("three aborted games", async || {
        let history = survivor.run("history").await;
        history.content.matches("Aborted").count() == 3
    })
    .await;
    survivor.run("games").await.says("no running games");
}

#[tokio::test]
async fn an_archived_thread_is_reopened_and_a_locked_one_is_left_alone() {
    let (club, players, _) = running().await;
    let thread = thread_in(&begin(&players, json!({})).await);
    let [otter, lynx] = players.map(|player| player.in_channel(thread));
    let board = club.discord.board(thread, "Game 2").await;
    club.discord
        .change(|world| world.channel(thread).is_archived = true);
    place_a_wall(&otter, &board, "━").await;
    let board = club.discord.board(thread, "placed the wall").await;

    club.discord.change(|world| {
        (
            world.channel(thread).is_archived,
            world.channel(thread).is_locked,
        ) = (true, true)
    });
    place_a_wall(&lynx, &board, "━").await;
    club.discord
        .message(thread, "this thread may be locked")
        .await;
    assert_eq!(moves(&otter).await.split(' ').count(), 2);
    assert_eq!(club.discord.world().bad_answers, 1);
}

#[tokio::test]
async fn a_permission_lost_in_mid_game_is_named_and_play_goes_on() {
    let club = Club::with_config("turn_ping = '100ms'").await;
    let [otter, lynx] = club.pair();
    let set_permissions = |granted| {
        club.discord
            .change(|world| world.channel(GENERAL).permissions = granted)
    };
    begin(&club.pair(), json!({})).await;
    let board = club.board("<@1>, it's your move").await;
    set_permissions(permission::INVITED & !permission::SEND_MESSAGES);
    let board = otter.press(&board, "e2").await;
    assert_eq!(
        club.message("missing **Send Messages**").await.only_for,
        Some(OTTER.id)
    );
    place_a_wall(&lynx, &board, "━").await;
    club.message("placed the wall").await;

    set_permissions(permission::INVITED);
    otter.play("d2").await;
    club.message("<@2>, it's your move").await;
    assert_eq!(club.discord.world().bad_answers, 0);
}

#[tokio::test]
async fn a_429_is_waited_out_on_each_route_in_turn() {
    let (club, [otter, _], board) = running().await;
    club.discord
        .change(|world| world.rate_limits.are_enforced = true);
    // A dead token leaves the channel's routes: an edit that is refused as too old, and a post.
    club.discord.change(|world| {
        world.inject("PATCH /webhooks", 1, Failure::Refusal(401, 50027));
        world.inject("PATCH /channels", 1, Failure::Refusal(502, 0));
        world.inject("PATCH /channels", 1, Failure::Refusal(429, 30046));
        world.inject("POST /channels", 1, Failure::Refusal(429, 0));
        world.inject("callback", 1, Failure::Refusal(429, 0));
    });
    let picker = otter.press(&board, "Wall").await;
    otter
        .press(&*otter.press(&picker, "1").await, "Place")
        .await;
    assert!(club.discord.board(GENERAL, "placed the wall").await.id > board.id);
    assert_eq!(club.discord.world().count_requests("PATCH /channels"), 2);
    assert_eq!(club.discord.world().bad_answers, 4);
}
