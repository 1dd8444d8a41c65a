//! The demo page's server.

use serde_json::{Value, json};

use crate::harness::*;

async fn start(folder: &std::path::Path) -> (Process, String) {
    let demo = Process::spawn(binary(folder).args(["demo", "--port", "0"]));
    let address = demo
        .logs("Open ")
        .await
        .split(' ')
        .next()
        .unwrap()
        .to_owned();
    (demo, address)
}

async fn view(address: &str, member: &str) -> Value {
    let view = fetch(|client| client.get(format!("{address}/api/view?member={member}"))).await;
    serde_json::from_str(&view.1).unwrap()
}

fn last(list: &Value) -> Value {
    list.as_array().unwrap().last().cloned().unwrap_or_default()
}

/// Waits until the last message that a member sees has `text`.
async fn sees(address: &str, member: &str, text: &str) -> Value {
    let mut message = Value::Null;
    eventually(text, async || {
        message = last(&view(address, member).await["messages"]);
        message["text"].as_str().is_some_and(|it| it.contains(text))
    })
    .await;
    message
}

/// Does something as a member, and gives the last message that they then see.
async fn act(address: &str, member: &str, input: Value) -> Value {
    act_in(address, member, &json!("11"), input).await
}

async fn act_in(address: &str, member: &str, channel: &Value, input: Value) -> Value {
    let body = json!({ "member": member, "language": "en", "channel": channel, "input": input });
    let ask = |client: &reqwest::Client| {
        client
            .post(format!("{address}/api/ask"))
            .header("content-type", "application/json")
            .body(body.to_string())
    };
    assert_eq!(fetch(ask).await.0, 200);
    last(&view(address, member).await["messages"])
}

fn command(name: &str) -> Value {
    json!({ "command": { "name": name, "options": {} } })
}

async fn picture(address: &str, message: &Value) -> String {
    let url = message["file"]["url"].as_str().unwrap();
    fetch(|client| client.get(format!("{address}{url}")))
        .await
        .1
}

/// Starts two games, so that Heron's against Gecko gets a thread, and gives its board.
async fn game_in_a_thread(address: &str) -> Value {
    for (first, second) in [("1", "2"), ("3", "4")] {
        let challenge =
            json!({ "command": { "name": "challenge", "options": { "first": { "text": "me" } } } });
        act(address, first, challenge).await;
        let challenge = last(&view(address, second).await["messages"]);
        act(address, second, press(&challenge, 0)).await;
    }
    let mut board = Value::Null;
    eventually("a board in a thread", async || {
        let view = view(address, "3").await;
        let mut messages = view["messages"].as_array().unwrap().iter();
        let found = messages.rfind(|it| it["channel"] != "11" && it["file"].is_object());
        board = found.cloned().unwrap_or_default();
        found.is_some()
    })
    .await;
    board
}

/// The first button whose label holds `label`.
fn tap(message: &Value, label: &str) -> Value {
    let rows = message["rows"].as_array().unwrap().iter();
    let mut buttons = rows.filter_map(|row| row["buttons"].as_array()).flatten();
    let button = buttons.find(|it| it["label"].as_str().unwrap().contains(label));
    let id = &button.unwrap_or_else(|| panic!("no {label} on {message}"))["id"];
    json!({ "control": { "id": id, "message": message["id"], "values": [] } })
}

fn press(message: &Value, column: usize) -> Value {
    json!({ "control": { "id": message["rows"][0]["buttons"][column]["id"], "message": message["id"], "values": [] } })
}

