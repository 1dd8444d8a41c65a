//! Ratings, and the pages that show them.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Message, SERVER, User};

#[tokio::test]
async fn a_rated_game_changes_ratings_once_and_an_unrated_one_never() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    otter.run("profile").await.says("No finished games");
    otter.run("leaderboard").await.says("Nobody has a rating");
    // Glicko-2's answer for two newcomers.
    quick_game(&club.pair(), json!({}))
        .await
        .says("**Otter** 1662?\u{a0}(+162) · **Lynx** 1338?\u{a0}(-162)");
    club.kill_and_restart().await;
    otter.run("board").await.says("1662?\u{a0}(+162)");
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
        .says("Not ranked yet:\n- **Otter** · **1662?** · 1 rated game\n- **Lynx** · **1338?**")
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
    assert_eq!(
        first.says("yet:\n- **Otter**").labels(),
        ["Next ▶", "Share"]
    );
    let second = otter.press(&first, "Next").await;
    assert_eq!(
        (
            second.kind,
            second.content.matches("Guest").count(),
            second.labels()
        ),
        (7, 2, vec!["◀ Previous", "Share"])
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

#[tokio::test]
async fn only_a_pairs_first_short_game_of_the_day_is_rated() {
    let mut club = Club::open().await;
    let five_rounds = "e2 e8 e3 e7 d3 f7 c3 g7 b3 h7";
    for (number, (rival, moves, is_rated)) in (1..).zip([
        (LYNX, "e2 e8", true),
        (LYNX, five_rounds, false),
        (HERON, "e2 e8", true),
        (LYNX, &format!("{five_rounds} a3"), true),
        (LYNX, "e2 e8", false),
    ]) {
        // Which games were short is not in a backup, but follows from it.
        if number == 5 {
            club.edit_rows("game", |_| {}).await;
        }
        let mut players = [OTTER, rival].map(|it| club.actor(it));
        players.rotate_left(number % 2);
        begin(&players, json!({})).await;
        play(&players, moves).await;
        resign(&players[0]).await;
        let result = club.message(&format!("Game {number} ")).await;
        let result = club.edited(&result, "resignation").await;
        assert_eq!(result.content.contains("Ratings"), is_rated, "{number}");
        assert_eq!(result.content.contains("very short"), !is_rated, "{number}");
    }
    club.actor(OTTER)
        .run("leaderboard")
        .await
        .says("· 3 rated games");
}

#[tokio::test]
async fn established_ratings_share_places_until_they_are_long_idle_or_removed() {
    const DAY: u64 = 24 * 60 * 60;
    let mut club = Club::open().await;
    for pair in [
        [OTTER, LYNX],
        [HERON, GECKO],
        [MANAGER, User::new(6, "Mole")],
    ] {
        quick_game(&pair.map(|it| club.actor(it)), json!({})).await;
    }
    club.edit_rows("standing", |row| {
        let (points, deviation, idle_days) = match row["member"]["name"].as_str().unwrap() {
            "Otter" => (2000, 60, 171),
            "Lynx" => (1900, 200, 0),
            "Heron" => (1600, 60, 169),
            "Gecko" => (1600, 100, 0),
            "Mole" => (1500, 100, 0),
            _ => (1400, 100, 0),
        };
        row["rating"]["value"] = points.into();
        row["rating"]["deviation"] = deviation.into();
        let latest = &mut row["rated_games"]["latest"];
        *latest = (latest.as_u64().unwrap() - idle_days * DAY).into();
    })
    .await;
    let table = |message: &Message| {
        let lines = message
            .content
            .lines()
            .skip(1)
            .filter(|it| !it.starts_with("-#"));
        lines
            .map(|it| it.split(" · ").next().unwrap().replace('*', ""))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let otter = club.actor(OTTER);
    let manager = club.actor(MANAGER);
    let whole = "🥇 Heron, 🥇 Gecko, 🥉 Mole, `4` Manager, Not ranked yet:, - Otter, - Lynx";
    let seen = otter.run("leaderboard").await;
    assert_eq!((&*table(&seen), seen.rows.len()), (whole, 1));
    otter.run("profile").await.says("**2000?**");

    let panel = manager.run("leaderboard").await;
    otter
        .pick(&panel, 1, &["3"])
        .refused("Manage Messages")
        .await;
    let without = manager.pick(&panel, 1, &["3"]).await;
    assert!(table(&without).starts_with("🥇 Gecko, 🥈 Mole, 🥉 Manager, Not"));
    assert_eq!(table(&*manager.pick(&without, 2, &["3"]).await), whole);
    manager.pick(&panel, 1, &["3"]).await;
    // Those who have been away move faster: with a deviation of 60, this would be 2.
    let result = quick_game(&[OTTER, HERON].map(|it| club.actor(it)), json!({})).await;
    result.says("**Otter** 2007");
    assert!(!otter.run("leaderboard").await.content.contains("Heron"));
}

#[tokio::test]
async fn a_loser_who_is_forgotten_between_short_games_gives_away_one_rating_change() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    for game in 1..=4 {
        begin(&club.pair(), json!({})).await;
        play(&club.pair(), "e2 e8").await;
        // Being forgotten resigns a game, too.
        if game % 2 == 1 {
            resign(&lynx).await;
        }
        let question = lynx.run("forget-me").await;
        lynx.press(&question, question.labels()[0])
            .await
            .says("deleted");
        if game == 2 {
            club.edit_rows("game", |_| {}).await;
        }
    }
    otter
        .run("leaderboard")
        .await
        .says("**1662?** · 1 rated game");
    let rows = json!(club.dump().await).to_string();
    assert!(!rows.contains("Lynx") && !rows.contains("\"2\""), "{rows}");

    // It spares the winner of those no loss of their own.
    let others = [otter, club.actor(HERON)];
    begin(&others, json!({})).await;
    play(&others, "e2 e8").await;
    resign(&others[0]).await;
    club.message("**Heron** wins").await.says("Ratings");
}
