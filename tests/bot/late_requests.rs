//! A request that can no longer be answered does nothing.

use std::time::Duration;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::World;

const TOO_LATE: Duration = Duration::from_millis(3300);

#[tokio::test]
async fn tries_during_a_gap_start_nothing_and_one_that_is_still_in_time_is_served() {
    type Change = fn(&mut World);
    // They are replayed after a resume, or come at once when a stalled connection clears.
    let gaps: [(Change, Change); 2] = [
        (
            |world| world.take_shard_down(0),
            |world| world.bring_shard_up(0),
        ),
        (World::deafen_gateway, World::clear_gateway),
    ];
    // No judgement may rest on the host's clock.
    for ((cut, mend), hours_ahead) in gaps.into_iter().zip([-2, 2]) {
        let mut club = Club::on_a_faulty_machine("monitor = 0").await;
        club.restart_at(3600 * hours_ahead).await;
        let otter = club.actor(OTTER);
        club.discord.change(cut);
        for command in ["computer", "computer", "computer", "challenge"] {
            drop(otter.run(command));
        }
        tokio::time::sleep(TOO_LATE).await;
        let in_time = club.actor(LYNX).in_channel(club.new_channel());
        let in_time = in_time.command("computer", json!({ "first": "me" }));
        club.discord.change(mend);
        in_time.await.says("Game 1");

        let rows = club.dump().await;
        let count = |table: &str| rows.iter().filter(|it| it["table"] == table).count();
        assert_eq!([count("game"), count("challenge")], [1, 0]);
        assert_eq!(club.discord.world().count_requests("/threads"), 0);
        otter.run("games").await.says("no running games");
    }
}

#[tokio::test]
async fn a_move_that_comes_too_late_is_not_made_and_its_turn_is_given_back() {
    let club = Club::with_config("turn_ping = '1h'").await;
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let board = play(&club.pair(), "e2 e8").await;
    club.discord.change(World::deafen_gateway);
    drop(club.actor(OTTER).press(&board, "d2"));
    tokio::time::sleep(TOO_LATE).await;
    club.discord.change(World::clear_gateway);
    let board = club.board("I may have missed a press").await;
    club.actor(OTTER).press(&board, "e3").await;
    assert_eq!(moves(&club.actor(OTTER)).await, "e2 e8 e3");
}
