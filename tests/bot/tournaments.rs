//! Tournaments, from the first round to the podium.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Failure, GENERAL, User, World};

#[tokio::test]
async fn six_players_reach_the_podium_through_kills() {
    let mut club = Club::open().await;
    let message = club.tournament(6, json!({ "name": "Friday *Cup*" })).await;
    club.edited(&message, "6 players: **Otter**, **Lynx**")
        .await
        .says("5 rounds")
        .says(r"Friday \*Cup\*");
    let mut met = BTreeSet::new();
    let mut threads = BTreeSet::new();
    for round in 1..=5 {
        let games = match round {
            // Between the first game's start and the second's.
            2 => {
                let second = threads.iter().nth(1).unwrap();
                let hold = club.discord.hold(&format!("GET /channels/{second}"));
                club.actor(ORGANISER).run("tournament start").await;
                hold.reached().await;
                club.kill_and_restart().await;
                club.games_of_round(round, 3).await
            }
            _ => club.start_round(round, 3).await,
        };
        for (index, game) in games.iter().enumerate() {
            assert!(met.insert(BTreeSet::from(game.players.each_ref().map(|it| it.user.id))));
            threads.insert(game.thread);
            game.play().await;
            // Just after a result, in a round and at its end.
            if [(3, 0), (4, 2)].contains(&(round, index)) {
                club.kill_and_restart().await;
                // A kill can leave a finished game's board in a thread that the next round uses.
                let is_over = |thread| games[..=index].iter().any(|it| it.thread == thread);
                club.discord.change(|world| {
                    (world.messages).retain(|_, it| !(it.is_live_board() && is_over(it.channel)))
                });
            }
        }
        if round < 5 {
            club.pause_before(round + 1).await;
        }
    }

    let podium = club.only_message("<@1> wins the tournament").await;
    assert_eq!(podium.file.as_ref().unwrap().name, "podium.png");
    assert!(
        podium
            .alt_text()
            .ends_with("3: Heron, points 3, tie-break 3."),
        "{}",
        podium.alt_text()
    );
    let standings = club.actor(FIELD[4]).press(&podium, "Standings").await;
    assert!(
        standings
            .says("Your place: **5** of 6")
            .alt_text()
            .contains("1: Otter, points 5, tie-break 10.")
    );
    let profile = club.actor(OTTER).run("profile").await;
    profile
        .says("5 won, 0 lost")
        .says(r"Tournaments won: **1** · latest: **Friday \*Cup");
    assert!(
        !club
            .actor(LYNX)
            .run("profile")
            .await
            .content
            .contains("Tournaments")
    );
    assert_eq!(
        (
            threads.len(),
            club.discord.world().count_requests("/threads")
        ),
        (3, 3)
    );
    assert!(club.discord.world().count_pings(7, "the game is on") >= 5);

    let rows = club.stop_and_dump().await;
    let count = |table: &str| rows.iter().filter(|it| it["table"] == table).count();
    assert_eq!(["game", "round", "entrant"].map(count), [15, 5, 6]);
}

#[tokio::test]
async fn late_entry_leaving_ending_a_game_and_being_forgotten_leave_it_able_to_finish() {
    let mut club = Club::open().await;
    let message = club.tournament(4, json!({ "rounds": 3 })).await;
    let games = club.start_round(1, 2).await;
    club.actor(ORGANISER)
        .run("tournament start")
        .refused("round is being played")
        .await;
    for user in &FIELD[4..] {
        club.actor(*user)
            .press(&message, "Join")
            .private()
            .await
            .says("from round 2");
    }
    let leaver = &games[0].players[0];
    let forgotten = &games[1].players[1];
    club.actor(leaver.user)
        .press(&message, "Leave")
        .private()
        .await
        .says("goes on and counts");
    let manager = club.discord.actor(MANAGER, games[0].thread);
    manager
        .press(manager.run("end-game").await.says("half a point"), "End")
        .await;
    forgotten
        .press(&*forgotten.run("forget-me").await, "Delete")
        .await
        .says("has been deleted");
    club.pause_before(2).await;

    // A backup in the middle has all that it needs.
    club.edit_rows("tournament", |_| {}).await;
    for round in [2, 3] {
        for game in club.start_round(round, 2).await {
            assert!(
                game.players
                    .iter()
                    .all(|it| ![leaver.user.id, forgotten.user.id].contains(&it.user.id))
            );
            game.play().await;
        }
        if round == 2 {
            club.pause_before(3).await;
            club.actor(MANAGER)
                .press(&message, "Join")
                .refused("too late")
                .await;
        }
    }
    club.only_message("🥇").await;
    let standings = leaver.run("tournament standings").await;
    assert!(
        standings
            .says("Your points: **0.5**")
            .alt_text()
            .contains("Anonymous, points 0,")
    );
    let rows = json!(club.stop_and_dump().await).to_string();
    assert!(
        !rows.contains(forgotten.user.name)
            && !rows.contains(&format!("\"{}\"", forgotten.user.id))
    );
}

