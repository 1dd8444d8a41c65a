//! Data goes when it should, and only then.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{SERVER, User};

const DAY: u64 = 24 * 60 * 60;

#[tokio::test]
async fn forget_me_leaves_no_trace_but_an_anonymous_seat() {
    let mut club = Club::open().await;
    let leaver = User::new(987_654_321, "Marten");
    let (marten, otter) = (club.actor(leaver), club.actor(OTTER));
    let players = [marten.clone(), otter.clone()];
    quick_game(&players, json!({})).await;
    let lobby = otter
        .command("challenge", json!({ "variant": "four" }))
        .await;
    marten.press(&lobby, "Join").await;
    otter
        .command("challenge", json!({ "opponent": leaver.json() }))
        .await;
    marten.run("challenge").await;
    begin(&players, json!({})).await;
    play(&players, "e2 e8").await;
    let direct = club.discord.change(|world| world.add_channel(None));
    marten
        .in_channel(direct)
        .command("computer", json!({ "first": "me" }))
        .await;
    marten
        .command("replay", json!({ "file": b"[Player1 \"Marten\"]\ne2" }))
        .await;
    marten.run("puzzle").await;

    let question = marten.run("forget-me").await;
    marten
        .press(question.says("your 2 running games"), "Delete my data")
        .await;
    club.message("has been deleted").await;
    club.message("**Otter** wins by resignation")
        .await
        .says("**Anonymous** resigned");
    otter
        .run("history")
        .await
        .says("Game 2 · ✅ Won against **Anonymous**")
        .says("Game 1 · ❌ Lost against **Anonymous**");
    assert!(
        export(&otter, json!({ "game": 1 }))
            .await
            .contains("[Player1 \"Anonymous\"]")
    );
    assert!(
        !otter
            .command("leaderboard", json!({ "variant": "mini" }))
            .await
            .says("Otter")
            .content
            .contains("Marten")
    );
    marten.run("history").await.says("no finished games");

    club.stop().await;
    for row in sled::open(club.path("data/store")).unwrap().iter() {
        let (key, value) = row.unwrap();
        let value = String::from_utf8_lossy(&value);
        assert!(!value.contains("Marten"), "{value}");
        for id in [leaver.id, direct] {
            let is_in_key = key.windows(8).any(|part| part == id.to_be_bytes());
            assert!(
                !is_in_key && !value.contains(&id.to_string()),
                "{key:?} {value}"
            );
        }
    }
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_a_removal_but_not_for_an_outage() {
    let mut club = Club::open().await;
    let [removed, out, returned, removed_unseen] = [2, 3, 4, 5].map(|number| number * SERVER);
    let mut channels = Vec::new();
    for server in [removed, out, returned, removed_unseen] {
        channels.push(club.discord.change(|world| world.add_channel(Some(server))));
        quick_game(
            &club
                .pair()
                .map(|player| player.in_channel(*channels.last().unwrap())),
            json!({}),
        )
        .await;
    }
    club.discord.change(|world| {
        world.lose_server(out, true);
        world.lose_server(removed, false);
        world.lose_server(returned, false);
        world.channels.remove(&channels[0]);
        world.channels.remove(&channels[3]);
    });
    club.bot.logs_times("removed from a server", 2).await;
    club.actor(OTTER).in_channel(channels[2]).run("help").await;
    club.kill_and_restart().await;
    club.bot.logs("removed from a server").await;

    let servers_with_data = |rows: Vec<serde_json::Value>| {
        let text = json!(rows).to_string();
        [removed, out, returned, removed_unseen]
            .map(|server| text.contains(&format!("\"{server}\"")))
    };
    club.skip(29 * DAY).await;
    assert_eq!(servers_with_data(club.stop_and_dump().await), [true; 4]);
    club.start().await;
    club.skip(2 * DAY).await;
    club.bot.logs_times("erased a server's data", 2).await;
    assert_eq!(
        servers_with_data(club.stop_and_dump().await),
        [false, true, true, false]
    );
}
