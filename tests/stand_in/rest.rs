//! The REST routes that the bot uses.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::installs::MAX_FOLLOW_UPS_BY_USER_INSTALL;
use super::member::Stage;
use super::world::{File, permission};
use super::{APPLICATION, Channel, Discord, Failure, Message, TOKEN, World, limits};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// Discord caps edits of older messages at a number that it does not state, so none is allowed.
const EDIT_WITHIN: Duration = Duration::from_secs(60 * 60);
const EPHEMERAL: u64 = 64;

/// An HTTP status, and Discord's code for the error.
type Refusal = (u16, u32);
/// Null is 204.
type Outcome = Result<Value, Refusal>;

#[derive(Default)]
struct Body {
    json: Value,
    file: Option<File>,
}

pub async fn serve(State(discord): State<Discord>, request: Request) -> Response {
    let line = format!(
        "{} {}",
        request.method(),
        request.uri().path().trim_start_matches("/api/v10")
    );
    if let Some(name) = line.strip_prefix("GET /uploads/") {
        return discord.change(|world| {
            world.requests.push(line.clone());
            world.uploads[name].clone().into_response()
        });
    }
    let wants_response = request
        .uri()
        .query()
        .is_some_and(|it| it.contains("with_response=true"));
    let is_authorized = request
        .headers()
        .get("authorization")
        .is_some_and(|it| *it == format!("Bot {TOKEN}"));
    let Some(body) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let failure = discord.change(|world| world.admit(&line));
    let upload_time = discord.world().upload_time;
    if body.file.is_some() && !upload_time.is_zero() {
        tokio::time::sleep(upload_time).await;
    }
    match &failure {
        Some(Failure::Hold(hold)) => hold.wait().await,
        Some(Failure::BlockedHost) => {
            let page = "<html>Error 1015: you are being rate limited</html>";
            return (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "1")], page).into_response();
        }
        Some(Failure::Hang) => std::future::pending().await,
        Some(Failure::Delay(delay)) => tokio::time::sleep(*delay).await,
        _ => {}
    }
    let gateway = discord.url().replace("http", "ws") + "/gateway";
    let outcome = discord.change(|world| {
        let outcome = match failure {
            _ if !is_authorized => Err((401, 0)),
            Some(Failure::Refusal(status, code)) => Err((status, code)),
            Some(Failure::LostAnswer) => world
                .route(&line, body, wants_response, &gateway)
                .and(Err((502, 0))),
            _ => world.route(&line, body, wants_response, &gateway),
        };
        world.bad_answers += usize::from(matches!(outcome, Err((401 | 403 | 429, _))));
        outcome
    });
    match outcome {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(json) => (discord.world().rate_limit_headers(&line), Json(json)).into_response(),
        Err((429, code)) => discord.world().too_many_requests(&line, code),
        Err((status, code)) => {
            let body = json!({ "code": code, "message": "The stand-in refuses" });
            (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
        }
    }
}

/// A bot that is killed leaves a body half sent.
async fn read(request: Request) -> Option<Body> {
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.ok()?;
        return Some(Body {
            json: serde_json::from_slice(&bytes).unwrap_or_default(),
            file: None,
        });
    }
    let (mut parts, mut body) = (
        Multipart::from_request(request, &()).await.ok()?,
        Body::default(),
    );
    while let Some(part) = parts.next_field().await.ok()? {
        if part.name() == Some("files[0]") {
            let name = part.file_name()?.to_owned();
            body.file = Some(File {
                name,
                alt_text: String::new(),
                bytes: part.bytes().await.ok()?,
            });
        } else if part.name() == Some("payload_json") {
            body.json = serde_json::from_slice(&part.bytes().await.ok()?).ok()?;
        }
    }
    Some(body)
}

impl World {
    fn admit(&mut self, line: &str) -> Option<Failure> {
        if !self.is_lean {
            self.requests.push(line.to_owned());
        }
        if let Some(refusal) = self.check_rate_limits(line) {
            return Some(refusal);
        }
        let fault = self
            .faults
            .iter_mut()
            .find(|it| it.times > 0 && line.contains(&it.request))?;
        fault.times -= 1;
        Some(fault.failure.clone())
    }

