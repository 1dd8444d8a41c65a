//! The home screen, the lessons, and a member's own mistakes.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, Message};

const WAYS_IN: [&str; 6] = [
    "Play the computer",
    "Find a rival",
    "My games",
    "All commands",
    "Learn",
    "Puzzle",
];

/// The second player could win, and walks into a loss with all their walls.
const WALKED_TO_A_LOSS: &str = "c2 c4 b2 d4 b3 d3 b4 d2 b5";

/// Follows the hints, by buttons alone, until the exercise is solved.
async fn solve(member: &Actor, exercise: &Message) -> Message {
    let mut board = exercise.clone();
    while board.labels().contains(&"Hint") {
        let hinted = member.press(&board, "Hint").await;
        board = tap_move(member, &hinted, quoted(&hinted.content, "Try")).await;
    }
    board
}

async fn review(club: &Club, member: &Actor) -> Message {
    let first = member.run("review").await;
    club.edited(&first, "Accuracy").await
}

#[tokio::test]
async fn help_is_a_small_home_screen_from_which_one_press_starts_the_gentlest_game() {
    let club = Club::open().await;
    let [otter, lynx] = club.pair();
    let home = otter.run("help").await;
    assert!(home.content.chars().count() <= 500);
    assert_eq!(home.labels(), WAYS_IN);
    assert!(otter.run("rules").await.labels().ends_with(&WAYS_IN));
    otter
        .press(&home, "All commands")
        .await
        .says("/learn")
        .says("/forget-me");

    let [first, second] = [0; 2].map(|_| otter.press(&home, "Play the computer"));
    tokio::join!(first.first(), second.first());
    let board = club.board("**Otter** to move").await;
    assert!(board.alt_text().contains("Level 0.5"));
    lynx.press(&*lynx.run("help").await, "Find a rival").await;
    otter
        .press(&*otter.press(&home, "Find a rival").await, "Lynx")
        .await;
    club.message("vs").await.says("**Lynx**");
    otter.press(&home, "My games").await.says("2 running games");
}

#[tokio::test]
async fn the_rules_are_learnt_by_buttons_and_lead_to_a_game() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    let list = otter.run("learn").await;
    let first = otter.press(list.says("Steps · 0/4"), "Lesson: Steps").await;
    let refuted = otter.press(first.says("Steps · 1/4"), "←").await;
    let first = otter
        .press(refuted.says("could have reached the goal"), "Try again")
        .await;

    let mut solved = solve(&otter, &first).await;
    while !solved.labels().contains(&"Play the computer") {
        solved = solve(&otter, &*otter.press(solved.says("Solved"), "Next").await).await;
    }
    solved.says("Stage complete: **Always a way**");
    otter
        .press(&solved, "Play the computer")
        .await
        .says("**Otter** to move");

    club.kill_and_restart().await;
    let list = otter.run("learn").await;
    list.says("✅ Jumps · 4/4").says("Run or wall · 0/4");
    assert_eq!(list.labels()[0], "Lesson: Run or wall");
    let opening = otter.pick(&list, 0, &["openings"]).await;
    let other = otter.press(opening.says("**Standard**"), "↑").await;
    tap_move(&otter, other.says("doesn't make that opening"), "e3h")
        .await
        .says("Solved");
}

#[tokio::test]
async fn a_review_says_why_and_ends_with_a_fault_and_its_lesson() {
    let club = Club::open().await;
    let lynx = club.actor(LYNX);
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    play(&club.pair(), WALKED_TO_A_LOSS).await;
    let review = review(&club, &lynx).await;
    review.says("**Lynx** lost with 3 walls unused");
    assert!(
        review
            .content
            .lines()
            .last()
            .unwrap()
            .starts_with("Commonest fault of 🔶 **Lynx**")
    );
    lynx.press(&review, "1")
        .await
        .says("**Lynx** played")
        .says("Better was `");
    lynx.press(&review, "Lesson:").await.says("### 🎓");
    lynx.press(&review, "My mistakes")
        .await
        .says("Find a better move");
}

#[tokio::test]
async fn a_mistake_comes_back_until_it_is_mended_names_no_rival_and_is_forgotten() {
    let mut club = Club::open().await;
    let lynx = club.actor(LYNX);
    let practise = async |club: &Club, text: &str| {
        let list = lynx.run("learn").await;
        lynx.press(&list, "My mistakes").await;
        club.edited(&list, text).await
    };
    practise(&club, "no mistake to mend").await;
    let older_than_the_game = lynx.run("learn").await;
    begin(&club.pair(), json!({ "variant": "mini" })).await;
    play(&club.pair(), WALKED_TO_A_LOSS).await;

    lynx.press(&older_than_the_game, "My mistakes").await;
    let first = club
        .edited(&older_than_the_game, "Find a better move")
        .await;
    let again = tap_move(&lynx, &first, quoted(&first.content, "than")).await;
    assert!(again.says("❌").labels().contains(&"Analyse"));
    let mut next = lynx.press(&again, "Try again").await.clone();
    while next.content.contains("Find a better move") {
        next = lynx
            .press(solve(&lynx, &next).await.says("✅"), "Next")
            .await
            .clone();
    }
    next.says("The next mistake comes back");

    let rows = club.dump().await;
    let kept = rows
        .iter()
        .find(|it| it["table"] == "mistakes")
        .unwrap()
        .to_string();
    assert!(kept.contains("position") && !kept.contains("Otter"));
    club.edit_rows("mistakes", |row| {
        let first = row["kept"].as_array_mut().unwrap().last_mut().unwrap();
        first["due"] = 0.into();
    })
    .await;
    assert_eq!(
        practise(&club, "Find a better move").await.content,
        first.content
    );

    lynx.press(&*lynx.run("forget-me").await, "Delete")
        .await
        .says("has been deleted");
    let rows = club.stop_and_dump().await;
    assert!(rows.iter().all(|it| it["table"] != "mistakes"));
}

