//! The messages of a page's socket, and how many of them it may send.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout};

use crate::model::GameNumber;
use crate::pace::{Allowance, FullAt};
use crate::views::page::{Action, Clocks, Layout, State};

/// In bytes, from a page.
pub const MAX_MESSAGE: usize = 1024;
const RATE: Allowance = Allowance::new(40, Duration::from_millis(200));
/// A page that has not read a message after this long is dropped.
const TIME_TO_READ: Duration = Duration::from_secs(5);

/// A page chooses it as it loads, and keeps it from one socket to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub struct TabId(u32);

/// It has no `Debug`, as it may hold a secret.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum FromPage {
    /// The first, and only the first.
    Hello {
        secret: String,
        tab: TabId,
        visible: bool,
    },
    /// It also follows a state in which it is the reader's turn, to show that that has arrived.
    Ping { visible: bool },
    Act {
        id: u32,
        game: GameNumber,
        action: Action,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ToPage {
    /// Before a game's first state. The number changes with the page's files, which it then loads again.
    Layout(Layout, u32),
    State(Box<State>, Clocks),
    /// It answers a ping too.
    Clocks(Clocks),
    /// The action is on disk, or else has changed nothing. The state that follows from it has come.
    Done {
        id: u32,
        refusal: Option<String>,
    },
    /// The last.
    Closed {
        reason: String,
        is_final: bool,
    },
}

/// Why a page is no longer served.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    /// It has closed, gone silent or stopped reading, or the bot cannot go on just now.
    Gone,
    LinkEnded,
    TooManyPages,
    /// It has sent what no page of ours would, or too much.
    Misbehaved,
}

pub struct Socket {
    socket: WebSocket,
    opened: Instant,
    full_at: FullAt,
}

impl Socket {
    pub fn new(socket: WebSocket) -> Self {
        Self {
            socket,
            opened: Instant::now(),
            full_at: FullAt::default(),
        }
    }

    /// No message is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<FromPage, Parting> {
        loop {
            let message = self.socket.recv().await.ok_or(Parting::Gone)?;
            let now = self.opened.elapsed();
            if !RATE.wait(self.full_at, now).is_zero() {
                return Err(Parting::Misbehaved);
            }
            RATE.spend(&mut self.full_at, now);
            return match message {
                Ok(Message::Text(text)) => {
                    serde_json::from_str(&text).map_err(|_| Parting::Misbehaved)
                }
                Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                Ok(Message::Binary(_)) => Err(Parting::Misbehaved),
                Ok(Message::Close(_)) | Err(_) => Err(Parting::Gone),
            };
        }
    }

    pub async fn send(&mut self, message: &ToPage) -> Result<(), Parting> {
        let text = serde_json::to_string(message).map_err(|_| Parting::Gone)?;
        match timeout(TIME_TO_READ, self.socket.send(Message::text(text))).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Parting::Gone),
        }
    }
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use axum::extract::WebSocketUpgrade;
    use axum::routing::get;
    use tokio::net::TcpStream;
    use tokio::sync::mpsc;

    use super::*;
    use crate::web::listener;

    #[tokio::test]
    async fn a_page_that_does_not_read_is_dropped_with_little_held_for_it() {
        const LENGTH: usize = 1000;
        let (report, mut reports) = mpsc::channel(1);
        let flood = move |socket| async move {
            let mut socket = Socket::new(socket);
            let reason = "x".repeat(LENGTH);
            let message = ToPage::Closed {
                reason,
                is_final: false,
            };
            let mut sent = 0;
            while socket.send(&message).await.is_ok() {
                sent += LENGTH;
            }
            report.send(sent).await.unwrap();
        };
        let route = get(async |upgrade: WebSocketUpgrade| upgrade.on_upgrade(flood));
        let bound = listener::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let address = bound.local_addr().unwrap();
        tokio::spawn(listener::serve(bound, Router::new().route("/", route)));
        let stream = TcpStream::connect(address).await.unwrap();
        let _page = tokio_tungstenite::client_async(format!("ws://{address}/"), stream)
            .await
            .unwrap();
        assert!(reports.recv().await.unwrap() < 1_000_000);
    }
}
