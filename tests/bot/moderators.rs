//! A moderator's tools: ending and voiding games, barring members, and the page of use.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, GENERAL, User, World, permission};

const MODERATOR: User = User {
    permissions: permission::MANAGE_MESSAGES,
    ..User::new(21, "Moderator")
};

async fn void(moderator: &Actor, game: u32) {
    let question = moderator.command("end-game", json!({ "game": game })).await;
    moderator
        .press(question.says("Void it?"), "Void")
        .await
        .says("has been voided");
}

/// The line of a profile that has the rating and the results.
async fn record(member: &Actor) -> String {
    member
        .run("profile")
        .await
        .content
        .lines()
        .nth(1)
        .unwrap()
        .to_owned()
}

#[tokio::test]
async fn games_in_threads_are_found_from_their_channel() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let moderator = club.actor(MODERATOR);
    moderator.run("end-game").await.says("No game is running");
    quick_game(&club.pair(), json!({})).await;
    let manager = club.actor(MANAGER);
    manager
        .pick(&*manager.run("settings").await, 3, &["true"])
        .await;
    lynx.press(&*otter.run("challenge").await, "Join").await;
    let find = |world: &World| {
        Some(
            world
                .messages
                .values()
                .find(|it| it.is_live_board() && it.channel != GENERAL)?
                .channel,
        )
    };
    let thread = club.discord.until("a board in a thread", find).await;
    for refused in [otter.play("e2"), otter.run("resign"), lynx.run("draw")] {
        refused.refused(&format!("Yours is in <#{thread}>")).await;
    }
    club.actor(HERON)
        .run("resign")
        .refused("game is over")
        .await;
    otter
        .command("games", json!({ "server": true }))
        .await
        .says("Game 2 · <#");

    let games = moderator.suggested_games("".into()).await;
    assert_eq!(games.iter().map(|it| it.1).collect::<Vec<_>>(), [2, 1]);
    assert!(
        games[0].0.contains("running") && games[0].0.contains("Otter"),
        "{games:?}"
    );
    assert_eq!(moderator.suggested_games(1.into()).await, games[1..]);
    assert_eq!(otter.suggested_games("".into()).await, []);
    let afar = moderator.in_channel(club.new_channel());
    assert_eq!(afar.suggested_games("".into()).await, []);
    afar.command("end-game", json!({ "game": 2 }))
        .refused("Manage Messages")
        .await;

    let question = moderator
        .pick(&*moderator.run("end-game").await, 0, &["2"])
        .await;
    moderator.press(&question, "End the game").await;
    club.discord.message(thread, "<@21> has ended game 2").await;
}

#[tokio::test]
async fn a_voided_game_is_taken_out_of_ratings_records_and_scores() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let moderator = club.actor(MODERATOR);
    quick_game(&club.pair(), json!({})).await;
    let before = [record(&otter).await, record(&lynx).await];
    quick_game(&[lynx.clone(), otter.clone()], json!({})).await;
    let question = moderator.command("end-game", json!({ "game": 2 })).await;
    void(&moderator, 2).await;
    club.message("<@2> <@1>, <@21> has voided game 2").await;
    moderator
        .press(&question, "Void")
        .refused("nothing to void")
        .await;
    for _restored in [false, true] {
        assert_eq!([record(&otter).await, record(&lynx).await], before);
        otter
            .run("history")
            .await
            .says("Game 2 · 🚫 vs **Lynx**: voided");
        otter
            .command("history", json!({ "server": true }))
            .await
            .says("voided");
        otter
            .command("profile", json!({ "member": LYNX.json() }))
            .await
            .says("Lynx**: 1 won, 0 lost");
        club.edit_rows("game", |_| {}).await;
    }
    forget(&lynx).await;
    void(&moderator, 1).await;
    assert_eq!(
        record(&otter).await,
        "No finished games against members here yet."
    );
    otter.run("leaderboard").await.says("Nobody has a rating");
}

