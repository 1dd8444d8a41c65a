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

/// Does something as a member, and gives the last message that they then see.
async fn act(address: &str, member: &str, input: Value) -> Value {
    let body = json!({ "member": member, "language": "en", "channel": "11", "input": input });
    let ask = |client: &reqwest::Client| {
        client
            .post(format!("{address}/api/ask"))
            .header("content-type", "application/json")
    };
    assert_eq!(
        fetch(|client| ask(client).body(body.to_string())).await.0,
        200
    );
    let view = fetch(|client| client.get(format!("{address}/api/view?member={member}")))
        .await
        .1;
    serde_json::from_str::<Value>(&view).unwrap()["messages"]
        .as_array()
        .unwrap()
        .last()
        .unwrap()
        .clone()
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
    let challenge = act(&address, "1", challenge).await;
    let board = act(&address, "2", press(&challenge, 0)).await;
    let refusal = act(&address, "2", press(&board, 1)).await;
    assert!(
        refusal["private"] == true && refusal["text"].as_str().unwrap().contains("not your turn")
    );
    let board = act(&address, "1", press(&board, 1)).await;
    let picture = fetch(|client| {
        client.get(format!(
            "{address}{}",
            board["file"]["url"].as_str().unwrap()
        ))
    })
    .await;
    assert!(picture.1.contains("PNG"));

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
