//! The page, the JSON that it runs on, and the guard that keeps other web sites out. Being on
//! loopback is not enough for that, as the browser is too.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, Request, State};
use axum::http::header::{self, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::state::{FRIENDS, Posted, Prompt};
use super::{FRIENDS_CHAT, Room, catalog};
use crate::app::App;
use crate::chat::{Input, Message, Pressed, Value, Visibility};
use crate::commands;
use crate::model::{ChannelId, Language, MemberId, MessageId};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

type Demo = State<(Arc<App>, Arc<Room>)>;

pub fn router(app: Arc<App>, room: Arc<Room>) -> Router {
    macro_rules! asset {
        ($name:literal, $kind:literal) => {
            get(async || {
                let kind = [(CONTENT_TYPE, concat!($kind, "; charset=utf-8"))];
                (kind, include_str!(concat!("../../assets/demo/", $name)))
            })
        };
    }
    Router::new()
        .route("/", asset!("index.html", "text/html"))
        .route("/style.css", asset!("style.css", "text/css"))
        .route("/page.js", asset!("page.js", "text/javascript"))
        .route("/composer.js", asset!("composer.js", "text/javascript"))
        .route("/markdown.js", asset!("markdown.js", "text/javascript"))
        .route("/dom.js", asset!("dom.js", "text/javascript"))
        .route("/article.js", asset!("article.js", "text/javascript"))
        .route("/chosen.js", asset!("chosen.js", "text/javascript"))
        .route("/header.js", asset!("header.js", "text/javascript"))
        .route("/scroll.js", asset!("scroll.js", "text/javascript"))
        .route("/words.js", asset!("words.js", "text/javascript"))
        .route("/catalog.js", get(catalog_module))
        .route("/favicon.ico", get(async || StatusCode::NO_CONTENT))
        .route("/api/view", get(view))
        .route("/api/ask", post(submit))
        .route("/api/dismiss/{message}", post(dismiss))
        .route("/files/{message}/{edits}/{name}", get(file))
        .with_state((app, room))
}

/// As a module, so that the page has every language before the demo can stop.
async fn catalog_module() -> impl IntoResponse {
    let kind = [(CONTENT_TYPE, "text/javascript; charset=utf-8")];
    (kind, format!("export default {};", catalog::by_language()))
}

#[derive(Deserialize)]
struct Viewer {
    member: MemberId,
    /// The version that the page has, for which it need not be answered.
    #[serde(default)]
    seen: u64,
}

async fn view(State((_, room)): Demo, Query(viewer): Query<Viewer>) -> Json<serde_json::Value> {
    let mut changes = room.version.subscribe();
    let _ = tokio::time::timeout(LONGEST_WAIT, changes.wait_for(|&now| now != viewer.seen)).await;
    let version = *changes.borrow();
    let channels = room.state().channels_for(viewer.member);
    Json(json!({
        "version": version,
        "members": Room::members().collect::<Vec<_>>(),
        "channels": channels,
        "without_commands": (viewer.member != FRIENDS[0]).then_some(FRIENDS_CHAT),
        "messages": room.messages_for(viewer.member).iter().map(describe).collect::<Vec<_>>(),
    }))
}

fn describe(posted: &Posted) -> serde_json::Value {
    let Posted {
        id,
        channel,
        only_for,
        author,
        cause,
        message,
        edits,
        ..
    } = posted;
    let file = message.file.as_ref().map(|file| {
        json!({ "url": format!("/files/{id}/{edits}/{}", file.name), "name": file.name, "alt": file.alt_text })
    });
    let link = message
        .link
        .as_ref()
        .map(|link| json!({ "label": link.label, "url": link.url.expose() }));
    json!({
        "link": link, "id": id, "channel": channel, "private": only_for.is_some(), "author": author, "cause": cause, "edits": edits,
        "text": message.text, "rows": message.rows, "pings": message.pings, "file": file,
    })
}

#[derive(Deserialize)]
struct PageRequest {
    member: MemberId,
    language: Language,
    channel: ChannelId,
    input: PageInput,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum PageInput {
    Command {
        name: String,
        options: HashMap<String, PageValue>,
    },
    /// A member's own message, which the bot is not told of.
    Say {
        text: String,
    },
    /// From a message's Apps menu.
    Analyse {
        text: String,
    },
    Autocomplete {
        name: String,
        typed: String,
    },
    Control {
        id: String,
        message: MessageId,
        values: Vec<String>,
    },
    Form {
        id: String,
        text: String,
        /// The one whose button opened it.
        message: Option<MessageId>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum PageValue {
    Text(String),
    Number(i64),
    Flag(bool),
    Member(MemberId),
    File { size: usize, bytes: Vec<u8> },
}

async fn submit(
    State((app, room)): Demo,
    Json(request): Json<PageRequest>,
) -> Result<Json<Prompt>, StatusCode> {
    let member = |id| Room::members().find(|member| member.id == id);
    let caller = member(request.member).ok_or(StatusCode::NOT_FOUND)?;
    room.state()
        .channel(request.channel)
        .ok_or(StatusCode::NOT_FOUND)?;
    let value = |given| match given {
        PageValue::Text(text) => Value::Text(text),
        PageValue::Number(number) => Value::Number(number),
        PageValue::Flag(flag) => Value::Flag(flag),
        PageValue::Member(id) => member(id).map_or(Value::Bot, Value::Member),
        PageValue::File { size, bytes } => Value::File(room.attach(size, bytes)),
    };
    let pressed = |message| {
        let reader = room
            .state()
            .messages
            .get(&message)
            .and_then(|posted| posted.only_for);
        let visibility = reader.map_or(Visibility::Public, |_| Visibility::Private);
        Pressed {
            message,
            visibility,
        }
    };
    let input = match request.input {
        PageInput::Command { name, options } => {
            let options = options
                .into_iter()
                .map(|(name, given)| (name, value(given)));
            Input::Command {
                name,
                options: options.collect(),
            }
        }
        PageInput::Say { text } => {
            room.change(|state| {
                state.add(request.channel, &Message::new(text)).author = Some(caller.id)
            });
            return Ok(Json(Prompt::default()));
        }
        PageInput::Analyse { text } => commands::analyse_message(&text, None),
        PageInput::Autocomplete { name, typed } => Input::Autocomplete { name, typed },
        PageInput::Control {
            id,
            message,
            values,
        } => Input::Control {
            id,
            pressed: pressed(message),
            values,
        },
        PageInput::Form { id, text, message } => Input::Form {
            id,
            text,
            pressed: message.map(pressed),
        },
    };
    let (prompt, _) = room.submit(&app, (caller, request.language), request.channel, input);
    Ok(Json(prompt.await.unwrap_or_default()))
}

async fn dismiss(State((_, room)): Demo, Path(id): Path<MessageId>) {
    room.change(|state| {
        state
            .messages
            .retain(|_, posted| posted.id != id || posted.only_for.is_none())
    });
}

async fn file(
    State((_, room)): Demo,
    Path((id, _, _)): Path<(MessageId, u32, String)>,
) -> Result<impl IntoResponse, StatusCode> {
    let file = room
        .state()
        .messages
        .get(&id)
        .and_then(|posted| posted.message.file.clone());
    let file = file.ok_or(StatusCode::NOT_FOUND)?;
    let kind = match file.name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(CONTENT_TYPE, kind)], file.bytes))
}

const POLICY: &str = "default-src 'self'; frame-ancestors 'none'";

pub async fn only_this_page(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_this_page(&request, port) {
        let reason = format!("The demo answers only its own page, at http://127.0.0.1:{port}\n");
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static(POLICY),
    );
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}

fn is_from_this_page(request: &Request, port: u16) -> bool {
    let header = |name| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    // Any other name may be an outsider's, pointed at loopback.
    let is_ours = |host: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}:{port}"))
    };
    let is_opening_the_page = request.uri().path() == "/";
    header("host").is_some_and(is_ours)
        && header("origin").is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
        && (is_opening_the_page
            || header("sec-fetch-site").is_none_or(|site| ["same-origin", "none"].contains(&site)))
}
