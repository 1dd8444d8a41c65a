//! Servers and their channels, and what the gateway tells of them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Channel, World, permission};

impl World {
    /// Also adds the bot to the server, if that is new.
    pub fn add_channel(&mut self, server: Option<u64>) -> u64 {
        let is_known = self.channels.values().any(|it| it.server == server);
        let id = self.next_id();
        self.channels.insert(id, Channel::of(server));
        match server {
            Some(_) if is_known => self.dispatch(server, "CHANNEL_CREATE", self.channel_json(id)),
            Some(server) => self.announce_server(server),
            None => {}
        }
        id
    }

    /// One that a member opens.
    pub fn add_thread(&mut self, parent: u64, is_private: bool) -> u64 {
        let id = self.next_id();
        let server = self.channels[&parent].server;
        let thread = Channel {
            parent: Some(parent),
            is_private,
            ..Channel::of(server)
        };
        self.channels.insert(id, thread);
        id
    }

    pub fn update_channel(&mut self, id: u64, change: impl FnOnce(&mut Channel)) {
        change(self.channel(id));
        let Channel { server, parent, .. } = self.channels[&id];
        let event = parent.map_or("CHANNEL_UPDATE", |_| "THREAD_UPDATE");
        self.dispatch(server, event, self.channel_json(id));
    }

    pub fn announce_server(&mut self, server: u64) {
        if self.servers_without_bot.contains(&server) {
            return;
        }
        let everyone = json!({
            "id": server.to_string(), "name": "@everyone", "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": false, "position": 0, "permissions": (permission::VIEW_CHANNEL | permission::CONNECT).to_string(),
        });
        let mut guild = json!({
            "id": server.to_string(), "name": "Club", "owner_id": "5", "verification_level": 0,
            "default_message_notifications": 0, "explicit_content_filter": 0, "roles": [everyone], "emojis": [],
            "features": [], "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "en-US",
            "nsfw_level": 0, "stickers": [], "premium_progress_bar_enabled": false, "joined_at": "2026-01-01T00:00:00Z",
            "large": false, "member_count": 5, "voice_states": [], "members": [], "threads": [], "presences": [],
            "stage_instances": [], "guild_scheduled_events": [],
            "channels": self.channels_json(server),
        });
        guild
            .as_object_mut()
            .unwrap()
            .extend(self.server_fields.clone());
        self.dispatch(Some(server), "GUILD_CREATE", guild);
    }

    /// A page of those that the bot is in.
    pub(super) fn servers_json(&self, after: u64) -> Value {
        let mut servers: BTreeSet<_> = self.channels.values().filter_map(|it| it.server).collect();
        servers.retain(|id| *id > after && !self.servers_without_bot.contains(id));
        let partial = |id| {
            let granted = self
                .server_permissions
                .get(&id)
                .unwrap_or(&permission::INVITED);
            json!({
                "id": format!("{id}"), "name": format!("Club\u{1b}{}", id >> 22), "icon": null, "owner": false,
                "permissions": granted.to_string(), "features": [],
            })
        };
        servers.into_iter().take(200).map(partial).collect()
    }

    pub(super) fn channels_json(&self, server: u64) -> Value {
        let channels = self.channels.iter();
        let channels = channels.filter(|(_, it)| it.server == Some(server) && it.parent.is_none());
        channels.map(|(&id, _)| self.channel_json(id)).collect()
    }

    pub(super) fn channel_json(&self, id: u64) -> Value {
        let channel = &self.channels[&id];
        let text = |id: Option<u64>| id.map(|id| id.to_string());
        let mut json = json!({
            "id": id.to_string(), "guild_id": text(channel.server), "type": channel.kind(), "name": channel.name,
            "parent_id": text(channel.parent), "owner_id": text(channel.owner),
        });
        if channel.parent.is_some() {
            json["thread_metadata"] = json!({
                "archived": channel.is_archived, "locked": channel.is_locked, "auto_archive_duration": 10080,
            });
        } else if channel.is_private {
            json["permission_overwrites"] = json!([
                { "id": text(channel.server), "type": 0, "allow": "0", "deny": permission::VIEW_CHANNEL.to_string() },
            ]);
        } else {
            json["permission_overwrites"] = json!([]);
        }
        json.as_object_mut().unwrap().extend(channel.fields.clone());
        json
    }
}