#[tokio::test]
async fn a_first_puzzle_is_plain_and_a_hint_makes_it_unrated() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let puzzle = otter.run("puzzle").await;
    assert!(
        puzzle
            .says("· Easy")
            .says("You are 🔵")
            .labels()
            .contains(&"Today's puzzle")
    );
    let hinted = otter.run("hint").await;
    let solved = solve(&otter, hinted.says("doesn't change your rating")).await;
    assert!(!solved.says("Solved").content.contains("Puzzle rating"));
}

#[tokio::test]
async fn a_typed_move_goes_to_the_board_that_was_used_last() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    otter.run("puzzle").await;
    otter
        .command("analyse", json!({ "position": "e2 e8", "paste": false }))
        .await;
    club.kill_and_restart().await;
    assert_eq!(otter.suggestions("up").await[0], "e3: step up");
    otter.play("up").await.says("**Move 3**, in your own line");

    otter.run("puzzle").await;
    let hinted = otter.run("hint").await;
    otter
        .play(quoted(&hinted.content, "Try"))
        .await
        .says("🧩 Puzzle ");
}

#[tokio::test]
async fn a_line_outlasts_going_back_past_its_start_and_openings_are_named() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let game = otter
        .command("analyse", json!({ "position": "e2 e8 e3 e7 e4 e6 d3h" }))
        .await;
    let earlier = otter.press(game.says("Opening: Standard"), "◀").await;
    let line = tap_move(&otter, &earlier, "d1v").await;
    let start = otter.press(line.says("Opening: Shiller"), "⏮").await;
    assert_eq!(otter.press(&start, "⏭").await.content, line.content);
    let other = otter.press(&start, "←").await;
    otter
        .press(other.says("in your own line"), "↩ Game")
        .await
        .says("**Move 0/7**");
    let first = otter.press(&game, "Review").await;
    club.edited(&first, "Accuracy")
        .await
        .says("Opening: Standard");
}

#[tokio::test]
async fn a_bare_command_prefers_the_callers_own_game() {
    let club = Club::open().await;
    let [otter, lynx, heron, gecko] = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    quick_game(&[heron.clone(), gecko], json!({})).await;
    begin(&club.pair(), json!({ "rated": false, "variant": "mini" })).await;
    play(&club.pair(), "c2 c4").await;
    for command in ["export", "replay", "analyse"] {
        otter.run(command).await.says(if command == "export" {
            "game 2"
        } else {
            "Game 2"
        });
    }
    review(&club, &lynx).await.says("Game 2");
    review(&club, &heron).await.says("Game 1");
    heron.run("export").await.says("game 1");
}

#[tokio::test]
async fn a_hint_says_what_it_costs_and_an_old_games_review_costs_nothing() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let options = json!({ "level": 1, "first": "me" });
    otter.command("computer", options).await;
    otter.play("e2").await;
    club.board("**Otter** to move").await;
    let record = format!("{} d2", moves(&otter).await);
    let first = otter
        .command("review", json!({ "file": record.as_bytes() }))
        .await;
    club.edited(&first, "Accuracy").await;
    otter.run("hint").await.says("a win won't show on /profile");
    assert!(!otter.run("hint").await.content.contains("/profile"));
}

#[tokio::test]
async fn a_win_offers_the_next_level_or_says_that_it_had_help() {
    let mut club = Club::open().await;
    let otter = club.actor(OTTER);
    let nearly_win = async |club: &mut Club| {
        let rewrite = |game: &mut serde_json::Value| {
            if game["finish"].is_null() {
                game["history"]["moves"] = MINI_GAME.trim_end_matches(" c5").into();
            }
        };
        club.edit_rows("game", rewrite).await;
    };
    otter
        .command(
            "computer",
            json!({ "level": 1, "variant": "mini", "first": "me" }),
        )
        .await;
    nearly_win(&mut club).await;
    otter.press(&*otter.play("c5").await, "Level 2").await;
    assert!(
        club.board("**Otter** to move")
            .await
            .alt_text()
            .contains("Level 2 bot")
    );

    otter
        .command("analyse", json!({ "game": 2 }))
        .await
        .says("doesn't show on /profile");
    resign(&otter).await;
    otter
        .command(
            "computer",
            json!({ "level": 2, "variant": "mini", "first": "me" }),
        )
        .await;
    otter.run("hint").await;
    nearly_win(&mut club).await;
    let end = otter.play("c5").await;
    assert!(
        !end.says("doesn't show on /profile")
            .labels()
            .contains(&"Level 3")
    );
}
