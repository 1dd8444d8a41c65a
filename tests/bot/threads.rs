//! Several games at once.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{GENERAL, Message, SERVER};

/// The thread that a message points to.
pub fn thread_in(pointer: &Message) -> u64 {
    channel_in(&pointer.says("game is on in <#").content)
}

#[tokio::test]
async fn a_second_game_in_a_channel_gets_a_thread_with_its_players_in_it() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    let guests = [HERON, OTTER].map(|user| club.actor(user));
    let thread = thread_in(&begin(&guests, json!({ "variant": "mini" })).await);
    club.discord.board(thread, "🔵 **Heron** to move").await;
    let opened = club.discord.world().channels[&thread].clone();
    assert_eq!(
        (opened.parent, Vec::from_iter(opened.members)),
        (Some(GENERAL), vec![OTTER.id, HERON.id])
    );

    club.kill_and_restart().await;
    let guests = guests.map(|guest| guest.in_channel(thread));
    guests[0]
        .run("challenge")
        .refused("can't open a thread from here")
        .await;
    play(&guests, MINI_GAME).await.says("**Heron** wins");
    play(&club.pair(), "e2").await.says("Game 1");
}

#[tokio::test]
async fn games_lists_those_that_wait_for_the_caller_first() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    otter.run("games").refused("no running games").await;
    begin(&[lynx.clone(), otter.clone()], json!({})).await;
    let second = club.new_channel();
    begin(
        &club.pair().map(|player| player.in_channel(second)),
        json!({}),
    )
    .await;
    let abroad = club.new_server(2 * SERVER).await;
    begin(
        &[otter.in_channel(abroad), club.discord.actor(HERON, abroad)],
        json!({}),
    )
    .await;

    let list = otter.run("games").await;
    let lines: Vec<_> = list.content.lines().collect();
    assert!(lines[1].contains(&format!("[Game 2](<https://discord.com/channels/{SERVER}/{second}>) against **Lynx**: **your move**")), "{lines:?}");
    assert!(
        lines[2].contains("[Game 1]") && lines[2].ends_with("waiting"),
        "{lines:?}"
    );
    assert!(!list.says("1 more elsewhere").content.contains("Heron"));

    let direct = club.discord.change(|world| world.add_channel(None));
    otter
        .in_channel(direct)
        .run("games")
        .await
        .says("Your 3 running games")
        .says("Heron");
}