#[tokio::test]
async fn the_demo_plays_without_a_token_and_keeps_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let (mut demo, address) = start(folder.path()).await;
    assert!(
        fetch(|client| client.get(&address))
            .await
            .1
            .contains("<title>quoridor-bot demo</title>")
    );
    let challenge =
        json!({ "command": { "name": "challenge", "options": { "first": { "text": "me" } } } });
    act(&address, "1", challenge).await;
    let challenge = sees(&address, "2", "wants to play").await;
    let board = act(&address, "2", press(&challenge, 0)).await;
    let refusal = act(&address, "2", tap(&board, "e2")).await;
    assert!(
        refusal["private"] == true && refusal["text"].as_str().unwrap().contains("not your turn")
    );
    let board = act(&address, "1", tap(&board, "e2")).await;
    assert!(picture(&address, &board).await.contains("PNG"));

    demo.kill().await;
    let (_demo, address) = start(folder.path()).await;
    let board = act(
        &address,
        "3",
        json!({ "command": { "name": "board", "options": {} } }),
    )
    .await;
    assert!(
        board["text"]
            .as_str()
            .unwrap()
            .contains("**Otter** moved to `e2`"),
        "{board}"
    );
}

#[tokio::test]
async fn the_demo_keeps_its_page_when_killed_and_a_threads_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (mut demo, address) = start(folder.path()).await;
    let board = game_in_a_thread(&address).await;
    act(&address, "1", command("settings")).await;
    let before = view(&address, "1").await;
    let drawn = picture(&address, &board).await;
    demo.kill().await;

    // As if the computer's clock had since been set back.
    let path = folder.path().join("data/demo/page/page.json");
    let mut saved: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let last_id = saved["last_id"].as_u64().unwrap() * 2;
    saved["last_id"] = last_id.into();
    std::fs::write(&path, saved.to_string()).unwrap();

    let (_demo, address) = start(folder.path()).await;
    let after = view(&address, "1").await;
    assert_eq!(after["channels"], before["channels"]);
    assert_eq!(after["messages"], before["messages"]);
    assert_eq!(picture(&address, &board).await, drawn);
    act_in(&address, "3", &board["channel"], tap(&board, "e2")).await;
    let moved = sees(&address, "3", "**Heron** moved to `e2`").await;
    assert_eq!(moved["channel"], board["channel"]);
    let help = act(&address, "3", command("help")).await;
    assert!(help["id"].as_str().unwrap().parse::<u64>().unwrap() > last_id);
}

#[tokio::test]
async fn the_demo_starts_empty_without_its_saved_page_but_strands_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let (mut demo, address) = start(folder.path()).await;
    let thread = game_in_a_thread(&address).await["channel"].clone();
    demo.kill().await;

    let path = folder.path().join("data/demo/page/page.json");
    let no_ids_left = json!({ "last_id": u64::MAX, "threads": [], "messages": [] }).to_string();
    for (content, line) in [
        (Some("{\"last_id\":"), "cannot read the saved page"),
        (Some(no_ids_left.as_str()), "cannot read the saved page"),
        (None, "there is no saved page"),
    ] {
        match content {
            Some(content) => std::fs::write(&path, content).unwrap(),
            None => std::fs::remove_file(&path).unwrap(),
        }
        let (mut demo, address) = start(folder.path()).await;
        demo.logs(line).await;
        let page = view(&address, "3").await;
        // A board may be drawn anew, but the challenges and commands are gone.
        let messages = page["messages"].as_array().unwrap();
        assert!(messages.iter().all(|it| it["cause"].is_null()), "{page}");
        assert_eq!(last(&page["channels"])["name"], "Heron vs Gecko");
        let board = act_in(&address, "3", &thread, command("board")).await;
        assert!(board["file"].is_object(), "{board}");
        demo.kill().await;
    }
}

