//! Who gets in to a live board, and what becomes of those who send too much.

use futures_util::SinkExt;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use crate::harness::*;
use crate::stand_in::{Message, TIMEOUT, User};

const ENDED: &str = "This link has ended";

async fn game_and_link(config: &str) -> (Club, Message, Link) {
    let club = Club::with_config(&(web_config() + config)).await;
    let board = begin(&club.pair(), json!({})).await;
    let link = Link::ask(&club.actor(OTTER), &board).await;
    (club, board, link)
}

async fn assert_ended(link: &Link) {
    let mut page = link.greet().await;
    assert!(page.closes().await.starts_with(ENDED));
    assert!(page.state.is_null());
}

#[tokio::test]
async fn it_is_off_until_both_settings_are_given() {
    let (mut club, board, link) = game_and_link("").await;
    let (_, printed) = finish(club.command().args(["check", "--online"])).await;
    assert!(
        printed.contains("ok    The live board answers at http://127"),
        "{printed}"
    );
    club.stop().await;
    assert_outcome(
        finish(club.command().args(["check", "--online"])).await,
        false,
        "FIX   The live board does not answer",
    );
    for (config, error) in [
        ("web_listen = 8080", "needs `web_url` too"),
        ("web_url = 'https://example.org'", "needs `web_listen` too"),
        (
            "web_listen = 8080\nweb_url = 'http://example.org'",
            "should begin with https://",
        ),
        (
            "web_listen = 8080\nweb_url = 'example.org'",
            "should be an address like",
        ),
    ] {
        std::fs::write(club.path("config.toml"), config).unwrap();
        assert_outcome(finish(club.command().arg("check")).await, false, error);
    }
    std::fs::write(club.path("config.toml"), "").unwrap();
    club.start().await;
    assert!(TcpStream::connect(&link.address).await.is_err());
    let otter = club.actor(OTTER);
    otter
        .press(&board, "Live board")
        .refused("turned off")
        .await;
    assert!(!otter.play("e2").await.labels().contains(&"Live board"));
    assert!(club.status().await.1.contains("Live board     off"));
}

#[tokio::test]
async fn the_files_come_with_strict_headers_and_the_socket_only_to_its_own_origin() {
    let (_club, _, link) = game_and_link("").await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/web");
    let mut bytes = 0;
    for file in folder.read_dir().unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let answer = client
            .get(format!("http://{}/{name}", link.address))
            .send()
            .await
            .unwrap();
        assert_eq!(answer.status(), 200);
        let policy = answer.headers()["content-security-policy"]
            .to_str()
            .unwrap();
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self';")
                && !policy.contains("unsafe")
        );
        assert_eq!(answer.headers()["referrer-policy"], "no-referrer");
        bytes += answer.bytes().await.unwrap().len();
    }
    // Even before it is compressed.
    assert!(bytes <= 60_000, "{bytes}");
    assert_eq!(
        fetch(|client| client.get(format!("http://{}/Cargo.toml", link.address)))
            .await
            .0,
        404
    );
    let near = format!("http://{}0", link.address);
    for origin in [None, Some("null"), Some("https://example.org"), Some(&near)] {
        let refusal = link.connect_from(origin).await.err();
        assert!(matches!(refusal, Some(Error::Http(answer)) if answer.status() == 403));
    }
}

