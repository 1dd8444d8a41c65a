//! One member cannot spoil it for others.

use std::time::Duration;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Failure, Pending, User, World};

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

#[tokio::test]
async fn requests_that_come_at_once_keep_to_the_limits() {
    let club = Club::open().await;
    let channels: Vec<_> = (0..70).map(|_| club.new_channel()).collect();
    let count_granted = async |requests: Vec<Pending>, refusal: &str| {
        let mut granted = 0;
        for request in requests {
            granted += usize::from(!request.await.content.contains(refusal));
        }
        granted
    };
    let send = |user, command, count| {
        let send = |&channel| club.actor(user).in_channel(channel).run(command);
        channels[..count].iter().map(send).collect()
    };
    assert_eq!(
        count_granted(send(OTTER, "challenge", 70), "50 open").await,
        50
    );
    assert_eq!(
        count_granted(send(ORGANISER, "tournament create", 16), "has 10").await,
        10
    );

    // The first review is held up as it reports its progress, and so are those that may wait.
    club.discord
        .change(|world| world.inject("PATCH /webhooks", 9, Failure::Delay(Duration::from_secs(4))));
    let review = |id: u64| {
        let member = club.actor(User::new(100 + id, "Vole"));
        drop(member.command("review", json!({ "file": b"[Variant \"mini\"]\nc2 c4" })));
    };
    (0..24).for_each(review);
    let settled = |world: &World| {
        let count = |text| {
            world
                .messages
                .values()
                .filter(|it| it.content.contains(text))
                .count()
        };
        (count("ccuracy") + count("reviews") == 24).then(|| count("ccuracy"))
    };
    assert_eq!(club.discord.until("every answer", settled).await, 9);
}
