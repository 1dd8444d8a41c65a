//! The app on someone's own account, and servers that do not have the bot.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Channel, Failure, SERVER};

const INSTALL_LINK: &str = "client_id=900&integration_type=1";

fn commands_for_users(club: &Club) -> Vec<String> {
    let world = club.discord.world();
    let for_users = world
        .commands
        .iter()
        .filter(|it| it["integration_types"] == json!([0, 1]));
    for_users
        .map(|it| it["name"].as_str().unwrap().to_owned())
        .collect()
}

fn visitors(club: &Club, change: impl FnOnce(&mut Channel)) -> [Actor; 2] {
    let channel = club.discord.change(|world| {
        let channel = world.add_channel_without_app(2 * SERVER);
        change(world.channel(channel));
        channel
    });
    club.pair().map(|it| it.in_channel(channel))
}

#[tokio::test]
async fn user_install_is_registered_and_offered_only_if_the_app_has_it() {
    let mut club = Club::open().await;
    assert!(commands_for_users(&club).is_empty() && !club.bot.log().contains(INSTALL_LINK));
    assert!(!all_commands(&club).await.content.contains(INSTALL_LINK));

    club.stop().await;
    club.discord.change(|world| {
        world.has_user_install = true;
        world.inject("GET /oauth2", 1, Failure::Refusal(502, 0));
    });
    club.start().await;
    club.bot.logs(INSTALL_LINK).await;
    all_commands(&club).await.says(INSTALL_LINK);
    let names = commands_for_users(&club);
    for (name, is_offered) in [
        ("challenge", true),
        ("review", true),
        ("settings", false),
        ("end-game", false),
    ] {
        assert_eq!(names.iter().any(|it| it == name), is_offered, "{name}");
    }
}

#[tokio::test]
async fn puzzles_and_pasted_records_work_in_a_conversation() {
    let club = Club::with_user_install("").await;
    let [otter, lynx] = club.friends([OTTER, LYNX]);
    otter
        .press(&*otter.run("puzzle").await, "━")
        .await
        .says("Tap a number");
    let form = otter.command("replay", json!({ "paste": true })).await;
    let replay = otter.submit(&form, "e2 e8").await;
    lynx.press(&replay, replay.labels()[0])
        .await
        .says("**Move 1/2**");
    otter
        .command("challenge", json!({ "rated": true }))
        .refused("keeps its own score")
        .await;
}

#[tokio::test]
async fn a_personal_install_leaves_a_removed_servers_data_alone() {
    let mut club = Club::with_user_install("").await;
    let [otter, _] = club.pair();
    quick_game(&club.pair(), json!({})).await.says("Ratings");
    club.discord.change(|world| {
        world.lose_server(SERVER, false);
        world.servers_without_bot.push(SERVER);
        world.servers_without_app.push(SERVER);
    });
    club.bot.logs("removed from a server").await;
    let of_server = |rows: Vec<serde_json::Value>| {
        rows.into_iter()
            .filter(|it| !it.to_string().contains("conversation") && it["table"] != "service")
            .collect::<Vec<_>>()
    };
    let before = of_server(club.stop_and_dump().await);
    club.start().await;

    otter.run("history").await.says("no finished games");
    assert!(!otter.run("profile").await.content.contains("1662"));
    otter
        .command("export", json!({ "game": 1 }))
        .refused("no game 1")
        .await;
    let board = begin(&club.pair(), json!({})).await;
    otter
        .press(board.says("Game 1 "), "e2")
        .await
        .says("moved to");
    assert_eq!(of_server(club.stop_and_dump().await), before);
}

#[tokio::test]
async fn a_game_keeps_to_its_conversation_when_the_bot_joins_the_server() {
    let club = Club::with_user_install("turn_ping = '1h'").await;
    let players = visitors(&club, |_| {});
    let visiting = begin(&players, json!({})).await;
    club.discord.change(|world| {
        world.servers_without_bot.clear();
        world.servers_without_app.clear();
        world.announce_server(2 * SERVER);
    });
    club.bot
        .logs(&format!("added to a server server={}\n", 2 * SERVER))
        .await;

    begin(&players, json!({}))
        .await
        .says("Game 1 ")
        .says("· rated");
    players[0]
        .press(&visiting, "e2")
        .await
        .says("moved to `e2`")
        .says("unrated");
    assert_eq!(moves(&players[0]).await, "");

    let more = players[0].press(&visiting, "More").await;
    let question = players[0].press(&more, "Resign").await;
    players[0].press(&question, "Resign").await;
    let end = club.edited(&visiting, "aborted").await;
    players[0]
        .press(&end, "Rematch")
        .refused("joined this server")
        .await;
}

#[tokio::test]
async fn where_answers_are_forced_private_no_game_starts_and_the_bot_says_why() {
    let club = Club::with_user_install("").await;
    let changes: [fn(&mut Channel); 2] = [
        |it| it.denies_external_apps = true,
        |it| it.forces_private = true,
    ];
    for change in changes {
        let [otter, _] = visitors(&club, change);
        for command in ["challenge", "computer", "challenge", "computer"] {
            let answer = otter.run(command).await;
            let told = club.edited(&answer, "Use External Apps").await;
            assert!(told.rows.is_empty() && told.file.is_none());
        }
        otter.run("games").await.says("no running games");
        otter.run("puzzle").await.says("Puzzle");
    }
}

async fn all_commands(club: &Club) -> crate::stand_in::Reply {
    let otter = club.actor(OTTER);
    otter.press(&*otter.run("help").await, "All commands").await
}
