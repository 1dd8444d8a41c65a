//! Takebacks, draws and rematches.

use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn a_takeback_undoes_the_askers_last_move_and_any_after_it() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    otter.run("takeback").refused("no move to take back").await;
    let before = play(&club.pair(), "e2 e8 a3h c7v").await;

    let offer = otter.run("takeback").await;
    assert_eq!(
        offer.says("asks to take back").labels(),
        ["Accept", "Decline"]
    );
    otter
        .press(&offer, "Accept")
        .refused("your own offer")
        .await;
    club.actor(HERON)
        .press(&offer, "Accept")
        .refused("not your game")
        .await;
    club.kill_and_restart().await;
    lynx.press(&offer, "Accept").await;
    let board = club.board("took back").await;
    assert_eq!(
        board
            .says("**Otter** took back a move")
            .alt_text()
            .matches("10 walls left")
            .count(),
        2
    );
    assert_eq!(moves(&otter).await, "e2 e8");
    lynx.press(&offer, "Accept").refused("no longer open").await;
    otter.press(&before, "e3").refused("out of date").await;
}

#[tokio::test]
async fn an_offer_is_voided_by_a_move_and_cannot_be_used_to_spam() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    let offer = otter.run("draw").await;
    otter.run("takeback").refused("already waiting").await;
    lynx.press(&offer, "Decline")
        .await
        .says("declined the draw");
    otter.run("draw").refused("after your next move").await;

    for wall in ["a1h a8h", "c1h c8h", "a3h a6h", "c3h c6h", "g3h g6h"] {
        play(&club.pair(), wall).await;
        let offer = otter.run("draw").await;
        assert_eq!(offer.only_for, None);
    }
    let voided = club.message("offers a draw").await;
    play(&club.pair(), "e3 e7").await;
    lynx.press(&voided, "Accept")
        .refused("no longer open")
        .await;
    club.discord
        .until("the offer goes", |world| {
            (!world.messages.contains_key(&voided.id)).then_some(())
        })
        .await;
    otter.run("draw").refused("Too many of your offers").await;

    otter.press(&*lynx.run("draw").await, "Accept").await;
    club.message("Ratings")
        .await
        .says("draw by agreement")
        .says("1500? (+0)");
}

#[tokio::test]
async fn a_draw_among_four_takes_everyone() {
    let club = Club::open().await;
    let players = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    begin(&players, json!({ "variant": "four" })).await;
    play(&players, "e2 b5 e8 h5").await;
    let offer = players[0].run("draw").await;
    players[1]
        .press(&offer, "Accept")
        .await
        .says("**Heron**, **Gecko**, do you accept?");
    players[2].run("draw").await.says("<@4>, do you accept?");
    players[3].press(&offer, "Accept").first().await;
    club.message("<@1> <@2> <@3>, the game is over")
        .await
        .says("draw by agreement");
}

#[tokio::test]
async fn the_third_repetition_is_a_draw() {
    let club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8 e1 e9 e2 e8 e1 e9")
        .await
        .says("came up three times");
}

#[tokio::test]
async fn a_rematch_keeps_the_terms_and_rotates_the_seats() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let end = quick_game(&club.pair(), json!({ "clock": "10+5", "rated": false })).await;
    club.actor(HERON)
        .press(&end, "Rematch")
        .refused("not your game")
        .await;
    let offer = otter.press(&end, "Rematch").await;
    otter
        .press(&end, "Rematch")
        .refused("your own challenge")
        .await;
    lynx.press(offer.says("a rematch"), "Decline").await;

    lynx.press(&end, "Rematch")
        .await
        .says("**Lynx** offers <@1> a rematch");
    club.kill_and_restart().await;
    let board = otter.press(&end, "Rematch").await;
    board
        .says("🔵 **Lynx** to move")
        .says("Game 2 · Mini · 10+5 · unrated");
    assert!(board.alt_text().contains("No walls"));
    lynx.press(&end, "Rematch").refused("already started").await;
}
