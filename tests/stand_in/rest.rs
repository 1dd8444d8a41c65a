//! The REST routes that the bot uses.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::member::Stage;
use super::world::{File, permission};
use super::{APPLICATION, Channel, Discord, Failure, TOKEN, World, limits};

/// Discord caps edits of older messages at a number that it does not state, so none is allowed.
const EDIT_WITHIN: Duration = Duration::from_secs(60 * 60);

/// An HTTP status, and Discord's code for the error.
pub(super) type Refusal = (u16, u32);
/// Null is 204.
pub(super) type Outcome = Result<Value, Refusal>;

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub file: Option<File>,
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
    let query = request.uri().query().unwrap_or_default().to_owned();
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
        Some(Failure::BlockedHostInJson) => {
            let body =
                json!({ "code": 0, "message": "You are being blocked from accessing our API" });
            return (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response();
        }
        Some(Failure::WriteLimit) => {
            let body = json!({ "code": 20028, "message": "Write limit", "retry_after": 1163.0, "global": false });
            let headers = [("retry-after", "1163"), ("x-ratelimit-scope", "shared")];
            return (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response();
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
                .route(&line, body, &query, &gateway)
                .and(Err((502, 0))),
            _ => world.route(&line, body, &query, &gateway),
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
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let mut body = Body::default();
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
        self.latest_request = std::time::Instant::now();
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

    fn route(&mut self, line: &str, body: Body, query: &str, gateway: &str) -> Outcome {
        let id = |text: &str| text.parse::<u64>().map_err(|_| (404, 0));
        let parameter = |name| {
            let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1)
        };
        match line
            .split([' ', '/'])
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()[..]
        {
            [_, "channels", channel, ..] if self.is_personal(id(channel)?) => {
                self.violations
                    .push(format!("{line} was tried where the bot is absent"));
                Err((403, 50001))
            }
            ["GET", "oauth2", "applications", "@me"] => Ok(self.application_json()),
            ["GET", "users", "@me"] => Ok(super::payloads::bot_user()),
            ["GET", "users", "@me", "guilds"] => {
                Ok(self.servers_json(parameter("after").map_or(Ok(0), id)?))
            }
            ["GET", "applications", application, "commands"] if id(application)? == APPLICATION => {
                Ok(self.commands_json())
            }
            ["GET", "gateway", "bot"] => Ok(json!({
                "url": gateway, "shards": self.shards,
                "session_start_limit": { "total": 1000, "remaining": 1000 - self.identifies, "reset_after": 60_000, "max_concurrency": 1 },
            })),
            ["PUT", "applications", application, "commands"] if id(application)? == APPLICATION => {
                let mut commands = body.json.as_array().unwrap().clone();
                let kept = commands.extract_if(.., |it| it["type"] == 4).next();
                if self.entry_point.is_some() {
                    self.entry_point = Some(kept.ok_or((400, 50240))?);
                }
                self.check(limits::commands(&json!(commands)))?;
                self.check(self.check_installs(&json!(commands)))?;
                self.commands = commands;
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
                Ok(if parameter("with_response") == Some("true") {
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
            ["GET", "guilds", server, "channels"] => Ok(self.channels_json(id(server)?)),
            ["GET", "guilds", _, "members", user] => self.find_member(id(user)?),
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
                self.find_member(id(user)?)?;
                self.channel(id(thread)?).members.insert(id(user)?);
                Ok(Value::Null)
            }
            _ => self
                .check(Err(format!("there is no route {line}")))
                .and(Err((404, 0))),
        }
    }

    fn find_member(&self, user: u64) -> Outcome {
        if self.non_members.contains(&user) {
            Err((404, 10007))
        } else {
            Ok(json!({ "user": { "id": user.to_string() }, "roles": [] }))
        }
    }

    pub(super) fn check_file(&self, channel: u64, body: &Body) -> Result<(), Refusal> {
        let code = self.channels.get(&channel).and_then(|it| it.refuses_files);
        code.filter(|_| body.file.is_some())
            .map_or(Ok(()), |code| Err((403, code)))
    }

    pub(super) fn check(&mut self, checked: Result<(), String>) -> Result<(), Refusal> {
        self.violations.extend(checked.clone().err());
        checked.map_err(|_| (400, 50035))
    }

    pub(super) fn moderate(&self, text: &Value, code: u32) -> Result<(), Refusal> {
        match self.blocked_word.zip(text.as_str()) {
            Some((word, text)) if text.contains(word) => Err((400, code)),
            _ => Ok(()),
        }
    }

    pub(super) fn reach(&self, channel: u64, needed: u64) -> Result<Channel, Refusal> {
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
}
