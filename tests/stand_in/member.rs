//! Members who use commands and press buttons, with only what Discord's client would let them.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{APPLICATION, Discord, Message, TIMEOUT};

pub const TOKEN_PREFIX: &str = "interaction-secret-";

#[derive(Clone, Copy)]
pub struct User {
    pub id: u64,
    pub name: &'static str,
    pub locale: &'static str,
    pub permissions: u64,
    pub is_bot: bool,
}

/// A user in a channel.
#[derive(Clone)]
pub struct Actor {
    discord: Discord,
    pub user: User,
    pub channel: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Waiting,
    Answered,
}

pub(super) struct Interaction {
    /// The interaction's type.
    pub kind: u64,
    pub user: u64,
    pub channel: u64,
    pub began: Instant,
    /// The world's [`super::World::time_skipped`] at the time.
    pub skipped_before: Duration,
    pub stage: Stage,
    /// The message that the response made, or else the pressed one.
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    answered: Option<oneshot::Sender<Reply>>,
}

/// The first answer to an interaction. It derefs to the message that it made or updated.
#[derive(Debug)]
pub struct Reply {
    /// The callback's type.
    pub kind: u64,
    pub data: Value,
    pub message: Option<Message>,
}

/// An interaction that has been sent.
pub struct Pending {
    id: u64,
    discord: Discord,
    payload: Value,
    server: Option<u64>,
    answered: oneshot::Receiver<Reply>,
}

impl User {
    pub const fn new(id: u64, name: &'static str) -> Self {
        Self {
            id,
            name,
            locale: "en-US",
            permissions: 0,
            is_bot: false,
        }
    }
}

impl Discord {
    pub fn actor(&self, user: User, channel: u64) -> Actor {
        Actor {
            discord: self.clone(),
            user,
            channel,
        }
    }
}

impl Actor {
    pub fn in_channel(&self, channel: u64) -> Self {
        Self {
            channel,
            ..self.clone()
        }
    }

    pub fn play(&self, text: &str) -> Pending {
        self.command("move", json!({ "move": text }))
    }

    /// `name` has any subcommand after a space. A user option takes [`User::json`], and a file
    /// option an array of bytes.
    pub fn command(&self, name: &str, options: Value) -> Pending {
        let (name, subcommand) = name.split_once(' ').unwrap_or((name, ""));
        let registered = self
            .discord
            .world()
            .commands
            .iter()
            .find(|it| it["name"] == name)
            .cloned();
        let mut registered = &registered.unwrap_or_else(|| panic!("/{name} is not registered"));
        if registered["options"][0]["type"] == 1 {
            let mut subcommands = registered["options"].as_array().unwrap().iter();
            registered = (subcommands.find(|it| it["name"] == subcommand))
                .unwrap_or_else(|| panic!("/{name} can be used only through its subcommands"));
        }
        let mut data = json!({ "id": "1", "name": name, "type": 1, "options": [], "resolved": {} });
        for (name, value) in options.as_object().into_iter().flatten() {
            let spec = registered["options"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["name"] == *name)
                .unwrap();
            let choices = spec["choices"]
                .as_array()
                .filter(|choices| !choices.is_empty());
            assert!(
                choices.is_none_or(|it| it.iter().any(|choice| choice["value"] == *value)),
                "{name}: {value}"
            );
            let value = match spec["type"].as_u64() {
                Some(6) => {
                    data["resolved"]["users"][value["id"].as_str().unwrap()] = value.clone();
                    let id = value["id"].as_str().unwrap();
                    if !self
                        .discord
                        .world()
                        .non_members
                        .contains(&id.parse().unwrap())
                    {
                        data["resolved"]["members"][id] =
                            json!({ "roles": [], "flags": 0, "permissions": "0" });
                    }
                    value["id"].clone()
                }
                Some(11) => {
                    let attachment = self.upload(serde_json::from_value(value.clone()).unwrap());
                    data["resolved"]["attachments"]["7"] = attachment;
                    json!("7")
                }
                _ => value.clone(),
            };
            let option = json!({ "name": name, "type": spec["type"], "value": value });
            data["options"].as_array_mut().unwrap().push(option);
        }
        if !subcommand.is_empty() {
            data["options"] =
                json!([{ "name": subcommand, "type": 1, "options": data["options"] }]);
        }
        self.send(2, data, None)
    }

    pub fn run(&self, name: &str) -> Pending {
        self.command(name, json!({}))
    }

    /// Chooses `name` in the Apps menu of a member's message.
    pub fn apps_menu(&self, name: &str, content: &str, file: Option<&[u8]>) -> Pending {
        let is_offered = |it: &Value| it["name"] == name && it["type"] == 3;
        assert!(self.discord.world().commands.iter().any(is_offered));
        let target = Message {
            id: 9,
            channel: self.channel,
            content: content.to_owned(),
            ..Message::default()
        };
        let mut target = target.json();
        target["author"] = self.user.json();
        target["attachments"] = file
            .map(|bytes| self.upload(bytes.to_vec()))
            .into_iter()
            .collect::<Value>();
        let resolved = json!({ "messages": { "9": target } });
        let data =
            json!({ "id": "1", "name": name, "type": 3, "target_id": "9", "resolved": resolved });
        self.send(2, data, None)
    }

