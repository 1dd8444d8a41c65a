//! What an owner meets on starting the bot.

use serde_json::{Value, json};

use crate::harness::*;
use crate::stand_in::{Discord, Failure, SERVER, TOKEN, permission};

#[tokio::test]
async fn it_registers_its_commands_in_both_languages_and_logs_the_invite_link() {
    let club = Club::with_config("log_level = 'trace'").await;
    let link = club.bot.logs("invite the bot with ").await;
    assert!(
        link.contains(&format!(
            "client_id=900&permissions={}&scope=bot",
            permission::INVITED
        )),
        "{link}"
    );
    for command in club.discord.world().commands.clone() {
        if command["type"] == 3 {
            assert_eq!(command["name_localizations"]["es-419"], "Analizar");
            continue;
        }
        for described in command["options"]
            .as_array()
            .unwrap()
            .iter()
            .chain([&command])
        {
            for locale in ["es-ES", "es-419"] {
                let spanish = &described["description_localizations"][locale];
                assert!(
                    spanish.is_string() && *spanish != described["description"],
                    "{described}"
                );
            }
        }
    }
    // Dropping the club checks that even this level logged no token.
    club.discord
        .change(|world| world.inject("callback", 1, Failure::Refusal(404, 10062)));
    drop(club.actor(OTTER).run("challenge"));
    club.message("wants to play").await;
}

#[tokio::test]
async fn without_a_token_or_with_a_rejected_one_it_says_what_to_do() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let (succeeded, output) =
        finish(bot_command(&discord, folder.path()).env_remove("DISCORD_TOKEN")).await;
    assert!(
        !succeeded && output.contains("no bot token") && output.contains("Reset Token"),
        "{output}"
    );
    assert!(!folder.path().join("data").exists());

    let (succeeded, output) =
        finish(bot_command(&discord, folder.path()).env("DISCORD_TOKEN", "wrong.token")).await;
    assert!(
        !succeeded && output.contains("rejected the token") && !output.contains("wrong.token"),
        "{output}"
    );
    assert_eq!(discord.world().bad_answers, 1);
}

#[tokio::test]
async fn a_token_that_is_revoked_later_stops_the_bot() {
    let mut club = Club::open().await;
    club.discord.change(|world| world.close_gateway(4004));
    assert!(!club.bot.exit().await.success());
    club.bot.logs("rejected the token").await;
}

#[tokio::test]
async fn it_waits_for_the_gateways_address_and_never_assumes_one() {
    let discord = Discord::start().await;
    discord.change(|world| world.inject("GET /gateway", 3, Failure::Refusal(503, 0)));
    let club = Club::at(discord, "").await;
    club.bot.logs("cannot reach Discord").await;
    assert_eq!(club.discord.world().count_requests("GET /gateway/bot"), 4);
}

#[tokio::test]
async fn it_shards_as_discord_advises() {
    let discord = Discord::start().await;
    discord.change(|world| world.shards = 2);
    let club = Club::at(discord, "").await;
    club.bot.logs_times("a shard is connected", 2).await;
    assert_eq!(club.discord.world().identifies, 2);
    for channel in [club.new_channel(), club.new_server(2 * SERVER).await] {
        begin(
            &club.pair().map(|player| player.in_channel(channel)),
            json!({}),
        )
        .await
        .says("Game 1");
    }
}

#[tokio::test]
async fn a_config_saved_on_windows_with_a_pasted_token_works() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let config = format!(
        "\u{feff}token = ' Bot {TOKEN} '\r\napi_url = '{}'\r\nlog_format = 'json'\r\n",
        discord.url()
    );
    let bytes: Vec<_> = config.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path().join("bot.toml"), bytes).unwrap();
    // The address is in the environment too, so that a misread file cannot send the bot to Discord.
    let mut command = bot_command(&discord, folder.path());
    let bot = Process::spawn(
        command
            .env_remove("DISCORD_TOKEN")
            .args(["--config", "bot.toml"]),
    );
    bot.logs("clocks are running").await;
    for line in bot.log().lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        assert!(
            line["level"].is_string() && line["message"].is_string(),
            "{line}"
        );
    }
}

#[tokio::test]
async fn a_second_copy_and_a_newer_store_are_refused() {
    let mut club = Club::open().await;
    let (succeeded, output) = finish(&mut club.command()).await;
    assert!(
        !succeeded && output.contains("another copy of quoridor-bot is running"),
        "{output}"
    );

    club.stop().await;
    std::fs::write(club.path("data/format"), "4\n").unwrap();
    let state = || {
        let files =
            ["data", "data/store"].map(|folder| std::fs::read_dir(club.path(folder)).unwrap());
        let files = files
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        let stamp = |path: std::path::PathBuf| {
            (
                path.metadata().unwrap().modified().unwrap(),
                std::fs::read(&path).ok(),
                path,
            )
        };
        std::collections::BTreeSet::from_iter(files.map(stamp))
    };
    let before = state();
    for arguments in [&[][..], &["check"], &["backup"]] {
        let (succeeded, output) = finish(club.command().args(arguments)).await;
        assert!(
            !succeeded && output.contains("format 4, from a newer version"),
            "{output}"
        );
    }
    assert!(state() == before);
}

#[tokio::test]
async fn twenty_quick_restarts_are_not_delayed_but_a_crash_loop_is() {
    let mut club = Club::open().await;
    for _ in 0..20 {
        club.kill_and_restart().await;
        assert!(!club.bot.log().contains("many log-ins"));
    }
    club.bot.kill().await;
    let path = club.path("data/identifies");
    let full_at: u64 = std::fs::read_to_string(&path)
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    std::fs::write(path, (full_at + 80 * 100).to_string()).unwrap();
    Process::spawn(&mut club.command())
        .logs("many log-ins lately")
        .await;
    assert_eq!(club.discord.world().identifies, 21);
}

#[tokio::test]
async fn health_and_metrics_follow_the_gateway() {
    let club = Club::with_config("monitor = 0").await;
    let address = club.bot.logs("/metrics address=").await;
    assert!(address.starts_with("127.0.0.1:"));
    let get =
        async |path: &str| fetch(|client| client.get(format!("http://{address}{path}"))).await;
    begin(&club.pair(), json!({})).await;
    play(&club.pair(), "e2 e8").await;
    assert_eq!(get("/healthz").await.0, 200);
    let metrics = get("/metrics").await.1;
    assert!(
        metrics.contains("quoridor_moves_total 2\n")
            && metrics.contains("quoridor_running_games 1\n"),
        "{metrics}"
    );

    club.discord.change(|world| {
        world.gateway.is_down = true;
        world.drop_gateway();
    });
    club.bot.logs("clocks are stopped").await;
    assert_eq!(get("/healthz").await.0, 503);
}