#[tokio::test]
async fn a_bar_outlasts_being_forgotten_and_a_restore_until_it_is_lifted() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let moderator = club.actor(MODERATOR);
    let of_lynx = json!({ "member": LYNX.json() });
    let message = club.tournament(3, json!({ "starts": "in 2h" })).await;
    let own = lynx
        .command("challenge", json!({ "variant": "small" }))
        .await
        .clone();
    assert!(
        !otter
            .command("profile", of_lynx.clone())
            .await
            .labels()
            .iter()
            .any(|it| it.contains("Bar"))
    );
    let question = moderator
        .press(&*moderator.command("profile", of_lynx.clone()).await, "Bar")
        .await;
    moderator.press(&question, "Bar them").await;
    club.message("<@21> has barred <@2>").await;
    club.edited(&message, "2 players: **Otter**, **Heron**")
        .await;
    otter
        .press(&own, "Join")
        .refused("may not play rated")
        .await;

    forget(&lynx).await;
    club.edit_rows("ban", |_| {}).await;
    lynx.run("profile").await.says("Barred");
    lynx.press(&message, "Join").refused("has barred you").await;
    let rated = otter.run("challenge").await.clone();
    lynx.press(&rated, "Join").refused("has barred you").await;
    lynx.command("challenge", json!({ "rated": true }))
        .refused("may not play rated")
        .await;
    otter
        .command(
            "challenge",
            json!({ "opponent": LYNX.json(), "variant": "mini" }),
        )
        .await
        .says("unrated");
    let manager = club.actor(MANAGER);
    manager
        .press(&*manager.run("settings").await, "Activity")
        .await
        .says("Barred from rated play: <@2>");

    let question = moderator
        .press(&*moderator.command("profile", of_lynx).await, "Let back")
        .await;
    moderator.press(&question, "Let them back").await;
    club.message("<@21> has let <@2> back").await;
    lynx.press(&rated, "Join").await;
    club.board("Game 1").await.says("· rated");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn use_is_counted_by_week_and_month_and_the_leaderboard_opens_on_the_most_played() {
    let mut club = Club::on_a_faulty_machine("").await;
    let [otter, lynx, heron] = [OTTER, LYNX, HERON].map(|user| club.actor(user));
    let classic = [heron.clone(), club.actor(GECKO)];
    begin(&classic, json!({})).await;
    play(&classic, "e2 e8").await;
    resign(&heron).await;
    club.restart_at(25 * 24 * 60 * 60).await;
    quick_game(&[otter.clone(), heron], json!({})).await;
    club.restart_at(35 * 24 * 60 * 60).await;
    quick_game(&[otter.clone(), lynx], json!({})).await;
    let manager = club.actor(MANAGER);
    let page = manager
        .press(&*manager.run("settings").await, "Activity")
        .await;
    page.says("7 days · games: **1** · players: **2**")
        .says("30 days · games: **2** · players: **3**");
    assert_eq!(page.file.as_ref().unwrap().name, "usage.png");
    otter.run("leaderboard").await.says("Leaderboard · Mini");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_daily_puzzle_comes_in_the_servers_morning() {
    let mut club = Club::on_a_faulty_machine("").await;
    club.restart_at(seconds_until("2031-03-10T15:00-08:00"))
        .await;
    let manager = club.actor(MANAGER);
    let form = manager
        .press(&channel_settings(&manager).await, "time zone")
        .await;
    let page = manager.submit(&form, "UTC-8").await;
    manager
        .pick(&page, 1, &[&GENERAL.to_string()])
        .await
        .says("at 08:00");
    let posts = |club: &Club| {
        let world = club.discord.world();
        let posts = world
            .messages_in(GENERAL)
            .filter(|it| it.labels().contains(&"Solve"));
        posts.cloned().collect::<Vec<_>>()
    };
    // Midnight has passed in UTC, and then here too.
    club.restart_at(seconds_until("2031-03-11T07:50-08:00"))
        .await;
    let otter = club.actor(OTTER);
    let puzzle = otter.press(&posts(&club)[0], "Solve").await;
    assert!(puzzle.file.is_some(), "{}", puzzle.content);
    assert_eq!(posts(&club).len(), 1);
    club.restart_at(seconds_until("2031-03-11T07:59:58-08:00"))
        .await;
    eventually("the next post", async || posts(&club).len() == 2).await;
}
