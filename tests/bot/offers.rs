//! Takebacks, draws and rematches.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::World;

#[tokio::test]
async fn a_takeback_undoes_the_askers_last_move_and_any_after_it() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    otter.run("takeback").refused("no move to take back").await;
    let before = play(&club.pair(), "e2 e8 a3h c7v").await;

    let offer = otter.run("takeback").await;
    assert_eq!(
        offer
            .says("asks to take back `a3h`, **Lynx**'s `c7v`")
            .labels()[..3],
        ["Accept", "Decline", "Withdraw"]
    );
    otter
        .press(&offer, "Accept")
        .refused("your own offer")
        .await;
    club.actor(HERON)
        .press(&offer, "Accept")
        .refused("not your game")
        .await;
    club.board(&offer.content).await;
    club.kill_and_restart().await;
    lynx.press(&offer, "Accept").await;
    let board = club.board("took back").await;
    assert_eq!(
        board
            .says("**Otter** took back a move, which also undid the reply of **Lynx**")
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
async fn only_declined_offers_count_against_their_maker() {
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

    for steps in [
        "d2 d8", "c2 c8", "b2 b8", "a2 a8", "a3 a7", "b3 b7", "c3 c7",
    ] {
        play(&club.pair(), steps).await;
        otter.run("draw").await.says("offers a draw");
    }
    for walls in ["a1h a8h", "c1h c8h", "e1h e8h", "g3h g6h", "e3h e6h"] {
        play(&club.pair(), walls).await;
        lynx.press(&*otter.run("draw").await, "Decline").await;
    }
    play(&club.pair(), "d3 d7").await;
    otter.run("draw").refused("Too many of your offers").await;

    otter.press(&*lynx.run("draw").await, "Accept").await;
    club.message("Ratings")
        .await
        .says("draw by agreement")
        .says("1500?\u{a0}(+0)");
}

#[tokio::test]
async fn a_draw_offer_stands_on_the_board_until_the_rival_moves_or_it_is_withdrawn() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    otter.run("draw").await;
    let offer = otter.play("e3").await;
    offer.says("**Otter** offers a draw");
    assert_eq!(club.board("offers a draw").await.id, offer.id);
    assert!(!lynx.play("e7").await.content.contains("draw"));
    lynx.press(&offer, "Accept").refused("no longer open").await;

    let offer = otter.run("draw").await;
    let refusal = lynx.press(&offer, "Withdraw").await;
    assert_eq!(refusal.only_for, Some(LYNX.id));
    let board = otter.press(&offer, "Withdraw").await;
    assert!(!board.content.contains("draw") && !board.labels().contains(&"Accept"));
    lynx.press(&offer, "Accept").refused("no longer open").await;
    otter.run("draw").refused("after your next move").await;
    assert_eq!(club.discord.world().count_pings(LYNX.id, "an offer"), 2);
}

#[tokio::test]
async fn the_losing_move_against_the_computer_can_be_taken_back() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let options = json!({ "level": 3, "variant": "mini", "first": "me" });
    let mut board = otter.command("computer", options).await.clone();
    // A pawn that keeps to its own half loses.
    while board.is_live_board() {
        let labels = board.labels();
        let mut steps = labels.iter().filter(|it| it.ends_with(['1', '2']));
        otter.press(&board, steps.next().unwrap()).await;
        let answered = |world: &World| {
            let now = &world.messages[&board.id];
            (now.edits > board.edits && !now.content.contains("thinking")).then(|| now.clone())
        };
        board = club.discord.until("the computer's move", answered).await;
    }
    let plies = moves(&otter).await.split(' ').count();
    club.actor(LYNX)
        .press(board.says("bot** wins"), "Take back")
        .refused("not your game")
        .await;
    otter.press(&board, "Take back").await;
    club.board("took back").await.says("**Otter** to move");
    otter
        .press(&board, "Take back")
        .refused("out of date")
        .await;
    assert_eq!(moves(&otter).await.split(' ').count(), plies - 2);
    assert!(!otter.run("history").await.content.contains("Lost"));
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
    players[2]
        .run("draw")
        .await
        .says("**Gecko**, do you accept?");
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
    lynx.press(&end, "Rematch")
        .refused("has had its rematch")
        .await;
}
