//! Data goes when it should, and only then.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{GENERAL, SERVER, User};
use crate::threads::thread_in;

const DAY: u64 = 24 * 60 * 60;

#[tokio::test]
async fn forget_me_leaves_no_trace_but_an_anonymous_seat() {
    let mut club = Club::open().await;
    let leaver = User::new(987_654_321, "Marten");
    let marten = club.actor(leaver);
    let otter = club.actor(OTTER);
    let players = [marten.clone(), otter.clone()];
    quick_game(&players, json!({})).await;
    let lobby = otter
        .command("challenge", json!({ "variant": "four" }))
        .await;
    marten.press(&lobby, "Join").await;
    otter
        .command("challenge", json!({ "opponent": leaver.json() }))
        .await;
    marten
        .command("challenge", json!({ "variant": "small" }))
        .await;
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
    let is_told = |world: &crate::stand_in::World| {
        (world.count_pings(1, "wins by resignation") == 1).then_some(())
    };
    club.discord.until("the opponent's ping", is_told).await;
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
        channels.push(club.new_server(server).await);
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
    club.discord.change(|world| world.announce_server(returned));
    club.bot.logs_times("added to a server", 5).await;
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
    club.bot.logs_times("erased a server's", 2).await;
    assert_eq!(
        servers_with_data(club.stop_and_dump().await),
        [false, true, true, false]
    );
}

#[tokio::test]
async fn a_private_game_is_open_only_to_its_players_and_those_inside() {
    let mut club = Club::open().await;
    let hidden = club.new_channel();
    let places = club.discord.change(|world| {
        world.update_channel(hidden, |channel| channel.is_private = true);
        [
            hidden,
            world.add_thread(hidden, false),
            world.add_thread(GENERAL, true),
            world.add_thread(GENERAL, false),
        ]
    });
    // The bot must also learn this when it connects.
    club.kill_and_restart().await;
    for channel in places {
        quick_game(&club.pair().map(|it| it.in_channel(channel)), json!({})).await;
    }
    let heron = club.actor(HERON);
    let outside = club.new_channel();
    let sees = async |user, channel| {
        let mut seen = Vec::new();
        for game in 1..=4 {
            let reply = club
                .actor(user)
                .in_channel(channel)
                .command("export", json!({ "game": game }))
                .await;
            seen.extend(reply.file.as_ref().map(|_| game));
        }
        seen
    };
    assert_eq!(sees(LYNX, outside).await, [1, 2, 3, 4]);
    assert_eq!(sees(HERON, GENERAL).await, [4]);
    assert_eq!(sees(HERON, places[0]).await, [1, 2, 4]);
    assert_eq!(sees(HERON, places[1]).await, [1, 2, 4]);
    assert_eq!(sees(HERON, places[2]).await, [3, 4]);
    for command in ["replay", "review"] {
        heron
            .command(command, json!({ "game": 3 }))
            .refused("private channel")
            .await;
    }
    let history = heron
        .command("history", json!({ "member": OTTER.json() }))
        .await;
    assert_eq!(
        history
            .says("Game 1 · played in a private")
            .content
            .matches("Lynx")
            .count(),
        1
    );

    // Hiding a channel hides its games, and opening one shows none that were private.
    quick_game(&club.pair().map(|it| it.in_channel(outside)), json!({})).await;
    club.discord.change(|world| {
        world.update_channel(hidden, |it| it.is_private = false);
        world.update_channel(outside, |it| it.is_private = true);
    });
    eventually("the refusal", async || {
        let reply = heron.command("export", json!({ "game": 5 })).await;
        reply.content.contains("private channel")
    })
    .await;
    assert_eq!(sees(HERON, GENERAL).await, [4]);

    let in_thread = club.actor(OTTER).in_channel(places[2]);
    in_thread.run("challenge").await.says("unrated");
    in_thread
        .command("challenge", json!({ "rated": true }))
        .refused("can't be rated")
        .await;
}

#[tokio::test]
async fn forget_me_reaches_threads_boards_and_imports_in_every_server() {
    let mut club = Club::open().await;
    let leaver = User::new(987_654_321, "Marten");
    let four = [leaver, OTTER, LYNX, HERON].map(|user| club.actor(user));
    begin(&four, json!({ "variant": "four" })).await;
    play(&four, "e2 b5 e8 h5").await;
    resign(&four[0]).await;
    club.board("**Marten** resigned").await;
    let mut threads = Vec::new();
    for _ in 0..2 {
        threads.push(thread_in(&begin(&four[..2], json!({})).await));
    }
    let abroad = club.new_server(2 * SERVER).await;
    let players = [leaver, GECKO].map(|user| club.discord.actor(user, abroad));
    quick_game(&players, json!({})).await;
    let record = export(&players[1], json!({})).await;
    // One copy has an earlier name of theirs, and one was saved early and has an invisible space.
    let mut replays = Vec::new();
    for copy in [
        record.replace("Marten", "Sable"),
        "[Variant \"four\"]\n[Player1 \"Mar\u{200b}ten\"]\ne2 b5".to_owned(),
    ] {
        replays.push(
            four[1]
                .command("replay", json!({ "file": copy.as_bytes() }))
                .await,
        );
    }
    club.discord.change(|world| {
        world.channel(threads[0]).is_archived = true;
        world.channel(threads[1]).is_locked = true;
    });

    let question = four[0].run("forget-me").await;
    four[0]
        .press(question.says("your 2 running games"), "Delete")
        .await;
    club.message("has been deleted").await.says(&format!(
        "1 thread that may have your name. A moderator can: <#{}>",
        threads[1]
    ));
    assert_eq!(
        club.discord.world().channels[&threads[0]].name,
        "Anonymous vs Otter"
    );
    club.board("**Anonymous** resigned").await;
    four[1]
        .press(&replays[0], "Step through")
        .await
        .says("**Player 1** vs 🔶 **Gecko**");
    players[1]
        .run("history")
        .await
        .says("against **Anonymous**");
    let rows = json!(club.stop_and_dump().await).to_string();
    for trace in ["Marten", "Mar\u{200b}ten", "Sable", "987654321"] {
        assert!(!rows.contains(trace), "{rows}");
    }
}

#[tokio::test]
async fn forget_me_asks_again_if_it_would_now_resign_another_game() {
    let club = Club::open().await;
    let otter = club.actor(OTTER);
    let question = otter.run("forget-me").await;
    begin(&club.pair(), json!({})).await;
    let again = otter.press(&question, "Delete").await;
    otter.run("games").await.says("Your running game");
    let again = otter
        .press(again.says("Nothing was deleted"), "Delete")
        .await;
    otter
        .press(again.says("You resign your running game"), "Delete")
        .await
        .says("has been deleted");
}

#[tokio::test]
async fn forget_me_leaves_no_name_in_a_rematch_that_races_it() {
    let mut club = Club::open().await;
    for round in 0..12 {
        let channel = club.new_channel();
        let [marten, otter] =
            [User::new(1000 + round, "Marten"), OTTER].map(|it| club.discord.actor(it, channel));
        let end = quick_game(&[marten.clone(), otter.clone()], json!({})).await;
        let confirming = marten.press(&*marten.run("forget-me").await, "Delete");
        tokio::time::sleep(std::time::Duration::from_millis(round / 2)).await;
        let rematch = otter.press(&end, "Rematch");
        confirming.await.says("has been deleted");
        rematch.await;
    }
    let rows = json!(club.stop_and_dump().await).to_string();
    assert!(!rows.contains("Marten"), "{rows}");
}
