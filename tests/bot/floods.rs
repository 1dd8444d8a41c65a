//! One member cannot spoil it for others.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn one_member_opens_only_so_many_threads() {
    let club = Club::open().await;
    let start = |user| {
        club.actor(user)
            .command("computer", json!({ "first": "me", "variant": "mini" }))
    };
    start(OTTER).await;
    for _ in 0..20 {
        start(OTTER).await.says("the game is on in");
    }
    // One more is allowed for each minute that this has taken.
    eventually("the limit", async || {
        start(OTTER).await.content.contains("many game threads")
    })
    .await;
    assert!(club.discord.world().count_requests("/threads") < 25);
    start(LYNX).await.says("the game is on in");
}

#[tokio::test]
async fn challenging_and_cancelling_soon_stops_pinging() {
    let club = Club::open().await;
    let challenge = |user| {
        club.actor(user)
            .command("challenge", json!({ "opponent": LYNX.json() }))
    };
    for _ in 0..8 {
        club.actor(OTTER)
            .press(&*challenge(OTTER).await, "Cancel")
            .await;
    }
    assert_eq!(club.discord.world().count_pings(LYNX.id, "challenges"), 5);
    challenge(OTTER).await.says("challenges **Lynx**");
    challenge(HERON).await.says("challenges <@2>");
}

#[tokio::test]
async fn a_member_has_one_review_at_a_time() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    quick_game(&club.pair(), json!({})).await;
    let hold = club.discord.hold("PATCH /webhooks");
    assert_eq!(otter.run("review").first().await.kind, 5);
    hold.reached().await;
    otter.run("review").refused("still under way").await;
    assert_eq!(lynx.run("review").first().await.kind, 5);
    hold.release();
}
