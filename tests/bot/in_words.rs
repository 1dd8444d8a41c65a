//! A member's own theme, and playing with no picture.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Message};

async fn turn_words_on(member: &Actor) {
    let panel = member.run("preferences").await;
    member
        .press(&panel, "Turn words on")
        .await
        .says("say in words");
}

fn assert_in_words(message: &Message) {
    for label in message.controls().filter_map(|it| it["label"].as_str()) {
        assert!(
            label.is_ascii() && label.matches(char::is_alphabetic).count() >= 4,
            "{label}"
        );
    }
}

async fn private_board(club: &Club, player: &Actor, text: &str) -> Message {
    let board = club.own_board(player, text).await;
    assert_in_words(&board);
    board
}

#[tokio::test]
async fn a_whole_game_is_played_with_no_picture() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    turn_words_on(&lynx).await;
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    otter.play("b1").await;
    let board = private_board(&club, &lynx, "moved to `b1`").await;
    board
        .says("is on b1")
        .says("is on c5, heading for the top row");
    assert!(board.controls().any(|it| it["label"] == "No step down"));

    let picker = lynx.press(&board, "Horizontal wall").await;
    assert_in_words(&picker);
    let preview = lynx.press(&picker, ". a1h: wall").await;
    assert_in_words(&preview);
    lynx.press(&preview, "Place")
        .await
        .says("placed the wall `a1h`");
    for (rivals, own) in [("a1", "c4"), ("b1", "c3"), ("a1", "c2"), ("b1", "c1")] {
        private_board(&club, &lynx, "**Otter** to move").await;
        otter.play(rivals).await;
        let board = private_board(&club, &lynx, "**Lynx** to move").await;
        board.says(&format!("is on {rivals}")).says("a1h");
        lynx.press(&board, &format!("{own}: step up")).await;
    }
    private_board(&club, &lynx, "**Lynx** wins").await;
    let public = club.message("**Lynx** wins").await;
    assert!(public.only_for.is_some() || !public.content.contains("is on"));
}

#[tokio::test]
async fn puzzles_and_analysis_are_in_words_too() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    turn_words_on(&otter).await;
    assert_in_words(otter.run("puzzle").await.says(" is on "));
    let board = otter
        .command("analyse", json!({ "position": "e2 e8 e3h" }))
        .await;
    assert_in_words(board.says("is on e2").says("e3h"));
}

#[tokio::test]
async fn a_members_theme_is_for_what_they_alone_see() {
    let club = Club::open().await;
    let background = |board: &Message| {
        let bytes = std::io::Cursor::new(&board.file.as_ref().unwrap().bytes[..]);
        let mut decoder = png::Decoder::new(bytes);
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        reader.next_row().unwrap().unwrap().data()[..3].to_vec()
    };
    const BLACK: [u8; 3] = [0; 3];
    let [otter, lynx] = club.pair();
    let panel = otter.run("preferences").await;
    otter
        .pick(&panel, panel.rows.len() - 1, &["contrast"])
        .await;

    let board = begin(&club.pair(), json!({})).await;
    assert_ne!(background(&board), BLACK);
    assert_eq!(background(&otter.press(&board, "━").private().await), BLACK);
    assert_eq!(background(&*otter.run("puzzle").await), BLACK);
    assert_ne!(background(&*lynx.run("puzzle").await), BLACK);

    let alone = otter.in_channel(club.discord.change(|world| world.add_channel(None)));
    let board = alone.command("computer", json!({ "first": "me" })).await;
    assert_eq!(background(&board), BLACK);
}