    fn route(&mut self, line: &str, body: Body, wants_response: bool, gateway: &str) -> Outcome {
        let id = |text: &str| text.parse::<u64>().map_err(|_| (404, 0));
        match Vec::from_iter(line.split([' ', '/']).filter(|part| !part.is_empty()))[..] {
            [_, "channels", channel, ..] if self.is_personal(id(channel)?) => {
                self.violations
                    .push(format!("{line} was tried where the bot is absent"));
                Err((403, 50001))
            }
            ["GET", "oauth2", "applications", "@me"] => Ok(self.application_json()),
            ["GET", "users", "@me"] => Ok(super::payloads::bot_user()),
            ["GET", "gateway", "bot"] => Ok(json!({
                "url": gateway, "shards": self.shards,
                "session_start_limit": { "total": 1000, "remaining": 1000 - self.identifies, "reset_after": 60_000, "max_concurrency": 1 },
            })),
            ["PUT", "applications", application, "commands"] if id(application)? == APPLICATION => {
                self.check(limits::commands(&body.json))?;
                self.check(self.check_installs(&body.json))?;
                self.commands = body.json.as_array().unwrap().clone();
                Ok(json!([]))
            }
            ["POST", "interactions", interaction, token, "callback"] => {
                let interaction = self
                    .interaction_of(token)
                    .ok()
                    .filter(|it| Ok(*it) == id(interaction));
                let made = self.callback(interaction.ok_or((404, 10062))?, body)?;
                let resource =
                    made.map(|id| json!({ "type": 4, "message": self.messages[&id].json() }));
                let is_private = made.is_some_and(|id| self.messages[&id].only_for.is_some());
                Ok(if wants_response {
                    json!({ "interaction": { "response_message_ephemeral": is_private }, "resource": resource })
                } else {
                    Value::Null
                })
            }
            ["POST", "webhooks", _, token] => self.follow_up(self.interaction_of(token)?, body),
            [method, "webhooks", _, token, "messages", "@original"] => {
                let served = &self.interactions[&self.interaction_of(token)?];
                let original = served.original.filter(|_| served.stage != Stage::Waiting);
                self.on_message(method, original.ok_or((404, 10015))?, body)
            }
            [method, "webhooks", _, token, "messages", message] => {
                let served = &self.interactions[&self.interaction_of(token)?];
                if !served.follow_ups.contains(&id(message)?) {
                    self.violations.push(format!(
                        "a token was used for the message {message}, which is not its own"
                    ));
                    return Err((404, 10008));
                }
                self.on_message(method, id(message)?, body)
            }
            ["POST", "channels", channel, "messages"] => self.post(id(channel)?, body),
            [method, "channels", channel, "messages", message] => {
                self.reach(
                    id(channel)?,
                    if method == "PATCH" {
                        permission::ATTACH_FILES
                    } else {
                        0
                    },
                )?;
                let found = self.messages.get(&id(message)?);
                let found = found
                    .filter(|it| it.only_for.is_none())
                    .ok_or((404, 10008))?;
                if method == "PATCH" && self.time_skipped - found.skipped_before >= EDIT_WITHIN {
                    return Err((429, 30046));
                }
                self.on_message(method, id(message)?, body)
            }
            ["GET", "channels", channel] => {
                self.reach(id(channel)?, 0)?;
                Ok(self.channel_json(id(channel)?))
            }
            ["PATCH", "channels", thread] => {
                let before = self.reach(id(thread)?, 0)?;
                match before {
                    _ if before.owner != Some(APPLICATION) => return Err((403, 50013)),
                    Channel {
                        is_locked: true, ..
                    } => return Err((403, 160005)),
                    Channel {
                        is_archived: true, ..
                    } if body.json["archived"] != false => return Err((400, 50083)),
                    _ => self.moderate(&body.json["name"], 200001)?,
                }
                let thread = self.channel(id(thread)?);
                thread.name = body.json["name"].as_str().unwrap().to_owned();
                thread.is_archived = false;
                Ok(json!({}))
            }
            ["POST", "channels", channel, "threads"] => {
                let parent = self.reach(id(channel)?, permission::CREATE_THREADS)?;
                self.check(limits::thread(&body.json))?;
                self.moderate(&body.json["name"], 200001)?;
                if parent.kind() != 0 {
                    return Err((400, 50024));
                }
                let thread = self.next_id();
                self.channels.insert(
                    thread,
                    Channel {
                        parent: Some(id(channel)?),
                        name: body.json["name"].as_str().unwrap().to_owned(),
                        owner: Some(APPLICATION),
                        is_private: false,
                        ..parent
                    },
                );
                Ok(json!({ "id": thread.to_string(), "type": 11 }))
            }
            ["PUT", "channels", thread, "thread-members", user] => {
                self.reach(id(thread)?, permission::SEND_IN_THREADS)?;
                self.channel(id(thread)?).members.insert(id(user)?);
                Ok(Value::Null)
            }
            _ => self
                .check(Err(format!("there is no route {line}")))
                .and(Err((404, 0))),
        }
    }

