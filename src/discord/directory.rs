//! The servers that the bot is in and who can see their channels, as the gateway tells it.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use serenity::all::{GuildId, Permissions, UserId};

use super::guild::{Access, Channel, Guild, Role};
use crate::locked;
use crate::model::{ChannelId, ServerId};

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
    /// What its @everyone role grants.
    base_permissions: Permissions,
    /// Threads are not among them.
    channels: HashMap<ChannelId, Access>,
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

    pub fn is_public(&self, server: ServerId, channel: ChannelId) -> bool {
        let is_open = |server: &mut Server| match server.channels.get(&channel) {
            Some(&Access::OpenWith(needed)) => server.base_permissions.contains(needed),
            Some(Access::Restricted) | None => false,
        };
        self.with(server, is_open).unwrap_or(false)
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
        let channels = guild.channels.iter();
        let server = Server {
            is_unavailable: false,
            base_permissions: guild.base_permissions(),
            channels: channels.map(|channel| entry(guild.id, channel)).collect(),
        };
        locked(&self.servers).insert(ServerId(guild.id.get()), server);
    }

    pub fn remove_server(&self, server: ServerId) {
        locked(&self.servers).remove(&server);
    }

    pub fn set_role(&self, guild: GuildId, role: &Role) {
        if role.id == guild.everyone_role() {
            self.with(ServerId(guild.get()), |server| {
                server.base_permissions = role.permissions
            });
        }
    }

    pub fn set_channel(&self, guild: GuildId, channel: &Channel) {
        self.with(ServerId(guild.get()), |server| {
            server.channels.extend([entry(guild, channel)])
        });
    }

    /// What an event has told of a channel may be newer than this list, and so stays.
    pub fn add_missing_channels(&self, guild: GuildId, channels: &[Channel]) {
        self.with(ServerId(guild.get()), |server| {
            for channel in channels {
                let (id, access) = entry(guild, channel);
                server.channels.entry(id).or_insert(access);
            }
        });
    }

    pub fn remove_channel(&self, server: ServerId, channel: ChannelId) {
        self.with(server, |server| server.channels.remove(&channel));
    }

    fn with<T>(&self, server: ServerId, work: impl FnOnce(&mut Server) -> T) -> Option<T> {
        locked(&self.servers).get_mut(&server).map(work)
    }
}

fn entry(guild: GuildId, channel: &Channel) -> (ChannelId, Access) {
    (ChannelId(channel.id.get()), channel.access(guild))
}