#[tokio::test]
async fn a_link_is_revoked_by_the_next_and_by_forgetting_and_its_secret_is_kept_nowhere() {
    let (mut club, board, first) = game_and_link("log_level = 'trace'").await;
    let heron = club.actor(HERON);
    assert_eq!(hex::decode(&first.secret).unwrap().len(), 20);
    let mut page = first.open().await;
    let second = Link::ask(&club.actor(OTTER), &board).await;
    assert!(page.closes().await.starts_with(ENDED));
    let watching = Link::ask(&heron, &board).await;
    let mut watcher = watching.open().await;
    forget(&heron).await;
    assert!(watcher.closes().await.starts_with(ENDED));
    let log = club.bot.log();
    club.kill_and_restart().await;
    let guess = Link {
        secret: "0".repeat(40),
        address: first.address.clone(),
    };
    for link in [&first, &watching, &guess] {
        assert_ended(link).await;
    }
    second.open().await;

    let backup = json!(club.stop_and_dump().await).to_string();
    let store = sled::open(club.path("data/store")).unwrap();
    let rows = store
        .iter()
        .map(Result::unwrap)
        .flat_map(|(key, value)| [key, value]);
    let rows: String = rows
        .map(|bytes| String::from_utf8_lossy(&bytes).into_owned() + &hex::encode(bytes))
        .collect();
    assert!(rows.contains("digest"));
    for link in [&first, &second, &watching] {
        assert!(
            [&log, &backup, &rows]
                .iter()
                .all(|text| !text.contains(&link.secret))
        );
    }
    drop(store);
    club.restore(&club.dump().await).await;
    club.start().await;
    assert_ended(&second).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_link_ends_half_an_hour_after_its_game_and_no_later_rematch_revives_it() {
    let mut club = Club::on_a_faulty_machine(&web_config()).await;
    let [otter, lynx] = club.pair();
    let board = begin(&club.pair(), json!({ "variant": "mini" })).await;
    let link = Link::ask(&otter, &board).await;
    let result = play(&club.pair(), MINI_GAME).await;
    club.restart_at(25 * 60).await;
    let mut page = link.open().await;
    club.set(Setting::SecondsAhead, 31 * 60);
    assert!(page.closes().await.starts_with(ENDED));
    otter.press(&result, "Rematch").await;
    lynx.press(&result, "Rematch").await;
    club.board("Game 2").await;
    assert_ended(&link).await;
}

#[tokio::test]
async fn a_spectator_can_do_nothing_and_names_are_text() {
    let club = Club::with_config(&web_config()).await;
    let name = "<b>*x*</b> `\\_@";
    let players = [club.actor(User::new(8, name)), club.actor(LYNX)];
    let board = begin(&players, json!({})).await;
    let heron = club.actor(HERON);
    let mut page = Page::of(&heron, &board).await;
    assert_eq!(page.state["players"][0]["name"], name);
    page.says("🔵").await;
    assert_eq!(page.state["status"][0], format!("🔵 {name} to move."));
    for list in ["steps", "legal_walls", "prompts", "menu"] {
        assert_eq!(page.state[list], json!([]));
    }
    let actions = [
        page.a_move("e2"),
        json!("offer_draw"),
        json!({ "resign": "abort" }),
        json!({ "walk": true }),
        json!("rematch"),
        json!("here"),
    ];
    for action in actions {
        assert_eq!(
            page.act(action).await.unwrap(),
            "You are watching this game."
        );
    }
    let mut rival = Page::of(&players[1], &board).await;
    assert!(
        rival
            .act(rival.a_move("e2"))
            .await
            .unwrap()
            .contains("not your turn")
    );
    assert_eq!(moves(&heron).await, "");

    // A client can send any button's id from anywhere.
    let elsewhere = heron.in_channel(club.new_channel());
    let own = elsewhere.run("help").await;
    elsewhere
        .press_id(&own, r#"{"live_board":1}"#)
        .refused("out of date")
        .await;
}

#[tokio::test]
async fn a_socket_that_passes_a_limit_is_closed_and_the_game_goes_on() {
    let (club, _, link) = game_and_link("").await;
    let mut silent = link.connect().await;
    let mut half_a_request = TcpStream::connect(&link.address).await.unwrap();
    half_a_request
        .write_all(b"GET / HTTP/1.1\r\n")
        .await
        .unwrap();

    let mut unintroduced = link.connect().await;
    unintroduced.ping(true).await;
    unintroduced.closes().await;
    assert!(unintroduced.clocks.is_null());
    let mut large = link.open().await;
    large.send(json!({ "act": { "id": 1, "game": 1, "action": large.a_move(&format!("{}e2", " ".repeat(1024))) } })).await;
    large.closes().await;
    let mut fast = link.open().await;
    for _ in 0..2000 {
        fast.ping(true).await;
    }
    fast.closes().await;

    let mut pages = Vec::new();
    for _ in 0..4 {
        pages.push(link.open().await);
    }
    assert!(
        link.greet()
            .await
            .closes()
            .await
            .contains("open on 4 pages already")
    );
    assert_eq!(silent.closes().await, "");
    let ended = tokio::time::timeout(TIMEOUT, half_a_request.read(&mut [0])).await;
    assert_eq!(ended.unwrap().unwrap_or(0), 0);
    assert_eq!(moves(&club.actor(OTTER)).await, "");
    pages[0].play("e2").await;
}

#[tokio::test]
async fn a_flood_of_strangers_is_refused_and_neither_a_page_nor_the_chat_notices() {
    let (club, _, link) = game_and_link("").await;
    let mut page = link.open().await;
    let mut strangers = Vec::new();
    for _ in 0..256 {
        strangers.push(TcpStream::connect(&link.address).await.unwrap());
    }
    let mut refusal = String::new();
    let mut one_more = TcpStream::connect(&link.address).await.unwrap();
    one_more.read_to_string(&mut refusal).await.unwrap();
    assert!(refusal.starts_with("HTTP/1.1 503"), "{refusal}");
    page.play("e2").await;
    club.actor(LYNX).play("e8").await.says("**Otter** to move");
}

/// `FUZZ_CASES` makes it longer.
#[tokio::test]
async fn mangled_messages_are_answered_or_end_their_own_socket() {
    let (club, _, link) = game_and_link("").await;
    let cases = std::env::var("FUZZ_CASES").map_or(300, |cases| cases.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(cases);
    let pieces = [
        "0",
        "-1",
        "4294967296",
        "1e99",
        "null",
        "\"",
        "{",
        "}",
        "[",
        "]",
        ",",
        ":",
        "\\u0000",
        "\\ud800",
        "é",
        "e3h",
        "a9v",
        "true",
        " ",
    ];
    let mut page = link.open().await;
    let mut answered = 0;
    for _ in 0..cases {
        let revision = &page.state["revision"];
        let actions = [
            page.a_move("e2"),
            page.a_move("wall above e3"),
            json!({ "take_back": revision }),
            json!({ "offer": [1, "withdraw"] }),
            json!({ "walk": false }),
            json!("no_rematch"),
            json!("rematch"),
        ];
        let mut text = json!({ "act": { "id": 1, "game": 1, "action": random.choice(actions) } })
            .to_string()
            .into_bytes();
        for _ in 0..random.usize(..3) {
            let at = random.usize(..text.len());
            let end = (at + random.usize(..3)).min(text.len());
            text.splice(at..end, random.choice(pieces).unwrap().bytes());
        }
        let frame = String::from_utf8(text)
            .map_or_else(|error| Frame::binary(error.into_bytes()), Frame::text);
        let _ = page.socket.send(frame).await;
        loop {
            match tokio::time::timeout(TIMEOUT, page.next()).await.unwrap() {
                Some(message) if message["done"].is_object() => answered += 1,
                Some(_) => continue,
                None => page = link.open().await,
            }
            break;
        }
    }
    assert!(answered > cases / 4 && answered < cases, "{answered}");
    assert!(club.status().await.1.contains("none in the last day"));
}

#[tokio::test]
async fn a_tab_that_keeps_losing_its_network_is_not_locked_out_by_its_old_sockets() {
    let (_club, _, link) = game_and_link("").await;
    let mut sockets = Vec::new();
    for _ in 0..8 {
        let mut page = link.connect().await;
        page.send(json!({ "hello": { "secret": link.secret, "tab": 7, "visible": true } }))
            .await;
        page.says("Your move").await;
        sockets.push(page);
    }
    sockets[6].closes().await;
}

#[tokio::test]
async fn a_link_starts_only_a_few_games_and_none_for_one_who_has_left_the_server() {
    let club = Club::with_config(&web_config()).await;
    for (user, games) in [(OTTER, 10), (LYNX, 0)] {
        let member = club.actor(user).in_channel(club.new_channel());
        let board = member
            .command("computer", json!({ "level": 1, "first": "me" }))
            .await;
        let link = Link::ask(&member, &board).await;
        club.discord
            .change(|world| world.non_members.extend((games == 0).then_some(user.id)));
        for game in 0..=games {
            let mut page = link.open().await;
            page.choose("Resign").await;
            let refusal = page.choose("Rematch").await;
            assert_eq!(
                refusal.is_some_and(|it| it.contains("in the chat")),
                game == games
            );
        }
    }
}
