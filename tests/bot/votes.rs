//! The server against the computer.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::*;
use crate::stand_in::{GENERAL, Message, User, World};

async fn begin_vote(club: &Club, mut options: Value) -> Message {
    options["first"] = "me".into();
    club.actor(OTTER).command("computer", options).await.clone()
}

#[tokio::test]
async fn each_member_has_one_vote_and_the_leader_is_played_through_kills_and_erasures() {
    let mut club = Club::open().await;
    let [otter, lynx, heron, gecko] = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    let board = begin_vote(&club, json!({ "vote": "hour" })).await;
    board
        .says("**The server** to move")
        .says("1 hour after the first vote");
    assert!(!board.labels().contains(&"Hint"));
    otter
        .press(&board, "e2")
        .refused("You voted for `e2`")
        .await;
    otter.play("e2").refused("You voted for `e2`").await;
    lynx.play("left").refused("You voted for `d1`").await;
    lynx.play("e5").refused("can't reach that square").await;
    let wall = choose_a_wall(&heron, &board, "━").await;
    heron.press(&wall, "Vote").await.says("You voted for");
    heron.play("d1").await;
    gecko.play("f1").await;
    club.kill_and_restart().await;
    club.edited(&board, "Votes: `d1`\u{a0}2 · `e2`\u{a0}1 · `f1`\u{a0}1.")
        .await;

    // The tie that this leaves goes to the earliest.
    forget(&heron).await;
    club.edited(&board, "Votes: `e2`\u{a0}1 · `d1`\u{a0}1")
        .await;
    club.skip(3500).await;
    assert_eq!(moves(&otter).await, "");
    club.skip(100).await;
    club.board("after the first vote").await.says("bot** ");
    assert!(moves(&otter).await.starts_with("e2 "));
    otter.press(&board, "d1").refused("out of date").await;
    assert_eq!(club.discord.world().pings, []);
    assert!(
        !json!(club.stop_and_dump().await)
            .to_string()
            .contains("Heron")
    );
}

#[tokio::test]
async fn the_result_names_the_keenest_and_the_next_game_is_matched_to_the_server() {
    let mut club = Club::open().await;
    let voters = FIELD.map(|user| club.actor(user));
    let mut board = begin_vote(&club, json!({ "vote": "minute", "variant": "mini" })).await;
    board.says("1 minute for each vote");
    assert!(board.alt_text().contains("Level 3 bot"));
    // It never steps ahead unless it must, and so loses.
    let mut turns = 0;
    while board.is_live_board() {
        let labels = board.labels();
        let step = ["←", "→", "↓", "↑"]
            .into_iter()
            .find(|way| labels.iter().any(|it| it.starts_with(way)));
        for voter in &voters[..if turns == 0 { 6 } else { 2 }] {
            voter.press(&board, step.unwrap()).private().await;
        }
        turns += 1;
        club.skip(60).await;
        let is_next = |it: &&Message| {
            it.id > board.id
                && (it.content.contains("after the first vote") || it.content.contains("wins"))
        };
        let find = |world: &World| world.messages_in(GENERAL).rfind(is_next).cloned();
        board = club.discord.until("the next turn", find).await;
    }
    board.says(&format!(
        "most moves: **Otter**\u{a0}{turns} · **Lynx**\u{a0}{turns} · **Heron**\u{a0}1"
    ));
    board.says("goes down to level 2");
    assert_eq!(board.labels(), ["Next game", "Review", "Replay"]);
    let review = voters[3].press(&board, "Review").private().await;
    club.edited(&review, "Accuracy").await;

    forget(&voters[1]).await;
    assert!(!voters[0].run("board").await.content.contains("Lynx"));
    let next = club.actor(MANAGER).press(&board, "Next game").await;
    assert!(
        next.alt_text().contains("Level 2 bot"),
        "{}",
        next.alt_text()
    );
    voters[0]
        .press(&board, "Next game")
        .refused("has had its rematch")
        .await;
    let rows = club.stop_and_dump().await;
    assert_eq!(rows.iter().filter(|it| it["table"] == "ballot").count(), 4);
}

#[tokio::test]
async fn five_hundred_votes_cost_an_edit_every_five_seconds() {
    let club = Club::open().await;
    let board = begin_vote(&club, json!({ "vote": "day" })).await;
    let began = std::time::Instant::now();
    for first in (1000..1500).step_by(50) {
        let voters = (first..first + 50).map(|id| club.actor(User::new(id, "Voter")));
        join_all(voters.map(|voter| voter.press(&board, "e2").private())).await;
    }
    let board = club.edited(&board, "`e2`\u{a0}500").await;
    assert!(
        board.edits as u64 <= began.elapsed().as_secs() / 5 + 2,
        "{}",
        board.edits
    );
}

#[tokio::test]
async fn with_no_vote_for_a_week_it_ends_quietly() {
    let mut club = Club::open().await;
    let board = begin_vote(&club, json!({ "vote": "day" })).await;
    club.skip(7 * 86_400 - 60).await;
    club.board("**The server** to move").await;
    let posts = club.discord.world().count_requests("POST /channels");
    club.skip(60).await;
    club.edited(&board, "nobody voted for a week").await;
    assert_eq!(club.discord.world().count_requests("POST /channels"), posts);
}

#[tokio::test]
async fn nobody_gets_advice_or_acts_for_the_whole_side() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    otter
        .command("computer", json!({ "vote": "day", "clock": "5+3" }))
        .refused("has no clock")
        .await;
    begin_vote(&club, json!({ "vote": "day" })).await;
    for command in ["hint", "resign", "draw", "takeback"] {
        otter.run(command).refused("played by vote").await;
    }
    otter.run("analyse").await.says("🔒");
    for _ in 0..4 {
        begin_vote(&club, json!({ "vote": "day" }))
            .await
            .says("the game is on in");
    }
    begin_vote(&club, json!({ "vote": "day" }))
        .await
        .says("5 games by vote");
}
