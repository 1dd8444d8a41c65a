//! The gateway drops, REST is down, rate limits bite, and events surprise.

use std::time::Duration;

use serde_json::json;

use crate::harness::*;
use crate::stand_in::{ChannelLimit, Decoration, Discord, Failure, GENERAL, SERVER, World};

const RUNNING: &str = "clocks are running";
const STOPPED: &str = "clocks are stopped";

async fn monitor(club: &Club, path: &str) -> (u16, String) {
    let address = club.bot.logs("/metrics address=").await;
    fetch(|client| client.get(format!("http://{address}{path}"))).await
}

async fn health(club: &Club) -> u16 {
    club.health().await.0
}

async fn until(club: &Club, wanted: &str, holds: impl Fn(&World) -> bool) {
    club.discord
        .until(wanted, |world| holds(world).then_some(()))
        .await;
}

#[tokio::test]
async fn a_gateway_that_closes_each_resume_is_given_a_rest_with_the_clocks_stopped() {
    let club = Club::with_config("monitor = 0").await;
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    club.discord.change(|world| {
        world.gateway.closes_resumes = true;
        world.close_gateway(4000);
    });
    club.bot.logs(STOPPED).await;
    assert_eq!(health(&club).await, 503);

    // Four Resumes, and then a new session.
    club.bot.logs_times(RUNNING, 2).await;
    let counts = club
        .discord
        .change(|world| (world.gateway.resumes, world.identifies));
    assert_eq!(counts, (4, 2));
    assert_eq!(club.bot.log().matches(STOPPED).count(), 1);
    club.bot.logs("retry_in=4s").await;
    play(&club.pair(), "e2").await;
}

#[tokio::test]
async fn the_clocks_stand_until_a_resume_is_answered() {
    let club = Club::with_config("monitor = 0").await;
    club.discord.change(|world| {
        world.gateway.ignores_resumes = true;
        world.drop_gateway();
    });
    until(&club, "a Resume", |world| world.gateway.resumes == 1).await;
    club.bot.logs(STOPPED).await;
    assert_eq!(health(&club).await, 503);
    club.discord.change(|world| {
        world.gateway.ignores_resumes = false;
        world.drop_gateway();
    });
    club.bot.logs_times(RUNNING, 2).await;
    assert_eq!(club.discord.world().identifies, 1);
}

#[tokio::test]
async fn a_final_close_ends_the_bot_with_the_reason() {
    for (code, reason) in [
        (4010, "does not accept the bot's shards"),
        (4011, "needs more shards"),
        (4012, "version of its API"),
        (4013, "does not know the intents"),
        (4014, "may not use an intent"),
    ] {
        let mut club = Club::open().await;
        club.discord.change(|world| world.close_gateway(code));
        assert_eq!(club.bot.exit().await.code(), Some(1));
        club.bot.logs(reason).await;
        assert_eq!(club.discord.world().gateway.connections, 1);
    }
}

#[tokio::test]
async fn a_close_that_serenity_ignores_stops_the_clocks_until_the_bot_is_back() {
    let closes: [(fn(&mut World), _); 2] = [
        (|world| world.close_gateway(4003), 2),
        (World::close_gateway_without_code, 1),
    ];
    for (close, sessions) in closes {
        let club = Club::open().await;
        club.discord.change(close);
        club.bot.logs(STOPPED).await;
        club.bot.logs_times(RUNNING, 2).await;
        assert_eq!(club.discord.world().identifies, sessions);
    }
}