#[tokio::test]
async fn games_wait_for_a_thread_and_replace_one_that_is_gone() {
    let club = Club::open().await;
    club.tournament(4, json!({})).await;
    let hold = club.discord.hold("/threads");
    club.actor(ORGANISER).run("tournament start").await;
    hold.reached().await;
    club.discord
        .change(|world| world.inject("/threads", 1000, Failure::Refusal(403, 50013)));
    hold.release();
    club.message("1 game is waiting for a thread").await;
    let first = club.games_of_round(1, 1).await.remove(0);
    first.play().await;
    club.discord.board(first.thread, "the game is on").await;
    let is_waiting = |world: &World| {
        world
            .messages_in(GENERAL)
            .any(|it| it.content.contains("waiting for a"))
    };
    club.discord
        .until("the wait's end", |world| (!is_waiting(world)).then_some(()))
        .await;
    let second = club.games_of_round(1, 1).await.remove(0);
    assert_eq!(first.thread, second.thread);
    second.play().await;
    club.pause_before(2).await;

    club.discord
        .change(|world| (world.faults.clear(), world.channels.remove(&first.thread)));
    let games = club.start_round(2, 2).await;
    assert!(games.iter().all(|it| it.thread != first.thread));
}

#[tokio::test]
async fn its_message_outlasts_a_deletion_its_age_and_a_blocked_name() {
    let club = Club::open().await;
    let message = club.tournament(1, json!({})).await;
    club.edited(&message, "1 player").await;
    let private = club.actor(LYNX).run("tournament standings").await;
    club.discord.change(|world| {
        world.time_skipped += std::time::Duration::from_secs(2 * 60 * 60);
        world.blocked_word = Some("Lynx");
    });
    club.actor(LYNX).press(&private, "Join").private().await;
    let moved = club.only_message("2 players: <@1>, <@2>").await;
    club.discord
        .change(|world| world.messages.remove(&moved.id));
    club.actor(ORGANISER).run("tournament start").await;
    club.only_message("is being played").await;
}

#[tokio::test]
async fn a_full_field_fits_its_message_and_is_reminded() {
    let mut club = Club::open().await;
    let message = club.tournament(0, json!({ "name": "_".repeat(40) })).await;
    let guest = |id| {
        club.actor(User::new(
            u64::MAX / 2 - id,
            "*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_",
        ))
    };
    for id in 0..128 {
        guest(id)
            .press(&message, "Join")
            .private()
            .await
            .says("You're in");
    }
    guest(128)
        .press(&message, "Join")
        .refused("full, with 128")
        .await;
    club.edited(&message, "128 players")
        .await
        .says("8 rounds")
        .says(" more");
    club.edit_rows("tournament", |row| {
        row["stage"]["waiting"]["reminder"] = 0.into()
    })
    .await;
    club.discord
        .until("the reminders", |world| {
            (world.pings.len() == 128).then_some(())
        })
        .await;
    club.actor(ORGANISER).run("tournament start").await;
    let round = club.message("is being played").await;
    assert!(round.says(" more").content.ends_with("you drew with."));
    let page = club.actor(OTTER).press(&round, "Standings").await;
    assert_eq!(
        club.actor(OTTER).press(&page, "Next").await.labels(),
        ["Join", "◀ Previous", "Next ▶"]
    );
    assert_eq!(club.discord.world().count_requests("/threads"), 64);
}

#[tokio::test]
async fn a_forfeit_goes_only_to_one_who_came_and_nobody_wins_without_playing() {
    for has_come in [false, true] {
        let mut club = Club::open().await;
        club.tournament(4, json!({ "rounds": 1 })).await;
        let games = club.start_round(1, 2).await;
        games[0].play().await;
        let thread = games[1].thread;
        let second = &games[1].players[1];
        let board = club.discord.board(thread, "press **I'm here**").await;
        if has_come {
            second
                .press(&board, "I'm here")
                .refused("you're here")
                .await;
            let is_noted = |world: &crate::stand_in::World| {
                let mut boards = world.messages_in(thread).filter(|it| it.is_live_board());
                boards.find(|it| !it.content.contains("I'm here")).map(drop)
            };
            club.discord.until("the board", is_noted).await;
        }
        club.skip(4 * 60).await;

        let result = club.discord.message(thread, "never came").await;
        assert_eq!(
            result.content.matches("never came").count(),
            2 - usize::from(has_come)
        );
        let podium = club.only_message("wins the tournament").await;
        assert!(!podium.content.contains(&format!("<@{}>", second.user.id)));
        let standings = second.run("tournament standings").await;
        let row = format!("{}, points {}", second.user.name, u8::from(has_come));
        assert!(
            standings.alt_text().contains(&row),
            "{}",
            standings.alt_text()
        );
        assert!(
            !second
                .run("profile")
                .await
                .content
                .contains("Tournaments won")
        );
    }
}
