//! Discord as its documentation has it, where serenity or a hasty reading differs.

use serde_json::{Value, json};

use crate::harness::*;
use crate::stand_in::{Discord, Failure, GENERAL, SERVER, User, permission};

async fn can_export(club: &Club, game: u64) -> bool {
    let outsider = club.actor(HERON).in_channel(club.new_channel());
    let reply = outsider.command("export", json!({ "game": game })).await;
    reply.file.is_some()
}

async fn play_in(club: &Club, channel: u64) {
    quick_game(&club.pair().map(|it| it.in_channel(channel)), json!({})).await;
}

fn set_fields(club: &Club, channel: u64, fields: Value) {
    let Value::Object(fields) = fields else {
        panic!()
    };
    club.discord
        .change(|world| world.update_channel(channel, |it| it.fields = fields));
}

fn denying(id: u64, permission: u64) -> Value {
    json!([{ "id": id.to_string(), "type": 0, "allow": "0", "deny": permission.to_string() }])
}

#[tokio::test]
async fn a_channel_is_public_only_if_all_are_known_to_be_able_to_read_it() {
    use permission::{CONNECT, VIEW_CHANNEL};
    let mut club = Club::open().await;
    let channel = club.new_channel();
    play_in(&club, channel).await;
    let cases = [
        (true, json!({ "type": 2 })),
        (
            false,
            json!({ "type": 2, "permission_overwrites": denying(SERVER, CONNECT) }),
        ),
        (
            true,
            json!({ "permission_overwrites": denying(SERVER, CONNECT) }),
        ),
        (
            false,
            json!({ "type": 13, "permission_overwrites": denying(SERVER, CONNECT) }),
        ),
        (true, json!({ "position": 70000, "name": null })),
        (
            false,
            json!({ "position": 70000, "permission_overwrites": denying(SERVER, VIEW_CHANNEL) }),
        ),
        (true, json!({ "bitrate": -1, "available_tags": 7 })),
        // A role is shut out.
        (
            false,
            json!({ "permission_overwrites": denying(77, VIEW_CHANNEL) }),
        ),
        (false, json!({ "permission_overwrites": [{ "id": "77" }] })),
        (false, json!({ "flags": 1 << 17, "name": null })),
        (false, json!({ "flags": 1 << 17, "name": "" })),
    ];
    for (is_public, fields) in cases {
        set_fields(&club, channel, fields.clone());
        assert_eq!(can_export(&club, 1).await, is_public, "{fields}");
        club.kill_and_restart().await;
        let wanted = format!("the same of {fields} after a start");
        eventually(&wanted, async || can_export(&club, 1).await == is_public).await;
    }
    set_fields(&club, channel, json!({ "type": 2 }));
    for (granted, position) in [
        (VIEW_CHANNEL, 0),
        (VIEW_CHANNEL | CONNECT, 70000),
        (CONNECT, 70000),
        (VIEW_CHANNEL | CONNECT, 0),
    ] {
        let everyone = json!({
            "id": SERVER.to_string(), "name": "@everyone", "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": false, "position": position, "permissions": granted.to_string(),
        });
        let update = json!({ "guild_id": SERVER.to_string(), "role": everyone });
        club.discord
            .change(|world| world.dispatch(Some(SERVER), "GUILD_ROLE_UPDATE", update));
        assert_eq!(
            can_export(&club, 1).await,
            granted == VIEW_CHANNEL | CONNECT
        );
    }
    assert!(can_export(&club, 1).await);
    club.discord
        .change(|world| world.delete_channel(channel, true));
    assert!(!can_export(&club, 1).await);
}

#[tokio::test]
async fn a_tournaments_game_is_as_private_as_its_channel_was_when_it_began() {
    let club = Club::open().await;
    club.tournament(4, json!({})).await;
    let set_private = |is_private| {
        club.discord
            .change(|world| world.update_channel(GENERAL, |it| it.is_private = is_private))
    };
    set_private(true);
    for game in club.start_round(1, 2).await {
        game.play().await;
    }
    set_private(false);
    let outsider = club.actor(MANAGER).in_channel(club.new_channel());
    let export = || outsider.command("export", json!({ "game": 1 }));
    export().refused("private channel").await;
    club.discord
        .change(|world| world.delete_channel(GENERAL, true));
    export().refused("private channel").await;
}

#[tokio::test]
async fn no_field_that_the_bot_does_not_use_can_lose_a_server_its_settings_or_a_request() {
    let mut club = Club::open().await;
    let allowed = club.new_channel();
    let settings = club.actor(MANAGER).run("settings").await;
    let settings = club.actor(MANAGER).press(&settings, "Channels").await;
    let has_menu = |row: &Value| row["components"][0]["type"] == 8;
    let row = settings.rows.iter().position(has_menu).unwrap();
    club.actor(MANAGER)
        .pick(&settings, row, &[&allowed.to_string()])
        .await;
    set_fields(&club, allowed, json!({ "position": 70000 }));
    for server in [
        json!({}),
        json!({ "premium_tier": "gold", "emojis": null, "members": [7] }),
    ] {
        club.discord.change(|world| {
            world.server_fields = server.as_object().unwrap().clone();
            world.distortion = Some(|it| {
                it["entitlements"] = json!("none");
                it["member"]["joined_at"] = json!(5);
                it["channel"]["thread_metadata"] = json!([]);
            });
        });
        club.kill_and_restart().await;
        club.actor(OTTER)
            .run("computer")
            .refused(&format!("<#{allowed}>"))
            .await;
        play_in(&club, allowed).await;
    }
    assert!(can_export(&club, 2).await);
}

