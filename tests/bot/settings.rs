//! What servers and members choose for themselves.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{GENERAL, User, permission};
use crate::threads::thread_in;

#[tokio::test]
async fn a_manager_sets_the_language_theme_clock_threads_and_channels() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    let manager = club.actor(MANAGER);
    otter.run("settings").refused("Manage Server").await;
    let default_board = begin(&club.pair(), json!({})).await;

    let mut panel = manager.run("settings").await;
    let allowed = club.new_channel();
    for (row, value) in ["es", "contrast", "10+5", "true"].into_iter().enumerate() {
        panel = manager.pick(&panel, row, &[value]).await;
    }
    let page = channel_settings(&manager).await;
    manager
        .pick(&page, 0, &[&allowed.to_string()])
        .await
        .says(&format!("only in <#{allowed}>"));
    let demoted = club.actor(User {
        permissions: 0,
        ..MANAGER
    });
    demoted
        .pick(&panel, 0, &["en"])
        .refused("Manage Server")
        .await;
    club.kill_and_restart().await;

    let board = otter.run("board").await;
    assert_ne!(
        board.says("Mueve").file.as_ref().unwrap().bytes.len(),
        default_board.file.unwrap().bytes.len()
    );
    otter
        .run("challenge")
        .refused(&format!("Try <#{allowed}>"))
        .await;
    let challenge = otter.in_channel(allowed).run("challenge").await;
    let pointer = club
        .discord
        .actor(LYNX, allowed)
        .press(challenge.says("10+5"), "Unirse")
        .await;
    pointer.says("se juega en <#");

    manager.pick(&panel, 0, &["auto"]).await;
    manager.pick(&page, 0, &[]).await.says("any channel");
    let free = club.new_channel();
    thread_in(&*otter.in_channel(free).run("computer").await);
}

#[tokio::test]
async fn a_moderator_ends_a_stuck_game_in_its_channel_and_a_manager_from_anywhere() {
    let club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    club.actor(OTTER)
        .run("end-game")
        .refused("Manage Messages")
        .await;
    let moderator = User {
        permissions: permission::MANAGE_MESSAGES,
        ..GECKO
    };
    club.actor(moderator)
        .run("end-game")
        .await
        .says("End game 1");
    let [moderator, manager] =
        [moderator, MANAGER].map(|user| club.discord.actor(user, club.new_channel()));
    moderator
        .command("end-game", json!({ "game": 1 }))
        .refused("in its channel")
        .await;
    let question = manager.command("end-game", json!({ "game": 1 })).await;
    manager
        .press(question.says(&format!("<#{GENERAL}>")), "End the game")
        .await;
    club.message("A moderator ended this game")
        .await
        .says("a move · unrated");
    begin(&club.pair(), json!({})).await.says("Game 2");
}

#[tokio::test]
async fn manage_messages_alone_ends_a_game_but_changes_no_setting() {
    let club = Club::open().await;
    let moderator = club.actor(User {
        permissions: permission::MANAGE_MESSAGES,
        ..GECKO
    });
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    let question = moderator.run("end-game").await;
    moderator.press(&question, "End the game").await;
    club.message("A moderator ended this game").await;
    moderator.run("leaderboard").await.says("Nobody");
    moderator.run("settings").refused("Manage Server").await;
}

#[tokio::test]
async fn a_member_turns_pings_off_and_refuses_challenges() {
    let mut club = Club::with_config("turn_ping = '100ms'").await;
    let [otter, lynx] = club.pair();
    let panel = lynx.run("preferences").await;
    let panel = lynx.press(&panel, "Turn pings off").await;
    let panel = lynx.press(&panel, "Refuse challenges").await;
    club.kill_and_restart().await;
    let challenge = || {
        otter.command(
            "challenge",
            json!({ "opponent": LYNX.json(), "first": "opponent" }),
        )
    };
    challenge()
        .refused("**Lynx** is not taking challenges")
        .await;

    lynx.press(&panel, "Allow challenges").await;
    lynx.press(&*challenge().await, "Accept").await;
    // A later game's ping shows that the wait has passed.
    let channel = club.new_channel();
    begin(
        &[HERON, GECKO].map(|user| club.discord.actor(user, channel)),
        json!({}),
    )
    .await;
    club.discord.board(channel, "it's your move").await;
    resign(&otter).await;
    club.message("aborted").await;
    assert_eq!(club.discord.world().count_pings(LYNX.id, ""), 0);
}
