//! What the gateway tells the bot.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde_json::Value;
use serenity::all::{
    ApplicationId, Event, Guild, GuildChannel, GuildId, Interaction, LightMethod,
    PartialGuildChannel, Ready, Route, UnavailableGuild,
};

use super::failure::Failure;
use super::payload::{Payload, channel_id};
use super::sender::Idempotent;
use super::shard_status::shard_of;
use super::{Rest, commands, interaction};
use crate::app::App;
use crate::game::{ChannelId, ClubId, ServerId};

const REGISTRATION_BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(5))
    .with_max_delay(Duration::from_secs(15 * 60))
    .without_max_times();

pub(super) struct Events {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    /// Each is an identify that worked.
    pub readies: AtomicU32,
}

impl Events {
    pub async fn handle(&self, event: Event) {
        match event {
            Event::InteractionCreate(it) => self.interaction_create(&it.interaction),
            Event::Ready(it) => self.ready(it.ready).await,
            Event::GuildCreate(it) => self.guild_create(it.guild).await,
            Event::GuildDelete(it) => self.guild_delete(it.guild).await,
            Event::GuildRoleUpdate(it) => self.rest.directory.set_role(&it.role),
            Event::ChannelCreate(it) => self.rest.directory.set_channel(&it.channel),
            Event::ChannelUpdate(it) => self.rest.directory.set_channel(&it.channel),
            Event::ChannelDelete(it) => self.channel_delete(it.channel).await,
            Event::ThreadUpdate(it) => self.thread_update(it.thread).await,
            Event::ThreadDelete(it) => self.thread_delete(it.thread).await,
            _ => {}
        }
    }

    fn interaction_create(&self, interaction: &Interaction) {
        let channel = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => it.channel_id,
            Interaction::Component(it) => it.channel_id,
            Interaction::Modal(it) => it.channel_id,
            _ => return,
        };
        self.rest
            .sender
            .buckets
            .note_token(interaction.token(), channel);
        if let Some(request) = interaction::request(interaction, &self.rest.directory) {
            self.app.submit(request);
        }
    }

    async fn ready(&self, ready: Ready) {
        let is_first = self.readies.fetch_add(1, Ordering::Relaxed) == 0;
        let (shard, shards) = ready
            .shard
            .map_or((0, 1), |info| (info.id.0, info.total.max(1)));
        let present: HashSet<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
        tracing::info!(
            bot = ready.user.name,
            shard,
            servers = present.len(),
            "logged in"
        );
        self.rest.directory.bot.get_or_init(|| ready.user.id);
        let is_ours = |server: ServerId| shard_of(server, shards.into()) == Some(shard.into());
        self.rest
            .directory
            .list_servers(is_ours, present.iter().copied().map(ServerId));
        self.app
            .service()
            .servers_left(|server| is_ours(server) && !present.contains(&server.0))
            .await;
        if is_first {
            tracing::info!(
                "invite the bot with {}",
                commands::invite_link(ready.application.id)
            );
            self.register_commands(ready.application.id).await;
        }
    }

    async fn guild_create(&self, guild: Guild) {
        let is_new = !self.rest.directory.has_server(ServerId(guild.id.get()));
        self.rest.directory.set_server(&guild);
        if is_new {
            tracing::info!(server = guild.id.get(), "added to a server");
        }
        let (service, club) = (self.app.service(), club(guild.id));
        service.note_presence(club).await;
        service
            .prune_settings(club, |id| guild.channels.contains_key(&channel_id(id)))
            .await;
    }

    async fn thread_update(&self, thread: GuildChannel) {
        let (club, id) = (club(thread.guild_id), ChannelId(thread.id.get()));
        if thread.thread_metadata.is_some_and(|it| it.locked)
            && let Err(error) = self.app.boards().channel_locked(club, id).await
        {
            tracing::warn!(?error, "could not stop the clock in a locked thread");
        }
    }

    async fn guild_delete(&self, guild: UnavailableGuild) {
        let (service, server) = (self.app.service(), ServerId(guild.id.get()));
        if guild.unavailable {
            self.rest.directory.set_unavailable(server);
        } else {
            self.rest.directory.remove_server(server);
            service.server_left(server).await;
        }
        let is_cut_off = |club| club == ClubId::Server(server);
        if let Err(error) = service
            .stop_fast_clocks(service.now().uptime, is_cut_off)
            .await
        {
            tracing::warn!(?error, "could not stop the clocks of a lost server");
        }
    }

    async fn channel_delete(&self, channel: GuildChannel) {
        let (server, id) = (
            ServerId(channel.guild_id.get()),
            ChannelId(channel.id.get()),
        );
        self.rest.directory.remove_channel(server, id);
        self.app
            .service()
            .channel_deleted(ClubId::Server(server), id)
            .await;
    }

    async fn thread_delete(&self, thread: PartialGuildChannel) {
        self.app
            .service()
            .channel_deleted(club(thread.guild_id), ChannelId(thread.id.get()))
            .await;
    }

    /// Overwriting a command with itself does not count toward the day's 200 creations.
    async fn register_commands(&self, application_id: ApplicationId) {
        let register = || async {
            let has_user_install = self.has_user_install().await?;
            let (route, payload) = (
                Route::Commands { application_id },
                Payload::plain(commands::all(has_user_install)),
            );
            let sending = self
                .rest
                .sender
                .send(LightMethod::Put, route, payload, Idempotent::Yes);
            sending.await.map(|_| has_user_install)
        };
        let registering = register
            .retry(REGISTRATION_BACKOFF)
            .notify(|error, retry_in| {
                tracing::warn!(%error, ?retry_in, "could not register the commands");
            });
        if let Ok(has_user_install) = registering.await {
            let _ = self
                .rest
                .directory
                .registered_for_users
                .set(has_user_install);
            if has_user_install {
                let link = commands::install_link(application_id);
                tracing::info!("people can add the app to their own account with {link}");
            }
            tracing::info!("registered the slash commands");
        }
    }

    /// A passing failure is an error, as "no" would take the commands from all who have added them.
    async fn has_user_install(&self) -> Result<bool, Failure> {
        let (method, route) = (LightMethod::Get, Route::Oauth2ApplicationCurrent);
        let asking = self
            .rest
            .sender
            .send(method, route, Payload::default(), Idempotent::Yes);
        let body = match asking.await {
            // An owner's proxy may not pass this route on.
            Err(failure)
                if failure
                    .status()
                    .is_some_and(|it| matches!(it.as_u16(), 400 | 403..=405)) =>
            {
                tracing::warn!(%failure, "could not learn whether the app has User Install");
                return Ok(false);
            }
            body => body?,
        };
        let application: Value = serde_json::from_slice(&body).unwrap_or_default();
        Ok(application["integration_types_config"].get("1").is_some())
    }
}

fn club(guild: GuildId) -> ClubId {
    ClubId::Server(ServerId(guild.get()))
}
