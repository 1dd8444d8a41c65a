//! A board's arrows, which way up it is, and what it says of the game.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Failure, Message};

/// A row's labels, with the greyed ones in brackets.
fn row(message: &Message, index: usize) -> String {
    let buttons = message.rows[index]["components"].as_array().unwrap().iter();
    let labels = buttons.map(
        |it| match (it["label"].as_str().unwrap(), it["disabled"] == true) {
            (label, true) => format!("({})", label.trim_end_matches(" ––")),
            (label, false) => label.to_owned(),
        },
    );
    labels.collect::<Vec<_>>().join(", ")
}

#[tokio::test]
async fn the_arrows_keep_their_places_and_diagonals_have_a_row() {
    let club = Club::open().await;
    let board = begin(&club.pair(), json!({ "variant": "mini" })).await;
    assert_eq!(row(&board, 0), "← b1, ↑ c2, (↓), → d1");
    let board = play(&club.pair(), "c2 c4 c3 c4h").await;
    assert_eq!(row(&board, 0), "↖ b4, (↙), (↘), ↗ d4");
    assert_eq!(row(&board, 1), "← b3, (↑), ↓ c2, → d3");
}

#[tokio::test]
async fn a_lone_member_plays_upward_from_either_seat() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    otter
        .command("computer", json!({ "level": 1, "first": "opponent" }))
        .await;
    let board = club.board("**Otter** to move").await;
    assert!(
        board
            .alt_text()
            .contains("is on e9, heading for the top row")
    );
    let arrows = ["← f9", "↑ e8", "→ d9"];
    let steps: Vec<_> = board
        .labels()
        .into_iter()
        .filter(|it| it.ends_with(char::is_numeric))
        .collect();
    assert!(
        steps.len() >= 2 && steps.iter().all(|it| arrows.contains(it)),
        "{steps:?}"
    );
}

#[tokio::test]
async fn three_computers_have_names_that_differ_and_all_their_moves_are_told() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let options = json!({ "level": 1, "variant": "four", "first": "me" });
    otter
        .press(&*otter.command("computer", options).await, "e2")
        .await;
    let board = club.board("**Otter** to move").await;
    for (line, letter) in board.content.lines().zip(["A", "B", "C"]) {
        assert!(line.contains(&format!("Bot {letter}, level 1")), "{line}");
    }
    assert!(board.alt_text().contains("The last moves were"));
}

#[tokio::test]
async fn my_side_is_turned_playable_and_follows_the_game() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({ "clock": "10+5" })).await;
    let own = lynx
        .press(&*lynx.press(&board, "More").await, "My side")
        .await;
    assert_eq!(row(&own, 0), "(←), (↑), (↓), (→)");

    otter.press(&board, "e2").await;
    let own = club.edited(&own, "**Lynx** to move").await;
    assert_eq!(row(&own, 0), "← f9, ↑ e8, (↓), → d9");
    assert_eq!(lynx.press(&own, "↑").await.says("moved to `e8`").id, own.id);
    let board = club.board("moved to `e8`").await;
    assert_eq!(row(&board, 0), "← d2, ↑ e3, ↓ e1, → f2");

    otter.press(&board, "e3").await;
    let own = club.edited(&own, "moved to `e3`").await;
    let picker = lynx.press(&own, "━").await;
    let walls = numbered_walls(&picker);
    let turned = |wall: &&str| (wall.as_bytes()[1], std::cmp::Reverse(wall.as_bytes()[0]));
    assert!(walls.is_sorted_by_key(turned), "{walls:?}");
    let placed = format!("placed the wall `{}`", walls[0]);
    assert_eq!(lynx.press(&picker, "1").await.says(&placed).id, own.id);
    club.board(&placed).await;
}

#[tokio::test]
async fn from_the_side_a_wall_button_gives_walls_as_they_appear() {
    let club = Club::open().await;
    let players = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    begin(&players, json!({ "variant": "four" })).await;
    players[0].play("e2").await;
    let own = players[1].command("board", json!({ "flip": true })).await;
    assert_eq!(row(&own, 0), "← a6, ↑ b5, (↓), → a4");
    let picker = players[1].press(&own, "━").await;
    assert!(
        numbered_walls(&picker)
            .iter()
            .all(|wall| wall.ends_with('v'))
    );
}

#[tokio::test]
async fn a_side_that_a_restart_left_behind_catches_up_and_plays_no_stale_move() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    let own = otter.command("board", json!({ "flip": true })).await;
    club.kill_and_restart().await;
    play(&club.pair(), "e2 e8").await;
    let own = otter.press(&own, "→").await;
    otter.press(own.says("moved to `e8`"), "↑").await;
    assert_eq!(moves(&lynx).await, "e2 e8 e3");
}

#[tokio::test]
async fn more_holds_all_else_that_a_game_needs() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    let board = play(&club.pair(), "e2 e8").await;
    let watching = club.actor(HERON).press(&board, "More").await;
    assert_eq!(watching.labels(), ["Follow", "Rules", "Flip the board"]);
    let more = otter.press(&board, "More").await;
    assert_eq!(
        more.labels(),
        [
            "Offer a draw",
            "Take back",
            "Walk home",
            "Rules",
            "Preferences",
            "My side",
            "Resign"
        ]
    );
    otter.press(&more, "Take back").await;
    lynx.press(&club.board("asks to take back").await, "Decline")
        .await;

    let board = club.board("declined the takeback").await;
    otter
        .press(&*otter.press(&board, "More").await, "draw")
        .await;
    let board = club.board("offers a draw").await;
    let more = lynx.press(&board, "More").await;
    lynx.press(&*lynx.press(&more, "Resign").await, "Resign")
        .await;
    club.message("wins by resignation").await;
}

#[tokio::test]
async fn a_board_posted_in_mid_turn_shows_the_time_now() {
    let mut club = Club::with_config("turn_ping = '1h'").await;
    begin(&club.pair(), json!({ "clock": "10+5" })).await;
    play(&club.pair(), "e2 e8").await;
    club.skip(330).await;
    let board = club.actor(LYNX).run("board").await;
    board.says("⏱ 🔵 4:").says("🔶 10:");
}

#[tokio::test]
async fn a_game_of_four_says_when_and_why_it_has_become_unrated() {
    let club = Club::open().await;
    let players = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    begin(&players, json!({ "variant": "four" }))
        .await
        .says("· rated");
    players[0].play("e2").await;
    resign(&players[1]).await;
    let board = club.board("**Lynx** left without moving").await;
    board.says("· unrated");
}

#[tokio::test]
async fn a_direction_that_differs_between_a_players_boards_is_refused() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    for player in [&otter, &lynx] {
        player.command("board", json!({ "flip": true })).await;
    }
    otter.play("up").await.says("moved to `e3`");
    lynx.play("up").refused("Name the square").await;
    lynx.play("e7").await.says("moved to `e7`");
}

#[tokio::test]
async fn my_side_tries_again_when_it_could_not_be_edited() {
    let club = Club::with_config("turn_ping = '1h'").await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({})).await;
    let own = lynx.command("board", json!({ "flip": true })).await;
    club.discord
        .change(|world| world.inject("PATCH /webhooks", 3, Failure::Refusal(400, 0)));
    otter.press(&board, "e2").await;
    club.edited(&own, "moved to `e2`").await;
}
