//! What the bot does about the gateway's events.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use serenity::all::{GuildId, LightMethod, Route};

use super::dispatch::{Dispatch, InGuild, Ready, Unreadable};
use crate::app::App;
use crate::chat::{Arrival, Chat, ChatError};
use crate::discord::Rest;
use crate::discord::guild::{Channel, Guild};
use crate::discord::interactions::{Interaction, commands, request};
use crate::discord::rest::payload::Payload;
use crate::discord::rest::sender::Idempotent;
use crate::discord::shard_status::shard_of;
use crate::model::{ChannelId, ClubId, ServerId};

pub(super) struct Events {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    /// Each is an identify that worked.
    pub readies: AtomicU32,
}

impl Events {
    /// The directory is up to date when it returns. What takes time goes on in a task.
    pub fn handle(self: &Arc<Self>, event: Dispatch, arrival: Arrival) {
        if let Dispatch::InteractionCreate(interaction) = &event {
            return self.interaction_create(interaction, arrival);
        }
        self.update_directory(&event);
        tokio::spawn(Arc::clone(self).act_on(event));
    }

    pub fn note_unreadable(&self, Unreadable { kind, reason }: Unreadable) {
        tracing::warn!(kind, reason, "could not read an event");
        self.app.metrics().unreadable_events.inc();
        if kind == "INTERACTION_CREATE" {
            self.app.service().note_lost_request();
        }
    }

    /// For a server whose event serenity has left channels out of.
    pub async fn fetch_channels(self: Arc<Self>, guild_id: GuildId) {
        let route = Route::GuildChannels { guild_id };
        let sender = &self.rest.sender;
        match sender
            .send(LightMethod::Get, route, Payload::default(), Idempotent::Yes)
            .await
        {
            Ok(body) => {
                let channels: Vec<Channel> = serde_json::from_slice(&body).unwrap_or_default();
                self.rest
                    .directory
                    .add_missing_channels(guild_id, &channels);
            }
            Err(error) => tracing::warn!(%error, "could not list a server's channels"),
        }
    }

    fn update_directory(&self, event: &Dispatch) {
        let directory = &self.rest.directory;
        match event {
            Dispatch::Ready(ready) => {
                directory.bot.get_or_init(|| ready.user.id);
                let http = &self.rest.sender.http;
                http.set_application_id(ready.application.id);
                let listed = ready.guilds.iter().map(|guild| server(guild.id));
                directory.list_servers(|server| is_of_shard(server, ready), listed);
            }
            Dispatch::GuildCreate(guild) | Dispatch::GuildDelete(guild) if guild.unavailable => {
                directory.set_unavailable(server(guild.id));
            }
            Dispatch::GuildCreate(guild) => {
                if !directory.has_server(server(guild.id)) {
                    tracing::info!(server = guild.id.get(), "added to a server");
                }
                directory.set_server(guild);
            }
            Dispatch::GuildDelete(guild) => directory.remove_server(server(guild.id)),
            Dispatch::GuildRoleUpdate(update) => directory.set_role(update.guild_id, &update.role),
            Dispatch::ChannelUpdate(InGuild { guild_id, channel }) => {
                directory.set_channel(*guild_id, channel);
            }
            Dispatch::ChannelDelete(InGuild { guild_id, channel }) => {
                directory.remove_channel(server(*guild_id), ChannelId(channel.id.get()));
            }
            _ => {}
        }
    }

    async fn act_on(self: Arc<Self>, event: Dispatch) {
        match event {
            Dispatch::Ready(ready) => self.ready(ready).await,
            Dispatch::GuildCreate(guild) if !guild.unavailable => {
                self.guild_create(server(guild.id)).await;
            }
            Dispatch::GuildDelete(guild) => self.guild_delete(guild).await,
            Dispatch::ChannelDelete(InGuild { guild_id, channel }) => {
                let club = ClubId::Server(server(guild_id));
                let channel = ChannelId(channel.id.get());
                self.app.service().channel_deleted(club, channel).await;
            }
            Dispatch::ThreadUpdate(thread) => self.thread_update(thread).await,
            _ => {}
        }
    }

    fn interaction_create(&self, interaction: &Interaction, arrival: Arrival) {
        let sender = &self.rest.sender;
        sender
            .buckets
            .note_token(&interaction.token, interaction.channel_id);
        let is_doubtful = sender.time.is_late(interaction.id) || sender.fault().is_some();
        let arrival = match arrival {
            Arrival::Prompt if is_doubtful => Arrival::Doubtful,
            arrival => arrival,
        };
        if let Some(request) = request::request(interaction, arrival, &self.rest.directory) {
            self.app.submit(request);
        }
    }

    async fn ready(&self, ready: Ready) {
        let is_first = self.readies.fetch_add(1, Ordering::Relaxed) == 0;
        let shard = ready.shard.map_or(0, |(shard, _)| shard);
        let present: HashSet<_> = ready.guilds.iter().map(|guild| server(guild.id)).collect();
        tracing::info!(
            bot = ready.user.username,
            shard,
            servers = present.len(),
            "logged in"
        );
        self.app
            .service()
            .servers_left(|server| is_of_shard(server, &ready) && !present.contains(&server))
            .await;
        if is_first {
            tracing::info!(
                "invite the bot with {}",
                commands::invite_link(ready.application.id)
            );
            self.rest.register_commands(ready.application.id).await;
        }
    }

    async fn guild_create(&self, server: ServerId) {
        let service = self.app.service();
        let club = ClubId::Server(server);
        service.note_presence(club).await;
        // One that is missing from the event may have been deleted while the bot was down.
        for channel in service.game_channels(club) {
            if !self.rest.directory.has_channel(server, channel)
                && self.rest.check_channel(channel).await == Err(ChatError::ChannelGone)
            {
                service.channel_deleted(club, channel).await;
            }
        }
    }

    async fn thread_update(&self, InGuild { guild_id, channel }: InGuild) {
        let club = ClubId::Server(server(guild_id));
        let thread = ChannelId(channel.id.get());
        let is_locked = channel.thread_metadata.locked;
        if let Err(error) = self
            .app
            .delivery()
            .thread_changed(club, thread, is_locked)
            .await
        {
            tracing::warn!(?error, "could not follow a change to a thread");
        }
    }

    async fn guild_delete(&self, guild: Guild) {
        let server = server(guild.id);
        let is_lost = move |club| club == ClubId::Server(server);
        self.app.lose_clubs(Instant::now(), is_lost);
        if !guild.unavailable {
            self.app.service().server_left(server).await;
        }
    }
}

fn is_of_shard(server: ServerId, ready: &Ready) -> bool {
    let (shard, shards) = ready.shard.unwrap_or((0, 1));
    shard_of(server, shards.max(1).into()) == Some(shard.into())
}

fn server(guild: GuildId) -> ServerId {
    ServerId(guild.get())
}
