//! What the gateway tells the bot.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use backon::{ExponentialBuilder, Retryable};
use serenity::all::{
    ApplicationId, Context, EventHandler, Guild, GuildChannel, GuildId, Interaction, LightMethod,
    Message, PartialGuildChannel, Permissions, Ready, Route, UnavailableGuild,
};
use strum::VariantArray;

use super::payload::Payload;
use super::sender::Idempotent;
use super::{Rest, commands, interaction};
use crate::app::App;
use crate::chat::Permission;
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

#[async_trait]
impl EventHandler for Events {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        if let Some(request) = interaction::request(&interaction) {
            self.app.submit(request);
        }
    }

    async fn ready(&self, _: Context, ready: Ready) {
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
        let is_ours = |server: ServerId| (server.0 >> 22) % u64::from(shards) == u64::from(shard);
        self.app
            .service()
            .servers_left(|server| is_ours(server) && !present.contains(&server.0))
            .await;
        if is_first {
            tracing::info!("invite the bot with {}", invite_link(ready.application.id));
            self.register_commands(ready.application.id).await;
        }
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.app.service().note_presence(club(guild.id)).await;
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        if !guild.unavailable {
            self.app
                .service()
                .server_left(ServerId(guild.id.get()))
                .await;
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.app
            .service()
            .channel_deleted(club(channel.guild_id), ChannelId(channel.id.get()))
            .await;
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        self.app
            .service()
            .channel_deleted(club(thread.guild_id), ChannelId(thread.id.get()))
            .await;
    }
}

impl Events {
    /// Overwriting a command with itself does not count toward the day's 200 creations.
    async fn register_commands(&self, application_id: ApplicationId) {
        let register = || {
            let (route, payload) = (
                Route::Commands { application_id },
                Payload::plain(commands::all()),
            );
            self.rest
                .sender
                .send(LightMethod::Put, route, payload, Idempotent::Yes)
        };
        let registering = register
            .retry(REGISTRATION_BACKOFF)
            .notify(|error, retry_in| {
                tracing::warn!(%error, ?retry_in, "could not register the commands");
            });
        if registering.await.is_ok() {
            tracing::info!("registered the slash commands");
        }
    }
}

fn club(guild: GuildId) -> ClubId {
    ClubId::Server(ServerId(guild.get()))
}

fn invite_link(application: ApplicationId) -> String {
    let permissions: Permissions = Permission::VARIANTS
        .iter()
        .copied()
        .map(interaction::bit)
        .collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&permissions={}\
         &scope=bot+applications.commands",
        permissions.bits()
    )
}
