//! A private board never lies, and a second tap does nothing twice.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, GENERAL, Message};

async fn my_side(player: &Actor) -> Message {
    let flipped = player.command("board", json!({ "flip": true })).await;
    flipped.clone()
}

/// Lynx is to move, on f8, with My side open.
async fn lynx_on_f8() -> (Club, Actor, Message) {
    let club = Club::with_config("turn_ping = '1h'").await;
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8 e3 f8 e4").await;
    let lynx = club.actor(LYNX);
    let own = my_side(&lynx).await;
    (club, lynx, own)
}

#[tokio::test]
async fn suggestions_follow_the_board_that_the_player_is_looking_at() {
    let (club, lynx, own) = lynx_on_f8().await;
    assert_eq!(lynx.suggestions("up").await[0], "f7: step up");
    assert_eq!(lynx.suggestions("left").await[0], "g8: step left");
    lynx.play("f7: step up").await.says("moved to `f7`");
    // It has moved below the board that the typed move brought.
    club.is_deleted(&own).await;
    club.own_board(&lynx, "moved to `f7`").await;
}

#[tokio::test]
async fn once_my_side_is_dismissed_directions_are_the_channels() {
    let (club, lynx, own) = lynx_on_f8().await;
    lynx.play("down").refused("Name the square").await;
    lynx.dismiss(&own);
    assert_eq!(lynx.suggestions("up").await[0], "f9: step up");
    lynx.play("down").await.says("moved to `f7`");

    // Nor does it come back in this game.
    let board = play(&club.pair(), "e5").await;
    let picker = lynx.press(&board, "━").private().await;
    assert!(picker.alt_text().contains("f7, heading for the bottom row"));
}

#[tokio::test]
async fn a_clean_stop_pauses_my_side_and_it_can_be_woken() {
    let (mut club, lynx, _) = lynx_on_f8().await;
    let otter = club.actor(OTTER);
    let own = my_side(&otter).await;
    own.says("follows the game until");
    club.stop().await;
    let paused = club.edited(&own, "It has paused").await;
    club.start().await;
    lynx.play("f7").await;
    let woken = otter
        .press(paused.says("⟳ brings it up to date"), "⟳")
        .await;
    assert_eq!(
        woken.says("moved to `f7`").says("follows the game").id,
        own.id
    );
}

#[tokio::test]
async fn after_a_kill_my_side_can_be_woken_though_its_arrows_are_grey() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({ "rated": false })).await;
    let own = my_side(&lynx).await;
    club.kill_and_restart().await;
    otter.play("e2").await;
    let woken = lynx.press(&own, "⟳").await;
    lynx.press(&woken, "↑").await.says("moved to `e8`");
}

#[tokio::test]
async fn my_side_is_remembered_until_it_is_closed() {
    let (mut club, lynx, _) = lynx_on_f8().await;
    club.kill_and_restart().await;
    let new_game = async || {
        let channel = club.new_channel();
        let players = club.pair().map(|player| player.in_channel(channel));
        begin(&players, json!({})).await;
        players
    };
    let [otter, second] = new_game().await;
    let own = club.own_board(&second, "Your side").await;
    otter.play("e2").await;
    let own = club.edited(&own, "moved to `e2`").await;
    second
        .press(&*second.press(&own, "More").await, "Close My side")
        .await;
    club.is_deleted(&own).await;

    let players = new_game().await;
    play(&players, "e2 down").await.says("moved to `e8`");
    let world = club.discord.world();
    assert!(
        world
            .messages_in(players[0].channel)
            .all(|it| it.only_for != Some(lynx.user.id))
    );
}

#[tokio::test]
async fn a_rematch_from_my_side_goes_on_there() {
    let (club, lynx, own) = lynx_on_f8().await;
    let otter = club.actor(OTTER);
    resign(&otter).await;
    let result = club.edited(&own, "wins by resignation").await;
    lynx.press(&result, "Rematch").await;
    assert!(
        club.edited(&own, "The rematch is below")
            .await
            .file
            .is_none()
    );
    otter
        .press(
            &club
                .discord
                .until("the offer", |world| {
                    world
                        .messages_in(GENERAL)
                        .rfind(|it| it.labels().contains(&"Accept"))
                        .cloned()
                })
                .await,
            "Accept",
        )
        .await;
    let board = club.board("**Lynx** to move").await;
    lynx.press(&board, "e2").await;
    club.own_board(&lynx, "moved to `e2`").await;
}

