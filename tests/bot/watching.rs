//! What those who only watch are told.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Message, User};

async fn follow(spectator: &Actor, board: &Message) -> Message {
    let menu = spectator.press(board, "More").private().await;
    spectator.press(&menu, "Follow").private().await
}

#[tokio::test]
async fn a_follower_is_mentioned_in_the_result_unless_they_stop_or_are_forgotten() {
    let mut club = Club::open().await;
    let board = begin(&club.pair(), json!({ "variant": "mini" })).await;
    let [heron, gecko, manager] = [HERON, GECKO, MANAGER].map(|user| club.actor(user));
    follow(&heron, &board).await.says("I will mention you");
    gecko
        .press(&follow(&gecko, &board).await, "Stop following")
        .await;
    follow(&manager, &board).await;
    forget(&manager).await;
    club.kill_and_restart().await;
    play(&club.pair(), MINI_GAME).await;
    let told =
        [HERON, GECKO, MANAGER].map(|user| club.discord.world().count_pings(user.id, "is over"));
    assert_eq!(told, [1, 0, 0]);
    let rows = club.stop_and_dump().await;
    assert!(rows.iter().all(|it| it["table"] != "subscription"));
}

#[tokio::test]
async fn twenty_can_follow_a_game_even_against_the_computer() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let board = otter.command("computer", json!({ "first": "me" })).await;
    for id in 100..120 {
        follow(&club.actor(User::new(id, "Fan")), &board)
            .await
            .says("I will mention you");
    }
    follow(&club.actor(HERON), &board).await.says("20 members");
    resign(&otter).await;
    club.message("<@119>, the game is over").await;
    assert_eq!(club.discord.world().pings.len(), 20);
}

#[tokio::test]
async fn the_line_that_leads_to_a_thread_ends_up_with_the_result_of_the_match() {
    let mut club = Club::open().await;
    begin(&[HERON, GECKO].map(|user| club.actor(user)), json!({})).await;
    let line = begin(&club.pair(), json!({ "variant": "mini", "games": 2 })).await;
    let thread = channel_in(&line.content);
    let [otter, lynx] = club.pair().map(|player| player.in_channel(thread));
    let board = club.discord.board(thread, "game 1 of 2").await;
    follow(&club.discord.actor(MANAGER, thread), &board).await;
    club.kill_and_restart().await;
    play(&[otter, lynx.clone()], MINI_GAME).await;
    club.discord.board(thread, "game 2 of 2").await;
    resign(&lynx).await;
    let line = club.edited(&line, "**Otter** wins the match").await;
    assert_eq!(
        (line.content.lines().count(), channel_in(&line.content)),
        (1, thread)
    );
    let told = |world: &crate::stand_in::World| {
        (world.count_pings(MANAGER.id, "is over") == 2).then_some(())
    };
    club.discord.until("a mention for each game", told).await;

    let heron = club.actor(HERON);
    let line = heron.run("computer").await;
    resign(&heron.in_channel(channel_in(&line.content))).await;
    club.edited(&line, "The game is aborted").await;
}
