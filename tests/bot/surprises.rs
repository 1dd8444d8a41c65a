//! What Discord has told the bot changes, or is not what it seems.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{GENERAL, SERVER, User};
use crate::threads::thread_in;

#[tokio::test]
async fn a_new_name_reaches_the_result_the_leaderboard_and_the_rematch() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    let renamed = |club: &Club, name| club.actor(User { name, ..LYNX });
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    play(&club.pair(), "c2 b5").await;
    let end = play(&[otter.clone(), renamed(&club, "Bobcat")], "c3 a5 c4 a4 c5").await;
    end.says("**Bobcat** 1338?");
    otter.run("leaderboard").await.says("**Bobcat**");

    // Any request tells of a name, as does being named in one.
    renamed(&club, "Caracal").run("help").await;
    club.stop().await;
    club.start().await;
    otter.run("leaderboard").await.says("**Caracal**");
    let offer = otter.press(&end, "Rematch").await;
    offer.says("**Caracal** moves first");
    let serval = User {
        name: "Serval",
        ..LYNX
    };
    otter
        .command("history", json!({ "member": serval.json() }))
        .await
        .says("**Serval**'s games");
    renamed(&club, "Ocelot")
        .press(&offer, "Accept")
        .await
        .says("**Ocelot** to move");
}

#[tokio::test]
async fn someone_who_is_not_in_the_server_cannot_be_challenged_but_keeps_their_history() {
    let club = Club::open().await;
    quick_game(&club.pair(), json!({})).await;
    club.discord.change(|world| world.non_members.push(LYNX.id));
    let otter = club.actor(OTTER);
    otter
        .command("challenge", json!({ "opponent": LYNX.json() }))
        .refused("not in this server")
        .await;
    otter
        .command("profile", json!({ "member": LYNX.json() }))
        .await
        .says("1338?");
}

#[tokio::test]
async fn a_name_that_moderation_blocks_stops_no_challenge_thread_or_board() {
    let club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    club.discord
        .change(|world| world.blocked_word = Some("Heron"));
    drop(
        club.actor(HERON)
            .command("challenge", json!({ "first": "me" })),
    );
    let challenge = club.message("<@3> wants to play").await;
    drop(club.actor(GECKO).press(&challenge, "Join"));
    let find = |world: &crate::stand_in::World| {
        let mut threads = world.channels.iter().filter(|(_, it)| it.parent.is_some());
        threads.next().map(|(&id, it)| (id, it.name.clone()))
    };
    let (thread, name) = club.discord.until("the thread", find).await;
    assert_eq!(name, "Quoridor");
    club.discord.board(thread, "**Player 1** to move").await;
}

#[tokio::test]
async fn a_deleted_channel_leaves_the_settings_even_while_the_bot_is_down() {
    let mut club = Club::open().await;
    let manager = club.actor(MANAGER);
    let [first, second] = [(); 2].map(|()| club.new_channel());
    let ids = [first, second].map(|id| id.to_string());
    manager
        .pick(&channel_settings(&manager).await, 0, &[&ids[0], &ids[1]])
        .await;
    club.discord
        .change(|world| world.delete_channel(first, true));
    eventually("one channel", async || {
        !manager.run("challenge").await.content.contains(&ids[0])
    })
    .await;
    manager.run("challenge").refused(&ids[1]).await;

    club.stop().await;
    club.discord
        .change(|world| world.delete_channel(second, false));
    club.start().await;
    eventually("any channel", async || {
        manager.run("challenge").await.only_for.is_none()
    })
    .await;
}

#[tokio::test]
async fn a_server_with_the_commands_but_not_the_bot_gets_the_invite_link() {
    let club = Club::open().await;
    let channel = club.discord.change(|world| {
        world.servers_without_bot.push(2 * SERVER);
        world.add_channel(Some(2 * SERVER))
    });
    let otter = club.actor(OTTER).in_channel(channel);
    for command in ["challenge", "computer"] {
        otter.run(command).refused("authorize?client_id=900").await;
    }
    club.discord.change(|world| {
        world.servers_without_bot.clear();
        world.announce_server(2 * SERVER);
    });
    eventually("a challenge", async || {
        otter.run("challenge").await.only_for.is_none()
    })
    .await;
}

#[tokio::test]
async fn buttons_that_a_restore_leaves_behind_reach_no_later_game_move_or_offer() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let channel = club.new_channel();
    let elsewhere = club.pair().map(|it| it.in_channel(channel));
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    let backup = club.stop_and_dump().await;
    club.start().await;

    let mut lost = Vec::new();
    for is_restored in [false, true] {
        let board = play(&club.pair(), if is_restored { "d2" } else { "e3" }).await;
        let offer = otter
            .run(if is_restored { "draw" } else { "takeback" })
            .await;
        begin(&elsewhere, json!({})).await.says("Game 2");
        play(&elsewhere, "e2 e8").await;
        let other_offer = elsewhere[0].run("draw").await;
        if !is_restored {
            lost = vec![board, offer.clone(), other_offer.clone()];
            club.stop().await;
            club.restore(&backup).await;
            club.start().await;
        }
    }
    lynx.press(&lost[0], "e7").refused("out of date").await;
    lynx.press(&lost[1], "Accept")
        .refused("no longer open")
        .await;
    elsewhere[1]
        .press(&lost[2], "Accept")
        .refused("out of date")
        .await;
    lynx.run("games").await.says("Your 2 running games");
}

#[tokio::test]
async fn a_board_from_before_forget_me_moves_in_no_new_game() {
    let club = Club::open().await;
    let otter = club
        .actor(OTTER)
        .in_channel(club.discord.change(|world| world.add_channel(None)));
    let old = otter.command("computer", json!({ "first": "me" })).await;
    otter
        .press(&*otter.run("forget-me").await, "Delete")
        .await
        .says("has been deleted");
    otter
        .command("computer", json!({ "first": "me" }))
        .await
        .says("Game 1");
    otter.press(&old, "e2").refused("out of date").await;
    assert_eq!(moves(&otter).await, "");
}

#[tokio::test]
async fn a_threads_game_and_its_open_offer_outlive_a_restart() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    let thread = thread_in(&begin(&club.pair(), json!({})).await);
    club.discord.board(thread, "Game 2").await;
    let players = club.pair().map(|it| it.in_channel(thread));
    play(&players, "e2 e8").await;
    let offer = players[0].run("draw").await;
    club.kill_and_restart().await;
    players[1].press(&offer, "Accept").await;
    club.discord.message(thread, "draw by agreement").await;
    club.discord.board(GENERAL, "Game 1").await;
}