#[tokio::test]
async fn an_offer_is_shown_in_an_open_picker_whose_numbers_then_only_preview() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let board = play(&club.pair(), "e2 e8").await;
    let picker = otter.press(&board, "━").private().await;
    lynx.run("draw").await;
    let picker = club.edited(&picker, "offers a draw").await;
    let preview = otter.press(&picker, "1").await;
    assert_eq!(moves(&otter).await, "e2 e8");
    otter.press(preview.says("offers a draw"), "Answer").await;
    club.is_deleted(&picker).await;
    otter
        .press(&club.board("offers a draw").await, "Accept")
        .await;
    club.message("a draw by agreement").await;
}

#[tokio::test]
async fn a_picker_shows_the_clocks_and_the_walls_but_no_steps_in_a_rated_game() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    otter
        .press(&*otter.run("preferences").await, "Always")
        .await;
    begin(&club.pair(), json!({ "clock": "10+5" })).await;
    let board = play(&club.pair(), "a1h e8").await;
    let preview = choose_a_wall(&otter, &board, "━").await;
    let text = preview.content.replace('\u{a0}', " ");
    let plates = text.lines().last().unwrap();
    assert!(
        plates.starts_with("🔵 10:0")
            && plates.contains(" 🧱9 · 🔶 10:0")
            && plates.ends_with(" 🧱10"),
        "{text}"
    );
    assert!(!text.contains("steps") && !preview.alt_text().contains("steps"));
}

#[tokio::test]
async fn a_second_tap_starts_no_second_game_and_shares_nothing_again() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let board = otter
        .command("analyse", json!({ "position": "e2 e8" }))
        .await;
    let more = otter.press(&board, "More").await;
    for label in ["Share", "Play from here"] {
        let taps = [otter.press(&more, label), otter.press(&more, label)];
        for tap in taps {
            tap.first().await;
        }
        club.message(if label == "Share" {
            "Shared by"
        } else {
            "to move"
        })
        .await;
    }
    otter.run("games").await.says("Your running game");
    let is_share = |it: &&Message| it.content.contains("Shared by");
    let shares = club
        .discord
        .world()
        .messages_in(GENERAL)
        .filter(is_share)
        .count();
    assert_eq!(shares, 1);
    let rows = club.dump().await;
    assert_eq!(rows.iter().filter(|it| it["table"] == "game").count(), 1);
}

#[tokio::test]
async fn no_line_moves_the_buttons_for_an_offer_and_a_ping_makes_numbers_preview() {
    let club = Club::with_config("turn_ping = '1s'").await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let own = my_side(&lynx).await;
    otter.play("e2").await;
    club.message("<@2>, it's your move").await;
    eventually("a picker that previews", async || {
        lynx.press(&own, "━")
            .await
            .content
            .contains("to preview a wall")
    })
    .await;

    otter.run("draw").await.says("See the board");
    club.edited(&own, "offers a draw").await;
    club.board("offers a draw").await;
    lynx.run("games").await;
    let world = club.discord.world();
    assert!(
        !world
            .pings
            .iter()
            .any(|(_, text)| text.contains("an offer"))
    );
}

#[tokio::test]
async fn a_paused_board_still_counts_for_directions_and_hints() {
    let mut club = Club::open().await;
    let lynx = club.actor(LYNX);
    begin(&club.pair(), json!({ "rated": false, "variant": "mini" })).await;
    play(&club.pair(), "b1 c4 a1").await;
    my_side(&lynx).await;
    club.kill_and_restart().await;
    lynx.play("up").refused("Name the square").await;
    assert!(
        lynx.run("hint")
            .await
            .alt_text()
            .contains("c4, heading for the top row")
    );
    lynx.play("C3: step up").await.says("moved to `c3`");
}
