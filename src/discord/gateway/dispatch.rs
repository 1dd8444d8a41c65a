//! The gateway's events, as far as the bot reads them.
//!
//! serenity refuses a whole event over any one field that it does not expect, and then passes on its
//! JSON. So every event is read from JSON, into types that have only the fields which the bot uses.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, Event, GuildId, UserId};

use crate::discord::guild::{Channel, Guild, Role};
use crate::discord::interactions::Interaction;

#[derive(Deserialize)]
#[serde(tag = "t", content = "d", rename_all = "SCREAMING_SNAKE_CASE")]
pub(super) enum Dispatch {
    Ready(Ready),
    Resumed(serde::de::IgnoredAny),
    InteractionCreate(Box<Interaction>),
    GuildCreate(Guild),
    GuildDelete(Guild),
    GuildRoleUpdate(RoleUpdate),
    #[serde(alias = "CHANNEL_CREATE")]
    ChannelUpdate(InGuild),
    #[serde(alias = "THREAD_DELETE")]
    ChannelDelete(InGuild),
    ThreadUpdate(InGuild),
}

/// The events that [`Dispatch`] has.
const KINDS: [&str; 11] = [
    "READY",
    "RESUMED",
    "INTERACTION_CREATE",
    "GUILD_CREATE",
    "GUILD_DELETE",
    "GUILD_ROLE_UPDATE",
    "CHANNEL_CREATE",
    "CHANNEL_UPDATE",
    "CHANNEL_DELETE",
    "THREAD_UPDATE",
    "THREAD_DELETE",
];

#[derive(Deserialize)]
pub(super) struct Ready {
    pub user: Bot,
    pub application: Application,
    /// Their details come later.
    pub guilds: Vec<Guild>,
    pub session_id: String,
    pub resume_gateway_url: String,
    /// Its number, and how many there are.
    pub shard: Option<(u32, u32)>,
}

#[derive(Deserialize)]
pub struct Bot {
    pub id: UserId,
    pub username: String,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
}

#[derive(Deserialize)]
pub(super) struct RoleUpdate {
    pub guild_id: GuildId,
    pub role: Role,
}

/// A channel or a thread, with its server.
#[derive(Deserialize)]
pub(super) struct InGuild {
    pub guild_id: GuildId,
    #[serde(flatten)]
    pub channel: Channel,
}

/// An event that lacks something which the bot needs.
pub struct Unreadable {
    pub kind: &'static str,
    pub reason: Option<String>,
}

/// An event as Discord sends it.
#[derive(Serialize)]
struct Frame<T> {
    t: &'static str,
    d: T,
}

/// serenity does not write these fields back.
#[derive(Serialize)]
struct Completed<'a, T> {
    #[serde(flatten)]
    written: &'a T,
    #[serde(flatten)]
    left_out: Value,
}

#[derive(Deserialize)]
struct Header<'a> {
    t: &'a str,
}

impl Dispatch {
    /// Gives nothing for an event that the bot has no use for.
    pub fn read(event: &Event) -> Option<Result<Self, Unreadable>> {
        let json = json_of(event).ok()?;
        let error = match serde_json::from_str(&json) {
            Ok(dispatch) => return Some(Ok(dispatch)),
            Err(error) => error.to_string(),
        };
        let reason = error.split(" at line").next().unwrap_or_default();
        let header: Header = serde_json::from_str(&json).ok()?;
        Some(Err(Unreadable {
            kind: KINDS.into_iter().find(|&kind| header.t == kind)?,
            // Other errors quote the value, which may be a name or a token.
            reason: reason
                .starts_with("missing field")
                .then(|| reason.to_owned()),
        }))
    }
}

fn json_of(event: &Event) -> serde_json::Result<String> {
    match event {
        Event::InteractionCreate(event) => {
            let left_out = json!({ "type": event.interaction.kind() });
            completed("INTERACTION_CREATE", event, left_out)
        }
        Event::GuildRoleUpdate(event) => {
            let left_out = json!({ "guild_id": event.role.guild_id });
            completed("GUILD_ROLE_UPDATE", event, left_out)
        }
        _ => serde_json::to_string(event),
    }
}

fn completed(
    t: &'static str,
    written: &impl Serialize,
    left_out: Value,
) -> serde_json::Result<String> {
    let d = Completed { written, left_out };
    serde_json::to_string(&Frame { t, d })
}
