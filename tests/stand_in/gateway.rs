//! The gateway: identify, heartbeats, resuming, and the events that the bot hears.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, WeakUnboundedSender, unbounded_channel};

use super::payloads::{Decoration, bot_user, decorate};
use super::{APPLICATION, Discord, TOKEN, World};

pub const RESUME_PATH: &str = "/gateway-for-resumes";
const EVENTS_A_MINUTE: usize = 120;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

#[derive(Default)]
pub struct GatewayFaults {
    pub is_down: bool,
    pub closes_resumes: bool,
    pub ignores_resumes: bool,
    /// The next connection to be resumed brings nothing more.
    pub deafens_after_resume: bool,
    /// Heartbeats that have come.
    pub heartbeats: usize,
    /// By user.
    pub decorations: HashMap<u64, Decoration>,
    /// How many have been tried.
    pub connections: usize,
    pub resumes: usize,
    shards_down: HashSet<u64>,
    resume_url: String,
}

/// One shard's.
pub struct Session {
    id: String,
    sequence: u64,
    /// Dropping it cuts the connection without a word.
    line: Option<UnboundedSender<Frame>>,
    /// To send again after a resume.
    sent: Vec<(u64, Frame)>,
    /// While the connection is open but brings nothing: what waits to come through it.
    held_up: Option<Vec<Frame>>,
    /// When each of the last minute's events came from the bot.
    received: Vec<Instant>,
}

pub async fn connect(
    State(discord): State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    discord.change(|world| world.gateway.connections += 1);
    if discord.world().gateway.is_down {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    let url = discord.url().replace("http", "ws");
    discord.world().gateway.resume_url = url + RESUME_PATH;
    upgrade.on_upgrade(move |socket| converse(discord, socket, uri.path() == RESUME_PATH))
}

fn frame(payload: Value) -> Frame {
    Frame::text(payload.to_string())
}

fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame {
        code,
        reason: "".into(),
    }))
}

async fn converse(discord: Discord, mut socket: WebSocket, is_for_resumes: bool) {
    let (line, mut outgoing) = unbounded_channel();
    line.send(frame(
        json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }),
    ))
    .unwrap();
    let own = line.downgrade();
    let mut line = Some(line);
    loop {
        let reply = tokio::select! {
            next = outgoing.recv() => next,
            heard = socket.recv() => match heard {
                Some(Ok(Frame::Text(text))) => {
                    let payload: Value = serde_json::from_str(&text).unwrap();
                    if payload["op"] == if is_for_resumes { 2 } else { 6 } {
                        let violation = format!("op {} came to the wrong address", payload["op"]);
                        discord.world().violations.push(violation);
                    }
                    match discord.change(|world| world.hear(&payload, &mut line, &own)) {
                        Some(reply) => Some(reply),
                        None => continue,
                    }
                }
                Some(Ok(_)) => continue,
                Some(Err(_)) | None => None,
            }
        };
        let Some(reply) = reply else { return };
        if socket.send(reply).await.is_err() {
            return;
        }
    }
}