    pub async fn suggestions(&self, typed: &str) -> Vec<String> {
        let option = json!({ "name": "move", "type": 3, "value": typed, "focused": true });
        let reply = self
            .send(
                4,
                json!({ "id": "1", "name": "move", "type": 1, "options": [option] }),
                None,
            )
            .await;
        let choices = reply.data["choices"].as_array().unwrap().iter();
        choices
            .map(|choice| choice["name"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Each suggestion for `/end-game`'s game, and its number.
    pub async fn suggested_games(&self, typed: Value) -> Vec<(String, u64)> {
        let option = json!({ "name": "game", "type": 4, "value": typed, "focused": true });
        let data = json!({ "id": "1", "name": "end-game", "type": 1, "options": [option] });
        let reply = self.send(4, data, None).await;
        let choices = reply.data["choices"].as_array().unwrap().iter();
        choices
            .map(|it| {
                (
                    it["name"].as_str().unwrap().to_owned(),
                    it["value"].as_u64().unwrap(),
                )
            })
            .collect()
    }

    /// Each suggestion for `/tournament create`'s start, and the text that it stands for.
    pub async fn suggested_starts(&self, typed: &str) -> Vec<(String, String)> {
        let option = json!({ "name": "starts", "type": 3, "value": typed, "focused": true });
        let create = json!({ "name": "create", "type": 1, "options": [option] });
        let data = json!({ "id": "1", "name": "tournament", "type": 1, "options": [create] });
        let reply = self.send(4, data, None).await;
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let choices = reply.data["choices"].as_array().unwrap().iter();
        choices
            .map(|it| (text(&it["name"]), text(&it["value"])))
            .collect()
    }

    /// Presses the button with this label, or else the first whose label holds it.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Pending {
        assert!(
            message.only_for.is_none_or(|only| only == self.user.id),
            "the message is private"
        );
        let labels = message.labels();
        let found = labels
            .iter()
            .find(|it| **it == label)
            .or(labels.iter().find(|it| it.contains(label)));
        let found =
            found.unwrap_or_else(|| panic!("no {label:?} in {labels:?} on {:?}", message.content));
        let button = message
            .controls()
            .find(|control| control["label"] == *found)
            .unwrap();
        self.press_id(message, button["custom_id"].as_str().unwrap())
    }

    pub fn press_id(&self, message: &Message, id: &str) -> Pending {
        self.send(
            3,
            json!({ "custom_id": id, "component_type": 2 }),
            Some(message),
        )
    }

    pub fn pick(&self, message: &Message, row: usize, values: &[&str]) -> Pending {
        let menu = &message.rows[row]["components"][0];
        let options = menu["options"].as_array();
        assert!(
            options.is_none_or(|it| it.iter().any(|option| option["value"] == values[0])),
            "{menu}"
        );
        assert!(values.len() as u64 <= menu["max_values"].as_u64().unwrap_or(1));
        let data = json!({ "custom_id": menu["custom_id"], "component_type": menu["type"], "values": values });
        self.send(3, data, Some(message))
    }

    pub fn submit(&self, modal: &Reply, text: &str) -> Pending {
        assert_eq!(modal.kind, 9);
        let id = &modal.data["components"][0]["components"][0]["custom_id"];
        let row =
            json!({ "type": 1, "components": [{ "type": 4, "custom_id": id, "value": text }] });
        self.send(
            5,
            json!({ "custom_id": modal.data["custom_id"], "components": [row] }),
            modal.message.as_ref(),
        )
    }

    /// Only the member's own client knows of it, until the bot next reaches for the message.
    pub fn dismiss(&self, message: &Message) {
        assert_eq!(message.only_for, Some(self.user.id));
        self.discord.world().messages.remove(&message.id).unwrap();
    }

    fn upload(&self, bytes: Vec<u8>) -> Value {
        let mut world = self.discord.world();
        let name = world.next_id().to_string();
        let size = bytes.len();
        let url = format!("{}/uploads/{name}", self.discord.url());
        world.uploads.insert(name, bytes);
        json!({ "id": "7", "filename": "game.txt", "size": size, "url": url, "proxy_url": url })
    }

    fn send(&self, kind: u64, data: Value, pressed: Option<&Message>) -> Pending {
        let mut world = self.discord.world();
        let id = world.next_id();
        let channel = world.channels[&self.channel].clone();
        let user = self.user;
        let command = world.commands.iter().find(|it| it["name"] == data["name"]);
        let (context, owners) = world.authorize(self.channel, user.id, command);
        let external_apps = if channel.denies_external_apps {
            0
        } else {
            super::permission::USE_EXTERNAL_APPS
        };
        // A direct channel's permissions leave out sending.
        let permissions = if channel.server.is_some() {
            channel.permissions
        } else {
            0x6_c000
        };
        let mut payload = json!({
            "type": kind, "id": id.to_string(), "application_id": APPLICATION.to_string(),
            "token": format!("{TOKEN_PREFIX}{id}"), "version": 1, "locale": user.locale,
            "channel_id": self.channel.to_string(), "app_permissions": permissions.to_string(),
            "channel": { "id": self.channel.to_string(), "type": channel.kind(), "parent_id": channel.parent.map(|id| id.to_string()) },
            "entitlements": [], "attachment_size_limit": 10 << 20, "data": data,
            "context": context, "authorizing_integration_owners": owners,
        });
        if let Some(message) = pressed {
            payload["message"] = message.json();
        }
        match channel.server {
            None => payload["user"] = user.json(),
            Some(server) => {
                payload["guild_id"] = server.to_string().into();
                payload["member"] = json!({
                    "user": user.json(), "roles": [], "deaf": false, "mute": false, "flags": 0,
                    "permissions": (user.permissions | external_apps).to_string(),
                });
            }
        }
        if let Some(distort) = world.distortion {
            distort(&mut payload);
        }
        let (tell, answered) = oneshot::channel();
        let interaction = Interaction {
            kind,
            user: user.id,
            channel: self.channel,
            began: Instant::now(),
            skipped_before: world.time_skipped,
            stage: Stage::Waiting,
            follow_ups: Vec::new(),
            original: pressed.map(|message| message.id),
            answered: Some(tell),
        };
        world.interactions.insert(id, interaction);
        let copy = if world.is_lean {
            Value::Null
        } else {
            payload.clone()
        };
        world.dispatch(channel.server, "INTERACTION_CREATE", payload);
        Pending {
            id,
            discord: self.discord.clone(),
            payload: copy,
            server: channel.server,
            answered,
        }
    }
}

impl Interaction {
    pub fn answer(&mut self, kind: u64, data: Value, message: Option<Message>) {
        self.stage = Stage::Answered;
        self.original = message.as_ref().map(|it| it.id).or(self.original);
        if let Some(answered) = self.answered.take() {
            let _ = answered.send(Reply {
                kind,
                data,
                message,
            });
        }
    }
}

impl Pending {
    pub fn deliver_again(&self) {
        self.discord
            .world()
            .dispatch(self.server, "INTERACTION_CREATE", self.payload.clone());
    }

    /// The first answer as it came, even if it only bought time.
    pub async fn first(self) -> Reply {
        let reply = tokio::time::timeout(TIMEOUT, self.answered).await;
        reply
            .unwrap_or_else(|_| panic!("no answer came\n{}", self.discord.world().transcript()))
            .unwrap()
    }

    /// The private answer to a press on a public message, whatever becomes of that meanwhile.
    pub async fn private(self) -> Message {
        let discord = self.discord.clone();
        let id = self.id;
        let reply = self.await;
        if reply.kind != 6
            || reply
                .message
                .as_ref()
                .is_some_and(|it| it.only_for.is_some())
        {
            return reply.message.unwrap();
        }
        let follow_up = |world: &super::World| {
            // A ping that was due may have taken the token first.
            let sent = world.interactions[&id].follow_ups.iter();
            let mut messages = sent.filter_map(|id| world.messages.get(id));
            messages.find(|message| message.only_for.is_some()).cloned()
        };
        discord.until("a private follow-up", follow_up).await
    }

    /// Checks that the answer is private and holds `text`.
    pub async fn refused(self, text: &str) {
        let reply = self.private().await;
        assert!(
            reply.says(text).only_for.is_some(),
            "the refusal is public: {}",
            reply.content
        );
    }
}

impl IntoFuture for Pending {
    type Output = Reply;
    type IntoFuture = std::pin::Pin<Box<dyn Future<Output = Reply> + Send>>;

    /// The first answer, or if that only bought time, what came of it.
    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let discord = self.discord.clone();
            let interaction = self.id;
            let mut reply = self.first().await;
            if let (6, Some(pressed)) = (reply.kind, &reply.message) {
                let outcome = |world: &super::World| {
                    let follow_up = world.interactions[&interaction].follow_ups.first();
                    match world.messages.get(follow_up.unwrap_or(&pressed.id)) {
                        Some(it) if it.id == pressed.id && it.edits == pressed.edits => None,
                        changed => Some(changed.cloned()),
                    }
                };
                reply.message = discord.until("what the press did", outcome).await;
            }
            if let Some(&Message {
                id,
                channel,
                is_loading: true,
                ..
            }) = reply.message.as_ref()
            {
                // A public result cannot take a private spinner's place, so it is posted beside it.
                let loaded = |world: &super::World| match world.messages.get(&id) {
                    Some(message) => Some(message.clone()).filter(|it| !it.is_loading),
                    None => world
                        .messages
                        .get(&world.channels[&channel].latest_message)
                        .cloned(),
                };
                reply.message = Some(discord.until("the end of thinking", loaded).await);
            }
            reply
        })
    }
}

impl std::ops::Deref for Reply {
    type Target = Message;

    fn deref(&self) -> &Message {
        self.message
            .as_ref()
            .unwrap_or_else(|| panic!("the answer has no message: {self:?}"))
    }
}
