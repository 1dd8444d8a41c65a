//! The servers that the bot is in and who can see their channels, as the gateway tells it.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use serenity::all::{Guild, GuildChannel, PermissionOverwriteType, Permissions, Role, UserId};

use crate::game::{ChannelId, ServerId};
use crate::locked;

#[derive(Default)]
pub(super) struct Directory {
    /// The bot's own user.
    pub bot: OnceLock<UserId>,
    /// Whether people may add the app to their own accounts. It is set once the commands are registered.
    pub registered_for_users: OnceLock<bool>,
    servers: Mutex<HashMap<ServerId, Server>>,
}

#[derive(Default)]
struct Server {
    is_unavailable: bool,
    everyone_can_view: bool,
    /// Whether a channel's own permissions let everyone view it, if they say. Threads have none.
    channels: HashMap<ChannelId, Option<bool>>,
}

impl Directory {
    pub fn count_servers(&self) -> usize {
        locked(&self.servers).len()
    }

    pub fn has_server(&self, server: ServerId) -> bool {
        locked(&self.servers).contains_key(&server)
    }

    /// Whether it is known as a channel, which a thread never is.
    pub fn has_channel(&self, server: ServerId, channel: ChannelId) -> bool {
        self.with(server, |server| server.channels.contains_key(&channel))
            .unwrap_or(false)
    }

    pub fn is_unavailable(&self, server: ServerId) -> bool {
        self.with(server, |server| server.is_unavailable) == Some(true)
    }

    /// Until the gateway tells of the server again.
    pub fn set_unavailable(&self, server: ServerId) {
        self.with(server, |server| server.is_unavailable = true);
    }

    pub fn is_public(&self, server: ServerId, channel: ChannelId) -> Option<bool> {
        let find = |server: &mut Server| {
            Some(
                server
                    .channels
                    .get(&channel)?
                    .unwrap_or(server.everyone_can_view),
            )
        };
        self.with(server, find).flatten()
    }

    /// Takes a shard's list of its servers, whose details come later.
    pub fn list_servers(
        &self,
        is_of_shard: impl Fn(ServerId) -> bool,
        listed: impl IntoIterator<Item = ServerId>,
    ) {
        let mut servers = locked(&self.servers);
        let mut earlier: HashMap<_, _> = servers.extract_if(|&id, _| is_of_shard(id)).collect();
        servers.extend(
            listed
                .into_iter()
                .map(|id| (id, earlier.remove(&id).unwrap_or_default())),
        );
    }

    pub fn set_server(&self, guild: &Guild) {
        let everyone = guild.roles.get(&guild.id.everyone_role());
        let server = Server {
            is_unavailable: false,
            everyone_can_view: everyone.is_some_and(|role| role.permissions.view_channel()),
            channels: guild.channels.values().map(entry).collect(),
        };
        locked(&self.servers).insert(ServerId(guild.id.get()), server);
    }

    pub fn remove_server(&self, server: ServerId) {
        locked(&self.servers).remove(&server);
    }

    pub fn set_role(&self, role: &Role) {
        if role.id == role.guild_id.everyone_role() {
            let can_view = role.permissions.view_channel();
            self.with(ServerId(role.guild_id.get()), |server| {
                server.everyone_can_view = can_view
            });
        }
    }

    pub fn set_channel(&self, channel: &GuildChannel) {
        self.with(ServerId(channel.guild_id.get()), |server| {
            server.channels.extend([entry(channel)])
        });
    }

    pub fn remove_channel(&self, server: ServerId, channel: ChannelId) {
        self.with(server, |server| server.channels.remove(&channel));
    }

    fn with<T>(&self, server: ServerId, work: impl FnOnce(&mut Server) -> T) -> Option<T> {
        locked(&self.servers).get_mut(&server).map(work)
    }
}

fn entry(channel: &GuildChannel) -> (ChannelId, Option<bool>) {
    let everyone = PermissionOverwriteType::Role(channel.guild_id.everyone_role());
    let overwrite = channel
        .permission_overwrites
        .iter()
        .find(|it| it.kind == everyone);
    let has_view = |permissions: Permissions| permissions.view_channel();
    let decisive = overwrite.filter(|it| has_view(it.allow) || has_view(it.deny));
    (
        ChannelId(channel.id.get()),
        decisive.map(|it| has_view(it.allow)),
    )
}