impl World {
    fn hear(
        &mut self,
        payload: &Value,
        line: &mut Option<UnboundedSender<Frame>>,
        own: &WeakUnboundedSender<Frame>,
    ) -> Option<Frame> {
        let data = &payload["d"];
        match payload["op"].as_u64() {
            Some(1) => return self.acknowledge(data, own),
            Some(2 | 6) if data["token"].as_str().unwrap().trim_start_matches("Bot ") != TOKEN => {
                return Some(close(4004));
            }
            Some(2)
                if self
                    .gateway
                    .shards_down
                    .iter()
                    .any(|&it| data["shard"][0] == it) =>
            {
                return Some(close(4000));
            }
            Some(2) => self.identify(data, line.take()),
            Some(6) => {
                self.gateway.resumes += 1;
                let found = self
                    .sessions
                    .iter_mut()
                    .find(|(_, it)| data["session_id"] == it.id);
                let Some((&shard, session)) = found else {
                    return Some(frame(json!({ "op": 9, "d": false })));
                };
                if self.gateway.closes_resumes || self.gateway.shards_down.contains(&shard) {
                    return Some(close(4000));
                }
                session.line = line.take();
                session.held_up = None;
                if self.gateway.ignores_resumes {
                    return None;
                }
                let missed = session
                    .sent
                    .iter()
                    .filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64());
                for (_, frame) in missed.cloned().collect::<Vec<_>>() {
                    session.send(frame);
                }
                self.dispatch_to(shard, "RESUMED", json!({}));
                if std::mem::take(&mut self.gateway.deafens_after_resume) {
                    self.deafen_gateway();
                }
            }
            _ => self.violations.push(format!("the gateway got {payload}")),
        }
        None
    }

    /// The acknowledgement queues behind the events that are on their way.
    fn acknowledge(&mut self, sequence: &Value, own: &WeakUnboundedSender<Frame>) -> Option<Frame> {
        self.gateway.heartbeats += 1;
        let acknowledgement = frame(json!({ "op": 11 }));
        let own = own.upgrade()?;
        let is_own = |it: &&mut Session| it.line.as_ref().is_some_and(|it| it.same_channel(&own));
        let Some(session) = self.sessions.values_mut().find(is_own) else {
            return Some(acknowledgement);
        };
        session
            .received
            .retain(|at| at.elapsed() < Duration::from_secs(60));
        session.received.push(Instant::now());
        let is_known = |it: u64| (1..=session.sequence).contains(&it);
        if session.received.len() > EVENTS_A_MINUTE || !sequence.as_u64().is_some_and(is_known) {
            self.violations
                .push(format!("too many heartbeats, or one with {sequence}"));
        }
        session.send(acknowledgement);
        None
    }

    /// Every connection stays open, and brings nothing more. A new one works.
    pub fn deafen_gateway(&mut self) {
        for session in self.sessions.values_mut() {
            session.held_up = Some(Vec::new());
        }
    }

    /// All that was held up comes at once.
    pub fn clear_gateway(&mut self) {
        for session in self.sessions.values_mut() {
            for frame in session.held_up.take().into_iter().flatten() {
                session.send(frame);
            }
        }
    }

    fn identify(&mut self, data: &Value, line: Option<UnboundedSender<Frame>>) {
        self.identifies += 1;
        let shard = data["shard"][0].as_u64().unwrap();
        if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0
            || data["shard"][1] != self.shards
        {
            self.violations.push(format!(
                "intents {} and shard {}",
                data["intents"], data["shard"]
            ));
        }
        let id = self.next_id().to_string();
        let mut servers: Vec<_> = self
            .channels
            .values()
            .filter_map(|channel| channel.server)
            .collect();
        servers.retain(|&server| self.shard_of(Some(server)) == shard);
        servers.retain(|server| !self.servers_without_bot.contains(server));
        servers.sort_unstable();
        servers.dedup();
        let ready = json!({
            "v": 10, "user": bot_user(),
            "guilds": Vec::from_iter(servers.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true }))),
            "session_id": id, "resume_gateway_url": self.gateway.resume_url, "shard": data["shard"],
            "application": { "id": APPLICATION.to_string(), "flags": 0 },
        });
        self.sessions.insert(
            shard,
            Session {
                id,
                sequence: 0,
                line,
                sent: Vec::new(),
                held_up: None,
                received: Vec::new(),
            },
        );
        self.dispatch_to(shard, "READY", ready);
        servers
            .into_iter()
            .for_each(|server| self.announce_server(server));
    }

    fn shard_of(&self, server: Option<u64>) -> u64 {
        (server.unwrap_or(0) >> 22) % self.shards
    }

    pub fn dispatch(&mut self, server: Option<u64>, event: &str, data: Value) {
        self.dispatch_to(self.shard_of(server), event, data);
    }

    fn dispatch_to(&mut self, shard: u64, event: &str, mut data: Value) {
        if !self.gateway.decorations.is_empty() {
            decorate(&mut data, &self.gateway.decorations);
        }
        if let Some(session) = self.sessions.get_mut(&shard) {
            session.sequence += 1;
            let frame = frame(json!({ "op": 0, "s": session.sequence, "t": event, "d": data }));
            if !self.is_lean {
                session.sent.push((session.sequence, frame.clone()));
            }
            session.send(frame);
        }
    }

    /// Cuts every connection. The sessions can be resumed.
    pub fn drop_gateway(&mut self) {
        self.sessions
            .values_mut()
            .for_each(|session| session.line = None);
    }

    pub fn invalidate_sessions(&mut self) {
        for session in self.sessions.values_mut() {
            session.id.clear();
            session.send(frame(json!({ "op": 9, "d": false })));
        }
    }

    pub fn close_gateway(&mut self, code: u16) {
        self.sessions
            .values_mut()
            .for_each(|session| session.send(close(code)));
        if [4003, 4007, 4009].contains(&code) {
            self.sessions.values_mut().for_each(|it| it.id.clear());
        }
    }

    pub fn close_gateway_without_code(&mut self) {
        self.sessions
            .values_mut()
            .for_each(|session| session.send(Frame::Close(None)));
    }

    /// Cuts one shard's connection, and closes each that it makes until it is brought up.
    pub fn take_shard_down(&mut self, shard: u64) {
        self.gateway.shards_down.insert(shard);
        if let Some(session) = self.sessions.get_mut(&shard) {
            session.line = None;
        }
    }

    pub fn bring_shard_up(&mut self, shard: u64) {
        self.gateway.shards_down.remove(&shard);
    }

    /// With `announced` off, the bot finds out only from a request that fails.
    pub fn delete_channel(&mut self, id: u64, announced: bool) {
        let channel = self.channels.remove(&id).unwrap();
        self.messages.retain(|_, message| message.channel != id);
        let event = if channel.parent.is_some() {
            "THREAD_DELETE"
        } else {
            "CHANNEL_DELETE"
        };
        let data = json!({
            "id": id.to_string(), "guild_id": channel.server.map(|id| id.to_string()), "name": "gone",
            "type": channel.kind(), "parent_id": channel.parent.map(|id| id.to_string()),
        });
        if announced {
            self.dispatch(channel.server, event, data);
        }
    }

    /// The bot is removed from a server, or with `outage`, only loses sight of it.
    pub fn lose_server(&mut self, server: u64, outage: bool) {
        let mut data = json!({ "id": server.to_string() });
        if outage {
            data["unavailable"] = true.into();
        }
        self.dispatch(Some(server), "GUILD_DELETE", data);
    }
}

impl Session {
    fn send(&mut self, frame: Frame) {
        if let Some(held_up) = &mut self.held_up {
            held_up.push(frame);
        } else if let Some(line) = &self.line {
            let _ = line.send(frame);
        }
    }
}
