//! A weekly series over its editions and seasons, and what an organiser can change.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{GENERAL, Message, World};

const DAY: i64 = 24 * 60 * 60;

/// The open edition's message.
async fn edition(club: &Club, number: usize) -> Message {
    let is_it = |it: &&Message| {
        it.only_for.is_none() && it.content.contains(&format!("No. {number}\nStarts"))
    };
    let find = |world: &World| world.messages_in(GENERAL).rfind(is_it).cloned();
    club.discord.until("an edition", find).await
}

/// Two of the field play it, and the earlier of them wins.
async fn play_edition(club: &Club, number: usize, players: [usize; 2]) -> Message {
    let message = edition(club, number).await;
    for index in players {
        club.actor(FIELD[index])
            .press(&message, "Join")
            .private()
            .await;
    }
    club.start_round(1, 1).await[0].play().await;
    club.message(&format!("No. {number}\n🥇")).await
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_season_of_several_editions_is_won_through_kills_and_erasures() {
    let mut club = Club::on_a_faulty_machine("").await;
    let monday = seconds_until("2031-03-10T18:30Z");
    club.restart_at(monday).await;
    let [otter, lynx, heron, gecko] = [OTTER, LYNX, HERON, GECKO].map(|user| club.actor(user));
    let options = json!({ "name": "Cup", "starts": "19:00", "repeat": "weekly" });
    club.tournament(0, options).await;
    let podium = play_edition(&club, 1, [0, 1]).await;
    edition(&club, 2).await.says("Reigning champion: **Otter**");
    gecko
        .press(&podium, "Remind me")
        .await
        .says("I mention you");
    heron.press(&podium, "Remind me").await;
    let reminding = lynx.press(&podium, "Remind me").await;
    lynx.press(&reminding, "Stop").await.says("won't remind");

    club.restart_at(monday + 7 * DAY).await;

    play_edition(&club, 2, [1, 2]).await;
    club.kill_and_restart().await;
    club.message(&format!("<@{}> <@{}>, No. 3 of", HERON.id, GECKO.id))
        .await;
    edition(&club, 3).await.says("Reigning champion: **Lynx**");

    club.restart_at(monday + 14 * DAY).await;
    play_edition(&club, 3, [2, 3]).await;
    let fourth = edition(&club, 4).await;
    fourth.says("Reigning champion: **Heron**");
    club.message("No. 4 of").await;
    forget(&heron).await;
    club.edited(&fourth, "Reigning champion: **Anonymous**")
        .await;

    club.restart_at(monday + 21 * DAY).await;
    let podium = play_edition(&club, 4, [1, 3]).await;
    club.kill_and_restart().await;
    club.message(&format!(
        "<@{}> wins the weekly tournament's season, Q1 2031",
        LYNX.id
    ))
    .await;
    let fifth = edition(&club, 5).await;
    fifth.says("Season Q1 2031: **Lynx**");
    club.message(&format!("🔔 <@{}>, No. 5 of", GECKO.id)).await;
    let table = otter.press(&podium, "Season").await;
    table.says("🥇 **Lynx** · points: **2** · weeks played: 3\n🥈 **Otter** · points: **1** · weeks played: 1\n🥉 **Gecko** · points: **0**");
    let next = otter.press(&fifth, "Season").await;
    next.says("Q2 2031\nNo tournament")
        .says("No. 4 · <t:")
        .says("**Anonymous**");
    otter.press(&next, "Q1 2031").await.says("🥇 **Lynx**");
    club.edit_rows("tournament", |_| {}).await;
    lynx.run("profile")
        .await
        .says("Seasons won: **1** · latest: **Cup**, Q1 2031");
    assert!(!otter.run("profile").await.content.contains("Seasons"));
    let pings = |user: u64, text| club.discord.world().count_pings(user, text);
    for text in ["No. 3 of", "No. 4 of", "No. 5 of"] {
        assert_eq!([pings(GECKO.id, text), pings(LYNX.id, text)], [1, 0]);
    }
    assert_eq!(pings(LYNX.id, "season"), 1);

    let organiser = club.actor(ORGANISER);
    organiser
        .press(&*organiser.run("tournament cancel").await, "Cancel the")
        .await;
    otter
        .press(&podium, "Remind me")
        .refused("has stopped")
        .await;
    let rows = json!(club.stop_and_dump().await).to_string();
    assert!(!rows.contains("Heron") && !rows.contains("subscription"));
}

#[tokio::test]
async fn an_organiser_edits_skips_and_removes_beside_another_tournament() {
    let club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    let edit = |options| organiser.command("tournament edit", options);
    let message = club
        .tournament(3, json!({ "starts": "in 3 days", "repeat": "weekly" }))
        .await;
    edit(json!({})).refused("changes nothing").await;
    club.actor(OTTER)
        .command("tournament edit", json!({ "skip": true }))
        .refused("Manage Events")
        .await;
    assert_eq!(
        edit(json!({ "starts": "in 2 days at 7pm IST" }))
            .await
            .labels()
            .len(),
        3
    );
    edit(json!({ "starts": "in 2h", "skip": true }))
        .refused("not both")
        .await;
    let question =
        edit(json!({ "name": "Cup", "clock": "5+3", "starts": "tomorrow 10:30 AEDT" })).await;
    organiser
        .press(&question, "22:30")
        .await
        .says("**Cup** has been changed")
        .says("22:30 in `Australia/Sydney`");
    club.message("<@1> <@2> <@3>, <@20> has changed the tournament: **Cup** · 5")
        .await;
    club.edited(&message, "**Cup** · No. 1").await;
    let start = async || {
        club.dump()
            .await
            .iter()
            .find(|it| it["table"] == "tournament")
            .unwrap()["row"]["plan"]["starts"]
            .as_i64()
            .unwrap()
    };
    let before = start().await;
    edit(json!({ "skip": true })).await.says("has been changed");
    assert!((start().await - before - 7 * DAY).abs() <= 3600);

    organiser
        .command(
            "tournament create",
            json!({ "name": "Open", "starts": "19:00 UTC+0530" }),
        )
        .await
        .says("`UTC+05:30`");
    organiser
        .run("tournament create")
        .refused("of that kind")
        .await;
    edit(json!({ "rounds": 2 })).refused("option `which`").await;
    edit(json!({ "skip": true, "which": "other" }))
        .refused("Only a weekly")
        .await;
    let standings = club.actor(OTTER).run("tournament standings").await;
    club.actor(OTTER)
        .press(standings.says("**Open**"), "The other")
        .await
        .says("**Cup**");

    let lynx = club.actor(LYNX);
    let remove = |undo| {
        organiser.command(
            "tournament remove",
            json!({ "member": LYNX.json(), "which": "weekly", "undo": undo }),
        )
    };
    remove(true).refused("has not been taken out").await;
    remove(false).await.says("**Lynx** is out");
    remove(false).refused("is not in this").await;
    club.message("<@2>, <@20> has taken you out").await;
    club.edited(&message, "2 players: **Otter**, **Heron**")
        .await;
    lynx.press(&message, "Join").refused("taken you out").await;
    remove(true).await.says("may join");
    lynx.press(&message, "Join").await.says("You're in");

    let elsewhere = organiser.in_channel(club.new_channel());
    let question = elsewhere
        .command("tournament start", json!({ "which": "weekly" }))
        .await;
    elsewhere
        .press(question.says("now? It is due"), "Start it now")
        .await
        .says("is starting");
    club.games_of_round(1, 1).await;
    edit(json!({ "name": "Late", "which": "weekly" }))
        .refused("begun already")
        .await;
}

#[tokio::test]
async fn one_that_is_started_early_keeps_its_week_and_a_late_cancel_stops_the_series() {
    let club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    let first = club
        .tournament(2, json!({ "starts": "in 5 days", "repeat": "weekly" }))
        .await;
    let planned = first.content.lines().nth(1).unwrap();
    let games = club.start_round(1, 1).await;
    let question = organiser.run("tournament cancel").await;
    games[0].play().await;
    edition(&club, 2).await.says(planned);
    let profile = club.actor(OTTER).run("profile").await;
    let won = profile
        .content
        .split("<t:")
        .nth(1)
        .unwrap()
        .split(':')
        .next()
        .unwrap();
    assert!(won.parse::<i64>().unwrap() <= jiff::Timestamp::now().as_second());
    organiser
        .press(&question, "Cancel the")
        .await
        .says("its result stands");
    club.message("No. 2\nThe tournament has been cancelled")
        .await;
    let same_start = planned.split([' ', ',']).nth(1).unwrap();
    organiser
        .command(
            "tournament create",
            json!({ "starts": same_start, "repeat": "weekly" }),
        )
        .await;
    assert!(!edition(&club, 1).await.content.contains("champion"));
}

#[tokio::test]
async fn one_that_is_cancelled_in_mid_round_still_takes_its_results() {
    let club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    club.tournament(4, json!({})).await;
    let games = club.start_round(1, 2).await;
    organiser
        .press(&*organiser.run("tournament cancel").await, "Cancel the")
        .await;
    let cancelled = club.only_message("cancelled").await;
    games[0].play().await;
    club.edited(&cancelled, "points 1").await;
    let question = club
        .discord
        .actor(MANAGER, games[1].thread)
        .run("end-game")
        .await;
    assert!(!question.says("End game").content.contains("half a point"));
}

#[tokio::test]
async fn those_who_leave_are_told_of_as_walkovers_and_as_the_reason_for_an_early_end() {
    let club = Club::open().await;
    let message = club.tournament(4, json!({})).await;
    let games = club.start_round(1, 2).await;
    for game in &games {
        game.play().await;
    }
    club.pause_before(2).await;
    // These two have met, so each can only be given someone who has left.
    for player in &games[1].players {
        club.actor(player.user)
            .press(&message, "Leave")
            .private()
            .await;
    }
    club.actor(ORGANISER).run("tournament start").await;
    club.message("gets a point with no game").await;

    let club = Club::open().await;
    let message = club.tournament(4, json!({})).await;
    let games = club.start_round(1, 2).await;
    for &user in &FIELD[1..4] {
        club.actor(user).press(&message, "Leave").private().await;
    }
    for game in &games {
        game.play().await;
    }
    club.message("fewer than two players were still in it")
        .await
        .says("First place is shared");
}

#[tokio::test]
async fn a_change_of_settings_reaches_what_is_open() {
    let club = Club::open().await;
    let manager = club.actor(MANAGER);
    let message = club.tournament(2, json!({ "repeat": "weekly" })).await;
    let board = begin(&club.pair(), json!({})).await;
    let challenge = club.actor(HERON).run("challenge").await.clone();
    let elsewhere = club.new_channel().to_string();
    let page = manager
        .pick(&channel_settings(&manager).await, 0, &[&elsewhere])
        .await;
    page.says("will be called off");
    club.edited(&message, "may no longer start").await;
    club.actor(ORGANISER)
        .run("tournament start")
        .refused("may no longer start")
        .await;

    manager
        .pick(&*manager.run("settings").await, 0, &["es"])
        .await;
    club.edited(&message, "Se repite cada semana").await;
    club.edited(&board, "Partida 1").await;
    club.edited(&challenge, "puntuada").await;
    club.actor(ORGANISER)
        .command("tournament edit", json!({ "starts": "in 2s" }))
        .await;
    club.only_message("Se suspende").await;
    let rows = club.dump().await;
    let count = |table: &str| rows.iter().filter(|it| it["table"] == table).count();
    assert_eq!(["tournament", "game"].map(count), [1, 1]);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_season_is_won_though_its_last_week_is_called_off_and_not_by_a_mistyped_edit() {
    let mut club = Club::on_a_faulty_machine("").await;
    let monday = seconds_until("2031-03-24T18:30Z");
    club.restart_at(monday).await;
    club.tournament(0, json!({ "starts": "19:00", "repeat": "weekly" }))
        .await;
    play_edition(&club, 1, [0, 1]).await;
    club.actor(OTTER)
        .press(&edition(&club, 2).await, "Join")
        .await;
    for starts in ["2031-05-31 19:00", "2031-03-31 19:00"] {
        club.actor(ORGANISER)
            .command("tournament edit", json!({ "starts": starts }))
            .await;
    }
    assert!(
        !club
            .actor(OTTER)
            .run("profile")
            .await
            .content
            .contains("Seasons")
    );
    club.restart_at(monday + 7 * DAY + 1800).await;
    club.message("fewer than two had joined").await;
    club.message("<@1> wins the weekly tournament's season, Q1 2031")
        .await;
}
