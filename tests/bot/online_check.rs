//! `check --online`.

use serde_json::{Value, json};

use crate::harness::*;
use crate::stand_in::{Discord, Failure, SERVER, TOKEN, permission};

/// It also sees that nothing was changed, at Discord or on disk.
async fn check_as(discord: &Discord, token: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    let before = discord.world().requests.len();
    let mut command = bot_command(discord, folder.path());
    let (is_fine, output) = finish(
        command
            .env("DISCORD_TOKEN", token)
            .args(["check", "--online"]),
    )
    .await;
    let world = discord.world();
    assert!(
        world.requests[before..]
            .iter()
            .all(|it| it.starts_with("GET "))
    );
    assert_eq!(world.violations, [""; 0]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    assert!(
        !output.contains(TOKEN) && !output.contains('\u{1b}'),
        "{output}"
    );
    (is_fine, output)
}

async fn check(discord: &Discord) -> (bool, String) {
    check_as(discord, TOKEN).await
}

fn guild_install(scopes: Value, permissions: u64) -> Value {
    let params = json!({ "scopes": scopes, "permissions": permissions.to_string() });
    json!({ "integration_types_config": { "0": { "oauth2_install_params": params } } })
}

#[tokio::test]
async fn a_new_application_passes_and_is_told_what_comes_next() {
    let discord = Discord::start().await;
    discord.change(|world| world.servers_without_bot.push(SERVER));
    let (is_fine, output) = check(&discord).await;
    for text in [
        "accepts the token, which is for \"Quoridor\"",
        "User Install is off",
        "No commands are registered yet",
        "no server yet. Invite it with https://discord.com/oauth2/authorize?client_id=900",
    ] {
        assert!(is_fine && output.contains(text), "{output}");
    }
    assert_eq!(discord.world().identifies, 0);
}

#[tokio::test]
async fn a_bad_token_or_a_failing_route_is_named() {
    let discord = Discord::start().await;
    assert_outcome(
        check_as(&discord, "another.bot.token").await,
        false,
        "press Reset Token",
    );
    assert_eq!(discord.world().requests.len(), 1);
    assert_outcome(check_as(&discord, "").await, false, "there is no bot token");

    discord.change(|world| world.inject("/oauth2/", 1, Failure::Refusal(404, 0)));
    assert_outcome(check(&discord).await, false, "Check api_url");
    discord.change(|world| world.inject("/commands", 1, Failure::Refusal(403, 0)));
    let (is_fine, output) = check(&discord).await;
    assert!(output.contains("every permission: 1 of 1"), "{output}");
    assert_outcome((is_fine, output), false, "Could not ask for the commands");
}

#[tokio::test]
async fn each_setting_in_the_portal_is_judged_with_its_remedy() {
    let discord = Discord::start().await;
    let bot = json!(["applications.commands", "bot"]);
    for (portal, is_fine, text) in [
        (
            json!({ "interactions_endpoint_url": "https://a.invalid" }),
            false,
            "Empty it on the developer portal's General",
        ),
        (
            json!({ "bot_require_code_grant": true }),
            false,
            "Turn it off on the developer portal's Bot page",
        ),
        (
            guild_install(json!(["applications.commands"]), 0),
            false,
            "give Guild Install the scope `bot`",
        ),
        (
            guild_install(bot.clone(), permission::INVITED & !permission::ATTACH_FILES),
            false,
            "does not ask for Attach Files.",
        ),
        (
            guild_install(bot, permission::ADMINISTRATOR),
            true,
            "with all that it needs",
        ),
        (
            json!({ "integration_types_config": { "1": {} } }),
            false,
            "Guild Install is off",
        ),
        (
            json!({ "integration_types_config": { "0": {} } }),
            true,
            "no default install settings",
        ),
        (
            json!({ "integration_types_config": null, "install_params": { "scopes": ["bot"], "permissions": "0" } }),
            false,
            "does not ask for View Channel, Send",
        ),
        (
            json!({ "bot_public": false, "install_params": { "scopes": [], "permissions": "0" }, "integration_types_config": null }),
            true,
            "only you can add it",
        ),
        (
            json!({ "custom_install_url": "https://a.invalid" }),
            true,
            "a link of your own",
        ),
    ] {
        discord.change(|world| world.portal = portal);
        assert_outcome(check(&discord).await, is_fine, text);
    }
}

#[tokio::test]
async fn the_registered_commands_are_held_against_this_versions() {
    let mut club = Club::open().await;
    let all = format!(
        "All {} commands are registered",
        club.discord.world().commands.len()
    );
    assert_outcome(check(&club.discord).await, true, &all);

    club.discord.change(|world| world.has_user_install = true);
    assert_outcome(check(&club.discord).await, false, "outdated: challenge");
    club.kill_and_restart().await;
    assert_outcome(check(&club.discord).await, true, &all);

    club.discord.change(|world| {
        for command in &mut world.commands {
            match command["name"].as_str().unwrap() {
                "move" => command["name"] = "ping".into(),
                "tournament" => command["options"][0]["options"] = json!([]),
                _ => {}
            }
        }
    });
    let differences = "(missing: move; outdated: tournament; not this bot's: ping)";
    assert_outcome(check(&club.discord).await, false, differences);
}

#[tokio::test]
async fn missing_permissions_are_named_in_every_server_past_the_first_page() {
    let discord = Discord::start().await;
    discord.change(|world| {
        for number in 2..=400 {
            world.add_channel(Some(number * SERVER));
        }
        let without_threads = permission::INVITED & !permission::CREATE_THREADS;
        world.server_permissions.extend([
            (2 * SERVER, permission::ADMINISTRATOR),
            (400 * SERVER, without_threads),
        ]);
    });
    let (is_fine, output) = check(&discord).await;
    for text in [
        "In the server \"Club 400\", the bot's roles lack Create Public Threads.",
        &format!("&guild_id={}\n", 400 * SERVER),
        "every permission: 399 of 400",
    ] {
        assert!(!is_fine && output.contains(text), "{output}");
    }
}