#[tokio::test]
async fn the_demo_keeps_nothing_private_of_a_forgotten_member() {
    let folder = tempfile::tempdir().unwrap();
    let (mut demo, address) = start(folder.path()).await;
    game_in_a_thread(&address).await;
    let direct = act_in(&address, "3", &json!("103"), command("computer")).await;
    let others = act(&address, "1", command("help")).await;

    // Cancelling deletes the question through its token, and nothing else.
    let question = act(&address, "3", command("forget-me")).await;
    act(&address, "3", tap(&question, "Cancel")).await;
    eventually("the question go", async || {
        last(&view(&address, "3").await["messages"])["channel"] == "103"
    })
    .await;

    act(&address, "3", command("preferences")).await;
    let question = act(&address, "3", command("forget-me")).await;
    act(&address, "3", press(&question, 0)).await;
    let own_messages = async |address: &str| {
        let mut messages = view(address, "3").await["messages"]
            .as_array()
            .unwrap()
            .clone();
        messages.retain(|it| it["private"] == true || it["channel"] == "103");
        messages
    };
    eventually("only the answer", async || {
        own_messages(&address).await.len() == 1
    })
    .await;
    demo.kill().await;

    let files = folder.path().join("data/demo/page").read_dir().unwrap();
    let mut names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    assert!(!names.any(|name| name.starts_with(direct["id"].as_str().unwrap())));
    let (_demo, address) = start(folder.path()).await;
    assert_eq!(own_messages(&address).await.len(), 1);
    let page = view(&address, "1").await;
    assert_eq!(last(&page["channels"])["name"], "Anonymous vs Gecko");
    assert!(page["messages"].as_array().unwrap().contains(&others));
}

#[tokio::test]
async fn the_demo_refuses_other_origins_and_host_names() {
    let folder = tempfile::tempdir().unwrap();
    let (_demo, address) = start(folder.path()).await;
    let port = address.rsplit(':').next().unwrap();
    for (name, value, status) in [
        ("origin", address.clone(), 200),
        ("host", format!("localhost:{port}"), 200),
        ("host", format!("rebound.example:{port}"), 403),
        ("origin", "http://elsewhere.example".to_owned(), 403),
        ("origin", "http://127.0.0.1:1".to_owned(), 403),
        ("origin", "null".to_owned(), 403),
        ("sec-fetch-site", "cross-site".to_owned(), 403),
    ] {
        let answer = fetch(|client| {
            client
                .get(format!("{address}/api/view?member=1"))
                .header(name, &value)
        })
        .await;
        assert_eq!(answer.0, status, "{name}: {value}");
    }
}

#[tokio::test]
async fn a_members_own_message_can_be_analysed() {
    let folder = tempfile::tempdir().unwrap();
    let (_demo, address) = start(folder.path()).await;
    let record = json!({ "text": "1. e2 e8" });
    let said = act(&address, "1", json!({ "say": record })).await;
    assert_eq!(said["author"], "1");
    act(&address, "2", json!({ "analyse": record })).await;
    assert_eq!(
        sees(&address, "2", "Winning chances").await["private"],
        true
    );
}

#[tokio::test]
async fn an_owner_rehearses_on_the_demo_until_there_is_a_real_store() {
    let folder = tempfile::tempdir().unwrap();
    let (_demo, address) = start(folder.path()).await;
    act(&address, "1", command("computer")).await;
    let (is_well, status) = finish(binary(folder.path()).arg("status")).await;
    assert!(
        is_well && status.contains("about the running demo"),
        "{status}"
    );
    let (succeeded, output) = finish(binary(folder.path()).args(["backup", "demo.jsonl"])).await;
    assert!(succeeded, "{output}");
    let backup = std::fs::read_to_string(folder.path().join("demo.jsonl")).unwrap();
    assert!(backup.contains("Otter"));

    let (succeeded, output) = finish(binary(folder.path()).args(["restore", "demo.jsonl"])).await;
    assert!(succeeded, "{output}");
    let (is_well, status) = finish(binary(folder.path()).arg("status")).await;
    assert!(!is_well && !status.contains("demo"), "{status}");
}

#[tokio::test]
async fn a_form_changes_the_panel_that_opened_it() {
    let folder = tempfile::tempdir().unwrap();
    let (_demo, address) = start(folder.path()).await;
    let panel = act(&address, "1", command("settings")).await;
    let panel = act(&address, "1", tap(&panel, "Channels")).await;
    let id = &tap(&panel, "time zone")["control"]["id"];
    let form = json!({ "form": { "id": id, "text": "Madrid", "message": panel["id"] } });
    act(&address, "1", form).await;
    assert_eq!(
        sees(&address, "1", "Europe/Madrid").await["id"],
        panel["id"]
    );
}
