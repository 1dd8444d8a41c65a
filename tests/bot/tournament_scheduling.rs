//! Creating a tournament, and when it starts and comes round again.

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{Actor, GENERAL, SERVER, permission};

#[tokio::test]
async fn creating_one_says_what_is_missing_and_how_its_start_was_read() {
    let club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    let otter = club.actor(OTTER);
    let create = |actor: &Actor, starts: &str| {
        actor.command("tournament create", json!({ "starts": starts }))
    };
    otter
        .run("tournament standings")
        .refused("no tournament")
        .await;
    for command in ["tournament create", "tournament start", "tournament cancel"] {
        otter
            .run(command)
            .refused("Manage Events or Manage Server")
            .await;
    }
    create(&organiser, "friday 7")
        .refused("more than one way")
        .await;
    create(&organiser, "<t:1000>")
        .refused("That has passed")
        .await;
    let thread = club
        .discord
        .change(|world| world.add_thread(GENERAL, false));
    create(&organiser.in_channel(thread), "in 2h")
        .refused("ordinary text channel")
        .await;
    let poor = club.new_channel();
    club.discord.change(|world| {
        world.channel(poor).permissions = permission::VIEW_CHANNEL | permission::SEND_MESSAGES
    });
    let missing = "**Attach Files**, **Create Public Threads**, **Send Messages in Threads**";
    create(&organiser.in_channel(poor), "in 2h")
        .refused(missing)
        .await;

    create(&organiser, "fri 7pm")
        .await
        .says("`fri 7pm` as Friday 20")
        .says(", 19:00 in `UTC`")
        .says("no time zone");
    create(&organiser, "in 2h")
        .refused("has a tournament of that kind")
        .await;
    let message = club.message("Nobody has joined").await;
    otter.press(&message, "Leave").refused("not in this").await;
    otter.press(&message, "Join").private().await;
    otter.press(&message, "Join").refused("in already").await;
    organiser
        .run("tournament start")
        .refused("at least two")
        .await;

    let manager = club.actor(MANAGER).in_channel(club.new_channel());
    let page = channel_settings(&manager).await;
    let form = manager.press(&page, "time zone").await;
    manager
        .submit(&form, "Tokyio")
        .refused("Did you mean `Asia/Tokyo`")
        .await;
    manager
        .submit(&form, "Bogotá")
        .await
        .says("`America/Bogota`");
    let answer = create(&manager, "viernes a las 19:00").await;
    assert!(
        !answer
            .says("19:00 in `America/Bogota`")
            .content
            .contains("no time zone")
    );
    otter
        .in_channel(poor)
        .run("tournament standings")
        .refused("Several tournaments")
        .await;

    let question = organiser.in_channel(thread).run("tournament cancel").await;
    organiser
        .in_channel(thread)
        .press(&question, "Cancel the")
        .await;
    assert_eq!(club.only_message("cancelled").await.labels(), [""; 0]);
    otter.press(&message, "Join").refused("is over").await;
    create(&organiser, "in 2h").await.says("is open");
    otter.press(&message, "Join").refused("is over").await;
}

