//! Reviews: the chart, the turning points, and trying again.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Message, Pending, User};

/// The review that a request ends in, past its progress bar.
async fn finished(club: &Club, request: Pending, accuracy: &str) -> Message {
    let first = request.await;
    club.edited(&first, accuracy).await
}

async fn review_of(club: &Club, member: &Actor, record: &str) -> Message {
    let request = member.command("review", json!({ "file": record.as_bytes() }));
    finished(club, request, "Accuracy").await
}

#[tokio::test]
async fn a_review_is_one_private_message_that_is_kept_and_puts_the_callers_mistakes_first() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    play(&club.pair(), "b1 c4 a1 c3 a2 d3 a3 e3 a2 e4 a3 e5 a4 e4").await;
    otter.run("hint").refused("no hints in a rated game").await;
    otter.run("review").refused("still running").await;
    let end = play(&club.pair(), "a5").await;

    let waiting = lynx.press(&end, "Review").first().await;
    assert_eq!((waiting.kind, waiting.only_for), (5, Some(LYNX.id)));
    let lynxs = club.edited(&waiting, "Accuracy").await;
    assert!(lynxs.edits >= 2, "progress was not shown");
    assert_eq!(lynxs.file.as_ref().unwrap().name, "chances.png");

    club.stop().await;
    club.start().await;
    let otters = otter.run("review").first().await;
    assert_eq!(otters.kind, 4, "it was not kept");
    for (review, name) in [(&*otters, "Otter"), (&lynxs, "Lynx")] {
        let first = review.content.lines().find(|it| it.starts_with("**1.**"));
        assert!(first.unwrap().contains(name), "{}", review.content);
    }
    let point = otter.press(&otters, "1").await;
    point
        .says("The wall `a3h` can follow")
        .says("Better was `b3`");
    let spaniard = club.actor(User {
        locale: "es-ES",
        ..HERON
    });
    spaniard.run("review").await.says("Precisión");
}

#[tokio::test]
async fn a_turning_point_shows_the_punishment_and_can_be_tried_again() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let record = "[Variant \"mini\"]\n[FEN \"/ / a3 e2 / 1 0 / 1\"]\na4 e1";
    let review = review_of(&club, &otter, record).await;
    review.says("played `a4`, and their chance fell from 100% to 0%");
    let point = otter.press(&review, "1").await;
    assert_eq!(point.id, review.id);
    point
        .says("🔶 now reaches the goal")
        .says("Better was `d1h`");

    let retry = otter.press(&point, "Try again").await;
    assert!(!retry.says("Find a better move").content.contains("d1h"));
    let worse = tap_move(&otter, &retry, "b3").await;
    let again = otter
        .press(worse.says("`b3` leaves a chance of 0%"), "Try again")
        .await;
    let best = tap_move(&otter, &again, "d1h").await;
    let chart = otter
        .press(best.says("`d1h` is the best move"), "Chart")
        .await;
    assert_eq!((chart.id, &chart.content), (review.id, &review.content));
}
