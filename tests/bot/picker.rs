//! Placing a wall by its number.

use quoridor_bot::engine::{Move, Notation, Position, Variant};
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn with_a_fast_clock_a_wall_takes_two_presses() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let board = begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let picker = otter.press(&board, "Wall ━").await;
    assert_eq!(picker.only_for, Some(OTTER.id));
    assert_eq!(
        picker.labels()[19..],
        ["20", "More ▸", "⟳ Rotate", "Cancel"]
    );

    let walls = numbered_walls(&picker);
    let reading_order = |wall: &&str| (std::cmp::Reverse(wall.as_bytes()[1]), wall.as_bytes()[0]);
    assert!(walls.is_sorted_by_key(reading_order), "{walls:?}");
    otter.press(&picker, "7").await;
    club.board(&format!("placed the wall `{}`", walls[6])).await;
    club.is_deleted(&picker).await;
}

#[tokio::test]
async fn the_pages_hold_each_legal_wall_once() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    begin(&club.pair(), json!({})).await;
    // One more wall above the first pawn would seal it in.
    let plies = "d1v f1v c5h e8";
    let mut position = Position::new(Variant::Classic);
    let board = play(&club.pair(), plies).await;
    for ply in plies.split(' ') {
        let played = ply.parse::<Notation>().unwrap().to_move(&position).unwrap();
        position = position.play(played).unwrap();
    }
    let walls = position
        .legal_moves()
        .into_iter()
        .filter(|it| matches!(it, Move::Wall(_)));
    let mut legal: Vec<_> = walls.map(|wall| wall.to_string()).collect();

    let mut picker = otter.press(&board, "━").await;
    let mut offered = Vec::new();
    for _ in 0..2 {
        loop {
            offered.extend(numbered_walls(&picker).into_iter().map(str::to_owned));
            picker = otter.press(&picker, "More").await;
            if picker.content.contains("Page 1 ") {
                break;
            }
        }
        picker = otter.press(&picker, "Rotate").await;
    }
    legal.sort();
    offered.sort();
    assert_eq!(offered, legal);
    assert!(!offered.contains(&"e2h".to_owned()));
}

#[tokio::test]
async fn a_slow_clock_previews_the_wall_and_preferences_change_that() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({ "rated": false })).await;
    let preview = press_wall(&otter, &otter.press(&board, "━").private().await, "e8h").await;
    preview.says("🔵 **8 → 9** · 🔶 **8 → 9** steps");
    assert!(preview.alt_text().contains("e8h is shown as a preview"));
    assert_eq!(moves(&otter).await, "");
    otter.press(&preview, "Place").await;

    lynx.press(&*lynx.run("preferences").await, "Never").await;
    let board = club.board("placed the wall `e8h`").await;
    choose_a_wall(&lynx, &board, "┃").await.says("You placed");

    otter
        .press(&*otter.run("preferences").await, "Always")
        .await;
    let channel = club.new_channel();
    let players = club.pair().map(|player| player.in_channel(channel));
    let board = begin(&players, json!({ "clock": "5+3" })).await;
    let preview = choose_a_wall(&players[0], &board, "━").await;
    assert!(preview.labels().contains(&"Place"));
}

#[tokio::test]
async fn a_picker_opened_in_the_rivals_turn_follows_their_move_and_then_previews() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({ "clock": "10+5" })).await;
    let early = choose_a_wall(&lynx, &board, "━").await;
    assert!(!early.says("on your turn").labels().contains(&"Place"));

    let taken = numbered_walls(&early)[0];
    otter.play(taken).await;
    let picker = club.edited(&early, "🚫").await;
    assert!(!numbered_walls(&picker).contains(&taken) && !picker.labels().contains(&"Place"));
    // The numbers have changed under their thumb.
    lynx.press(&*lynx.press(&picker, "2").await, "Place").await;
    club.board("**Lynx** placed the wall").await;
}

#[tokio::test]
async fn a_player_has_one_picker_and_it_goes_when_it_is_outdated() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let board = begin(&club.pair(), json!({})).await;
    let first = otter.press(&board, "━").await;
    let second = otter.press(&board, "┃").await;
    club.is_deleted(&first).await;
    otter.press(&second, "Cancel").await;
    club.is_deleted(&second).await;

    let third = otter.press(&board, "━").await;
    otter.press(&board, "e2").await;
    club.is_deleted(&third).await;

    let fourth = otter.press(&club.board("moved to").await, "━").await;
    resign(&club.actor(LYNX)).await;
    club.is_deleted(&fourth).await;
}

#[tokio::test]
async fn a_ping_is_one_line_while_the_mover_has_a_private_board() {
    let club = Club::with_config("turn_ping = '300ms'").await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({})).await;
    let picker = lynx.press(&board, "━").await;
    otter.play("e2").await;
    let ping = club.message("<@2>, it's your move").await;
    assert!(ping.file.is_none() && ping.rows.is_empty());

    let preview = lynx.press(&club.edited(&picker, "was e2").await, "1").await;
    lynx.press(&preview, "Place").await;
    club.is_deleted(&ping).await;
}

#[tokio::test]
async fn an_offer_does_not_push_the_rivals_picker_away() {
    let club = Club::with_config("turn_ping = '1h'").await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({})).await;
    let board = play(&club.pair(), "e2 e8").await;
    let picker = otter.press(&board, "━").private().await;
    lynx.press(&*lynx.press(&board, "More").await, "draw").await;
    club.edited(&picker, "offers a draw").await;
    assert_eq!(club.board("offers a draw").await.id, board.id);
}
