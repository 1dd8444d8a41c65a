//! The computer opponent, hints, reviews and puzzles.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Message, User};

/// Places a wall with the picker, which `message` has a button for.
async fn place(player: &Actor, message: &Message, wall: &str) -> Message {
    let way = if wall.ends_with('h') { "━" } else { "┃" };
    let preview = press_wall(player, &*player.press(message, way).await, wall).await;
    player.press(&preview, "Place").await.clone()
}

/// The first code span in `text` after `lead`.
fn quoted<'a>(text: &'a str, lead: &str) -> &'a str {
    text.split(lead).nth(1).unwrap().split('`').nth(1).unwrap()
}

#[tokio::test]
async fn a_hint_finds_the_win_against_the_computer_in_a_direct_message() {
    let mut club = Club::open().await;
    let direct = club.discord.change(|world| world.add_channel(None));
    let otter = club.discord.actor(OTTER, direct);
    otter.run("challenge").refused("only in a server").await;
    let options = json!({ "level": 1, "variant": "mini", "first": "me" });
    otter.command("computer", options).await.says("unrated");
    club.edit_rows("game", |game| {
        game["history"]["moves"] = MINI_GAME.trim_end_matches(" c5").into();
    })
    .await;

    let board = club.discord.board(direct, "moved to `a4`").await;
    let hint = otter.press(&board, "Hint").await;
    assert_eq!(hint.says("shortest path").only_for, Some(OTTER.id));
    assert_eq!(quoted(&hint.content, "Try"), "c5");
    let end = otter.press(&board, "c5").await;
    let rematch = otter.press(end.says("**Otter** wins"), "Rematch").await;
    rematch.says("**Level 1 bot** is thinking").says("Game 2");
    club.actor(LYNX)
        .command("profile", json!({ "member": OTTER.json() }))
        .await
        .says("level beaten: **1**")
        .says("No finished games");
}

#[tokio::test]
async fn the_computer_answers_after_a_restart_and_grants_takebacks() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    otter
        .command("computer", json!({ "level": 8, "first": "me" }))
        .await;
    let shown = otter.play("e2").await;
    shown.says("moved to `e2`").says("is thinking");
    assert_eq!(shown.labels(), ["Wall ━", "Wall ┃", "More"]);
    club.board("moved to `e2`").await;
    club.kill_and_restart().await;
    club.board("**Otter** to move")
        .await
        .says("**Level 8 bot**");
    assert_eq!(moves(&otter).await.split(' ').count(), 2);

    otter.run("draw").refused("computer plays on").await;
    otter.run("takeback").await.says("took back");
    assert_eq!(moves(&otter).await, "");
}

#[tokio::test]
async fn computers_fill_a_lobby_and_stop_when_the_members_have_gone() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let lobby = otter
        .command("challenge", json!({ "variant": "four", "first": "me" }))
        .await;
    lynx.press(&lobby, "Join").await;
    lynx.press(&lobby, "Fill")
        .refused("Only the member who made")
        .await;
    otter
        .press(&lobby, "Fill with computers")
        .await
        .says("unrated");
    play(&club.pair(), "e2 b5").await;
    // The computer's choice varies, and may be a step or a wall.
    let board = club.board("**Otter** to move").await;
    let events = [
        "🔺 **Bot B, level 3** moved",
        "🔺 **Bot B, level 3** placed the wall",
    ];
    assert!(
        events.iter().any(|event| board.content.contains(event)),
        "{}",
        board.content
    );
    resign(&lynx).await;
    resign(&otter).await;
    club.message("only computers were left").await;
}

#[tokio::test]
async fn a_rated_game_gets_no_help_until_it_is_over_and_then_a_review() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    play(&club.pair(), "c2 b5 c3 a5").await;
    otter.run("hint").refused("no hints in a rated game").await;
    otter.run("review").refused("still running").await;
    let record = export(&otter, json!({})).await;
    let elsewhere = otter.in_channel(club.discord.change(|world| world.add_channel(None)));
    for asker in [club.actor(HERON), elsewhere] {
        asker
            .command("review", json!({ "file": record.as_bytes() }))
            .refused("still running")
            .await;
    }

    let end = play(&club.pair(), "c4 a4 c5").await;
    let waiting = lynx.press(&end, "Review").first().await;
    assert_eq!((waiting.kind, waiting.only_for), (5, Some(LYNX.id)));
    let summary = club.message("Accuracy").await;
    assert!(summary.edits >= 2, "progress was not shown");
    assert_eq!(summary.file.unwrap().name, "chances.png");
    let point = club.message("**Turning point 1**").await;
    assert!(point.says(") was better").file.is_some());

    let form = club
        .actor(User {
            locale: "es-ES",
            ..HERON
        })
        .command("review", json!({ "paste": true }))
        .await;
    drop(
        club.actor(User {
            locale: "es-ES",
            ..HERON
        })
        .submit(&form, &record),
    );
    club.message("Precisión").await;
}

/// Plays `chosen` in a puzzle with its buttons.
async fn attempt(solver: &Actor, puzzle: &Message, chosen: &str) -> Message {
    match chosen.ends_with(['h', 'v']) {
        true => place(solver, puzzle, chosen).await,
        false => solver.press(puzzle, &format!(" {chosen}")).await.clone(),
    }
}

#[tokio::test]
async fn a_puzzle_is_solved_by_buttons_or_typing_and_counts_only_unaided() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let easy = json!({ "difficulty": "easy" });
    let helped = otter.command("puzzle", easy.clone()).await;
    let own = lynx.command("puzzle", easy).await;
    assert_eq!(own.says("· Easy").only_for, Some(LYNX.id));
    // Both get the same puzzle, whichever they drew.
    club.edit_rows("person", |person| person["attempt"]["puzzle"] = 317.into())
        .await;
    let redraw = r#"{"show_puzzle":0}"#;
    let mut helped = otter.press_id(&helped, redraw).await.clone();
    let mut own = lynx.press_id(&own, redraw).await.clone();

    // One member is shown each move and taps it, and the other then types it unaided.
    let first = own.clone();
    while !own.content.contains("Solved") {
        helped = otter.press(&helped, "show me").await.clone();
        let best = quoted(&helped.content, "Play").to_owned();
        if own.id == first.id {
            let wrong = own
                .labels()
                .into_iter()
                .find(|label| !label.ends_with(&best))
                .unwrap()
                .to_owned();
            lynx.press(&own, &wrong).await.says("lets the win slip");
        }
        helped = attempt(&otter, &helped, &best).await;
        own = lynx.play(&best).await.clone();
    }
    helped.says("isn't counted").says("solved: **0**");
    own.says("solved: **1**");
    lynx.play("up").refused("no game").await;
    lynx.press(&first, "show me").refused("out of date").await;
    lynx.run("profile").await.says("solved: **1**");
    lynx.press(&own, "Another puzzle").await.says("🧩 Puzzle ");
    lynx.command("puzzle", json!({ "difficulty": "hard" }))
        .await
        .says("· Hard");
}
