//! A stand-in for Discord on loopback: its gateway, its REST routes and its limits.
//!
//! Breaking a limit gets the answer that Discord would give, and is also noted as a violation,
//! which fails the test.

#![allow(dead_code, reason = "each test program uses a part of it")]

mod gateway;
mod installs;
mod limits;
mod member;
mod messages;
mod payloads;
mod rate_limits;
mod rest;
mod servers;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::watch;

#[allow(unused_imports)]
pub use member::{Actor, Pending, Reply, User};
#[allow(unused_imports)]
pub use payloads::Decoration;
#[allow(unused_imports)]
pub use rate_limits::ChannelLimit;
#[allow(unused_imports)]
pub use world::{Channel, Failure, Fault, Hold, Message, World, permission};

pub const TOKEN: &str = "stand-in.bot.token-8f3a";
pub const APPLICATION: u64 = 900;
pub const SERVER: u64 = 1 << 22;
pub const GENERAL: u64 = 500;

/// How long to wait for something that should come at once. It measures nothing.
pub const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Discord(Arc<Shared>);

struct Shared {
    address: std::net::SocketAddr,
    world: Mutex<World>,
    changed: watch::Sender<()>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let discord = Self(Arc::new(Shared {
            address: listener.local_addr().unwrap(),
            world: Mutex::new(World::new()),
            changed: watch::Sender::new(()),
        }));
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, discord.router()).into_future());
        discord
    }

    fn router(&self) -> Router {
        let router = Router::new()
            .route("/gateway", get(gateway::connect))
            .route(gateway::RESUME_PATH, get(gateway::connect))
            .fallback(rest::serve);
        router
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(self.clone())
    }

    pub fn address(&self) -> std::net::SocketAddr {
        self.0.address
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.0.address)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world());
        self.0.changed.send_replace(());
        outcome
    }

    /// Holds the next request whose method and path hold `request`.
    pub fn hold(&self, request: &str) -> Hold {
        let hold = Hold::default();
        self.change(|world| world.inject(request, 1, Failure::Hold(hold.clone())));
        hold
    }

    /// Waits until `find` finds something.
    pub async fn until<T>(&self, wanted: &str, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let mut changes = self.0.changed.subscribe();
        let search = async {
            loop {
                if let Some(found) = find(&self.world()) {
                    return found;
                }
                changes.changed().await.unwrap();
            }
        };
        let found = tokio::time::timeout(TIMEOUT, search).await;
        found.unwrap_or_else(|_| panic!("never saw {wanted}\n{}", self.world().transcript()))
    }

    /// Waits for a message in `channel` that holds `text`. The notice of a game's end repeats its
    /// board's result a moment later, so it is found only by its own words.
    pub async fn message(&self, channel: u64, text: &str) -> Message {
        const NOTICE: &str = ", the game is over";
        let is_repeat = |it: &Message| it.file.is_none() && it.content.contains(NOTICE);
        let find = |world: &World| {
            world
                .messages_in(channel)
                .filter(|it| text.contains(NOTICE) || !is_repeat(it))
                .rfind(|it| it.content.contains(text))
                .cloned()
        };
        self.until(&format!("a message with {text:?}"), find).await
    }

    /// Waits until a channel has exactly one live board, and it holds `text`.
    pub async fn board(&self, channel: u64, text: &str) -> Message {
        self.until(
            &format!("one live board with {text:?}"),
            |world| match world
                .messages_in(channel)
                .filter(|it| it.is_live_board())
                .collect::<Vec<_>>()[..]
            {
                [board] if board.content.contains(text) => Some(board.clone()),
                _ => None,
            },
        )
        .await
    }
}