    fn check(&mut self, checked: Result<(), String>) -> Result<(), Refusal> {
        self.violations.extend(checked.clone().err());
        checked.map_err(|_| (400, 50035))
    }

    fn moderate(&self, text: &Value, code: u32) -> Result<(), Refusal> {
        match self.blocked_word.zip(text.as_str()) {
            Some((word, text)) if text.contains(word) => Err((400, code)),
            _ => Ok(()),
        }
    }

    fn reach(&self, channel: u64, needed: u64) -> Result<Channel, Refusal> {
        let channel = self.channels.get(&channel).ok_or((404, 10003))?;
        match channel.permissions {
            _ if channel
                .server
                .is_some_and(|it| self.servers_without_bot.contains(&it)) =>
            {
                Err((403, 50001))
            }
            granted if granted & permission::VIEW_CHANNEL == 0 => Err((403, 50001)),
            granted if granted & needed != needed => Err((403, 50013)),
            _ => Ok(channel.clone()),
        }
    }

    fn interaction_of(&self, token: &str) -> Result<u64, Refusal> {
        let id = token
            .strip_prefix(super::member::TOKEN_PREFIX)
            .and_then(|id| id.parse().ok());
        let is_alive = |id: &u64| {
            self.interactions
                .get(id)
                .is_some_and(|it| !self.has_expired(it))
        };
        id.filter(is_alive).ok_or((401, 50027))
    }

    fn post(&mut self, channel: u64, body: Body) -> Outcome {
        let is_thread = self.reach(channel, 0)?.parent.is_some();
        let send = if is_thread {
            permission::SEND_IN_THREADS
        } else {
            permission::SEND_MESSAGES
        };
        let attach = if body.file.is_some() {
            permission::ATTACH_FILES
        } else {
            0
        };
        if self.reach(channel, send | attach)?.is_locked {
            return Err((403, 160005));
        }
        self.channel(channel).is_archived = false;
        let nonce = body.json["nonce"]
            .as_str()
            .filter(|_| body.json["enforce_nonce"] == true)
            .map(str::to_owned);
        self.check(if nonce.as_ref().is_some_and(|it| it.len() > 25) {
            Err("a long nonce".into())
        } else {
            Ok(())
        })?;
        if let Some(earlier) = nonce
            .as_ref()
            .and_then(|it| self.messages.get(self.nonces.get(it)?))
        {
            return Ok(earlier.json());
        }
        let id = self.create(channel, None, None, body)?;
        self.nonces
            .extend(nonce.filter(|_| !self.is_lean).map(|nonce| (nonce, id)));
        Ok(self.messages[&id].json())
    }

