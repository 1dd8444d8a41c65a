//! What the gateway tells the bot.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use serde_json::Value;
use serenity::all::{
    ApplicationId, Event, Guild, GuildChannel, GuildCreateEvent, GuildId, Interaction, LightMethod,
    Ready, ReadyEvent, Route, UnavailableGuild,
};

use super::failure::Failure;
use super::payload::{Payload, channel_id};
use super::sender::Idempotent;
use super::shard_status::shard_of;
use super::{Rest, commands, interaction};
use crate::app::App;
use crate::chat::Arrival;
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
    /// The directory is up to date when it returns. What takes time goes on in a task.
    pub fn handle(self: &Arc<Self>, event: Event, arrival: Arrival) {
        if let Event::InteractionCreate(it) = &event {
            return self.interaction_create(&it.interaction, arrival);
        }
        self.update_directory(&event);
        tokio::spawn(Arc::clone(self).act_on(event));
    }

    fn update_directory(&self, event: &Event) {
        let directory = &self.rest.directory;
        match event {
            Event::Ready(ReadyEvent { ready, .. }) => {
                directory.bot.get_or_init(|| ready.user.id);
                let listed = ready.guilds.iter().map(|guild| ServerId(guild.id.get()));
                directory.list_servers(|server| is_of_shard(server, ready), listed);
            }
            Event::GuildCreate(GuildCreateEvent { guild, .. }) => {
                let is_new = !directory.has_server(ServerId(guild.id.get()));
                directory.set_server(guild);
                if is_new {
                    tracing::info!(server = guild.id.get(), "added to a server");
                }
            }
            Event::GuildDelete(it) => match (it.guild.unavailable, ServerId(it.guild.id.get())) {
                (true, server) => directory.set_unavailable(server),
                (false, server) => directory.remove_server(server),
            },
            Event::GuildRoleUpdate(it) => directory.set_role(&it.role),
            Event::ChannelCreate(it) => directory.set_channel(&it.channel),
            Event::ChannelUpdate(it) => directory.set_channel(&it.channel),
            Event::ChannelDelete(it) => directory.remove_channel(
                ServerId(it.channel.guild_id.get()),
                ChannelId(it.channel.id.get()),
            ),
            _ => {}
        }
    }

    async fn act_on(self: Arc<Self>, event: Event) {
        match event {
            Event::Ready(it) => self.ready(it.ready).await,
            Event::GuildCreate(it) => self.guild_create(it.guild).await,
            Event::GuildDelete(it) => self.guild_delete(it.guild).await,
            Event::ChannelDelete(it) => {
                self.channel_delete(it.channel.guild_id, it.channel.id)
                    .await
            }
            Event::ThreadUpdate(it) => self.thread_update(it.thread).await,
            Event::ThreadDelete(it) => self.channel_delete(it.thread.guild_id, it.thread.id).await,
            _ => {}
        }
    }

    fn interaction_create(&self, interaction: &Interaction, arrival: Arrival) {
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
        let sender = &self.rest.sender;
        let is_doubtful = sender.time.is_late(interaction.id()) || sender.fault().is_some();
        let arrival = match arrival {
            Arrival::Prompt if is_doubtful => Arrival::Doubtful,
            arrival => arrival,
        };
        if let Some(request) = interaction::request(interaction, arrival, &self.rest.directory) {
            self.app.submit(request);
        }
    }

    async fn ready(&self, ready: Ready) {
        let is_first = self.readies.fetch_add(1, Ordering::Relaxed) == 0;
        let shard = ready.shard.map_or(0, |info| info.id.0);
        let present: HashSet<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
        tracing::info!(
            bot = ready.user.name,
            shard,
            servers = present.len(),
            "logged in"
        );
        self.app
            .service()
            .servers_left(|server| is_of_shard(server, &ready) && !present.contains(&server.0))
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
        let server = ServerId(guild.id.get());
        let is_lost = move |club| club == ClubId::Server(server);
        self.app.lose_clubs(Instant::now(), is_lost);
        if !guild.unavailable {
            self.app.service().server_left(server).await;
        }
    }

    /// Or a thread.
    async fn channel_delete(&self, server: GuildId, channel: serenity::all::ChannelId) {
        self.app
            .service()
            .channel_deleted(club(server), ChannelId(channel.get()))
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

fn is_of_shard(server: ServerId, ready: &Ready) -> bool {
    let (shard, shards) = (ready.shard).map_or((0, 1), |info| (info.id.0, info.total.max(1)));
    shard_of(server, shards.into()) == Some(shard.into())
}

fn club(guild: GuildId) -> ClubId {
    ClubId::Server(ServerId(guild.get()))
}
