//! A server and its channels, as far as the bot reads them: who may read a channel's chat.

use serde::Deserialize;
use serenity::all::{ChannelId, ChannelType, GuildId, Permissions, RoleId};

use super::lenient::{or_default, those_readable};

/// Of a channel that the bot may not see, whose other fields are blanked.
const HIDDEN_FLAG: u64 = 1 << 17;

#[derive(Deserialize)]
pub(super) struct Guild {
    pub id: GuildId,
    /// Discord has an outage there, and says nothing else of it.
    #[serde(default, deserialize_with = "or_default")]
    pub unavailable: bool,
    #[serde(default, deserialize_with = "those_readable")]
    pub roles: Vec<Role>,
    #[serde(default, deserialize_with = "those_readable")]
    pub channels: Vec<Channel>,
}

#[derive(Deserialize)]
pub(super) struct Role {
    pub id: RoleId,
    #[serde(default, deserialize_with = "or_default")]
    pub permissions: Permissions,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type", default, deserialize_with = "or_default")]
    kind: Option<ChannelType>,
    #[serde(default, deserialize_with = "or_default")]
    flags: u64,
    #[serde(default, deserialize_with = "or_default")]
    name: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    permission_overwrites: Option<Vec<Overwrite>>,
    #[serde(default, deserialize_with = "or_default")]
    pub thread_metadata: ThreadMetadata,
}

#[derive(Default, Deserialize)]
pub(super) struct ThreadMetadata {
    pub locked: bool,
}

#[derive(Deserialize)]
struct Overwrite {
    /// Or a member's.
    id: RoleId,
    allow: Permissions,
    deny: Permissions,
}

/// What a channel asks of those who would read its chat.
#[derive(Clone, Copy)]
pub(super) enum Access {
    /// It shuts someone out, or the bot cannot tell.
    Restricted,
    /// All may read it, if the server gives everyone these.
    OpenWith(Permissions),
}

impl Guild {
    /// What its @everyone role grants.
    pub fn base_permissions(&self) -> Permissions {
        let everyone = self.id.everyone_role();
        let role = self.roles.iter().find(|role| role.id == everyone);
        role.map(|role| role.permissions).unwrap_or_default()
    }
}

impl Channel {
    pub fn access(&self, guild: GuildId) -> Access {
        let (Some(kind), Some(overwrites)) = (self.kind, &self.permission_overwrites) else {
            return Access::Restricted;
        };
        let needed = match kind {
            ChannelType::Voice | ChannelType::Stage => {
                Permissions::VIEW_CHANNEL | Permissions::CONNECT
            }
            _ => Permissions::VIEW_CHANNEL,
        };
        let shuts_out = |overwrite: &Overwrite| overwrite.deny.intersects(needed);
        // serenity drops that flag from a channel that it can parse.
        let is_hidden = self.flags & HIDDEN_FLAG != 0 || self.name.as_deref() == Some("");
        if is_hidden || overwrites.iter().any(shuts_out) {
            return Access::Restricted;
        }
        let everyone = overwrites
            .iter()
            .find(|overwrite| overwrite.id == guild.everyone_role());
        Access::OpenWith(everyone.map_or(needed, |overwrite| needed - overwrite.allow))
    }
}