#[tokio::test]
async fn the_computer_and_pings_go_on_while_another_shard_is_down() {
    let discord = Discord::start().await;
    discord.change(|world| world.shards = 2);
    let club = Club::at(discord, "monitor = 0\nturn_ping = '200ms'").await;
    club.bot.logs_times("a shard is connected", 2).await;
    assert_eq!(health(&club).await, 200);

    // `SERVER` is on shard 1.
    club.discord.change(|world| world.take_shard_down(0));
    club.bot.logs("a shard is disconnected").await;
    assert_eq!(health(&club).await, 503);
    begin(&club.pair(), json!({})).await;
    club.board("<@1>, it's your move").await;
    let heron = club.actor(HERON).in_channel(club.new_channel());
    heron
        .command("computer", json!({ "first": "opponent", "level": 1 }))
        .await;
    club.discord.board(heron.channel, "**Heron** to move").await;

    club.discord.change(|world| world.bring_shard_up(0));
    club.bot.logs_times("a shard is connected", 3).await;
    assert_eq!(health(&club).await, 200);
    assert!(!club.bot.log().contains(STOPPED));
}

#[tokio::test]
async fn the_bot_is_out_of_service_while_all_rest_fails() {
    for failure in [
        Failure::Refusal(503, 0),
        Failure::Hang,
        Failure::BlockedHost,
        Failure::BlockedHostInJson,
    ] {
        let club = Club::with_config("monitor = 0").await;
        club.discord
            .change(|world| world.inject(" /", usize::MAX, failure));
        drop(club.actor(OTTER).run("help"));
        club.bot.logs(STOPPED).await;
        assert_eq!(health(&club).await, 503);
        club.discord.change(|world| world.faults.clear());
        club.bot.logs_times(RUNNING, 2).await;
        assert_eq!(health(&club).await, 200);
    }
}

#[tokio::test]
async fn a_fault_in_some_routes_or_a_429_stops_no_clock() {
    let club = Club::open().await;
    club.discord.change(|world| {
        world.inject("GET /gateway", usize::MAX, Failure::Refusal(429, 0));
        world.inject("GET /", usize::MAX, Failure::Refusal(503, 0));
        world.inject("callback", 1, Failure::Refusal(503, 0));
    });
    drop(club.actor(OTTER).run("help"));
    until(&club, "two rounds of probes", |world| {
        world.count_requests("GET /users/@me") == 2
    })
    .await;
    assert!(!club.bot.log().contains(STOPPED));
}

