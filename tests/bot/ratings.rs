//! Ratings, and the pages that show them.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{SERVER, User};

#[tokio::test]
async fn a_rated_game_changes_ratings_once_and_an_unrated_one_never() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    otter.run("profile").await.says("No finished games");
    otter.run("leaderboard").await.says("Nobody has a rating");
    // Glicko-2's answer for two newcomers.
    quick_game(&club.pair(), json!({}))
        .await
        .says("**Otter** 1662? (+162) · **Lynx** 1338? (-162)");
    club.kill_and_restart().await;
    otter.run("board").await.says("1662? (+162)");
    assert!(
        !quick_game(&club.pair(), json!({ "rated": false }))
            .await
            .content
            .contains("Ratings")
    );

    let profile = lynx
        .command("profile", json!({ "member": OTTER.json() }))
        .await;
    profile.says("Mini: **1662?** · 2 won, 0 lost, 0 drawn · streak: 2 wins");
    assert!(profile.alt_text().contains("from 1500 to 1662 over 1 game"));
    lynx.run("profile").await.says("streak: 2 losses");
    let ladder = otter
        .command("leaderboard", json!({ "variant": "mini" }))
        .await;
    ladder
        .says("🥇 **Otter** · **1662?** · 2 games\n🥈 **Lynx** · **1338?**")
        .says("provisional");
    assert_eq!(otter.run("leaderboard").await.content, ladder.content);
    let classic = otter
        .command("leaderboard", json!({ "variant": "classic" }))
        .await;
    assert_eq!(classic.says("Nobody has a rating").labels(), ["Mini"]);
}

#[tokio::test]
async fn four_players_are_rated_by_how_long_they_lasted() {
    let club = Club::open().await;
    let players = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    begin(&players, json!({ "variant": "four" })).await;
    play(&players, "e2 b5 e8 h5").await;
    for leaver in [2, 0, 3] {
        resign(&players[leaver]).await;
    }
    club.message("**Lynx** wins by resignation").await;
    let ladder = players[0]
        .command("leaderboard", json!({ "variant": "four" }))
        .await;
    let names = ladder
        .content
        .lines()
        .skip(1)
        .filter_map(|line| line.split("**").nth(1));
    assert_eq!(Vec::from_iter(names), ["Lynx", "Gecko", "Otter", "Heron"]);
}

#[tokio::test]
async fn the_leaderboard_and_the_history_have_pages_and_stay_in_their_server() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    for id in 10..19 {
        let players = [otter.clone(), club.actor(User::new(id, "Guest"))];
        begin(&players, json!({})).await;
        play(&players, "e2 e8").await;
        resign(&players[1]).await;
        club.message(&format!("Game {}", id - 9)).await;
    }
    let first = otter.run("leaderboard").await;
    assert_eq!(first.says("🥇 **Otter**").says("`8`").labels(), ["Next ▶"]);
    let second = otter.press(&first, "Next").await;
    assert_eq!(
        (second.kind, second.says("`10`").labels()),
        (7, vec!["◀ Previous"])
    );

    let history = otter.run("history").await;
    assert!(
        history
            .content
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("Game 9 · ✅ Won against **Guest** · Classic · +")
    );
    let older = otter.press(&history, "Next").await;
    older.says("Game 1 ·").says("+162");
    assert_eq!(
        otter
            .pick(&older, 0, &["1"])
            .await
            .file
            .as_ref()
            .unwrap()
            .name,
        "replay.gif"
    );

    let abroad = otter.in_channel(club.new_server(2 * SERVER).await);
    abroad.run("history").await.says("no finished games");
    abroad.run("profile").await.says("No finished games");
    abroad.run("leaderboard").await.says("Nobody");
    for command in ["replay", "export", "review"] {
        abroad
            .command(command, json!({ "game": 1 }))
            .refused("no game 1 here")
            .await;
    }
}
