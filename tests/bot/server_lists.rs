//! The whole server's games, and sharing a leaderboard or a profile.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn the_servers_lists_page_through_all_but_private_games() {
    let club = Club::open().await;
    let heron = club.actor(HERON);
    let secret = club.new_channel();
    club.discord
        .change(|world| world.update_channel(secret, |it| it.is_private = true));
    let all = json!({ "server": true });
    let pair_in = |channel| club.pair().map(|it| it.in_channel(channel));
    heron
        .command("games", all.clone())
        .await
        .says("Nothing is being played");
    for _ in 0..9 {
        let pair = pair_in(club.new_channel());
        quick_game(&pair, json!({})).await;
        begin(&pair, json!({})).await;
    }
    quick_game(&pair_in(secret), json!({})).await;
    begin(&pair_in(secret), json!({})).await;

    let running = heron
        .press(&*heron.run("games").await, "Whole server")
        .await;
    assert_eq!(
        running
            .content
            .matches("**Otter** vs **Lynx** · move 1")
            .count(),
        8
    );
    assert!(!running.content.contains(&secret.to_string()));
    let rest = heron.press(&running, "Next").await;
    assert_eq!(
        (rest.content.lines().count(), rest.labels()),
        (2, vec!["◀ Previous", "Mine"])
    );
    heron
        .in_channel(secret)
        .command("games", all.clone())
        .await
        .says(&secret.to_string());

    let history = heron.command("history", all).await;
    assert!(
        history
            .content
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("Game 17 · **Otter** beat **Lynx** · Mini")
    );
    assert_eq!(
        heron
            .pick(&history, 0, &["17"])
            .await
            .file
            .as_ref()
            .unwrap()
            .name,
        "replay.gif"
    );
    heron.press(&history, "Next").await.says("Game 1 ·");
    heron
        .press(&history, "Mine")
        .await
        .says("no finished games");
}

#[tokio::test]
async fn a_channel_that_is_made_private_at_once_stays_out_of_the_lists() {
    let club = Club::open().await;
    // It wakes to both events together.
    club.bot.signal("STOP").await;
    let secret = club.new_channel();
    club.discord
        .change(|world| world.update_channel(secret, |it| it.is_private = true));
    club.bot.signal("CONT").await;
    begin(&club.pair().map(|it| it.in_channel(secret)), json!({})).await;
    let list = club
        .actor(HERON)
        .command("games", json!({ "server": true }));
    list.await.says("Nothing is being played");
}

#[tokio::test]
async fn a_leaderboard_or_a_profile_is_shared_with_the_channel_but_not_without_end() {
    let club = Club::open().await;
    quick_game(&club.pair(), json!({})).await;
    let heron = club.actor(HERON);
    let leaderboard = heron.run("leaderboard").await;
    let shared = heron.press(&leaderboard, "Share").await;
    shared
        .says(&leaderboard.content)
        .says("Shared by **Heron**");
    assert_eq!((shared.only_for, shared.labels().len()), (None, 0));

    let profile = || heron.command("profile", json!({ "member": OTTER.json() }));
    for _ in 0..4 {
        let profile = profile().await;
        let shared = heron.press(&profile, "Share").await;
        assert_eq!(
            (shared.only_for, shared.alt_text()),
            (None, profile.alt_text())
        );
    }
    heron
        .press(&*profile().await, "Share")
        .refused("shared a lot")
        .await;
}