#[tokio::test]
async fn a_press_that_cannot_be_read_costs_its_player_no_time() {
    let club = Club::open().await;
    begin(&club.pair(), json!({ "clock": "5+3" })).await;
    let board = club.board("Otter").await;
    club.discord
        .change(|world| world.distortion = Some(|it| it["data"]["custom_id"] = json!([1])));
    club.actor(OTTER).press(&board, "Wall").private().await;
    club.board("your game is paused").await;
}

#[tokio::test]
async fn the_entry_point_of_an_app_with_activities_is_kept() {
    let discord = Discord::start().await;
    let launch = json!({ "type": 4, "name": "launch", "description": "Play", "handler": 2 });
    discord.change(|world| world.entry_point = Some(launch));
    let club = Club::at(discord, "").await;
    club.actor(OTTER).run("help").await;
    let kept = club.discord.world().entry_point.clone().unwrap();
    assert_eq!(
        (&kept["name"], &kept["handler"]),
        (&json!("launch"), &json!(2))
    );
    assert!(kept.get("application_id").is_none());
}

#[tokio::test]
async fn a_limit_on_one_messages_edits_holds_back_no_other() {
    let mut club = Club::open().await;
    begin(&club.pair(), json!({})).await;
    let published = club.board("Otter").await;
    // The tokens are lost, so the board is edited through its channel.
    club.stop().await;
    club.start().await;
    let edit = format!("PATCH /channels/{GENERAL}/messages/{}", published.id);
    club.discord
        .change(|world| world.inject(&edit, usize::MAX, Failure::WriteLimit));
    let own_side = club
        .actor(OTTER)
        .command("board", json!({ "flip": true }))
        .await;
    club.actor(OTTER).press(&own_side, "e2").await;
    club.is_deleted(&published).await;
    assert_eq!(club.discord.world().count_requests(&edit), 1);
}

#[tokio::test]
async fn a_session_is_resumed_after_a_missed_heartbeat_and_not_after_discord_ends_it() {
    let club = Club::open().await;
    let log_ins_and_resumes = async |connections| {
        club.bot
            .logs_times("a shard is connected", connections)
            .await;
        club.actor(OTTER).run("help").await;
        let world = club.discord.world();
        (world.identifies, world.gateway.resumes)
    };
    club.discord.change(|world| world.close_gateway(4000));
    assert_eq!(log_ins_and_resumes(2).await, (1, 1));
    // Its first heartbeat goes out at once, and is lost.
    club.discord.change(|world| {
        world.gateway.deafens_after_resume = true;
        world.close_gateway(4000);
    });
    assert_eq!(log_ins_and_resumes(4).await, (1, 3));
    club.discord.change(|world| world.close_gateway(4007));
    assert_eq!(log_ins_and_resumes(5).await, (2, 3));
}

#[tokio::test]
async fn a_forwarded_message_is_analysed() {
    let club = Club::open().await;
    fn forward(interaction: &mut Value) {
        let message = &mut interaction["data"]["resolved"]["messages"]["9"];
        message["message_snapshots"] = json!([{ "message": {
            "type": 0, "content": message["content"], "attachments": message["attachments"], "embeds": [],
            "mentions": [], "mention_roles": [], "timestamp": message["timestamp"], "edited_timestamp": null,
        } }]);
        message["content"] = json!("");
        message["attachments"] = json!([]);
    }
    fn forward_oddly(interaction: &mut Value) {
        forward(interaction);
        interaction["entitlements"] = json!("none");
    }
    for distortion in [forward, forward_oddly] {
        club.discord
            .change(|world| world.distortion = Some(distortion));
        for (text, file) in [("e2 e8 e3", None), ("Look", Some(&b"e2 e8 e3"[..]))] {
            let reply = club.actor(OTTER).apps_menu("Analyse", text, file).await;
            assert!(reply.file.is_some(), "{}", reply.content);
        }
    }
}

#[tokio::test]
async fn a_bar_of_discords_own_is_explained() {
    let club = Club::open().await;
    let direct = club.discord.change(|world| world.add_channel(None));
    for (channel, code, remedy) in [
        (GENERAL, 400001, "server's owner"),
        (direct, 50278, "share a server"),
    ] {
        let otter = club.actor(OTTER).in_channel(channel);
        let board = otter.command("computer", json!({ "first": "me" })).await;
        club.discord
            .change(|world| world.channel(channel).refuses_files = Some(code));
        otter.press(&board, "Wall").private().await.says(remedy);
        otter.play("e2").private().await.says(remedy);
        otter.run("rules").private().await.says(remedy);
    }
}

#[tokio::test]
async fn create_events_serves_to_organise() {
    let club = Club::open().await;
    let organiser = User {
        permissions: permission::CREATE_EVENTS,
        ..HERON
    };
    let create = |user| club.actor(user).run("tournament create");
    create(OTTER).refused("Create Events").await;
    create(organiser).await.says("is open");
}

#[tokio::test]
async fn a_challenge_closes_if_its_maker_has_left() {
    for is_found_by_thread in [false, true] {
        let club = Club::open().await;
        let challenge = club.actor(OTTER).run("challenge").await;
        club.discord
            .change(|world| world.non_members.push(OTTER.id));
        if is_found_by_thread {
            let fast = json!({ "clock": "30+10" });
            club.actor(HERON).command("computer", fast).await;
            let failure = Failure::Refusal(400, 0);
            club.discord
                .change(|world| world.inject("GET /guilds", 1, failure));
        }
        let why = "**Otter** has left this server";
        let accepting = club.actor(LYNX).press(&challenge, "Join");
        accepting.private().await.says(why);
        assert!(club.edited(&challenge, why).await.rows.is_empty());
        let games = club.dump().await;
        let games = games.iter().filter(|row| row["table"] == "game");
        assert_eq!(games.count(), usize::from(is_found_by_thread));
    }
}