    fn create(
        &mut self,
        channel: u64,
        only_for: Option<u64>,
        reply_to: Option<u64>,
        body: Body,
    ) -> Result<u64, Refusal> {
        self.check(limits::message(&body.json, body.file.as_ref()))?;
        if only_for.is_none() {
            self.moderate(&body.json["content"], 200000)?;
        }
        let content = body.json["content"].as_str().unwrap_or_default();
        for user in body.json["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten()
        {
            let user: u64 = user.as_str().unwrap().parse().unwrap();
            if content.contains(&format!("<@{user}>")) && only_for.is_none() && !self.is_lean {
                self.pings.push((user, content.to_owned()));
            }
        }
        let mut message = Message {
            id: self.next_id(),
            channel,
            only_for,
            reply_to,
            skipped_before: self.time_skipped,
            ..Message::default()
        };
        self.fill(&mut message, body);
        if message.is_public_board() && reply_to.is_some_and(|id| !self.messages.contains_key(&id))
        {
            self.violations.push(format!(
                "{:?} replies to a deleted message",
                message.content
            ));
        }
        if let Some(channel) = self
            .channels
            .get_mut(&channel)
            .filter(|_| only_for.is_none())
        {
            channel.latest_message = message.id;
        }
        Ok(self.messages.entry(message.id).or_insert(message).id)
    }

    fn fill(&self, message: &mut Message, Body { json, file }: Body) {
        message.is_loading = false;
        if let Some(content) = json["content"].as_str() {
            message.content = content.to_owned();
        }
        if let Some(rows) = json["components"].as_array() {
            message.rows.clone_from(rows);
        }
        // The list names all the files that stay.
        if let Some(attachments) = json["attachments"].as_array() {
            message.file = file.map(|file| File {
                alt_text: attachments[0]["description"]
                    .as_str()
                    .unwrap_or_default()
                    .to_owned(),
                bytes: if self.is_lean {
                    Bytes::new()
                } else {
                    file.bytes
                },
                name: file.name,
            });
        }
    }

    fn on_message(&mut self, method: &str, id: u64, body: Body) -> Outcome {
        let mut message = self.messages.get(&id).ok_or((404, 10008))?.clone();
        let is_archived = self
            .channels
            .get(&message.channel)
            .is_some_and(|it| it.is_archived);
        match method {
            "PATCH" | "DELETE" if is_archived && message.only_for.is_none() => {
                return Err((400, 50083));
            }
            "DELETE" => {
                let mut later = self.messages.range(id..).map(|(_, later)| later);
                if !self.is_lean && later.any(|it| it.reply_to == Some(id) && it.is_public_board())
                {
                    self.violations.push(format!(
                        "a board replies to {:?}, which was deleted",
                        message.content
                    ));
                }
                self.messages.remove(&id);
                return Ok(Value::Null);
            }
            "PATCH" => {
                if message.only_for.is_none() {
                    self.moderate(&body.json["content"], 200000)?;
                    if self
                        .channels
                        .get(&message.channel)
                        .is_some_and(|it| it.is_locked)
                    {
                        return Err((403, 160005));
                    }
                }
                self.check(limits::message(&body.json, body.file.as_ref()))?;
                self.fill(&mut message, body);
                message.edits += 1;
            }
            _ => {}
        }
        let json = message.json();
        self.messages.insert(id, message);
        Ok(json)
    }

    /// Gives the message that the answer made.
    fn callback(&mut self, interaction: u64, body: Body) -> Result<Option<u64>, Refusal> {
        let served = &self.interactions[&interaction];
        let (channel, user, pressed, asked) =
            (served.channel, served.user, served.original, served.kind);
        match served.stage {
            Stage::Waiting if served.began.elapsed() > ANSWER_WITHIN => return Err((404, 10062)),
            Stage::Waiting => {}
            _ => return Err((400, 40060)),
        }
        let (kind, data) = (
            body.json["type"].as_u64().unwrap_or_default(),
            body.json["data"].clone(),
        );
        let only_for = (is_ephemeral(&data) || self.forces_private(channel)).then_some(user);
        let body = Body {
            json: data.clone(),
            ..body
        };
        let made = match (asked, kind) {
            (2 | 3 | 5, 4) => Some(self.create(channel, only_for, pressed, body)?),
            (2 | 3 | 5, 5) => {
                let id = self.next_id();
                self.messages.insert(
                    id,
                    Message {
                        id,
                        channel,
                        only_for,
                        is_loading: true,
                        ..Message::default()
                    },
                );
                Some(id)
            }
            (3, 6) => None,
            (3, 7) => self
                .on_message("PATCH", pressed.unwrap(), body)
                .map(|_| None)?,
            (4, 8) => self
                .check(limits::choices(&data["choices"]))
                .map(|()| None)?,
            (2 | 3, 9) => self.check(limits::modal(&data)).map(|()| None)?,
            _ => self
                .check(Err(format!("callback {kind} answers interaction {asked}")))
                .map(|()| None)?,
        };
        let original = made.or(pressed);
        let shown = original.and_then(|id| self.messages.get(&id)).cloned();
        self.interactions
            .get_mut(&interaction)
            .unwrap()
            .answer(kind, data, shown);
        Ok(made)
    }

    fn follow_up(&mut self, interaction: u64, body: Body) -> Outcome {
        let served = &self.interactions[&interaction];
        let (channel, user) = (served.channel, served.user);
        if served.stage == Stage::Waiting {
            return Err((404, 10015));
        }
        // It takes the place of "thinking…", and is as private as that was.
        if let Some(loading) = served
            .original
            .filter(|id| self.messages.get(id).is_some_and(|it| it.is_loading))
        {
            return self.on_message("PATCH", loading, body);
        }
        if self.is_personal(channel) && served.follow_ups.len() >= MAX_FOLLOW_UPS_BY_USER_INSTALL {
            self.violations.push("too many follow-ups".to_owned());
            return Err((400, 40094));
        }
        let only_for = (is_ephemeral(&body.json) || self.forces_private(channel)).then_some(user);
        let id = self.create(channel, only_for, served.original, body)?;
        self.interactions
            .get_mut(&interaction)
            .unwrap()
            .follow_ups
            .push(id);
        Ok(self.messages[&id].json())
    }
}

fn is_ephemeral(body: &Value) -> bool {
    body["flags"]
        .as_u64()
        .is_some_and(|flags| flags & EPHEMERAL != 0)
}
