//! A server's lists, settings and tournaments, and a regular's leaving.

use serde_json::json;

use crate::stand_in::{Actor, User, World};
use crate::timer::{Timer, id_of, id_with};

pub async fn run(timer: &mut Timer, regular: User) {
    let [manager] = &timer.members();
    let regular = &timer.club.discord.actor(regular, manager.channel);
    lists(timer, regular).await;
    leaderboard(timer, manager).await;
    settings(timer, manager).await;
    tournament(timer).await;
    moderation(timer, manager, regular).await;
    let question = timer.run(regular, "forget-me").await;
    timer.press(regular, &question, "forget_resigning").await;
}

async fn lists(timer: &mut Timer, regular: &Actor) {
    let profile = timer.run(regular, "profile").await;
    let classic = json!({ "profile": [regular.user.id.to_string(), "classic"] });
    timer
        .press_id(regular, &profile, &classic.to_string())
        .await;
    timer.press(regular, &profile, "share_profile").await;
    let history = timer.run(regular, "history").await;
    let menu = history.controls().find(|control| control["type"] == 3);
    let latest = menu.unwrap()["options"][0]["value"].as_str().unwrap();
    timer.pick(regular, &history, "pick_replay", latest).await;
    let everyones = timer.press(regular, &history, "server_history").await;
    timer.press(regular, &everyones, "\"history").await;
    let games = timer.run(regular, "games").await;
    let everyones = timer.press(regular, &games, "server_games").await;
    timer.press(regular, &everyones, "\"games").await;
}

async fn leaderboard(timer: &mut Timer, manager: &Actor) {
    let page = timer.run(manager, "leaderboard").await;
    timer.press(manager, &page, "\"leaderboard").await;
    timer.press(manager, &page, "share_leaderboard").await;
    let menu = page.controls().find(|control| control["type"] == 3);
    let leader = menu.unwrap()["options"][0]["value"].as_str().unwrap();
    timer.pick(manager, &page, "unlist", leader).await;
}

async fn settings(timer: &mut Timer, manager: &Actor) {
    let page = timer.run(manager, "settings").await;
    timer.pick(manager, &page, "theme", "night").await;
    let usage = id_with(&page, "usage");
    timer
        .press_as("Settings button, activity", manager, &page, &usage)
        .await;
    let page = timer.press(manager, &page, "\"settings").await;
    timer.press_id(manager, &page, "\"time_zone\"").await;
    let form = manager.press_id(&page, "\"time_zone\"").await;
    let submit = || manager.submit(&form, "Europe/Madrid");
    timer.request("TimeZone form", submit).await;
}

async fn tournament(timer: &mut Timer) {
    let field: &[Actor; 8] = &timer.members();
    let organiser = &field[0];
    let suggest = async || organiser.suggested_starts("fri 7").await;
    timer
        .time("`/tournament create`, suggestions", suggest)
        .await;
    timer.run(organiser, "tournament create").await;
    let post = timer
        .club
        .discord
        .message(organiser.channel, "Nobody has joined")
        .await;
    for member in field {
        timer.press(member, &post, "join").await;
    }
    let removed = json!({ "member": field[7].user.json() });
    timer.command(organiser, "tournament remove", removed).await;
    timer
        .command(organiser, "tournament edit", json!({ "rounds": 3 }))
        .await;
    start_round(timer, organiser, field.len() / 2 - 1).await;
    timer.run(organiser, "tournament standings").await;
    let question = timer.run(organiser, "tournament cancel").await;
    let cancel = id_with(&question, "cancel");
    timer
        .press_as(
            "Tournament button, cancelling",
            organiser,
            &question,
            &cancel,
        )
        .await;
    let [organiser] = &timer.members();
    let unclear = json!({ "starts": "friday 7" });
    let question = organiser.command("tournament create", unclear).await;
    if let Some(&time) = question.labels().first() {
        let id = id_of(&question, time);
        timer.press_id(organiser, &question, &id).await;
    }
}

async fn moderation(timer: &mut Timer, manager: &Actor, regular: &Actor) {
    let suggest = async || manager.suggested_games("".into()).await;
    timer.time("`/end-game`, suggestions", suggest).await;
    let games = manager.suggested_games("".into()).await;
    let menu = manager.run("end-game").await;
    timer
        .pick(manager, &menu, "pick_game_to_end", &games[0].1.to_string())
        .await;
    let of_regular = json!({ "member": regular.user.json() });
    let history = manager.command("history", of_regular.clone()).await;
    let menu = history.controls().find(|control| control["type"] == 3);
    let latest: u32 = menu.unwrap()["options"][0]["value"]
        .as_str()
        .unwrap()
        .parse()
        .unwrap();
    let question = manager.command("end-game", json!({ "game": latest })).await;
    timer.press(manager, &question, "void_game").await;
    let profile = manager.command("profile", of_regular).await;
    let question = timer.press(manager, &profile, "ask_to_ban").await;
    timer.press(manager, &question, "\"ban").await;
}

async fn start_round(timer: &mut Timer, organiser: &Actor, games: usize) {
    let discord = timer.club.discord.clone();
    let has_begun = |world: &World| {
        let boards = world.messages.values().filter(|message| {
            let parent = world.channels[&message.channel].parent;
            message.is_live_board() && parent == Some(organiser.channel)
        });
        (boards.count() == games).then_some(())
    };
    let start = async || {
        organiser.run("tournament start").await;
        discord.until("the round's boards", has_begun).await;
    };
    timer.used.insert("tournament start".to_owned());
    timer
        .time("`/tournament start`, for 7 players", start)
        .await;
}