#[tokio::test]
async fn the_standings_are_of_the_last_one_created_whenever_each_was_due() {
    let club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    for (name, starts) in [("Spring", "in 60 days"), ("Tonight", "in 2h")] {
        let options = json!({ "name": name, "starts": starts });
        organiser.command("tournament create", options).await;
        let question = organiser.run("tournament cancel").await;
        organiser.press(&question, "Cancel the").await;
    }
    organiser.run("tournament standings").await.says("Tonight");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_start_that_was_missed_while_the_bot_was_down_is_put_off_or_called_off() {
    let mut club = Club::on_a_faulty_machine("").await;
    club.tournament(2, json!({ "repeat": "weekly" })).await;
    club.restart_at(80 * 60).await;
    club.message("⏰ <@1> <@2>, the tournament starts").await;
    club.only_message("put off a little").await;
    club.restart_at(200 * 60).await;
    club.message("called off, as I was offline").await;
    club.message("Nobody has joined").await.says("every week");
}

#[tokio::test]
async fn a_start_keeps_to_the_calendar_across_a_restart() {
    let mut club = Club::open().await;
    club.tournament(2, json!({ "clock": "1d", "starts": "in 2h" }))
        .await;
    // Hours in service are not hours on the calendar.
    club.skip(3 * 60 * 60).await;
    club.actor(OTTER)
        .run("tournament standings")
        .await
        .says("Starts");
    let elsewhere = club.actor(ORGANISER).in_channel(club.new_channel());
    elsewhere
        .command("tournament create", json!({ "starts": "in 2s" }))
        .await;
    club.kill_and_restart().await;
    club.discord
        .message(elsewhere.channel, "fewer than two")
        .await;
}

#[tokio::test]
async fn a_weekly_one_ends_with_its_channel_and_is_erased_with_its_server() {
    let mut club = Club::open().await;
    let elsewhere = club.actor(OTTER).in_channel(club.new_channel());
    let manager = club.actor(MANAGER);
    manager
        .pick(
            &channel_settings(&manager).await,
            1,
            &[&elsewhere.channel.to_string()],
        )
        .await;
    club.tournament(3, json!({ "repeat": "weekly" })).await;
    club.start_round(1, 1).await;
    club.discord
        .change(|world| world.delete_channel(GENERAL, true));
    eventually("the end", async || {
        let rows = club.dump().await;
        let mut events = rows.iter().filter(|it| it["table"] == "tournament");
        events
            .next()
            .unwrap()
            .to_string()
            .contains(r#"{"over":"channel_gone"}"#)
            && events.next().is_none()
    })
    .await;

    club.discord.change(|world| {
        world.lose_server(SERVER, false);
        world.channels.retain(|_, it| it.server.is_none());
    });
    club.bot.logs("removed from a server").await;
    club.skip(31 * 24 * 60 * 60).await;
    club.bot.logs("erased a server's").await;
    let rows = club.stop_and_dump().await;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|it| &it["table"])),
        ["service"]
    );
}

#[tokio::test]
async fn a_start_with_two_readings_gets_a_button_for_each() {
    let club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    let options = json!({ "name": "Cup", "starts": "tomorrow 10:30 EST", "repeat": "weekly" });
    let question = organiser.command("tournament create", options).await;
    question.says("more than one way");
    assert_eq!(question.labels().len(), 2);
    let created = organiser.press(&question, "22:30").await;
    created
        .says("**Cup** is open")
        .says("22:30 in `America/New_York`");
    assert!(
        !created.content.contains("/settings"),
        "{}",
        created.content
    );
    organiser
        .press(&question, "10:30")
        .refused("has a tournament of that kind")
        .await;
    let rows = club.dump().await;
    let event = rows.iter().find(|it| it["table"] == "tournament").unwrap();
    assert_eq!(event["row"]["plan"]["weekly"]["zone"], "America/New_York");
}

#[tokio::test]
async fn each_suggested_start_is_read_as_its_label_says() {
    let club = Club::open().await;
    let organiser = club.actor(ORGANISER);
    for (typed, count) in [
        ("", 7),
        ("tomorrow 10:30", 2),
        ("tomorrow 7pm Tokyo", 1),
        ("tomorrow", 4),
    ] {
        let suggestions = organiser.suggested_starts(typed).await;
        assert_eq!(suggestions.len(), count, "{suggestions:?}");
        for (label, value) in suggestions {
            let again = organiser.suggested_starts(&value).await;
            assert_eq!(again, [(label, value)]);
        }
    }
    assert_eq!(organiser.suggested_starts("in 2h").await[0].1, "in 2h");
    let unknown = organiser.suggested_starts("soon").await;
    assert!(unknown[0].0.starts_with("I don't know soon"), "{unknown:?}");
}
