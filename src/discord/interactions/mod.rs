//! An interaction, as far as the bot reads it.

pub mod commands;
pub mod registration;
pub mod request;

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{
    AttachmentId, ChannelId, ChannelType, CommandOptionType, GuildId, InteractionContext,
    InteractionId, InteractionType, MessageFlags, MessageId, Permissions, UserId,
};

use super::lenient::or_default;

#[derive(Deserialize)]
pub(super) struct Interaction {
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub id: InteractionId,
    pub token: String,
    #[serde(default, deserialize_with = "or_default")]
    pub locale: String,
    pub guild_id: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<Channel>,
    /// In a server, it has the user.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Permissions>,
    pub context: Option<InteractionContext>,
    #[serde(default, rename = "authorizing_integration_owners")]
    pub installs: Installs,
    #[serde(default, deserialize_with = "or_default")]
    pub data: Option<Data>,
    /// The one that was pressed.
    #[serde(default, deserialize_with = "or_default")]
    pub message: Option<PressedMessage>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

/// Whose install of the app an interaction comes through.
#[derive(Default, Deserialize)]
pub(super) struct Installs {
    #[serde(rename = "0")]
    pub server: Option<IgnoredAny>,
    #[serde(rename = "1")]
    pub user: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct PressedMessage {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

/// Each kind of interaction has some of these.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Data {
    /// Of a command.
    pub name: String,
    pub options: Vec<GivenOption>,
    pub resolved: Resolved,
    /// Of a button, a menu or a form.
    pub custom_id: String,
    /// What was picked from a menu.
    pub values: Option<Vec<String>>,
    /// A form's rows.
    pub components: Vec<Component>,
}

#[derive(Deserialize)]
pub(super) struct GivenOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: serde_json::Value,
    /// A subcommand's.
    pub options: Option<Vec<GivenOption>>,
    /// It is still being typed.
    pub focused: Option<bool>,
}

/// What a command's options or its target name by id.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Resolved {
    pub users: HashMap<UserId, User>,
    pub members: HashMap<UserId, Member>,
    pub attachments: HashMap<AttachmentId, Attachment>,
    /// The one that a command of the Apps menu was used on.
    pub messages: HashMap<MessageId, Message>,
}

#[derive(Deserialize)]
pub(super) struct Attachment {
    pub url: String,
    pub size: usize,
    /// Of a picture or a film.
    pub width: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Message {
    pub content: String,
    pub attachments: Vec<Attachment>,
    /// A forward has nothing of its own but these.
    #[serde(rename = "message_snapshots")]
    forwarded: Vec<Snapshot>,
}

/// serenity writes one back without the object around it.
#[derive(Deserialize)]
#[serde(untagged)]
enum Snapshot {
    Wrapped { message: Message },
    Bare(Message),
}

#[derive(Deserialize)]
pub(super) struct Component {
    #[serde(default)]
    pub components: Vec<Component>,
    /// Of a text field.
    pub value: Option<String>,
}

impl Message {
    /// What is shown in it.
    pub fn shown(&self) -> &Self {
        match self.forwarded.first() {
            Some(Snapshot::Wrapped { message } | Snapshot::Bare(message)) => message,
            None => self,
        }
    }
}

/// Begins each id that is sent to a conversation. serenity drops how a form was authorized, and
/// a button must keep to its own game if the bot later joins its server.
const MARK: char = '@';

pub(super) fn mark_ids(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            if let Some(Value::String(id)) = fields.get_mut("custom_id") {
                id.insert(0, MARK);
            }
            fields.values_mut().for_each(mark_ids);
        }
        Value::Array(items) => items.iter_mut().for_each(mark_ids),
        _ => {}
    }
}

pub(super) fn unmarked(id: &str) -> String {
    id.trim_start_matches(MARK).to_owned()
}

/// `has_bot` says whether the bot is a member of the request's server.
pub(super) fn is_conversation(interaction: &Interaction, has_bot: bool) -> bool {
    let installs = &interaction.installs;
    let is_servers_own = installs.server.is_some() && has_bot;
    let data = interaction.data.as_ref();
    match interaction.context {
        _ if data.is_some_and(|data| data.custom_id.starts_with(MARK)) => true,
        Some(InteractionContext::PrivateChannel) => true,
        Some(InteractionContext::Guild) => installs.user.is_some() && !is_servers_own,
        _ => false,
    }
}
