//! A live board's socket, as a page would use it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message as Frame};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::stand_in::{Actor, Message, TIMEOUT};

/// Settings that turn the live board on. Its port is below those that the system hands out, so
/// that it is still free after a restart.
pub fn web_config() -> String {
    let is_free = |&port: &u16| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok();
    let port = std::iter::repeat_with(|| fastrand::u16(10_000..20_000))
        .find(is_free)
        .unwrap();
    format!("web_listen = {port}\nweb_url = 'http://127.0.0.1:{port}'\n")
}

pub struct Link {
    /// Such as `127.0.0.1:8080`.
    pub address: String,
    pub secret: String,
}

pub struct Page {
    pub socket: WebSocketStream<TcpStream>,
    pub layout: Value,
    pub state: Value,
    pub clocks: Value,
    actions: u32,
}

impl Link {
    pub async fn ask(member: &Actor, board: &Message) -> Self {
        Self::of(&member.press(board, "Live board").private().await)
    }

    pub fn of(answer: &Message) -> Self {
        let url = answer
            .controls()
            .find_map(|control| control["url"].as_str());
        let (address, secret) = url
            .unwrap()
            .strip_prefix("http://")
            .unwrap()
            .split_once("/#")
            .unwrap();
        Self {
            address: address.to_owned(),
            secret: secret.to_owned(),
        }
    }

    /// A socket that has said nothing yet.
    pub async fn connect_from(&self, origin: Option<&str>) -> Result<Page, tungstenite::Error> {
        let mut request = format!("ws://{}/socket", self.address).into_client_request()?;
        request.headers_mut().extend(origin.map(|origin| {
            (
                "origin".parse::<axum::http::HeaderName>().unwrap(),
                origin.parse().unwrap(),
            )
        }));
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Page {
            socket: client_async_with_config(request, stream, Some(config))
                .await?
                .0,
            layout: Value::Null,
            state: Value::Null,
            clocks: Value::Null,
            actions: 0,
        })
    }

    pub async fn connect(&self) -> Page {
        self.connect_from(Some(&format!("http://{}", self.address)))
            .await
            .unwrap()
    }

    pub async fn greet(&self) -> Page {
        let mut page = self.connect().await;
        page.send(json!({ "hello": { "secret": self.secret, "tab": fastrand::u32(..), "visible": true } }))
            .await;
        page
    }

    pub async fn open(&self) -> Page {
        let mut page = self.greet().await;
        page.until(|state| state.is_object()).await;
        page
    }
}

impl Page {
    pub async fn of(member: &Actor, board: &Message) -> Self {
        Link::ask(member, board).await.open().await
    }

    /// Whether the socket has closed shows in what comes next.
    pub async fn send(&mut self, message: Value) {
        let _ = self.socket.send(Frame::text(message.to_string())).await;
    }

    /// Gives nothing once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        let frame = self.socket.next().await?.ok()?;
        let message: Value = serde_json::from_str(frame.to_text().ok()?).ok()?;
        match message.as_object()?.iter().next()? {
            (kind, layout) if kind == "layout" => self.layout = layout[0].clone(),
            (kind, clocks) if kind == "clocks" => self.clocks = clocks.clone(),
            (kind, both) if kind == "state" => {
                [self.state, self.clocks] = [0, 1].map(|at| both[at].clone())
            }
            _ => {}
        }
        if message["state"].is_array() && self.is_own_turn() {
            self.ping(true).await;
        }
        Some(message)
    }

    fn is_own_turn(&self) -> bool {
        self.state["turn"].is_number() && self.state["turn"] == self.state["seat"]
    }

    /// Pings as it waits, as a page does.
    pub async fn wait(&mut self, mut holds: impl FnMut(&Self, &Value) -> bool) -> Value {
        let waiting = async {
            let mut message = Value::Null;
            while !holds(self, &message) {
                match tokio::time::timeout(Duration::from_secs(4), self.next()).await {
                    Ok(next) => message = next.unwrap_or_else(|| panic!("closed after {message}")),
                    Err(_) => self.ping(true).await,
                }
            }
            message
        };
        let waited = tokio::time::timeout(TIMEOUT, waiting).await;
        waited.unwrap_or_else(|_| panic!("it stayed at {} {}", self.state, self.clocks))
    }

    pub async fn ping(&mut self, visible: bool) {
        self.send(json!({ "ping": { "visible": visible } })).await;
    }

    pub async fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        self.wait(|page, _| holds(&page.state)).await;
    }

    pub async fn says(&mut self, text: &str) {
        self.until(|state| state["status"].to_string().contains(text))
            .await;
    }

    /// Why it was closed, if it was told.
    pub async fn closes(&mut self) -> String {
        let reading = async {
            let mut reason = String::new();
            while let Some(message) = self.next().await {
                reason = message["closed"]["reason"]
                    .as_str()
                    .unwrap_or_default()
                    .to_owned();
            }
            reason
        };
        tokio::time::timeout(TIMEOUT, reading)
            .await
            .expect("it stayed open")
    }

    /// Gives its refusal, if it has one.
    pub async fn act(&mut self, action: Value) -> Option<String> {
        self.actions += 1;
        let id = self.actions;
        self.send(json!({ "act": { "id": id, "game": self.state["game"], "action": action } }))
            .await;
        let done = self.wait(|_, message| message["done"]["id"] == id).await;
        done["done"]["refusal"].as_str().map(str::to_owned)
    }

    pub fn a_move(&self, text: &str) -> Value {
        json!({ "move": { "revision": self.state["revision"], "text": text } })
    }

    /// Once it is this page's turn.
    pub async fn play(&mut self, text: &str) {
        self.wait(|page, _| page.is_own_turn()).await;
        assert_eq!(self.act(self.a_move(text)).await, None);
    }

    /// Once it has a prompt or a line of its menu with this label.
    pub async fn choose(&mut self, label: &str) -> Option<String> {
        let find = |state: &Value| {
            let mut choices = ["prompts", "menu"]
                .into_iter()
                .flat_map(|list| state[list].as_array().unwrap());
            Some(choices.find(|choice| choice["label"] == label)?["action"].clone())
        };
        self.until(|state| find(state).is_some()).await;
        self.act(find(&self.state).unwrap()).await
    }
}