#[tokio::test]
async fn a_spectators_flood_stays_in_its_channel() {
    let club = Club::with_config("turn_ping = '200ms'").await;
    begin(&club.pair(), json!({})).await;
    club.board("it's your move").await;
    let limit = ChannelLimit::new(5, Duration::from_secs(2));
    club.discord
        .change(|world| world.rate_limits.per_channel.insert(GENERAL, limit));
    let spectator = club.actor(MANAGER);
    for _ in 0..40 {
        (0..10).for_each(|_| drop(spectator.run("board")));
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    club.bot.logs("asks the bot to slow down").await;

    let channel = club.new_channel();
    let strangers = [HERON, GECKO].map(|user| club.discord.actor(user, channel));
    begin(&strangers, json!({})).await;
    play(&strangers, "e2").await;
    club.discord.board(channel, "<@4>, it's your move").await;
    let bad_answers = club.discord.world().bad_answers;
    assert!((1..200).contains(&bad_answers), "{bad_answers}");
}

#[tokio::test]
async fn a_token_and_a_channel_wait_as_long_as_they_are_told() {
    let club = Club::open().await;
    let [otter, _] = club.pair();
    let board = begin(&club.pair(), json!({})).await;
    let picker = choose_a_wall(&otter, &board, "━").await;
    // The press is answered, and each later request has to wait once.
    let limit = ChannelLimit::new(1, Duration::from_secs(2));
    club.discord
        .change(|world| world.rate_limits.per_channel.insert(GENERAL, limit));
    drop(otter.press(&picker, "Place"));
    club.board("placed the wall").await;
    assert!(club.discord.world().bad_answers > 0);
}

#[tokio::test]
async fn a_long_wait_fails_at_once_and_an_announced_one_draws_no_429() {
    let limit = || ChannelLimit::new(1, Duration::from_secs(60 * 60)).on_posts_only();
    for (limit, posts) in [(limit(), 2), (limit().announced(), 1)] {
        let club = Club::with_config("turn_ping = '100ms'").await;
        club.discord
            .change(|world| world.rate_limits.per_channel.insert(GENERAL, limit));
        begin(&club.pair(), json!({})).await;
        club.board("<@1>, it's your move").await;
        for (index, step) in ["e2", "e8"].into_iter().enumerate() {
            club.pair()[index].play(step).await;
            club.bot
                .logs_times("asks the bot to slow down", index + 1)
                .await;
        }
        assert_eq!(club.discord.world().count_requests("POST /channels"), posts);
    }
}

#[tokio::test]
async fn members_with_decorations_are_served() {
    let club = Club::open().await;
    for decoration in Decoration::ALL {
        club.discord
            .change(|world| world.gateway.decorations.insert(LYNX.id, decoration));
        let channel = club.new_channel();
        let [otter, lynx] = club.pair().map(|it| it.in_channel(channel));
        // As an option's value, as the caller, and inside the pressed message.
        let options = json!({ "opponent": LYNX.json(), "first": "me" });
        let challenge = otter.command("challenge", options).await;
        club.actor(HERON)
            .in_channel(channel)
            .press(challenge.says("<@2>"), "Accept")
            .await;
        let board = lynx.press(&challenge, "Accept").await;
        otter.press(&board, "e2").await.says("**Lynx** to move");
    }
}

#[tokio::test]
async fn other_events_are_rescued_and_what_still_fails_is_counted() {
    let club = Club::with_config("monitor = 0").await;
    begin(&club.pair(), json!({})).await;
    let server = SERVER.to_string();
    let member =
        json!({ "user": LYNX.json(), "roles": [], "deaf": false, "mute": false, "flags": 0 });
    let mut guild = json!({
        "id": server, "name": "Club", "owner_id": "1", "preferred_locale": "en-US",
        "joined_at": "2026-01-01T00:00:00Z", "large": false, "member_count": 1, "members": [member],
        "premium_progress_bar_enabled": false,
    });
    for number in
        "verification_level default_message_notifications explicit_content_filter mfa_level \
                   system_channel_flags premium_tier nsfw_level"
            .split_whitespace()
    {
        guild[number] = 0.into();
    }
    for list in
        "roles emojis features stickers voice_states channels threads presences stage_instances \
                 guild_scheduled_events"
            .split_whitespace()
    {
        guild[list] = json!([]);
    }
    let channel = json!({
        "id": GENERAL.to_string(), "guild_id": server, "name": "general", "type": 0,
        "default_reaction_emoji": { "emoji_id": null, "emoji_name": null },
    });
    let mut thread = channel.clone();
    thread["id"] = "77".into();
    thread["type"] = 11.into();
    club.discord.change(|world| {
        world
            .gateway
            .decorations
            .insert(LYNX.id, Decoration::AvatarWithoutSku);
        for (kind, data) in [
            ("GUILD_CREATE", guild),
            ("CHANNEL_UPDATE", channel.clone()),
            ("THREAD_UPDATE", thread),
            ("SOMETHING_NEW", json!({})),
            (
                "INTERACTION_CREATE",
                json!({ "type": "Otter", "token": "interaction-secret-1" }),
            ),
            ("CHANNEL_DELETE", channel),
        ] {
            world.dispatch(Some(SERVER), kind, data);
        }
    });
    let otter = club.actor(OTTER).in_channel(club.new_channel());
    eventually("the aborted game", async || {
        otter.run("history").await.content.contains("Aborted")
    })
    .await;
    club.bot
        .logs("could not read an event kind=\"INTERACTION_CREATE\"")
        .await;
    let metrics = monitor(&club, "/metrics").await.1;
    assert!(
        metrics.contains("quoridor_unreadable_events_total 1\n"),
        "{metrics}"
    );
    assert!(!club.bot.log().contains("Otter"));
}
