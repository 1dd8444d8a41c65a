//! Solving puzzles, going wrong in them, and giving them up.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::Message;

/// Opens the same puzzle for both, whichever they drew.
async fn open_for_both(club: &mut Club, number: u16) -> [Message; 2] {
    let [otter, lynx] = club.pair();
    for solver in [&otter, &lynx] {
        let drawn = solver
            .command("puzzle", json!({ "difficulty": "easy" }))
            .await;
        assert_eq!(drawn.says("· Easy").only_for, Some(solver.user.id));
    }
    club.edit_rows("person", |person| {
        person["attempt"]["puzzle"] = number.into()
    })
    .await;
    [
        otter.run("puzzle").await.clone(),
        lynx.run("puzzle").await.clone(),
    ]
}

#[tokio::test]
async fn one_giving_up_shows_the_whole_solution_which_solves_it_by_buttons_or_typing() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let [otters, first] = open_for_both(&mut club, 317).await;
    let (solution, end) = give_up(&otter, &otters).await;
    let next = otter
        .press(end.says("You get there first"), "Another puzzle")
        .await;
    assert!(!next.says("🧩 Puzzle ").content.contains("Puzzle 317"));
    otter.press(&otters, "Give up").refused("out of date").await;

    let labels = first.labels();
    let wrong = labels
        .iter()
        .find(|it| it.ends_with(char::is_numeric) && !it.ends_with(&solution[0]))
        .unwrap();
    let refuted = lynx.press(&first, wrong).await;
    refuted
        .says("Your rival answers `")
        .says("Puzzle rating")
        .says("(-");
    let again = lynx.press(&refuted, "Try again").await;
    assert_eq!(again.content, first.content);
    let mut shown = tap_move(&lynx, &again, &solution[0]).await;
    for best in &solution[1..] {
        if shown.content.contains("Solved") {
            break;
        }
        club.kill_and_restart().await;
        lynx.run("puzzle").await.says("Puzzle 317");
        shown = lynx.play(best).await.clone();
    }
    assert!(
        !shown
            .says("solved: **1**")
            .content
            .contains("Puzzle rating")
    );
    lynx.play("up").refused("no game").await;
    lynx.run("profile").await.says("solved: **1**");
    lynx.command("puzzle", json!({ "difficulty": "hard" }))
        .await
        .says("· Hard");
}

#[tokio::test]
async fn a_middle_game_says_how_it_is_judged_and_moves_both_ratings() {
    let mut club = Club::open().await;
    let [otter, lynx] = club.pair();
    let [otters, _] = open_for_both(&mut club, 367).await;
    let (solution, end) = give_up(&otter, &otters).await;
    end.says("judged by the computer's search, not proved");
    lynx.play(&solution[0])
        .await
        .says("Solved")
        .says("not proved")
        .says("(+");
    let rows = club.stop_and_dump().await;
    let rated: Vec<_> = rows.iter().filter(|it| it["table"] == "puzzle").collect();
    assert_eq!(rated.len(), 1);
    assert!(
        rated[0].to_string().contains(r#""puzzle":367"#),
        "{rated:?}"
    );
}

#[tokio::test]
async fn the_daily_puzzle_warns_before_it_is_given_up_and_is_then_not_served_again() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let daily = daily_puzzle(&otter).await;
    let warning = otter.press(daily.says("Today's puzzle"), "Give up").await;
    let kept = otter
        .press(warning.says("won't count"), "Keep trying")
        .await;
    assert_eq!(kept.content, daily.content);
    let warning = otter.press(&kept, "Give up").await;
    otter
        .press(&warning, "Give up")
        .await
        .says("**Solution, move 1/");
    let other = otter.run("puzzle").await;
    assert!(
        !other
            .says("🧩 Puzzle ")
            .labels()
            .contains(&"Today's puzzle")
    );
}
